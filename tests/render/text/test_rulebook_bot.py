"""The rulebook names only commands and buttons that exist."""

import re

import pytest

from cogs.core.options import read_seconds
from cogs.core.slash import Translator
from engine.rulebook import book
from render.text import rulebook
from render.text.words import Words
from tests.cogs.server import running
from tests.message_keys import arguments
from tests.render.text.test_locales import locale_of, shown

SUBCOMMAND = 1
MENTION = re.compile(r"(?<!\w)/([\w-]+)(?: ([\w-]+))?(?: (\w+):\w)?")
QUOTED = re.compile(r"[“«](.+?)[”»]")


def bot_text(language):
    return "\n".join(entry.text for id, entry in rulebook.entries_in(language).items() if id.startswith("bot-"))


def expansion_text(language):
    return "\n".join(entry.text for id, entry in rulebook.entries_in(language).items() if id in book.EXPANSION_OF)


def by_name(payloads, language):
    return {shown(each, locale_of(language)): each for each in payloads}


def named_commands(commands, language):
    """Return the untranslated name of each command and option that the text mentions. An unknown one is a KeyError."""
    found = []
    for name, next_word, option in MENTION.findall(f"{bot_text(language)}\n{expansion_text(language)}"):
        path = [by_name(commands, language)[name]]
        if any(each["type"] == SUBCOMMAND for each in path[0].get("options", [])):
            path.append(by_name(path[0]["options"], language)[next_word])
        if option:
            path.append(by_name(path[-1]["options"], language)[option])
        found.append(" ".join(each["name"] for each in path))
    return found


async def test_every_language_mentions_the_same_real_commands(tmp_path):
    async with running(tmp_path) as server:
        tree = server.env.bot.tree
        commands = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
    english = named_commands(commands, "en")
    assert {"undo", "game settings deadline", "person instruct"} <= set(english)
    for language in book.LANGUAGES:
        assert named_commands(commands, language) == english, language


@pytest.mark.parametrize("language", book.LANGUAGES)
def test_what_is_quoted_is_a_label_or_the_word_for_no_deadline(language):
    words = Words(language)
    keys = {key: names for key, names in arguments(language).items() if key.startswith(("button-", "way-"))}
    labels = {words(key, **dict.fromkeys(names, 0)) for key, names in keys.items()}
    (typed,) = set(QUOTED.findall(bot_text(language))) - labels
    assert not read_seconds(typed)
