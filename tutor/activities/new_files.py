"""What a key saves goes into a new file, so that no file is ever replaced."""

import itertools
import os
from pathlib import Path

from tutor import paths
from tutor.errors import TutorError
from tutor.text.language import _


def free_path(stem: str, suffix: str) -> Path:
    names = (f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return Path(next(name for name in names if not os.path.lexists(name)))


def write_new_file(path: Path, content: bytes) -> Path:
    """Write the file, and give its whole path."""
    if os.path.lexists(path):
        raise TutorError(_("{path} is already there. Choose another name.", path=path))
    try:
        paths.replace_file(path, content)
    except OSError as error:
        raise TutorError(_("Cannot write {path}: {reason}.", path=path, reason=error.strerror)) from None
    return path.absolute()
