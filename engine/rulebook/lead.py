"""Chooses the sentence of an entry that answers a question."""

import math
from collections.abc import Mapping, Sequence

from engine.rulebook.features import Bag, asking, features_of, question_features
from engine.rulebook.index import Index

# What each kind of evidence counts for, in log-odds.
TERMS, STEMS, TERM_PAIRS, ASKED, FIRST, ANSWER_TYPE, RESTRICTION = 3.0, 2.8, 3.8, 3.5, 3.0, 3.0, 0.45

_AMOUNT_ASKED = frozenset(("many", "cost"))
_TIMING = frozenset(("start_of_turn", "management", "phase", "immediately", "after", "before", "when", "next"))
_RESTRICTION = frozenset(("not", "only"))  # most questions ask whether something is allowed


class LeadChooser:
    """Compares sentences in one language with a question."""

    def __init__(self, index: Index, question: str, language: str) -> None:
        self._index, self._language = index, language
        parsed = index.lexicon.read(question, language)
        self._question = question_features(parsed.sentences)
        self._asked = question_features(
            [each for each, asks in zip(parsed.sentences, asking(parsed.sentences), strict=True) if asks]
        ).terms
        # Kinds are left out: that Writing is a tech does not say which of its sentences is meant.
        # So is "how many", which a number answers, and not "as many as you like".
        wanted = set(parsed.terms) - {"many"}
        self._terms = {term: weight for term, weight in self._question.terms.items() if term in wanted}

    def choose(self, sentences: Sequence[str]) -> int:
        """Return the position of the sentence that best answers the question."""
        index, question = self._index, self._question
        read = [features_of(index.lexicon.parse(each, self._language)) for each in sentences]
        terms = _overlaps(self._terms, [each.terms for each in read], index.rarity)
        stems = _overlaps(question.stems, [each.stems for each in read], index.stem_rarity)
        pairs = _overlaps(question.term_pairs, [each.term_pairs for each in read])
        asked = index.vector({term: weight for term, weight in self._asked.items() if term != "many"})
        scores = [
            TERMS * terms[number]
            + STEMS * stems[number]
            + TERM_PAIRS * pairs[number]
            + ASKED * sum(weight * asked.get(term, 0) for term, weight in index.vector(each.terms).items())
            + ANSWER_TYPE * self._has_answer_type(sentences[number], each.terms)
            + RESTRICTION * (not _RESTRICTION.isdisjoint(each.terms))
            for number, each in enumerate(read)
        ]
        # The shorter the question, the likelier that it wants the main point, which comes first.
        scores[0] += FIRST / math.sqrt(len(question.terms) or 1)
        return scores.index(max(scores))

    def _has_answer_type(self, text: str, terms: Bag) -> bool:
        """Return whether a sentence has a number for "how many?", or a moment for "when?"."""
        if not _AMOUNT_ASKED.isdisjoint(self._asked) and any(map(str.isdigit, text)):
            return True
        return "when" in self._asked and not _TIMING.isdisjoint(terms)


def _overlaps(query: Bag, sentences: Sequence[Bag], rarity: Mapping[str, float] | None = None) -> list[float]:
    """Return what each sentence shares with the query. What all of them have, such as their subject, counts little."""
    weights = {
        feature: weight
        * (1 if rarity is None else rarity.get(feature, 0))
        * math.log((len(sentences) + 1) / (0.5 + sum(feature in each for each in sentences)))
        for feature, weight in query.items()
    }
    length = sum(query.values()) or 1
    return [
        sum(weights.get(feature, 0) * weight for feature, weight in each.items())
        / math.sqrt(length * (1 + sum(each.values())))
        for each in sentences
    ]
