"""List the techs in words, for screen readers and small screens."""

from collections.abc import Iterator

from engine.model.catalogue import THRESHOLDS
from engine.model.state import Table
from render.text.about import about
from render.text.words import Words


def techs_of_level(table: Table, words: Words, level: int) -> list[str]:
    """Return the techs of a level, in the order of their names."""
    return sorted((name for name, tech in table.ruleset.techs.items() if tech.level == level), key=words.name)


def tech_lines(table: Table, words: Words) -> Iterator[str]:
    """Yield a heading for each level and a line for each of its techs, with what it does and who knows it."""
    yield words("techs-once-a-turn")
    for level, trade in THRESHOLDS.items():
        yield words("techs-level", level=level, trade=trade)
        for name in techs_of_level(table, words, level):
            owners = [str(seat) for seat in table.seats if name in table.players[seat].techs]
            known = f" {words('techs-known-by', seats=owners)}" if owners else ""
            yield f"- **{words.name(name)}**: {about(words, name)}{known}"
