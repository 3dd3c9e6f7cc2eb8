"""Enrolment within a session, for those who did not finish it at their client's prompts.

It reads the connection itself, before a front end starts, so no line of a paste can become an answer.
"""

import contextlib
import io
import os
import re
import select
import sys
import termios
from collections.abc import Iterator

from tutor.errors import TutorError
from tutor.server.enrolment import Enrolment
from tutor.server.pasted_keys import is_part_of_a_key
from tutor.text.language import _

_PASTE_GAP = 0.5
"""The seconds of silence that end a paste."""
_LONGEST_LINE = 30_000
_MOST_DISCARDED = 1_000_000
_PASTE_MARKS = re.compile(r"\x1b\[20[01]~")
_LOCAL_MODES = 3  # Their place in the list that termios gives.


def _has_input(seconds: float) -> bool:
    readable, _writable, _failed = select.select([0], [], [], seconds)
    return bool(readable)


def _read_line() -> str:
    """A byte at a time, since what follows the line may be meant for the front end."""
    line = bytearray()
    while (byte := os.read(0, 1)) != b"\n":
        if not byte and not line:
            raise EOFError
        if not byte:
            break
        if len(line) < _LONGEST_LINE:
            line += byte
    return _PASTE_MARKS.sub("", line.decode(errors="replace")).rstrip("\r")


@contextlib.contextmanager
def _hidden() -> Iterator[None]:
    if not os.isatty(0):
        yield
        return
    original = termios.tcgetattr(0)
    silent = list(original)
    silent[_LOCAL_MODES] &= ~termios.ECHO
    termios.tcsetattr(0, termios.TCSANOW, silent)
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSANOW, original)


def _commands_after_key(script: str) -> str:
    """What a piped script goes on to type, from its first menu number or colon command."""
    lines = script.splitlines(keepends=True)
    for at, line in enumerate(lines):
        is_command = re.fullmatch(r"\d{1,2}|:[a-z]+.*", line.strip())
        if is_command and not any(map(is_part_of_a_key, lines[at:])):
            return "".join(lines[at:])
    return ""


def discard_rest_of_paste() -> None:
    rest = bytearray()
    with _hidden():
        while _has_input(_PASTE_GAP):
            data = os.read(0, 65536)
            if not data:
                if not os.isatty(0):
                    sys.stdin = io.StringIO(_commands_after_key(rest.decode(errors="replace")))
                return
            if len(rest) < _MOST_DISCARDED:
                rest += data
        if os.isatty(0):
            termios.tcflush(0, termios.TCIFLUSH)  # A last line without a line end is not yet readable.


class FirstScreen:
    def __init__(self, enrolment: Enrolment) -> None:
        self.enrolment = enrolment
        # With no pty, as under ssh -T, the learner's own terminal echoes and we cannot stop it.
        self._is_echoed = not os.isatty(0) and not enrolment.admission.by_library

    def _no_password_here(self) -> str:
        return _(
            "This connection shows what you type, so a password cannot be chosen here. Connect again and "
            "choose it when ssh asks for it, or connect once without -T."
        )

    def _greet(self) -> None:
        if self._is_echoed:
            print(_("Welcome, {name}.", name=self.enrolment.admission.name))
            print(self._no_password_here())
        else:
            print(self.enrolment.greeting)
        print(_("To use an SSH key, paste its public half, such as ~/.ssh/id_ed25519.pub, and press Enter."))

    def _ask(self) -> str:
        prompt = _("Public key: ") if self._is_echoed else self.enrolment.prompt
        print(prompt, end="", flush=True)
        line = _read_line()
        print()
        return line

    def _would_be_seen(self, line: str) -> bool:
        """Whether this is a password that was typed in view. One from a pipe comes with its repeat."""
        if not self._is_echoed or self.enrolment.awaits_repeat or self.enrolment.belongs_to_key(line):
            return False
        return not _has_input(0.1)

    def _take(self, line: str) -> str:
        """Gives what to tell the learner, if anything."""
        if self._would_be_seen(line):
            return self._no_password_here()
        try:
            self.enrolment.take(line)
        except TutorError as error:
            return str(error)
        return ""

    def _take_with_rest_of_paste(self, line: str) -> str:
        reply = self._take(line)
        with contextlib.suppress(EOFError):
            while self.enrolment.awaits_rest_of_key and _has_input(_PASTE_GAP):
                line = _read_line()
                if not line.strip():
                    continue
                if self.enrolment.belongs_to_key(line):
                    reply = self._take(line)
                elif not os.isatty(0):  # In a pipe, it may be the script's next line and not a comment.
                    print(reply)
                    reply = self._take(line)
        if self.enrolment.awaits_end_of_block:
            return reply + "\n" + _("To start again, press Enter alone.")
        if self.enrolment.awaits_rest_of_key:  # What is typed next must not be taken for the missing part.
            self.enrolment.start_again()
        return reply

    def run(self) -> bool:
        """Whether the learner enrolled before leaving."""
        with _hidden(), contextlib.suppress(EOFError, KeyboardInterrupt):
            self._greet()
            while not self.enrolment.is_done:
                line = self._ask()
                if line == ":quit":
                    break
                if not line.strip():
                    self.enrolment.start_again()
                elif reply := self._take_with_rest_of_paste(line):
                    print(reply)
            if self.enrolment.has_key:
                discard_rest_of_paste()
                print(_("Your key now opens this name."))
        return self.enrolment.is_done
