"""The rulebook as a player reads it: entries in one language, found by id or from the contents."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from engine.model import catalogue
from engine.model.kinds import EXPANSIONS, Expansion, Expansions
from engine.model.ruleset import Ruleset, ruleset_with
from engine.rulebook import book, editions
from render.text.about import about
from render.text.rulebook_tables import tables, techs_paid_with, techs_unlocking
from render.text.words import DEFAULT_LANGUAGE, Words

MAX_RULES = 8  # in an entry's `covers`


class Entry(Struct, frozen=True):
    """A rulebook entry in one language. docs/lookup.md describes its fields."""

    id: str
    title: str
    text: str
    example: str
    pages: list[str]
    covers: list[str]
    related: list[str]
    expansions: Expansions
    changed_by: Expansions


def entry(id: str, language: str, expansions: Expansions = ()) -> Entry | None:
    return entries_in(language, expansions).get(id)


def entry_for(id: str, language: str, expansions: Expansions = ()) -> Entry | None:
    """Return the entry that best explains a rule or a component, or None."""
    id = next((each for each in _whole_components(id) if each in book.ENTRY_FOR), "")
    name = book.ENTRY_FOR.get(id, "")
    return entry(name, language, editions.together(expansions, editions.needed_for(id)))


def _whole_components(id: str) -> tuple[str, ...]:
    """Return what an id may stand for: itself, a government, the investment of a level, or a marker's face."""
    return id, f"government:{id}", id.partition(":")[0], id.partition(".")[2]


def contents(language: str, expansions: Expansions = ()) -> list[tuple[str, list[Entry]]]:
    """Return the title and entries of each chapter that a game with these expansions has, in reading order."""
    entries = entries_in(language, expansions)
    return [
        (book.chapter(name, _rulebook_language(language)).title, [entries[id] for id in topics])
        for name, topics in book.OUTLINE.items()
        if all(editions.has(id, expansions) for id in topics)
    ]


def sources(entry: Entry, words: Words) -> list[str]:
    """Return what follows an entry's title: the expansions whose rules it gives, and its pages."""
    return [*map(words.name, _variants(entry.expansions)), *entry.pages]


def absence_notice(entry: Entry, in_play: Expansions, words: Words) -> str:
    """Return a warning if the entry gives the rules of an expansion that is not in play, or else ""."""
    absent = _variants(each for each in entry.expansions if each not in in_play)
    return words("rulebook-only-with", name=absent) if absent else ""


def change_notice(expansions: Iterable[Expansion], words: Words) -> str:
    names = _variants(expansions)
    return words("rulebook-changed-by-each") if names[1:] else words("rulebook-changed-by", name=names)


def _variants(expansions: Iterable[Expansion]) -> list[str]:
    return [f"variant-{each}" for each in expansions]


def _rulebook_language(language: str) -> str:
    return language if language in book.LANGUAGES else DEFAULT_LANGUAGE


# Entries


def entries_in(language: str, expansions: Expansions = ()) -> dict[str, Entry]:
    """Return every entry as a game with these expansions has it. One of another expansion is read with that too."""
    return _translated_entries(_rulebook_language(language), expansions)


@cache
def _translated_entries(language: str, expansions: Expansions) -> dict[str, Entry]:
    return {id: _entry(id, language, editions.together(expansions, editions.needed_for(id))) for id in book.TOPICS}


@cache
def _entry(id: str, language: str, expansions: Expansions) -> Entry:
    words, topic, wording = Words(language), editions.topic(id, expansions), editions.wording(id, language, expansions)
    ruling = wording.ruling and words("rulebook-ruling", text=wording.ruling)
    changing = [each for each in EXPANSIONS if _depends_on(id, each, expansions)]
    covers = book.covers(topic)
    surplus = [each for each in covers if book.is_rule(each)][MAX_RULES:]
    return Entry(
        id=id,
        title=wording.title or str(words.listed(dict.fromkeys(map(words.name, book.subjects(id))))),
        text="\n".join(filter(None, (body(id, language, expansions), reminders(id, words), ruling))),
        example=wording.example,
        pages=list(topic.pages),
        covers=[each for each in covers if each not in surplus],
        related=list(topic.related),
        expansions=tuple(each for each in changing if each in expansions),
        changed_by=tuple(each for each in changing if each not in expansions),
    )


