"""Finds the entries of the rulebook that answer a question."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from engine.rulebook import book
from engine.rulebook.index import MAX_RESULTS, Index, Passage
from engine.rulebook.languages import LanguageDetector
from engine.rulebook.lead import LeadChooser
from engine.rulebook.lexicon import Language, Lexicon, typed_words, words_of
from render.text import rulebook
from render.text.rulebook import Entry
from render.text.words import DEFAULT_LANGUAGE, Words

MAX_SUGGESTIONS = 25  # Discord's limit for autocomplete

_SENTENCE_END = re.compile(r"(?<=[.;])\s+|\n")


def search(question: str, language: str) -> list[Entry]:
    """Return the entries that answer a question, best first, or none when nothing fits.

    A title or an id, typed in full, leads to its own entry.
    """
    found = dict.fromkeys([*named_by(question), *_index().search(question, language)])
    return [rulebook.entries_in(language)[id] for id in found][:MAX_RESULTS]


def named_by(question: str) -> list[str]:
    """Return the entries whose title, component or id is all that the question says."""
    return _labels().get(tuple(typed_words(question)), [])


def answer_language(question: str, language: str) -> str:
    """Return the language in which to answer a reader of `language`.

    It is the question's own when that is clear. English is the exception: people who have chosen another language
    quote the English rules and forums.
    """
    asked_in = None if named_by(question) else _detector().detect(question)
    return asked_in if asked_in and asked_in != DEFAULT_LANGUAGE else language


def lead_chooser(question: str, language: str) -> LeadChooser:
    """Return what chooses, among an entry's sentences, the one that answers the question."""
    return LeadChooser(_index(), question, language if language in book.LANGUAGES else DEFAULT_LANGUAGE)


def suggest(typed: str, language: str) -> list[Entry]:
    """Return entries for autocomplete: those whose title or name has words that begin as typed, then a search's."""
    entries, begun = rulebook.entries_in(language), typed_words(typed)
    if not begun:
        return list(entries.values())[:MAX_SUGGESTIONS]
    own = {id: words_of(each.title) for id, each in entries.items()}
    titled = sorted((id for id in own if _begins(own[id], begun)), key=lambda id: not own[id][0].startswith(begun[0]))
    named = [id for label, ids in _labels().items() if _begins(label, begun) for id in ids]
    found = dict.fromkeys([*titled, *named, *_index().search(typed, language)])
    return [entries[id] for id in found][:MAX_SUGGESTIONS]


def warm() -> None:
    """Build the index now, so that the first question does not wait for it."""
    _index()
    _labels()
    _detector()


def _begins(words: list[str] | tuple[str, ...], begun: list[str]) -> bool:
    """Return whether everything in `begun` is the start of one of the words."""
    return all(any(word.startswith(start) for word in words) for start in begun)


@cache
def _index() -> Index:
    return build_index(passages())


@cache
def _detector() -> LanguageDetector:
    vocabularies = {language: book.vocabulary(language) for language in book.LANGUAGES}
    texts = {language: [each.stop, *each.concepts.values()] for language, each in vocabularies.items()}
    for passage in passages():
        texts[passage.language].append(passage.text)
    return LanguageDetector(texts, (Words(language).name(id) for language in texts for id in book.COMPONENT_CONCEPTS))


def build_index(texts: Iterable[Passage]) -> Index:
    names = {code: {id: Words(code).name(id) for id in book.COMPONENT_CONCEPTS} for code in book.LANGUAGES}
    return Index(texts, Lexicon({code: Language(book.vocabulary(code), names[code]) for code in names}))


def passages() -> Iterator[Passage]:
    """Yield every title, phrasing, cue and sentence that is searched, in every language."""
    # Reminders are left out: repeated in many entries, they would draw questions away from the rule's own.
    for language in book.LANGUAGES:
        for id, wording in rulebook.wordings(language).items():
            for title in dict.fromkeys(filter(None, (wording.title, *map(Words(language).name, book.subjects(id))))):
                yield Passage(id, language, "title", title)
            for ask in wording.asks:
                yield Passage(id, language, "ask", ask)
            for cues in book.CUES.get(id, {}).values() if language == book.CUE_LANGUAGE else ():
                yield Passage(id, language, "cue", cues)
            for sentence in filter(
                None, _SENTENCE_END.split(f"{rulebook.body(id, language)}\n{wording.ruling}\n{wording.example}")
            ):
                yield Passage(id, language, "sentence", sentence)


@cache
def _labels() -> dict[tuple[str, ...], list[str]]:
    """Return the entries that each title, component name and id stands for, in any language."""
    labelled = [*((id, id) for id in book.TOPICS), *book.ENTRY_FOR.items()]
    for language in book.LANGUAGES:
        labelled += [(each.title, id) for id, each in rulebook.entries_in(language).items()]
        labelled += [(Words(language).name(each), id) for each, id in book.ENTRY_FOR.items() if not book.is_rule(each)]
    labels = defaultdict(list)
    for label, id in reversed(labelled):
        labels[tuple(words_of(label))].append(id)
    return {label: list(dict.fromkeys(ids)) for label, ids in labels.items()}
