"""Declaring slash commands, whose descriptions and translations are in data/locales like every other word."""

from collections.abc import Callable
from inspect import signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation, locale_str

from cogs.core.client import language_of
from render.text.words import DEFAULT_LANGUAGE, Words

_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


def text(key: str) -> locale_str:
    return locale_str(Words()(key), key=key)


def choices(prefix: str, *values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{value}"), value=value) for value in values]


def command(path: str, anywhere: bool = False) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """`path` is what a person types: "city build". An option has its own description, or a shared one."""
    slug = path.replace(" ", "-")

    def declare(function: Any) -> app_commands.Command[Any, ..., None]:
        for parameter in list(signature(function).parameters)[2:]:
            option = parameter.rstrip("_")
            key = f"option-{slug}-{option}" if Words().has(f"option-{slug}-{option}") else f"option-{option}"
            function = app_commands.describe(**{parameter: text(key)})(function)
            if option != parameter:
                function = app_commands.rename(**{parameter: option})(function)
        if not anywhere:
            function = app_commands.guild_only(function)
        return app_commands.command(name=path.split()[-1], description=text(f"command-{slug}"))(function)

    return declare


class Translator(app_commands.Translator):
    """Names are translated word by word, under the keys "slash-city", "slash-build"..."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words = Words(language_of(locale))
        key = f"slash-{string.message}" if context.location in _NAMES else string.extras.get("key")
        return words(key) if words.language != DEFAULT_LANGUAGE and key and words.has(key) else None