def _depends_on(id: str, expansion: Expansion, others: Expansions) -> bool:
    """Return whether an entry reads differently with an expansion and without it, if only in a generated list."""
    if expansion in editions.needed_for(id) or id in book.CHANGES[expansion]:
        return True
    without = tuple(each for each in others if each != expansion)
    return body(id, DEFAULT_LANGUAGE, without) != body(id, DEFAULT_LANGUAGE, editions.together(others, [expansion]))


def reminders(id: str, words: Words) -> str:
    """Return the general rules that an entry repeats."""
    return " ".join(words(f"rulebook-reminder-{reminder}") for reminder in book.TOPICS[id].reminders)


def components(topic: book.Topic) -> list[str]:
    """Return the components that get a generated line."""
    return [id for id in (*topic.explains, *topic.also) if not book.is_rule(id) and id not in topic.lists]


@cache
def body(id: str, language: str, expansions: Expansions) -> str:
    """Return the entry's written text, with the generated line of each of its components."""
    words, ruleset = Words(language), ruleset_with(expansions)
    lines = [_component_line(words, each, ruleset) for each in components(editions.topic(id, expansions))]
    text = editions.wording(id, language, expansions).text.format_map(tables(language, ruleset))
    return "\n".join(filter(None, [*lines, text] if book.subjects(id) else [text, *lines]))


def _component_line(words: Words, id: str, ruleset: Ruleset) -> str:
    """Return a component's name, its level or cost, and what it does."""
    if id in book.RESOURCES:
        return words("rulebook-resource", name=id, techs=techs_paid_with(id, ruleset))
    if tech := catalogue.TECHS.get(id):
        facts = words("rulebook-tech", level=tech.level)
    elif id.startswith("government:"):
        facts = words("rulebook-government") + _unlocked_by(words, f"government:{catalogue.printed_name(id)}", ruleset)
    elif policy := catalogue.POLICIES.get(id):
        facts = words("rulebook-policy", policy=policy.other_side)
    elif wonder := catalogue.WONDERS.get(id):
        cheaper = wonder.discount and words("rulebook-discount", tech=wonder.discount.tech, cost=wonder.discount.cost)
        era = words.bare(wonder.era)
        facts = words("rulebook-wonder", era=era, cost=wonder.cost, discount=cheaper or "", culture=wonder.culture)
    elif card := catalogue.CARDS.get(id):
        facts = words("rulebook-card", level=card.level, copies=card.copies)
    elif building := catalogue.BUILDINGS.get(id):
        supply = words("rulebook-supply", count=building.supply) if building.supply else ""
        facts = words("rulebook-cost", cost=building.cost) + _unlocked_by(words, id, ruleset) + supply
    elif cost := {**catalogue.FIGURES, catalogue.WALLS: catalogue.WALLS_COST}.get(id):
        facts = words("rulebook-cost", cost=cost) + _unlocked_by(words, id, ruleset)
    elif deck := catalogue.ARMS.get(id):
        costs = "/".join(map(str, deck.costs))
        facts = words("rulebook-arm", cost=costs, cards=len(ruleset.decks[id]))
    else:
        return words("about-clause", lead=words.name(id), effect=about(words, id, ruleset))
    return words("rulebook-line", name=id, facts=facts, text=about(words, id, ruleset))


def _unlocked_by(words: Words, id: str, ruleset: Ruleset) -> str:
    techs = techs_unlocking(id, ruleset)
    return words("rulebook-needs", tech=techs) if techs else ""
