"""Research: what each tech is worth, in which order to learn them, and so what trade is worth."""

from engine.ai.strong import values
from engine.ai.strong.analysis import WIN, Outlook
from engine.ai.strong.battle_estimate import hand_size
from engine.ai.strong.victory_estimate import MINTS
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import (
    ARMS,
    BUILDINGS,
    COMPONENTS,
    GOVERNMENTS,
    MAX_TRADE,
    TECHS,
    THRESHOLDS,
    TRACK,
    UNITS,
    WALLS,
    Tech,
)
from engine.model.geometry import AROUND
from engine.rules import board, research
from engine.rules.powers import stacking_limit

_ROUNDS_PLANNED = 4
_PATIENCE = 0.75  # what a tech keeps of its worth by coming a round later
_LOOSE_TRADE = 0.35  # of its price: trade that no planned tech needs


def tech(outlook: Outlook, name: str) -> float:
    def compute() -> float:
        card = TECHS[name]
        if card.traits.tech_victory:
            return WIN
        return (
            values.pyramid_place(outlook, card.level)
            + _traits(outlook, card)
            + _abilities(outlook, name)
            + sum(_unlock(outlook, thing) for thing in card.unlocks)
        )

    return outlook.once(("tech", name), compute)


def _traits(outlook: Outlook, card: Tech) -> float:
    new, old, horizon = card.traits, outlook.traits, outlook.horizon
    at_war, cities = outlook.path == "military", len(outlook.player.cities)
    total = new.coins * outlook.coin + new.hand + 1.5 * horizon * new.builds_two * (1 + at_war)
    total += max(0, new.cities - old.cities) * max(0, horizon - 1) * (13 if cities == old.cities else 8)
    total += min(2, max(0, new.speed - old.speed)) * (horizon * 1.1 + 12 * at_war / (old.speed - 1))
    total += (new.crosses_water > old.crosses_water) * (2 + 4 * at_war) + new.breaks_walls * 8 * at_war
    if new.coins_per_production:
        total += outlook.coins // new.coins_per_production * cities * outlook.prices.production * horizon
    if at_war and new.stacking > old.stacking:
        total += {2: 30, 3: 10}.get(stacking_limit(outlook.view, outlook.me), 0)
    arming = any(isinstance(trigger.effect, effects.Arm) for trigger in COMPONENTS[outlook.player.civ].triggers)
    for arm in ARMS:
        if (ranks := new.rank(arm) - old.rank(arm)) > 0:
            held = sum(UNITS[unit].arm == arm for unit in outlook.hand.units)
            share = min(1, hand_size(outlook.view, outlook.me, 3) / max(1, len(outlook.hand.units)))
            strength = ranks * (held * share + 0.5 + at_war)
            total += strength * outlook.prices.strength + outlook.safety(strength) + 10 * arming
    return total


def _abilities(outlook: Outlook, name: str) -> float:
    if name in MINTS:
        pace, cap = MINTS[name]
        price = sum(3 * len(each.pay) + 0.6 * (each.trade + each.culture) for each in TECHS[name].abilities)
        return min(cap, pace * (outlook.horizon + 0.5)) * max(0, outlook.coin - price)
    total = 0.0
    for ability in TECHS[name].abilities:
        if not ability.pay:
            total += 2 * outlook.prices.strength
            continue
        gain = values.gain(outlook, ability.effect) / len(ability.pay)
        held = sum(token.endswith(ability.pay[0]) for token in (*outlook.player.resources, *outlook.hand.markers))
        total += gain * (min(held, 2) * 0.7 + 0.3)
        if ability.pay[0] in values.harvestable(outlook):
            total += max(0, gain - 0.7 * values.ACTION) * 0.6 * outlook.horizon
    return total


def _unlock(outlook: Outlook, thing: str) -> float:
    view, cities = outlook.view, outlook.player.cities
    if thing == WALLS:
        return 1 + outlook.safety(4) / 2
    if thing not in BUILDINGS:
        name = thing.removeprefix("government:")
        assert name in GOVERNMENTS
        return max(0, values.government(outlook, name) - values.government(outlook, outlook.player.government))
    building = BUILDINGS[thing]
    upgraded, gains = 0.0, []
    for city in cities:
        basic = [at for at, piece in city.pieces.items() if piece == building.upgrades]
        upgraded += sum(values.placing(outlook, thing, at) for at in basic)
        if building.star and any(piece in BUILDINGS and BUILDINGS[piece].star for piece in city.pieces.values()):
            continue
        plots = [
            values.placing(outlook, thing, at)
            for at in AROUND[city.square]
            if (terrain := board.terrain(view, at)) == building.terrain or (not building.terrain and terrain != "water")
        ]
        gains += sorted(plots)[-1 if building.star else -3 :]
    # A city that is yet to be founded will have a plot or two as well.
    gains += [0.7 * values.piece(outlook, thing)] * (len(cities) < 3)
    known = sum(name in outlook.powers.unlocks for name in BUILDINGS)
    best = sorted(gains, reverse=True)[: min(4, board.buildings_left(view, thing))]
    return upgraded + sum(max(0, gain - 0.7 * values.ACTION) for gain in best) * 0.75 * 0.8**known


