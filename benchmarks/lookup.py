"""How often the rules lookup finds the deciding rule, and how fast: `python -m benchmarks.lookup`.

Each folder of lookup_questions/ is a set, with a file for each language, and beside some a LANGUAGE.leads that labels
the sentences that answer. Tune only on the questions that `--misses` lists: it never shows one that is held out.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from engine.model.kinds import EXPANSIONS, Expansions
from engine.rulebook.book import LANGUAGES, TOPICS, covers, is_on_bot, is_overview
from engine.rulebook.index import Index, Passage
from render.text import answers, lookup

QUESTIONS = Path(__file__).parent / "lookup_questions"


class Question(NamedTuple):
    text: str
    language: str
    deciding: frozenset[str]  # rules, components or entries, any of which decides it; none when it is off topic
    held_out: bool
    leads: tuple[tuple[str, str], ...] = ()  # entries, each with a phrase of an English sentence that answers it
    expansions: Expansions = ()  # of the game in which it is asked


class QuestionSet(NamedTuple):
    name: str
    folder: Path
    hold_out_every: int | None
    expansions: Expansions = ()

    def read(self, language: str) -> list[Question]:
        """Return the questions of LANGUAGE.txt, if there is one. Each line is `IDS | question`, or a # comment."""
        file = self.folder / f"{language}.txt"
        leads, every = _read_rows(file.with_suffix(".leads")), self.hold_out_every
        return [
            Question(
                text,
                language,
                frozenset(ids.split()) - {"-"},
                every is not None and number % every == 0,
                next((_leads(labels) for opening, labels in leads if text.startswith(opening)), ()),
                self.expansions,
            )
            for number, (ids, text) in enumerate(_read_rows(file), 1)
        ]

    def questions(self) -> list[Question]:
        return [question for language in LANGUAGES for question in self.read(language)]


def _read_rows(file: Path) -> list[list[str]]:
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return [line.split(" | ", 1) for line in lines if line.strip() and not line.startswith("#")]


def _leads(labels: str) -> tuple[tuple[str, str], ...]:
    return tuple((id, phrase) for id, _, phrase in (each.partition(": ") for each in labels.split(" | ")))


HELD_OUT = QuestionSet("held_out", QUESTIONS / "held_out", 1)
FORUM = QuestionSet("forum", QUESTIONS / "forum", None)
POSTS = QuestionSet("posts", QUESTIONS / "posts", None)
TIDY = (QuestionSet("blind", QUESTIONS / "blind", 2), QuestionSet("author", QUESTIONS / "author", 2))
ON_EXPANSIONS = tuple(QuestionSet(each, QUESTIONS / each, None, (each,)) for each in EXPANSIONS)


def rank(question: Question) -> int | None:
    """Return the place of the first result that decides the question, from 1, or None."""
    found = lookup.search(question.text, question.language, question.expansions)
    places = (place for place, entry in enumerate(found, 1) if question.deciding & {entry.id, *entry.covers})
    return next(places, None)


def right_leads(question: Question, id: str) -> list[bool]:
    """Return whether each of an entry's possible leads is labelled as answering the question."""
    phrases = [phrase for entry, phrase in question.leads if entry == id]
    return [any(phrase in each.texts["en"] for phrase in phrases) for each in answers.statements(id)]


def lead_answers(question: Question) -> bool:
    """Return whether the first result's lead answers the question. One without a label does not."""
    id = lookup.search(question.text, question.language)[0].id
    chosen = lookup.lead_chooser(question.text, question.language).choose(answers.statements(id))
    return right_leads(question, id)[chosen]


def _share(hits: list[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / len(hits):.0%})" if hits else ""


def _rows(questions: QuestionSet, held_out: bool) -> Iterator[str]:
    """Yield a row of the table for each language of a set's held-out or tuning part, and one for them all."""
    part = [question for question in questions.questions() if question.held_out == held_out]
    ranks = {question: rank(question) for question in part if question.deciding}
    silent = {each: not lookup.search(each.text, each.language, each.expansions) for each in part}
    leads = {each: lead_answers(each) for each, place in ranks.items() if place == 1 and each.leads}
    label = f"{questions.name}, {'held out' if held_out else 'tuning'}"
    languages = list(dict.fromkeys(question.language for question in part))
    for language in [*languages, "all"] if len(languages) > 1 else languages:
        places = [place for question, place in ranks.items() if language in (question.language, "all")]
        first, three = _share([place == 1 for place in places]), _share([place in (1, 2, 3) for place in places])
        asked = [question for question in part if language in (question.language, "all")]
        lost = _share([silent[question] for question in asked if question.deciding])
        nothing = _share([silent[question] for question in asked if not question.deciding])
        lead = _share([leads[question] for question in asked if question in leads])
        yield f"| {label} | {language} | {first} | {three} | {lost} | {nothing} | {lead} |"


