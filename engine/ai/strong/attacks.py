"""What an attack would gain, and what a figure risks where it stands."""

from random import Random

from engine.ai.odds import GLANCE, odds
from engine.ai.strong import settling, values
from engine.ai.strong.analysis import WIN, Outlook
from engine.ai.strong.battle_estimate import BARBARIANS, Might, chance, might
from engine.ai.strong.victory_estimate import MINTS
from engine.model.catalogue import COMPONENTS, WONDERS, Icons
from engine.model.geometry import AROUND, Square, steps_apart
from engine.model.vocabulary import Occasion
from engine.rules import battle, board
from engine.rules.powers import traits

ARMY, SCOUT, UNIT, LOOT = 7.0, 11.0, 6.5, 4.0


def _might(outlook: Outlook, seat: int, armies: int) -> Might:
    return outlook.once(("might", seat, armies), lambda: might(outlook.view, seat, armies))


def rewards(outlook: Outlook, *occasions: Occasion) -> float:
    """Of what the seat's own components give on these occasions."""
    return sum(
        values.gain(outlook, trigger.effect)
        for source in outlook.powers.sources
        for index, trigger in enumerate(COMPONENTS[source].triggers)
        if any(occasion in trigger.on for occasion in occasions)
        and f"{source}/{index}" not in outlook.player.used
        and (source not in MINTS or values.has_room(outlook, source))
    )


def coin_loot(outlook: Outlook, rival: int) -> float:
    """Of making this rival lose a coin token."""
    return outlook.harm(rival, Icons(coins=1)) if outlook.view.players[rival].tokens else 0


def _loot_lost(outlook: Outlook) -> float:
    return max(LOOT, 0.5 * min(30, outlook.coin) * bool(outlook.player.tokens))


def relief(outlook: Outlook, at: Square) -> float:
    """Of being rid of the enemy figures on this square."""
    view, owner = outlook.view, outlook.enemies[at]
    total = sum(threat.danger() for threat in outlook.threats if threat.origin == at)
    if (found := board.city_around(view, at)) and found[0] == outlook.me:
        total += 0.5 * values.square(outlook, at)
    for figure in board.figures_at(view, owner, at):
        if figure.kind == "army":
            total += ARMY * outlook.spite(owner)
        else:
            settler = len(view.players[owner].cities) < 3
            total += (SCOUT + 10 * settler) * outlook.spite(owner) + 0.5 * outlook.harm(owner, board.icons_at(view, at))
    return total


def attack(outlook: Outlook, at: Square, armies: int, origin: Square | None = None) -> float:
    """Of entering a hostile square with so many armies. An attack that can be made now has an `origin`."""
    return outlook.once(("attack", at, armies, origin), lambda: _attack(outlook, at, armies, origin))


def _attack(outlook: Outlook, at: Square, armies: int, origin: Square | None) -> float:
    view, marker = outlook.view, outlook.view.markers.get(at)
    if marker == "hut":
        return 3 + values.good(outlook, marker) + rewards(outlook, "hut_taken") + settling.clearing(outlook, at)
    if outlook.cautious:
        return -WIN
    loss = armies * ARMY
    if marker:
        defender = BARBARIANS
        prize = 3 + 0.8 * values.good(outlook, marker) + 0.2 * values.person(outlook)
        prize += rewards(outlook, "battle_won", "village_conquered") + settling.clearing(outlook, at)
    elif found := board.city_at(view, at):
        owner, city = found
        defender = might(view, owner, 1, city)
        prize = WIN / 2 if city.capital else 20 + 70 * outlook.spite(owner)
        prize += rewards(outlook, "battle_won", "city_conquered")
        # A failed assault throws away a victory that a little patience would have made sure.
        hurried = any(outlook.rounds_left(rival) < 2 for rival in outlook.rivals)
        loss += _loot_lost(outlook) + (WIN / 3 if city.capital and not hurried and outlook.path == "military" else 0)
        loss += 30 * city.capital
    else:
        owner = outlook.enemies[at]
        prize = relief(outlook, at) + max(LOOT, coin_loot(outlook, owner))
        if not (guards := battle.armies_at(view, owner, at)):
            return prize
        defender = _might(outlook, owner, guards)
        prize += rewards(outlook, "battle_won") + UNIT * outlook.spite(owner)
        loss += _loot_lost(outlook)
    attacker = _might(outlook, outlook.me, armies)
    win = chance(attacker, defender)
    killed = min(attacker.cards, defender.cards) * min(0.8, 0.5 * defender.strength / attacker.strength)
    killed = max(0, killed - outlook.traits.saves_unit)
    # Seeded by the position, so that asking twice cannot turn a poor attack into a good one.
    if origin and win > 0.15 and (played := odds(view, at, armies, Random(f"{view.round}/{at}"), origin, GLANCE)):
        win, killed = played.win, played.units_lost
    return win * prize - (1 - win) * loss - killed * _unit_lost(outlook, attacker)


def _unit_lost(outlook: Outlook, own: Might) -> float:
    """The same units defend the cities."""
    return outlook.once("unit", lambda: max(UNIT, 2 * outlook.prices.strength) + outlook.safety(own.strength))


def raid(outlook: Outlook, origin: Square) -> float:
    """The most that a new army on this square could do to the leader while there is time."""
    view, leader = outlook.view, outlook.leader
    assert leader is not None

    def compute() -> list[tuple[Square, float]]:
        outskirts = [at for city in view.players[leader].cities for at in AROUND[city.square]]
        return [
            *((at, blockade(outlook, at, leader)) for at in outskirts if at not in outlook.enemies),
            *((at, attack(outlook, at, 1)) for at, owner in outlook.enemies.items() if owner == leader),
        ]

    prizes = outlook.once("raids", compute)
    turns = [(steps_apart(origin, at) - 1) // outlook.traits.speed for at, _ in prizes]
    in_time = outlook.rounds_left(leader)
    return max((prize * 0.7**n for (_, prize), n in zip(prizes, turns, strict=True) if n < in_time), default=0)


def blockade(outlook: Outlook, at: Square, owner: int) -> float:
    """Of keeping an army on this square of a rival's outskirts."""
    working = (piece := board.piece_at(outlook.view, at)) in WONDERS and piece not in outlook.view.obsolete
    return 0.45 * (
        outlook.harm(owner, board.icons_at(outlook.view, at)) + working * outlook.harm(owner, Icons(trade=3))
    )


def _stacks(outlook: Outlook) -> list[tuple[Square, int, Might]]:
    view = outlook.view
    return [
        (at, traits(view, owner).speed, _might(outlook, owner, armies))
        for at, owner in outlook.enemies.items()
        if (armies := battle.armies_at(view, owner, at))
    ]


def risk(outlook: Outlook, at: Square, armies: int) -> float:
    """Of ending the round on this square with so many armies, or with none a lone scout."""
    reach = outlook.once("stacks", lambda: _stacks(outlook))
    hunters = [hunter for origin, speed, hunter in reach if 0 < steps_apart(origin, at) <= speed]
    if (found := board.city_around(outlook.view, at)) and found[0] != outlook.me:
        hunters.append(_might(outlook, found[0], 1))
    if not hunters:
        return 0
    if not armies:
        return 0.6 * (SCOUT + _loot_lost(outlook))
    own = _might(outlook, outlook.me, armies)
    loss = armies * ARMY + _loot_lost(outlook) + 2 * _unit_lost(outlook, own)
    return 0.75 * max(chance(hunter, own) for hunter in hunters) * loss
