"""Finding and loading lessons."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tutor import paths
from tutor.lessons.catalogue import GLOSSARY, LessonError, Outline, lesson_stamp
from tutor.lessons.schema import (
    FORMAT,
    AnyQuestionStep,
    ExperimentStep,
    Glossary,
    Lesson,
    QuestionStep,
    Template,
    Term,
)
from tutor.lessons.translation import key_for, map_texts
from tutor.lessons.yaml_files import Address, YamlFile, read_yaml
from tutor.text.language import LANGUAGES, _, language

_MOST_PROBLEMS = 8
Document = TypeVar("Document", bound=BaseModel)


def _located(data: Any, location: Address) -> tuple[Address, str]:
    """The address that pydantic's location stands for, and its name with ids in place of positions."""
    address: list[str | int] = []
    names = []
    for name in location:
        if isinstance(data, dict) and name == data.get("kind"):  # pydantic adds the kind of a step.
            continue
        address.append(name)
        if isinstance(data, list) and isinstance(name, int):
            data = data[name]
            label = data.get("id") if isinstance(data, dict) else None
            names.append(str(label or name + 1))
        else:
            data = data.get(name) if isinstance(data, dict) else None
            names.append(str(name))
    return tuple(address), "/".join(names) or "the file"


def _fix(problem: ErrorDetails) -> str:
    kind = problem["type"]
    is_blank = problem["input"] is None
    if kind == "missing":
        return "add this field"
    if kind == "extra_forbidden" and is_blank:
        return "inside { }, put quotation marks around a value that holds a comma"
    if kind == "extra_forbidden":
        return "no such field here; check its spelling, or remove it"
    if kind == "string_type" and is_blank:
        return "this is empty; fill it in, and put quotation marks around text that holds # or a comma"
    if kind == "string_type":
        return "this must be text; put quotation marks around text that holds a colon or begins with a sign"
    return problem["msg"].removeprefix("Value error, ")


def _validated(kind: type[Document], file: YamlFile) -> Document:
    try:
        return kind.model_validate(file.data)
    except ValidationError as error:
        lines = []
        for problem in error.errors()[:_MOST_PROBLEMS]:
            address, name = _located(file.data, problem["loc"])
            lines.append(f"{file.where(address)}: {name}: {_fix(problem)}")
        raise LessonError("\n".join(lines)) from None


def _filled_in(words: dict[str, str]) -> dict[str, str]:
    """A translator's sheet starts with every text blank, and a blank is no translation."""
    return {key: text for key, text in words.items() if text}


def translation_file(path: Path, code: str) -> dict[str, str]:
    beside = path.parent / code / path.name
    if not beside.exists():
        return {}
    file = read_yaml(beside)
    rule = "a translation is a list of key: text lines"
    if not isinstance(file.data, dict | None):
        raise LessonError(f"{file.where(())}: {rule}")
    words = file.data or {}
    for key, text in words.items():
        if not isinstance(text, str):
            raise LessonError(f"{file.where((key,))}: {key}: {rule}; put quotation marks around this text")
    return _filled_in(words)


@dataclass(eq=False)
class LessonFile:
    path: Path
    source: Lesson
    version: str
    """Changes whenever the file does. Stored with each attempt."""
    _translated: dict[str, Lesson] = field(default_factory=dict)

    @cached_property
    def plain(self) -> dict[str, Any]:
        return self.source.model_dump(by_alias=True, exclude_unset=True)

    def translation(self, code: str) -> dict[str, str]:
        inline = next((texts for name, texts in self.source.translations.items() if name == code), {})
        return {} if code == self.source.language else translation_file(self.path, code) | _filled_in(inline)

    def in_language(self, code: str) -> Lesson:
        """Text with no current translation stays in the lesson's own language."""
        if code not in self._translated:
            words = self.translation(code)
            self._translated[code] = (
                Lesson.model_validate(map_texts(self.plain, words.get)) if words else self.source
            )
        return self._translated[code]

    @property
    def lesson(self) -> Lesson:
        return self.in_language(language())

    def _no_such_step(self, step_id: str) -> LessonError:
        return LessonError(_("The lesson {lesson} has no step {step}.", lesson=self.source.id, step=step_id))

    def template(self, template_id: str) -> Template:
        for template in self.lesson.quiz:
            if template.id == template_id:
                return template
        raise self._no_such_step(template_id)

    def question_step(self, step_id: str) -> AnyQuestionStep:
        for step in self.lesson.steps:
            if step.id == step_id and isinstance(step, QuestionStep):
                return step
        raise self._no_such_step(step_id)

    def outline(self) -> Outline:
        lesson = self.source
        words = {code: self.translation(code) for code in LANGUAGES}
        languages = [code for code in LANGUAGES if code == lesson.language or words[code]]

        def titled(path: str, text: str) -> dict[str, str]:
            return {code: words[code].get(key_for(path, text), text).strip() for code in LANGUAGES}

        return Outline(
            id=lesson.id,
            number=lesson.number,
            path=str(self.path),
            titles=titled("title", lesson.title),
            summaries=titled("summary", lesson.summary),
            steps={step.id: titled(f"{step.id}/title", step.title or step.id) for step in lesson.steps},
            questions=[step.id for step in lesson.steps if isinstance(step, QuestionStep)],
            templates={template.id: template.teaches for template in lesson.quiz},
            figures=sum(bool(step.figure) for step in lesson.steps),
            experiments=sum(isinstance(step, ExperimentStep) for step in lesson.steps),
            languages=languages,
        )


@lru_cache(256)
def _load(path: Path, _stamp: str) -> LessonFile:
    file = read_yaml(path)
    stated = file.data.get("format") if isinstance(file.data, dict) else None
    if re.fullmatch(r"[0-9]{1,9}", str(stated)) and int(str(stated)) > FORMAT:
        raise LessonError(_("{path} was written by a newer glm-tutor. Upgrade to open it.", path=path))
    version = hashlib.sha256(file.content.replace(b"\r\n", b"\n")).hexdigest()[:12]
    return LessonFile(path, _validated(Lesson, file), version)


def load_lesson(path: Path | str) -> LessonFile:
    path = Path(path)
    return _load(path, lesson_stamp(path))


@lru_cache(2)
def glossary(code: str) -> list[Term]:
    path = paths.LESSONS / GLOSSARY
    translated = map_texts(read_yaml(path).data, translation_file(path, code).get)
    return Glossary.model_validate(translated).terms
