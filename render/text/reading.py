"""Read the names and the lists of goods that people type.

Every reader of typed text takes linear time: it splits the text into runs of one kind of character, and goes through
them once. No pattern may have two repeats that can match the same characters.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from string import digits
from typing import NamedTuple, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.model import catalogue
from engine.model.ruleset import EVERYTHING
from engine.model.state import NONE
from render.text.names import other_spellings
from render.text.words import LANGUAGES, Words

T = TypeVar("T")

ANY_CARD = "any_card"
"""Read from "culture card", which names neither a card nor its level."""
_READABLE_IDS = (
    *(*EVERYTHING.techs, *EVERYTHING.governments, *EVERYTHING.civilizations, *EVERYTHING.wonders, *EVERYTHING.cards),
    *(*EVERYTHING.buildings, *catalogue.PEOPLE, *EVERYTHING.policies, *EVERYTHING.city_states, *EVERYTHING.relics),
    *(*catalogue.ARMS, *catalogue.FIGURES, *catalogue.RESOURCES, *EVERYTHING.markers, *catalogue.CULTURE_DECKS),
    *(*EVERYTHING.investments, *EVERYTHING.person_cards, catalogue.FORTIFICATION, catalogue.CARAVAN),
    *(catalogue.WALLS, "trade", "culture", "coins", "spy", "uranium", "hut", "village", "great_person", NONE),
)
_ARTICLE = re.compile(r"^(the|an?|el|la|los|las|els|les|l|un|una) ")
_COUNT_DIGITS = 3
_LIKENESS = 0.74  # one slip in four letters, or two in eight


class Title(NamedTuple):
    """What a type of unit is called at one rank, such as Tank."""

    arm: str
    rank: int

    @property
    def id(self) -> str:
        return f"{self.arm}-rank{self.rank}"


def unaccented(text: str) -> str:
    """Return the text in lower case and without accents."""
    if text.isascii():
        return text.lower()
    # One character at a time: normalizing sorts each run of accents, in quadratic time.
    parts = (part for c in text for part in unicodedata.normalize("NFKD", c).casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def fold(text: str) -> str:
    """Normalize text for matching: lower its case, and drop accents, punctuation and a leading article."""
    return _ARTICLE.sub("", " ".join(re.findall(r"[^\W_]+", unaccented(text).replace("·", ""))))


@cache
def typed_phrases(key: str) -> frozenset[str]:
    """Return the phrases that a message lists between commas, in every language and without accents."""
    return frozenset(unaccented(each).strip() for language in LANGUAGES for each in Words(language)(key).split(","))


@cache
def number_words() -> dict[str, int]:
    """Return the numbers that can be typed as one word."""
    return {word: int(number) for word, number in map(str.split, typed_phrases("typed-numbers"))}


def nearest(text: str, names: Mapping[str, T]) -> T | None:
    """Return what stands under the folded name that `text` misspells, or None if no name is close."""
    found = process.extractOne(fold(text), list(names), scorer=OSA.normalized_similarity, score_cutoff=_LIKENESS)
    return names[found[0]] if found and found[0] else None


@cache
def _ids_by_name() -> dict[str, str]:
    names = {fold(Words(language).name(thing)): thing for language in LANGUAGES for thing in _READABLE_IDS}
    phrases = {"trade": "typed-trade", "culture": "typed-culture", NONE: "typed-nothing", ANY_CARD: "typed-card"}
    others = {fold(phrase): thing for thing, key in phrases.items() for phrase in sorted(typed_phrases(key))}
    return others | _other_spellings() | names | {fold(thing): thing for thing in _READABLE_IDS}


@cache
def _other_spellings() -> dict[str, str]:
    return {
        fold(each): thing
        for language in LANGUAGES
        for thing in _READABLE_IDS
        for each in other_spellings(language, thing)
    }


@cache
def _titles_by_name() -> dict[str, Title]:
    titles = [Title(arm, rank + 1) for arm, deck in catalogue.ARMS.items() for rank in range(len(deck.costs))]
    return {fold(Words(language).name(title.id)): title for language in LANGUAGES for title in titles}


def _look_up(text: str, names: Mapping[str, T]) -> T | None:
    name = fold(text)
    forms = (name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name))
    return next((names[form] for form in forms if form in names), None)


def read_title(text: str) -> Title | None:
    """Return the unit's title that `text` gives in any language, or None if it is none or also names something else."""
    return None if _look_up(text, _ids_by_name()) else _look_up(text, _titles_by_name())


def _read_name(text: str) -> str | None:
    title = _look_up(text, _titles_by_name())
    return _look_up(text, _ids_by_name()) or (title.arm if title else None)


def read_id(text: str) -> str | None:
    """Return the id that `text` gives or names in any language, singular or plural, or None if there is none."""
    thing = _read_name(text)
    return None if thing == ANY_CARD else thing


def ids_beginning(text: str) -> set[str]:
    """Return the ids that have an earlier name or a plural which begins with `text`, from its third letter on."""
    start = fold(text)
    return {thing for name, thing in _other_spellings().items() if len(start) >= 3 and name.startswith(start)}


def nearest_id(text: str, among: Iterable[str] | None = None) -> str | None:
    """Return the id whose name `text` misspells in any language, or None. `among` narrows the ids."""
    names = {name: title.id for name, title in _titles_by_name().items()} | _ids_by_name()
    allowed = set(names.values() if among is None else among) - {ANY_CARD}
    return nearest(text, {name: thing for name, thing in names.items() if thing in allowed})


def leading_count(text: str) -> tuple[int | None, str]:
    """Split "3 trade", "3trade", "3 x trade" or "tres de comercio" into its count, if it has one, and the rest."""
    text = text.strip()
    rest = text.lstrip(digits)
    if 0 < len(text) - len(rest) <= _COUNT_DIGITS:
        count = int(text.removesuffix(rest))
    else:
        word, _, rest = text.partition(" ")
        if not rest or unaccented(word) not in number_words():
            return None, text
        count = number_words()[unaccented(word)]
    return count, re.sub(r"(?i)^(?:[x×*]|of |de |d['’])", "", rest.lstrip()).lstrip()


def _trailing_count(text: str) -> tuple[int | None, str]:
    """Split "trade 3" or "trade x3" into its count, if it has one, and the rest."""
    rest = text.rstrip(digits)
    if not 0 < len(text) - len(rest) <= _COUNT_DIGITS:
        return None, text
    return int(text[len(rest) :]), re.sub(r"[xX×*]$", "", rest.rstrip()).rstrip()


def _read_good(text: str) -> tuple[str | None, str, int]:
    """Return the id of one good, if it is known, then its name as typed, and its count."""
    readings = [(1, text), leading_count(text), _trailing_count(text)]
    counted = [(_read_name(name), name, count) for count, name in readings if count is not None and name]
    return next((each for each in counted if each[0]), counted[-1])


def read_goods(text: str) -> list[tuple[str, int]]:
    """Parse a list such as "3 trade, wheat + 2 culture" into ids with counts.

    An unknown name is returned as it was typed, to be refused.
    """
    goods: dict[str, int] = {}
    for piece in re.split(r"[,+;&]", " ".join(text.split())):
        # "and" separates too, but not in "Bread and Circuses".
        whole = piece.strip() and _read_good(piece.strip())[0]
        for part in filter(None, map(str.strip, [piece] if whole else re.split(" (?:and|y|e|i) ", piece))):
            good, name, count = _read_good(part)
            goods[good or name] = goods.get(good or name, 0) + count
    return [(good, count) for good, count in goods.items() if good != NONE]
