"""The files of data/locales, against each other, the source and the command tree."""

import ast
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from string import digits
from typing import get_args

import discord
import pytest
from fluent.syntax import ast as ftl

from cogs.core.client import language_of
from cogs.core.slash import Translator
from cogs.help import HELP_PAGES
from cogs.info import TOPICS
from data import ROOT
from engine.action_table import ACTIONS
from engine.ai.roster import CHOOSABLE, TEMPERAMENTS
from engine.model import catalogue as box
from engine.model import vocabulary
from engine.model.kinds import EXPANSIONS, Phase
from engine.model.messages import value_types
from engine.model.ruleset import EVERYTHING
from engine.model.state import OPTIONS, Victory
from engine.model.traits import Traits
from engine.rules.spoils import PRICES
from engine.views import card_back
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words, name_key
from tests.cogs.server import running
from tests.message_keys import arguments, entries, nodes, pattern, sites, stored_messages

TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
SLASH = "slash-"
GRAMMAR = re.compile("contractions|elisions|list-and|card-title|counted.*")
LONGEST_BUTTON = 25
"""Discord allows 80 characters, but a phone shows about 20."""


# The files


def worded(language: str, key: str, number: int = 2) -> str:
    return Words(language)(key, **dict.fromkeys(value_types(key), number))


