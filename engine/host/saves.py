"""The format of what is stored: compressed JSON that says which version wrote it.

To change the shape of anything saved, raise `VERSION` and add the step from the old version to `UPGRADES`. A new field
with a default needs neither. Defaults are left out of a save, so changing a default is a change of shape.
"""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from engine.host.match import Match

T = TypeVar("T")

VERSION = 1
UPGRADES: dict[int, Callable[[str, Any], Any]] = {}
"""By the version that they start from. Each takes a kind ("match", "game", "view", "post", "log") and plain data."""


class UnreadableSave(Exception):
    """Its message never quotes the save, which holds secrets."""


class _Envelope(msgspec.Struct):
    version: int
    kind: str
    data: msgspec.Raw


def dump(kind: str, value: object) -> bytes:
    """`value` may be JSON already."""
    data = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return zlib.compress(msgspec.json.encode(_Envelope(VERSION, kind, msgspec.Raw(data))), 1)


def load(saved: bytes, shape: type[T]) -> T:
    try:
        envelope = msgspec.json.decode(zlib.decompress(saved), type=_Envelope)
        if envelope.version > VERSION:
            raise UnreadableSave(f"saved by a newer civbot (format {envelope.version}; this one reads up to {VERSION})")
        data: bytes | msgspec.Raw = envelope.data
        for version in range(envelope.version, VERSION):
            data = msgspec.json.encode(UPGRADES[version](envelope.kind, msgspec.json.decode(data)))
        return msgspec.json.decode(data, type=shape)
    except (zlib.error, msgspec.DecodeError, KeyError, TypeError) as error:
        raise UnreadableSave(f"damaged ({type(error).__name__})") from None


def load_match(saved: bytes) -> Match:
    return load(saved, Match)
