"""Tells which language a question is in, from how often the rulebook uses its words and accents in each."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from engine.rulebook.lexicon import MAX_CHARACTERS, typed_words, words_of

MIN_WORDS = 2  # one word is a topic, in whichever language it came to mind
MIN_KNOWN_SHARE = 0.5  # with fewer of its words known, the text is in a language that the rulebook lacks
CLEAR_MARGIN = 3.0  # the log-odds by which a language must beat every other
UNSEEN = 0.1  # the count of a word that a language never uses


class LanguageDetector:
    """A naive Bayes classifier. Players borrow `names` from any language, so those only break a tie."""

    def __init__(self, texts: Mapping[str, Iterable[str]], names: Iterable[str]) -> None:
        joined = {language: " ".join(each) for language, each in texts.items()}
        self._counts = {language: Counter([*words_of(text), *_accented(text)]) for language, text in joined.items()}
        self._totals = {language: counts.total() for language, counts in self._counts.items()}
        self._names = sorted({f" {' '.join(words_of(name))} " for name in names}, key=len, reverse=True)

    def detect(self, text: str) -> str | None:
        """Return the text's language, or None when that is not clear."""
        words = [word for word in typed_words(text) if word.isalpha()]
        own = self._without_names(words)
        if len(words) < MIN_WORDS:
            return None
        likely = self._likely(own, self._counts)
        if len(own) >= MIN_WORDS:
            likely = self._likely([*words, *_accented(text[:MAX_CHARACTERS])], likely)
        if len(likely) > 1 or sum(word in self._counts[likely[0]] for word in own) < MIN_KNOWN_SHARE * len(own):
            return None
        return likely[0]

    def _likely(self, signs: list[str], languages: Iterable[str]) -> list[str]:
        """Return those of the languages that no other clearly beats on these words and letters."""
        odds = {
            language: sum(math.log((self._counts[language][sign] or UNSEEN) / self._totals[language]) for sign in signs)
            for language in languages
        }
        return [language for language, each in odds.items() if each > max(odds.values()) - CLEAR_MARGIN]

    def _without_names(self, words: list[str]) -> list[str]:
        text = f" {' '.join(words)} "
        for name in self._names:
            text = text.replace(name, " ")
        return text.split()


def _accented(text: str) -> list[str]:
    return [letter for letter in text.casefold() if letter.isalpha() and not letter.isascii()]
