"""The SSH server."""

import asyncio
import contextlib
import fcntl
import os
import resource
import signal
import socket
import time
from dataclasses import dataclass, field
from pathlib import Path

import asyncssh

from tutor import paths
from tutor.classroom.accounts import Accounts, clean_name, new_code
from tutor.classroom.state import CLASS
from tutor.errors import TutorError
from tutor.records.database import Database, DatabaseError
from tutor.records.log import Log
from tutor.server import any_password
from tutor.server.authentication import Authentication
from tutor.server.learner_process import Seat
from tutor.server.logins import Admission, Doorkeeper
from tutor.server.terminal import FORK_SERVER, Terminal
from tutor.text.language import _

_SEATS_FOR_A_NAME = 3
_LOGIN_SECONDS = 300  # Enough to think of a new password.
_SECONDS_TO_OPEN_SESSION = 120
_MOST_OFFERS = 300
"""Failures on one connection. An agent offers every key that it has; passwords have a bound of their own."""


@dataclass
class Settings:
    host: str = "127.0.0.1"
    port: int = 2222
    class_code: str | None = None
    roster: list[str] | None = None
    folders: list[Path] = field(default_factory=list)
    language: str | None = None
    most_connections: int = 200
    idle_seconds: float = 7200


class Room:
    """What all connections share."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database
        log = Log(database, CLASS)
        kept = log.latest("code")
        self.class_code = settings.class_code or (kept.body["code"] if kept else new_code())
        if not kept or kept.body["code"] != self.class_code:
            log.add("code", code=self.class_code)
        # A connection of its own, so that a login never queues behind a write that is waiting its turn.
        self.doorkeeper = Doorkeeper(Accounts(Database(check=False)), self.class_code)
        self.one_time_codes = self.doorkeeper.accounts.set_roster(settings.roster)
        self.visitors: list[Visitor] = []
        self.changed = asyncio.Event()

    def _write_presence(self, present: dict[str, float]) -> None:
        with contextlib.suppress(DatabaseError), self.database.transaction():
            self.database.rows("DELETE FROM connections")
            for name, since in present.items():
                self.database.rows("INSERT INTO connections VALUES (?, ?, ?)", name, since, time.time())

    async def report_presence(self) -> None:
        """For the teacher's screen: on each change, and often enough to show that the server lives."""
        try:
            while True:
                self.changed.clear()
                await asyncio.to_thread(
                    self._write_presence,
                    {CLASS: 0.0}
                    | {each.admission.name: each.since for each in self.visitors if each.admission},
                )
                await asyncio.sleep(0.3)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), 10)
        finally:
            self._write_presence({})


class Visitor(Authentication):
    """One connection. Forwarding of every kind is refused, as it is by default."""

    def __init__(self, room: Room) -> None:
        super().__init__(room.doorkeeper)
        self.room = room
        self.since = time.time()
        self.admission: Admission | None = None
        self._terminal: Terminal | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        super().connection_made(conn)
        self.room.visitors.append(self)
        waiting = [each for each in self.room.visitors if each.admission is None]
        if (
            len(waiting) > self.room.settings.most_connections
        ):  # Silent connections must not keep the class out.
            self.room.visitors.remove(waiting[0])
            waiting[0].connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self.room.visitors:
            self.room.visitors.remove(self)
        self.room.changed.set()

    def auth_completed(self) -> None:
        room = self.room
        admission = self.candidate
        seated = [each for each in room.visitors if each.admission]
        if admission is None or admission.name != clean_name(self.connection.get_extra_info("username")):
            self.connection.abort()
            return
        same_name = [each for each in seated if each.admission and each.admission.name == admission.name]
        if len(same_name) >= _SEATS_FOR_A_NAME:  # The oldest is most likely a dropped connection.
            same_name[0].admission = None
            same_name[0].leave()
        elif len(seated) >= room.settings.most_connections:
            self.connection.disconnect(
                asyncssh.DISC_TOO_MANY_CONNECTIONS, _("The server is full. Try again later.")
            )
            return
        self.admission = admission
        room.changed.set()
        asyncio.get_running_loop().call_later(
            _SECONDS_TO_OPEN_SESSION, lambda: None if self._terminal else self.leave()
        )

    def session_requested(self) -> Terminal | bool:
        admission, settings = self.admission, self.room.settings
        if admission is None or self._terminal:
            return False
        self._terminal = Terminal(
            lambda environment: Seat(
                admission, self.room.class_code, settings.folders, environment, settings.language
            ),
            settings.idle_seconds,
        )
        return self._terminal

    def leave(self) -> None:
        if self._terminal:
            self._terminal.end()
        else:
            self.connection.abort()


