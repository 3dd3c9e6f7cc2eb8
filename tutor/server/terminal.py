"""Join one SSH session to one learner's process, by a pty or a socket."""

import asyncio
import codecs
import contextlib
import fcntl
import multiprocessing
import os
import socket
import struct
import termios
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Literal

import asyncssh

from tutor.server.learner_process import Seat, serve_learner

FORK_SERVER = multiprocessing.get_context("forkserver")
STALLED_SECONDS = 60.0
_PASSED_ON = ("LANG", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLORTERM")
_LONGEST_SETTING = 64
_MOST_ROWS = 200
_MOST_COLUMNS = 500
_MOST_PIXELS = 65_535
_MOST_UNREAD = 1_000_000
_SECONDS_AFTER_LAST_INPUT = 5
_SECONDS_TO_HANG_UP = 3
_INPUT_MODES = 0  # This is their place in the list that termios gives.
_IUTF8 = getattr(termios, "IUTF8", 0x4000)  # With it, Backspace removes a whole character in plain mode.
# This leaves the full screen, shows the cursor, wraps lines, and stops reports of focus and of pastes.
_RESTORE_TERMINAL = "\x1b[?1049l\x1b[?25h\x1b[?7h\x1b[?1004l\x1b[?2004l"
# Only the learner's process knew their language.
_FAREWELL = (
    "\r\nThe session has ended. Your progress is saved: connect again. / "
    "接続を終了しました。進捗は保存されています。\r\n"
)
_Timer = Literal["idle", "stalled", "input ended"]
"""Each of these timers ends the session when it runs out."""


def _open_pty() -> tuple[int, int]:
    ours, theirs = os.openpty()
    modes = termios.tcgetattr(theirs)
    modes[_INPUT_MODES] |= _IUTF8
    termios.tcsetattr(theirs, termios.TCSANOW, modes)
    return ours, theirs


def _open_socket_pair() -> tuple[int, int]:
    ours, theirs = socket.socketpair()
    return ours.detach(), theirs.detach()


def _environment(channel: asyncssh.SSHServerChannel[bytes]) -> dict[str, str]:
    """Give the few settings of the client's that reach the learner's process."""
    sent = channel.get_environment()
    offered = {name: sent.get(name) for name in _PASSED_ON}
    offered["TERM"] = channel.get_terminal_type() or "dumb"
    environment = {}
    for name, value in offered.items():
        if value and value.isprintable():
            environment[name] = value[:_LONGEST_SETTING]
    return environment


class Terminal(asyncssh.SSHServerSession[bytes]):
    """Only a shell request is granted; asyncssh refuses exec and subsystems unless told otherwise."""

    def __init__(self, make_seat: Callable[[dict[str, str]], Seat], idle_seconds: float) -> None:
        """`make_seat` takes the client's environment, which is known only once the session starts."""
        self._make_seat = make_seat
        self._idle_seconds = idle_seconds
        self._loop = asyncio.get_running_loop()
        self._fd: int | None = None
        """This is our end of the pty or the socket, while it is open."""
        self._is_pty = False
        self._process: BaseProcess | None = None
        self._unread = bytearray()
        # Textual dies on a byte that is not UTF-8. This also holds back a character that is split in two.
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._input_ended = False
        self._timers: dict[_Timer, asyncio.TimerHandle] = {}

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._connection = chan.get_connection()
        self._start_timer("idle", STALLED_SECONDS)  # The client has this long to ask for a shell.

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return self._process is None

    def session_started(self) -> None:
        self._is_pty = self._channel.get_terminal_type() is not None
        self._fd, theirs = _open_pty() if self._is_pty else _open_socket_pair()
        self.terminal_size_changed(*self._channel.get_terminal_size())
        os.set_blocking(self._fd, False)
        seat = self._make_seat(_environment(self._channel))
        with Connection(theirs) as their_end:
            self._process = FORK_SERVER.Process(target=serve_learner, args=(their_end, seat), daemon=True)
            self._process.start()
        self._loop.add_reader(self._fd, self._relay_output)
        self._start_timer("idle", self._idle_seconds)
        self._relay_input()

    def _stop_timer(self, timer: _Timer) -> None:
        if timer in self._timers:
            self._timers.pop(timer).cancel()

    def _start_timer(self, timer: _Timer, seconds: float) -> None:
        self._stop_timer(timer)
        self._timers[timer] = self._loop.call_later(seconds, self.end)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._fd is not None and self._is_pty:
            rows = min(height or 24, _MOST_ROWS)
            columns = min(width or 80, _MOST_COLUMNS)
            # The pixels give the size of a cell, for pictures, so they shrink with the rows and columns.
            pixels = (pixwidth * columns // (width or columns), pixheight * rows // (height or rows))
            size = struct.pack("4H", rows, columns, *(min(length, _MOST_PIXELS) for length in pixels))
            fcntl.ioctl(self._fd, termios.TIOCSWINSZ, size)

    def _relay_output(self) -> None:
        assert self._fd is not None
        try:
            data = os.read(self._fd, 65536)
        except BlockingIOError:
            return
        except OSError:  # This is how a pty says that its other end has closed.
            data = b""
        if not data:
            self._process_left()
        elif self._channel.is_closing():
            self.end()
        else:
            self._channel.write(data)

    def _process_left(self) -> None:
        assert self._process is not None
        self._process.join(0.05)
        if self._process.exitcode not in (0, None):
            self.end()
            return
        if not self._channel.is_closing():
            self._channel.exit(0)
        self._release()

    def end(self) -> None:
        """End a session whose app has had no chance to give the terminal back."""
        if not self._channel.is_closing():
            farewell = _RESTORE_TERMINAL + _FAREWELL if self._is_pty else _FAREWELL
            self._channel.write(farewell.encode())
            self._channel.exit(1)
        self._release()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._start_timer("idle", self._idle_seconds)
        self._unread += self._decoder.decode(data).encode()
        self._relay_input()

    def eof_received(self) -> bool:
        self._unread += self._decoder.decode(b"", final=True).encode()
        self._input_ended = True
        self._relay_input()
        return True  # The last answers still have to be sent.

    def _write_unread(self, fd: int) -> None:
        try:
            written = os.write(fd, self._unread)
        except BlockingIOError:
            return
        except OSError:  # The process has gone, so nobody will read it.
            written = len(self._unread)
        del self._unread[:written]

    def _pass_on_end_of_input(self, fd: int) -> None:
        """Close our half of a socket. A pty cannot be half closed, so its session ends soon instead."""
        if not self._is_pty:
            with contextlib.suppress(OSError), socket.socket(fileno=os.dup(fd)) as ours:
                ours.shutdown(socket.SHUT_WR)
        elif "input ended" not in self._timers:
            self._start_timer("input ended", _SECONDS_AFTER_LAST_INPUT)

    def _relay_input(self) -> None:
        if self._fd is None:
            return
        if self._unread:
            self._write_unread(self._fd)
        if self._unread:
            self._loop.add_writer(self._fd, self._relay_input)
        else:
            self._loop.remove_writer(self._fd)
            if self._input_ended:
                self._pass_on_end_of_input(self._fd)
        if len(self._unread) > _MOST_UNREAD:
            self._channel.pause_reading()
        else:
            self._loop.call_soon(self._channel.resume_reading)

    def pause_writing(self) -> None:
        if self._fd is not None:
            self._loop.remove_reader(self._fd)
            self._start_timer("stalled", STALLED_SECONDS)

    def resume_writing(self) -> None:
        self._stop_timer("stalled")
        if self._fd is not None:
            self._loop.add_reader(self._fd, self._relay_output)

    def _release(self) -> None:
        self._loop.call_later(_SECONDS_TO_HANG_UP, self._connection.abort)  # A client may not hang up itself.
        for timer in list(self._timers):
            self._stop_timer(timer)
        if self._fd is not None:
            self._loop.remove_reader(self._fd)
            self._loop.remove_writer(self._fd)
            os.close(self._fd)
            self._fd = None
        if self._process and self._process.is_alive():
            self._process.kill()  # Every acknowledged answer is already on disk.

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
