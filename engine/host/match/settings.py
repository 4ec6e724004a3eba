"""Changes a match's settings, its language and its channel."""

from typing import TypedDict

import msgspec

from engine.host.match import clocks, notices, votes
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller
from engine.host.match.state import HOUR, Pace
from engine.model.messages import Event, Refused, cannot


class SettingsUpdate(TypedDict, total=False):
    """The fields of `MatchSettings` that players can change once the match is made."""

    title: str
    pace: Pace
    deadline: float | None
    reminders: float | None


def require_editor(hosted: HostedMatch, user: int) -> int:
    """Return the user's seat, or refuse if they may not change the settings."""
    seat = hosted.seat_of(user)
    hosted.match.require_not_over()
    return seat


def update(change: Change, user: int, new: SettingsUpdate) -> None:
    """Change some settings, have the clocks follow them, and tell the table."""
    match, seat = change.match, require_editor(change, user)
    match.settings = settings = msgspec.structs.replace(match.settings, **new)
    if "deadline" in new:
        clocks.restart_deadlines(change)
    if "reminders" in new:
        clocks.restart_reminders(change)
    change.refresh_status()
    change.tell(
        "settings-changed",
        seat=seat,
        pace=f"pace-{settings.pace}",
        deadline=round((settings.deadline or 0) / HOUR),
        reminders=round((settings.reminders or 0) / HOUR),
    )


def set_language(change: Change, caller: Caller, language: str | None) -> None:
    """Set the language of the channel's posts. With None they follow the server's."""
    change.require_player_or_manager(caller)
    change.match.settings.language = language
    change.refresh_status()


def move(change: Change, caller: Caller, guild: int, channel: int) -> None:
    """Move a match to another channel of its server. Posts that the old channel never got go to the new one."""
    if change.guild != guild or change.match.over:
        raise Refused(cannot("no-game-gone"))
    change.require_player_or_manager(caller)
    if change.channel == channel:
        raise Refused(cannot("no-channel-has-game"))
    change.channel, change.messages_lost = channel, True
    announce_arrival(change)


def announce_arrival(change: Change) -> None:
    """Post afresh all that the table needs in order to go on in a new channel, or on a new host."""
    change.refresh_status()
    change.tell("game-moved")
    _call_again(change)


def post_anew(change: Change) -> None:
    """Post the board and all that the table needs in order to go on, in a channel that has lost its messages."""
    change.messages_lost, change.match.last_actor = True, None  # nobody has a reply to look at
    change.refresh_status()
    if change.match.game:
        change.post_board(Event("present-board"))
        if window := notices.running_window(change.match):
            notices.ping_window(change, window)
    _call_again(change)


def _call_again(change: Change) -> None:
    """Post the open vote again, and have everyone who owes something pinged again."""
    match = change.match
    if match.vote:
        votes.post_ballot(change, match.vote)
    for control in match.controls:
        control.notified_of = ""
