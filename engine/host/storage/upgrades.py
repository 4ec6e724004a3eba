"""The steps that bring a save from each earlier format to the next. They work on plain JSON data, and never change."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

SaveKind: TypeAlias = Literal["match", "game", "view", "post", "log"]


def _mark_revealing_events(kind: SaveKind, data: Any) -> Any:
    """Set `reveals` on the log's events, which in format 1 had only their keys to tell it."""
    revealing = {
        "unit-drawn", "card-drawn", "marker-seen", "loot-seen", "received", "explored", "battle-begun", "used",
        "tech-learned", "person-gained", "wonder-revealed", "card-discarded",
    }  # fmt: skip
    for item in data if kind == "log" else ():
        for event in item["events"]:
            if event["key"] in revealing:
                event["reveals"] = True
    return data


UPGRADES: dict[int, Callable[[SaveKind, Any], Any]] = {1: _mark_revealing_events}
"""By the version that they start from."""