def unseen_phrasings(folds: int = 3) -> Iterator[tuple[Index, list[Passage]]]:
    """Yield indexes that each lack a share of the base game's phrasings, with those phrasings."""
    passages = list(lookup.passages(expansions=()))
    asks = [passage for passage in passages if passage.field == "ask"]
    random.Random(1).shuffle(asks)
    for fold in range(folds):
        unseen = set(asks[fold::folds])
        yield lookup.build_index(passage for passage in passages if passage not in unseen), asks[fold::folds]


def answers_phrasing(id: str, ask: Passage) -> bool:
    """Return whether an entry is the phrasing's own, or covers a rule that its own explains.

    Overviews and entries on the bot explain no rule, so only the entry itself counts for them.
    """
    return id == ask.entry or not set(TOPICS[ask.entry].explains).isdisjoint(covers(TOPICS[id]))


def _cross_validate() -> Iterator[str]:
    """Ask each phrasing of an index that lacks it, and yield a row for each kind of entry."""
    hits = defaultdict(list)
    for index, asks in unseen_phrasings():
        for ask in asks:
            kind = "the bot" if is_on_bot(ask.entry) else "overviews" if is_overview(ask.entry) else "rules"
            found_first = index.search(index.lexicon.read(ask.text, ask.language))[:3]
            hits[kind].append([answers_phrasing(id, ask) for id in found_first])
    for kind, found in sorted(hits.items()):
        first, three = _share([any(each[:1]) for each in found]), _share([any(each) for each in found])
        lost = _share([not each for each in found])
        yield f"| phrasings on {kind}, 3-fold | all | {first} | {three} | {lost} | | |"


def _print_misses(questions: list[Question]) -> None:
    for question in questions:
        if not question.held_out:
            found = [entry.id for entry in lookup.search(question.text, question.language, question.expansions)[:3]]
            if rank(question) != 1 if question.deciding else found:
                print(f"{question.language} {question.text!r} wants {sorted(question.deciding)}, got {found}")
            elif question.leads and not lead_answers(question):
                lead = answers.answer(question.text, question.language)[0].lead
                print(f"{question.language} {question.text!r} wants {question.leads}, got {found[0]}: {lead!r}")


def _milliseconds(text: str, language: str) -> float:
    """Time one search in CPU time, which a busy machine does not inflate."""
    start = time.process_time()
    lookup.search(text, language)
    return (time.process_time() - start) * 1000


def _speed(questions: list[Question]) -> str:
    start = time.process_time()
    lookup.warm()
    built = time.process_time() - start
    times = sorted(_milliseconds(question.text, question.language) for question in questions)
    nonsense = _milliseconds(" ".join(f"{a}{b}vkqjzxw" for a in "abcdefgh" for b in "aeiou") * 1000, "en")
    sentences = _milliseconds("city? " * 1000, "en")
    return (
        f"Index built in {built:.1f} s. Search: median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.1f} ms\n"
        f"400 KB of unknown words: {nonsense:.1f} ms; a common term in 1,000 sentences: {sentences:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the tuning questions that fail")
    parser.add_argument("--held-out", type=Path, metavar="FOLDER", help="read held_out/ from this folder")
    given = parser.parse_args()
    if given.held_out and not given.held_out.is_dir():
        parser.error(f"{given.held_out} is not a folder")
    sets = [HELD_OUT._replace(folder=given.held_out or HELD_OUT.folder), FORUM, POSTS, *TIDY, *ON_EXPANSIONS]
    questions = [question for each in sets for question in each.questions()]
    if given.misses:
        _print_misses(questions)
        return
    speed = _speed(questions)  # first, while no question's words are cached
    print("| Questions | Language | First | In the first three | No result | Off topic, no result | Lead answers |")
    print("|---|---|---|---|---|---|---|")
    for held_out, each in product((True, False), sets):
        for row in _rows(each, held_out):
            print(row)
    print(*_cross_validate(), sep="\n")
    print(f"\nThe head of each file says who wrote and labelled its questions.\n{speed}")


if __name__ == "__main__":
    main()
