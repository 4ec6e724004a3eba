"""Ranks entries for a question.

Three scores are added. BM25 over an entry's whole text finds the topic. BM25 over pairs of terms, and the cosine to the
entry's nearest *passages* (titles, phrasings, sentences), reward terms that occur together, which is what tells
neighbouring topics apart.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from engine.rulebook import book
from engine.rulebook.lexicon import STEM, Lexicon, Reading

# Chosen by cross-validation on the phrasings. benchmarks/lookup.py shows the effect of a change.
FREQUENCY = {"title": 3.0, "ask": 1.0, "sentence": 0.5}  # what one occurrence counts for in BM25
TRUST = {"title": 1.0, "ask": 1.0, "sentence": 0.85}  # scales a passage's cosine
NEAREST = (0.45, 0.27, 0.17, 0.11)  # the shares of an entry's nearest passages
TERM_BM25, PAIR_BM25 = (3.0, 0.7), (1.5, 0.4)  # k1 and b
PAIR_SHARE = 1.5
KIND_WEIGHT, STEM_WEIGHT, JARGON_WEIGHT = 0.35, 0.7, 1.3
NAMED_BONUS = 0.2  # for the entry of a component that the question names
RUNNER_UP = 0.4  # a result needs this share of the best score
LONGEST_PAIRED = 12  # a passage with more terms has too many pairs, and they mean little

_JARGON = frozenset((*book.NAMED, *book.CONCEPTS.jargon)).difference(book.CONCEPTS.everyday)
_EVIDENCE = {**dict.fromkeys(_JARGON, 1.0), **dict.fromkeys(book.CONCEPTS.everyday, 0.5), "elsewhere": -2.5}
_KINDS_OF = {term: [kind for kind, each in book.KINDS if term in each] for _, terms in book.KINDS for term in terms}
_ENTRY_OF = {subject.removeprefix("government:"): id for id in book.TOPICS for subject in book.subjects(id)}


class Passage(NamedTuple):
    entry: str
    language: str
    field: Literal["title", "ask", "sentence"]
    text: str


class Index:
    def __init__(self, passages: Iterable[Passage], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        bags = [(passage, _bag(lexicon.learn(passage.text, passage.language))) for passage in passages]
        self._entry_of = [passage.entry for passage, _ in bags]
        self._weights = {
            term: math.sqrt(math.log(1 + len(bags) / (count + 5))) * (JARGON_WEIGHT if term in _JARGON else 1)
            for term, count in Counter(term for _, bag in bags for term in bag).items()
        }
        self._passages: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._terms, self._pairs = _Bm25(*TERM_BM25), _Bm25(*PAIR_BM25)
        for number, (passage, bag) in enumerate(bags):
            for term, weight in self._unit(bag).items():
                self._passages[term].append((number, weight * TRUST[passage.field]))
            self._terms.add(passage, bag)
            self._pairs.add(passage, _pairs(bag) if len(bag) <= LONGEST_PAIRED else {})

    def search(self, question: str, language: str) -> list[str]:
        """Entry ids, best first; none when the question is not about the game."""
        reading = self._lexicon.read(question, language)
        query = self._unit(_bag(reading.terms))
        scores = self._nearness(query)
        if not scores or not _on_topic(reading, max(scores.values())):
            return []
        for share, part in ((1, self._terms.scores(query)), (PAIR_SHARE, self._pairs.scores(_pairs(query)))):
            for entry, score in part.items():
                scores[entry] += share * score
        for entry in {_ENTRY_OF[term] for term in _JARGON.intersection(query, _ENTRY_OF)}.intersection(scores):
            scores[entry] += NAMED_BONUS
        floor = RUNNER_UP * max(scores.values())
        return sorted((entry for entry in scores if scores[entry] >= floor), key=lambda entry: -scores[entry])

    def _nearness(self, query: Mapping[str, float]) -> dict[str, float]:
        cosines: dict[int, float] = defaultdict(float)
        for term, weight in query.items():
            for number, other in self._passages[term]:
                cosines[number] += weight * other
        by_entry: dict[str, list[float]] = defaultdict(list)
        for number, cosine in cosines.items():
            by_entry[self._entry_of[number]].append(cosine)
        return {
            entry: sum(share * cosine for share, cosine in zip(NEAREST, sorted(found, reverse=True), strict=False))
            for entry, found in by_entry.items()
        }

    def _unit(self, bag: Mapping[str, float]) -> dict[str, float]:
        """The bag as a vector of length 1, in which rare terms and the game's own weigh more."""
        vector = {term: weight * self._weights[term] for term, weight in bag.items() if term in self._weights}
        length = math.hypot(*vector.values())
        return {term: weight / length for term, weight in vector.items()}


def _on_topic(reading: Reading, nearness: float) -> bool:
    """The game's words must outweigh those that the rulebook never uses; the fewer, the closer the match must be."""
    evidence = sum(_EVIDENCE.get(term, 0.15) for term in set(reading.terms))
    # Beside the game's own jargon, an unknown word is more often the player's way of talking than another subject.
    doubt = reading.doubt * (1 if _JARGON.isdisjoint(reading.terms) else 0.7)
    return evidence - doubt + nearness >= 0.9


def _bag(terms: Sequence[str]) -> dict[str, float]:
    broader = {kind: KIND_WEIGHT for term in terms for kind in _KINDS_OF.get(term, ())}
    return broader | {term: STEM_WEIGHT if term.startswith(STEM) else 1.0 for term in terms}


def _pairs(bag: Mapping[str, float]) -> dict[str, float]:
    return {f"{first} {second}": bag[first] * bag[second] for first, second in combinations(sorted(bag), 2)}


class _Bm25:
    """Scores from 0 to 1. The query's weights stand in for inverse document frequency."""

    def __init__(self, k1: float, b: float) -> None:
        self._k1, self._b = k1, b
        self._counts: dict[str, dict[str, float]] = defaultdict(dict)
        self._lengths: dict[str, float] = defaultdict(float)

    def add(self, passage: Passage, bag: Mapping[str, float]) -> None:
        frequency = FREQUENCY[passage.field]
        self._lengths[passage.entry] += frequency * sum(bag.values())
        for feature, weight in bag.items():
            counts = self._counts[feature]
            counts[passage.entry] = counts.get(passage.entry, 0) + frequency * weight

    def scores(self, query: Mapping[str, float]) -> dict[str, float]:
        average, total = sum(self._lengths.values()) / len(self._lengths), sum(query.values())
        damping = {entry: self._k1 * (1 - self._b + self._b * size / average) for entry, size in self._lengths.items()}
        scores: dict[str, float] = defaultdict(float)
        for feature, weight in query.items():
            for entry, count in self._counts.get(feature, {}).items():
                scores[entry] += weight / total * count / (count + damping[entry])
        return scores
