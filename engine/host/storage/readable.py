"""Reads what a game can go on without: its log, snapshots, boards and drafts, preferences, notes and defaults.

For a damaged row each function returns None, or nothing. Select columns as blobs, since damaged text need not be UTF-8.
"""

from contextlib import suppress
from typing import NamedTuple

import msgspec

from engine.host.match.people import Note, Preferences
from engine.host.match.settings import ServerDefaults
from engine.host.match.state import LogItem
from engine.host.storage import saves
from engine.host.storage.errors import UnreadableSave
from engine.model.actions import Action
from engine.model.state import Game, View


class Private(NamedTuple):
    """What a seat's row holds for its person's eyes alone."""

    notes: list[Note]
    answer_times: list[int]


def log_entry(saved: bytes) -> list[LogItem] | None:
    return _from_save(saved, list[LogItem])


def snapshot(saved: bytes) -> Game | None:
    return _from_save(saved, Game)


def board(saved: bytes) -> View | None:
    return _from_save(saved, View)


def draft(text: bytes) -> Action | None:
    return _from_json(text, Action)


def preferences(text: bytes) -> Preferences | None:
    return _from_json(text, Preferences)


def private(text: bytes) -> Private:
    return (_from_json(text, Private) if text else None) or Private([], [])


def server_defaults(text: bytes | None) -> ServerDefaults | None:
    return _from_json(text, ServerDefaults) if text else None


def _from_save(saved: bytes, shape: type[saves.T]) -> saves.T | None:
    with suppress(UnreadableSave):
        return saves.load(saved, shape)
    return None


def _from_json(text: bytes, shape: type[saves.T]) -> saves.T | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(text, type=shape)
    return None
