"""/server defaults: what a server's new games start from."""

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.core.autocomplete import complete_expansions
from cogs.core.client import Interaction
from cogs.core.options import read_expansions, read_seconds
from cogs.core.request import Request, serve
from cogs.core.screen import Screen
from cogs.core.slash import AUTOMATIC, choices, command, language_choices, text
from engine.host.match.settings import WAYS_TO_PLAY, ServerDefaults
from engine.host.match.state import duration
from engine.model.messages import Refused, cannot
from render.text.words import Words


async def _set_defaults(
    request: Request, language: str | None, way: str | None, deadline: str, expansions: str, thread: bool | None
) -> None:
    """Change the defaults that are given, and show them all."""
    if not request.caller.manages_server:
        raise Refused(cannot("no-needs-manager"))
    host, guild = request.host, request.guild
    new = old = await host.store.server_defaults(guild)
    if way:
        new = replace(new, **WAYS_TO_PLAY[way])
    if deadline:
        new = replace(new, deadline=read_seconds(deadline))
    if expansions:
        new = replace(new, expansions=read_expansions(expansions))
    if thread is not None:
        new = replace(new, thread=thread)
    if new != old:
        await host.store.set_server_defaults(guild, new)
    if language:
        await host.set_server_language(guild, request.caller, None if language == AUTOMATIC else language)
        await request.load()  # so that the reply is in the new language
    request.set_game(None)  # these belong to the server, not to this channel's game
    await request.show(Screen(_lines(request.words, new, await host.store.guild_language(guild))))


def _lines(words: Words, defaults: ServerDefaults, language: str | None) -> list[str]:
    expansions = [words.name(f"variant-{name}") for name in defaults.expansions]
    return [
        words("defaults-title"),
        f"- 🌐 {Words(language)('own-language') if language else words('defaults-no-language')}",
        f"- {words(f'pace-{defaults.pace}')}",
        f"- {words('defaults-deadline', timed=int(bool(defaults.deadline)), deadline=duration(defaults.deadline))}",
        f"- {words.listed(expansions) if expansions else words('defaults-no-expansions')}",
        f"- {words('defaults-thread' if defaults.thread else 'defaults-no-thread')}",
        f"-# {words('defaults-note')}",
    ]


@app_commands.guild_only
class Server(commands.GroupCog, group_name="server", group_description=text("command-server")):
    @command("server defaults")
    @app_commands.choices(
        language=[*language_choices(), *choices("language", AUTOMATIC)], way=choices("way-to-play", *WAYS_TO_PLAY)
    )
    @app_commands.autocomplete(expansions=complete_expansions)
    async def defaults(
        self,
        interaction: Interaction,
        language: str | None = None,
        way: str | None = None,
        deadline: str = "",
        expansions: str = "",
        thread: bool | None = None,
    ) -> None:
        await serve(interaction, _set_defaults, language, way, deadline, expansions, thread)
