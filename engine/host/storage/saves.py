"""The format of what is stored: compressed JSON that says which version wrote it.

To change the format in any way, raise `VERSION`, add the step from the old version to upgrades.py, and run `make pin`.
Field names, defaults, tags and the keys of events are all part of it. A field that this version does not know makes a
save unreadable, so that no data is dropped unnoticed.
"""

import zlib
from typing import TypeVar

import msgspec

from engine.host.match.state import Match
from engine.host.storage.errors import UnreadableSave
from engine.host.storage.upgrades import UPGRADES, SaveKind

T = TypeVar("T")

VERSION = 5


class _Envelope(msgspec.Struct):
    version: int
    kind: SaveKind
    data: msgspec.Raw


def dump(kind: SaveKind, value: object) -> bytes:
    """Encode and compress a value, which may be JSON already."""
    data = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return zlib.compress(msgspec.json.encode(_Envelope(VERSION, kind, msgspec.Raw(data))), 1)


def load(saved: bytes, shape: type[T]) -> T:
    """Decode what `dump` wrote, in this version or an earlier one."""
    try:
        envelope = msgspec.json.decode(zlib.decompress(saved), type=_Envelope)
    except (zlib.error, ValueError, TypeError) as error:
        raise UnreadableSave(f"damaged ({type(error).__name__})") from None
    return decode(envelope.version, envelope.kind, envelope.data, shape)


def decode(version: int, kind: SaveKind, data: bytes | msgspec.Raw, shape: type[T]) -> T:
    """Upgrade JSON from the version that wrote it to the present one, and decode it."""
    if version > VERSION:
        raise UnreadableSave(f"saved by a newer civbot (format {version}; this one reads up to {VERSION})")
    try:
        for step in range(version, VERSION):
            data = msgspec.json.encode(UPGRADES[step](kind, msgspec.json.decode(data)))
        return msgspec.json.decode(data, type=shape)
    except Exception as error:  # an upgrade can raise anything
        raise UnreadableSave(f"damaged ({type(error).__name__})") from None


def load_match(saved: bytes) -> Match:
    return load(saved, Match)
