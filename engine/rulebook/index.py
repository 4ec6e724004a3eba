"""Ranks entries for a question.

Three scores are added. BM25 over an entry's terms finds the topic. The cosine to its nearest *passages* (titles,
phrasings, sentences) rewards terms that occur together, which tells neighbouring topics apart. BM25 over the words as
typed recovers what terms leave out: tenses, pronouns, and which of a concept's words was used.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from typing import Literal, NamedTuple

from engine.rulebook import book
from engine.rulebook.lexicon import STEM_PREFIX, Lexicon, ParsedQuestion, words_of

# Chosen by cross-validation on the phrasings. benchmarks/lookup.py shows the effect of a change.
BM25_WEIGHT = {"title": 3.0, "ask": 1.0, "sentence": 0.5}  # what one occurrence counts for in BM25
COSINE_WEIGHT = {"title": 1.0, "ask": 1.0, "sentence": 0.85}  # scales a passage's cosine
NEAREST_SHARES = (0.8, 0.1, 0.06, 0.04)  # the shares of an entry's nearest passages
TERM_BM25, WORD_BM25 = (3.0, 0.7), (1.5, 0.5)  # k1 and b
KIND_WEIGHT, OWN_KIND_WEIGHT, STEM_WEIGHT, JARGON_WEIGHT = 0.35, 0.8, 0.7, 1.3
# The parts of a score, scaled so that a difference between two scores reads as log-odds.
NEAR_SHARE, TERM_SHARE, WORD_SHARE = 6.3, 6.3, 3.2
NAMED_BONUS = 1.0  # for the entry of a component that the question names
MIN_SCORE_SHARE = 0.4  # a result needs this share of the best score
CANDIDATES = 8
ON_TOPIC_THRESHOLD = 1.75  # higher turns away more small talk, and more real questions
INDIRECT_COVERAGE = 0.8  # what a rule is worth in another entry than the one that explains it

_JARGON = frozenset((*book.COMPONENT_CONCEPTS, *book.CONCEPTS.jargon)).difference(book.CONCEPTS.everyday)
_EVIDENCE = {**dict.fromkeys(_JARGON, 1.0), **dict.fromkeys(book.CONCEPTS.everyday, 0.6), "elsewhere": -2.0}
_KINDS_OF = {term: [kind for kind, each in book.KINDS if term in each] for _, terms in book.KINDS for term in terms}
_SUBJECTS = {id: [subject.removeprefix("government:") for subject in book.subjects(id)] for id in book.TOPICS}
_ENTRY_OF = {subject: id for id, subjects in _SUBJECTS.items() for subject in subjects}
_COVERS = {id: frozenset(book.covers(topic)) for id, topic in book.TOPICS.items()}


class Passage(NamedTuple):
    """One title, phrasing or sentence of an entry."""

    entry: str
    language: str
    field: Literal["title", "ask", "sentence"]
    text: str


class Index:
    def __init__(self, passages: Iterable[Passage], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._terms, self._words = _Bm25(*TERM_BM25), _Bm25(*WORD_BM25)
        bags = []
        spread: Counter[str] = Counter()
        for passage in passages:
            words = words_of(passage.text)
            bag = _own_kinds(passage) | _bag(lexicon.learn(words, passage.language))
            bags.append((passage, bag))
            self._terms.add(passage, bag)
            self._words.add(passage, dict.fromkeys(words, 1.0))
            spread.update(set(words))
        self._rarity = {word: math.log(len(bags) / (count + 3)) for word, count in spread.items()}
        self._weights = {
            term: math.sqrt(math.log(1 + len(bags) / (count + 5))) * (JARGON_WEIGHT if term in _JARGON else 1)
            for term, count in Counter(term for _, bag in bags for term in bag).items()
        }
        self._entry_of = [passage.entry for passage, _ in bags]
        self._passages: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (passage, bag) in enumerate(bags):
            for term, weight in self._unit_vector(bag).items():
                self._passages[term].append((number, weight * COSINE_WEIGHT[passage.field]))

    def search(self, question: str, language: str) -> list[str]:
        """Return entry ids, best first, or none when the question is not about the game."""
        parsed = self._lexicon.read(question, language)
        query = self._unit_vector(_bag(parsed.terms))
        nearness = self._nearness(query)
        if not nearness or not _on_topic(parsed, max(nearness.values())):
            return []
        terms = self._terms.scores(query)
        words = self._words.scores({word: self._rarity[word] for word in parsed.words if word in self._rarity})
        named = {_ENTRY_OF[term] for term in _JARGON.intersection(query, _ENTRY_OF)}
        scores = {
            id: NEAR_SHARE * near + TERM_SHARE * terms[id] + WORD_SHARE * words[id] + NAMED_BONUS * (id in named)
            for id, near in nearness.items()
        }
        floor = MIN_SCORE_SHARE * max(scores.values())
        best = nlargest(CANDIDATES, scores, key=scores.__getitem__)
        return _order_by_coverage({id: math.exp(scores[id]) for id in best if scores[id] >= floor})

    def sentence_chooser(self, question: str, language: str) -> Callable[[str, Sequence[str]], int]:
        """Return a function that takes an entry's id and sentences, and says which of them answers the question."""
        query = self._unit_vector(_bag(self._lexicon.read(question, language).terms))

        def choose(entry: str, sentences: Sequence[str]) -> int:
            vectors = [self._unit_vector(_bag(self._lexicon.terms(each, language))) for each in sentences]
            scores = [sum(weight * query.get(term, 0) for term, weight in vector.items()) for vector in vectors]
            return max(range(len(scores)), key=lambda number: scores[number] + 0.1 * (number == 0))

        return choose

    def _nearness(self, query: Mapping[str, float]) -> dict[str, float]:
        """Return for each entry the weighted cosine between the query and its nearest passages."""
        cosines: dict[int, float] = defaultdict(float)
        for term, weight in query.items():
            for number, other in self._passages[term]:
                cosines[number] += weight * other
        by_entry: dict[str, list[float]] = defaultdict(list)
        for number, cosine in cosines.items():
            by_entry[self._entry_of[number]].append(cosine)
        return {
            entry: sum(
                share * cosine for share, cosine in zip(NEAREST_SHARES, sorted(found, reverse=True), strict=False)
            )
            for entry, found in by_entry.items()
        }

    def _unit_vector(self, bag: Mapping[str, float]) -> dict[str, float]:
        """Return the bag as a vector of length 1, in which rare terms and the game's own weigh more."""
        vector = {term: weight * self._weights[term] for term, weight in bag.items() if term in self._weights}
        length = math.hypot(*vector.values())
        return {term: weight / length for term, weight in vector.items()}


