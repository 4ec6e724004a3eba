import re

import pytest

from engine.model.kinds import EXPANSIONS
from engine.rulebook import book, editions

WISDOM_AND_WARFARE = ("wisdom_and_warfare",)
FAME_AND_FORTUNE = ("fame_and_fortune",)
REPLACED_BY_FAME = [
    r"for two to four players",
    r"no great person cards\.|has no other ability",
    r"cannot disband a figure",
    r"outskirts never grow",
    r"coins are never spent",
    r"20 huts|the 12 wonders|36 techs|four ancient wonders",
]
REPLACED_RULES = [
    r"[Uu]nder Republic your scouts",
    r"a hut only under Republic",
    r"Democracy forbids|[Uu]nder Democracy you cannot|but forbids attacking",
    r"Despotism (gives no bonus|needs no tech and has no effect)",
    r"1 under Fundamentalism|Fundamentalism.* adds (1 card|\S+ to your battle hand)",
    r"Monarchy (government each add|adds culture)",
    r"Feudalism (lets a city|is worth)",
    r"wounds (reach|equal or exceed) its strength",
    r"surviving strength|strength of (its|the) surviving|counts in the final total",
    r"uranium only from villages",
    r"20 huts|the 12 wonders",
]


def text(id, expansions):
    wording = editions.wording(id, "en", expansions)
    return f"{wording.text} {wording.ruling} {wording.example}"


@pytest.mark.parametrize("rule", REPLACED_RULES)
def test_no_entry_gives_a_rule_that_wisdom_and_warfare_replaces(rule):
    assert any(re.search(rule, text(id, ())) for id in book.TOPICS)
    assert [id for id in book.TOPICS if re.search(rule, text(id, WISDOM_AND_WARFARE))] == []
    assert [id for id in book.TOPICS if re.search(rule, text(id, EXPANSIONS))] == []


@pytest.mark.parametrize("rule", REPLACED_BY_FAME)
@pytest.mark.parametrize("expansions", [FAME_AND_FORTUNE, EXPANSIONS])
def test_no_entry_gives_a_rule_that_fame_and_fortune_replaces(rule, expansions):
    assert any(re.search(rule, text(id, ())) for id in book.TOPICS)
    assert [id for id in book.TOPICS if re.search(rule, text(id, expansions))] == []


def test_a_sentence_that_both_expansions_replace_is_known_to_hold_with_both():
    first, second = (book.rewordings(each, "en") for each in EXPANSIONS)
    overruled = {
        id
        for id in first.keys() & second.keys()
        for sentence in editions.SENTENCE_END.split(text(id, ()))
        if all(any(phrase in sentence for phrase in each[id].replaces) for each in (first, second))
    }
    assert overruled == {
        "setup-civilizations", "setup-table", "variants", "running-out", "figure-supply", "wonder-market",
        "great-people", "civilization-starts",
    }  # fmt: skip


def test_a_sign_of_both_expansions_means_the_one_in_play_or_named():
    assert editions.named_in(["relic"]) == WISDOM_AND_WARFARE
    assert editions.named_in(["relic"], FAME_AND_FORTUNE) == FAME_AND_FORTUNE
    assert editions.named_in(["relic", "fame_and_fortune"]) == FAME_AND_FORTUNE
    assert editions.named_in(["city_state"], FAME_AND_FORTUNE) == WISDOM_AND_WARFARE


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_each_replacement_quotes_one_sentence(expansion):
    for id, rewording in book.rewordings(expansion, "en").items():
        assert [phrase for phrase in rewording.replaces if text(id, ()).count(phrase) != 1] == [], id


def test_two_expansions_change_one_entry_together(monkeypatch):
    replaces = {"Despotism needs no tech": "", "Despotism gives no bonus": "Second."}
    second = {"despotism": book.Rewording(text="Added.", replaces=replaces), "huts": book.Rewording(text="Added.")}
    first = book.rewordings
    monkeypatch.setitem(book.CHANGES, "second", dict.fromkeys(second, book.Change()))
    monkeypatch.setattr(book, "rewordings", lambda name, code: second if name == "second" else first(name, code))
    both = (*WISDOM_AND_WARFARE, "second")
    assert editions.wording("despotism", "es", both).text == "Second. Added."
    assert editions.wording("huts", "es", both).text == f"{editions.wording('huts', 'es', both[:1]).text} Added."
