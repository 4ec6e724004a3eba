"""Declares, translates and registers slash commands. Their words are in data/locales, like all others."""

import hashlib
import logging
from collections.abc import Callable
from inspect import signature
from typing import Any, TypeAlias

import discord
import msgspec
from discord import app_commands
from discord.app_commands import TranslationContextLocation, locale_str

from cogs.core.client import Client, language_of
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

log = logging.getLogger(__name__)

SlashCommand: TypeAlias = app_commands.Command[Any, ..., None]
AUTOMATIC = "auto"
"""Chosen in place of a language."""
_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


def text(key: str) -> locale_str:
    """Return a message in English, marked with its key for the `Translator`."""
    return locale_str(Words()(key), key=key)


def choices(prefix: str, *values: str) -> list[app_commands.Choice[str]]:
    """Make an option's fixed choices, each named by the message PREFIX-VALUE."""
    return [app_commands.Choice(name=text(f"{prefix}-{value}"), value=value) for value in values]


def language_choices() -> list[app_commands.Choice[str]]:
    """Make a choice for each language, named in that language."""
    return [app_commands.Choice(name=Words(language)("own-language"), value=language) for language in LANGUAGES]


def command(path: str, anywhere: bool = False) -> Callable[[Any], SlashCommand]:
    """Declare a function as the command that people type as `path`, such as "city build".

    Its description is the message command-city-build. That of an option is option-city-build-NAME if there is one,
    and otherwise option-NAME. Unless it works `anywhere`, it is not offered in direct messages.
    """
    slug = path.replace(" ", "-")

    def declare(function: Any) -> SlashCommand:
        for parameter in signature(function).parameters.keys() - {"self", "interaction"}:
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
    """Translates descriptions by their keys, and names word by word under keys such as slash-city."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if (language := language_of(locale)) == DEFAULT_LANGUAGE:
            return None
        words = Words(language)
        key = f"slash-{string.message}" if context.location in _NAMES else string.extras.get("key")
        return words(key) if key and words.has(key) else None


async def sync_commands(client: Client) -> None:
    """Register the commands with Discord if they have changed since the last time, because Discord rations that."""
    tree, store, translator = client.tree, client.host.store, Translator()
    await tree.set_translator(translator)
    payload = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    digest = hashlib.sha256(msgspec.json.encode([client.application_id, payload], order="sorted")).hexdigest()
    if await store.meta("commands") != digest:
        try:
            await tree.sync()
        except discord.HTTPException:
            log.exception("the commands could not be synced; the games go on, and the next start tries again")
        else:
            await store.set_meta("commands", digest)
