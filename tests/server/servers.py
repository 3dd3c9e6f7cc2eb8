"""These helpers run our own server on loopback, and connect to it with OpenSSH and asyncssh."""

import asyncio
import os
import re
import subprocess
from contextlib import closing
from pathlib import Path

import asyncssh
import pytest
from learners import enter
from support import TUTOR

pytest.importorskip("termios")
from terminals import Terminal

from tutor.activities.learner import Learner
from tutor.classroom.teacher.navigator import TeacherNavigator
from tutor.records.database import Database
from tutor.records.log import TEACHER, Log

CODE = "tulip-bulb"
PASSWORD = "my own secret"


class Server:
    def __init__(self, home, *options, command=TUTOR):
        self.home = home
        self.options = options
        self.command = command
        self.port = 0
        self.start()

    def start(self):
        command = [
            *self.command,
            "serve",
            "--port",
            str(self.port),
            "--class-code",
            CODE,
            *map(str, self.options),
        ]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"GLM_TUTOR_HOME": str(self.home), "LANG": "C.UTF-8"},
        )
        self.banner = ""
        while "Ctrl-C" not in self.banner:
            line = self.process.stdout.readline()
            assert line
            self.banner += line
        self.port = int(re.search(r"-p (\d+)", self.banner)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_failure):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def descendants(self):
        """Give the ids of the server's children and grandchildren."""
        parents = {}
        for path in Path("/proc").glob("[0-9]*/stat"):
            try:
                after_name = path.read_text().rpartition(")")[2]
            except OSError:
                continue
            _state, parent, *_rest = after_name.split()
            parents[int(path.parent.name)] = int(parent)
        return {pid for pid, parent in parents.items() if self.process.pid in (parent, parents.get(parent))}

    def connect(self, name, password=None, keys=()):
        return asyncssh.connect(
            "127.0.0.1",
            self.port,
            username=name,
            password=password,
            client_keys=list(keys) or None,
            known_hosts=None,
            config=None,
            agent_path=None,
        )

    async def converse(self, name, password, *lines, keys=()):
        """Type these lines with no terminal, and so in plain mode, and give the words printed."""
        typed = "\n".join(lines) + "\n"
        async with self.connect(name, password, keys) as connection, asyncio.timeout(90):
            finished = await connection.run(input=typed)
        printed = finished.stdout
        assert "Traceback" not in printed
        assert "\x1b" not in printed
        return " ".join(printed.split())

    async def join(self, name, *lines, code=CODE):
        return await self.converse(name, code, PASSWORD, PASSWORD, *lines)

    async def refuses(self, name, password):
        with pytest.raises(asyncssh.PermissionDenied):
            await self.connect(name, password)

    def ssh_command(self, name, *options):
        """Run OpenSSH with none of this machine's settings or keys. An option's first value holds."""
        return [
            "ssh",
            "-F/dev/null",
            *map(str, options),
            "-oStrictHostKeyChecking=accept-new",
            f"-oUserKnownHostsFile={self.home}/known",
            "-oPubkeyAuthentication=no",
            "-oIdentityAgent=none",
            f"-p{self.port}",
            f"{name}@127.0.0.1",
        ]

    def saved_password(self, password):
        """Give the environment in which OpenSSH types this password at every prompt."""
        asker = self.home / "askpass"
        if not asker.exists():
            asker.write_text('#!/bin/sh\nprintf "%s\\n" "$TYPED"\n')
            asker.chmod(0o700)
        return {"SSH_ASKPASS": str(asker), "SSH_ASKPASS_REQUIRE": "force", "TYPED": password}

    def ssh(self, name, password, *options, **environment):
        return Terminal(self.ssh_command(name, *options), **self.saved_password(password), **environment)

    def teach(self, course, *lines):
        """Enter these lines on the teacher's screen, and give the words that it then shows."""
        with closing(Database(self.home / "progress.sqlite")) as database:
            return enter(TeacherNavigator(Learner(course, Log(database, TEACHER))), *lines)

    def one_time_code(self, course, *lines):
        """Give the code that the teacher sees after entering these lines."""
        return re.search(r"password: (\S+)", self.teach(course, *lines))[1]


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.05)


async def read_until(process, words):
    async with asyncio.timeout(60):
        return await process.stdout.readuntil(words)
