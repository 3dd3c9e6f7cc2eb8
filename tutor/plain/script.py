"""The console with a file, code or piped input: as Rscript behaves."""

import sys
from collections.abc import Iterable

from tutor.figures.figure import Figure
from tutor.r.errors import RError
from tutor.r.runtime.context import Output
from tutor.r.session import Session
from tutor.r.syntax.parser import LONGEST_SOURCE, is_unfinished, parse


def figure_text(figure: Figure, width: int, drawn: bool = True) -> str:
    from tutor.figures.description import describe
    from tutor.figures.text.render import render

    lines = render(figure, width, figure.least_height + 4) if drawn else []
    return "".join(line.plain.rstrip() + "\n" for line in lines) + describe(figure) + "\n"


def write_output(output: Output) -> None:
    stream, content = output
    if stream == "err":
        sys.stdout.flush()
    (sys.stderr if stream == "err" else sys.stdout).write(
        content if isinstance(content, str) else figure_text(content, 78)
    )


def _commands(source: str) -> Iterable[str]:
    """Whole if it parses. If not, a command at a time, so that those before the mistake still run."""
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
    session = Session(emit=write_output, files=True)
    try:
        for code in _commands(source):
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
