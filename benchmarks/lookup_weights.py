"""Fits the weights of the rules lookup: `python -m benchmarks.lookup_weights`.

It prints the `WEIGHTS` of engine/rulebook/index.py, relevance.py and lead.py. All are logistic models, fitted on the
tuning questions and on phrasings that the index lacks. No held-out question is asked.
"""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from benchmarks.lookup import FORUM, POSTS, TIDY, Question, answers_phrasing, right_leads, unseen_phrasings
from engine.rulebook import book, relevance
from engine.rulebook.features import weighted
from engine.rulebook.index import Index, Signals
from engine.rulebook.lead import LeadSignals
from engine.rulebook.lexicon import OTHER_GAME
from render.text import answers, lookup

# What a question counts for. The many short ones must not outweigh those in the style of a forum.
TIDY_WEIGHT, PHRASING_WEIGHT = 0.5, 0.1
BOT_PHRASING_WEIGHT = 0.4  # few questions are on the bot, so its phrasings stand in for them
CHATTY_WEIGHT = 0.3
UNSEEN_LEAD_WEIGHT = 3  # the cues were written with forum/ in view, and it alone would overrate them
ON_TOPIC_WEIGHT = 1.5  # no answer to a real question is worse than an answer to a stray one
ON_TOPIC_PHRASING_WEIGHT = 4  # they alone are new to the index, as a player's question is
EPOCHS, STEP = 40, 2.0
FOLDS = 3
PHRASINGS = "phrasings"


class Case(NamedTuple):
    index: Index
    text: str
    language: str
    right: set[str]  # the entries that answer it; none when it is off topic
    weight: float
    group: str


class Choice(NamedTuple):
    """Options, each with its evidence, of which the model should prefer a right one."""

    options: Sequence[Sequence[float]]
    right: Sequence[bool]
    weight: float
    group: str  # under which cross-validation reports it


def _with_chat(index: Index) -> Iterator[Question]:
    """Yield the longer forum questions, each after a sentence of small talk. Real posts wander more than these."""
    shuffler = random.Random(1)
    for language in book.LANGUAGES:
        questions = [each for each in FORUM.read(language) if not each.held_out]
        chat = [
            sentence
            for each in questions
            if not each.deciding and OTHER_GAME not in index.lexicon.read(each.text, language).terms
            for sentence in each.text.split(". ")[:-1]
        ]
        for each in questions:
            if each.deciding and ". " in each.text:
                yield each._replace(text=f"{shuffler.choice(chat)}. {each.text}")


def _cases() -> Iterator[Case]:
    index = lookup.build_index(lookup.passages(expansions=()))
    settled = {id: {id, *book.covers(topic)} for id, topic in book.TOPICS.items()}
    for questions in (FORUM, POSTS, *TIDY):
        for text, language, deciding, held_out, *_ in questions.questions():
            if not held_out:
                weight = TIDY_WEIGHT if questions in TIDY and deciding else 1
                right = {id for id in settled if deciding & settled[id]}
                yield Case(index, text, language, right, weight, questions.name + ("" if deciding else ", off topic"))
    for text, language, deciding, *_ in _with_chat(index):
        right = {id for id in settled if deciding & settled[id]}
        yield Case(index, text, language, right, CHATTY_WEIGHT, "forum, after small talk")
    index, asks = next(unseen_phrasings())
    for ask in asks:
        weight = BOT_PHRASING_WEIGHT if book.is_on_bot(ask.entry) else PHRASING_WEIGHT
        right = {id for id in settled if answers_phrasing(id, ask)}
        yield Case(index, ask.text, ask.language, right, weight, PHRASINGS)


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
    scores = [weighted(weights, option) for option in choice.options]
    top = max(scores)
    odds = [math.exp(max(score - top, -50)) for score in scores]
    total, right_total = sum(odds), sum(map(mul, odds, choice.right))
    errors = [each * (right / right_total - 1 / total) for each, right in zip(odds, choice.right, strict=True)]
    return [choice.weight * weighted(errors, column) for column in zip(*choice.options, strict=True)]


def _lead_choices() -> Iterator[Choice]:
    for questions in (FORUM, POSTS, *TIDY):
        weight = 1 if questions is FORUM else UNSEEN_LEAD_WEIGHT
        for question in (each for each in questions.questions() if each.leads and not each.held_out):
            chooser, ids = lookup.lead_chooser(question.text, question.language), dict(question.leads)
            for id in ids:
                right = right_leads(question, id)
                yield Choice(chooser.signals(answers.statements(id)), right, weight / len(ids), questions.name)


def cross_validate(choices: Sequence[Choice]) -> str:
    """Return how often, in each group, weights fitted on the other folds prefer a right option."""
    hits = defaultdict(list)
    for fold in range(FOLDS):
        weights = fit([each for number, each in enumerate(choices) if number % FOLDS != fold])
        for each in choices[fold::FOLDS]:
            scores = [weighted(weights, option) for option in each.options]
            hits[each.group].append(each.right[scores.index(max(scores))])
    return "\n".join(f"  {group}: {sum(each)}/{len(each)}" for group, each in sorted(hits.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-validate", action="store_true", help=f"also test each model in {FOLDS} folds")
    validating = parser.parse_args().cross_validate

    def report(shape: type[Signals | relevance.Signs | LeadSignals], choices: Sequence[Choice]) -> list[float]:
        weights = fit(choices)
        print(shape(*weights), *([cross_validate(choices)] if validating else []), sep="\n")
        return weights

    rankings, read = [], []
    for case in _cases():
        parsed = case.index.lexicon.read(case.text, case.language)
        signals = case.index.signals(parsed.sentences)
        read.append((case, parsed, signals))
        if not case.right.isdisjoint(signals):
            right = [id in case.right for id in signals]
            rankings.append(Choice(list(signals.values()), right, case.weight, case.group))
    ranking = report(Signals, rankings)
    topics = []
    for case, parsed, signals in read:
        if signals and not relevance.is_bare_topic(parsed):
            best = max(signals.values(), key=lambda each: weighted(ranking, each))
            signs = relevance.signs(parsed, case.index.match(parsed.sentences, best, ranking))
            on_topic = ON_TOPIC_PHRASING_WEIGHT if case.group == PHRASINGS else ON_TOPIC_WEIGHT
            weight = case.weight * (on_topic if case.right else 1)
            topics.append(Choice([signs, [0] * len(signs)], [bool(case.right), not case.right], weight, case.group))
    report(relevance.Signs, topics)
    report(LeadSignals, list(_lead_choices()))


if __name__ == "__main__":
    main()
