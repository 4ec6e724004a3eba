"""Writes the posts that notify people. A post may have waited for days, so only what is still true is sent."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.core import members, wording
from cogs.core.screen import Button, address, components
from cogs.delivery import live
from cogs.delivery.channel import LOBBY_CALL, ChannelWriter
from engine.host.match import clocks, notices, posts, reveal, votes
from engine.rules import trade
from render.text import recap


async def _still_here(channel: ChannelWriter, seats: Iterable[int]) -> list[int]:
    """Keep the seats whose people are on the server. The game stops waiting for the others."""
    seats = list(seats)
    channel.hosted = await members.note_departures(channel.client, channel.hosted, seats)
    return members.on_server(channel.hosted, seats)


def _mentions(channel: ChannelWriter, seats: Iterable[int]) -> str:
    return " ".join(wording.mention(channel.hosted, seat, channel.words) for seat in seats)


async def write_ping(channel: ChannelWriter, post: posts.Ping) -> None:
    """Send a new live message, which notifies those of the ping's seats who still owe what it was for."""
    await _still_here(channel, (seat for seat in _still_called(channel, post) if seat not in post.silent))
    if not (called := _still_called(channel, post)):
        return
    # The ping for a call that an undo withdrew has notified them already, if it was ever sent.
    notified = [
        seat for seat in called if seat not in post.silent and not (post.repeat and _just_pinged(channel, seat))
    ]
    await live.send(channel, f"ping-{post.reason}", notified, [seat for seat in called if seat in post.voters])
    for seat in notified:
        channel.remember(f"pinged-{seat}")


def _still_called(channel: ChannelWriter, post: posts.Ping) -> list[int]:
    match = channel.hosted.match
    owing = (debt.seat for debt in post.waits if notices.still_called(match, post, debt.seat))
    voting = (seat for seat in post.voters if seat in votes.undecided(match))
    return members.on_server(channel.hosted, dict.fromkeys([*owing, *voting]))


def _just_pinged(channel: ChannelWriter, seat: int) -> bool:
    last = channel.messages.get(f"pinged-{seat}")
    return bool(last and channel.host.wall() - last.sent_wall < clocks.REPEAT_PING_AFTER)


async def write_offer_ping(channel: ChannelWriter, post: posts.OfferPing) -> None:
    """Say that a seat has an offer, and not from whom or of what."""
    seats, match = await _still_here(channel, [post.seat]), channel.hosted.match
    if seats and not match.over and trade.waiting_for(match.started, post.seat):
        until = wording.offer_deadline(match.controls[post.seat], channel.words, channel.host.clock_offset(match))
        text = channel.words("ping-offer", who=_mentions(channel, seats), until=until)
        await channel.send_ping(text, seats, f"offer-{post.seat}", view=components([[live.offer_button(channel)]]))


async def write_window_ping(channel: ChannelWriter, post: posts.WindowPing) -> None:
    if not notices.window_still_open(channel.hosted.match, post):
        return
    seats, words, match = await _still_here(channel, post.seats), channel.words, channel.hosted.match
    if seats and match.window and notices.window_still_open(match, post):
        until = wording.deadline_note(words, match.window.due, channel.host.clock_offset(match))
        text = words("ping-window", who=_mentions(channel, seats), summary=words.say(post.summary), until=until)
        view = components(live.console_button(channel, "button-can-i-respond"))
        await channel.send_ping(text, seats, "window", match.window.step, view=view)


async def write_alert(channel: ChannelWriter, post: posts.Alert) -> None:
    seats = await _still_here(channel, post.seats)
    text = f"{_mentions(channel, seats)} {channel.words.say(post.event)}".strip()
    match, rows = channel.hosted.match, []
    if match.game:
        rows = (
            [wording.after_game_buttons(channel.hosted, channel.words)] if match.over else live.console_button(channel)
        )
    await channel.send_ping(text, seats, view=components(rows))


async def write_invitation(channel: ChannelWriter, post: posts.Invitation) -> None:
    hosted, words = channel.hosted, channel.words
    user = hosted.invited.get(post.number)
    if user and hosted.find_seat(user) is None:
        text = words("invitation", who=f"<@{user}>", title=wording.title(hosted, words))
        join = Button(words("button-join"), address("join", hosted.id), ButtonStyle.primary)
        await channel.send_to_guest(text, user, f"{LOBBY_CALL}{post.number}", view=components([[join]]))


async def write_rematch_call(channel: ChannelWriter) -> None:
    await _still_here(channel, channel.hosted.match.unconfirmed)
    words, game = channel.words, channel.hosted.id
    if seats := channel.hosted.match.unconfirmed:
        buttons = [
            Button(words("button-confirm-seat"), address("join", game), ButtonStyle.success),
            Button(words("button-decline-seat"), address("leave", game)),
        ]
        text = words("rematch-call", who=_mentions(channel, seats))
        await channel.send_ping(text, seats, f"{LOBBY_CALL}rematch", view=components([buttons]))


async def write_reveal_call(channel: ChannelWriter, post: posts.RevealCall) -> None:
    """Keep one message with the request to show a game's secrets, and then with how it ended."""
    hosted, words, request = channel.hosted, channel.words, channel.hosted.match.reveal
    assert request
    seats, title = reveal.awaited(hosted), wording.title(hosted, words)
    if request.state != "asked":
        text = words(f"reveal-{request.state}", title=title)
        buttons = [Button(words("button-replay"), address("replay", hosted.id))]
    else:
        text = words("reveal-call", title=title, who=_mentions(channel, seats))
        buttons = [
            Button(words("button-agree"), address("reveal", hosted.id, "yes"), ButtonStyle.success),
            Button(words("button-refuse"), address("reveal", hosted.id, "no"), ButtonStyle.danger),
        ]
    if request.state == "asked" and (post.pings or len(request.agreed) == 1):  # a new one, where it will be seen
        await channel.send_ping(text, seats if post.pings else [], "reveal", view=components([buttons]))
    else:
        await channel.edit_or_send("reveal", text, view=components([buttons]))


def retire_answered(channel: ChannelWriter) -> None:
    """Have the pings deleted whose window or lobby has closed, or whose offers have gone. They are never edited."""
    match, sent = channel.hosted.match, channel.messages.get("window")
    if sent and (match.over or not match.window or match.window.step != sent.subject):
        channel.retire("window")
    if match.status != "lobby":
        for slot in [slot for slot in channel.messages if slot.startswith(LOBBY_CALL)]:
            channel.retire(slot)
    for seat in match.game.seats if match.game else ():
        if match.over or not trade.waiting_for(match.started, seat):
            channel.retire(f"offer-{seat}")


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
        channel.messages.pop("vote", None)  # an earlier ballot stays, with its result
        await channel.send_ping(text, undecided, "vote", vote.id, view=view)
    else:
        await channel.edit_or_send("vote", text, vote.id, view=view)


async def write_result(channel: ChannelWriter) -> None:
    """Tell everyone who has won, and how to play again."""
    seats, words = await _still_here(channel, channel.hosted.people), channel.words
    lines = [_mentions(channel, seats), f"🏆 **{recap.result_line(channel.hosted.match.started, words)}**"]
    review = Button(words("button-review"), address("review", channel.hosted.id))
    view = components([[review, *wording.after_game_buttons(channel.hosted, words)]])
    await channel.send_ping("\n".join([*lines, words("play-again")]).strip(), seats, view=view)
