"""Changes a match's settings, its language and its channel."""

from typing import TypedDict

import msgspec

from engine.host.match import clocks, notices, votes
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller
from engine.host.match.state import HOUR, MINUTE, Boards, MatchSettings, Pace, duration
from engine.model.kinds import Expansions
from engine.model.messages import Event, Refused, Value, cannot
from engine.model.state import Record


class SettingsUpdate(TypedDict, total=False):
    """The fields of `MatchSettings` that players can change once the match is made."""

    title: str
    pace: Pace
    boards: Boards
    deadline: float | None
    reminders: float | None


WAYS_TO_PLAY: dict[str, SettingsUpdate] = {
    "visits": {"pace": "quick", "deadline": 48 * HOUR},
    "live": {"pace": "quick", "deadline": 15 * MINUTE},
    "printed": {"pace": "strict", "deadline": 48 * HOUR},
}
"""What the lobby offers, by the value that its menu holds."""


class ServerDefaults(Record):
    """What a server's new games have unless their creator says otherwise. Its language is kept apart."""

    pace: Pace = "quick"
    deadline: float | None = 48 * HOUR
    expansions: Expansions = ()
    thread: bool = False


def choose_way(change: Change, caller: Caller, way: str) -> None:
    """Set the pace and the deadline together, in the lobby."""
    change.match.require_lobby()
    if way not in WAYS_TO_PLAY:
        raise Refused(cannot("no-stale"))
    update(change, caller, WAYS_TO_PLAY[way])


def set_suggestions(change: Change, caller: Caller, allowed: bool) -> None:
    """Allow or forbid suggested moves for a table of several people, in the lobby."""
    change.match.require_lobby()
    change.actor(caller)
    change.match.settings.suggestions, change.match.lobby_changed_at = allowed, change.now
    change.refresh_status()


def require_editor(hosted: HostedMatch, caller: Caller) -> int:
    """Return the caller's seat, or `ORGANISER`. Refuse if they may not change the settings."""
    actor = hosted.actor(caller)
    hosted.match.require_not_over()
    return actor


def update(change: Change, caller: Caller, new: SettingsUpdate) -> None:
    """Change some settings, and tell the table. Once the game runs, a new deadline is put to the vote."""
    match, actor, direct = change.match, require_editor(change, caller), new.copy()
    deadline = direct.pop("deadline") if match.game and "deadline" in new else match.settings.deadline
    if direct:
        match.settings = settings = msgspec.structs.replace(match.settings, **direct)
        match.lobby_changed_at = change.now
        if "reminders" in new:
            clocks.restart_reminders(change)
        change.refresh_status()
        if "boards" in new:
            change.tell(f"boards-set-{settings.boards}", seat=actor)
        if direct.keys() != {"boards"}:
            change.tell("settings-set", seat=actor, **as_arguments(settings))
    if match.game and deadline != match.settings.deadline:
        votes.propose_deadline(change, actor, deadline)


def as_arguments(settings: MatchSettings) -> dict[str, Value]:
    """Return the pace and the times as the arguments of a message."""
    return {
        "pace": f"pace-{settings.pace}",
        "timed": int(bool(settings.deadline)),
        "deadline": duration(settings.deadline),
        "reminded": int(bool(settings.reminders)),
        "reminders": duration(settings.reminders),
    }


def set_language(change: Change, caller: Caller, language: str | None) -> None:
    """Set the language of the channel's posts. With None they follow the server's."""
    change.actor(caller)
    change.match.settings.language = language
    change.refresh_status()


def check_move(hosted: HostedMatch, caller: Caller, guild: int, channel: int) -> None:
    """Refuse unless the caller may move the match to this channel."""
    if hosted.guild != guild or hosted.match.over:
        raise Refused(cannot("no-game-gone"))
    hosted.actor(caller)
    if hosted.channel == channel:
        raise Refused(cannot("no-channel-has-game"))


def move(change: Change, caller: Caller, guild: int, channel: int) -> None:
    """Move a match to another channel of its server. Posts that the old channel never got go to the new one."""
    check_move(change, caller, guild, channel)
    change.moved_from, change.channel, change.messages_lost = change.channel, channel, True
    if change.match.game:
        change.post_board(Event("present-board"))
    announce_arrival(change)


def announce_arrival(change: Change) -> None:
    """Post afresh all that the table needs in order to go on in a new channel, or on a new host."""
    change.refresh_status()
    change.tell("game-moved")
    _call_again(change)


def post_anew(change: Change) -> None:
    """Post the board and all that the table needs in order to go on, in a channel that has lost its messages."""
    change.messages_lost = True
    change.refresh_status()
    if change.match.game:
        change.post_board(Event("present-board"))
    _call_again(change)


def _call_again(change: Change) -> None:
    """Have the open vote posted again, and everyone who owes something pinged again."""
    change.match.channel = "open"  # until a post fails
    if vote := change.match.vote:
        vote.awaited = None
    notices.call_again(change)
