"""The pending steps that one seat answers once: setup, loot, discards and the like."""

from engine.ai.strong import attacks, techs, values
from engine.ai.strong.analysis import Outlook
from engine.ai.strong.victory_estimate import MINTS
from engine.model import steps
from engine.model.actions import Action
from engine.model.catalogue import UNITS
from engine.model.geometry import AROUND, BESIDE, Square
from engine.model.state import NONE, View
from engine.rules import board, spoils, units


def answer(outlook: Outlook) -> Action:
    step = outlook.view.steps[-1]
    assert isinstance(step, steps.Decision)
    return max(outlook.choices.completions(Action(step.kind)), key=lambda whole: _merit(outlook, step, whole.fields))


def _merit(outlook: Outlook, step: steps.Step, fields: dict[str, str]) -> float:
    view = outlook.view
    match step:
        case steps.PlaceCapital():
            ring = AROUND[fields["square"]]
            return values.site(outlook, fields["square"]) + 5 * max(_outlet(view, at) for at in ring)
        case steps.PlaceWonder(wonder=piece) | steps.PlacePerson(person=piece):
            return 0 if fields["square"] == NONE else values.placing(outlook, piece, fields["square"])
        case steps.PlaceFigure():
            return _outlet(view, fields["square"])
        case steps.Displace():
            return -attacks.risk(outlook, fields["square"], 1)
        case steps.Discard():
            return -values.good(outlook, fields["card"], held=True)
        case steps.Adopt():
            return values.government(outlook, fields["government"].replace(NONE, outlook.player.government))
        case steps.LearnTech():
            return techs.tech(outlook, fields["tech"])
        case steps.TakeResource():
            return values.resource(outlook, fields["resource"])
        case steps.SaveUnit():
            return units.strength(view, outlook.me, fields["unit"]) if fields["unit"] in UNITS else 0
        case steps.Loot():
            return _loot(outlook, step, fields) / spoils.PRICES.get(fields["prize"], 1)
        case _:
            return 0


def _outlet(view: View, at: Square) -> float:
    """How well a figure here is placed to walk straight onto a face-down tile and found a city on it."""
    if board.is_water(view, at):
        return 0
    tiles = [board.face_down_tile(view, beyond) for beyond in BESIDE[at]]
    ring = [board.face_down_tile(view, beyond) for beyond in AROUND[at]]
    return max((ring.count(tile) for tile in tiles if tile), default=0)


def _loot(outlook: Outlook, step: steps.Loot, fields: dict[str, str]) -> float:
    loser, prize = outlook.view.players[step.loser], fields["prize"]
    spite = outlook.spite(step.loser)
    match prize:
        case "trade":
            taken = min(spoils.LOOT_AMOUNT, loser.trade)
            return -techs.trade_cost(outlook, -taken) + taken * spite * (1 + (outlook.path_of(step.loser) == "tech"))
        case "culture":
            return min(spoils.LOOT_AMOUNT, loser.culture) * (outlook.culture + spite)
        case "resource" | "card":
            return values.good(outlook, fields["good"]) + values.CARD * spite
        case "tech":
            return techs.tech(outlook, fields["tech"]) + 6
        case "discard_coin" | "steal_coin":
            # A token is dearest where it is slowest to earn again.
            pace = MINTS[fields["source"]][0] if fields["source"] in MINTS else 0
            return attacks.coin_loot(outlook, step.loser) * (1 - 0.3 * pace) + outlook.coin * (prize == "steal_coin")
        case _:
            return 0
