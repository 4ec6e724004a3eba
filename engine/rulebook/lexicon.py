"""Turning text in any language into *terms*, which all languages share.

"settlers", "colono" and "explorador" all become the concept `scout`, so every language's text serves every question. A
word that names no concept becomes its stem, marked with `STEM_PREFIX`.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

import snowballstemmer
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.rulebook.book import JARGON, Vocabulary

STEM_PREFIX = "~"
ELSEWHERE, OTHER_GAME = "elsewhere", "other_game"  # the concepts that count against a question being on this game
WHAT = "what"  # marks a question that yes or no does not answer
MAX_CHARACTERS = 2000
MAX_WORDS = 450
LONG_QUESTION = 20  # in words
MAX_REPAIRS = 12  # the slow step: each one scans every known word

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b\w\.\w\.)(?<!\bej\.)(?<!\bex\.)(?<!\bp\.)\s+|\n")  # not after "e.g."
_GEMINATE = re.compile(r"(?<=l)[·.•](?=l)")  # Catalan's l·l, however it is typed
_ACCENT = re.compile(r"[\u0300-\u036f]")
_KEY_ROWS, _SOUNDS = ("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("aeiouy", "bv", "csxz", "ckq", "gjx", "dt", "bp")
_CONFUSED = {
    *(frozenset(pair) for row in _KEY_ROWS for pair in pairwise(row)),
    *(frozenset(pair) for letters in _SOUNDS for pair in combinations(letters, 2)),
}


def words_of(text: str) -> list[str]:
    """Return the words of the text in lower case, without accents or punctuation."""
    return _WORD.findall(_GEMINATE.sub("", _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())))


def typed_words(text: str) -> list[str]:
    """Return the words of a player's text, cut to a size that bounds the work."""
    return words_of(text.lstrip()[:MAX_CHARACTERS])[:MAX_WORDS]


@lru_cache(maxsize=50_000)
def _stem(stemmer: str, word: str) -> str:
    # A stemmer keeps state while it works, so threads must not share one.
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))


class Sentence(NamedTuple):
    stems: list[str]  # of every word that is understood, stop words too
    terms: list[str]
    has_question_mark: bool = False


class ParsedQuestion(NamedTuple):
    sentences: list[Sentence]
    unknown_words: float  # a word that was repaired, or taken from another language, counts as half
    language: str  # the one that knows most of its words

    @property
    def terms(self) -> list[str]:
        return [term for sentence in self.sentences for term in sentence.terms if term != WHAT]


class Word(NamedTuple):
    """A word as phrases are matched: by stem and terms both. A stem alone would read "torn a" as "tornar a"."""

    stem: str
    terms: tuple[str, ...]


class Language:
    """One language's words. `names` are the components' names, which are concepts without being listed."""

    def __init__(self, vocabulary: Vocabulary, names: Mapping[str, str]) -> None:
        self._stemmer = vocabulary.stemmer
        self._respell = vocabulary.respell
        self._stop = set(words_of(vocabulary.stop))
        senses: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for concept, listed in vocabulary.concepts.items():
            for phrase in dict.fromkeys(tuple(words_of(each)) for each in listed.split(",")):
                senses[phrase].append(concept)
        # A name that is also a listed word ("Moneda", "Lost") keeps the listed sense.
        for concept, name in names.items():
            senses.setdefault(tuple(words_of(name)), [concept])
        self._senses = {phrase[0]: concepts for phrase, concepts in senses.items() if len(phrase) == 1}
        self._names = {*names, ELSEWHERE, OTHER_GAME}
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in self._senses:
            self._forms[self.stem(word)].append(word)
        # Ordered, so that a typo is always repaired the same way. Players' words never enter it.
        self.words: dict[str, Word] = {}
        self._stems: set[str] = set()
        self.learn([*(word for phrase in senses for word in phrase), *sorted(self._stop)])
        self._phrases = {tuple(map(self.word, phrase)): each for phrase, each in senses.items() if len(phrase) > 1}
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._phrases, key=len)}

    def stem(self, word: str) -> str:
        stem = _stem(self._stemmer, word)
        ending = next((ending for ending in self._respell if stem.endswith(ending)), "")
        return stem.removesuffix(ending) + self._respell.get(ending, "")

    def word(self, word: str) -> Word:
        return self.words.get(word) or Word(self.stem(word), tuple(self._terms(word)))

    def learn(self, words: Iterable[str]) -> None:
        """Add these to the known words, against which typos are repaired."""
        for word in words:
            if word not in self.words:
                self.words[word] = self.word(word)
                self._stems.add(self.words[word].stem)

    def knows_form_of(self, word: str) -> bool:
        """Return whether the word is a known one, or an inflection of one."""
        return self.stem(word) in self._stems or bool(self._singular(word))

    def phrase(self, words: Sequence[str], start: int) -> tuple[int, list[str]]:
        """Return the length and the concepts of the longest phrase at `start`, or 0 and none."""
        longest = self._longest.get(self.word(words[start]), 0)
        ahead = tuple(map(self.word, words[start : start + longest])) if longest else ()
        for length in range(len(ahead), 1, -1):
            if concepts := self._phrases.get(ahead[:length]):
                return length, concepts
        return 0, []

    def _terms(self, word: str) -> list[str]:
        if word in self._senses:
            return self._senses[word]
        if word in self._stop:
            return []
        if singular := self._singular(word):
            return self._senses[singular]
        if forms := [form for form in self._forms.get(self.stem(word), ()) if self._is_form_of(word, form)]:
            # Unrelated words can share a stem: the nearest spelling decides.
            return self._senses[max(forms, key=lambda form: fuzz.ratio(form, word))]
        return [STEM_PREFIX + self.stem(word)]

    def _singular(self, word: str) -> str:
        """Return the listed word of which this is the plural, or "".

        Stemmers miss some: "taller" is tall-, "talleres" taller-.
        """
        if len(word) < 6:
            return ""
        return next((each for each in (word.removesuffix("s"), word.removesuffix("es")) if each in self._senses), "")

    def _is_form_of(self, word: str, listed: str) -> bool:
        """Return whether the word is really a form of a listed word that has the same stem.

        Stemmers overreach, above all on short words and on names: "banked" is no Bank, nor "temps" a Temple.
        """
        if word.endswith("s") and word.startswith(listed[:-1]) and len(word) > len(listed) - listed.endswith("s"):
            return True
        return self._names.isdisjoint(self._senses[listed]) and (len(self.stem(word)) > 3 or word.startswith(listed))


