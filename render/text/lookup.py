"""Finds the entries of the rulebook that answer a question."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

from engine.model.kinds import EXPANSIONS, Expansions
from engine.rulebook import book, editions
from engine.rulebook.index import MAX_RESULTS, Index, Passage
from engine.rulebook.languages import LanguageDetector
from engine.rulebook.lead import LeadChooser
from engine.rulebook.lexicon import Language, Lexicon, typed_words, words_of
from render.text import rulebook
from render.text.rulebook import Entry
from render.text.words import DEFAULT_LANGUAGE, Words

MAX_SUGGESTIONS = 25  # Discord's limit for autocomplete

_SENTENCE_END = re.compile(r"(?<=[.;])\s+|\n")


def search(question: str, language: str, expansions: Expansions = ()) -> list[Entry]:
    """Return the entries that answer a question, best first, or none when nothing fits.

    A title or an id, typed in full, leads to its own entry. The entries are those of a game with these
    expansions, and with any other that the question is plainly about.
    """
    parsed = _index().lexicon.read(question, language)
    expansions = editions.together(expansions, _expansions_named(question, parsed.language, expansions))
    found = dict.fromkeys([*named_by(question), *_index().search(parsed, expansions)])
    return [rulebook.entries_in(language, expansions)[id] for id in found][:MAX_RESULTS]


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


def suggest(typed: str, language: str, expansions: Expansions = ()) -> list[Entry]:
    """Return entries for autocomplete: those whose title or name has words that begin as typed, then a search's.

    Among the titles and names, those of other expansions than these come last.
    """
    entries, begun = rulebook.entries_in(language, expansions), typed_words(typed)
    if not begun:
        return list(entries.values())[:MAX_SUGGESTIONS]
    own = {id: words_of(each.title) for id, each in entries.items()}
    titled = sorted((id for id in own if _begins(own[id], begun)), key=lambda id: not own[id][0].startswith(begun[0]))
    named = [id for label, ids in _labels().items() if _begins(label, begun) for id in ids]
    labelled = sorted([*titled, *named], key=lambda id: not editions.has(id, expansions))
    found = dict.fromkeys([*labelled, *(each.id for each in search(typed, language, expansions))])
    return [entries[id] for id in found][:MAX_SUGGESTIONS]


def warm() -> None:
    """Build the index now, so that the first question does not wait for it."""
    _index()
    _labels()
    _detector()


def _begins(words: list[str] | tuple[str, ...], begun: list[str]) -> bool:
    """Return whether everything in `begun` is the start of one of the words."""
    return all(any(word.startswith(start) for word in words) for start in begun)


def _expansions_named(question: str, language: str, in_play: Expansions) -> Expansions:
    """Return the expansions that a question names. It is read as typed: a repaired word is too weak a sign."""
    words = typed_words(question)
    terms = _index().lexicon.parse(" ".join(words), language).terms
    return editions.together(_expansion_ids().get(tuple(words), ()), editions.named_in(terms, in_play))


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


def passages(expansions: Expansions = EXPANSIONS) -> Iterator[Passage]:
    """Yield every title, phrasing, cue and sentence that is searched, in every language.

    An entry that an expansion changes is found by its old sentences and by its new ones.
    """
    # Reminders are left out: repeated in many entries, they would draw questions away from the rule's own.
    for language in book.LANGUAGES:
        for id in (id for id in book.TOPICS if editions.has(id, expansions)):
            wording = editions.wording(id, language)
            for title in dict.fromkeys(filter(None, (wording.title, *map(Words(language).name, book.subjects(id))))):
                yield Passage(id, language, "title", title)
            changes = (book.rewordings(each, language).get(id, book.Rewording()) for each in expansions)
            for ask in chain(wording.asks, *(change.asks for change in changes)):
                yield Passage(id, language, "ask", ask)
            for cues in book.CUES.get(id, {}).values() if language == book.CUE_LANGUAGE else ():
                yield Passage(id, language, "cue", cues)
            first = _sentences(id, language, editions.needed_for(id))
            for sentence in (*first, *(each for each in _sentences(id, language, expansions) if each not in first)):
                yield Passage(id, language, "sentence", sentence)


def _sentences(id: str, language: str, expansions: Expansions) -> list[str]:
    wording = editions.wording(id, language, expansions)
    text = f"{rulebook.body(id, language, expansions)}\n{wording.ruling}\n{wording.example}"
    return list(filter(None, _SENTENCE_END.split(text)))


@cache
def _expansion_ids() -> dict[tuple[str, ...], Expansions]:
    """Return the expansion of each id that the base game lacks, by the id's words."""
    return {tuple(words_of(id)): editions.needed_for(id) for id in book.EXPANSION_OF}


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
