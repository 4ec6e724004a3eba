"""The format of what is stored: compressed JSON that says which version wrote it.

To change the shape of anything saved, raise `VERSION` and add the step from the old version to `UPGRADES`. A new field
with a default needs neither. Defaults are left out of a save, so changing a default is a change of shape.
"""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from engine.host.match.state import Match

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
    except (zlib.error, ValueError, TypeError) as error:
        raise UnreadableSave(f"damaged ({type(error).__name__})") from None
    return decode(envelope.version, envelope.kind, envelope.data, shape)


def decode(version: int, kind: str, data: bytes | msgspec.Raw, shape: type[T]) -> T:
    """JSON that this version wrote, upgraded to the present one."""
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
