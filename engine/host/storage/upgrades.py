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
    return _mark_revealing(data, revealing) if kind == "log" else data


def _mark_revealing(items: Any, keys: set[str]) -> Any:
    for item in items:
        for event in item["events"]:
            if event["key"] in keys:
                event["reveals"] = True
    return items


def _name_situations(kind: SaveKind, data: Any) -> Any:
    """Turn the flags and strings of format 2 into named states, and mark a played unit as revealed."""
    if kind == "log":
        return _mark_revealing(data, {"front-opened", "front-attacked"})
    if kind == "match":
        data.pop("last_actor", None)
        (step, due), remind_at = data.pop("window", (0, None)), data.pop("window_reminder", None)
        # Format 2 kept the last window after it had closed, and timed an open one afresh after a pause.
        if data.get("status") == "running" and step and data["game"]["steps"][-1].get("id") == step:
            data["window"] = {"step": step, "due": due, "remind_at": remind_at, "first_ping": 0}
        for chair in data.get("chairs", ()):
            _name_seat_situation(chair)
    return data


def _name_seat_situation(chair: Any) -> None:
    flags = (
        "computer", "absent", "back_at", "misses", "covered", "clock", "called_for", "pinged", "held", "acted_in",
        "acted_at", "last_clock", "lapse",
    )  # fmt: skip
    old = {name: chair.pop(name, None) for name in flags}
    chair["presence"] = _presence(old)
    if clock := old["clock"]:
        debt = clock.pop("debt")
        step, kind = debt.split()
        told = "not_yet" if old["called_for"] != debt else "by_ping" if old["pinged"] else "by_reply"
        chair["call"] = {**clock, "step": int(step), "kind": kind, "told": told}
    if old["held"] and chair.get("orders"):
        chair["plan"] = "stopped"
    if old["acted_in"]:
        chair["acted_in"] = _moment(old["acted_in"])


def _presence(old: dict[str, Any]) -> dict[str, Any]:
    if old["computer"]:
        return {"type": "computer", "agent": old["computer"]}
    if old["absent"]:
        return {"type": "taken_over"} if old["back_at"] is None else {"type": "on_holiday", "back_at": old["back_at"]}
    if not old["misses"]:
        return {"type": "playing"}
    if not old["covered"]:
        return {"type": "late"}
    first, second = old["covered"].split()
    return {"type": "late", **({"step": int(second)} if first == "step" else {"phase": _moment(old["covered"])})}


def _moment(key: str) -> tuple[int, str]:
    round_, phase = key.split()
    return int(round_), phase


def _unchanged(kind: SaveKind, data: Any) -> Any:
    """Leave the data as it is, where a format only adds fields that have defaults."""
    return data


def _mark_rated(kind: SaveKind, data: Any) -> Any:
    """Have a game in progress rated if people hold all its seats, and get no suggested moves."""
    if kind == "match" and data.get("status") in ("running", "paused"):
        computers = any(chair.get("presence", {}).get("type") == "computer" for chair in data["chairs"])
        settings = data["settings"]
        data["rated"] = not (computers or settings.get("suggestions") or settings.get("variants", {}).get("learning"))
    return data


UPGRADES: dict[int, Callable[[SaveKind, Any], Any]] = {
    1: _mark_revealing_events,
    2: _name_situations,
    3: _unchanged,
    4: _mark_rated,
}
"""By the version that they start from."""
