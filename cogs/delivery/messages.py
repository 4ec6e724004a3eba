"""Writes each kind of post as Discord messages."""

from contextlib import suppress
from typing import assert_never

import discord
from discord import ButtonStyle

from cogs.core import wording
from cogs.core.client import NETWORK_ERRORS
from cogs.core.drawing import draw_post
from cogs.core.options import RANDOM
from cogs.core.screen import MAX_CONTENT, Button, Choice, Menu, Row, address, components, last_lines, paginate
from cogs.delivery.channel import ChannelWriter
from engine.ai.roster import AGENTS
from engine.host.match import posts
from engine.model.messages import Event
from engine.rules.setup import playable
from render import pictures
from render.text.about import about
from render.text.words import Plain, Words

EDITABLE_SECONDS = 50 * 60  # Discord rations edits of messages older than an hour
_STARTS_A_LINE = {"trade-collected", "tech-learned", "researched-nothing"}
"""One action sets off these events for every seat."""


async def write_post(channel: ChannelWriter, post: posts.Post) -> None:
    match post:
        case posts.Lobby():
            await _write_lobby(channel)
        case posts.News():
            await _write_news(channel, post)
        case posts.Board():
            await _write_board(channel, post)
        case posts.BattleReport():
            await _write_battle(channel, post)
        case posts.Ping():
            await _write_ping(channel, post)
        case posts.WindowPing():
            await _write_window_ping(channel, post)
        case posts.Status():
            await _write_status(channel, post)
        case posts.Ballot():
            await _write_ballot(channel, post)
        case posts.Finale():
            await _write_finale(channel)
        case _:
            assert_never(post)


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


def _console_button(channel: ChannelWriter, key: str = "button-play") -> list[Row]:
    return [[Button(channel.words(key), address("turn", channel.hosted.id), ButtonStyle.success)]]


async def _write_news(channel: ChannelWriter, post: posts.News) -> None:
    """Add to the channel's last message if that is recent news with room left, so that a turn makes one message."""
    for page in paginate(_event_lines(channel.words, post.actions), MAX_CONTENT):
        text, sent = "\n".join(page), channel.messages.get("news")
        if (
            sent
            and len(sent.text) + len(text) < MAX_CONTENT
            and channel.host.wall() - sent.sent_wall < EDITABLE_SECONDS
        ):
            text = f"{sent.text}\n{text}"
        else:
            channel.messages.pop("news", None)
        await channel.edit_or_send("news", text)


async def _write_board(channel: ChannelWriter, post: posts.Board) -> None:
    hosted, words = channel.hosted, channel.words
    async with channel.views_lock:
        *previous, view = await channel.host.store.boards(hosted.id, post.number, 2)
        drawn = [
            await draw_post(pictures.board, view, words.language, previous[0] if previous else None),
            await draw_post(pictures.standings, view, words.language, wording.player_names(hosted, words)),
        ]
    await channel.send_gallery(f"**{words.say(post.caption)}**", drawn)


async def _write_battle(channel: ChannelWriter, post: posts.BattleReport) -> None:
    """Keep a battle in one message, with as many of its last lines as fit."""
    sent = channel.messages.get("battle")
    earlier = sent.text.split("\n") if sent and sent.subject == post.number else []
    text = "\n".join(last_lines([*earlier, *_event_lines(channel.words, post.actions)], MAX_CONTENT))
    picture = await draw_post(pictures.battle, post.view, channel.words.language)
    await channel.edit_or_send("battle", text, post.number, picture)


async def _write_ping(channel: ChannelWriter, post: posts.Ping) -> None:
    hosted, words = channel.hosted, channel.words
    if debts := [debt for debt in post.waits if debt.seat in hosted.people]:
        lines = [wording.debt_line(hosted, debt, words, channel.host.downtime) for debt in debts]
        text = "\n".join([words(f"ping-{post.reason}"), *lines])
        await channel.send_ping(text, [debt.seat for debt in debts], view=components(_console_button(channel)))


async def _write_window_ping(channel: ChannelWriter, post: posts.WindowPing) -> None:
    words = channel.words
    who = Plain(" ".join(wording.mention(channel.hosted, seat, words) for seat in post.seats))
    until = wording.deadline_note(words, post.due, channel.host.downtime)
    text = words("ping-window", who=who, summary=Plain(words.say(post.summary)), until=until)
    await channel.send_ping(text, post.seats, view=components(_console_button(channel, "button-can-i-respond")))


async def _write_status(channel: ChannelWriter, post: posts.Status) -> None:
    text = "\n".join(wording.status_lines(channel.hosted, post.snapshot, channel.words, channel.host.downtime))
    rows = [] if channel.hosted.match.over else _console_button(channel)
    if message := await channel.edit_or_send("status", text, view=components(rows)):
        with suppress(*NETWORK_ERRORS):  # pinning is optional
            await message.pin()


async def _write_lobby(channel: ChannelWriter) -> None:
    words, match = channel.words, channel.hosted.match
    rows, embeds = [], []
    if match.status == "lobby":
        civs = playable(match.settings.variants)
        rows = _lobby_rows(channel, [civ for civ in civs if all(control.civ != civ for control in match.controls)])
        embeds = [discord.Embed(description="\n".join(f"**{words.name(civ)}**: {about(words, civ)}" for civ in civs))]
    text = "\n".join(wording.lobby_lines(channel.hosted, words))
    await channel.edit_or_send("lobby", text, view=components(rows), embeds=embeds)


def _lobby_rows(channel: ChannelWriter, free_civs: list[str]) -> list[Row]:
    words, game = channel.words, channel.hosted.id
    rows: list[Row] = [
        [
            Button(words("button-join"), address("join", game), ButtonStyle.primary),
            Button(words("button-leave"), address("leave", game)),
            Button(words("button-start"), address("start", game), ButtonStyle.success),
        ]
    ]
    if not channel.hosted.match.settings.variants.advanced_setup:
        civs = [Choice(words.name(civ), civ, about(words, civ)) for civ in free_civs]
        rows.append(Menu(words("menu-civ"), address("civ", game), [Choice(words.name(RANDOM), RANDOM), *civs]))
    agents = [Choice(words.name(f"agent-{agent}"), agent, words(f"agent-{agent}")) for agent in AGENTS]
    return [*rows, Menu(words("menu-computer"), address("computer", game), agents)]


async def _write_ballot(channel: ChannelWriter, post: posts.Ballot) -> None:
    hosted, words, vote = channel.hosted, channel.words, post.vote
    sent = channel.messages.get("vote")
    if post.closed and not (sent and sent.subject == vote.id):
        return  # settled by its proposer alone
    missing = words.listed(wording.mention(hosted, seat, words) for seat in post.voters if seat not in vote.agreed)
    lines = wording.motion_lines(hosted, vote, words)
    lines.append(words("vote-closed") if post.closed else words("vote-waiting", who=missing))
    rows = [] if post.closed else [wording.vote_buttons(hosted, vote, words)]
    await channel.edit_or_send("vote", "\n".join(lines), vote.id, view=components(rows))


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
