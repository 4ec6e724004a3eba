"""Compares text with a checked-in file. `make pin` writes the files again."""

import os
from difflib import unified_diff
from itertools import islice

import pytest

WRITING = bool(os.environ.get("CIVBOT_ACCEPT"))


def write(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def assert_pinned(path, lines):
    """Fail with the start of the diff unless the file holds exactly these lines."""
    if WRITING:
        write(path, lines)
    pinned = path.read_text("utf-8").splitlines()
    if pinned != lines:
        diff = "\n".join(islice(unified_diff(pinned, lines, "pinned", "now", lineterm=""), 60))
        pytest.fail(f"{path.name} has changed. If that is meant, run `make pin` and read the diff.\n{diff}", False)


def assert_only_added(path, lines):
    """Fail if a line of the file is gone, even under `make pin`, or if a new line is not in the file yet."""
    now, pinned = set(lines), set(path.read_text("utf-8").splitlines())
    assert sorted(pinned - now) == [], f"a release offered these; to drop one, delete it from {path.name} by hand"
    if WRITING:
        write(path, sorted(now))
    else:
        assert sorted(now - pinned) == [], "these are new: accept them with `make pin`"
