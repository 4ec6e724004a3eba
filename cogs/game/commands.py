"""/game: its subcommands and their options. What they do is in lobby.py and table.py."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.actions.command import Suggestions, completer, suggestions
from cogs.core.client import Client, Interaction, Visit, language_of, serve
from cogs.core.slash import choices, command, text
from cogs.game import control as table
from cogs.game import export as records
from cogs.game import lobby
from cogs.game import votes as voting
from cogs.help import language_choices
from cogs.info import complete_seat, complete_square
from engine.ai.roster import AGENTS
from engine.host.match import corrections
from engine.host.match.state import Settings
from engine.host.upkeep.transfer import MAX_TITLE
from engine.model.catalogue import CIVILIZATIONS
from engine.model.messages import Refused, cannot
from engine.model.state import Variants
from render.text.about import about

Title = app_commands.Range[str, 0, MAX_TITLE]
PACES = choices("pace", "strict", "quick")


@completer
def _complete_civ(visit: Visit, typed: str) -> Suggestions:
    words = visit.words
    lobby_seats = visit.found.match.chairs if visit.found and visit.found.match.status == "lobby" else []
    free = [civ for civ in CIVILIZATIONS if all(chair.civ != civ for chair in lobby_seats)]
    return suggestions(
        [
            (words.name(lobby.RANDOM), lobby.RANDOM),
            *((f"{words.name(civ)} · {about(words, civ)}", civ) for civ in free),
        ],
        typed,
    )


@completer
def _complete_thing(visit: Visit, typed: str) -> Suggestions:
    return suggestions(
        [(visit.words.name(thing), thing) for thing in (*corrections.COUNTED, *corrections.PLACED)], typed
    )


async def _complete_game(interaction: Interaction, current: str) -> Suggestions:
    store, guild = interaction.client.host.store, interaction.guild_id or 0
    games = [game[:2] for game in await store.games_of(interaction.user.id, guild)]
    if interaction.permissions.manage_guild:
        games += await store.games_on(guild)
    channels = {number: interaction.client.get_channel(channel) for number, channel in games}
    return suggestions(
        [(f"{number} · #{getattr(channel, 'name', '?')}", str(number)) for number, channel in channels.items()], current
    )


async def _status(visit: Visit) -> None:
    visit.host.on_posts(visit.hosted.id)  # the way to have a channel tried again once it is mended
    await table.status(visit)


async def _end(visit: Visit) -> None:
    if not visit.damaged:
        await table.ask_end(visit)
        return
    number, players = visit.damaged
    if not (visit.manages_server or visit.user in players):
        raise Refused(cannot("no-not-seated"))
    await visit.host.store.set_aside(number)
    await visit.say("game-set-aside")


@app_commands.guild_only
class Game(commands.GroupCog, group_name="game", group_description=text("command-game")):
    def __init__(self, client: Client) -> None:
        client.handlers |= {
            "join": lobby.join,
            "civ": lobby.join,
            "leave": lobby.leave,
            "computer": lobby.add_computer,
            "start": lobby.start,
            "end": table.end,
            "resign": table.resign,
            "resume": table.resume,
            "vote": voting.cast,
            "ballot": voting.show_ballot,
            "rewind": voting.rewind,
        }

    @command("game new")
    @app_commands.choices(pace=PACES, language=language_choices())
    @app_commands.autocomplete(civ=_complete_civ)
    async def new(
        self,
        interaction: Interaction,
        title: Title = "",
        civ: str = "",
        thread: bool = False,
        language: str | None = None,
        pace: str = "strict",
        deadline: str = "48h",
        reminders: str = "24h",
        learning: bool = False,
        advanced_setup: bool = False,
        tie_breaker: bool = False,
        advanced_egypt: bool = False,
        escorts: bool = False,
        scout_battles: bool = False,
        sealed_interrupts: bool = False,
        barbarians_by_hand: bool = False,
    ) -> None:
        async def handle(visit: Visit) -> None:
            if not thread:
                visit.require_readable()
            settings = Settings(
                title,
                language,
                language_of(interaction.guild_locale),
                "quick" if pace == "quick" else "strict",
                lobby.read_seconds(deadline),
                lobby.read_seconds(reminders),
                barbarians_by_hand,
                Variants(
                    learning, advanced_setup, tie_breaker, advanced_egypt, escorts, scout_battles, sealed_interrupts
                ),
            )
            await lobby.new(visit, settings, lobby.read_civ(civ), thread)

        await serve(interaction, handle)

    @command("game join")
    @app_commands.autocomplete(civ=_complete_civ)
    async def join(self, interaction: Interaction, civ: str = "") -> None:
        await serve(interaction, lobby.join, None, civ)

    @command("game leave")
    async def leave(self, interaction: Interaction, computer: bool = False) -> None:
        await serve(interaction, lobby.leave, None, computer)

    @command("game add-ai")
    @app_commands.choices(level=choices("name-agent", *AGENTS))
    @app_commands.autocomplete(civ=_complete_civ)
    async def add_ai(self, interaction: Interaction, level: str = "easy", civ: str = "") -> None:
        await serve(interaction, lobby.add_computer, None, level, civ)

    @command("game start")
    async def start(self, interaction: Interaction) -> None:
        await serve(interaction, lobby.start)

    @command("game status")
    async def status(self, interaction: Interaction) -> None:
        await serve(interaction, _status)

    @command("game end")
    async def end(self, interaction: Interaction) -> None:
        await serve(interaction, _end)

    @command("game pause")
    async def pause(self, interaction: Interaction) -> None:
        await serve(interaction, table.pause)

    @command("game resume")
    async def resume(self, interaction: Interaction) -> None:
        await serve(interaction, table.resume)

    @command("game extend")
    async def extend(self, interaction: Interaction, time: str = "24h") -> None:
        await serve(interaction, table.extend, time)

    @command("game holiday")
    async def holiday(self, interaction: Interaction, days: app_commands.Range[int, 0, 90]) -> None:
        await serve(interaction, table.holiday, days)

    @command("game replace")
    @app_commands.autocomplete(player=complete_seat)
    async def replace(self, interaction: Interaction, newcomer: discord.Member, player: str = "") -> None:
        await serve(interaction, table.replace, newcomer, player)

    @command("game resign")
    async def resign(self, interaction: Interaction) -> None:
        await serve(interaction, table.ask_resign)

    @command("game settings")
    @app_commands.choices(pace=PACES)
    async def settings(
        self,
        interaction: Interaction,
        deadline: str = "",
        reminders: str = "",
        pace: str | None = None,
        title: Title = "",
    ) -> None:
        await serve(interaction, table.settings, deadline, reminders, pace, title)

    @command("game correct")
    @app_commands.autocomplete(player=complete_seat, thing=_complete_thing, square=complete_square)
    async def correct(
        self,
        interaction: Interaction,
        player: str,
        thing: str,
        amount: app_commands.Range[int, -30, 30],
        square: str = "",
    ) -> None:
        await serve(interaction, table.correct, player, thing, amount, square)

    @command("game move")
    @app_commands.autocomplete(game=_complete_game)
    async def move(self, interaction: Interaction, game: str) -> None:
        await serve(interaction, table.move_here, game)

    @command("game export")
    async def export(self, interaction: Interaction) -> None:
        await serve(interaction, records.export)
