"""An entry as the answer to one question: it leads with the sentence that answers it."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from engine.model.kinds import Expansions
from engine.rulebook import book, editions
from engine.rulebook.lead import Kind, Statement
from render.text import lookup, rulebook
from render.text.rulebook import Entry
from render.text.words import Words

MAX_TEXT = 900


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


class _Division(NamedTuple):
    kind: Kind
    lead: str
    rest: str


def answer(question: str, language: str, expansions: Expansions = ()) -> list[Answer]:
    """Return the answers to a question, best first. A title, a name or an id gets its entry as written."""
    return answers_from(lookup.search(question, language, expansions), question, language)


def answers_from(entries: list[Entry], question: str, language: str) -> list[Answer]:
    """Return the answer that each of these entries, which are in this language, gives to a question."""
    if not entries or lookup.named_by(question):
        return list(map(as_written, entries))
    chooser = lookup.lead_chooser(question, language)
    return [_readings(each, language)[chooser.choose(statements(each.id, each.expansions))] for each in entries]


def as_written(entry: Entry) -> Answer:
    return Answer(entry, "", entry.text)


def marked(entry: Entry, mark: str, language: str) -> Answer:
    """Return the answer with this mark, or the entry as written if it has no such sentence in this language."""
    return next((each for each in _readings(entry, language) if each.mark == mark), as_written(entry))


def _readings(entry: Entry, language: str) -> list[Answer]:
    """Return an answer for each part of an entry that can be read first, in the order of the text."""
    return [Answer(entry, lead, rest) for _, lead, rest in _divisions(entry, language)]


def statements(id: str, expansions: Expansions = ()) -> list[Statement]:
    """Return an entry's possible leads. Translations have the same sentences in the same order."""
    divided = {code: list(_divisions(rulebook.entries_in(code, expansions)[id], code)) for code in book.LANGUAGES}
    return [
        Statement(kind, {language: each[number].lead for language, each in divided.items()}, book.cues(id, lead))
        for number, (kind, lead, _) in enumerate(divided[book.CUE_LANGUAGE])
    ]


def _divisions(entry: Entry, language: str) -> Iterator[_Division]:
    """Yield each way to take a lead from an entry."""
    words, lines = Words(language), entry.text.split("\n")
    for number, line in enumerate(lines):
        for kind, lead, left in _line_divisions(line, entry, words):
            yield _Division(kind, lead, "\n".join(filter(None, (*lines[:number], left, *lines[number + 1 :]))))


def _line_divisions(line: str, entry: Entry, words: Words) -> Iterator[_Division]:
    if _describes_component(line, entry, words):
        yield _Division("component", _as_one_sentence(line), "")
        return
    label = words("rulebook-ruling", text="")
    start = label if line.startswith(label) else ""
    kind: Kind = "ruling" if start else "reminder" if line == rulebook.reminders(entry.id, words) else "written"
    sentences = editions.SENTENCE_END.split(line.removeprefix(start))
    for number, sentence in enumerate(sentences):
        left = " ".join((*sentences[:number], *sentences[number + 1 :]))
        yield _Division(kind, start + sentence, left and start + left)


def _describes_component(line: str, entry: Entry, words: Words) -> bool:
    """Return whether the line is a component's generated one, which says nothing without the name at its start."""
    names = [words.name(id) for id in rulebook.components(editions.topic(entry.id, entry.expansions))]
    return line.startswith(tuple(name + after for name in names for after in (" (", ":")))


def _as_one_sentence(line: str) -> str:
    """Join the parts of a component's line, whose first sentence alone is only a name and a cost."""
    return line.replace("). ", "): ", 1).replace(". ", " · ")
