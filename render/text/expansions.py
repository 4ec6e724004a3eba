"""Read the expansions that a person names."""

import re
from functools import cache

from engine.model.kinds import EXPANSIONS, Expansion, Expansions
from render.text.reading import fold, nearest, typed_phrases
from render.text.words import LANGUAGES, Words


class UnknownExpansion(ValueError):
    def __init__(self, text: str) -> None:
        self.text = text


@cache
def _by_name() -> dict[str, Expansion | None]:
    """Return the expansion that each folded name or abbreviation stands for. The base game's stand for None."""
    labels = (Words(language)("expansion-none") for language in LANGUAGES)
    names: dict[str, Expansion | None] = dict.fromkeys(map(fold, ("", *labels, *typed_phrases("typed-base-game"))))
    for id in EXPANSIONS:
        titles = (Words(language).name(f"variant-{id}") for language in LANGUAGES)
        names |= {fold(each): id for each in (id, *titles, *typed_phrases(f"typed-{id}"))}
    return names


def read_expansions(text: str) -> Expansions:
    """Return the expansions in a list of ids or titles, in any language. Raise `UnknownExpansion` for anything else."""
    named = []
    for part in re.split("[,+;]", text):
        if fold(part) in _by_name():
            named.append(_by_name()[fold(part)])
        elif expansion := nearest(part, _by_name()):
            named.append(expansion)
        else:
            raise UnknownExpansion(part.strip())
    return tuple(id for id in EXPANSIONS if id in named)
