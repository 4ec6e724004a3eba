"""/language and /reminders."""

from discord import app_commands
from discord.ext import commands

from cogs.core.autocomplete import Suggestions, completer, suggestions
from cogs.core.client import Interaction
from cogs.core.options import MAX_QUOTED, without_note
from cogs.core.request import Request, serve
from cogs.core.screen import MENU_LENGTH, Screen, escape
from cogs.core.slash import AUTOMATIC, choices, command, language_choices
from engine.host.match import settings
from engine.model.messages import Refused, cannot
from render.text.time_zones import named_zones, nearest_place, read_zone
from render.text.words import Plain

Hour = app_commands.Range[int, 0, 23]


async def set_language(request: Request, choice: str, scope: str) -> None:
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


def _zone_label(name: str, zone: str) -> str:
    return zone if name == zone else f"{name} · {zone}"


@completer
def _complete_zone(request: Request, typed: str) -> Suggestions:
    """Suggest the zone that the text already gives, and then those with a name that fits it."""
    zone = read_zone(without_note(typed))
    first = [app_commands.Choice(name=zone, value=zone)] if zone else []
    others = suggestions([(_zone_label(*named), named[1]) for named in named_zones()], typed)
    return [*first, *(each for each in others if each.value != zone)][:MENU_LENGTH]


def _read_zone(text: str) -> str:
    if zone := read_zone(without_note(text)):
        return zone
    if place := nearest_place(text):
        raise Refused(cannot("no-misspelt", text=text[:MAX_QUOTED], item=Plain(escape(place))))
    raise Refused(cannot("no-such-timezone", text=text[:MAX_QUOTED]))


async def _set_reminders(
    request: Request, timezone: str, quiet_from: int | None, quiet_until: int | None, dm: bool | None
) -> None:
    """Change the preferences that are given, and show them all."""
    own = request.preferences
    zone = _read_zone(timezone) if timezone else own.timezone
    if (quiet_from is None) != (quiet_until is None):
        raise Refused(cannot("no-half-quiet"))
    own.timezone = zone
    if quiet_from is not None and quiet_until is not None:
        own.quiet = (quiet_from, quiet_until) if quiet_from != quiet_until else None
    own.direct_messages = own.direct_messages if dm is None else dm
    await request.save_preferences()
    start, end = own.quiet or (0, 0)
    words = request.words
    summary = words(
        "reminders",
        text=own.timezone,
        time=f"{own.local_time(request.host.wall()):%H:%M}",
        quiet=int(bool(own.quiet)),
        start=start,
        end=end,
        dm=int(own.direct_messages),
    )
    notes = [f"-# {words('fixed-offset')}"] if own.has_fixed_offset else []
    await request.show(Screen([summary, *notes], [request.console_buttons()]))


class Preferences(commands.Cog):
    @command("language", anywhere=True)
    @app_commands.choices(
        language=[*language_choices(), *choices("language", AUTOMATIC)], for_=choices("scope", "me", "game", "server")
    )
    async def language(self, interaction: Interaction, language: str, for_: str = "me") -> None:
        await serve(interaction, set_language, language, for_)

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
