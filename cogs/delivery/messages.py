"""Writes each kind of post as Discord messages. Those that notify people are in calls.py."""

from contextlib import suppress
from typing import assert_never

import discord

from cogs.core import wording
from cogs.core.client import NETWORK_ERRORS
from cogs.core.drawing import draw_post
from cogs.core.lobby_rows import lobby_rows
from cogs.core.screen import MAX_CONTENT, components, last_lines
from cogs.delivery import calls, live
from cogs.delivery.channel import EDITABLE_SECONDS, ChannelWriter
from engine.host.match import posts
from engine.model.kinds import PHASES
from engine.model.messages import Event
from engine.rules.setup import playable
from render import pictures
from render.text import recap
from render.text.about import about
from render.text.words import Words

_BOARDS_A_ROUND = len(PHASES) + 2  # with the last of the round before, and one after a rewind or a restart
_STARTS_A_LINE = {"trade-collected", "tech-learned", "researched-nothing"}
"""One action sets off these events for every seat."""


async def write_post(channel: ChannelWriter, post: posts.Post) -> None:
    match post:
        case posts.Lobby():
            await _write_lobby(channel)
        case posts.News():
            live.add_news(channel, _event_lines(channel.words, post.actions))
        case posts.Notice():
            await _write_notice(channel, post)
        case posts.Board():
            await _write_board(channel, post)
        case posts.BattleReport():
            await _write_battle(channel, post)
        case posts.Ping():
            await calls.write_ping(channel, post)
        case posts.OfferPing():
            await calls.write_offer_ping(channel, post)
        case posts.Alert():
            await calls.write_alert(channel, post)
        case posts.TakenBack():
            channel.messages.pop("battle", None)  # one that is fought again is told in a new message
        case posts.WindowPing():
            await calls.write_window_ping(channel, post)
        case posts.Status():
            await _write_status(channel, post)
        case posts.Ballot():
            await calls.write_ballot(channel, post)
        case posts.Finale():
            await _write_finale(channel)
        case posts.Invitation():
            await calls.write_invitation(channel, post)
        case posts.RematchCall():
            await calls.write_rematch_call(channel)
        case posts.RevealCall():
            await calls.write_reveal_call(channel, post)
        case _:
            assert_never(post)


async def tidy_up(channel: ChannelWriter) -> None:
    """After the last of some posts, make the live message current and delete what no longer holds."""
    await live.refresh(channel)
    calls.retire_answered(channel)
    await channel.delete_retired()


def _event_lines(words: Words, actions: list[list[Event]]) -> list[str]:
    """Word each action's events on a line of their own."""
    lines: list[str] = []
    for events in actions:
        for n, event in enumerate(events):
            if n == 0 or event.key in _STARTS_A_LINE:
                lines.append(words.say(event))
            else:
                lines[-1] += f" {words.say(event)}"
    return lines


async def _write_notice(channel: ChannelWriter, post: posts.Notice) -> None:
    """Add to the channel's last message if that is a recent notice with room left."""
    if post.event.key == "notification-advice" and channel.is_thread:  # a thread is what it advises
        return
    text, sent = channel.words.say(post.event), channel.messages.get("news")
    if sent and len(sent.text) + len(text) < MAX_CONTENT and channel.host.wall() - sent.sent_wall < EDITABLE_SECONDS:
        text = f"{sent.text}\n{text}"
    else:
        channel.messages.pop("news", None)
    await channel.edit_or_send("news", text)


async def _write_board(channel: ChannelWriter, post: posts.Board) -> None:
    """Post the board in place of the round's earlier one, with the recap if the round is over."""
    hosted, words, keep_all = channel.hosted, channel.words, channel.hosted.match.settings.boards == "all"
    async with channel.views_lock:
        *earlier, view = await channel.host.store.boards(hosted.id, post.number, _BOARDS_A_ROUND)
        began = next((each for each in reversed(earlier) if each.round < view.round), next(iter(earlier), None))
        drawn = [
            await draw_post(pictures.board, view, words.language, earlier[-1] if earlier and keep_all else began),
            await draw_post(pictures.standings, view, words.language, wording.player_names(hosted, words)),
        ]
        round_is_over = post.caption.key == "phase-ended" and view.phase in ("setup", "research")
        lines = recap.round_lines(began, view, words) if began and round_is_over and view.round else []
        round_ = view.round
        del earlier, began, view
    if (sent := channel.messages.get("board")) and (keep_all or sent.subject < round_):
        channel.messages["earlier-board"] = channel.messages.pop("board")
    await channel.send_gallery(f"**{words.say(post.caption)}**", drawn, "\n".join(lines), "board", round_)
    if post.caption.key == "rewound":
        live.forget_news(channel)
        if (
            not keep_all
            and (earlier_board := channel.messages.get("earlier-board"))
            and earlier_board.subject >= round_
        ):
            channel.retire("earlier-board")  # with its recap of a round that has yet to end
    if round_is_over:
        live.end_round(channel)


async def _write_battle(channel: ChannelWriter, post: posts.BattleReport) -> None:
    """Keep a battle in one message, with as many of its last lines as fit."""
    sent = channel.messages.get("battle")
    earlier = sent.text.split("\n") if sent and sent.subject == post.number else []
    latest = _event_lines(channel.words, post.actions)
    text = "\n".join(last_lines([*earlier, *latest], MAX_CONTENT))
    picture = await draw_post(pictures.battle, post.view, channel.words.language)
    if not await channel.edit_or_send("battle", text, post.number, picture):
        live.add_news(channel, latest)  # since the message that was edited may be far up by now


async def _write_status(channel: ChannelWriter, post: posts.Status) -> None:
    """Keep the status current, and pinned until the game is over. Pinning is optional."""
    match = channel.hosted.match
    lines = wording.status_lines(channel.hosted, post.snapshot, channel.words, channel.host.clock_offset(match))
    board = [channel.words("status-board", link=channel.link("board"))] if "board" in channel.messages else []
    text = "\n".join([*lines, *board])
    message = await channel.edit_or_send(
        "status", text, view=components([] if match.over else live.console_button(channel))
    )
    with suppress(*NETWORK_ERRORS):
        if match.over:
            await channel.message(channel.messages["status"]).unpin()
        elif message:
            await message.pin()


async def _write_lobby(channel: ChannelWriter) -> None:
    hosted, words, embeds = channel.hosted, channel.words, []
    if hosted.match.status == "lobby":
        variants = hosted.match.settings.variants
        civs = [] if variants.draft else playable(variants)  # a draft describes its pool as it asks
        lines = [f"**{words.name(civ)}**: {about(words, civ)}" for civ in civs]
        lines += ["", words("lobby-learn")] if len(hosted.people) == 1 else []  # just above its button
        embeds = [discord.Embed(description="\n".join(lines))] if lines else []
    text = "\n".join(wording.lobby_lines(hosted, words))
    await channel.edit_or_send("lobby", text, view=components(lobby_rows(hosted, words)), embeds=embeds)


async def _write_finale(channel: ChannelWriter) -> None:
    hosted, words = channel.hosted, channel.words
    async with channel.views_lock:
        views = await channel.host.store.boards(hosted.id, hosted.match.last_board)
        names = wording.player_names(hosted, words)
        drawn = [
            await draw_post(pictures.victory, views[-1], words.language, names),
            await draw_post(pictures.chart, views, words.language, names),
            await draw_post(pictures.timelapse, views, words.language),
        ]
    await channel.send_gallery(f"**{words('finale')}**", drawn)
    await calls.write_result(channel)
