"""The temperaments, each of which is the fitted style with a leaning towards one victory."""

from functools import cache
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from data import ROOT
from engine.ai.strong.weights import Style
from engine.model.state import Table, Victory

Temperament: TypeAlias = Literal["builder", "warlord", "scholar", "merchant"]

FILE = ROOT / "expert" / "style.json"
FITTED = msgspec.json.decode(FILE.read_bytes(), type=Style)


class _Leaning(NamedTuple):
    victory: Victory
    rounds: float  # by which it takes that victory to be nearer than it is
    tastes: dict[str, float]  # factors on the weights of war, which all of them often choose


_LEANINGS: dict[Temperament, _Leaning] = {
    "builder": _Leaning("culture", 4, {"culture": 1.5, "arts": 1.5, "wonder": 1.8, "building": 1.15}),
    "warlord": _Leaning("military", 2, {}),
    "scholar": _Leaning("tech", 6, {"trade": 1.6, "trade_spent": 2, "pyramid": 2, "building": 1.3}),
    "merchant": _Leaning("economic", 2, {"coin": 1.5, "trade": 1.1}),
}


@cache
def style_of(temperament: Temperament) -> Style:
    victory, rounds, tastes = _LEANINGS[temperament]
    war = replace(FITTED.war, **{name: getattr(FITTED.war, name) * factor for name, factor in tastes.items()})
    delays = FITTED.delays | {victory: FITTED.delays.get(victory, 0) - rounds}
    return replace(FITTED, war=war, delays=delays)


def dealt_to(table: Table, seat: int) -> Temperament:
    """Return the temperament of a seat that was given none. It follows from the setup, so it lasts from then on."""
    setup = [(player.civ, [city.square for city in player.cities if city.capital]) for player in table.players]
    return Random(f"{setup} {seat}").choice(list(_LEANINGS))
