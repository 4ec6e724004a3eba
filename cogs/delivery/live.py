"""The live message: the round's latest news and the present call. A channel has one.

A line of news is "unshown" at first, "shown" while the message that brought it stands, and "older" after that.
"""

from collections.abc import Sequence
from zlib import crc32

from discord import ButtonStyle

from cogs.core import wording
from cogs.core.screen import Button, address, components, last_lines
from cogs.delivery.channel import EDITABLE_SECONDS, ChannelWriter
from engine.host.match import pace, votes
from engine.host.match.state import PublicDebt

NEWS_ROOM = 1300  # characters, which leaves room in the message for the call
LEAST_LINES = 4  # news that an earlier message has shown is repeated only to fill these


def offer_button(channel: ChannelWriter) -> Button:
    return Button(channel.words("button-read-offer"), address("deals", channel.hosted.id), ButtonStyle.primary)


def console_button(channel: ChannelWriter, key: str = "button-play") -> list[list[Button]]:
    return [[Button(channel.words(key), address("turn", channel.hosted.id), ButtonStyle.success)]]


def add_news(channel: ChannelWriter, lines: list[str]) -> None:
    """Keep news until `send` or `refresh` shows it."""
    _append(channel, "unshown", lines)


def end_round(channel: ChannelWriter) -> None:
    """Forget the news that has been shown, so that the next round's messages do not repeat it."""
    channel.messages.pop("older", None)
    channel.messages.pop("shown", None)


def forget_news(channel: ChannelWriter) -> None:
    """Forget all news, since a rewind has made some of it untrue."""
    end_round(channel)
    channel.messages.pop("unshown", None)


async def send(channel: ChannelWriter, heading: str, notified: Sequence[int], voters: Sequence[int]) -> None:
    """Send a new live message in place of the old one. It also tells these voters that their vote is missing."""
    hosted, words, match = channel.hosted, channel.words, channel.hosted.match
    calls = _call_lines(channel, offers_of=notified)
    until = wording.deadline_note(words, match.vote.due if match.vote else None, channel.vote_offset)
    calls += [words("wait-vote", who=wording.mention(hosted, seat, words), until=until) for seat in voters]
    _move_news(channel, "shown", "older")
    (row,) = console_button(channel)
    offers = [offer_button(channel)] if any(match.controls[seat].offer_clocks for seat in notified) else []
    text, view = _text(channel, heading, calls), components([[*row, *offers]])
    await channel.send_ping(text, notified, "live", _digest(channel), view=view)
    _move_news(channel, "unshown", "shown")


async def refresh(channel: ChannelWriter) -> None:
    """Edit in a change of who owes, and the latest news if the message is young enough."""
    match, sent = channel.hosted.match, channel.messages.get("live")
    if not match.game or pace.computer_turn(match):  # whose moves bring the next post in a moment
        return
    news = channel.lines_of("unshown")
    young = not sent or channel.host.wall() - sent.sent_wall < EDITABLE_SECONDS
    if (sent.subject if sent else 0) == (digest := _digest(channel)) and not (news and young):
        return
    if not (text := _text(channel, "ping-turn", _call_lines(channel))):
        channel.retire("live")
        return
    if sent:
        sent.subject = digest
    await channel.edit_or_send("live", text, digest, view=components([] if match.over else console_button(channel)))
    _move_news(channel, "unshown", "shown")


def _call_lines(channel: ChannelWriter, offers_of: Sequence[int] = ()) -> list[str]:
    """Name all who owe. No seat that can answer an interrupt has a call."""
    hosted, words, match = channel.hosted, channel.words, channel.hosted.match
    offset, lines = channel.host.clock_offset(match), []
    for seat, control in enumerate(match.controls if match.playing else ()):
        if call := control.call:
            lines.append(wording.debt_line(hosted, PublicDebt(seat, call.kind, call.due), words, offset))
            lines += wording.offer_lines(control, words, offset) if seat in offers_of else []
    return lines


def _digest(channel: ChannelWriter) -> int:
    """Return a number that changes with who owes what and by when, and is 0 if nobody does."""
    match = channel.hosted.match
    calls = ((seat, control.call) for seat, control in enumerate(match.controls if match.playing else ()))
    owed = [f"{seat} {call.kind} {call.due}" for seat, call in calls if call]
    return crc32(" ".join([*owed, *map(str, votes.undecided(match))]).encode())


def _text(channel: ChannelWriter, heading: str, calls: list[str]) -> str:
    """Put the call first, since a phone's notification shows how a message begins."""
    latest, news = last_lines(_latest_news(channel), NEWS_ROOM), [*channel.lines_of("older"), *_latest_news(channel)]
    quoted = [f"> {line}" for line in max(latest, last_lines(news[-LEAST_LINES:], NEWS_ROOM), key=len)]
    cut = [f"-# {channel.words('news-cut')}"] if len(quoted) < len(news) else []
    return "\n".join([*([channel.words(heading), *calls] if calls else []), *quoted, *cut])


def _latest_news(channel: ChannelWriter) -> list[str]:
    """Return the news that no message before the present one has shown."""
    return [*channel.lines_of("shown"), *channel.lines_of("unshown")]


def _move_news(channel: ChannelWriter, source: str, target: str) -> None:
    _append(channel, target, channel.lines_of(source))
    channel.messages.pop(source, None)


def _append(channel: ChannelWriter, slot: str, lines: list[str]) -> None:
    channel.remember(slot, "\n".join(last_lines([*channel.lines_of(slot), *lines], 2 * NEWS_ROOM)))
