"""Loads the Fluent files of data/locales, and formats one of their messages."""

from functools import cache, lru_cache
from typing import TypeAlias

from fluent.runtime import FluentBundle, FluentResource

from data import ROOT
from render.text.grammar import FUNCTIONS, Joins, Name

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(folder.name for folder in (ROOT / "locales").iterdir() if folder.is_dir()))

Argument: TypeAlias = str | int | Name


@cache
def _bundle(language: str) -> FluentBundle:
    messages = FluentBundle([language], FUNCTIONS)
    for file in sorted((ROOT / "locales" / language).glob("*.ftl")):
        messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


@cache
def _joins(language: str) -> Joins:
    return Joins(_format(language, "contractions", "", {}), _format(language, "elisions", "", {}))


def _language_with(key: str, language: str) -> str:
    return language if _bundle(language).has_message(key) else DEFAULT_LANGUAGE


def has_message(language: str, key: str) -> bool:
    """Return whether this language or the default one has a message with this key."""
    return _bundle(_language_with(key, language)).has_message(key)


def attributes(language: str, key: str) -> frozenset[str]:
    return frozenset(_bundle(_language_with(key, language)).get_message(key).attributes)


@lru_cache(maxsize=4096)
def message(language: str, key: str, attribute: str = "", /, **args: Argument) -> str:
    """Format a message or one of its attributes, in the default language if this one lacks it.

    The result is cached, because a console shows the same names and labels on every click.
    """
    language = _language_with(key, language)
    return _joins(language).finish(_format(language, key, attribute, args))


def _format(language: str, key: str, attribute: str, args: dict[str, Argument]) -> str:
    found = _bundle(language).get_message(key)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern is not None
    text, errors = _bundle(language).format_pattern(pattern, args)
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}. Are its values' types in data/messages.toml?")
    return str(text)
