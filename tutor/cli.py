"""The command line. It imports nothing heavy, so that --help answers at once."""

import argparse
import gc
import glob
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tutor.errors import TutorError
from tutor.text.language import LANGUAGES, _, locale_language, set_language


def _within(low: int, high: int) -> "type[int]":
    def whole_number(text: str) -> int:
        if not low <= (value := int(text)) <= high:
            raise argparse.ArgumentTypeError(f"must lie between {low} and {high}")
        return value

    return whole_number  # type: ignore[return-value]


class _Files(argparse.Action):
    """Expands wildcards, which Windows shells leave to the program."""

    def __call__(
        self, parser: object, options: argparse.Namespace, names: Any, option: str | None = None
    ) -> None:
        paths: list[Path] = []
        for name in names:
            matches = [] if os.path.exists(name) else sorted(glob.glob(name))
            paths += map(Path, matches or [name])
        setattr(options, self.dest, paths)


def _parser() -> argparse.ArgumentParser:
    # Options that may stand before or after the command. SUPPRESS keeps the later parser from resetting them.
    common = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument(
        "--lessons", type=Path, action="append", metavar="DIR", help="add the lessons in this folder"
    )
    common.add_argument(
        "--lang", choices=LANGUAGES, help="the language; by default the last one chosen, or the locale's"
    )
    common.add_argument("--plain", action="store_true", help="scrolling lines instead of the full screen")
    parser = argparse.ArgumentParser(
        "glm-tutor", description="A terminal tutor for generalized linear models.", parents=[common]
    )
    parser.set_defaults(handler="study.home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    seed = _within(0, 2**63)

    def command(
        name: str,
        handler: str,
        text: str,
        among: "argparse._SubParsersAction[argparse.ArgumentParser]" = commands,
    ) -> argparse.ArgumentParser:
        added = among.add_parser(name, help=text, description=text, parents=[common])
        added.set_defaults(handler=handler)
        return added

    command("learn", "study.learn", "open a lesson").add_argument(
        "lesson", nargs="?", metavar="LESSON", help="an id or number, or LESSON/STEP; by default, continue"
    )
    quiz = command("quiz", "study.quiz", "take a quiz")
    console = command(
        "console", "study.console", "the R console; with a file, code or piped input, like Rscript"
    )
    source = console.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", type=Path, metavar="FILE")
    source.add_argument("-e", dest="code", action="append", metavar="CODE")
    command("lessons", "authoring.lessons", "list the lessons").add_argument("--json", action="store_true")
    mark = command("mark", "authoring.mark", "mark one answer, and record nothing")
    mark.add_argument("--seed", type=seed, default=0, metavar="N")
    mark.add_argument("step", metavar="LESSON/STEP")
    mark.add_argument("answer", nargs="+", metavar="ANSWER", help="put -- before it")
    check = command("check", "authoring.check", "check the built-in lessons, or an author's")
    check.add_argument(
        "paths", nargs="*", action=_Files, metavar="DIR", help="folders, or single lesson files"
    )
    check.add_argument(
        "--seeds", type=_within(1, 10_000), default=100, metavar="N", help="draws of each quiz template (100)"
    )
    data = command("data", "data.listing", "list the data sets, or install originals").add_subparsers(
        metavar="add"
    )
    command("add", "data.add", "install originals from files, or from their publishers", data).add_argument(
        "files", nargs="*", action=_Files, metavar="FILE"
    )

    export = command("export", "", "write a lesson, a paper quiz or your record").add_subparsers(
        required=True, metavar="WHAT"
    )
    lesson = command("lesson", "authoring.export_lesson", "a Markdown handout, or a script for R", export)
    lesson.add_argument("lesson", metavar="LESSON")
    lesson.add_argument(
        "--format",
        type=str.lower,
        choices=("md", "markdown", "r"),
        help="md, unless the output file ends in .R",
    )
    lesson.add_argument("--seed", type=seed, default=0, metavar="N")
    paper = command("quiz", "marks.export_quiz", "a paper quiz with its key, as Markdown", export)
    record = command("record", "marks.export_record", "your record, as one file to hand in", export)
    record.add_argument("--name", help="your name; by default the last one given, or your login name")
    sheet = command(
        "translation",
        "authoring.export_translation",
        "the keys and text of a lesson, for its translator",
        export,
    )
    sheet.add_argument("lesson", metavar="LESSON")
    for each in (quiz, paper):
        each.add_argument(
            "chosen",
            nargs="*",
            metavar="LESSON",
            help="by default, those finished" if each is quiz else "by default, all",
        )
        each.add_argument(
            "--seed", type=seed, required=each is paper, metavar="N", help="the same seed gives the same quiz"
        )
        each.add_argument(
            "--questions", type=_within(1, 100), default=8, metavar="N", help="at most this many (8)"
        )
    command("import", "marks.import_record", "merge an exported record into your progress").add_argument(
        "file", type=Path, metavar="FILE"
    )
    grades = command(
        "grades", "marks.grades", "marks as CSV: from handed-in records or, with none, the server's class"
    )
    grades.add_argument("files", nargs="*", action=_Files, metavar="FILE")
    grades.add_argument("--answers", action="store_true", help="a row for each answer, not for each learner")
    for each in (lesson, paper, record, sheet, grades):
        each.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="write here, not to standard output"
        )

    serve = command("serve", "classroom.serve", "serve the tutor over SSH")
    serve.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="the address to listen on (127.0.0.1)"
    )
    serve.add_argument("--port", type=_within(0, 65535), default=2222, metavar="P", help="(2222)")
    serve.add_argument(
        "--class-code", metavar="C", help="the password for new names; by default one is made and kept"
    )
    serve.add_argument("--roster", type=Path, metavar="FILE", help="admit only the names in this file")
    serve.add_argument("--max-connections", type=_within(1, 5000), default=200, metavar="N", help="(200)")
    serve.add_argument(
        "--idle-minutes",
        type=float,
        default=120,
        metavar="M",
        help="close a silent connection after this long (120)",
    )
    command("teach", "classroom.teach", "the teacher's live screen")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv, argparse.Namespace(lessons=[], lang=None, plain=False))
    # The fits are small, so BLAS threads only cost time. Textual's Kitty keyboard protocol loses IME text.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "TEXTUAL_DISABLE_KITTY_KEY"):
        os.environ.setdefault(name, "1")
    gc.set_threshold(20_000)  # At the default, collecting takes a tenth of the start-up.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    set_language(options.lang or locale_language())
    module, _dot, function = options.handler.partition(".")
    try:
        status = int(getattr(importlib.import_module(f"tutor.commands.{module}"), function)(options) or 0)
        sys.stdout.flush()
    except TutorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as head, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(
            _("{name} cannot be used: {reason}.", name=error.filename or "glm-tutor", reason=error.strerror),
            file=sys.stderr,
        )
        return 1
    return status
