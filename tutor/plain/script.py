"""This module runs R code from a file, an argument or a pipe, as Rscript does."""

import sys
from collections.abc import Iterator

from tutor.figures.figure import Figure
from tutor.r.errors import RError
from tutor.r.runtime.context import Output
from tutor.r.session import Session
from tutor.r.syntax.parser import LONGEST_SOURCE, is_unfinished, parse

_FIGURE_WIDTH = 78


def figure_text(figure: Figure, width: int) -> str:
    """Draw a figure in characters, and describe it below."""
    # Most scripts draw nothing, and start sooner without these.
    from tutor.figures.description import describe
    from tutor.figures.text.render import render

    lines = [line.plain.rstrip() for line in render(figure, width, figure.least_height + 4)]
    return "\n".join([*lines, describe(figure)]) + "\n"


def write_output(output: Output) -> None:
    stream, content = output
    text = content if isinstance(content, str) else figure_text(content, _FIGURE_WIDTH)
    if stream == "err":
        sys.stdout.flush()
        sys.stderr.write(text)
    else:
        sys.stdout.write(text)


def _runnable_code(source: str) -> Iterator[str]:
    """Yield the source if it parses. If not, yield the whole commands before the mistake, and then raise."""
    try:
        parse(source)
    except RError as error:
        if len(source) > LONGEST_SOURCE or error.place is None:
            raise
        lines = source[: error.place.offset].split("\n")[:-1]
        while lines and is_unfinished("\n".join(lines)):
            lines.pop()
        yield "\n".join(lines)
        raise
    yield source


def run_script(source: str) -> int:
    """Run code until its end, its first error or `q()`, and give the exit status."""
    session = Session(emit=write_output, files=True)
    try:
        for code in _runnable_code(source):
            for statement in parse(code):
                if statement.text in ("q()", "quit()"):
                    return 0
                session.execute(statement)
    except RError as error:
        write_output(("err", f"{error}\n"))
        return 1
    finally:
        session.show_figure()
    return 0