def for_players(language: str) -> list[str]:
    """The keys of the messages that are shown, and not only used to put others together."""
    return [key for key in arguments(language) if not GRAMMAR.fullmatch(key)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_keys_of_english(language):
    keys = {key for key in arguments(language) if not key.startswith(SLASH)}
    assert sorted(arguments().keys() - keys) == [], "missing"
    assert sorted(keys - arguments().keys()) == [], "extra"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_takes_the_arguments_of_english(language):
    shown = {key: arguments(language)[key] for key in for_players(language)}
    assert {key: names for key, names in shown.items() if names != arguments().get(key, names)} == {}


def test_every_value_has_a_type_and_every_type_a_value():
    typed = tomllib.loads((ROOT / "messages.toml").read_text(encoding="utf-8"))
    shown = {key: arguments()[key] for key in for_players(DEFAULT_LANGUAGE) if arguments()[key]}
    assert {key: set(types) for key, types in typed.items()} == shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_has_words_for_none_one_and_many(language):
    texts = [(key, worded(language, key, number)) for key, number in product(for_players(language), (0, 1, 2))]
    assert [key for key, text in texts if not text or re.search("[\u2068\u2069\ufdd0]", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_buttons_are_short(language):
    labels = (worded(language, key) for key in for_players(language) if key.startswith("button-"))
    assert [label for label in labels if len(label) > LONGEST_BUTTON] == []


# The source


@cache
def literals() -> set[str]:
    return {node.value for _, node in nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}


@cache
def ids() -> set[str]:
    """What can fill a hole in an f-string: the source's strings, fields, parameters and tags, and the data's ids."""
    found = {word for text in literals() if re.fullmatch(r"[\w+ -]{1,32}", text) for word in re.split("[+ -]", text)}
    for _, node in nodes():
        match node:
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.arg(arg=name) | ast.keyword(arg=str(name)):
                found.add(name.rstrip("_"))
            case ast.ClassDef(name=name):
                found.add(vocabulary.snake_case(name))
    for file in (*ROOT.glob("*.toml"), *ROOT.glob("rulebook/*.toml")):
        found.update(re.findall(r"\w+", re.sub("#.*", "", file.read_text(encoding="utf-8"))))
    counts = {"give_count", "want_count"}  # a deal's fields, which are put together from parts
    return found | counts | {word.rstrip(digits) for word in found} | set(digits)


def families() -> dict[str, set[str]]:
    """Prefixes whose keys are exactly those of a list in the code."""
    effects = {vocabulary.snake_case(effect.__name__) for effect in get_args(vocabulary.Effect)} - {"one_of"}
    traits = set(Traits.__struct_fields__) - {*box.GROUND_ARMS, "lasting_wonders"}
    agents = {agent.replace(":", "-") for agent in CHOOSABLE}
    return {
        "about-effect-": effects,
        "about-on-": set(get_args(vocabulary.Occasion)),
        "about-trait-": traits,
        "agent-": agents,
        "help-": {*HELP_PAGES, *(f"{page}-title" for page in HELP_PAGES)},
        "name-action-": set(ACTIONS),
        "name-agent-": agents,
        "name-phase-": {*get_args(Phase), *get_args(vocabulary.Timing)},
        "name-prize-": {*PRICES, "none"},
        "name-variant-": {*OPTIONS, *EXPANSIONS, "barbarians_by_hand", "all_boards", "suggestions", "random_seats"},
        "name-victory-": set(get_args(Victory)),
        "temperament-": {"surprise", *TEMPERAMENTS},
        "topic-": set(TOPICS),
    }


def component_names() -> set[str]:
    components = (
        *(
            *EVERYTHING.techs,
            *EVERYTHING.governments,
            *EVERYTHING.civilizations,
            *EVERYTHING.wonders,
            *EVERYTHING.cards,
            *EVERYTHING.buildings,
            *EVERYTHING.policies,
            *EVERYTHING.city_states,
            *EVERYTHING.relics,
            *EVERYTHING.investments,
            *EVERYTHING.person_cards,
            *(face for face in map(box.MARKERS.get, EVERYTHING.markers) if face in box.FACES),
            *map(card_back, EVERYTHING.person_cards),
            *box.PEOPLE,
        ),
        *(*box.ARMS, *box.FIGURES, *box.RESOURCES, *EVERYTHING.markers, *box.CULTURE_DECKS, box.WALLS),
        *(f"{arm}-rank{rank + 1}" for arm, deck in box.ARMS.items() for rank in range(len(deck.costs))),
    )
    return set(map(name_key, components))


def listed_keys() -> set[str]:
    return component_names() | {prefix + id for prefix, members in families().items() for id in members}


def test_the_scan_finds_every_kind_of_call():
    keys = {site.key.value for site in sites() if isinstance(site.key, ast.Constant)}
    assert keys >= {"no-game-over", "label-thing", "city-founded", "unit-drawn", "rewound", "counted", "own-language"}


def test_english_has_every_key_that_the_source_asks_for():
    missing = sorted(listed_keys() - arguments().keys())
    for place, _, key, _ in sites():
        exact = isinstance(key, ast.Constant)
        if not (key.value in arguments() if exact else any(map(pattern(key, ".+").fullmatch, arguments()))):
            missing.append(f"{place}: {ast.unparse(key)}")
    assert missing == []


def test_every_call_supplies_the_arguments_of_its_message():
    # "games-more" is called by its name, and so is not what f"games-{status}" stands for.
    unnamed = arguments().keys() - {site.key.value for site in sites() if isinstance(site.key, ast.Constant)}
    short = []
    for place, _, key, given in sites():
        keys = [key.value] if isinstance(key, ast.Constant) else filter(pattern(key, r"\w+").fullmatch, unnamed)
        for each in keys:
            if given is not None and (lacking := arguments().get(each, set()) - given):
                short.append(f"{place}: {each} needs {sorted(lacking)}")
    assert short == []


def test_every_key_is_used():
    """It is in a family's list or in old saves, or spelled out in the source, or an f-string of known ids makes it."""
    strings = (node for _, node in nodes() if isinstance(node, ast.JoinedStr))
    patterns = {
        pattern(string, r"([\w-]+)")
        for string in strings
        if re.search("[a-z]-", "".join(part.value for part in string.values if isinstance(part, ast.Constant)))
    }
    listed, closed = listed_keys(), tuple(families())
    stored = stored_messages()
    for _, node in nodes():
        match node:
            case ast.Call(func=ast.Name(id="choices"), args=[ast.Constant(value=str(prefix)), *_]):
                patterns.add(re.compile(rf"{prefix}-(\w+)"))

    def made(text: str) -> bool:
        matches = filter(None, (each.fullmatch(text) for each in patterns))
        return any(ids().issuperset("-".join(match.groups()).split("-")) for match in matches)

    def used(key: str) -> bool:
        if key in listed or key in literals() or key in stored:
            return True
        value = key.removeprefix("name-")
        return not key.startswith(closed) and (made(value) or (value != key and value in ids()))

    assert [key for key in arguments() if not used(key)] == []


# The command tree


def walk(payloads: list[dict]) -> Iterator[list[dict]]:
    """Each list of siblings: commands, subcommands or options."""
    yield payloads
    for payload in payloads:
        yield from walk(payload.get("options", []))


def size(payload: dict) -> int:
    """What Discord counts towards a command's 8,000 characters: each field's longest translation."""
    fields = (
        [payload.get(name, ""), *payload.get(f"{name}_localizations", {}).values()] for name in ("name", "description")
    )
    inner = (*payload.get("options", []), *payload.get("choices", []))
    return sum(max(map(len, texts)) for texts in fields) + len(str(payload.get("value", ""))) + sum(map(size, inner))


def locale_of(language: str) -> str | None:
    """A Discord locale whose commands are translated into this language."""
    if language == DEFAULT_LANGUAGE:
        return None
    return next((locale.value for locale in discord.Locale if language_of(locale) == language), None)


def check_names(commands: list[dict], language: str) -> None:
    locale = locale_of(language)
    named = {SLASH + each["name"] for siblings in walk(commands) for each in siblings} if locale else set()
    keys = {key for key in arguments(language) if key.startswith(SLASH)}
    assert sorted(named - keys) == [], f"missing from {language}"
    assert sorted(keys - named) == [], f"unused in {language}"
    for siblings in walk(commands):
        names = [shown(each, locale) for each in siblings]
        assert [name for name in names if not re.fullmatch(r"[\w-]{1,32}", name) or name != name.lower()] == []
        assert len(set(names)) == len(names), names
        # Discord also refuses a translation that is a sibling's untranslated name.
        for each, name in zip(siblings, names, strict=True):
            assert name not in [other["name"] for other in siblings if other is not each]


def shown(payload: dict, locale: str | None, field: str = "name") -> str:
    return payload.get(f"{field}_localizations", {}).get(locale, payload[field])


def check_descriptions(commands: list[dict], language: str) -> None:
    locale = locale_of(language)
    everything = [each for siblings in walk(commands) for each in siblings]
    texts = [shown(each, locale, "description") for each in everything]
    texts += [shown(choice, locale) for each in everything for choice in each.get("choices", [])]
    assert [text for text in texts if not 1 <= len(text) <= 100] == []


def check_mentions(commands: list[dict], language: str) -> None:
    """A text names commands and options as a client in its language shows them."""

    def exists(mention: str, locale: str | None) -> bool:
        siblings = commands
        for word in mention.split():
            if siblings and not any(each.get("type", 1) <= 2 for each in siblings) and ":" not in word:
                break  # what is typed into an option
            found = [each for each in siblings if shown(each, locale) == word.partition(":")[0]]
            if not found:
                return False
            siblings = found[0].get("options", [])
        return True

    wrong = []
    for key in for_players(language):
        # The help's first page shows what a client in another language calls a command.
        locales = map(locale_of, LANGUAGES if key == "help-start" else [language])
        mentions = re.findall(r"(?<=`/)[^`]+|(?<=\s/)[\w-]+", worded(language, key))
        known = {mention for locale in locales for mention in mentions if exists(mention, locale)}
        wrong += [f"{key}: /{mention}" for mention in mentions if mention not in known]
    assert wrong == [], language


async def test_commands_follow_discords_rules_in_every_language(tmp_path):
    async with running(tmp_path) as server:
        tree = server.env.bot.tree
        commands = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
    for language in LANGUAGES:
        check_names(commands, language)
        check_descriptions(commands, language)
        check_mentions(commands, language)
    assert [command["name"] for command in commands if size(command) > 8000] == []