def _order_by_coverage(odds: Mapping[str, float]) -> list[str]:
    """Order entries by the chance that each settles the question when those before it have not.

    Entries overlap. In a close call this prefers one that answers both readings, and then one on something else.
    """
    left, order = dict(odds), []
    while left:
        best = max(left, key=lambda id: sum(chance * _coverage(id, meant) for meant, chance in left.items()))
        order.append(best)
        left = {meant: chance * (1 - _coverage(best, meant)) for meant, chance in left.items() if meant != best}
    return order


def _coverage(id: str, meant: str) -> float:
    """Return how much of what the entry `meant` explains is covered by the entry `id`, from 0 to 1."""
    explains = book.TOPICS[meant].explains
    if not explains or not book.TOPICS[id].explains:
        return id == meant  # an overview touches on much, but neither stands in for an entry nor has a stand-in
    return 1 if id == meant else INDIRECT_COVERAGE * len(_COVERS[id].intersection(explains)) / len(explains)


def _on_topic(parsed: ParsedQuestion, nearness: float) -> bool:
    """Return whether the question is about the game.

    The game's words must outweigh those that the rulebook never uses. The fewer they are, the closer the best match
    must be.
    """
    if not parsed.unknown_words and all(_EVIDENCE.get(term, 0) > 0 for term in parsed.terms):
        return True  # a bare topic, such as "heal", is close to no one passage
    evidence = sum(_EVIDENCE.get(term, 0.05 if term.startswith(STEM_PREFIX) else 0.35) for term in set(parsed.terms))
    return evidence - 0.7 * parsed.unknown_words + 1.5 * nearness >= ON_TOPIC_THRESHOLD


def _bag(terms: Sequence[str]) -> dict[str, float]:
    """Return a weight for each term, and a lower one for each kind that a term belongs to."""
    broader = {kind: KIND_WEIGHT for term in terms for kind in _KINDS_OF.get(term, ())}
    return broader | {term: STEM_WEIGHT if term.startswith(STEM_PREFIX) else 1.0 for term in terms}


def _own_kinds(passage: Passage) -> dict[str, float]:
    """Return the kinds of component that a sentence is about without saying so.

    The Colossus's "+3 trade" is about a wonder, and so answers "which wonder gives trade".
    """
    subjects = _SUBJECTS[passage.entry] if passage.field == "sentence" else ()
    return {kind: OWN_KIND_WEIGHT for subject in subjects for kind in _KINDS_OF.get(subject, ())}


class _Bm25:
    """BM25 with scores from 0 to 1. The query's weights stand in for inverse document frequency."""

    def __init__(self, k1: float, b: float) -> None:
        self._k1, self._b = k1, b
        self._counts: dict[str, dict[str, float]] = defaultdict(dict)
        self._lengths: dict[str, float] = defaultdict(float)

    def add(self, passage: Passage, bag: Mapping[str, float]) -> None:
        entry, frequency = passage.entry, BM25_WEIGHT[passage.field]
        self._lengths[entry] += frequency * sum(bag.values())
        for feature, weight in bag.items():
            counts = self._counts[feature]
            counts[entry] = counts.get(entry, 0) + frequency * weight

    def scores(self, query: Mapping[str, float]) -> defaultdict[str, float]:
        average, total = sum(self._lengths.values()) / len(self._lengths), sum(query.values())
        damping = {entry: self._k1 * (1 - self._b + self._b * size / average) for entry, size in self._lengths.items()}
        scores: defaultdict[str, float] = defaultdict(float)
        for feature, weight in query.items():
            for entry, count in self._counts.get(feature, {}).items():
                scores[entry] += weight / total * count / (count + damping[entry])
        return scores
