"""Find lessons and their translations on disk, and tell when they have changed."""

from pathlib import Path

from tutor import paths
from tutor.lessons.errors import LessonError
from tutor.text.language import LANGUAGES, _

_GLOSSARY = "glossary.yaml"


def glossary_path() -> Path:
    return paths.LESSONS / _GLOSSARY


def translation_path(path: Path, code: str) -> Path:
    return path.parent / code / path.name


def is_built_in(path: Path) -> bool:
    return path.parent == paths.LESSONS.resolve()


def lesson_paths(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise LessonError(_("There is no folder {folder}.", folder=folder))
    return sorted(
        path.resolve()
        for path in folder.glob("[!.]*")
        if path.suffix.lower() in (".yaml", ".yml") and path.name != _GLOSSARY
    )


def file_stamp(path: Path) -> str:
    """Give a text that changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return "absent"
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"


def lesson_stamp(path: Path) -> str:
    """Give a text that changes whenever the lesson's file or one of its translations does."""
    translations = [translation_path(path, code) for code in LANGUAGES]
    return " ".join([str(path), *map(file_stamp, [path, *translations])])