def _host_key() -> asyncssh.SSHKey:
    path = paths.home() / "ssh_host_key"
    if not path.exists():
        paths.replace_file(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError:
        raise TutorError(
            _("The host key {path} is damaged. Move it away to have a new one made.", path=path)
        ) from None


def _announce(room: Room, port: int, key: asyncssh.SSHKey) -> None:
    settings = room.settings
    host = socket.gethostname() if settings.host in ("0.0.0.0", "::", "") else settings.host
    command = f"ssh -p {port} NAME@{host}"
    Log(room.database, CLASS).add(
        "serving", command=command, code=room.class_code * (settings.roster is None)
    )
    lines = [
        _("Students type:  {command}", command=command),
        _("Host key:       {key}", key=key.get_fingerprint()),
    ]
    if settings.roster is None:
        lines.append(_("Class code:     {code}  (the password for a new name)", code=room.class_code))
    else:
        codes = room.one_time_codes
        paths.replace_file(
            path := paths.home() / "codes.txt",
            "".join(f"{name}\t{code}\n" for name, code in codes.items()).encode(),
        )
        lines.append(
            _(
                "Only the roster's names may join. Give each its one-time code, from {path} ({count} "
                "unclaimed).",
                path=path,
                count=len(codes),
            )
        )
    if settings.host in ("127.0.0.1", "localhost", "::1"):
        lines.append(_("Only this machine can connect. To open it to the room, add --host 0.0.0.0."))
    print(
        *lines,
        _("Run glm-tutor teach here to see and lead the class. Ctrl-C stops the server."),
        sep="\n",
        flush=True,
    )


async def _serve(settings: Settings) -> None:
    room, key, stop = Room(settings, Database(check=True)), _host_key(), asyncio.Event()
    os.environ["GLM_TUTOR_PRELOAD"] = os.pathsep.join(str(each.resolve()) for each in settings.folders)
    os.environ["MALLOC_ARENA_MAX"] = "1"  # Each further arena would reserve 64 MB of a learner's limit.
    FORK_SERVER.set_forkserver_preload(["tutor.server.preload"])
    (first := FORK_SERVER.Process(target=int)).start()  # Waits for the warm-up, so that no learner does.
    first.join()
    any_password.install()
    try:
        server = await asyncssh.listen(
            *(settings.host, settings.port),
            server_factory=lambda: Visitor(room),
            server_host_keys=[key],
            backlog=512,
            max_startups=2 * settings.most_connections,
            max_auth_tries=_MOST_OFFERS,
            login_timeout=_LOGIN_SECONDS,
            keepalive_interval=300,
            keepalive_count_max=2,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            config=None,
        )
    except OSError as error:
        raise TutorError(
            _(
                "Cannot listen on {host} port {port}: {reason}. Choose another with --host or --port.",
                host=settings.host,
                port=settings.port,
                reason=error.strerror,
            )
        ) from None
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    presence = asyncio.create_task(room.report_presence())
    await asyncio.to_thread(_announce, room, server.get_port(), key)
    await stop.wait()
    server.close()
    for visitor in list(room.visitors):
        visitor.leave()
    await asyncio.sleep(0.2)
    presence.cancel()


def serve(settings: Settings) -> None:
    os.umask(0o077)  # The host key, the codes and the marks are the teacher's alone.
    with contextlib.suppress(ValueError, OSError):  # Each learner takes four descriptors.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, 8 * settings.most_connections)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    paths.home().mkdir(parents=True, exist_ok=True)
    with (paths.home() / "server.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TutorError(
                _(
                    "A server is already using {folder}. For a second class, set GLM_TUTOR_HOME to "
                    "another folder.",
                    folder=paths.home(),
                )
            ) from None
        asyncio.run(_serve(settings))
