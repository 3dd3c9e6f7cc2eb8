"""Our own server on loopback, with OpenSSH and asyncssh as its clients."""

import asyncio
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import asyncssh
import openpyxl
import pytest
from support import TUTOR, enter, needs

pytest.importorskip("termios")
from terminals import Terminal

from tutor.activities.activity import Learner
from tutor.classroom.teacher.board import TeacherGuide
from tutor.errors import TutorError
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.server.logins import Throttle
from tutor.server.roster import read_roster

pytestmark = pytest.mark.xdist_group("server")
CODE, PASSWORD = "tulip-bulb", "my own secret"
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


class Server:
    def __init__(self, home, *options, command=TUTOR):
        self.home, self.options, self.command, self.port = home, options, command, 0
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
        parents = {}
        for path in Path("/proc").glob("[0-9]*/stat"):
            try:
                parents[int(path.parent.name)] = int(path.read_text().rpartition(")")[2].split()[1])
            except OSError:
                continue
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
        """With no terminal, so in plain mode."""
        async with self.connect(name, password, keys) as connection, asyncio.timeout(90):
            printed = (await connection.run(input="".join(f"{line}\n" for line in lines) or "\n")).stdout
        assert "Traceback" not in printed and "\x1b" not in printed
        return " ".join(printed.split())

    async def join(self, name, *lines, code=CODE):
        return await self.converse(name, code, PASSWORD, PASSWORD, *lines)

    async def refuses(self, name, password):
        with pytest.raises(asyncssh.PermissionDenied):
            await self.connect(name, password)

    def ssh_command(self, name, *options):
        """OpenSSH with none of this machine's settings or keys. Of an option given twice, the first holds."""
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
        """The environment in which OpenSSH gives this at every prompt."""
        asker = self.home / "askpass"
        if not asker.exists():
            asker.write_text('#!/bin/sh\nprintf "%s\\n" "$TYPED"\n')
            asker.chmod(0o700)
        return {"SSH_ASKPASS": str(asker), "SSH_ASKPASS_REQUIRE": "force", "TYPED": password}

    def ssh(self, name, password, *options, **environment):
        return Terminal(self.ssh_command(name, *options), **self.saved_password(password), **environment)

    def teach(self, course, *lines):
        return enter(
            TeacherGuide(Learner(course, Log(Database(self.home / "progress.sqlite"), "(teacher)"))), *lines
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as started:
        yield started


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.05)


async def read_until(process, words):
    async with asyncio.timeout(60):
        return await process.stdout.readuntil(words)


async def test_it_says_how_to_connect_and_keeps_its_files_private(server, course):
    await until(lambda: f"NAME@127.0.0.1 Class code: {CODE}" in server.teach(course, "p"))
    assert [
        words for words in ("NAME@127.0.0.1", "SHA256:", CODE, "--host 0.0.0.0") if words not in server.banner
    ] == []
    assert {(server.home / name).stat().st_mode & 0o077 for name in ("ssh_host_key", "progress.sqlite")} == {
        0
    }


@needs("ssh")
def test_openssh_joins_resizes_types_japanese_and_resumes(server):
    with server.ssh("Aiko", CODE) as terminal:
        terminal.wait_for("Welcome, aiko")
        terminal.type(f"{PASSWORD}\r", "once more")
        terminal.type(f"{PASSWORD}\r", "Bayes")
        terminal.type("7\r", "1/")
        terminal.type(":steps area\r", "2 significant digits")
        terminal.resize(50, 12)
        terminal.wait_for("too small: 50×12")
        terminal.resize(80, 24)
        terminal.type("\x1b[19~", "有効数字")
        terminal.type("Ｐ＝０．０３４\r", "✓")
        assert PASSWORD.encode() not in terminal.received
    with server.ssh("aiko", PASSWORD) as terminal:
        assert "有効数字" in terminal.wait_for("Ｐ＝０．０３４")
        while terminal.read(1.2):
            pass
        assert terminal.read(2.5) == b""
        terminal.type("\x11", "")
        assert terminal.wait_for_exit() == 0


