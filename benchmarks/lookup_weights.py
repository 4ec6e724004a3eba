"""Fits the weights of the rules lookup: `python -m benchmarks.lookup_weights`.

It prints the `WEIGHTS` of engine/rulebook/index.py and relevance.py. Both are logistic models, fitted on the tuning
questions and on phrasings that the index lacks. No held-out question is asked.
"""

import math
import random
from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from benchmarks.lookup import FORUM, POSTS, TIDY, answers_phrasing, unseen_phrasings
from engine.rulebook import book, relevance
from engine.rulebook.index import Index, Signals
from render.text import lookup

# What a question counts for. The many short ones must not outweigh those in the style of a forum.
TIDY_WEIGHT, PHRASING_WEIGHT = 0.5, 0.1
BOT_PHRASING_WEIGHT = 0.4  # few questions are on the bot, so its phrasings stand in for them
EPOCHS, STEP = 60, 2.0


class Case(NamedTuple):
    index: Index
    text: str
    language: str
    right: set[str]  # the entries that answer it; none when it is off topic
    weight: float


class Choice(NamedTuple):
    """Options, each with its evidence, of which the model should prefer a right one."""

    options: Sequence[Sequence[float]]
    right: Sequence[bool]
    weight: float


def _cases() -> Iterator[Case]:
    index = lookup.build_index(lookup.passages())
    settled = {id: {id, *book.covers(topic)} for id, topic in book.TOPICS.items()}
    for questions in (FORUM, POSTS, *TIDY):
        for text, language, deciding, held_out in questions.questions():
            if not held_out:
                weight = TIDY_WEIGHT if questions in TIDY and deciding else 1
                yield Case(index, text, language, {id for id in settled if deciding & settled[id]}, weight)
    index, asks = next(unseen_phrasings())
    for ask in asks:
        weight = BOT_PHRASING_WEIGHT if book.is_on_bot(ask.entry) else PHRASING_WEIGHT
        yield Case(index, ask.text, ask.language, {id for id in settled if answers_phrasing(id, ask)}, weight)


def _score(weights: Sequence[float], evidence: Sequence[float]) -> float:
    return float(sum(map(mul, weights, evidence)))


def fit(choices: Sequence[Choice]) -> list[float]:
    """Return the weights that make the right options likeliest, by AdaGrad with its later steps averaged."""
    size, order, shuffler = len(choices[0].options[0]), list(choices), random.Random(1)
    weights, squares, history = [0.0] * size, [1e-6] * size, []
    for _ in range(EPOCHS):
        shuffler.shuffle(order)
        for choice in order:
            for number, slope in enumerate(_gradient(weights, choice)):
                squares[number] += slope**2
                weights[number] += STEP * slope / math.sqrt(squares[number])
        history.append(list(weights))
    later = history[EPOCHS // 2 :]
    return [round(sum(each) / len(later), 2) for each in zip(*later, strict=True)]


def _gradient(weights: Sequence[float], choice: Choice) -> list[float]:
    scores = [_score(weights, option) for option in choice.options]
    top = max(scores)
    odds = [math.exp(max(score - top, -50)) for score in scores]
    total, right_total = sum(odds), sum(map(mul, odds, choice.right))
    errors = [each * (right / right_total - 1 / total) for each, right in zip(odds, choice.right, strict=True)]
    return [choice.weight * _score(errors, column) for column in zip(*choice.options, strict=True)]


def main() -> None:
    rankings, read = [], []
    for case in _cases():
        parsed = case.index.lexicon.read(case.text, case.language)
        signals = case.index.signals(parsed.sentences)
        read.append((case, parsed, list(signals.values())))
        if not case.right.isdisjoint(signals):
            rankings.append(Choice(list(signals.values()), [id in case.right for id in signals], case.weight))
    ranking = fit(rankings)
    print(Signals(*ranking))
    topics = []
    for case, parsed, found in read:
        signs = relevance.signs(parsed, max((_score(ranking, each) for each in found), default=0))
        topics.append(Choice([signs, [0] * len(signs)], [bool(case.right), not case.right], case.weight))
    print(relevance.Signs(*fit(topics)))


if __name__ == "__main__":
    main()
