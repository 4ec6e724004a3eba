"""Declares /game with its subcommands, and the buttons that they post. The other modules here handle them."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.autocomplete import (
    Suggestions,
    complete_expansions,
    complete_seat,
    complete_square,
    completer,
    suggestions,
)
from cogs.core.client import Client, Interaction, language_of
from cogs.core.options import RANDOM, read_civ, read_expansions, read_seconds
from cogs.core.request import Request, serve
from cogs.core.slash import choices, command, language_choices, text
from cogs.game import creating, export, lobby, lobby_options, moving, rematch, seats, settings, votes
from engine.ai.roster import LEVELS, TEMPERAMENTS
from engine.host.match import corrections
from engine.host.match.state import MAX_TITLE, MatchSettings
from engine.model.kinds import Expansions
from engine.model.ruleset import ruleset_with
from engine.model.state import Variants
from render.text.about import about

Title = app_commands.Range[str, 0, MAX_TITLE]
BOARDS = choices("boards", "latest", "all")
PACES = choices("pace", "strict", "quick")


async def _complete_civ(interaction: Interaction, current: str) -> Suggestions:
    usual = await interaction.client.host.store.server_defaults(interaction.guild_id or 0)
    return await completer(partial(_suggest_civs, usual=usual.expansions))(interaction, current)


def _suggest_civs(request: Request, typed: str, usual: Expansions) -> Suggestions:
    words = request.words
    if request.found and request.found.match.status == "lobby":
        ruleset, taken = request.ruleset, [control.civ for control in request.found.match.controls]
    else:
        given = request.interaction.namespace.expansions
        ruleset, taken = ruleset_with(read_expansions(given) if given else usual), []
    free = [civ for civ in ruleset.civilizations if civ not in taken]
    return suggestions(
        [
            (words.name(RANDOM), RANDOM),
            *((f"{words.name(civ)} · {about(words, civ)}", civ) for civ in free),
        ],
        typed,
    )


@completer
def _complete_thing(request: Request, typed: str) -> Suggestions:
    return suggestions(
        [(request.words.name(thing), thing) for thing in corrections.correctable(request.ruleset)], typed
    )


async def _complete_game(interaction: Interaction, current: str) -> Suggestions:
    """Suggest the person's games on this server, or all of them to a manager."""
    store, guild = interaction.client.host.store, interaction.guild_id or 0
    games = await store.games_of(interaction.user.id, guild)
    if interaction.permissions.manage_guild:
        games += await store.games_on(guild)
    channels = {game.id: interaction.client.get_channel(game.channel) for game in games}
    return suggestions(
        [(f"{number} · #{getattr(channel, 'name', '?')}", str(number)) for number, channel in channels.items()], current
    )


