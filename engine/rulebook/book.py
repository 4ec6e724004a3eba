"""The rulebook as data/rulebook holds it: one outline for all languages, and each language's text."""

from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec

from data import ROOT
from engine.model import catalogue
from engine.model.kinds import EXPANSIONS, Expansion
from engine.model.ruleset import EVERYTHING
from engine.model.vocabulary import Data

T = TypeVar("T")

FOLDER = ROOT / "rulebook"
LANGUAGES = tuple(sorted(file.parent.name for file in FOLDER.glob("*/words.toml")))


class Topic(Data, frozen=True):
    """The part of an entry that all languages share. An id is a rule's or a component's."""

    related: tuple[str, ...]
    explains: tuple[str, ...] = ()  # no other entry explains these better; none in an overview or an entry on the bot
    also: tuple[str, ...] = ()  # settled here too
    lists: tuple[str, ...] = ()  # components that the text itself compares, so they get no generated line
    pages: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()


class Wording(Data, frozen=True):
    """An entry's text in one language."""

    title: str = ""  # by default, the names of the entry's components
    text: str = ""
    ruling: str = ""  # the part that no official text settles
    example: str = ""
    asks: tuple[str, ...] = ()  # how players might ask; searched, never shown


class Change(Data, frozen=True):
    """What an expansion adds to the topic of an entry that is not its own."""

    explains: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    pages: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    drops_example: bool = False


class Rewording(Data, frozen=True):
    """How an expansion changes an entry's text in one language."""

    text: str = ""  # follows the entry's own
    ruling: str = ""  # likewise
    asks: tuple[str, ...] = ()
    # By a phrase of the English sentence, what stands in its place: any number of sentences, or none.
    replaces: dict[str, str] = msgspec.field(default_factory=dict)


class Chapter(Data, frozen=True):
    title: str
    entries: dict[str, Wording] = msgspec.field(default_factory=dict)


class Vocabulary(Data, frozen=True):
    """The words and the stemmer with which one language is searched."""

    stemmer: str
    stop: str
    concepts: dict[str, str]  # the comma-separated words and phrases for each concept
    respell: dict[str, str] = msgspec.field(default_factory=dict)  # stem endings that only spelling tells apart


class Concepts(Data, frozen=True):
    """Which concepts show that a question is about the game, and which are kinds of another."""

    jargon: tuple[str, ...]
    everyday: tuple[str, ...]
    bot: tuple[str, ...]
    kinds: dict[str, tuple[str, ...]]
    expansions: dict[Expansion, tuple[str, ...]]


