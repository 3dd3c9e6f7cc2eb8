"""The table of contents. It is cached, so that the home screen needs neither YAML nor the engine."""

import contextlib
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from tutor import paths
from tutor.errors import TutorError
from tutor.lessons.topics import Topic
from tutor.text.cleaning import narrow, one_line
from tutor.text.language import LANGUAGES, _, language

GLOSSARY = "glossary.yaml"
Titles = dict[str, str]


class LessonError(TutorError):
    """A fault in a lesson file. Its message may quote paths and keys, so remote learners never see it."""


class UnknownLessonError(TutorError):
    """A name that fits no lesson, or more than one."""


@dataclass(frozen=True)
class Outline:
    id: str
    number: int
    path: str
    titles: Titles
    summaries: Titles
    steps: dict[str, Titles]
    questions: list[str]
    templates: dict[str, str]
    """The step that each quiz template points back to."""
    figures: int
    experiments: int
    languages: list[str]

    @property
    def title(self) -> str:
        return one_line(self.titles[language()])

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}"

    @property
    def step_topics(self) -> list[Topic]:
        return [Topic(self.id, step) for step in self.steps]

    @property
    def template_topics(self) -> list[Topic]:
        return [Topic(self.id, template) for template in self.templates]

    def step_title(self, step: str) -> str:
        return one_line(self.steps[step][language()]) if step in self.steps else step


