"""What a learner or teacher waits for: starting, stepping, marking, sliding, and a large class's records."""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import redirect_stdout
from io import StringIO
from itertools import cycle, islice
from pathlib import Path

from measuring import TUTOR, Program, larger_lesson, spread
from textual import events

from tutor.activities.destinations import ToLesson
from tutor.activities.learner import Learner
from tutor.activities.lesson import LessonActivity
from tutor.activities.navigator import Navigator
from tutor.activities.steps.experiment import Experimenting
from tutor.activities.steps.question import Answering
from tutor.lessons.catalogue import Course
from tutor.lessons.topics import Topic
from tutor.plain.conversation import Conversation
from tutor.records.database import Database
from tutor.records.events import Attempt, StepOpened
from tutor.records.log import LOCAL, Log
from tutor.tui.app import TutorApp

PAUSE_SECONDS = 0.06
MINIMAL = """from textual.app import App
from textual.widgets import Static
class Minimal(App):
    def compose(self): yield Static("Generalized")
Minimal().run()"""


async def first_paint(
    command: list[str], words: str, keys: str = "", then: str = "", **environment: str
) -> float:
    """Time a program until it shows `words` and, if keys are given, until they have led to `then`."""
    program = await Program().start(*command, **environment)
    seconds = await program.shows(words)
    if keys:
        seconds += await program.type(keys, then)
    await program.stop()
    return seconds


async def compare_first_paint(label: str) -> None:
    our_times = []
    minimal_times = []
    for _run in range(21):
        our_times.append(await first_paint(TUTOR, "Generalized"))
        minimal_times.append(await first_paint([sys.executable, "-c", MINIMAL], "Generalized"))
    ours = statistics.median(our_times)
    minimal = statistics.median(minimal_times)
    print(
        f"Home screen, {label}: {1e3 * ours:.0f} ms, minimal Textual app {1e3 * minimal:.0f} ms: "
        f"{ours / minimal:.2f}×"
    )


def moves(navigator: Navigator):
    """Give each thing that a learner does in a lesson, with the line that does it."""
    while isinstance(navigator.current, LessonActivity):
        work = navigator.current.work
        if isinstance(work, Answering):
            yield "Marking an answer", work.question.model_answer
        elif isinstance(work, Experimenting):
            yield "Opening a step", "a"
            lines = (
                [":more", ":more", ":less", ":less"] if work.notches else [":draw 1", ":draw 2", ":draw 3"]
            )
            for line in lines:
                yield "One notch or draw", line
            yield "Opening a step", ""
        yield "Opening a step", ""


async def enter_in_app(app: TutorApp, line: str) -> float:
    """Type a line, and give the seconds from Enter to the last paint that it causes."""
    if line:
        app.post_message(events.Paste(line))
        await asyncio.sleep(PAUSE_SECONDS)
    paints = []
    app.post_display_hook = lambda: paints.append(time.perf_counter())
    shown_before = app.shown
    start = time.perf_counter()
    app.post_message(events.Key("enter", None))
    async with asyncio.timeout(60):
        while app.shown is shown_before or app.is_busy:
            await asyncio.sleep(0.005)
    await asyncio.sleep(PAUSE_SECONDS)
    return paints[-1] - start


async def play(learner: Learner, lessons: list[str], label: str, plain: bool = False) -> None:
    """Time each move from the key to the lines being painted, or printed."""
    times = defaultdict(list)
    slowest = (0.0, "")
    for lesson in lessons:
        start = time.perf_counter()
        navigator = Navigator(learner, ToLesson(lesson))
        times["Opening a step"].append(time.perf_counter() - start)
        conversation = Conversation(navigator, interactive=False)
        app = TutorApp(navigator)
        async with app.run_test(size=(80, 24)):
            with redirect_stdout(StringIO()):
                conversation.show(navigator.screen())
                for kind, line in moves(navigator):
                    where = str(navigator.current.topic)
                    start = time.perf_counter()
                    if plain:
                        conversation.take(line)
                        seconds = time.perf_counter() - start
                    else:
                        seconds = await enter_in_app(app, line)
                    times[kind].append(seconds)
                    slowest = max(slowest, (seconds, where))
    for kind, seconds in times.items():
        print(f"{kind}, {label}: {spread(seconds)}")
    print(f"  The slowest move was made at {slowest[1]}.")


def class_of(size: int, source: Log) -> str:
    """Make a data folder where each learner has 500 of the attempts just made, and 100 are connected."""
    folder = tempfile.mkdtemp()
    database = Database(Path(folder) / "progress.sqlite")
    attempts = islice(cycle(source.events(Attempt)), 500)
    rows = [(str(attempt.topic), attempt.time, json.dumps(attempt.body())) for attempt in attempts]
    names = [f"s{number}" for number in range(size)]
    insert = (
        "INSERT INTO events (id, learner, kind, topic, time, rank, body) VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6)"
    )
    with database.transaction():
        for name in [LOCAL, *names]:
            Log(database, name).add(StepOpened(Topic("chi-squared", "p-value")))
            database.change("INSERT INTO learners (name, identity) VALUES (?, ?)", name, name)
            for row in rows:
                database.change(insert, os.urandom(16).hex(), name, Attempt.KIND, *row)
        for name in names[:100]:
            database.change("INSERT INTO connections VALUES (?, ?, ?)", name, time.time(), time.time() + 1e5)
    database.close()
    return folder


async def compare_classes(source: Log) -> None:
    for size in (10, 100, 1000):
        home = {"GLM_TUTOR_HOME": class_of(size, source)}
        resuming = [await first_paint(TUTOR, "Continue", "\r", "significant", **home) for _ in range(5)]
        teaching = [
            await first_paint([*TUTOR, "teach"], "connected", "s7\r", "Commonest mistakes", **home)
            for _ in range(5)
        ]
        start = time.perf_counter()
        subprocess.run(
            [*TUTOR, "grades", "--answers"], stdout=subprocess.DEVNULL, check=True, env=os.environ | home
        )
        print(
            f"{size:,} learners, {500 * size:,} attempts: start and Continue "
            f"{statistics.median(resuming):.2f} s, "
            f"teacher's screen {statistics.median(teaching):.2f} s, grades "
            f"{time.perf_counter() - start:.1f} s"
        )
        shutil.rmtree(home["GLM_TUTOR_HOME"])


async def main() -> None:

    course = Course([larger_lesson(10)])
    database = Database()
    built_in = [lesson for lesson in course.lessons if lesson != "many"]
    await compare_first_paint("new learner")
    await play(Learner(course, Log(database)), built_in, "app")
    await play(Learner(course, Log(database, "plain")), built_in, "plain mode", plain=True)
    await compare_first_paint("whole course done")
    await play(Learner(course, Log(database, "large")), ["many"], "app, lesson 6 on 1,000 rows")
    await play(Learner(course, Log(database, "large-plain")), ["many"], "plain mode, the same", plain=True)
    await compare_classes(Log(database))


if __name__ == "__main__":
    asyncio.run(main())
