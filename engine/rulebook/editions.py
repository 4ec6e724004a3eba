"""The rulebook of a game with some expansions: which entries it has, and how the expansions change the others.

A changed entry keeps its id, and only the sentences that no longer hold are replaced. So expansions combine, and one
index serves them all.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import structs

from engine.model.catalogue import printed_name
from engine.model.kinds import EXPANSIONS, Expansion, Expansions
from engine.model.ruleset import ruleset_with
from engine.rulebook import book

SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\sa-zà-ÿ(])")
NOT = "not"
DENIAL_REACH = 2  # in terms: "we don't own Wisdom and Warfare"

_AFTER_SENTENCE = re.compile(f"({SENTENCE_END.pattern})")


def together(*groups: Iterable[str]) -> Expansions:
    """Return the expansions that any of the groups has, in their usual order. Other names are ignored."""
    named = {name for group in groups for name in group}
    return tuple(each for each in EXPANSIONS if each in named)


def needed_for(id: str) -> Expansions:
    """Return the expansion that an entry, a rule or a component comes with, or none for the base game's."""
    return (book.EXPANSION_OF[id],) if id in book.EXPANSION_OF else ()


def has(id: str, expansions: Expansions) -> bool:
    """Return whether a game with these expansions has an entry, a rule or a component."""
    return all(each in expansions for each in needed_for(id))


def named_in(terms: Sequence[str], in_play: Expansions = ()) -> Expansions:
    """Return the expansions that a question shows it is about, by their name or by something that only they have.

    What several have, such as a relic, is a sign of one in play, or else of the first.
    """
    named = [
        term
        for position, term in enumerate(terms)
        if term in EXPANSIONS and NOT not in terms[max(0, position - DENIAL_REACH) : position]
    ]
    likeliest = (*named, *in_play, *EXPANSIONS)
    signed = (next((each for each in likeliest if term in book.CONCEPTS.expansions[each]), "") for term in terms)
    return together(named, signed)


def topic(id: str, expansions: Expansions) -> book.Topic:
    """Return an entry's topic with what the expansions add, and with the government cards that are in play."""
    found = book.TOPICS[id]
    for change in (book.CHANGES[each][id] for each in _changing(id, expansions)):
        found = structs.replace(
            found,
            explains=(*found.explains, *change.explains),
            also=(*change.also, *found.also),
            lists=(*found.lists, *change.lists),
            pages=(*found.pages, *change.pages),
            related=tuple(dict.fromkeys((*change.related, *found.related))),
        )
    return structs.replace(
        found, explains=_in_play(found.explains, expansions), lists=_in_play(found.lists, expansions)
    )


def wording(id: str, language: str, expansions: Expansions = ()) -> book.Wording:
    """Return an entry's text as the expansions leave it. If two replace one sentence, the later one's stands."""
    written = book.chapter(book.CHAPTER_OF[id], language).entries.get(id, book.Wording())
    if not (changing := _changing(id, expansions)):
        return written
    quoted = wording(id, book.CUE_LANGUAGE)
    rewordings = [book.rewordings(each, language).get(id, book.Rewording()) for each in changing]
    replaces = {phrase: new for each in rewordings for phrase, new in each.replaces.items()}
    text, ruling = _replaced(written.text, quoted.text, replaces), _replaced(written.ruling, quoted.ruling, replaces)
    return structs.replace(
        written,
        text=("\n" if "\n" in text else " ").join(filter(None, (text, *(each.text for each in rewordings)))),
        ruling=" ".join(filter(None, (ruling, *(each.ruling for each in rewordings)))),
        example="" if any(book.CHANGES[each][id].drops_example for each in changing) else written.example,
    )


def _changing(id: str, expansions: Expansions) -> list[Expansion]:
    return [each for each in expansions if id in book.CHANGES[each]]


def _in_play(ids: Iterable[str], expansions: Expansions) -> tuple[str, ...]:
    cards = ruleset_with(expansions).governments
    return tuple(dict.fromkeys(cards[printed_name(id)] if id.startswith("government:") else id for id in ids))


def _replaced(text: str, english: str, replaces: Mapping[str, str]) -> str:
    """Replace each sentence whose English version has one of the phrases."""
    kept = []
    for (sentence, space), (quoted, _) in zip(_sentences(text), _sentences(english), strict=True):
        if new := next((new for phrase, new in reversed([*replaces.items()]) if phrase in quoted), sentence):
            kept.append(new + space)
    return "".join(kept).rstrip()


def _sentences(text: str) -> Iterator[tuple[str, str]]:
    """Yield each sentence, and the space or line break after it."""
    parts = [*_AFTER_SENTENCE.split(text), ""]
    return zip(parts[::2], parts[1::2], strict=True)
