"""Joining and logging in with the real OpenSSH client, against our own server on loopback."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import asyncssh
import pytest
from support import needs

pytest.importorskip("termios")
from terminals import Terminal
from test_enrolment import KEYS, public_forms, unusable_forms
from test_server import CODE, PASSWORD, Server, read_until

from tutor.classroom.accounts import Accounts, hash_password
from tutor.records.database import Database

pytestmark = [pytest.mark.xdist_group("server"), needs("ssh")]
KEY = KEYS["ssh-rsa"]
SHIFT_JIS = "ひみつの合言葉です".encode("cp932")
# Learners' processes fork from the server's, so a fault that is to strike them is imported along with it.
FAULTS = """
import os
from tutor.activities.home import Home
from tutor.records.database import DatabaseError
from tutor.server import preload
from textual.drivers.linux_driver import LinuxDriver

submit, process = Home.submit, LinuxDriver.process_message

def failing_submit(self, raw):
    if raw == "full":
        raise DatabaseError("Progress cannot be saved in /srv/private/progress.sqlite")
    if raw == "abort":
        os.write(2, b"/srv/private/library.c: assertion failed")
        os.abort()
    return submit(self, raw)

def failing_process(self, message):
    if getattr(message, "character", None) == "§":
        raise OSError("/srv/private/input")
    process(self, message)

