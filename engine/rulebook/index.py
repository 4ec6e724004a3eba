"""Ranks entries for a question.

An entry's score is a weighted sum of its `Signals`. Four say how much likelier the question's features are in that
entry than in the whole rulebook. The cosine to its nearest *passages* (titles, phrasings, sentences) rewards terms that
occur together, which tells neighbouring topics apart.
"""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import cached_property
from heapq import nlargest
from typing import Literal, NamedTuple

from engine.model.kinds import Expansions
from engine.rulebook import book, editions, relevance
from engine.rulebook.features import (
    Bag,
    Features,
    asking_sentences,
    features_of,
    question_features,
    sum_of_best,
    weighted,
)
from engine.rulebook.lexicon import Lexicon, ParsedQuestion, Sentence


class Signals(NamedTuple):
    """The evidence that an entry answers a question."""

    terms: float
    stems: float
    term_pairs: float
    stem_pairs: float
    nearness: float
    sentence_nearness: float  # the same for the question's nearest sentence, free of the rest of the story
    key_terms: float  # the share of the entry's most telling terms that the question has
    named: float  # how much of the question's naming of components goes to this entry's
    asked_terms: float  # the share of what the asking sentences say that the entry has
    asked_stems: float  # `stems` for the asking sentences alone
    on_bot: float
    story_on_bot: float  # questions on the bot are short


# Fitted by benchmarks/lookup_weights.py. A difference between two scores reads as log-odds.
WEIGHTS = Signals(
    terms=0.88,
    stems=0.59,
    term_pairs=0.31,
    stem_pairs=0.33,
    nearness=7.36,
    sentence_nearness=3.13,
    key_terms=3.14,
    named=3.63,
    asked_terms=0.99,
    asked_stems=0.49,
    on_bot=2.19,
    story_on_bot=-4.45,
)

FIELD_COUNT = {"title": 2.0, "ask": 1.0, "cue": 1.0, "sentence": 0.7}  # what one occurrence counts for in an entry
FIELD_NEARNESS = {"title": 1.0, "ask": 1.0, "cue": 1.0, "sentence": 0.95}  # scales a passage's cosine
ENTRY_ODDS = (2.0, 2.0, 0.5, 0.5)  # for each of the Features: that it comes from the entry, and not from anywhere
NEAREST_SHARES = (0.8, 0.1, 0.06, 0.04)  # the shares of an entry's nearest passages
OWN_KIND_WEIGHT, JARGON_WEIGHT = 0.8, 1.15
NAMING_WEIGHT = {"event": 1.5, "building": 0.5}  # a card that is named is the subject, a building often the scenery
KEY_TERMS = 10
SHORT_QUESTION = 10  # in distinct words
CANDIDATES = 24  # the entries whose passages are compared, which is the slow step
MAX_RESULTS = 8
MIN_SCORE_SHARE = 0.4  # a result needs this share of the best score
# Added to the score of an expansion's entry, when the expansion is played or named and when it is neither. The first
# makes up for the base game's entries having many more phrasings.
IN_PLAY, NOT_IN_PLAY = 1.5, -4.0
INDIRECT_COVERAGE = 0.8  # what a rule is worth in another entry than the one that explains it

_COVERS = {id: frozenset(book.covers(topic)) for id, topic in book.TOPICS.items()}


class Passage(NamedTuple):
    """One title, phrasing, list of cues or sentence of an entry."""

    entry: str
    language: str
    field: Literal["title", "ask", "cue", "sentence"]
    text: str


