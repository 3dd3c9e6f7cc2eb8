"""What a new learner may type or paste, and what then opens the name."""

import random
import textwrap

import asyncssh
import pytest

from tutor.classroom.accounts import Accounts, is_password
from tutor.errors import TutorError
from tutor.server.enrolment import Enrolment
from tutor.server.logins import Admission

KEYS = {
    kind: asyncssh.generate_private_key(kind) for kind in ("ssh-ed25519", "ecdsa-sha2-nistp384", "ssh-rsa")
}


def wrapped(text, width):
    return "\n".join(text[at : at + width] for at in range(0, len(text), width))


def public_forms(key):
    line = key.export_public_key().decode().strip()
    encoded = line.split()[1]
    body = wrapped(encoded, 64)
    putty = (
        f'---- BEGIN SSH2 PUBLIC KEY ----\nComment: "愛子 \\\n2027"\n{body}\n---- END SSH2 PUBLIC KEY ----'
    )
    certificate = KEYS["ssh-ed25519"].generate_user_certificate(key, "aiko")
    return {
        "line": f"{line} 愛子@laptop",
        "quoted": f' "{line}" ',
        "options": f'from="10.0.0.1",command="echo A b",no-pty {line} aiko',
        "bare": encoded,
        "wrapped": wrapped(line, 40),
        "wrapped at words": textwrap.fill(line, 72),
        "putty": putty,
        "putty on one line": putty.replace("\n", " "),
        "putty without its line ends": putty.replace("\n", ""),
        "pem": key.export_public_key("pkcs8-pem").decode(),
        "certificate": certificate.export_certificate().decode(),
    }


def unusable_forms(key):
    line = key.export_public_key().decode().strip()
    body = wrapped(line.split()[1], 64)
    private = key.export_private_key().decode()
    return {
        "openssh": private,
        "openssh on one line": private.replace("\n", " "),
        "openssh without its first line": private.partition("\n")[2],
        "pem": key.export_private_key("pkcs8-pem").decode(),
        "encrypted": key.export_private_key("pkcs8-pem", "a passphrase").decode(),
        "ppk": (
            f"PuTTY-User-Key-File-3: {key.get_algorithm()}\nEncryption: none\nComment: aiko\n"
            f"Public-Lines: 2\n{body}\nPrivate-Lines: 1\nAAAAIHNlY3JldA==\nPrivate-MAC: 0123abcd"
        ),
        "truncated": line[:-9],
        "truncated before a comment": f"{line[:-4]} aiko",
        "beginning": line[:9],
        "first line of a block": "---- BEGIN SSH2 PUBLIC KEY ----",
        "block with a gap": f"---- BEGIN SSH2 PUBLIC KEY ----\n{body[:-8]}\n---- END SSH2 PUBLIC KEY ----",
        "fingerprint": key.get_fingerprint(),
        "file name": "~/.ssh/id_ed25519.pub",
    }


@pytest.fixture
def accounts(database):
    return Accounts(database)


def enrol(accounts, text, name="aiko"):
    """Gives the replies to the text's lines."""
    enrolment = Enrolment(accounts, Admission(name, enrolling=True), "tulip-bulb")
    replies = []
    for line in text.splitlines():
        if enrolment.is_done:
            break
        try:
            enrolment.take(line)
        except TutorError as error:
            replies.append(str(error))
    return " ".join(replies)


@pytest.mark.parametrize("kind", KEYS)
def test_a_public_key_is_found_however_it_is_pasted(accounts, kind):
    for form, text in public_forms(KEYS[kind]).items():
        enrol(accounts, text, form)
        assert accounts.find(form) == ("", KEYS[kind].get_fingerprint(), None), form


@pytest.mark.parametrize("kind", KEYS)
def test_a_private_or_broken_key_opens_nothing_even_if_pasted_twice(accounts, kind):
    for form, text in unusable_forms(KEYS[kind]).items():
        replies = enrol(accounts, f"{text.strip()}\n{text}", form)
        assert accounts.find(form) is None, form
        assert "key" in replies, form


def test_a_key_survives_any_wrapping_and_no_cut_makes_it_a_password(accounts):
    chance = random.Random(16)
    for number in range(30):
        key = chance.choice(list(KEYS.values()))
        line = key.export_public_key().decode().strip()
        enrol(accounts, wrapped(line, chance.randint(20, 132)), f"whole{number}")
        assert accounts.find(f"whole{number}").public_key == key.get_fingerprint()
        cut = line[: chance.randint(8, len(line) - 3)]
        enrol(accounts, f"{cut}\n{cut}", f"cut{number}")
        assert accounts.find(f"cut{number}") is None


def test_a_key_that_clients_no_longer_offer_is_refused(accounts):
    old = asyncssh.generate_private_key("ssh-dss").export_public_key().decode()
    assert "old kind of key" in enrol(accounts, old)
    assert accounts.find("aiko") is None


@pytest.mark.parametrize(
    "password", ["ssh-is-great-fun", "front-end 2027", "Xk3vQ9mZpL2wRt8YbN5cHs7JdF4gAe6U"]
)
def test_a_password_may_resemble_a_key_a_little(accounts, password):
    enrol(accounts, f"{password}\n{password}")
    assert is_password(password, accounts.find("aiko").password)


def test_a_password_can_follow_a_broken_key(accounts):
    enrol(accounts, "ssh-ed25519 AAAAC3NzaC1lZDI1\npassword123\npassword123")
    assert is_password("password123", accounts.find("aiko").password)


@pytest.mark.parametrize(
    ("password", "words"),
    [
        ("tomato\x1b[Dtomato", "control keys"),
        ("tomato\ttomato", "control keys"),
        ("tomato\ufffd\ufffd", "UTF-8"),
    ],
)
def test_a_password_that_could_not_be_typed_again_is_refused(accounts, password, words):
    assert words in enrol(accounts, f"{password}\n{password}")
    assert accounts.find("aiko") is None


def test_only_the_present_code_claims_a_name(accounts):
    first = accounts.reserve("aiko")
    second = accounts.reset("aiko")
    assert not accounts.enrol("aiko", None, "x", None)
    assert not accounts.enrol("aiko", first, "x", None)
    assert not accounts.enrol("ben", second, "x", None)
    assert accounts.enrol("aiko", second, "mine", None)
    assert not accounts.enrol("aiko", second, "x", None)
    assert not accounts.enrol("aiko", None, "x", None)
    assert accounts.find("aiko") == ("mine", None, None)


def test_an_admitted_name_outlasts_a_restart_until_the_roster_drops_it(accounts):
    accounts.set_roster(["aiko"])
    assert not accounts.may_join("late")
    accounts.admit("late")
    accounts.set_roster(["aiko", "ben"])
    assert accounts.may_join("late")
    accounts.set_roster(["aiko", "late"])
    accounts.set_roster(["aiko"])
    assert not accounts.may_join("late")
    accounts.set_roster(None)
    assert accounts.may_join("late")