Home.submit, LinuxDriver.process_message = failing_submit, failing_process
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logins")
    (folder / "faults.py").write_text(FAULTS, encoding="utf-8")
    start = (
        "from tutor.server.terminal import FORK_SERVER as forks; preload = forks.set_forkserver_preload; "
        "forks.set_forkserver_preload = lambda modules: preload([*modules, 'faults']); "
        "from tutor.cli import main; main()"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        started = Server(folder / "class", command=[sys.executable, "-c", start])
    with started:
        yield started


@pytest.fixture
def accounts(server):
    with closing(Database(server.home / "progress.sqlite")) as database:
        yield Accounts(database)


def by_hand(server, name, *options):
    return Terminal(server.ssh_command(name, *options), SSH_ASKPASS_REQUIRE="never")


def piped(server, name, password, *options, script=b":quit\n"):
    finished = subprocess.run(
        server.ssh_command(name, "-T", *options),
        input=script,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | server.saved_password(password),
        timeout=60,
    )
    return finished.stdout.decode()


def key_options(server, keys):
    options = ["-oPubkeyAuthentication=yes", "-oIdentitiesOnly=yes"]
    for number, key in enumerate(keys):
        path = server.home / f"key{number}"
        path.touch(0o600)
        key.write_private_key(path)
        options.append(f"-i{path}")
    return options


def test_a_new_password_is_hidden_without_a_terminal_and_then_logs_in_by_either_method(server):
    password = " tomato🍅 אב\xad12 "
    with by_hand(server, "aiko", "-T") as terminal:
        terminal.answer("password: ", SHIFT_JIS + b"\r")
        terminal.answer("ASCII characters.\r\npassword: ", f"{CODE}\r")
        terminal.answer("New password: ", SHIFT_JIS + b"\r")
        terminal.answer("ASCII characters.\r\nNew password: ", f"{password}\r")
        terminal.answer("once more: ", f"{password}\r")
        terminal.wait_for("Bayes")
        assert b"tomato" not in terminal.received
    for method in ("password", "keyboard-interactive"):
        assert "Bayes" in piped(server, "aiko", password, f"-oPreferredAuthentications={method}")


def test_a_session_that_echoes_takes_a_password_only_from_a_pipe(server, accounts):
    with by_hand(server, "ben", "-T", "-oPreferredAuthentications=password") as terminal:
        terminal.answer("password: ", SHIFT_JIS + b"\r")
        terminal.answer("password: ", f"{CODE}\r")
        for _time in range(2):
            terminal.answer("Public key: ", f"{PASSWORD}\r")
        terminal.answer("Public key: ", ":quit\r")
        assert b"New password" not in terminal.received
    assert accounts.find("ben") is None
    assert "Bayes" in piped(server, "ben", CODE, script=f"{PASSWORD}\n{PASSWORD}\n".encode())


@pytest.mark.parametrize("mode", ["-t", "-T"])
def test_no_line_of_a_pasted_key_becomes_an_answer(server, accounts, mode):
    name = "chie" if mode == "-t" else "dai"
    prompt = "New password: " if mode == "-t" else "Public key: "
    with by_hand(server, name, mode) as terminal:
        terminal.answer("password: ", f"{CODE}\r")
        terminal.answer("New password: ", "\r")
        terminal.wait_for("paste its public half")
        terminal.answer(prompt, unusable_forms(KEYS["ssh-ed25519"])["openssh"])
        terminal.wait_for("That is a private key")
        terminal.answer(prompt, public_forms(KEY)["putty"] + "\n\n6\n")
        terminal.wait_for("Bayes")
        terminal.type(":quit\r", "")
        assert terminal.wait_for_exit() == 0
    assert accounts.database.rows("SELECT kind FROM events WHERE learner = ?", name) == []
    assert "Bayes" in piped(server, name, "", *key_options(server, [KEY]))


def test_a_key_pasted_at_the_clients_own_prompt(server, accounts):
    forms = public_forms(KEYS["ssh-ed25519"])
    with by_hand(server, "emi") as terminal:
        terminal.answer("password: ", f"{CODE}\r")
        terminal.answer("New password: ", forms["options"] + "\r")
        terminal.wait_for("Bayes")
    assert accounts.find("emi").public_key == KEYS["ssh-ed25519"].get_fingerprint()
    with by_hand(server, "fumi") as terminal:
        terminal.answer("password: ", f"{CODE}\r")
        terminal.answer("New password: ", forms["putty"] + "\r")
        terminal.wait_for("paste its public half")
    assert accounts.find("fumi") is None


def test_many_keys_use_up_no_guesses(server, accounts):
    keys = [asyncssh.generate_private_key("ssh-ed25519") for _key in range(30)]
    accounts.enrol("goro", None, hash_password(PASSWORD), None)
    accounts.enrol("hana", None, "", keys[-1].get_fingerprint())
    assert "Bayes" in piped(server, "goro", PASSWORD, *key_options(server, keys))
    assert "Bayes" in piped(server, "hana", "", *key_options(server, keys))


async def test_a_connection_has_six_guesses_however_it_makes_them(server):
    class Forgetful(asyncssh.SSHClient):
        guesses = 0

        def password_auth_requested(self):
            Forgetful.guesses += 1
            return "x" * 1001 if Forgetful.guesses < 20 else None  # Too long to be checked, so quick.

    with pytest.raises((asyncssh.Error, ConnectionError)):
        await asyncssh.connect(
            "127.0.0.1",
            server.port,
            username="ichi",
            client_factory=Forgetful,
            client_keys=None,
            known_hosts=None,
            config=None,
        )
    assert Forgetful.guesses == 7


@pytest.mark.parametrize(("mode", "term"), [("-t", "xterm"), ("-t", "dumb"), ("-T", "xterm")])
def test_bytes_that_are_not_utf8_leave_the_session_working(server, accounts, mode, term):
    name = f"jiro{len(term)}{mode.isupper()}".lower()
    accounts.enrol(name, None, hash_password(PASSWORD), None)
    with server.ssh(name, PASSWORD, mode, TERM=term) as terminal:
        terminal.wait_for("Bayes")
        terminal.type(SHIFT_JIS + b"\xff\xe3\x81\r", "Nothing in this list")
        terminal.type("o\r", "help()")
        code = 'nchar("あい") + 40\r'.encode()
        terminal.type(code[:8], "nchar")
        terminal.type(code[8:], "[1] 42")


@pytest.mark.parametrize(
    ("keys", "words"),
    [("full\r", "could not be saved"), ("abort\r", "session has ended"), ("§", "session has ended")],
)
def test_no_failure_shows_a_path(server, accounts, keys, words):
    accounts.enrol("kei", None, hash_password(PASSWORD), None)
    with server.ssh("kei", PASSWORD) as terminal:
        terminal.wait_for("Bayes")
        terminal.type(keys, words)
        assert b"/srv/private" not in terminal.received


async def test_a_login_that_waits_for_the_database_holds_up_nobody_else(server, accounts):
    accounts.enrol("mei", None, hash_password(PASSWORD), None)
    async with server.connect("nao", CODE) as connection:
        process = await connection.create_process()
        await read_until(process, "New password")
        with closing(sqlite3.connect(server.home / "progress.sqlite")) as writer:
            writer.execute("BEGIN EXCLUSIVE")
            login = asyncio.create_task(server.converse("mei", PASSWORD, ":quit"))
            for _time in range(5):
                await asyncio.sleep(0.1)
                process.stdin.write("short\n")
                await read_until(process, "from 8")
    assert "Bayes" in await login


def test_every_code_that_the_teacher_sees_works_in_an_exam(tmp_path, course):
    (tmp_path / "roster").write_text("02710001\n")
    with Server(tmp_path / "class", "--roster", tmp_path / "roster") as server:
        server.teach(course, "e", "6", "", "30", "y")
        pages = {
            "02710001": server.teach(course, "l", "02710001"),
            "visitor": server.teach(course, "l", "+", "visitor"),
        }
        for name, page in pages.items():
            code = re.search(r"password: (\S+)", page)[1]
            assert "min left" in piped(server, name, code, script=f"{PASSWORD}\n{PASSWORD}\n".encode())
        assert "min left" in piped(server, "visitor", PASSWORD)
