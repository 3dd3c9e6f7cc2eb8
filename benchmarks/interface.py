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
from pathlib import Path

from measuring import TUTOR, Program, larger_lesson, spread

from tutor.activities.activity import Learner
from tutor.activities.home import open_lesson
from tutor.activities.lesson import Walk
from tutor.activities.navigator import Guide
from tutor.lessons.catalogue import Course
from tutor.plain.conversation import Conversation
from tutor.records.database import Database
from tutor.records.log import LOCAL, Log
from tutor.tui.app import TutorApp

MINIMAL = """from textual.app import App
from textual.widgets import Static
class Minimal(App):
    def compose(self): yield Static("Generalized")
Minimal().run()"""


async def first_paint(
    command: list[str], words: str, keys: str = "", then: str = "", **environment: str
) -> float:
    program = await Program().start(*command, **environment)
    seconds = await program.shows(words) + (await program.type(keys, then) if keys else 0)
    await program.stop()
    return seconds


async def compare_first_paint(label: str) -> None:
    commands = (TUTOR, [sys.executable, "-c", MINIMAL])
    pairs = [[await first_paint(command, "Generalized") for command in commands] for _ in range(11)]
    ours, minimal = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"Home screen, {label}: {1e3 * ours:.0f} ms, minimal Textual app {1e3 * minimal:.0f} ms: "
        f"{ours / minimal:.2f}×"
    )


def moves(guide: Guide):
    """Each thing that a learner does in a lesson, and the line that does it."""
    while isinstance(guide.current, Walk):
        state = guide.current.state
        if state.posed:
            yield "Marking an answer", state.posed.model_answer
        elif state.step.kind == "experiment":
            yield "Opening a step", "a"
            for name in (
                ("more", "more", "less", "less") if state.step.controls else ("draw 1", "draw 2", "draw 3")
            ):
                yield "One notch or draw", f":{name}"
            yield "Opening a step", ""
        yield "Opening a step", ""


async def play(learner: Learner, lessons: list[str], label: str, plain: bool = False) -> None:
    """From the key to the lines being painted, or printed."""
    times, slowest = defaultdict(list), (0.0, "")
    for lesson in lessons:
        start = time.perf_counter()
        guide = Guide(learner, lambda lesson=lesson: open_lesson(learner, learner.course.find(lesson)))
        times["Opening a step"].append(time.perf_counter() - start)
        talk = Conversation(guide, interactive=False)
        async with (app := TutorApp(guide)).run_test(size=(80, 24)):
            with redirect_stdout(StringIO()):
                talk.show()
                for kind, line in moves(guide):
                    where, start = f"{lesson}/{guide.current.state.step.id}", time.perf_counter()
                    if plain:
                        talk.take(line)
                    else:
                        app.entry.put(line)
                        app.keyboard.command("enter")
                        while app.waiting:
                            await asyncio.sleep(0.0005)
                        app.body.render_lines(app.body.size.region)
                    times[kind].append(time.perf_counter() - start)
                    slowest = max(slowest, (times[kind][-1], where))
    for kind, seconds in times.items():
        print(f"{kind}, {label}: {spread(seconds)}")
    print(f"  The slowest move was made at {slowest[1]}.")


def class_of(size: int, source: Log) -> str:
    """A data folder in which each learner has 500 of the attempts just made, and up to 100 are connected."""
    folder = tempfile.mkdtemp()
    database, attempts = Database(Path(folder) / "progress.sqlite"), source.events("attempt")
    insert = (
        "INSERT INTO events (id, learner, kind, topic, time, rank, body) VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6)"
    )
    rows = [(each.topic, each.time, json.dumps(each.body)) for each in (attempts * 5)[:500]]
    with database.transaction():
        for number, name in enumerate([LOCAL, *(f"s{number}" for number in range(size))]):
            Log(database, name).add("position", "chi-squared/p-value")
            database.rows("INSERT INTO learners (name, identity) VALUES (?, ?)", name, name)
            for row in rows:
                database.rows(insert, os.urandom(16).hex(), name, "attempt", *row)
            if 0 < number <= 100:
                database.rows(
                    "INSERT INTO connections VALUES (?, ?, ?)", name, time.time(), time.time() + 1e5
                )
    database.close()
    return folder


async def compare_classes(source: Log) -> None:
    for size in (10, 100, 1000):
        home = {"GLM_TUTOR_HOME": class_of(size, source)}
        resuming = [await first_paint(TUTOR, "Continue", "\r", "significant", **home) for _ in range(5)]
        teaching = [
            await first_paint([*TUTOR, "teach"], "connected", "s\r7\r", "% of", **home) for _ in range(5)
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
    course, database = Course([larger_lesson(10)]), Database()
    built_in = [each for each in course.lessons if each != "many"]
    await compare_first_paint("new learner")
    await play(Learner(course, Log(database)), built_in, "app")
    await play(Learner(course, Log(database, "plain")), built_in, "plain mode", plain=True)
    await compare_first_paint("whole course done")
    await play(Learner(course, Log(database, "large")), ["many"], "app, lesson 6 on 1,000 rows")
    await play(Learner(course, Log(database, "large-plain")), ["many"], "plain mode, the same", plain=True)
    await compare_classes(Log(database))


if __name__ == "__main__":
    asyncio.run(main())
