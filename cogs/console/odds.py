"""Words the odds of an attack."""

import asyncio
from random import Random

from engine.ai.odds import odds
from engine.model.geometry import Square
from engine.model.state import View
from render.text.words import Words


async def odds_line(words: Words, view: View, square: Square, armies: int, origin: Square | None = None) -> str | None:
    """Say how an attack on a square is likely to go, or return None if there would be no battle."""
    # Seeded by the position, so that asking again gives the same answer.
    chance = await asyncio.to_thread(odds, view, square, armies, Random(f"{square}/{view.serial}"), origin)
    if not chance:
        return None
    return words(
        "odds",
        square=square,
        armies=armies,
        win=round(100 * chance.win),
        margin=max(1, round(100 * chance.margin)),
        units=words.decimal(chance.units_lost),
        lost=words.decimal(chance.armies_lost),
    )
