"""What the search compares in a question and an entry, and how much each part of a long question counts.

A post tells a story and then asks. The sentence that asks counts most, and a component that is only an example or the
writer's civilization counts little.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, pairwise
from operator import mul
from typing import NamedTuple

from engine.model.ruleset import EVERYTHING
from engine.rulebook import book
from engine.rulebook.lexicon import STEM_PREFIX, WHAT, Sentence

KIND_WEIGHT = 0.7  # a library also counts as a building
STEM_WEIGHT = 0.6  # for a word that names no concept
STORY_WEIGHT = 0.8  # for a sentence that does not ask
MENTION_SHARES = (1.0, 0.4)  # what the first and second mentions of something count for
EXAMPLE_WEIGHT = 0.3
STORY_CIVILIZATION_WEIGHT = 0.3  # "I was playing Rome"

# Concepts that tell how to read a sentence, and nothing about its subject.
ASKING, EXAMPLE = "asking", "example"

Bag = dict[str, float]


class Features(NamedTuple):
    """Four views of a text, each with a weight for everything in it."""

    terms: Bag  # the topic, in any language
    stems: Bag  # what terms leave out: pronouns, and which of a concept's words was used
    term_pairs: Bag  # neighbours, in either order
    stem_pairs: Bag  # turns of phrase


def features_of(sentence: Sentence) -> Features:
    terms = [term for term in sentence.terms if term not in (ASKING, EXAMPLE, WHAT)]
    kinds = {kind: KIND_WEIGHT for term in terms for kind in book.KINDS_OF.get(term, ())}
    return Features(
        kinds | {term: STEM_WEIGHT if term.startswith(STEM_PREFIX) else 1.0 for term in terms},
        dict.fromkeys(sentence.stems, 1.0),
        {f"{a} {b}" if a < b else f"{b} {a}": 1.0 for a, b in pairwise(terms)},
        dict.fromkeys(map(" ".join, pairwise(sentence.stems)), 1.0),
    )


def question_features(sentences: Sequence[Sentence]) -> Features:
    """Return the features of a whole question, weighted by the part that each plays in it."""
    asks = asking(sentences)
    # The first sentence is the title, or says what the post is about.
    weights = [1.0 if each or number == 0 else STORY_WEIGHT for number, each in enumerate(asks)]
    parts = list(map(_features_in_question, sentences, asks))
    return Features(*(_merged([part[view] for part in parts], weights) for view in range(len(Features._fields))))


def asking(sentences: Sequence[Sentence]) -> list[bool]:
    """Return whether each sentence asks. If none is marked as a question, they all do."""
    marked = [each.has_question_mark or ASKING in each.terms for each in sentences]
    return marked if any(marked) else [True] * len(sentences)


def asking_sentences(sentences: Sequence[Sentence]) -> list[Sentence]:
    return list(compress(sentences, asking(sentences)))


def _features_in_question(sentence: Sentence, asks: bool) -> Features:
    features = features_of(sentence)
    if not asks:
        for term in features.terms.keys() & EVERYTHING.civilizations.keys():
            features.terms[term] = STORY_CIVILIZATION_WEIGHT
    for term in _examples(sentence.terms):
        features.terms[term] = EXAMPLE_WEIGHT
    return features


def _examples(terms: Sequence[str]) -> Iterator[str]:
    """Yield the components listed after "for example" or its like, or else the one just before it."""
    for position, term in enumerate(terms):
        if term == EXAMPLE:
            after = [each for each in terms[position + 1 : position + 4] if each in book.NAMED_ENTRY]
            yield from after or (each for each in terms[:position][-1:] if each in book.NAMED_ENTRY)


def _merged(bags: Sequence[Bag], weights: Sequence[float]) -> Bag:
    """Return one bag, in which a feature counts for its two weightiest mentions."""
    mentions = defaultdict(list)
    for bag, weight in zip(bags, weights, strict=True):
        for feature, value in bag.items():
            mentions[feature].append(value * weight)
    return {feature: sum_of_best(each, MENTION_SHARES) for feature, each in mentions.items()}


def weighted(weights: Sequence[float], evidence: Sequence[float]) -> float:
    return float(sum(map(mul, weights, evidence)))


def sum_of_best(values: Iterable[float], shares: Sequence[float]) -> float:
    """Return the sum of the highest values, each multiplied by its share."""
    return sum(share * value for share, value in zip(shares, sorted(values, reverse=True), strict=False))
