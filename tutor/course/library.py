"""Finding and loading lessons."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError

from tutor import places
from tutor.course.outline import GLOSSARY, LessonError, Outline, lesson_stamp
from tutor.course.schema import FORMAT, Experiment, Explain, Glossary, Lesson, Template, Term
from tutor.course.translation import key_for, map_texts
from tutor.text.language import LANGUAGES, _, language

_LARGEST_LESSON = 1_000_000
Document = TypeVar("Document", bound=BaseModel)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Keeps no, yes, on, off and 1.10 as the text that was typed, and refuses a key given twice."""

    yaml_implicit_resolvers: dict[Any, Any] = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":int", ":null"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _value in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > _LARGEST_LESSON:
            raise LessonError(f"{path}: " + _("A lesson file may be 1 MB at most."))
        content = path.read_bytes()
        if (
            b"*" in content
            and b"&" in content
            and any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(content, _Loader))
        ):
            raise LessonError(f"{path}: " + _("Put quotation marks around a value that begins with *."))
        return yaml.load(content, _Loader)
    except OSError as error:
        raise LessonError(_("{name} cannot be read: {reason}.", name=path, reason=error.strerror)) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = _(
            "Check the indentation, and put quotation marks around text that holds a colon or begins "
            "with a sign."
        )
        raise LessonError(f"{path}:{line}: {error.problem}. {advice}") from None
    except (yaml.YAMLError, RecursionError):
        raise LessonError(f"{path}: " + _("This is not YAML saved as UTF-8.")) from None


def _validated(kind: type[Document], raw: Any, path: Path) -> Document:
    try:
        return kind.model_validate(raw)
    except ValidationError as error:
        lines = []
        for problem in error.errors()[:8]:
            where, inner = [], raw
            for name in problem["loc"]:
                if isinstance(inner, dict) and name == inner.get("kind"):
                    continue
                inner = (
                    inner[name]
                    if isinstance(name, int) and isinstance(inner, list)
                    else inner.get(name)
                    if isinstance(inner, dict)
                    else None
                )
                where.append(
                    str(inner.get("id", name + 1))
                    if isinstance(name, int) and isinstance(inner, dict)
                    else str(name)
                )
            fix = {
                "missing": "add this field",
                "extra_forbidden": "no such field here; check its spelling, or remove it",
            }
            if problem["type"] == "extra_forbidden" and problem["input"] is None:
                fix["extra_forbidden"] = "inside { }, put quotation marks around a value that holds a comma"
            lines.append(
                f"{path}: {'/'.join(where) or 'the file'}: "
                f"{fix.get(problem['type'], problem['msg'].removeprefix('Value error, '))}"
            )
        raise LessonError("\n".join(lines)) from None


def translation_file(path: Path, code: str) -> dict[str, str]:
    beside = path.parent / code / path.name
    try:
        return (
            TypeAdapter(dict[str, str], config={"coerce_numbers_to_str": True}).validate_python(
                read_yaml(beside) or {}
            )
            if beside.exists()
            else {}
        )
    except ValidationError as error:
        where = "/".join(map(str, error.errors()[0]["loc"]))
        raise LessonError(
            f"{beside}: {where}: a translation is a list of key: text lines; put quotation marks around "
            "this text"
        ) from None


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
        return {} if code == self.source.language else translation_file(self.path, code) | inline

    def in_language(self, code: str) -> Lesson:
        """Text with no current translation stays in the lesson's own language."""
        if code not in self._translated:
            words = self.translation(code)
            self._translated[code] = (
                _validated(Lesson, map_texts(self.plain, words.get), self.path) if words else self.source
            )
        return self._translated[code]

    @property
    def lesson(self) -> Lesson:
        return self.in_language(language())

    def template(self, template_id: str) -> Template:
        found = next((each for each in self.lesson.quiz if each.id == template_id), None)
        if found is None:
            raise LessonError(
                _("The lesson {lesson} has no step {step}.", lesson=self.source.id, step=template_id)
            )
        return found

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
            questions=[step.id for step in lesson.steps if not isinstance(step, Explain | Experiment)],
            templates={template.id: template.teaches for template in lesson.quiz},
            figures=sum(bool(step.figure) for step in lesson.steps),
            experiments=sum(isinstance(step, Experiment) for step in lesson.steps),
            languages=languages,
        )


@lru_cache(256)
def _load(path: Path, _stamp: str) -> LessonFile:
    raw = read_yaml(path)
    if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
        raise LessonError(_("{path} was written by a newer glm-tutor. Upgrade to open it.", path=path))
    return LessonFile(
        path,
        _validated(Lesson, raw, path),
        hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:12],
    )


def load_lesson(path: Path | str) -> LessonFile:
    path = Path(path)
    return _load(path, lesson_stamp(path))


@lru_cache(2)
def glossary(code: str) -> list[Term]:
    path = places.LESSONS / GLOSSARY
    return _validated(Glossary, map_texts(read_yaml(path), translation_file(path, code).get), path).terms
