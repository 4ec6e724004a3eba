"""/language and /reminders."""

from functools import cache
from zoneinfo import available_timezones

from discord import app_commands
from discord.ext import commands

from cogs.core.autocomplete import Suggestions, completer, suggestions
from cogs.core.client import Interaction
from cogs.core.request import Request, serve
from cogs.core.slash import choices, command, language_choices
from engine.host.match import settings
from engine.model.messages import Refused, cannot
from render.text.reading import fold

AUTOMATIC = "auto"
Hour = app_commands.Range[int, 0, 23]


async def _set_language(request: Request, choice: str, scope: str) -> None:
    language = None if choice == AUTOMATIC else choice
    if scope == "me":
        request.preferences.language = language
        await request.save_preferences()
    elif scope == "server":
        await request.host.set_server_language(request.guild, request.caller, language)
    else:
        await request.apply(settings.set_language, request.caller, language)
    await request.load()  # so that the reply is in the new language
    await request.say(f"language-set-{scope}")


@cache
def _zones() -> dict[str, str]:
    """Return the time zones by their folded full name and by their city's. Europe and America win a clash."""
    zones = sorted(available_timezones(), key=lambda zone: (not zone.startswith(("Europe", "America")), zone))
    return {fold(name): zone for zone in reversed(zones) for name in (zone.rpartition("/")[2], zone)}


@completer
def _complete_zone(request: Request, typed: str) -> Suggestions:
    return suggestions([(zone, zone) for zone in sorted(set(_zones().values()))], typed)


async def _set_reminders(
    request: Request, timezone: str, quiet_from: int | None, quiet_until: int | None, dm: bool | None
) -> None:
    """Change the preferences that are given, and show them all."""
    own = request.preferences
    if timezone and fold(timezone) not in _zones():
        raise Refused(cannot("no-such-timezone", text=timezone[:40]))
    if (quiet_from is None) != (quiet_until is None):
        raise Refused(cannot("no-half-quiet"))
    own.timezone = _zones()[fold(timezone)] if timezone else own.timezone
    if quiet_from is not None and quiet_until is not None:
        own.quiet = (quiet_from, quiet_until) if quiet_from != quiet_until else None
    own.direct_messages = own.direct_messages if dm is None else dm
    await request.save_preferences()
    start, end = own.quiet or (0, 0)
    await request.say(
        "reminders", text=own.timezone, quiet=int(bool(own.quiet)), start=start, end=end, dm=int(own.direct_messages)
    )


class Preferences(commands.Cog):
    @command("language", anywhere=True)
    @app_commands.choices(
        language=[*language_choices(), *choices("language", AUTOMATIC)], for_=choices("scope", "me", "game", "server")
    )
    async def language(self, interaction: Interaction, language: str, for_: str = "me") -> None:
        await serve(interaction, _set_language, language, for_)

    @command("reminders", anywhere=True)
    @app_commands.autocomplete(timezone=_complete_zone)
    async def reminders(
        self,
        interaction: Interaction,
        timezone: str = "",
        quiet_from: Hour | None = None,
        quiet_until: Hour | None = None,
        dm: bool | None = None,
    ) -> None:
        await serve(interaction, _set_reminders, timezone, quiet_from, quiet_until, dm)
