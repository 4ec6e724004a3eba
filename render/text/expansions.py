"""Read the expansions that a person names."""

import re
from functools import cache

from engine.model.kinds import EXPANSIONS, Expansions
from render.text.reading import fold, nearest, typed_phrases
from render.text.words import LANGUAGES, Words


class UnknownExpansion(ValueError):
    def __init__(self, text: str) -> None:
        self.text = text


def _in_every_language(key: str) -> list[str]:
    return [Words(language)(key) for language in LANGUAGES]


@cache
def _by_name() -> dict[str, Expansions]:
    """Return the expansions that each folded name or abbreviation stands for."""
    names: dict[Expansions, list[str]] = {
        (): ["", *_in_every_language("expansion-none"), *typed_phrases("typed-base-game")],
        EXPANSIONS: [*_in_every_language("expansion-all"), *typed_phrases("typed-all-expansions")],
    }
    for id in EXPANSIONS:
        names[id,] = [id, *_in_every_language(f"name-variant-{id}"), *typed_phrases(f"typed-{id}")]
    return {fold(name): ids for ids, each in names.items() for name in each}


def read_expansions(text: str) -> Expansions:
    """Return the expansions in a list of ids or titles, in any language. Raise `UnknownExpansion` for anything else."""
    named: list[str] = []
    for part in re.split("[,+;]", text):
        if fold(part) in _by_name():
            named += _by_name()[fold(part)]
        elif meant := nearest(part, _by_name()):
            named += meant
        else:
            raise UnknownExpansion(part.strip())
    return tuple(id for id in EXPANSIONS if id in named)
