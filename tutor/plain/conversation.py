"""Prints each frame as lines, and reads a line in reply. No cursor movement and no escape codes."""

import shutil
import sys
import threading
from collections.abc import Iterable
from dataclasses import replace

from rich.text import Text

from tutor.activities.console.workspace import Desk
from tutor.activities.navigator import Frame, Guide
from tutor.activities.views import View
from tutor.lessons.questions import LETTERS
from tutor.plain.script import figure_text
from tutor.r.syntax.parser import LONGEST_SOURCE, is_unfinished
from tutor.text.cleaning import inert, one_line
from tutor.text.language import _
from tutor.text.prose import prose
from tutor.text.wrapping import output_lines, wrap
from tutor.typesetting.pages import note_lines


def help_text() -> str:
    return "\n".join(
        [
            _(
                "Type an answer and press Enter. A number may be typed as an R expression. Other "
                "commands begin with a colon:"
            ),
            "- `?` " + _("A hint. Each says more than the last."),
            "- `:back` `:skip` " + _("Back a step; skip a step."),
            "- `:steps` " + _("Jump to a step. In a quiz, the overview and handing in."),
            "- `:console` " + _("The R console, with this lesson's variables."),
            "- `:more` `:less` `:again` "
            + _("In an experiment: move a control by a notch (`:more 2` moves the second); start again."),
            "- `:figure` " + _("Draw the current figure in characters."),
            "- `:reset` " + _("Reset the lesson's data."),
            "- `:glossary` `:language` `:close` `:quit`",
        ]
    )


