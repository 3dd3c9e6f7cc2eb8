"""Recognise any part of an SSH key as students paste it, and find a whole public key."""

import base64
import contextlib
import re

import asyncssh

from tutor.errors import TutorError
from tutor.text.language import _

_PART_OF_A_KEY = re.compile(
    r"""
    -\s?(BEGIN|END)\s | ^-{4,}\s*[A-Z]                      # The edge of a block.
    | \bssh-(rsa|dss|ed\d) | \becdsa-sh | \bsk-(ssh|ecdsa)-
    | AAAA[B-Z][23HX][NV] | b3BlbnNzaC1                     # How the base64 of a key begins.
    | ^(?=.*[a-z])(?=.*[A-Z])[A-Za-z0-9+/]{60,}=*$          # A line from the middle.
    | PuTTY-User-Key-File | (Public|Private)-(Lines|MAC):
    | ^(Comment|Subject|Encryption|Proc-Type|DEK-Info):\s
    | \b(from|command|environment|expiry-time)="            # Options in authorized_keys.
    | SHA256:\S{43} | \.ssh[/\\] | \bid_\w+\.pub$           # A fingerprint or a file, in the key's place.
    """,
    re.VERBOSE,
)
_PRIVATE = re.compile(r"PRIVATE\s+KEY|PuTTY-User-Key-File|(Public|Private)-(Lines|MAC):|b3BlbnNzaC1")
_BLOCK_EDGE = re.compile(r"(?P<start>-\s?BEGIN\s|PuTTY-User-Key-File)|-\s?END\s|Private-MAC:")
_PEM_PUBLIC_KEY = re.compile(r"-----BEGIN (?:RSA )?PUBLIC KEY-----([A-Za-z0-9+/=\s]+)-----END")
_BLOCK_BODY = re.compile(r"(?<=PUBLIC KEY ----).*?(?=---- END)")
# A space ends these lines, or a comment could make up the length of a key that was cut short.
_BASE64_LINES = re.compile(r"[A-Za-z0-9+/=]+(?:[ \t]*\n\s*[A-Za-z0-9+/=]++(?![@._]|-\w))*")
_MOST_LINES = 150  # An RSA key of 16,384 bits has 44.
_FEWEST_RSA_BITS = 1024


def is_part_of_a_key(line: str) -> bool:
    return _PART_OF_A_KEY.search(line.strip()) is not None


def is_private(text: str) -> bool:
    return _PRIVATE.search(text) is not None


def is_open_block(text: str) -> bool:
    """Say whether the text ends inside a format that has a closing line."""
    edges = list(_BLOCK_EDGE.finditer(text))
    return bool(edges) and edges[-1]["start"] is not None


def _decode(encoded: str) -> asyncssh.SSHKey | None:
    """Give the key that this base64 holds, by itself or in a certificate."""
    with contextlib.suppress(ValueError):
        base64.b64decode(encoded, validate=True)  # asyncssh would skip any stray characters.
        # Of the formats that asyncssh reads, this one does not need the algorithm's name.
        block = f"---- BEGIN SSH2 PUBLIC KEY ----\n{encoded}\n---- END SSH2 PUBLIC KEY ----\n"
        try:
            return asyncssh.import_public_key(block)
        except asyncssh.KeyImportError:
            return asyncssh.import_certificate(block).key
    return None


def _decode_wrapped(lines: list[str]) -> asyncssh.SSHKey | None:
    """Try each run of these lines. A key states its own length, so only the whole of it decodes."""
    for start, line in enumerate(lines):
        if not line.startswith("A"):  # A key begins with a small length, whose base64 begins so.
            continue
        for end in range(start + 1, len(lines) + 1):
            if key := _decode("".join(lines[start:end])):
                return key
    return None


def _find_any_key(text: str) -> asyncssh.SSHKey | None:
    """Find the first whole public key, even of a kind that is too old."""
    if pem := _PEM_PUBLIC_KEY.search(text):
        with contextlib.suppress(ValueError):
            return asyncssh.import_public_key(base64.b64decode(pem[1]))
    # A field for one line turns a block's line ends into spaces.
    text = _BLOCK_BODY.sub(lambda body: body[0].replace(" ", "\n"), text)
    latest = "\n".join(text.splitlines()[-_MOST_LINES:])
    for encoded in _BASE64_LINES.findall(latest):
        if key := _decode_wrapped(encoded.split()):
            return key
    return None


def find_public_key(text: str) -> asyncssh.SSHKey | None:
    """Find the first whole public key, whatever stands around it and however its lines are broken."""
    key = _find_any_key(text)
    if key is None:
        return None
    is_short_rsa = key.get_algorithm() == "ssh-rsa" and key.pyca_key.key_size < _FEWEST_RSA_BITS  # type: ignore[union-attr]
    if is_short_rsa or key.get_algorithm() == "ssh-dss":
        raise TutorError(
            _("Current SSH programs refuse this old kind of key. Make a new one with ssh-keygen.")
        )
    return key


def continues_key(earlier: str, line: str) -> bool:
    """Say whether the line is more of a wrapped key, and not a password typed after giving up on it."""
    if re.match(r"\s*[A-Za-z0-9+/]{20}", line):
        return True
    return _find_any_key(f"{earlier}\n{line}") is not None
