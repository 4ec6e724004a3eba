"""`civbot demo` as a process: its files, its port, and being stopped."""

import json
import os
import signal
import socket
import sqlite3
from contextlib import closing
from urllib.request import urlopen

import pytest

from tests.cli.demo.browser import Demo

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it sends signals")


@pytest.fixture
def demo(tmp_path):
    with Demo(tmp_path) as demo:
        yield demo


def lobby_language(demo, browser_language):
    """Open the chat as a page would. The first page ever to do so sets the language of the saved lobby."""
    with urlopen(f"{demo.url}events?person=0&languages={browser_language}") as stream:
        return json.loads(stream.readline().removeprefix(b"data: "))["language"]


def refusal(demo, *flags):
    process = demo.command(*flags)
    printed, error = process.communicate(timeout=60)
    assert (process.returncode, printed, len(error.splitlines())) == (1, "", 1), error
    return error


def test_fresh_keeps_the_old_file_and_a_real_bots_database_is_never_touched(demo, tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOT_DATABASE", str(tmp_path / "real.db"))
    demo.start()
    assert lobby_language(demo, "ca") == "ca"
    demo.stop()
    (database,) = tmp_path.rglob("*.db")
    before = database.read_bytes()
    demo.start("--fresh")
    assert lobby_language(demo, "es") == "es"
    printed = demo.stop()
    (kept,) = set(tmp_path.rglob("*.db")) - {database}
    assert kept.read_bytes() == before and str(kept) in printed
    assert database.parts[-3:] == ("civbot", "demo", "demo.db")


def test_a_second_demo_is_refused_and_sigterm_stops_one_that_runs_in_the_background(demo, tmp_path):
    demo.start(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))  # as a shell does for `&`
    for flags in ((), ("--fresh",)):
        assert "Another civbot is running" in refusal(demo, *flags)
    assert len(list(tmp_path.rglob("*.db"))) == 1
    with urlopen(f"{demo.url}events?person=0"):
        demo.stop()


def test_a_damaged_game_is_named_with_the_way_out(demo, tmp_path):
    demo.start()
    lobby_language(demo, "en")
    demo.stop()
    with closing(sqlite3.connect(next(tmp_path.rglob("demo.db")))) as db, db:
        db.execute("UPDATE games SET match = x'00'")
    assert "is damaged (error): `civbot demo --fresh`" in refusal(demo)


def test_a_port_in_use_is_named(demo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(demo, "--port", str(port))
