"""Chooses the sentence of an entry that answers a question.

A sentence is short, and seldom in the asker's words. So it is compared together with its translations, which word the
same rule differently, and with its cues.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from engine.rulebook import book
from engine.rulebook.features import Bag, Features, asking_sentences, features_of, question_features, weighted
from engine.rulebook.index import Index
from engine.rulebook.lexicon import WHAT

Kind = Literal["component", "written", "reminder", "ruling"]


class Statement(NamedTuple):
    """A part of an entry that can be its lead."""

    kind: Kind
    texts: Mapping[str, str]  # by language
    cues: str


class LeadSignals(NamedTuple):
    """The evidence that a statement answers a question."""

    terms: float
    stems: float
    stem_pairs: float
    cues: float
    asked: float  # the terms of the first sentence that asks
    title: float
    kinds: float  # the question names a library, and the statement is on buildings
    main_point: float  # it comes first, and the question is short
    describes: float  # it is the generated line of the component of which the question asks "what?"
    answer_type: float  # it has a number for "how many?", or a moment for "when?"


# Fitted by benchmarks/lookup_weights.py. A difference between two scores reads as log-odds.
WEIGHTS = LeadSignals(
    terms=3.26,
    stems=1.76,
    stem_pairs=11.27,
    cues=2.01,
    asked=0.96,
    title=1.06,
    kinds=0.49,
    main_point=2.49,
    describes=2.46,
    answer_type=1.01,
)

TITLE_WORDS = 9  # a first sentence of up to this many words is a title
BARE_TOPIC = 2  # a question of this many terms asks what they are

_AMOUNT = frozenset(("many", "cost"))
_OPEN_ENDED = _AMOUNT | {WHAT, "gain", "give", "summary"}
_TIMING = frozenset(("start_of_turn", "management", "phase", "immediately", "after", "before", "when", "next"))


class LeadChooser:
    """Compares an entry's statements with a question."""

    def __init__(self, index: Index, question: str, language: str) -> None:
        self._index = index
        parsed = index.lexicon.read(question, language)
        self._language = parsed.language
        self._question = question_features(parsed.sentences)
        asking = asking_sentences(parsed.sentences)
        self._first_asked = features_of(asking[0]).terms if asking else {}
        has_title = len(parsed.sentences) > 1 and len(parsed.sentences[0].stems) <= TITLE_WORDS
        self._title = features_of(parsed.sentences[0]).terms if has_title else {}
        self._asked = {term for sentence in asking for term in sentence.terms}
        # "How many" is left out: a number answers it, and not "as many as you like".
        said = set(parsed.terms)
        self._terms = {term: weight for term, weight in self._question.terms.items() if term in said - {"many"}}
        self._kinds = {term: weight for term, weight in self._question.terms.items() if term not in said}
        self._is_open_ended = len(said) <= BARE_TOPIC or not _OPEN_ENDED.isdisjoint(self._asked)

    def choose(self, statements: Sequence[Statement]) -> int:
        """Return the position of the statement that best answers the question."""
        scores = [weighted(WEIGHTS, each) for each in self.signals(statements)]
        return scores.index(max(scores))

    def signals(self, statements: Sequence[Statement]) -> list[LeadSignals]:
        question, rarity = self._question, self._index.rarity
        cues = [features_of(self._index.lexicon.parse(each.cues, book.CUE_LANGUAGE)) for each in statements]
        terms, stems, _, stem_pairs = zip(*map(self._features, statements, cues), strict=True)
        rows = zip(
            _overlaps(self._terms, terms, rarity),
            _shares(question.stems, stems, self._index.stem_rarity),
            _overlaps(question.stem_pairs, stem_pairs),
            _shares(self._terms, [each.terms for each in cues], rarity),
            _shares(self._first_asked, terms, rarity),
            _shares(self._title, terms, rarity),
            _shares(self._kinds, terms, rarity),
            [(number == 0) / math.sqrt(len(question.terms) or 1) for number in range(len(statements))],
            [self._is_open_ended and self._describes_named(each) for each in statements],
            map(self._has_answer_type, statements, terms),
            strict=True,
        )
        return [LeadSignals._make(row) for row in rows]

    def _features(self, statement: Statement, cues: Features) -> Features:
        """Return a statement's features with its cues'. Terms come from every language, the rest from the asker's."""
        read = {code: features_of(self._index.lexicon.parse(text, code)) for code, text in statement.texts.items()}
        own, terms = read[self._language], _mean([each.terms for each in read.values()])
        for term, weight in cues.terms.items():
            terms[term] = terms.get(term, 0) + weight
        return Features(terms, *(bag | cued for bag, cued in zip(own[1:], cues[1:], strict=True)))

    def _describes_named(self, statement: Statement) -> bool:
        """Return whether a statement is the generated line of a component that the question names."""
        if statement.kind != "component":
            return False
        name = statement.texts[self._language].partition(":")[0].partition("(")[0]
        return not self._terms.keys().isdisjoint(self._index.lexicon.parse(name, self._language).terms)

    def _has_answer_type(self, statement: Statement, terms: Bag) -> bool:
        if not _AMOUNT.isdisjoint(self._asked) and any(map(str.isdigit, statement.texts[self._language])):
            return True
        return "when" in self._asked and not _TIMING.isdisjoint(terms)


def _mean(bags: Sequence[Bag]) -> Bag:
    return {feature: total / len(bags) for feature, total in _sum(bags).items()}


def _sum(bags: Iterable[Bag]) -> Mapping[str, float]:
    total: Counter[str] = Counter()
    for bag in bags:
        total.update(bag)
    return total


def _shares(query: Bag, statements: Sequence[Bag], rarity: Mapping[str, float]) -> list[float]:
    """Return how much of the query goes to each statement, when those that have a feature share it out."""
    totals, length = _sum(statements), math.sqrt(sum(query.values()) or 1)
    worth = {each: weight * rarity.get(each, 0) / max(1, totals[each]) / length for each, weight in query.items()}
    return [sum(worth.get(feature, 0) * weight for feature, weight in each.items()) for each in statements]


def _overlaps(query: Bag, statements: Sequence[Bag], rarity: Mapping[str, float] | None = None) -> list[float]:
    """Return what each statement shares with the query. What all of them have, such as their subject, counts little."""
    weights = {
        feature: weight
        * (1 if rarity is None else rarity.get(feature, 0))
        * math.log((len(statements) + 1) / (0.5 + sum(feature in each for each in statements)))
        for feature, weight in query.items()
    }
    length = sum(query.values()) or 1
    return [
        sum(weights.get(feature, 0) * weight for feature, weight in each.items())
        / math.sqrt(length * (1 + sum(each.values())))
        for each in statements
    ]