class Lexicon:
    """The words of every language, with which the rulebook and the questions are read."""

    def __init__(self, languages: Mapping[str, Language]) -> None:
        self._languages = languages

    def learn(self, text: str, language: str) -> Sentence:
        """Parse the rulebook's own text, and count its words as known from now on."""
        words, known = words_of(text), self._languages[language]
        known.learn(words)
        return _sentence(words, [known])

    def parse(self, text: str, language: str) -> Sentence:
        """Parse a text that is spelt rightly."""
        return _sentence(words_of(text), [self._languages[language]])

    def read(self, question: str, language: str) -> ParsedQuestion:
        """Parse a question, which may be misspelt, in another language than `language`, or in a mixture."""
        typed = list(_typed_sentences(question))
        words = [word for each, _ in typed for word in each]
        likeliest = sorted(
            self._languages,
            key=lambda code: (sum(word in self._languages[code].words for word in words), code == language),
            reverse=True,
        )
        languages = [self._languages[code] for code in likeliest]
        unknown = [word for word in dict.fromkeys(words) if not _is_known(word, languages)]
        meant = dict.fromkeys(unknown, "") | {word: _repair(word, languages) for word in unknown[:MAX_REPAIRS]}
        if len(words) > LONG_QUESTION:
            # A story has many real words that the rulebook lacks ("daughter" is no slip for "slaughter").
            meant = {word: known if _is_jargon(known, languages) else "" for word, known in meant.items()}
        # Squares and amounts ("F6", "12") say nothing about whether the question is on the game.
        unknown_words = sum(
            0.5 if meant.get(word, word) else 1
            for word in words
            if word.isalpha() and not languages[0].knows_form_of(word)
        )
        sentences = [
            _sentence([known for word in each if (known := meant.get(word, word))], languages, has_question_mark)
            for each, has_question_mark in typed
        ]
        return ParsedQuestion(sentences, unknown_words, likeliest[0])


def _typed_sentences(text: str) -> Iterator[tuple[list[str], bool]]:
    """Yield the words of each sentence, within the limits of `typed_words`, and whether it has a question mark."""
    left = MAX_WORDS
    for sentence in _SENTENCE_END.split(text.lstrip()[:MAX_CHARACTERS]):
        if words := words_of(sentence)[:left]:
            left -= len(words)
            yield words, "?" in sentence or "¿" in sentence


def _sentence(words: Sequence[str], languages: Sequence[Language], has_question_mark: bool = False) -> Sentence:
    stems = [_word(word, languages).stem for word in words]
    return Sentence(stems, list(_terms(words, languages)), has_question_mark)


def _word(word: str, languages: Sequence[Language]) -> Word:
    """Return the word as the text's own language reads it, or else as the first that knows it."""
    own, *others = languages
    if word in own.words or own.knows_form_of(word):
        return own.word(word)
    return next((each.words[word] for each in others if word in each.words), own.word(word))


def _is_known(word: str, languages: Sequence[Language]) -> bool:
    return any(word in language.words for language in languages) or languages[0].knows_form_of(word)


def _is_jargon(word: str, languages: Sequence[Language]) -> bool:
    return bool(word) and not JARGON.isdisjoint(_word(word, languages).terms)


def _repair(word: str, languages: Sequence[Language]) -> str:
    """Return the known word that was probably meant, or ""."""
    if len(word) >= 4:
        slips = 1 if len(word) < 8 else 2
        for language in languages if len(word) >= 6 else languages[:1]:
            near = process.extract(word, language.words.keys(), scorer=OSA.distance, score_cutoff=slips, limit=20)
            meant = [
                (distance, known)
                for known, distance, _ in near
                if _is_likely_typo(word, known) and {ELSEWHERE, OTHER_GAME}.isdisjoint(language.words[known].terms)
            ]
            if meant:
                return min(meant, key=lambda each: each[0])[1]
    return ""


def _is_likely_typo(typed: str, known: str) -> bool:
    """Return whether `typed` is a likely slip for `known`.

    Closeness is not enough: real words are often one letter from the game's ("father", "gather").
    """
    if sorted(typed) == sorted(known) or typed.removeprefix("h") == known.removeprefix("h"):
        return True
    if len(typed) == len(known):
        return len(typed) > 4 and all(a == b or {a, b} in _CONFUSED for a, b in zip(typed, known, strict=True))
    return (typed[0] == known[0] or len(typed) >= 8) and (len(typed) > 4 or len(known) > len(typed))


def _terms(words: Sequence[str], languages: Sequence[Language]) -> Iterator[str]:
    position = 0
    while position < len(words):
        length, concepts = 1, None
        for language in languages:
            if (phrase := language.phrase(words, position))[0] > length:
                length, concepts = phrase
        yield from concepts or _word(words[position], languages).terms
        position += length
