"""Chooses the sentence of an entry that answers a question."""

from collections.abc import Sequence

from engine.rulebook.features import features_of, question_features
from engine.rulebook.index import Index


class LeadChooser:
    def __init__(self, index: Index, question: str, language: str) -> None:
        self._index, self._language = index, language
        self._question = question_features(index.lexicon.read(question, language).sentences)

    def __call__(self, entry: str, sentences: Sequence[str]) -> int:
        query = self._index._vector(self._question.terms)
        vectors = [
            self._index._vector(features_of(self._index.lexicon.parse(each, self._language)).terms)
            for each in sentences
        ]
        scores = [sum(weight * query.get(term, 0) for term, weight in vector.items()) for vector in vectors]
        return max(range(len(scores)), key=lambda number: scores[number] + 0.1 * (number == 0))
