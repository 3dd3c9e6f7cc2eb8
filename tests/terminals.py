"""This helper runs real programs on a real pty, and reads them through a terminal emulator."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import termios
import time

import pyte

_WITH_TERMINAL = (
    "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
    "os.execvp(sys.argv[1], sys.argv[1:])"
)


class Terminal:
    def __init__(self, command, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self._answered = 0
        self.fd, program_fd = os.openpty()
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", _WITH_TERMINAL, *map(str, command)],
            stdin=program_fd,
            stdout=program_fd,
            stderr=program_fd,
            start_new_session=True,
            env=inherited | {"TERM": "xterm-256color"} | environment,
        )
        os.close(program_fd)

    @property
    def text(self):
        """Give all the words on the screen as one line."""
        words = []
        for row in range(self.screen.lines):
            cells = self.screen.buffer[row]
            words += "".join(cells[column].data for column in range(self.screen.columns)).split()
        return " ".join(words)

    def read(self, seconds):
        data = b""
        with contextlib.suppress(OSError):  # Reading fails once the program has ended.
            readable, _writable, _failed = select.select([self.fd], [], [], seconds)
            if readable:
                data = os.read(self.fd, 65536)
        self.received += data
        self.feed(data)
        return data

    def feed(self, data):
        self.stream.feed(data)

    def wait_for(self, words, seconds=40):
        deadline = time.monotonic() + seconds
        while words not in self.text:
            assert time.monotonic() < deadline, f"{words!r} never appeared in: {self.text}"
            if not self.read(0.1):
                time.sleep(0.01)
        return self.text

    def wait_for_bytes(self, code, times):
        deadline = time.monotonic() + 40
        while self.received.count(code) < times:
            assert time.monotonic() < deadline, f"{code!r} was not sent {times} times"
            self.read(0.1)

    def type(self, keys, then):
        """Type keys, and wait for the words that should then appear."""
        os.write(self.fd, keys if isinstance(keys, bytes) else keys.encode())
        return self.wait_for(then)

    def answer(self, prompt, keys):
        """Type once the output ends with this prompt, however often it has been shown before."""
        deadline = time.monotonic() + 40
        while not self.received[self._answered :].endswith(prompt.encode()):
            assert time.monotonic() < deadline, f"{prompt!r} was never asked in: {self.text}"
            if not self.read(0.1):
                time.sleep(0.01)
        self._answered = len(self.received)
        self.type(keys, "")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.fd, (rows, columns))

    def wait_for_exit(self):
        deadline = time.monotonic() + 30
        while self.process.poll() is None:
            assert time.monotonic() < deadline, self.text
            self.read(0.05)
        while self.read(0):
            pass
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_failure):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self.fd)
        assert b"Traceback" not in self.received
