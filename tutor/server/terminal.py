"""One SSH session, joined to one learner's process by a pty or a socket."""

import asyncio
import codecs
import contextlib
import multiprocessing
import os
import socket
import termios
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import asyncssh

from tutor.server.learner_process import Seat, serve_learner

FORK_SERVER = multiprocessing.get_context("forkserver")
STALLED_SECONDS = 60.0
_PASSED_ON = ("LANG", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLORTERM")
_LARGEST_WINDOW = (200, 500)
_MOST_UNREAD = 1_000_000
_IUTF8 = getattr(termios, "IUTF8", 0x4000)  # So that Backspace removes a whole character in plain mode.


class Terminal(asyncssh.SSHServerSession[bytes]):
    """Only a shell request is granted; asyncssh refuses exec and subsystems unless told otherwise."""

    def __init__(self, seat: Callable[[dict[str, str]], Seat], idle_seconds: float) -> None:
        self._seat, self._idle_seconds = seat, idle_seconds
        self._loop = asyncio.get_running_loop()
        self._fd: int | None = None
        self._process: BaseProcess | None = None
        self._unread = bytearray()
        # Textual dies on a byte that is not UTF-8. This also holds back a character that is split in two.
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._input_ended = False
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection, self._is_pty = chan, chan.get_connection(), False
        self._restart("idle", STALLED_SECONDS)  # Until a shell is asked for.

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return self._process is None

    def session_started(self) -> None:
        channel = self._channel
        self._is_pty = (kind := channel.get_terminal_type()) is not None
        if self._is_pty:
            self._fd, theirs = os.openpty()
            modes = termios.tcgetattr(theirs)
            modes[0] |= _IUTF8
            termios.tcsetattr(theirs, termios.TCSANOW, modes)
            self.terminal_size_changed(*channel.get_terminal_size())
        else:
            self._fd, theirs = (each.detach() for each in socket.socketpair())
        os.set_blocking(self._fd, False)
        offered = {
            **{name: channel.get_environment().get(name) for name in _PASSED_ON},
            "TERM": kind or "dumb",
        }
        environment = {name: value[:64] for name, value in offered.items() if value and value.isprintable()}
        with Connection(theirs) as end:
            self._process = FORK_SERVER.Process(
                target=serve_learner, args=(end, self._seat(environment)), daemon=True
            )
            self._process.start()
        self._loop.add_reader(self._fd, self._relay_output)
        self._restart("idle", self._idle_seconds)
        self._relay_input()

    def _restart(self, timer: str, seconds: float | None) -> None:
        if timer in self._timers:
            self._timers.pop(timer).cancel()
        if seconds is not None:
            self._timers[timer] = self._loop.call_later(seconds, self.end)

    def end(self) -> None:
        self._finish()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._fd is not None and self._is_pty:
            termios.tcsetwinsize(
                self._fd, (min(height or 24, _LARGEST_WINDOW[0]), min(width or 80, _LARGEST_WINDOW[1]))
            )

    def _relay_output(self) -> None:
        assert self._fd is not None
        try:
            data = os.read(self._fd, 65536)
        except BlockingIOError:
            return
        except OSError:  # How a pty says that its other end has closed.
            data = b""
        if data and not self._channel.is_closing():
            self._channel.write(data)
        else:
            self._finish(ended=not data)

    def _finish(self, ended: bool = False) -> None:
        process = self._process
        if ended and process:
            process.join(0.05)
        clean = ended and process is not None and process.exitcode in (0, None)
        if not self._channel.is_closing():
            if not clean:  # The app had no chance to give the terminal back.
                restore = b"\x1b[?1049l\x1b[?25h\x1b[?7h\x1b[?1004l\x1b[?2004l" * self._is_pty
                self._channel.write(
                    restore
                    + (
                        "\r\nThe session has ended. Your progress is saved: connect again. / "
                        "接続を終了しました。進捗は保存されています。\r\n"
                    ).encode()
                )
            self._channel.exit(0 if clean else 1)
        self._release()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._restart("idle", self._idle_seconds)
        self._unread += self._decoder.decode(data).encode()
        self._relay_input()

    def eof_received(self) -> bool:
        self._unread += self._decoder.decode(b"", final=True).encode()
        self._input_ended = True
        self._relay_input()
        return True  # The last answers still have to be sent.

    def _relay_input(self) -> None:
        if self._fd is None:
            return
        try:
            del self._unread[: os.write(self._fd, self._unread) if self._unread else 0]
        except BlockingIOError:
            pass
        except OSError:
            self._unread.clear()
        if self._unread:
            self._loop.add_writer(self._fd, self._relay_input)
        else:
            self._loop.remove_writer(self._fd)
            if self._input_ended and self._is_pty:
                self._timers.setdefault("ended", self._loop.call_later(5, self.end))
            elif self._input_ended:
                with contextlib.suppress(OSError), socket.socket(fileno=os.dup(self._fd)) as ours:
                    ours.shutdown(socket.SHUT_WR)
        if len(self._unread) > _MOST_UNREAD:
            self._channel.pause_reading()
        else:
            self._loop.call_soon(self._channel.resume_reading)

    def pause_writing(self) -> None:
        if self._fd is not None:
            self._loop.remove_reader(self._fd)
            self._restart("stalled", STALLED_SECONDS)

    def resume_writing(self) -> None:
        self._restart("stalled", None)
        if self._fd is not None:
            self._loop.add_reader(self._fd, self._relay_output)

    def _release(self) -> None:
        self._loop.call_later(3, self._connection.abort)  # For a client that does not hang up by itself.
        for timer in list(self._timers):
            self._restart(timer, None)
        if self._fd is not None:
            self._loop.remove_reader(self._fd)
            self._loop.remove_writer(self._fd)
            os.close(self._fd)
            self._fd = None
        if self._process and self._process.is_alive():
            self._process.kill()  # Every acknowledged answer is already on disk.

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
