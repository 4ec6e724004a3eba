from collections import Counter

import pytest

from engine.model import catalogue
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import BASE_GAME, EVERYTHING
from engine.rulebook import book
from engine.rulebook.features import ASKING, EXAMPLE
from engine.rulebook.lexicon import ELSEWHERE, OTHER_GAME
from engine.rulebook.relevance import COMPARISON
from tests.rule_ids import (
    BOTH_EXPANSIONS_RULE_IDS,
    EXPANSION_NOTE_IDS,
    EXPANSION_RULE_IDS,
    FAME_RULE_IDS,
    NOTE_IDS,
    RULE_IDS,
)

COMPONENTS = [
    *BASE_GAME.components, *BASE_GAME.cards, *BASE_GAME.buildings, catalogue.WALLS,
    *catalogue.PEOPLE, *catalogue.ARMS, *catalogue.FIGURES, *book.RESOURCES,
]  # fmt: skip
BASE_IDS = {*RULE_IDS, *NOTE_IDS, *COMPONENTS}
ALL_IDS = {
    *BASE_IDS, *EXPANSION_RULE_IDS, *EXPANSION_NOTE_IDS, *FAME_RULE_IDS, *BOTH_EXPANSIONS_RULE_IDS,
    catalogue.PROGRAM, "metropolis", "fortification", "caravan", *EVERYTHING.investments,
    *(id for id in EVERYTHING.components if id.partition(":")[0] not in EVERYTHING.investments),
    *EVERYTHING.cards, *EVERYTHING.buildings, *EVERYTHING.city_states, *EVERYTHING.relics,
}  # fmt: skip
CHANGES = [(id, change) for changes in book.CHANGES.values() for id, change in changes.items()]


def test_every_rule_and_component_is_explained_by_exactly_one_entry():
    explained = Counter(id for topic in book.TOPICS.values() for id in topic.explains)
    explained.update(id for _, change in CHANGES for id in change.explains)
    assert explained == Counter(ALL_IDS)


def test_the_base_games_entries_cover_and_lead_to_nothing_of_an_expansion():
    assert book.EXPANSION_OF.keys() >= ALL_IDS - BASE_IDS
    for id, topic in book.TOPICS.items():
        if id not in book.EXPANSION_OF:
            assert book.EXPANSION_OF.keys().isdisjoint([*book.covers(topic), *topic.related]), id


def test_a_change_is_to_a_real_entry_and_names_real_ids():
    for id, change in CHANGES:
        assert {id, *change.related} <= book.TOPICS.keys()
        assert {*change.also, *change.lists} <= ALL_IDS, id


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_every_language_rewords_the_same_sentences(expansion):
    def shape(language):
        rewordings = book.rewordings(expansion, language)
        return {id: (bool(each.text), bool(each.ruling), list(each.replaces)) for id, each in rewordings.items()}

    assert shape("en").keys() <= book.CHANGES[expansion].keys()
    assert all(shape(language) == shape("en") for language in book.LANGUAGES)


def test_entries_cover_real_ids_and_at_most_eight_rules():
    for id, topic in book.TOPICS.items():
        assert set(book.covers(topic)) <= ALL_IDS, id
        assert sum(map(book.is_rule, book.covers(topic))) <= 8, id


def test_no_two_chapters_use_one_entry_id():
    assert sum(map(len, book.OUTLINE.values())) == len(book.TOPICS)


def test_entries_have_pages_and_lead_to_other_entries():
    for id, topic in book.TOPICS.items():
        assert topic.pages or id.startswith("bot-"), id
        assert 1 <= len(topic.related) <= 6, id
        assert set(topic.related) <= book.TOPICS.keys() - {id}, id


def test_the_first_chapter_is_the_six_headline_rules():
    headlines = next(iter(book.OUTLINE.values()))
    assert [topic.explains[0] for topic in headlines.values()] == [f"HEAD-{n}" for n in range(1, 7)]


@pytest.mark.parametrize("language", book.LANGUAGES)
def test_a_language_has_every_part_that_english_has(language):
    for name, topics in book.OUTLINE.items():
        english, theirs = book.chapter(name, "en").entries, book.chapter(name, language).entries
        assert theirs.keys() <= topics.keys()
        for id in topics:
            one, other = english.get(id, book.Wording()), theirs.get(id, book.Wording())
            for part in ("title", "text", "ruling", "example"):
                assert bool(getattr(one, part)) == bool(getattr(other, part)), (id, part)


def test_an_entry_on_an_open_point_gives_our_ruling():
    for name, topics in book.OUTLINE.items():
        for id, topic in topics.items():
            if any(rule.startswith("OPEN") for rule in book.covers(topic)):
                assert book.chapter(name, "en").entries[id].ruling, id


def test_every_concept_that_the_search_weighs_has_words():
    worded = {
        *book.COMPONENT_CONCEPTS,
        *(concept for code in book.LANGUAGES for concept in book.vocabulary(code).concepts),
    }
    kinds = book.CONCEPTS.kinds
    weighed = {*book.CONCEPTS.jargon, *book.CONCEPTS.everyday, *kinds, *(m for each in kinds.values() for m in each)}
    assert weighed.union(EXPANSIONS, *book.CONCEPTS.expansions.values()) <= worded


@pytest.mark.parametrize("language", book.LANGUAGES)
def test_every_language_has_words_for_the_bot_and_for_reading_a_post(language):
    needed = {*book.CONCEPTS.bot, ASKING, EXAMPLE, COMPARISON, ELSEWHERE, OTHER_GAME}
    assert needed <= book.vocabulary(language).concepts.keys()