async def test_the_class_code_opens_a_name_only_until_it_is_claimed(server):
    await server.refuses("ben", "wrong code")
    await server.refuses("(local)", CODE)
    printed = await server.converse("ben", CODE.upper(), "short", CODE, PASSWORD, "typo", PASSWORD, PASSWORD)
    assert [
        words for words in ("from 8", "other than the code", "did not match", "Bayes") if words not in printed
    ] == []
    await server.refuses("BEN", CODE)
    assert "Bayes" in await server.converse("BEN", PASSWORD, ":quit")
    assert PASSWORD.encode() not in b"".join(
        path.read_bytes() for path in server.home.glob("progress.sqlite*")
    )


async def test_two_people_cannot_both_take_a_name(server):
    async with server.connect("chie", CODE) as slow:
        process = await slow.create_process()
        await read_until(process, "New password")
        await server.join("chie", "6")
        process.stdin.write(":home\nanother secret\nanother secret\n")
        assert "bootstrap" not in await read_until(process, "just taken this name")
    await server.refuses("chie", "another secret")


async def test_a_key_can_stand_for_the_password_until_a_reset(server, course):
    own, other = (asyncssh.generate_private_key("ssh-ed25519") for _key in range(2))
    await server.converse("dai", CODE, own.export_public_key().decode().strip(), "6")
    assert "The parametric bootstrap ·" in await server.converse("dai", None, keys=[own])
    for password, key in ((None, other), ("", other), (CODE, other)):
        with pytest.raises(asyncssh.PermissionDenied):
            await server.connect("dai", password, [key])
    async with server.connect("dai", None, [own]) as connection:
        process = await connection.create_process()
        await read_until(process, "\n> ")
        code = re.search(r"password: (\S+)", server.teach(course, "l", "dai", "r", "y"))[1]
        process.stdin.write(":skip\n")
        assert "2/" not in (await asyncio.wait_for(process.wait(), 30)).stdout
    with pytest.raises(asyncssh.PermissionDenied):
        await server.connect("dai", CODE, [own])
    assert "The parametric bootstrap ·" in await server.join("dai", code=code)
    await server.refuses("dai", code)


async def test_a_learner_gets_the_tutor_and_nothing_else(server):
    await server.join("emi")
    requests = [
        lambda connection: connection.run("id"),
        lambda connection: connection.start_sftp_client(),
        lambda connection: connection.open_connection("127.0.0.1", server.port),
        lambda connection: connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.port),
    ]
    for request in requests:
        async with server.connect("emi", PASSWORD) as connection:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await request(connection)
    (server.home / "marks.csv").write_text("a,b\n4242,1\n")
    tries = [f'{function}("{server.home}/marks.csv")' for function in ("read.csv", "source", "read_excel")]
    printed = await server.converse(
        "emi", PASSWORD, "o", *tries, "getwd()", 'sum(read.csv(text = "a,b', "1,2", '3,4")$b)'
    )
    assert printed.count("cannot be opened here") == 4 and "4242" not in printed and "[1] 6" in printed


@linux
async def test_one_learners_excess_leaves_the_others_alone_and_no_process_outlives_it(server):
    await until(lambda: len(server.descendants()) == 2)
    idle = server.descendants()
    async with server.connect("fumi", CODE) as connection:
        process = await connection.create_process()
        process.stdin.write(
            f"{PASSWORD}\n{PASSWORD}\no\nx <- lapply(1:100, function(i) numeric(1e7) + i)\nrepeat {{}}\n"
        )
        await read_until(process, "more memory than is allowed")
        assert "✓ Right" in await server.join("goro", "7", ":steps area", "0.034")
        assert server.descendants() > idle
        await read_until(process, "limit of 20 seconds")
        process.stdin.write("repeat {}\n")
    await until(lambda: server.descendants() == idle)


async def test_many_logins_at_once_succeed_while_a_neighbour_guesses(server):
    await server.join("target")
    guesses = [server.refuses("target", f"guess {number}") for number in range(5)]
    *joined, _guessed = await asyncio.gather(
        *(server.join(f"s{number}", ":quit") for number in range(40)), asyncio.gather(*guesses)
    )
    assert all("Bayes" in printed for printed in joined) and "Bayes" in await server.converse(
        "target", PASSWORD, ":quit"
    )


def test_guesses_at_one_name_are_spaced_out_and_then_refused():
    throttle = Throttle()
    waits = [throttle.book(("127.0.0.1", "aiko")) for _guess in range(12)]
    assert waits[:3] == [0, 0, 0] and 0 < waits[3] < waits[4] < waits[5] and waits[-1] is None
    assert throttle.book(("127.0.0.1", "ben")) == 0


