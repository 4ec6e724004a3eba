"""The real bot on a simulated server, with a real SQLite file, and people who use it as on Discord."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

import discord
import simcord

from bot import Bot
from engine import referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.host.config import Settings
from engine.host.match import battle_plans, pace
from engine.host.match.notices import AT_CONSOLE_SECONDS
from engine.host.match.preview import preview
from engine.model.actions import Action

HOUR = 3600
EPHEMERAL, SILENT = 1 << 6, 1 << 12
PRIMARY = discord.ButtonStyle.primary.value
ASK_ME_THEN = re.compile(r"^civ:((early|interrupt):.*:ask|reply:.*:none|by-hand:.*)$")


def widgets(message):
    """The buttons and menus of a message."""
    rows = (
        message.components
        if isinstance(message, simcord.ResponseMessage)
        else [r.to_dict() for r in message.components]
    )
    return [widget for row in rows if row["type"] == 1 for widget in row["components"]]


def text_of(message):
    """What a message says. One with pictures in a column has its text among its components."""
    return message.content or "\n".join(getattr(part, "content", "") for part in message.components)


def labels(message):
    return [widget["label"] for widget in widgets(message) if widget["type"] == 2]


def options(message):
    return [option for widget in widgets(message) if widget["type"] == 3 for option in widget["options"]]


def reply_to(result):
    """The answer to a command or a click, which is a new message if the clicked one had been pushed up."""
    return next((each for each in reversed(result.followups) if each.ephemeral), result.response)


def fields(form):
    """What an open modal holds, by field."""
    controls = [part["component"] for part in form.modal["components"] if "component" in part]
    return {each["custom_id"]: each.get("value", "") if each["type"] == 4 else each["default"] for each in controls}


def shows_unit(text, name, strength):
    """Whether a unit is there in any wording: "Archer 3", "2 archers (3)" or "an archer of strength 3"."""
    plural = name.replace("man", "men") if name.endswith("man") else f"{name}s"
    return bool(re.search(rf"(?i)({name}|{plural}) (\(|of strength )?{strength}\b", text))


@dataclass
class Sent:
    """A public message as it was sent. It may have been edited or deleted since."""

    id: int
    channel: int
    content: str
    notified: list[int]  # users
    files: list[str]


@dataclass
class Player:
    """A member of the server, and the private reply that they last got."""

    server: "Server"
    actor: simcord.MemberActor
    screen: simcord.ResponseMessage | None = None
    taps: int = 0
    picks: int = 0
    """Those of the taps that were in a menu."""
    form: simcord.InteractionResult | None = None  # the modal that is open over that reply

    @property
    def text(self):
        return self.screen.content

    def _got(self, result):
        self.form = result if result.modal else None
        if self.form:
            return result.modal["title"]
        self.screen = reply_to(result)
        assert self.screen.ephemeral
        assert self.server.errors_expected or "Sorry" not in self.text, self.text
        return self.text

    async def slash(self, name, /, **given):
        return self._got(await self.actor.slash(self.server.channel, name, **given))

    async def suggestions(self, name, option, typed="", /, **filled):
        found = await self.actor.autocomplete(self.server.channel, name, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in found}

    async def press(self, label, message=None):
        """The one button whose label is this, or else begins so."""
        message = message or self.screen
        buttons = [w for w in widgets(message) if w["type"] == 2]
        found = [w for w in buttons if w["label"] == label] or [w for w in buttons if w["label"].startswith(label)]
        assert len(found) == 1, f"{label!r} among {labels(message)} under {message.content}"
        return await self.click(found[0]["custom_id"], message)

    async def click(self, custom_id, message=None):
        self.taps += 1
        return self._got(await self.actor.click(self.still_shown(message or self.screen), custom_id=custom_id))

    async def _select(self, message, custom_id, value):
        self.taps += 1
        self.picks += 1
        return self._got(await self.actor.select(self.still_shown(message), [value], custom_id=custom_id))

    def still_shown(self, message):
        """A client shows a replaced console until it hears of the deletion, so a second tap can land on it."""
        if isinstance(message, simcord.ResponseMessage) and message.ephemeral:
            self.server.env.backend.messages[message.channel_id].setdefault(message.id, message._message)
        return message

    async def pick(self, value, message=None):
        """From whichever menu has this value, or this value of its field."""
        message = message or self.screen
        for widget in widgets(message):
            for option in widget.get("options", ()):
                if value in (option["value"], option["value"].rpartition("=")[2]):
                    return await self._select(message, widget["custom_id"], option["value"])
        raise AssertionError(f"{value!r} is in no menu under {message.content}")

    async def submit(self, **written):
        """Send the open modal, with these of its fields changed. Each is a tap, but for the first, which has focus."""
        filled = fields(self.form)
        self.taps += 1 + len(written.keys() - list(filled)[:1])
        return self._got(await self.actor.submit_modal(self.form, filled | written))

    async def tap_done(self):
        await self.slash("done")
        if "Finish anyway" in labels(self.screen):
            await self.press("Finish anyway")

    async def follow_prompts(self, primary=False):
        """Get past the screens that ask ahead: by their primary button, or else so as to be asked later, by hand."""
        while found := [w for w in widgets(self.screen) if w["type"] == 2 and ASK_ME_THEN.search(w["custom_id"])]:
            if primary:
                found = [w for w in widgets(self.screen) if w.get("style") == PRIMARY]
            await self.click(found[0]["custom_id"])

    async def tap_through(self, action, then_done=False):
        """Take a whole action from the open console, with nothing but its buttons and menus.

        With `then_done`, by a choice that also ends the part, if there is one.
        """
        server, wanted = self.server, set(action.fields.items()) | ({("then", "done")} if then_done else set())
        await self.follow_prompts()
        before = await server.progress(self)
        while await server.progress(self) == before:
            best, next_page = None, None
            for widget in widgets(self.screen):
                _, verb, *parts = widget["custom_id"].split(":")
                if verb == "deals" and action.kind in ("accept", "decline", "withdraw", "offer"):
                    best = best or ((-1, 0), widget, None)
                if verb == "page" and widget["label"] == "▶":
                    next_page = widget
                if verb not in ("do", "ask", "sure") or (parts[3] != action.kind and widget["type"] == 2):
                    continue
                if widget.get("label") == "▶":
                    next_page = widget
                if widget.get("label") in ("◀", "▶", server.back):
                    continue
                given = await server.fields_of(parts[4])
                for value in [option["value"] for option in widget["options"]] if widget["type"] == 3 else [None]:
                    answer = dict(await server.fields_of(value or ""))
                    kind, fields = answer.pop("kind", parts[3]), given | set(answer.items())
                    if (
                        kind == action.kind
                        and fields <= wanted
                        and (not best or (len(fields), verb == "sure") > best[0])
                    ):
                        best = ((len(fields), verb == "sure"), widget, value)
            assert best or next_page, f"no way to {action} from {labels(self.screen)} under {self.text}"
            if best and best[2]:
                await self._select(self.screen, best[1]["custom_id"], best[2])
            else:
                await self.click((best[1] if best else next_page)["custom_id"])
            assert "🚫" not in self.text, f"{action}: {self.text}"


class Server:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.players = [self.member(name) for name in ("anna", "biel", "carla", "dani")]
        self.errors_expected = False
        self.back = "Back"
        self.new_game = {}
        """The options that `start` gives to /game new, unless it is told otherwise."""
        self._sent, self._edits = [], []
        env.backend.subscribers.append(self._note_message)
        self._stop_ticking()

    def _note_message(self, event, message):
        if event not in ("MESSAGE_CREATE", "MESSAGE_UPDATE") or message["type"] or message["flags"] & EPHEMERAL:
            return
        text = message["content"] or "\n".join(part["content"] for part in message["components"] if "content" in part)
        stored = self.env.backend.messages[int(message["channel_id"])][int(message["id"])]
        notified = [] if message["flags"] & SILENT else list(stored.ping_user_ids)
        files = [file["filename"] for file in message["attachments"]]
        sent = Sent(int(message["id"]), int(message["channel_id"]), text, notified, files)
        (self._sent if event == "MESSAGE_CREATE" else self._edits).append(sent)

    def _stop_ticking(self):
        self.env.bot.get_cog("Courier").ticking.cancel()

    def member(self, name, **given):
        return Player(self, self.guild.add_member(self.env.create_user(name), **given))

    def manager(self):
        """Someone with Manage Server, and no seat."""
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
        return self.member("boss", roles=[role])

    @property
    def host(self):
        return self.env.bot.host

    async def hosted(self):
        return await self.host.game_in(self.channel.id)

    async def game(self):
        return (await self.hosted()).match.game

    async def progress(self, player):
        hosted = await self.hosted()
        seat = hosted.seat_of(player.actor.id)
        return hosted.match.game.hands[seat].acts, hosted.match.controls[seat].orders_version

    async def fields_of(self, text):
        if text.startswith("#"):
            return set((await self.host.store.draft((await self.hosted()).id, text[1:])).fields.items())
        return {tuple(pair.split("=")) for pair in text.split(",") if pair}

    def posts(self):
        return [
            message for message in self.channel.history() if not message.flags.ephemeral and not message.is_system()
        ]

    def said(self):
        """All the public text of the channel."""
        return "\n".join(map(text_of, self.posts()))

    def ever_said(self):
        """All the text that any channel has shown, with what has been edited or deleted since."""
        return "\n".join(message.content for message in (*self._sent, *self._edits))

    def sent(self):
        """Every message that the bot has sent to the channel, with those that it has deleted."""
        return [message for message in self._sent if message.channel == self.channel.id]

    def sent_pings(self):
        return [message for message in self.sent() if message.notified]

    def pings(self):
        """The pings that still stand."""
        return [message for message in self.posts() if not message.flags.suppress_notifications]

    def pinged(self, since=-1):
        """The players that the last ping notified, or `sent_pings` from an index on, by their places in `players`."""
        places = {player.actor.id: place for place, player in enumerate(self.players)}
        return sorted(places[user] for ping in self.sent_pings()[since:] for user in ping.notified)

    def in_hours(self, hours):
        """How a message writes the time that is this far off."""
        return f"<t:{round(self.env.now().timestamp() + hours * HOUR)}:R>"

    async def start(self, civs=("america", "china"), computers=(), **settings):
        """A game in which player n has seat n."""
        await self.players[0].slash("game new", civ=civs[0], **self.new_game | settings)
        for player, civ in zip(self.players[1:], civs[1:], strict=False):
            await player.slash("game join", civ=civ)
        for level in computers:
            await self.players[0].slash("game add-ai", level=level)
        await self.players[0].slash("game start")

    async def arrange(self, game, computers=(), **settings):
        """A started game, with this position put in its place."""
        civs = [player.civ for player in game.players]
        if game.variants.expansions:
            settings.setdefault("expansions", ",".join(game.variants.expansions))
        await self.start(civs[: len(civs) - len(computers)], computers, **settings)
        self.host._console_clicks.clear()  # whoever started it has left since
        with self.env.time_context():
            async with self.host.change((await self.hosted()).id) as change:
                game.serial += 1000
                change.match.game = game
                change.match.phase_clocks = []
                for control in change.match.controls:
                    control.call = None
        await self.settle()

    async def settle(self):
        """Let work finish that a test has started behind the simulator's back."""
        courier = self.env.bot.get_cog("Courier")
        while tasks := [*self.host._computers.values(), *courier._draining.values()]:
            await tasks[0]
        await self.env.settle()

    async def wait(self, hours):
        await self.env.advance_time(hours * HOUR)
        with self.env.time_context():
            await self.env.bot.get_cog("Courier").tick()
        await self.settle()

    async def leave_consoles(self):
        """Wait for as long as someone who has just clicked goes without a ping."""
        await self.wait(AT_CONSOLE_SECONDS / HOUR)

    async def restart(self, down_for=0):
        with self.env.time_context():
            await self.env.bot.stop_serving()
        await self.env.advance_time(down_for * HOUR)
        # simcord gives a new bot five seconds whatever `settle_timeout` says, too few for many games' waiting posts.
        settle = self.env._settle_internal
        with patch.object(self.env, "_settle_internal", lambda timeout=None, **more: settle(**more)):
            await self.env.restart_bot(Bot(self.settings))
        self._stop_ticking()

    async def next_move(self, agent="easy", among=None):
        """A person who owes something, and what this computer player would do in their place."""
        match = (await self.hosted()).match
        owed = (debt for debt in pace.owed(match) if among is None or debt.seat in among)
        # A fighter who is asked how to fight has no action to take until its turn.
        debt = next(
            (debt for debt in owed if debt.kind != "orders" or not battle_plans.is_wanted(match, debt.seat)), None
        )
        if not debt:
            return None, None
        game = preview(match, debt.seat, past_battle=True).game if debt.kind == "orders" else match.game
        action = AGENTS[agent](
            Seat(game, debt.seat), Random(f"{match.last_entry} {match.controls[debt.seat].orders_version}")
        )
        if debt.kind == "orders" and action.kind in ("offer", "accept", "decline", "withdraw"):
            action = Action("done")
        return self.players[debt.seat], action

    async def debts(self):
        return [(debt.seat, debt.kind) for debt in referee.debts(await self.game())]


@asynccontextmanager
async def running(folder, **settings):
    settings = Settings.model_construct(
        **{"database": folder / "civbot.db", "workers": 0, "commands_a_minute": 0, **settings}
    )
    # Not `simcord.run`: it must be left in the context that entered it, and a fixture ends in another.
    env = simcord.Env(Bot(settings), settle_timeout=60)
    await env.start()
    try:
        yield Server(env, settings)
    finally:
        with env.time_context():
            await env.bot.stop_serving()
        await env.shutdown()
    env.raise_errors()
