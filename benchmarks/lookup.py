"""How often the rules lookup finds the deciding rule, and how fast: `python -m benchmarks.lookup`.

The blind questions were written from the rules alone; the author's set, by the model that wrote most of the phrasings.
Tune on the odd questions alone. `--misses` lists those that fail, and never shows a held-out one.
"""

import random
import sys
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

from engine.rulebook.book import CONCEPTS, LANGUAGES, TOPICS, covers
from render.text import lookup

QUESTIONS = Path(__file__).parent / "lookup_questions"
SETS = {"blind": "blind", "author": "by the phrasings' author"}  # each folder's label, the headline first


class Question(NamedTuple):
    text: str
    rules: frozenset[str]  # any one of them decides it; none when it is off topic
    held_out: bool


def questions(language: str) -> list[Question]:
    return [question for name in SETS for question in _read(name, language)]


def _read(name: str, language: str) -> list[Question]:
    lines = (QUESTIONS / name / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" | ", 1) for line in lines if not line.startswith("#")]
    return [Question(text, frozenset(ids.split()) - {"-"}, bool(n % 2)) for n, (ids, text) in enumerate(rows)]


def rank(question: Question, language: str) -> int | None:
    """Return the place of the first result that covers a deciding rule, from 1, or None."""
    found = lookup.search(question.text, language)
    return next((place for place, entry in enumerate(found, 1) if question.rules.intersection(entry.covers)), None)


def _share(hits: list[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / len(hits):.0%})"


def _report(name: str, language: str, held_out: bool) -> None:
    half = [question for question in _read(name, language) if question.held_out == held_out]
    ranks = [rank(question, language) for question in half if question.rules]
    silent = [not lookup.search(question.text, language) for question in half if not question.rules]
    first, three = _share([r == 1 for r in ranks]), _share([r in (1, 2, 3) for r in ranks])
    label = f"{SETS[name]}, {'held out' if held_out else 'tuning'}"
    print(f"| {language} | {label} | {first} | {three} | {_share(silent)} |")


def _cross_validate(folds: int = 3) -> None:
    """Ask each phrasing of an index that lacks it. There are far more of them than questions."""
    passages = list(lookup.passages())
    asks = [passage for passage in passages if passage.field == "ask"]
    random.Random(1).shuffle(asks)
    hits = []
    for fold in range(folds):
        unseen = set(asks[fold::folds])
        index = lookup.build_index(passage for passage in passages if passage not in unseen)
        for ask in unseen:
            wanted = set(TOPICS[ask.entry].explains)
            hits.append([not wanted.isdisjoint(covers(TOPICS[id])) for id in index.search(ask.text, ask.language)[:3]])
    first, three = _share([any(each[:1]) for each in hits]), _share([any(each) for each in hits])
    print(f"| all | phrasings, {folds}-fold | {first} | {three} | |")


def _misses(language: str) -> None:
    for question in questions(language):
        found = [entry.id for entry in lookup.search(question.text, language)[:3]]
        if not question.held_out and (rank(question, language) != 1 if question.rules else found):
            print(f"{language} {question.text!r} wants {sorted(question.rules)}, got {found}")


def _milliseconds(text: str, language: str) -> float:
    """Time one search in CPU time, which a busy machine does not inflate."""
    start = time.process_time()
    lookup.search(text, language)
    return (time.process_time() - start) * 1000


def main() -> None:
    languages = [language for language in LANGUAGES if (QUESTIONS / "blind" / f"{language}.txt").exists()]
    if "--misses" in sys.argv:
        for language in languages:
            _misses(language)
        return
    start = time.process_time()
    lookup.warm()
    built = time.process_time() - start
    # Timed first, while no question's words are cached.
    times = sorted(_milliseconds(each.text, language) for language in languages for each in questions(language))
    nonsense = _milliseconds(" ".join(f"{a}{b}vkqjzxw" for a in "abcdefgh" for b in "aeiou") * 1000, "en")
    jargon = _milliseconds(" ".join(CONCEPTS.jargon), "en")
    print("| Language | Questions | First | In the first three | Off topic, no result |\n|---|---|---|---|---|")
    for held_out, name, language in product((True, False), SETS, languages):
        _report(name, language, held_out)
    _cross_validate()
    print("\nAll questions are model-written and model-labelled.")
    print(f"Index built in {built:.1f} s. Search: median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.1f} ms")
    print(f"400 KB of unknown words: {nonsense:.1f} ms; every game term at once: {jargon:.1f} ms")


if __name__ == "__main__":
    main()