class Index:
    def __init__(self, passages: Iterable[Passage], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._likelihoods = [_Likelihood(odds) for odds in ENTRY_ODDS]
        read = []  # only the terms are kept, since all four views of every passage would take some 20 MB
        for passage in passages:
            features = features_of(lexicon.learn(passage.text, passage.language))
            features.terms.update(_own_kinds(passage) | features.terms)
            for likelihood, bag in zip(self._likelihoods, features, strict=True):
                likelihood.add(passage, bag)
            read.append((passage, features.terms))
        self.rarity = {
            term: math.sqrt(math.log(1 + len(read) / (count + 5))) * (JARGON_WEIGHT if term in book.JARGON else 1)
            for term, count in Counter(term for _, terms in read for term in terms).items()
        }
        self._stem_likelihood = self._likelihoods[Features._fields.index("stems")]
        self.stem_rarity = self._stem_likelihood.rarity()
        # For each entry and term, a passage's number and then the term's weight in it. Tuples would take 6 MB more.
        self._passages: dict[str, dict[str, array[float]]] = defaultdict(dict)
        for number, (passage, terms) in enumerate(read):
            for term, weight in self.vector(terms).items():
                postings = self._passages[passage.entry].setdefault(term, array("d"))
                postings.extend((number, weight * FIELD_NEARNESS[passage.field]))
        self._key_terms = {entry: self._most_telling(postings) for entry, postings in self._passages.items()}

    def search(self, question: ParsedQuestion, expansions: Expansions = ()) -> list[str]:
        """Return entry ids, best first, or none when the question is not about the game.

        The entries of other expansions than these are left out, unless one of them is clearly the best.
        """
        signals = self.signals(question.sentences)
        absent = {id for id in signals if not editions.has(id, expansions)}
        priors = {id: NOT_IN_PLAY if id in absent else IN_PLAY for id in signals if editions.needed_for(id)}
        scores = {id: weighted(WEIGHTS, each) + priors.get(id, 0) for id, each in signals.items()}
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        if not best or not relevance.is_on_topic(question, self.match(question.sentences, signals[best[0]])):
            return []
        best = [id for id in best if id not in absent or best[0] in absent][:MAX_RESULTS]
        top = scores[best[0]]
        floor = min(top, MIN_SCORE_SHARE * top)
        return _order_by_coverage({id: math.exp(scores[id] - top) for id in best if scores[id] >= floor})

    def signals(self, sentences: Sequence[Sentence]) -> dict[str, Signals]:
        """Return the signals of the entries that are likeliest to answer a question."""
        question = question_features(sentences)
        terms, stems, term_pairs, stem_pairs = map(_Likelihood.scores, self._likelihoods, question)
        named, query = _named(question.terms), self.vector(question.terms)
        parts = [self.vector({term: question.terms[term] for term in features_of(each).terms}) for each in sentences]
        asked = question_features(asking_sentences(sentences))
        asked_terms, asked_stems = self.vector(asked.terms), self._stem_likelihood.scores(asked.stems)
        story = math.log(max(1, len(question.stems) / SHORT_QUESTION))
        likely = nlargest(CANDIDATES, terms, key=lambda id: terms[id] + stems[id] + named[id])
        return {
            id: Signals(
                terms[id],
                stems[id],
                term_pairs[id],
                stem_pairs[id],
                self._nearness(query, id),
                max(self._nearness(part, id) for part in parts),
                sum(share * min(1, question.terms.get(term, 0)) for term, share in self._key_terms[id].items()),
                named[id],
                sum(weight**2 for term, weight in asked_terms.items() if term in self._passages[id]),
                asked_stems[id],
                book.is_on_bot(id),
                story * book.is_on_bot(id),
            )
            for id in likely
        }

    def match(
        self, sentences: Sequence[Sentence], best: Signals, weights: Sequence[float] = WEIGHTS
    ) -> relevance.Match:
        """Return how well the rulebook fits a question, given the signals of its best entry."""
        *_, term_pairs, stem_pairs = map(_Likelihood.count_known, self._likelihoods, question_features(sentences))
        return relevance.Match(weighted(weights, best), best.sentence_nearness, term_pairs, stem_pairs)

    def _nearness(self, query: Bag, entry: str) -> float:
        """Return the weighted cosine between the query and an entry's nearest passages."""
        postings = self._passages[entry]
        cosines: dict[float, float] = defaultdict(float)
        for term, weight in query.items():
            if term in postings:
                values = iter(postings[term])
                for number in values:
                    cosines[number] += weight * next(values)
        return sum_of_best(cosines.values(), NEAREST_SHARES)

    def _most_telling(self, postings: Mapping[str, Sized]) -> Bag:
        """Return the terms that an entry uses most and others least, with shares that add up to 1."""
        weights = Counter({term: len(passages) * self.rarity[term] ** 2 for term, passages in postings.items()})
        best = dict(weights.most_common(KEY_TERMS))
        return {term: weight / sum(best.values()) for term, weight in best.items()}

    def vector(self, terms: Bag) -> Bag:
        """Return the terms as a vector of length 1, in which rare terms and the game's own weigh more."""
        vector = {term: weight * self.rarity[term] for term, weight in terms.items() if term in self.rarity}
        length = math.hypot(*vector.values())
        return {term: weight / length for term, weight in vector.items()}


def _named(terms: Bag) -> defaultdict[str, float]:
    """Return a share for each entry whose component is named. The more are named, the less each one means."""
    named: defaultdict[str, float] = defaultdict(float)
    total = max(1.0, sum(weight for term, weight in terms.items() if term in book.NAMED_ENTRY))
    for term, weight in terms.items():
        if term in book.NAMED_ENTRY:
            by_kind = math.prod(NAMING_WEIGHT.get(kind, 1) for kind in book.KINDS_OF.get(term, ()))
            named[book.NAMED_ENTRY[term]] += by_kind * weight / math.sqrt(total)
    return named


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


def _own_kinds(passage: Passage) -> Bag:
    """Return the kinds of component that a sentence is about without saying so.

    The Colossus's "+3 trade" is about a wonder, and so answers "which wonder gives trade".
    """
    subjects = book.SUBJECT_CONCEPTS[passage.entry] if passage.field == "sentence" else ()
    return {kind: OWN_KIND_WEIGHT for subject in subjects for kind in book.KINDS_OF.get(subject, ())}


class _Likelihood:
    """Query likelihood with Jelinek-Mercer smoothing: a feature comes from the entry, or else from anywhere.

    So a word of the story that an entry lacks costs it nothing, and a long entry gains nothing by its length.
    """

    PADDING = 10  # added to an entry's size, so that one word does not dominate a tiny entry

    def __init__(self, odds: float) -> None:
        self._odds = odds
        self._counts: dict[str, Bag] = {}
        self._sizes: Bag = defaultdict(float)
        self._shared: dict[float, float] = {}  # few counts differ, and an object for each would take megabytes
        self._alone: dict[tuple[str, float], Bag] = {}  # shared likewise: most features are in only one entry

    def add(self, passage: Passage, bag: Bag) -> None:
        """Count a passage's features. All must be added before the first score."""
        entry = passage.entry
        self._sizes[entry] += FIELD_COUNT[passage.field] * sum(bag.values())
        for feature, weight in bag.items():
            found = self._counts.get(feature, {})
            count = found.get(entry, 0) + FIELD_COUNT[passage.field] * weight
            count = self._shared.setdefault(count, count)
            if len(found) > 1:
                found[entry] = count
            elif found and entry not in found:
                self._counts[feature] = {**found, entry: count}
            else:
                self._counts[feature] = self._alone.setdefault((entry, count), {entry: count})

    @cached_property
    def _scale(self) -> Bag:
        total = sum(self._sizes.values())
        return {entry: self._odds * total / (size + self.PADDING) for entry, size in self._sizes.items()}

    def count_known(self, query: Bag) -> int:
        return sum(feature in self._counts for feature in query)

    def rarity(self) -> Bag:
        """Return each feature's inverse document frequency among the entries."""
        return {feature: math.log((len(self._scale) + 1) / (len(each) + 1)) for feature, each in self._counts.items()}

    def scores(self, query: Bag) -> defaultdict[str, float]:
        """Return each entry's log-likelihood ratio, damped for the length of the query."""
        known = {feature: weight for feature, weight in query.items() if feature in self._counts}
        length = math.sqrt(sum(known.values()))
        scores: defaultdict[str, float] = defaultdict(float)
        for feature, weight in known.items():
            counts = self._counts[feature]
            total, share = sum(counts.values()), weight / length
            for entry, count in counts.items():
                scores[entry] += share * math.log1p(self._scale[entry] * count / total)
        return scores