def _load(file: Path, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode(file.read_bytes(), type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(f"data/rulebook/{file.relative_to(FOLDER)}: {error}") from error


def _chapters(folder: str) -> list[str]:
    return sorted(Path(folder, file.stem).as_posix() for file in (FOLDER / "outline" / folder).glob("[0-9]*.toml"))


OUTLINE = {
    name: _load(FOLDER / "outline" / f"{name}.toml", dict[str, Topic])
    for folder in ("", *EXPANSIONS)
    for name in _chapters(folder)
}
"""The topics of each chapter, in reading order. An expansion's chapters are in a folder of its name."""
TOPICS = {id: topic for chapter in OUTLINE.values() for id, topic in chapter.items()}
CHAPTER_OF = {id: name for name, chapter in OUTLINE.items() for id in chapter}
CHANGES = {each: _load(FOLDER / "outline" / each / "changes.toml", dict[str, Change]) for each in EXPANSIONS}
"""The entries whose written text each expansion changes."""
ENTRY_FOR = {covered: id for id, topic in TOPICS.items() for covered in topic.explains} | {
    covered: id for changes in CHANGES.values() for id, change in changes.items() for covered in change.explains
}
"""The entry that best explains each rule and component."""
EXPANSION_OF = {
    own: expansion
    for expansion in EXPANSIONS
    for own in chain(
        (own for name in _chapters(expansion) for id, topic in OUTLINE[name].items() for own in (id, *topic.explains)),
        (own for change in CHANGES[expansion].values() for own in change.explains),
    )
}
"""The expansion of each entry, rule and component that the base game lacks."""
REMINDERS = _load(FOLDER / "reminders.toml", dict[str, tuple[str, ...]])
"""General rules that many components repeat, with the rule ids that each settles."""
CUES = _load(FOLDER / "cues.toml", dict[str, dict[str, str]])
"""For each entry, the words with which players raise a sentence's point, under a phrase of that sentence."""
CUE_LANGUAGE = "en"  # in which cues and rewordings quote a sentence
CONCEPTS = _load(FOLDER / "concepts.toml", Concepts)

RESOURCES = (*catalogue.RESOURCES, "spy", "uranium")
_COMPONENT_KINDS = {
    "tech": tuple(EVERYTHING.techs),
    "wonder": tuple(EVERYTHING.wonders),
    "event": tuple(EVERYTHING.cards),
    "building": (*EVERYTHING.buildings, catalogue.WALLS),
    "great_person": tuple(catalogue.PEOPLE),
    "government": tuple(EVERYTHING.governments),
    "civilization": tuple(EVERYTHING.civilizations),
    "unit": tuple(catalogue.ARMS),
    "figure": tuple(catalogue.FIGURES),
    "resource": RESOURCES,
    "policy": tuple(EVERYTHING.policies),
    "city_state": tuple(EVERYTHING.city_states),
    "relic": EVERYTHING.relics,
    "investment": tuple(EVERYTHING.investments),
    "person_card": tuple(EVERYTHING.person_cards),
}
COMPONENT_CONCEPTS = tuple(dict.fromkeys(chain(*_COMPONENT_KINDS.values())))
"""The components, each of which is a concept under its own name. A government shares its tech's."""
_KINDS = (*_COMPONENT_KINDS.items(), *CONCEPTS.kinds.items())
KINDS_OF = {term: [kind for kind, each in _KINDS if term in each] for _, terms in _KINDS for term in terms}
"""The broad concepts that each concept belongs to: a library is a building."""
JARGON = frozenset((*COMPONENT_CONCEPTS, *CONCEPTS.jargon)).difference(CONCEPTS.everyday)
"""The concepts that are hardly used outside the game."""


def is_rule(id: str) -> bool:
    """Return whether the id is a rule's. Those are in capitals, and components' ids in lower case."""
    return id.isupper()


def is_on_bot(id: str) -> bool:
    """Return whether an entry is on using the bot, and not on the rules."""
    return id.startswith("bot-")


def is_overview(id: str) -> bool:
    """Return whether an entry lists or compares what other entries explain."""
    return not TOPICS[id].explains and not is_on_bot(id)


def subjects(id: str) -> list[str]:
    """Return the components that an entry is about. A rule's entry has none, even if it lists some."""
    explains = TOPICS[id].explains
    return [] if explains and is_rule(explains[0]) else [each for each in explains if not is_rule(each)]


SUBJECT_CONCEPTS = {id: [catalogue.printed_name(subject) for subject in subjects(id)] for id in TOPICS}
NAMED_ENTRY = {concept: id for id, concepts in SUBJECT_CONCEPTS.items() for concept in concepts if concept in JARGON}
"""The entry that a component's name points to."""


def covers(topic: Topic) -> list[str]:
    """Return the ids of every rule and component that the entry settles, its reminders included."""
    reminded = (rule for reminder in topic.reminders for rule in REMINDERS[reminder])
    return list(dict.fromkeys((*topic.explains, *topic.also, *topic.lists, *reminded)))


def cues(id: str, sentence: str) -> str:
    """Return the cues of one of an entry's English sentences."""
    return ", ".join(words for phrase, words in (CUES["reminders"] | CUES.get(id, {})).items() if phrase in sentence)


@cache
def chapter(name: str, language: str) -> Chapter:
    return _load(FOLDER / language / f"{name}.toml", Chapter)


@cache
def rewordings(expansion: Expansion, language: str) -> dict[str, Rewording]:
    return _load(FOLDER / language / expansion / "changes.toml", dict[str, Rewording])


def vocabulary(language: str) -> Vocabulary:
    return _load(FOLDER / language / "words.toml", Vocabulary)
