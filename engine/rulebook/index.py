"""Ranks entries for a question.

Two scores are added. BM25 over an entry's whole text finds the topic; the cosine to its nearest *passages* (titles,
phrasings, sentences) rewards terms that occur together, which tells neighbouring topics apart.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.rulebook.book import CONCEPTS
from engine.rulebook.lexicon import STEM, Lexicon, Reading

# benchmarks/lookup.py shows the effect of changing any of these.
FREQUENCY = {"title": 3.0, "ask": 1.0, "sentence": 0.5}  # what one occurrence counts for in BM25
TRUST = {"title": 1.0, "ask": 1.0, "sentence": 0.85}  # scales a passage's cosine
NEAREST = (0.5, 0.3, 0.2)  # the shares of an entry's nearest passages
SATURATION, LENGTH = 3.0, 0.4  # BM25's k1 and b
TOPIC_SHARE = 1.0
PAIR_WEIGHT = 0.25
KIND_WEIGHT = 0.5
STEM_WEIGHT = 0.7
RUNNER_UP = 0.5  # a result needs this share of the best score


class Passage(NamedTuple):
    entry: str
    language: str
    field: Literal["title", "ask", "sentence"]
    text: str


class Index:
    """`kinds` gives the broader concepts of a term: a library is a building. `names` are the components."""

    def __init__(
        self, passages: Iterable[Passage], lexicon: Lexicon, kinds: Mapping[str, Sequence[str]], names: Iterable[str]
    ) -> None:
        self._lexicon = lexicon
        self._kinds = kinds
        self._evidence = dict.fromkeys((*names, *CONCEPTS.jargon), 1.0) | dict.fromkeys(CONCEPTS.everyday, 0.5)
        read = [(passage, lexicon.learn(passage.text, passage.language)) for passage in passages]
        bags = [self._bag(terms) for _, terms in read]
        self._entry_of = [passage.entry for passage, _ in read]
        spread = Counter(term for bag in bags for term in bag)
        self._rarity = {term: math.log(1 + len(bags) / (count + 5)) for term, count in spread.items()}

        self._passages: dict[str, list[tuple[int, float]]] = defaultdict(list)
        counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for number, ((passage, terms), bag) in enumerate(zip(read, bags, strict=True)):
            for term, weight in self._unit(bag).items():
                self._passages[term].append((number, weight * TRUST[passage.field]))
            for term, weight in (bag | _pairs(terms)).items():
                counts[passage.entry][term] += weight * FREQUENCY[passage.field]
        self._topics = _bm25(counts)

    def search(self, question: str, language: str) -> list[str]:
        """Entry ids, best first; none when the question is not about the game."""
        reading = self._lexicon.read(question, language)
        query = self._unit(self._bag(reading.terms))
        nearness = self._nearness(query)
        if not nearness or not self._on_topic(reading, max(nearness.values())):
            return []
        scores = dict(nearness)
        total = sum(query.values())
        pair_weight = PAIR_WEIGHT * total / len(query)
        for term, weight in (query | dict.fromkeys(_pairs(reading.terms), pair_weight)).items():
            for entry, strength in self._topics.get(term, ()):
                scores[entry] += TOPIC_SHARE * strength * weight / total
        floor = RUNNER_UP * max(scores.values())
        return sorted((entry for entry in scores if scores[entry] >= floor), key=lambda entry: -scores[entry])

    def _on_topic(self, reading: Reading, nearness: float) -> bool:
        """The game's words must outweigh those that the rulebook never uses; the fewer, the closer the match."""
        evidence = sum(self._evidence.get(term, 0) for term in set(reading.terms)) - 0.75 * reading.unknown
        return evidence + 2 * nearness >= 1.2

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

    def _bag(self, terms: Sequence[str]) -> dict[str, float]:
        broader = {kind: KIND_WEIGHT for term in terms for kind in self._kinds.get(term, ())}
        return broader | {term: STEM_WEIGHT if term.startswith(STEM) else 1.0 for term in terms}

    def _unit(self, bag: Mapping[str, float]) -> dict[str, float]:
        """The bag weighted by rarity, as a vector of length 1."""
        vector = {term: weight * self._rarity[term] for term, weight in bag.items() if term in self._rarity}
        length = math.hypot(*vector.values())
        return {term: weight / length for term, weight in vector.items()}


def _pairs(terms: Sequence[str]) -> dict[str, float]:
    return {f"{first} {second}": 1.0 for first, second in pairwise(terms)}


def _bm25(counts: Mapping[str, Mapping[str, float]]) -> dict[str, list[tuple[str, float]]]:
    """For each term, the entries that have it and how strongly, from 0 to 1."""
    lengths = {entry: sum(terms.values()) for entry, terms in counts.items()}
    average = sum(lengths.values()) / len(lengths)
    postings = defaultdict(list)
    for entry, terms in counts.items():
        damping = SATURATION * (1 - LENGTH + LENGTH * lengths[entry] / average)
        for term, count in terms.items():
            postings[term].append((entry, count / (count + damping)))
    return postings
