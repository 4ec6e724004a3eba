"""Every event, refusal and name in every language, with real values. A change of wording shows as a diff."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

import pytest

from engine.model.messages import value_types
from render.text.grammar import FORMS
from render.text.locales import attributes
from render.text.names import name_of
from render.text.seats import SEAT_STYLES
from render.text.words import LANGUAGES, Words
from tests.message_keys import arguments, stored_messages
from tests.pinned import assert_pinned

FOLDER = Path(__file__).with_name("sentences")
SAMPLES = tomllib.loads((FOLDER / "samples.toml").read_text("utf-8"))
STORED = stored_messages()
KEYS = sorted(key for key in arguments() if key in STORED or key.startswith("no-"))
CIVILIZATIONS = ("russia", "america", "egypt", "china")
OTHER_TABLES = (
    ("aztecs", "japan", "england", "zulu"),
    ("mongols", "france", "rome", "germany"),
    ("arabia", "india", "spain", "greece"),
)
EMOJI = "".join(style.emoji for style in SEAT_STYLES)
EMBLEM = f"([{EMOJI}] )?"
MISTAKES = {
    "en": r"\b(an?|the) (an?|the)\b|\ba [aeio]|\b1 (armies|scouts|steps|points|coins|units|techs|hours|days)",
    "es": rf"\b(de|a) {EMBLEM}el\b|\by i|\b(el|la|los|las|una?) (el|la|los|las|una?)\b",
    "ca": rf"\b(de|a|per) {EMBLEM}els?\b|\bde {EMBLEM}[aàeèéiíoòóuú]|(^| )(els?|la|les|una?) (els?|la|les|l')\b",
}
"""A contraction or elision that was not made, a doubled article, or a plural after 1."""


def sentences(language: str, table: tuple[str, ...] = CIVILIZATIONS, turned: int = 0) -> Iterator[tuple[str, str]]:
    """Word each sample. `turned` moves the civilizations round the seats."""
    civilizations = table[turned:] + table[:turned]
    seats = [name_of(language, civ).after(style.emoji) for civ, style in zip(civilizations, SEAT_STYLES, strict=False)]
    for key in KEYS:
        for values in SAMPLES.get(key, [{}]):
            yield key, Words(language, seats)(key, **values)


def test_every_event_and_refusal_with_values_has_a_sample():
    assert sorted(SAMPLES) == [key for key in KEYS if value_types(key)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_sentences_are_as_pinned(language):
    lines = "\n".join(f"{key}: {sentence}" for key, sentence in sentences(language))
    assert_pinned(FOLDER / f"{language}.txt", lines.splitlines())


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_are_as_pinned(language):
    lines = []
    for key in arguments():
        if key.startswith("name-") and attributes(language, key):
            id = key.removeprefix("name-")
            name = name_of(language, id)
            forms = [*(getattr(name, form) for form in FORMS), name.times(2).definite]
            lines.append(f"{id}: {' | '.join(forms)} ({name.gender}{', plural' * name.plural})")
    assert_pinned(FOLDER / f"{language}-names.txt", lines)


@pytest.mark.parametrize("language", MISTAKES)
def test_no_sentence_has_a_known_mistake_whoever_sits_where(language):
    mistake = re.compile(rf"{MISTAKES[language]}|×|  | [,.;]|\.\.", re.IGNORECASE)
    seatings = [(table, turned) for table in (CIVILIZATIONS, *OTHER_TABLES) for turned in range(len(table))]
    worded = {sentence for seating in seatings for _, sentence in sentences(language, *seating)}
    assert sorted(filter(mistake.search, worded)) == []