def _shelves(outlook: Outlook) -> dict[int, list[tuple[float, str]]]:
    """The techs still to learn, by level, the best first."""

    def compute() -> dict[int, list[tuple[float, str]]]:
        shelves: dict[int, list[tuple[float, str]]] = {level: [] for level in THRESHOLDS}
        for name, card in TECHS.items():
            if name not in outlook.player.techs:
                shelves[card.level].append((tech(outlook, name), name))
        return {level: sorted(shelf, reverse=True) for level, shelf in shelves.items()}

    return outlook.once("shelves", compute)


def _upkeep(outlook: Outlook) -> int:
    """The trade that goes to other things each round."""
    if outlook.path == "culture":
        return 2 * TRACK[min(outlook.player.track + 1, len(TRACK) - 1)].trade
    abilities = outlook.powers.abilities if outlook.path == "economic" else ()
    return sum(ability.trade for source, ability in abilities if source in MINTS and values.has_room(outlook, source))


def plan(outlook: Outlook, trade: int) -> tuple[float, str | None]:
    """The best run of research over the next rounds, starting with so much trade: its worth and its first tech."""
    view, me, shelves = outlook.view, outlook.me, _shelves(outlook)
    known = outlook.once("rows", lambda: [len(row) for row in research.rows(view, me).values()])
    needed = outlook.once("thresholds", lambda: {level: research.threshold(view, me, level) for level in THRESHOLDS})
    income = outlook.once("spare income", lambda: max(0, outlook.income - _upkeep(outlook)))
    loose = _LOOSE_TRADE * outlook.prices.trade

    def onward(ahead: int, trade: int, learned: tuple[int, ...]) -> float:
        if ahead == _ROUNDS_PLANNED:
            return 0
        trade = min(MAX_TRADE, trade + income + ahead)
        return _PATIENCE * outlook.once((ahead, trade, learned), lambda: best(ahead, trade, learned))[0]

    def best(ahead: int, trade: int, learned: tuple[int, ...]) -> tuple[float, str | None]:
        found: tuple[float, str | None] = onward(ahead + 1, trade, learned) + loose * trade * (not ahead), None
        for row, (level, shelf) in enumerate(shelves.items()):
            room = not row or known[row - 1] + learned[row - 1] >= known[row] + learned[row] + 2
            if room and trade >= needed[level] and learned[row] < len(shelf):
                merit, name = shelf[learned[row]]
                kept, more = min(trade, outlook.coins), (*learned[:row], learned[row] + 1, *learned[row + 1 :])
                if (total := merit + onward(ahead + 1, kept, more) + loose * kept * (not ahead)) > found[0]:
                    found = total, name
        return found

    return outlook.once(("plan", trade), lambda: best(0, trade, (0,) * len(shelves)))


def trade_cost(outlook: Outlook, amount: int) -> float:
    """Of spending so much trade before this round's research. What research would sweep away is nearly free."""
    if not amount:
        return 0
    trade = outlook.player.trade
    left = max(0, min(MAX_TRADE, trade - amount))
    return plan(outlook, trade)[0] - plan(outlook, left)[0] + 0.15 * (trade - left)


def study(outlook: Outlook) -> Action | None:
    name = plan(outlook, outlook.player.trade)[1]
    return Action("research", {"tech": name}) if name else None


def best_lesson(outlook: Outlook, teachers: list[int], level: int = max(THRESHOLDS)) -> tuple[float, str] | None:
    """The best tech that could be learned free from these seats."""
    view = outlook.view
    lessons = [
        # It also fills a place in the pyramid, and saves a round of research.
        (tech(outlook, name) + 6, name)
        for teacher in teachers
        for name in view.players[teacher].techs
        if TECHS[name].level <= level and not research.check_learn(view, outlook.me, name)
    ]
    return max(lessons, default=None)