class Conversation:
    def __init__(self, guide: Guide, interactive: bool) -> None:
        guide.help_text = help_text
        self.guide, self.interactive = guide, interactive
        self.width = min(max(shutil.get_terminal_size().columns, 40), 100) - 2
        self.frame: Frame | None = None
        self._desk: Desk | None = None
        self._written = 0
        self._pending = ""
        self._turn = threading.Lock()

    def _say(self, lines: Iterable[Text]) -> None:
        sys.stdout.write("".join(line.plain.rstrip() + "\n" for line in lines))

    def _tell(self, text: str) -> None:
        self._say(wrap(Text(inert(text)), self.width))

    def _controls(self, view: View) -> None:
        for at, slider in enumerate(view.sliders, 1):
            how = f"{at} " * (len(view.sliders) > 1 or bool(view.draw_sizes))
            self._tell(
                f"{slider.label}: {slider.value}  "
                + _("(to set it, type {example})", example=f"{how}{slider.span}")
            )
        if view.draw_sizes:
            self._tell(
                _(
                    "To draw more, type how many, such as {sizes}. :again starts again.",
                    sizes=", ".join(map(str, view.draw_sizes)),
                )
            )

    def _changes(self, old: View, view: View) -> None:
        """Only what differs from the view printed last."""
        page = view.page
        if page.text != old.page.text:
            self._say(prose(page.text, self.width))
        if page.output != old.page.output:
            self._say(output_lines(page.output, self.width))
        if page.figure and repr(page.figure) != repr(old.page.figure):
            self._tell(_("Figure:") + " " + figure_text(page.figure, self.width, drawn=False).strip())
        if (view.question, view.options) != (old.question, old.options):
            self._say(prose(view.question, self.width))
            for letter, option in zip(LETTERS, view.options, strict=False):
                self._say(prose(option, self.width, f"  {letter}) "))
        if view.draft and view.draft != old.draft:
            self._tell(_("Your answer so far: {answer}", answer=view.draft))
        if (view.sliders, view.draw_sizes) != (old.sliders, old.draw_sizes):
            self._controls(view)
        if view.readout != old.readout:
            self._say(prose(view.readout, self.width))
        if view.command_output != old.command_output:
            self._say(output_lines(view.command_output, self.width))
        if view.entries != old.entries:
            for entry in view.entries:
                self._tell(
                    f"{entry.key:>3}) {one_line(entry.label)}  "
                    f"{one_line(entry.detail.replace('█', '').lstrip('·'))}"
                )
        for at, note in enumerate(view.notes):
            if note not in old.notes or (not at and note.tone != "plain"):
                self._say(note_lines(note, self.width))

    def _console(self, desk: Desk | None) -> None:
        if desk and desk is not self._desk:
            self._tell(
                _("Type R here. help() lists the functions, and ?glm explains one.")
                + " "
                + _(":close leaves the console.")
            )
            self._written = desk.written if any(stream == "out" for stream, _each in desk.transcript) else 0
        for _stream, output in desk.since(self._written) if desk else ():
            if not isinstance(output, str):
                sys.stdout.write(figure_text(output, self.width))
            elif not output.startswith("> "):
                sys.stdout.write(output)
        self._desk, self._written = desk, desk.written if desk else 0

    def show(self, unasked: bool = False) -> None:
        before, frame = self.frame, self.guide.frame()
        self.frame = frame
        moved = before is None or (frame.place, frame.heading) != (before.place, before.heading)
        if unasked and before and not moved and repr(frame.view) == repr(before.view):
            if frame.status != before.status:  # An exam's clock.
                print(f"\n[{frame.status}]\n> ", end="", flush=True)
            return
        if moved:
            self._tell(
                "\n== "
                + " · ".join(
                    filter(None, (one_line(frame.heading), one_line(frame.view.title), frame.status))
                )
            )
        old = (
            View("", replace(frame.view.page, text="", output="", figure=None))
            if moved or before is None
            else before.view
        )
        self._changes(
            old,
            replace(frame.view, notes=[each for each in frame.view.notes if each not in old.notes])
            if frame.desk
            else frame.view,
        )
        self._console(frame.desk)
        if frame.unsaved:
            self._tell(_("Press Enter alone to send your answer again."))
        elif not frame.desk and frame.view.instruction not in frame.view.question:
            way_back = frame.view.entries and "close" in frame.actions
            self._tell(frame.view.instruction + (" " + _(":close goes back.") if way_back else ""))
        if unasked:
            sys.stdout.write("> ")
        sys.stdout.flush()

    def _read(self) -> str:
        assert self.frame
        prompt = "+ " if self._pending else "R> " if self.frame.desk else "> "
        if self.interactive:
            return input(prompt)
        sys.stdout.write(prompt)
        sys.stdout.flush()
        if not (line := sys.stdin.readline(LONGEST_SOURCE + 2)):
            raise EOFError
        sys.stdout.write("\n")  # Nothing echoes the learner's Enter.
        return line.rstrip("\r\n")

    def take(self, line: str) -> None:
        assert self.frame
        line = line or self.frame.unsaved
        code = line if line.startswith(":") and line[1:2].isalpha() else self._pending + line
        continues = self.frame.desk and len(code) <= LONGEST_SOURCE and is_unfinished(code)
        self._pending = code + "\n" if continues else ""
        if code.strip() == ":figure" and self.frame.view.page.figure:
            sys.stdout.write(figure_text(self.frame.view.page.figure, self.width))
        elif not self._pending and (code.strip() or not self.frame.desk):
            self.guide.enter(code)
            if not self.guide.finished:
                self.show()

    def _follow_class(self, stop: threading.Event) -> None:
        while not stop.wait(self.guide.tick_seconds):
            with self._turn:
                if self.guide.tick():
                    self.show(unasked=True)

    def run(self) -> int:
        self._tell(_("Type :help for the commands, and :quit to leave. Your place is saved as you go."))
        self.show()
        stop = threading.Event()
        if self.guide.tick_seconds:
            threading.Thread(target=self._follow_class, args=(stop,), daemon=True).start()
        while not self.guide.finished:
            try:
                line = self._read()
                with self._turn:
                    self.take(line)
            except KeyboardInterrupt:
                self._pending = ""
                self._tell(
                    "\n"
                    + _("Type :help for the commands, and :quit to leave. Your place is saved as you go.")
                )
            except EOFError:
                break
        stop.set()
        if self.guide.has_unsaved_work:
            self._tell("\n" + _("Saving failed at least once, so your latest work may be missing."))
        else:
            self._tell("\n" + _("Your progress is saved."))
        sys.stdout.flush()
        return int(self.guide.has_unsaved_work)


def run(guide: Guide) -> int:
    return Conversation(guide, sys.stdin.isatty() and sys.stdout.isatty()).run()
