"""Tells whether a question is about this game or its bot at all."""

import math
from typing import NamedTuple

from engine.rulebook import book
from engine.rulebook.features import asking_sentences, weighted
from engine.rulebook.lexicon import ELSEWHERE, OTHER_GAME, ParsedQuestion

COMPARISON = "comparison"  # "unlike in", after which another game's name is harmless
TIME = "time"
OPENING_TERMS = 4

_BOT = frozenset(book.CONCEPTS.bot)
_TOPICS = book.JARGON.union(book.CONCEPTS.everyday, _BOT)
_MECHANICS = book.JARGON.difference(book.COMPONENT_CONCEPTS)  # Rome and a library are real things too
_FOREIGN = frozenset((ELSEWHERE, OTHER_GAME))


class Match(NamedTuple):
    """How well the rulebook fits a question."""

    best_score: float
    nearness: float  # of the best entry, to the question's nearest sentence
    known_term_pairs: int
    known_stem_pairs: int


class Signs(NamedTuple):
    """The evidence that a question is on topic. Counts are divided by the square root of its length."""

    constant: float
    mechanics: float
    bot: float
    dates: float  # weekdays and hours are daily life, unless they come with the bot's words
    known_term_pairs: float  # other subjects share the game's words, but put them together differently
    known_stem_pairs: float
    best_score: float
    nearness: float
    nothing_foreign: float
    unknown_share: float
    elsewhere: float
    asks_elsewhere: float  # a story may mention the dog, but the question itself does not
    opens_with_other_game: float


# Fitted by benchmarks/lookup_weights.py. Their sum is the log-odds that the question is on topic.
WEIGHTS = Signs(
    constant=-11.49,
    mechanics=2.01,
    bot=4.1,
    dates=-7.0,
    known_term_pairs=1.93,
    known_stem_pairs=1.79,
    best_score=0.28,
    nearness=4.63,
    nothing_foreign=8.59,
    unknown_share=-12.52,
    elsewhere=-5.04,
    asks_elsewhere=-9.51,
    opens_with_other_game=-13.38,
)


def is_on_topic(question: ParsedQuestion, match: Match) -> bool:
    return is_bare_topic(question) or weighted(WEIGHTS, signs(question, match)) > 0


def is_bare_topic(question: ParsedQuestion) -> bool:
    """Return whether a question has only the game's words, such as "heal", which is close to no one passage."""
    return not question.unknown_words and _TOPICS.issuperset(question.terms)


def signs(question: ParsedQuestion, match: Match) -> Signs:
    terms = question.terms
    asked = [term for sentence in asking_sentences(question.sentences) for term in sentence.terms]
    stems = [stem for sentence in question.sentences for stem in sentence.stems]
    # Distinct words, as the signs are: a long story repeats itself, and must not drown its question.
    scale, opening = math.sqrt(1 + question.unknown_words + len(set(stems))), terms[:OPENING_TERMS]
    return Signs(
        constant=1,
        mechanics=len(_MECHANICS.intersection(terms)) / scale,
        bot=len(_BOT.intersection(terms)) / scale,
        dates=(TIME in terms) / scale,
        known_term_pairs=match.known_term_pairs / scale,
        known_stem_pairs=match.known_stem_pairs / scale,
        best_score=match.best_score,
        nearness=match.nearness,
        nothing_foreign=(not question.unknown_words and _FOREIGN.isdisjoint(terms)) / scale,
        unknown_share=question.unknown_words / (1 + question.unknown_words + len(stems)),
        elsewhere=terms.count(ELSEWHERE) / scale,
        asks_elsewhere=0 if COMPARISON in asked else sum(term in _FOREIGN for term in asked) / scale,
        opens_with_other_game=OTHER_GAME in opening and COMPARISON not in opening,
    )
