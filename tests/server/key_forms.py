"""These are SSH keys in the forms in which students paste them."""

import textwrap

import asyncssh

KEYS = {
    kind: asyncssh.generate_private_key(kind) for kind in ("ssh-ed25519", "ecdsa-sha2-nistp384", "ssh-rsa")
}


def wrapped(text, width):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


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
