"""Tells whether a question is about this game or its bot at all."""

import math
from typing import NamedTuple

from engine.rulebook import book
from engine.rulebook.lexicon import ELSEWHERE, OTHER_GAME, ParsedQuestion

COMPARISON = "comparison"  # "unlike in", after which another game's name is harmless
OPENING_TERMS = 4

_EVERYDAY, _BOT = frozenset(book.CONCEPTS.everyday), frozenset(book.CONCEPTS.bot)
_TOPICS = book.JARGON | _EVERYDAY | _BOT


class Signs(NamedTuple):
    """The evidence that a question is on topic. Counts are divided by the square root of its length."""

    constant: float
    log_length: float
    jargon: float
    everyday: float
    bot: float
    unknown_words: float
    elsewhere: float
    opens_with_other_game: float
    best_score: float


# Fitted by benchmarks/lookup_weights.py. Their sum is the log-odds that the question is on topic.
WEIGHTS = Signs(
    constant=-9.28,
    log_length=1.32,
    jargon=4.87,
    everyday=5.08,
    bot=2.58,
    unknown_words=-11.44,
    elsewhere=-29.65,
    opens_with_other_game=-12.61,
    best_score=0.51,
)


def is_on_topic(question: ParsedQuestion, best_score: float) -> bool:
    """Return whether a question is on topic, given the score of the entry that matches it best."""
    if not question.unknown_words and _TOPICS.issuperset(question.terms):
        return True  # a bare topic, such as "heal", is close to no one passage
    return sum(weight * sign for weight, sign in zip(WEIGHTS, signs(question, best_score), strict=True)) > 0


def signs(question: ParsedQuestion, best_score: float) -> Signs:
    terms = question.terms
    length = 1 + question.unknown_words + sum(len(sentence.stems) for sentence in question.sentences)
    scale, opening = math.sqrt(length), terms[:OPENING_TERMS]
    return Signs(
        constant=1,
        log_length=math.log(length),
        jargon=len(book.JARGON.intersection(terms)) / scale,
        everyday=len(_EVERYDAY.intersection(terms)) / scale,
        bot=len(_BOT.intersection(terms)) / scale,
        unknown_words=question.unknown_words / scale,
        elsewhere=terms.count(ELSEWHERE) / scale,
        opens_with_other_game=OTHER_GAME in opening and COMPARISON not in opening,
        best_score=best_score,
    )
