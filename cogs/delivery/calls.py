"""Writes the posts that notify people. A post may have waited for days, so only what is still true is sent."""

from collections.abc import Iterable
from contextlib import suppress

from discord import ButtonStyle

from cogs.core import members, wording
from cogs.core.client import NETWORK_ERRORS
from cogs.core.screen import Button, Row, address, components
from cogs.delivery.channel import ChannelWriter
from engine.host.match import clocks, notices, posts, votes
from engine.host.match.state import PublicDebt
from render.text.words import Plain


def console_button(channel: ChannelWriter, key: str = "button-play") -> list[Row]:
    return [[Button(channel.words(key), address("turn", channel.hosted.id), ButtonStyle.success)]]


async def _still_here(channel: ChannelWriter, seats: Iterable[int]) -> list[int]:
    """Keep the seats whose people are on the server. The game stops waiting for the others."""
    seats = list(seats)
    channel.hosted = await members.note_departures(channel.client, channel.hosted, seats)
    return members.on_server(channel.hosted, seats)


def _mentions(channel: ChannelWriter, seats: Iterable[int]) -> Plain:
    return Plain(" ".join(wording.mention(channel.hosted, seat, channel.words) for seat in seats))


async def write_ping(channel: ChannelWriter, post: posts.Ping) -> None:
    await _still_here(channel, _ping_lines(channel, post))
    if not (lines := _ping_lines(channel, post)):
        return
    # The ping that an undo withdrew has notified them already, if it was ever sent.
    withdrawn = channel.messages.get("withdrawn")
    again = post.repeat and withdrawn and channel.host.wall() - withdrawn.sent_wall < clocks.REPEAT_PING_AFTER
    text = "\n".join([channel.words(f"ping-{post.reason}"), *(line for own in lines.values() for line in own)])
    view = components(console_button(channel))
    await channel.send_ping(text, [] if again else list(lines), "ping", post.number, view=view)


def _ping_lines(channel: ChannelWriter, post: posts.Ping) -> dict[int, list[str]]:
    """Say, for each seat, what the ping is for and it still owes."""
    hosted, words, match = channel.hosted, channel.words, channel.hosted.match
    offset, lines = channel.host.clock_offset(match), {}
    called = [*(debt.seat for debt in post.waits), *(seat for seat in post.offers if match.controls[seat].offer_clocks)]
    for seat in members.on_server(hosted, dict.fromkeys([*called, *post.voters])):
        own = []
        if seat in called and (call := notices.still_called(match, post, seat)):
            own.append(wording.debt_line(hosted, PublicDebt(seat, call.kind, call.due), words, offset))
            own += wording.offer_lines(match.controls[seat], words, offset)
        if match.vote and seat in post.voters and seat in votes.undecided(match):
            until = wording.deadline_note(words, match.vote.due, channel.vote_offset)
            own.append(words("wait-vote", who=_mentions(channel, [seat]), until=until))
        if own:
            lines[seat] = own
    return lines


async def write_window_ping(channel: ChannelWriter, post: posts.WindowPing) -> None:
    if not notices.window_still_open(channel.hosted.match, post):
        return
    seats, words, match = await _still_here(channel, post.seats), channel.words, channel.hosted.match
    if seats and match.window and notices.window_still_open(match, post):
        until = wording.deadline_note(words, match.window.due, channel.host.clock_offset(match))
        text = words("ping-window", who=_mentions(channel, seats), summary=Plain(words.say(post.summary)), until=until)
        await channel.send_ping(text, seats, view=components(console_button(channel, "button-can-i-respond")))


async def write_alert(channel: ChannelWriter, post: posts.Alert) -> None:
    seats = await _still_here(channel, post.seats)
    text = f"{_mentions(channel, seats)} {channel.words.say(post.event)}".strip()
    await channel.send_ping(text, seats, view=components([] if channel.hosted.match.over else console_button(channel)))


async def write_taken_back(channel: ChannelWriter, post: posts.TakenBack) -> None:
    """Delete a call that has been withdrawn, and have a battle that is fought again told in a new message."""
    channel.messages.pop("battle", None)
    sent = channel.messages.get("ping")
    if sent and post.first_ping is not None and sent.subject >= post.first_ping:
        with suppress(*NETWORK_ERRORS):  # the status says who is called
            await channel.message(sent).delete()
        channel.messages["withdrawn"] = channel.messages.pop("ping")


async def write_ballot(channel: ChannelWriter, post: posts.Ballot) -> None:
    """Post a vote with a ping for its voters, and keep that message current until it shows the result."""
    vote, words, sent = post.vote, channel.words, channel.messages.get("vote")
    if post.closed:
        if sent and sent.subject == vote.id:  # if not, its proposer settled it alone
            outcome = words.say(post.outcome) if post.outcome else words("vote-closed")
            text = "\n".join([*wording.motion_lines(channel.hosted, vote, words), f"**{outcome}**"])
            await channel.edit_or_send("vote", text, vote.id, view=components([]))
        return
    voters = await _still_here(channel, post.voters) if post.pings else []
    hosted, open_vote = channel.hosted, channel.hosted.match.vote
    if not open_vote or open_vote.id != vote.id:
        return
    text = "\n".join(wording.ballot_lines(hosted, open_vote, words, channel.vote_offset))
    view = components([wording.vote_buttons(hosted, vote, words)])
    if post.pings:
        undecided = [seat for seat in voters if seat in votes.undecided(hosted.match)]
        await channel.send_ping(text, undecided, "vote", vote.id, view=view)
    else:
        await channel.edit_or_send("vote", text, vote.id, view=view)
