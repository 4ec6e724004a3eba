"""An entry as the answer to one question: it leads with the sentence that answers it."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import structs

from engine.rulebook import book
from engine.rulebook.lexicon import words_of
from render.text import lookup, rulebook
from render.text.rulebook import Entry
from render.text.words import Words

MAX_TEXT = 900

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\sa-zà-ÿ(])")


class Answer(NamedTuple):
    """An entry, with its text divided. Without a `lead`, the `rest` is the text as written."""

    entry: Entry
    lead: str
    rest: str

    @property
    def mark(self) -> str:
        """Return a short name for the lead, from which `marked` makes this answer again."""
        return f"{zlib.crc32(self.lead.encode()):x}"

    def as_entry(self) -> Entry:
        """Return the entry with the lead at the start of its text."""
        return structs.replace(self.entry, text="\n".join(filter(None, (self.lead, self.rest))))


def answer(question: str, language: str) -> list[Answer]:
    """Return the answers to a question, best first. A title, a name or an id gets its entry as written."""
    return answers_from([entry.id for entry in lookup.search(question, language)], question, language)


def answers_from(ids: list[str], question: str, language: str) -> list[Answer]:
    """Return the answer that each of these entries gives to a question."""
    if not ids or lookup.named_by(question):
        return [as_written(rulebook.entries_in(language)[id]) for id in ids]
    chooser = lookup.lead_chooser(question, language)
    readings = [_readings(id, language) for id in ids]
    return [each[chooser.choose([answer.lead for answer in each])] for each in readings]


def as_written(entry: Entry) -> Answer:
    return Answer(entry, "", entry.text)


def marked(entry: Entry, mark: str, language: str) -> Answer:
    """Return the answer with this mark, or the entry as written if it has no such sentence in this language."""
    return next((each for each in _readings(entry.id, language) if each.mark == mark), as_written(entry))


def _readings(id: str, language: str) -> list[Answer]:
    """Return an answer for each part of an entry that can be read first, in the order of the text."""
    entry, words = rulebook.entries_in(language)[id], Words(language)
    lines = entry.text.split("\n")
    return [
        Answer(entry, lead, "\n".join(filter(None, (*lines[:number], left, *lines[number + 1 :]))))
        for number, line in enumerate(lines)
        for lead, left in _divisions(line, entry, words)
    ]


def _divisions(line: str, entry: Entry, words: Words) -> Iterator[tuple[str, str]]:
    """Yield each way to take a lead from a line, with what is left of the line."""
    label = words("rulebook-ruling", text="")
    is_ruling = line.startswith(label)
    # A ruling that is divided says twice that it is one, which takes room.
    if _describes_component(line, entry, words) or (is_ruling and len(entry.text) + len(label) > MAX_TEXT):
        yield line, ""
        return
    start = label if is_ruling else ""
    statements = _statements(line.removeprefix(start), words.language)
    for number, statement in enumerate(statements):
        left = " ".join((*statements[:number], *statements[number + 1 :]))
        yield start + statement, left and start + left


def _describes_component(line: str, entry: Entry, words: Words) -> bool:
    """Return whether the line is a component's generated one, which says nothing without the name at its start."""
    names = [words.name(id) for id in entry.covers if not book.is_rule(id)]
    return line.startswith(tuple(name + after for name in names for after in (" (", ":")))


def _statements(text: str, language: str) -> list[str]:
    """Split text into sentences, keeping one that leans on the one before ("Otherwise...") together with it."""
    statements: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        if statements and f"{' '.join(words_of(sentence))} ".startswith(_leaning_openings(language)):
            statements[-1] += f" {sentence}"
        else:
            statements.append(sentence)
    return statements


@cache
def _leaning_openings(language: str) -> tuple[str, ...]:
    listed = book.vocabulary(language).leaning if language in book.LANGUAGES else ""
    return tuple(f"{' '.join(words_of(opening))} " for opening in listed.split(","))
