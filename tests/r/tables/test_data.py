"""Originals are installed and recognised. A made-up one spares these tests anyone else's file."""

import http.server
import threading
from dataclasses import replace
from functools import partial

import pytest
from support import ORIGINALS, Console, cli

from tutor.cli import main
from tutor.r.tables import datasets
from tutor.r.tables.reading import frame_from_bytes

MADE_UP = "y,x,f\n6,8.5,C\n7,9.25,T\n"


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """Serve a folder on loopback as the place where the original of the plants data is published."""
    site = tmp_path / "site"
    site.mkdir()
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=site)
    server = http.server.HTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    known = datasets.fingerprint(frame_from_bytes(MADE_UP.encode()))
    plants = replace(
        datasets.catalogue()["plants"],
        url=f"http://127.0.0.1:{server.server_port}/data3a.csv",
        rows=2,
        fingerprint=known,
    )
    for module in ("tutor.r.tables.datasets", "tutor.commands.data"):
        monkeypatch.setattr(f"{module}.catalogue", lambda: {"plants": plants})
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield site, server
    server.shutdown()
    server.server_close()


def test_a_download_replaces_the_stand_in(publisher):
    site, _server = publisher
    assert "simulated" in Console().run('d <- read.csv("data3a.csv")')
    (site / "data3a.csv").write_text(MADE_UP)
    assert main(["data", "add"]) == 0
    assert Console().run('nrow(read.csv("data3a.csv"))') == "[1] 2\n"


def test_with_no_server_it_says_where_to_get_the_file(publisher, capsys):
    _site, server = publisher
    server.shutdown()
    server.server_close()
    assert main(["data", "add"]) == 1
    assert "/data3a.csv elsewhere" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        ("Plants\r\nX;Y;f\r\n8,50;6;C\r\n9,25;7;T\r\n", 0, "installed"),
        (MADE_UP.replace("7", "8"), 1, "not the published values"),
        (MADE_UP + "1,2,C\n", 1, "3 rows rather than 2"),
        ("y,x\n6,8.5\n7,9.25\n", 1, "lacks the columns: f"),
        ("<html><p>Not found</p>\n</html>", 1, "not those of"),
    ],
)
def test_a_file_is_known_by_its_content(publisher, tmp_path, capsys, content, status, words):
    (tmp_path / "any name.txt").write_text(content, newline="")
    assert main(["data", "add", str(tmp_path / "any name.txt")]) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.skipif(not ORIGINALS.is_dir(), reason="the original data are not beside this checkout")
def test_the_real_originals_are_recognised():
    assert cli("data").stdout.count("Simulated stand-in") == 3
    assert cli("data", "add", *ORIGINALS.iterdir()).returncode == 0
    assert cli("data").stdout.count("original, installed") == 3