@linux
async def test_killing_the_server_in_an_exam_loses_no_answer(tmp_path, course):
    with Server(tmp_path / "class") as server:
        await server.join("hana")
        server.teach(course, "e", "6", "", "30", "y")
        await server.refuses("newcomer", CODE)
        code = re.search(r"password: (\S+)", server.teach(course, "l", "+", "Late"))[1]
        assert "min left" in await server.join("late", code=code)
        async with server.connect("hana", PASSWORD) as connection:
            process = await connection.create_process()
            question = await read_until(process, "\n> ")
            process.stdin.write("0.1234\n")
            await read_until(process, "2/")
            children, key = server.descendants(), re.search(r"SHA256:\S+", server.banner)[0]
            server.process.kill()
            server.process.communicate()
            await until(lambda: not any(Path(f"/proc/{pid}/exe").exists() for pid in children))
        server.start()
        printed = await server.converse("hana", PASSWORD, ":back")
        assert (
            key in server.banner
            and "so far: 0.1234" in printed
            and " ".join(question.split("1/")[1].split()[1:12]) in printed
        )


async def test_a_roster_and_the_bounds_on_connections(tmp_path):
    (tmp_path / "roster.csv").write_text("Class B\nName;Login\nSato Ichiro;Ichi\nSuzuki Jiro;jiro\n")
    impatient = [
        sys.executable,
        "-c",
        "from tutor.server import terminal; terminal.STALLED_SECONDS = 2; from tutor.cli import main; main()",
    ]
    with Server(
        tmp_path / "class",
        "--roster",
        tmp_path / "roster.csv",
        "--max-connections",
        1,
        "--idle-minutes",
        0.15,
        command=impatient,
    ) as server:
        codes = dict(line.split() for line in (server.home / "codes.txt").read_text().splitlines())
        for name, code in (("stranger", CODE), ("ichi", CODE), ("ichi", codes["jiro"])):
            await server.refuses(name, code)
        await server.join("ichi", code=codes["ichi"])
        async with server.connect("ichi", PASSWORD) as idle:
            process = await idle.create_process()
            with pytest.raises(asyncssh.Error):
                await server.join("jiro", code=codes["jiro"])
            assert "session has ended" in (await asyncio.wait_for(process.wait(), 30)).stdout
        async with server.connect("ichi", PASSWORD) as stalled:
            process, started = await stalled.create_process(window=2000), time.monotonic()
            process.stdin.write("o\n" + "print(1:9999)\n" * 50)
            await asyncio.wait_for(stalled.wait_closed(), 30)
            assert time.monotonic() - started < 11  # Sooner than idleness would have ended it.


@pytest.mark.parametrize(
    "content", ["aiko\n\nBen\n", "\ufeffname\r\naiko\r\nｂｅｎ\r\n", "# 2027\nmark,login\n1,aiko\n2,ben\n"]
)
def test_a_roster_as_people_save_it(tmp_path, content):
    (tmp_path / "roster").write_text(content, encoding="utf-8", newline="")
    assert read_roster(tmp_path / "roster") == ["aiko", "ben"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("aiko\nSato Ichiro\n", "line 2"),
        ("aiko\nAIKO\n", "same name"),
        ("\n", "no names"),
        ("login,mark\naiko,1\n,2\n", "line 3 has no login"),
        ("login,mark\naiko,1\nben,2\nTotal,3\n", "line 4 looks like a total"),
    ],
)
def test_a_bad_roster_names_the_line(tmp_path, content, words):
    (tmp_path / "roster").write_text(content)
    with pytest.raises(TutorError, match=words):
        read_roster(tmp_path / "roster")


@pytest.mark.parametrize("header", ["Student number,Name", "学籍番号,氏名"])
def test_a_student_number_keeps_its_zero(tmp_path, header):
    (tmp_path / "roster.csv").write_text(f"{header}\n02710001,Sato\n12710002,Oka\n", encoding="utf-8")
    assert read_roster(tmp_path / "roster.csv") == ["02710001", "12710002"]


def test_a_roster_in_a_workbook_says_which_sheet_was_read(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id"], ["02710001"], [202712710002]):
        book.active.append(row)
    book.create_sheet("Class B")
    book.save(tmp_path / "roster.xlsx")
    remarks = []
    assert read_roster(tmp_path / "roster.xlsx", remarks.append) == ["02710001", "202712710002"]
    assert "Class B" in remarks[0]
