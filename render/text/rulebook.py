"""The rulebook as a player reads it: entries in one language, found by id or from the contents."""

from functools import cache

from msgspec import Struct

from engine.model import catalogue
from engine.model.ruleset import BASE_GAME
from engine.rulebook import book
from render.text.about import about
from render.text.rulebook_tables import tables, techs_paid_with, techs_unlocking
from render.text.words import DEFAULT_LANGUAGE, Words


class Entry(Struct, frozen=True):
    """A rulebook entry in one language. docs/lookup.md describes its fields."""

    id: str
    title: str
    text: str
    example: str
    pages: list[str]
    covers: list[str]
    related: list[str]


def entry(id: str, language: str) -> Entry | None:
    return entries_in(language).get(id)


def entry_for(id: str, language: str) -> Entry | None:
    """Return the entry that best explains a rule or a component, or None."""
    return entry(book.ENTRY_FOR.get(id) or book.ENTRY_FOR.get(f"government:{id}", ""), language)


def contents(language: str) -> list[tuple[str, list[Entry]]]:
    """Return each chapter's title and entries, in reading order."""
    entries = entries_in(language)
    return [
        (book.chapter(name, _rulebook_language(language)).title, [entries[id] for id in topics])
        for name, topics in book.OUTLINE.items()
    ]


def _rulebook_language(language: str) -> str:
    return language if language in book.LANGUAGES else DEFAULT_LANGUAGE


# Entries


def entries_in(language: str) -> dict[str, Entry]:
    return _translated_entries(_rulebook_language(language))


@cache
def _translated_entries(language: str) -> dict[str, Entry]:
    words = Words(language)
    entries = {}
    for id, wording in wordings(language).items():
        topic = book.TOPICS[id]
        ruling = wording.ruling and words("rulebook-ruling", text=wording.ruling)
        entries[id] = Entry(
            id=id,
            title=wording.title or str(words.listed(dict.fromkeys(map(words.name, book.subjects(id))))),
            text="\n".join(filter(None, (body(id, language), reminders(id, words), ruling))),
            example=wording.example,
            pages=list(topic.pages),
            covers=book.covers(topic),
            related=list(topic.related),
        )
    return entries


@cache
def wordings(language: str) -> dict[str, book.Wording]:
    return {
        id: book.chapter(name, language).entries.get(id, book.Wording())
        for name, topics in book.OUTLINE.items()
        for id in topics
    }


def reminders(id: str, words: Words) -> str:
    """Return the general rules that an entry repeats."""
    return " ".join(words(f"rulebook-reminder-{reminder}") for reminder in book.TOPICS[id].reminders)


def components(topic: book.Topic) -> list[str]:
    """Return the components that get a generated line."""
    return [id for id in (*topic.explains, *topic.also) if not book.is_rule(id)]


@cache
def body(id: str, language: str) -> str:
    """Return the entry's written text, with the generated line of each of its components."""
    topic, wording = book.TOPICS[id], wordings(language)[id]
    lines = [_component_line(Words(language), component) for component in components(topic)]
    text = wording.text.format_map(tables(language))
    return "\n".join(filter(None, [*lines, text] if book.subjects(id) else [text, *lines]))


def _component_line(words: Words, id: str) -> str:
    """Return a component's name, its level or cost, and what it does."""
    if id in book.RESOURCES:
        return words("rulebook-resource", name=id, techs=techs_paid_with(id))
    if tech := catalogue.TECHS.get(id):
        facts = words("rulebook-tech", level=tech.level)
    elif id.startswith("government:"):
        facts = words("rulebook-government") + _unlocked_by(words, id)
    elif wonder := catalogue.WONDERS.get(id):
        cheaper = wonder.discount and words("rulebook-discount", tech=wonder.discount.tech, cost=wonder.discount.cost)
        era = words.bare(wonder.era)
        facts = words("rulebook-wonder", era=era, cost=wonder.cost, discount=cheaper or "", culture=wonder.culture)
    elif card := catalogue.CARDS.get(id):
        facts = words("rulebook-card", level=card.level, copies=card.copies)
    elif building := catalogue.BUILDINGS.get(id):
        supply = words("rulebook-supply", count=building.supply) if building.supply else ""
        facts = words("rulebook-cost", cost=building.cost) + _unlocked_by(words, id) + supply
    elif cost := {**catalogue.FIGURES, catalogue.WALLS: catalogue.WALLS_COST}.get(id):
        facts = words("rulebook-cost", cost=cost) + _unlocked_by(words, id)
    elif deck := catalogue.ARMS.get(id):
        costs = "/".join(map(str, deck.costs))
        facts = words("rulebook-arm", cost=costs, cards=len(BASE_GAME.decks[id]))
    else:
        return words("about-clause", lead=words.name(id), effect=about(words, id))
    return words("rulebook-line", name=id, facts=facts, text=about(words, id))


def _unlocked_by(words: Words, id: str) -> str:
    techs = techs_unlocking(id)
    return words("rulebook-needs", tech=techs) if techs else ""