def lesson_paths(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise LessonError(_("There is no folder {folder}.", folder=folder))
    return sorted(
        path.resolve()
        for path in folder.glob("[!.]*")
        if path.suffix.lower() in (".yaml", ".yml") and path.name != GLOSSARY
    )


def _file_stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return "absent"
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"


def lesson_stamp(path: Path) -> str:
    """A text that changes whenever the lesson's file or one of its translations does."""
    translations = [path.parent / code / path.name for code in LANGUAGES]
    return " ".join([str(path), *map(_file_stamp, [path, *translations])])


def _checksum(outlines: object) -> int:
    """It covers this module too, so that an upgrade discards the cache."""
    return zlib.crc32(json.dumps([_file_stamp(Path(__file__)), outlines]).encode())


def _read_cache(file: Path) -> dict[str, Outline]:
    """The outlines by stamp, or none if the file is not just as it was written."""
    try:
        cache = json.loads(file.read_bytes())
        if cache["checksum"] != _checksum(cache["outlines"]):
            return {}
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return {}
    return {stamp: Outline(**fields) for stamp, fields in cache["outlines"].items()}


def _write_cache(file: Path, outlines: dict[str, Outline]) -> None:
    plain = {stamp: asdict(outline) for stamp, outline in outlines.items()}
    with contextlib.suppress(OSError):  # Only speed depends on the cache.
        paths.replace_file(file, json.dumps({"checksum": _checksum(plain), "outlines": plain}).encode())


def shared_id_problem(outline: Outline, other: Outline) -> str:
    return _(
        "{path} has the id {id}, which {other} already uses. Give it another.",
        path=outline.path,
        id=outline.id,
        other=other.path,
    )


def _answers_to(outline: Outline, number: int) -> bool:
    """An id may be made of digits, and then it reads as a number too."""
    return outline.number == number or outline.id == str(number)


def shared_number_problems(outlines: Iterable[Outline]) -> Iterator[str]:
    """A message for each lesson that answers to the same number as an earlier one with another id."""
    first_users: dict[str, Outline] = {}
    for outline in outlines:
        for name in dict.fromkeys([str(outline.number), outline.id]):
            other = first_users.setdefault(name, outline)
            if other.id != outline.id:
                yield _(
                    "{path} and {other} are both lesson {number}. Until one is changed, choose them by id.",
                    path=outline.path,
                    other=other.path,
                    number=name,
                )


def _numbers_in(word: str) -> range | None:
    """The numbers that a word such as 7 or 1-4 stands for."""
    span = re.fullmatch(r"0*([0-9]{1,3})(?:[-~]0*([0-9]{1,3}))?", word)
    if span is None:
        return None
    low, high = sorted([int(span[1]), int(span[2] or span[1])])
    return range(low, high + 1)


class Course:
    """The built-in lessons and those in `folders`.

    A file that is left out is explained in `problems`. Lessons that share a number are all kept, and are
    explained in `warnings`.
    """

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.folders = list(folders)
        self.lessons: dict[str, Outline] = {}
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self._cache_file = paths.home() / "outline.json"
        self._outlines = _read_cache(self._cache_file)
        self._stamps: dict[Path, str] = {}
        self._left_out: list[Outline] = []
        self._scan([paths.LESSONS, *self.folders])

    def refresh(self) -> None:
        """Take in the lessons that were added, changed or removed on disk. If none was, no file is read."""
        self._scan([folder for folder in (paths.LESSONS, *self.folders) if folder.is_dir()])

    def _scan(self, folders: list[Path]) -> None:
        stamps: dict[Path, str] = {}
        for folder in folders:
            stamps |= {path: lesson_stamp(path) for path in lesson_paths(folder)}
        if stamps == self._stamps:
            return
        outlines = {}
        problems = []
        for path, stamp in stamps.items():
            try:
                outlines[stamp] = self._outlines.get(stamp) or self._read(path)
            except TutorError as error:
                problems.append(str(error))
        if outlines.keys() - self._outlines.keys():
            _write_cache(self._cache_file, outlines)
        self._stamps = stamps
        self._outlines = outlines
        self._arrange(problems)

    def _arrange(self, problems: list[str]) -> None:
        kept: dict[str, Outline] = {}
        left_out = []
        for outline in self._outlines.values():
            if outline.id in kept:
                problems.append(shared_id_problem(outline, kept[outline.id]))
                left_out.append(outline)
            else:
                kept[outline.id] = outline
        self.lessons = {each.id: each for each in sorted(kept.values(), key=lambda each: each.number)}
        self.problems = problems
        self.warnings = list(shared_number_problems(kept.values()))
        self._left_out = left_out

    @staticmethod
    def _read(path: Path) -> Outline:
        from tutor.lessons.loader import load_lesson

        return load_lesson(path).outline()

    def key_of(self, lesson: Outline) -> str:
        """What picks this lesson and no other: its number, or its id where the number is shared."""
        others = (each for each in self.lessons.values() if each.id != lesson.id)
        if any(_answers_to(each, lesson.number) for each in others):
            return lesson.id
        return str(lesson.number)

    def with_id(self, lesson: str) -> Outline:
        """The lesson that a stored id names. For what a user types, use `find`."""
        if lesson not in self.lessons:
            raise self._unknown(lesson)
        return self.lessons[lesson]

    def find(self, name: str) -> Outline:
        """The lesson with this id or, failing that, this number. A name that fits two is refused."""
        wanted = narrow(name).strip().lower()
        numbers = _numbers_in(wanted)
        if wanted not in self.lessons and numbers and wanted.isdigit():
            return self._numbered(numbers[0])
        if wanted not in self.lessons:
            raise self._unknown(name)
        self._refuse_if_left_out([each for each in self._left_out if each.id == wanted])
        return self.lessons[wanted]

    def find_all(self, names: str) -> list[str]:
        """Ids, from a list such as `1-4, 7 logit`."""
        found: list[Outline] = []
        for word in re.split(r"[\s,]+", narrow(names).strip()):
            numbers = _numbers_in(word)
            named = self.lessons.get(word)
            # An id in digits counts as a number, unless nothing else picks its lesson.
            is_id = named is not None and (not word.isdigit() or self.key_of(named) == word)
            if numbers is None or is_id or (named and word.startswith("0")):
                found.append(self.find(word))
            else:
                found += map(self._numbered, numbers)
        return [each.id for each in found]

    def _numbered(self, number: int) -> Outline:
        self._refuse_if_left_out([each for each in self._left_out if _answers_to(each, number)])
        matches = [each for each in self.lessons.values() if _answers_to(each, number)]
        if not matches:
            raise self._unknown(str(number))
        if len(matches) > 1:
            raise UnknownLessonError(
                _(
                    "More than one lesson has the number {number}. Choose one of: {lessons}.",
                    number=number,
                    lessons=", ".join(f"{self.key_of(each)} ({each.title})" for each in matches),
                )
            )
        return matches[0]

    def _refuse_if_left_out(self, meant: list[Outline]) -> None:
        if meant:
            raise LessonError(shared_id_problem(meant[0], self.lessons[meant[0].id]))

    def _unknown(self, name: str) -> UnknownLessonError:
        problem = _(
            "There is no lesson {name}. The lessons are: {lessons}.",
            name=one_line(name),
            lessons=", ".join(self.lessons),
        )
        return UnknownLessonError("\n".join([problem, *self.problems]))

    def after(self, lesson: str) -> Outline | None:
        ids = list(self.lessons)
        if lesson not in ids[:-1]:
            return None
        return self.lessons[ids[ids.index(lesson) + 1]]
