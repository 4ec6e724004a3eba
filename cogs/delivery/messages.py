"""Each kind of post as a Discord message. Only pings notify; everything else is silent."""

from contextlib import suppress
from hashlib import blake2b
from typing import Any, Self, assert_never

import discord
from discord import ButtonStyle, ui

from cogs.core import wording
from cogs.core.client import NETWORK_ERRORS, Client, Easel
from cogs.core.screen import (
    MAX_CONTENT,
    Button,
    Choice,
    Menu,
    Row,
    address,
    attachment,
    clip,
    components,
    last_lines,
    paginate,
)
from cogs.game.lobby import RANDOM
from engine.ai.roster import AGENTS
from engine.host.match import posts
from engine.host.match.change import Hosted
from engine.host.storage.outbox import Sent
from engine.model.messages import Event
from engine.rules.setup import playable
from render import pictures
from render.text.about import about
from render.text.words import Plain

UNKNOWN_MESSAGE = 10008
EDITABLE_FOR = 50 * 60  # Discord rations edits of messages older than an hour
_ALT_IN_GALLERY = 256
_GROWING = ("news", "battle")  # the slots whose text is stored; the others name people, and are written afresh

draw = Easel()


class Poster:
    """Writes to one game's channel, and knows which of its messages are being kept current."""

    def __init__(self, client: Client, hosted: Hosted, language: str, messages: dict[str, Sent]) -> None:
        self.client, self.host, self.hosted, self.messages = client, client.host, hosted, messages
        self.words = wording.chat_words(hosted.match, language)
        self.channel = client.get_partial_messageable(hosted.channel, guild_id=hosted.guild)
        self._nonce, self._parts, self._illustrated = "", 0, True
        self.attached = False  # has the present post a picture?

    @classmethod
    async def for_game(cls, client: Client, game: int) -> Self:
        host = client.host
        hosted = await host.game(game)
        settings = hosted.match.settings
        language = settings.language or hosted.guild_language or settings.locale
        return cls(client, hosted, language, await host.outbox.messages(game))

    async def deliver(self, post: posts.Post, nonce: str, illustrated: bool = True) -> None:
        self._nonce, self._parts, self._illustrated, self.attached = nonce, 0, illustrated, False
        match post:
            case posts.Lobby():
                await self._lobby()
            case posts.News():
                await self._news(self._lines(post.actions))
            case posts.Board():
                await self._board(post)
            case posts.Fighting():
                await self._battle(post)
            case posts.Ping():
                await self._ping(post)
            case posts.Window():
                await self._window(post)
            case posts.Status():
                await self._status(post)
            case posts.Ballot():
                await self._ballot(post)
            case posts.Finale():
                await self._finale()
            case _:
                assert_never(post)

    async def _send(self, content: str | None, notify: list[int] | None = None, **parts: Any) -> discord.Message:
        """The nonce makes Discord drop a repeat, should the bot die between sending a post and recording that."""
        self._parts += 1
        # With the channel, because ids repeat between the databases of two shards.
        nonce = blake2b(f"{self.hosted.channel}-{self._nonce}-{self._parts}".encode(), digest_size=12).hexdigest()
        users = [discord.Object(self.hosted.people[seat].user) for seat in notify or () if seat in self.hosted.people]
        message = await self.channel.send(
            content and clip(content, MAX_CONTENT),
            nonce=nonce,
            silent=not users,
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
            **parts,
        )
        self.messages.pop("news", None)  # later news goes below this message, not into one above it
        return message

    async def _keep(
        self, slot: str, text: str, subject: int = 0, picture: pictures.Picture | None = None, **parts: Any
    ) -> discord.Message | None:
        """Edit the slot's message, or send one if it has none on this subject. Gives the message if it is new."""
        text, picture = clip(text, MAX_CONTENT), picture if self._illustrated else None
        stored, self.attached = text if slot in _GROWING else "", bool(picture)
        if (sent := self.messages.get(slot)) and sent.subject == subject:
            try:
                files = [attachment(picture)] if picture else []
                await self.channel.get_partial_message(sent.message).edit(content=text, attachments=files, **parts)
                sent.text = stored
                return None
            except discord.HTTPException as error:
                # Deleted, edited too often, or in an archived thread, which a new message reopens.
                if error.code not in (UNKNOWN_MESSAGE, 30046, 50083):
                    raise
        message = await self._send(text, files=[attachment(picture)] if picture else None, **parts)
        self.messages[slot] = Sent(message.id, stored, self.host.wall(), subject)
        return message

    def _lines(self, actions: list[list[Event]]) -> list[str]:
        return [" ".join(map(self.words.say, events)) for events in actions]

    def _play_button(self, label: str = "button-play") -> list[Row]:
        return [[Button(self.words(label), address("turn", self.hosted.id), ButtonStyle.success)]]

    async def _news(self, lines: list[str]) -> None:
        """A turn's actions gather in one message."""
        for page in paginate(lines, MAX_CONTENT):
            text, sent = "\n".join(page), self.messages.get("news")
            if sent and len(sent.text) + len(text) < MAX_CONTENT and self.host.wall() - sent.sent_wall < EDITABLE_FOR:
                text = f"{sent.text}\n{text}"
            else:
                self.messages.pop("news", None)
            await self._keep("news", text)

    async def _gallery(self, caption: str, drawn: list[pictures.Picture | None]) -> None:
        """One above the other: side by side, as plain attachments go, they would be cropped."""
        shown = [picture for picture in drawn if picture and self._illustrated]
        self.attached = bool(shown)
        view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay(caption))
        for picture in shown:
            item = discord.MediaGalleryItem(
                f"attachment://{picture.filename}", description=clip(picture.alt, _ALT_IN_GALLERY)
            )
            view.add_item(ui.MediaGallery(item))
        view.stop()
        await self._send(None, view=view, files=[attachment(picture) for picture in shown] or None)

    async def _board(self, post: posts.Board) -> None:
        async with self.client.studio:
            *previous, view = await self.host.store.boards(self.hosted.id, post.number, 2)
            language, names = self.words.language, wording.names(self.hosted, self.words)
            drawn = [
                await draw(pictures.board, view, language, previous[0] if previous else None),
                await draw(pictures.standings, view, language, names),
            ]
        await self._gallery(f"**{self.words.say(post.caption)}**", drawn)

    async def _battle(self, post: posts.Fighting) -> None:
        sent = self.messages.get("battle")
        earlier = sent.text.split("\n") if sent and sent.subject == post.number else []
        text = "\n".join(last_lines([*earlier, *self._lines(post.actions)], MAX_CONTENT))
        await self._keep("battle", text, post.number, await draw(pictures.battle, post.view, self.words.language))

    async def _ping(self, post: posts.Ping) -> None:
        waits = [wait for wait in post.waits if wait.seat in self.hosted.people]
        lines = [wording.wait_line(self.hosted, wait, self.words, self.host.downtime) for wait in waits]
        if not lines:
            return
        text = "\n".join([self.words(f"ping-{post.reason}"), *lines])
        message = await self._send(text, [wait.seat for wait in waits], view=components(self._play_button()))
        for wait in waits:
            await self._direct_message(wait.seat, message)

    async def _direct_message(self, seat: int, about_message: discord.Message) -> None:
        person = self.hosted.people.get(seat)
        if not person or not person.preferences.direct_messages:
            return
        words = wording.chat_words(self.hosted.match, person.preferences.language or self.words.language)
        link = f"https://discord.com/channels/{self.hosted.guild}/{self.hosted.channel}/{about_message.id}"
        # No game step depends on a direct message, so a closed one breaks nothing.
        with suppress(*NETWORK_ERRORS):
            inbox = await self.client.create_dm(discord.Object(person.user))
            await inbox.send(words("direct-message", title=Plain(wording.title(self.hosted, words)), link=Plain(link)))

    async def _window(self, post: posts.Window) -> None:
        who = Plain(" ".join(wording.player(self.hosted, seat, self.words) for seat in post.seats))
        until = wording.until(self.words, post.due, self.host.downtime)
        text = self.words("ping-window", who=who, summary=Plain(self.words.say(post.summary)), until=until)
        message = await self._send(text, post.seats, view=components(self._play_button("button-can-i-respond")))
        for seat in post.seats:
            await self._direct_message(seat, message)

    async def _status(self, post: posts.Status) -> None:
        text = "\n".join(wording.status(self.hosted, post.standing, self.words, self.host.downtime))
        rows = [] if self.hosted.match.over else self._play_button()
        if message := await self._keep("status", text, view=components(rows)):
            with suppress(*NETWORK_ERRORS):  # pinning is optional
                await message.pin()

    async def _lobby(self) -> None:
        words, number, match = self.words, self.hosted.id, self.hosted.match
        civs = playable(match.settings.variants)
        rows: list[Row] = []
        embeds = []
        if match.status == "lobby":
            free = [civ for civ in civs if all(chair.civ != civ for chair in match.chairs)]
            options = [
                Choice(words.name(RANDOM), RANDOM),
                *(Choice(words.name(civ), civ, about(words, civ)) for civ in free),
            ]
            agents = [Choice(words.name(f"agent-{agent}"), agent, words(f"agent-{agent}")) for agent in AGENTS]
            rows = [
                [
                    Button(words("button-join"), address("join", number), ButtonStyle.primary),
                    Button(words("button-leave"), address("leave", number)),
                    Button(words("button-start"), address("start", number), ButtonStyle.success),
                ],
                *(
                    []
                    if match.settings.variants.advanced_setup
                    else [Menu(words("menu-civ"), address("civ", number), options)]
                ),
                Menu(words("menu-computer"), address("computer", number), agents),
            ]
            embeds = [
                discord.Embed(description="\n".join(f"**{words.name(civ)}**: {about(words, civ)}" for civ in civs))
            ]
        await self._keep("lobby", "\n".join(wording.lobby(self.hosted, words)), view=components(rows), embeds=embeds)

    async def _ballot(self, post: posts.Ballot) -> None:
        words, vote = self.words, post.vote
        sent = self.messages.get("vote")
        if post.closed and not (sent and sent.subject == vote.id):
            return  # settled by its proposer alone
        missing = words.listed(
            wording.player(self.hosted, seat, words) for seat in post.voters if seat not in vote.agreed
        )
        lines = wording.motion(self.hosted, vote, words)
        lines.append(words("vote-closed") if post.closed else words("vote-waiting", who=missing))
        buttons = wording.vote_buttons(self.hosted, vote, words)
        await self._keep("vote", "\n".join(lines), vote.id, view=components([] if post.closed else [buttons]))

    async def _finale(self) -> None:
        async with self.client.studio:
            history = await self.host.store.boards(self.hosted.id, self.hosted.match.boards)
            language, names = self.words.language, wording.names(self.hosted, self.words)
            drawn = [
                await draw(pictures.victory, history[-1], language, names),
                await draw(pictures.chart, history, language, names),
                await draw(pictures.timelapse, history, language),
            ]
        await self._gallery(f"**{self.words('finale')}**", drawn)
