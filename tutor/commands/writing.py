"""Send a command's result to standard output or to a file."""

import sys
from pathlib import Path

from tutor import paths
from tutor.errors import TutorError
from tutor.records.database import default_path
from tutor.text.language import _


def deliver(text: str, output: Path | None) -> None:
    """Write the text as UTF-8 with its line ends untouched, on every platform."""
    if output is None:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
    elif output.exists() and default_path().exists() and output.samefile(default_path()):
        raise TutorError(_("{path} holds your progress. Write to another file.", path=output))
    elif output.exists() and not output.is_file():  # A device or a pipe cannot be replaced.
        output.write_bytes(text.encode())
    else:
        paths.replace_file(output, text.encode())