@app_commands.guild_only
class Game(commands.GroupCog, group_name="game", group_description=text("command-game")):
    def __init__(self, client: Client) -> None:
        client.game_handlers |= {
            "join": lobby.press_join,
            "civ": lobby.join,
            "leave": lobby.leave,
            "computer": lobby.add_to_table,
            "uncomputer": lobby.remove_computer,
            "variants": lobby_options.show,
            "variant": lobby_options.switch_variant,
            "seating": lobby_options.choose_seating,
            "startwith": lobby_options.choose_start,
            "way": settings.choose_way,
            "tablelanguage": settings.choose_language,
            "suggestions": settings.allow_suggestions,
            "start": lobby.start,
            "learn": lobby.learn,
            "end": seats.end,
            "resign": seats.resign,
            "resume": settings.resume,
            "vote": votes.cast,
            "ballot": votes.show_ballot,
            "rewind": votes.propose_rewind,
        }
        client.handlers |= {"enter": lobby.join_listed, "rematch": rematch.press}

    @command("game new")
    @app_commands.choices(pace=PACES, boards=BOARDS, language=language_choices())
    @app_commands.autocomplete(civ=_complete_civ, expansions=complete_expansions)
    async def new(
        self,
        interaction: Interaction,
        title: Title = "",
        civ: str = "",
        expansions: str = "",
        thread: bool | None = None,
        language: str | None = None,
        pace: str | None = None,
        deadline: str = "",
        reminders: str = "24h",
        learning: bool = False,
        advanced_setup: bool = False,
        tie_breaker: bool = False,
        advanced_egypt: bool = False,
        escorts: bool = False,
        scout_battles: bool = False,
        sealed_interrupts: bool = False,
        barbarians_by_hand: bool = False,
        boards: str = "latest",
        without_investments: bool = False,
        without_person_cards: bool = False,
        advanced_arabia: bool = False,
        advanced_greece: bool = False,
        players: app_commands.Range[int, 2, 5] | None = None,
        draft: bool = False,
        random_seats: bool = False,
    ) -> None:
        async def handle(request: Request) -> None:
            usual = await request.host.store.server_defaults(request.guild)
            chosen = MatchSettings(
                title,
                language,
                request.preferences.language or language_of(interaction.locale),
                usual.pace if not pace else "quick" if pace == "quick" else "strict",
                read_seconds(deadline) if deadline else usual.deadline,
                read_seconds(reminders),
                barbarians_by_hand,
                Variants(
                    learning,
                    advanced_setup,
                    tie_breaker,
                    advanced_egypt,
                    escorts,
                    scout_battles,
                    sealed_interrupts,
                    read_expansions(expansions) if expansions else usual.expansions,
                    without_investments,
                    without_person_cards,
                    advanced_arabia,
                    advanced_greece,
                    draft,
                ),
                "all" if boards == "all" else "latest",
                starts_with=players,
                random_seats=random_seats,
            )
            by_default = usual.thread and isinstance(interaction.channel, discord.TextChannel)
            await creating.create(request, chosen, read_civ(civ), by_default if thread is None else thread)

        await serve(interaction, handle)

    @command("game join")
    @app_commands.autocomplete(civ=_complete_civ)
    async def join(self, interaction: Interaction, civ: str = "") -> None:
        await serve(interaction, lobby.join, civ)

    @command("game invite")
    async def invite(self, interaction: Interaction, player: discord.Member) -> None:
        await serve(interaction, lobby.invite, player)

    @command("game rematch")
    async def rematch(self, interaction: Interaction) -> None:
        await serve(interaction, rematch.of_last_game)

    @command("game leave")
    async def leave(self, interaction: Interaction, computer: bool = False) -> None:
        await serve(interaction, lobby.leave, computer)

    @command("game kick")
    @app_commands.autocomplete(player=complete_seat)
    async def kick(self, interaction: Interaction, player: str) -> None:
        await serve(interaction, lobby.kick, player)

    @command("game add-ai")
    @app_commands.choices(
        level=choices("name-agent", *LEVELS), temperament=choices("temperament", lobby.SURPRISE, *TEMPERAMENTS)
    )
    @app_commands.autocomplete(civ=_complete_civ)
    async def add_ai(
        self, interaction: Interaction, level: str | None = None, temperament: str | None = None, civ: str = ""
    ) -> None:
        await serve(interaction, lobby.add_by_options, level, temperament, civ)

    @command("game start")
    async def start(self, interaction: Interaction) -> None:
        await serve(interaction, lobby.start)

    @command("game status")
    async def status(self, interaction: Interaction) -> None:
        await serve(interaction, settings.show_status)

    @command("game end")
    async def end(self, interaction: Interaction) -> None:
        await serve(interaction, seats.ask_end)

    @command("game pause")
    async def pause(self, interaction: Interaction) -> None:
        await serve(interaction, settings.pause)

    @command("game resume")
    async def resume(self, interaction: Interaction) -> None:
        await serve(interaction, settings.resume)

    @command("game extend")
    async def extend(self, interaction: Interaction, time: str = "24h") -> None:
        await serve(interaction, settings.extend, time)

    @command("game holiday")
    async def holiday(
        self, interaction: Interaction, days: app_commands.Range[int, 0, 90], all_games: bool = False
    ) -> None:
        await serve(interaction, seats.set_holiday_everywhere if all_games else seats.set_holiday, days)

    @command("game replace")
    @app_commands.autocomplete(player=complete_seat)
    async def replace(self, interaction: Interaction, newcomer: discord.Member, player: str = "") -> None:
        await serve(interaction, seats.replace, newcomer, player)

    @command("game resign")
    async def resign(self, interaction: Interaction) -> None:
        await serve(interaction, seats.ask_resign)

    @command("game settings")
    @app_commands.choices(pace=PACES, boards=BOARDS)
    async def settings(
        self,
        interaction: Interaction,
        deadline: str = "",
        reminders: str = "",
        pace: str | None = None,
        title: Title = "",
        boards: str | None = None,
    ) -> None:
        await serve(interaction, settings.change_settings, deadline, reminders, pace, title, boards)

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
        await serve(interaction, votes.propose_correction, player, thing, amount, square)

    @command("game move")
    @app_commands.autocomplete(game=_complete_game)
    async def move(self, interaction: Interaction, game: str) -> None:
        await serve(interaction, moving.move_here, game)

    @command("game export")
    async def export(self, interaction: Interaction) -> None:
        await serve(interaction, export.export)
