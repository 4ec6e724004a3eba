"""Estimate what an attack or blockade would gain, and what a figure risks where it stands."""

from random import Random
from typing import TypeAlias

from engine.ai.odds import QUICK, odds
from engine.ai.strong import settling, threats, values
from engine.ai.strong.analysis import WIN_VALUE, Analysis
from engine.ai.strong.battle_estimate import SideEstimate, estimate_battle, estimate_side, win_chance
from engine.ai.strong.victory_estimate import COIN_SOURCES
from engine.model.catalogue import CITY_STATE, COMPONENTS, WEALTH, WONDERS
from engine.model.components import Icons
from engine.model.geometry import Square, steps_apart
from engine.model.vocabulary import Occasion
from engine.rules import battle, board, movement
from engine.rules.powers import powers

ARMY_VALUE, SCOUT_VALUE, UNIT_VALUE, LOOT_VALUE = 7.0, 11.0, 6.5, 4.0
_Stack: TypeAlias = tuple[Square, int, SideEstimate]  # where it is, how far it reaches, and its strength
_HOPELESS = 0.15  # a battle with no better chance than this is not worth simulating


def _cached_estimate(analysis: Analysis, seat: int, armies: int) -> SideEstimate:
    return analysis.cached(("side estimate", seat, armies), lambda: estimate_side(analysis.view, seat, armies))


def trigger_value(analysis: Analysis, *occasions: Occasion) -> float:
    """Return the value of what the seat's own components give on these occasions."""
    return sum(
        values.effect_value(analysis, trigger.effect)
        for source in analysis.powers.sources
        for index, trigger in enumerate(COMPONENTS[source].triggers)
        if any(occasion in trigger.on for occasion in occasions)
        and f"{source}/{index}" not in analysis.player.used
        and (source not in COIN_SOURCES or values.has_room_for_coin(analysis, source))
    )


def gains_by_winning(analysis: Analysis, rival: int) -> bool:
    """Return whether any of the rival's components rewards a battle won."""
    sources = powers(analysis.view, rival).sources
    return any("battle_won" in trigger.on for source in sources for trigger in COMPONENTS[source].triggers)


def _finds_value(analysis: Analysis, back: str) -> float:
    """Return what the chance of a city-state or of wealth adds to a marker with this back."""
    deck = analysis.view.ruleset.decks[back]
    city_states, wealth = (deck.count(f"{back}.{face}") for face in (CITY_STATE, WEALTH))
    return (city_states * analysis.horizon + wealth * analysis.coin_value) / len(deck)


def village_prize(analysis: Analysis) -> float:
    """Return the value of a village's marker and of all that taking it sets off."""
    return _marker_prize(analysis) + _village_triggers_value(analysis)


def _marker_prize(analysis: Analysis) -> float:
    prize = 3 + 0.8 * values.good_value(analysis, "village") + 0.2 * values.great_person_value(analysis)
    return prize + _finds_value(analysis, "village")


def _village_triggers_value(analysis: Analysis) -> float:
    fought: tuple[Occasion, ...] = () if analysis.traits.takes_villages else ("battle_won", "battle_fought")
    return trigger_value(analysis, *fought, "village_conquered")


def relic_value(analysis: Analysis, relic: str) -> float:
    return sum(values.effect_value(analysis, trigger.effect) for trigger in COMPONENTS[relic].triggers)


def coin_loot_value(analysis: Analysis, rival: int) -> float:
    """Return the value of making this rival lose a coin token."""
    return analysis.harm_value(rival, Icons(coins=1)) if analysis.view.players[rival].tokens else 0


def coin_discard_value(analysis: Analysis, rival: int, source: str) -> float:
    """Return the value of a rival's loss of the token on `source`. It hurts most where it is slowest to earn again."""
    rate = COIN_SOURCES[source][0] if source in COIN_SOURCES else 0
    return coin_loot_value(analysis, rival) * (1 - 0.3 * rate)


def coin_gift_cost(analysis: Analysis, rival: int) -> float:
    """Return the cost of giving this rival a coin."""
    near = analysis.rounds_by_victory(rival)["economic"] < 1.5
    return WIN_VALUE if near else 0.7 * analysis.harm_value(rival, Icons(coins=1))


def _looting_cost(analysis: Analysis) -> float:
    """Return what the seat expects to lose when a rival loots it."""
    return max(LOOT_VALUE, 0.5 * min(30, analysis.coin_value) * bool(analysis.player.tokens))


def enemy_removal_value(analysis: Analysis, at: Square) -> float:
    """Return the value of being rid of the enemy figures on this square."""
    view, owner = analysis.view, analysis.enemies[at]
    total = sum(threat.danger() for threat in analysis.threats if threat.origin == at)
    if (found := board.city_around(view, at)) and found[0] == analysis.me:
        total += 0.5 * values.square_value(analysis, at)
    for figure in board.figures_at(view, owner, at):
        if figure.kind == "army":
            total += ARMY_VALUE * analysis.harm_weight(owner)
        else:
            settler = len(view.players[owner].cities) < 3
            total += (SCOUT_VALUE + 10 * settler) * analysis.harm_weight(owner) + 0.5 * analysis.harm_value(
                owner, board.icons_at(view, at)
            )
    return total


def attack_value(analysis: Analysis, at: Square, armies: int, origin: Square | None = None) -> float:
    """Return the expected gain of entering a hostile square with `armies`.

    Give the `origin` for an attack that can be made now. Unless it looks hopeless, its battle is then simulated.
    """
    return analysis.cached(("attack", at, armies, origin), lambda: _compute_attack_value(analysis, at, armies, origin))


def _compute_attack_value(analysis: Analysis, at: Square, armies: int, origin: Square | None) -> float:
    view, marker = analysis.view, analysis.view.markers.get(at)
    if marker == "hut":
        return analysis.weights.hut * (
            3
            + values.good_value(analysis, analysis.hand.glimpsed.get(at, marker))
            + trigger_value(analysis, "hut_taken")
            + settling.marker_removal_value(analysis, at)
            + _finds_value(analysis, marker)
        )
    if marker and analysis.traits.takes_villages:
        return village_prize(analysis) + settling.marker_removal_value(analysis, at)
    if analysis.cautious:
        return -WIN_VALUE
    loss = armies * ARMY_VALUE
    if marker:
        prize = _marker_prize(analysis)
        prize += _village_triggers_value(analysis) + settling.marker_removal_value(analysis, at)
        prize *= analysis.weights.village
    elif found := board.city_at(view, at):
        owner, city = found
        prize = WIN_VALUE / 2 if city.capital else (20 + 70 * analysis.harm_weight(owner)) * analysis.weights.city_prize
        prize += trigger_value(analysis, "battle_won", "battle_fought", "city_conquered")
        # A failed attack on a capital wastes a victory that waiting would have made certain.
        hurried = any(analysis.rounds_left(rival) < 2 for rival in analysis.rivals)
        loss += _looting_cost(analysis) + (
            WIN_VALUE / 3 * analysis.weights.patience
            if city.capital and not hurried and analysis.path == "military"
            else 0
        )
        loss += 30 * city.capital
    else:
        owner = analysis.enemies[at]
        prize = enemy_removal_value(analysis, at) + max(LOOT_VALUE, coin_loot_value(analysis, owner))
        prize += LOOT_VALUE * analysis.traits.attack_loot
        if at in view.city_states:
            icons = board.icons_at(view, at)
            prize += 0.4 * (analysis.icons_value(icons) + analysis.harm_value(owner, icons))
        if not battle.armies_at(view, owner, at):
            return prize
        prize += trigger_value(analysis, "battle_won", "battle_fought") + UNIT_VALUE * analysis.harm_weight(owner)
        loss += _looting_cost(analysis)
    attacker, defender = estimate_battle(view, analysis.me, at, armies, origin)
    win = win_chance(attacker, defender)
    if not marker:
        prize += analysis.weights.attrition * min(attacker.cards, defender.cards) / len(analysis.rivals)
    killed = min(attacker.cards, defender.cards) * min(0.8, 0.5 * defender.strength / attacker.strength)
    killed = max(0, killed - analysis.traits.saves_unit)
    # Seeded by the position, so that asking twice cannot turn a poor attack into a good one.
    if origin and win > _HOPELESS:
        rng = Random(f"{view.round}/{at}")
        if played := odds(
            view, at, armies, rng, origin, QUICK, remembers=analysis.style.remembers, spending="anything"
        ):
            win, killed = played.win, played.units_lost
    return win * prize - (1 - win) * loss * analysis.weights.defeat - killed * _unit_loss_cost(analysis, attacker)


def _unit_loss_cost(analysis: Analysis, own: SideEstimate) -> float:
    """Return the cost of losing a unit, which includes the weaker defence of the seat's cities."""
    return analysis.weights.unit_lost * analysis.cached(
        "unit", lambda: max(UNIT_VALUE, 2 * analysis.prices.strength) + analysis.defence_value(own.strength)
    )


def raid_value(analysis: Analysis, origin: Square) -> float:
    """Return the most harm that a new army on this square could do to the leader before the leader wins."""
    view, leader = analysis.view, analysis.leader
    assert leader is not None

    def compute() -> list[tuple[Square, float]]:
        outskirts = [at for city in view.players[leader].cities for at in city.outskirts]
        return [
            *((at, blockade_value(analysis, at, leader)) for at in outskirts if at not in analysis.enemies),
            *((at, attack_value(analysis, at, 1)) for at, owner in analysis.enemies.items() if owner == leader),
        ]

    prizes = analysis.cached("raids", compute)
    turns = [(steps_apart(origin, at) - 1) // analysis.traits.speed for at, _ in prizes]
    in_time = analysis.rounds_left(leader)
    return max((prize * 0.7**n for (_, prize), n in zip(prizes, turns, strict=True) if n < in_time), default=0)


def blockade_value(analysis: Analysis, at: Square, owner: int) -> float:
    """Return the value of keeping an army on this square of a rival's outskirts."""
    return analysis.cached(("blockade", at), lambda: _compute_blockade_value(analysis, at, owner))


def _compute_blockade_value(analysis: Analysis, at: Square, owner: int) -> float:
    working = (piece := board.piece_at(analysis.view, at)) in WONDERS and piece not in analysis.view.obsolete
    return (
        0.45
        * analysis.weights.blockade
        * (
            analysis.harm_value(owner, board.icons_at(analysis.view, at))
            + working * analysis.harm_value(owner, Icons(trade=3))
        )
    )


def _enemy_stacks(analysis: Analysis) -> list[_Stack]:
    """Return the square, speed and estimated strength of each stack of enemy armies."""
    view = analysis.view

    def compute() -> list[_Stack]:
        return [
            (at, movement.speed_of(view, owner, ["army"] * armies), _cached_estimate(analysis, owner, armies))
            for at, owner in analysis.enemies.items()
            if (armies := battle.armies_at(view, owner, at))
        ]

    return analysis.cached("stacks", compute)


def risk_at(analysis: Analysis, at: Square, armies: int) -> float:
    """Return the expected loss from ending the round on this square with `armies`. Zero armies means a lone scout."""
    return analysis.cached(("risk", at, armies), lambda: _compute_risk(analysis, at, armies) * analysis.weights.risk)


def _compute_risk(analysis: Analysis, at: Square, armies: int) -> float:
    reach = _enemy_stacks(analysis)
    risk = _risk_from_stacks(analysis, reach, at, armies)
    if share := min(1, analysis.weights.turn_order):
        in_order = analysis.cached("stacks in order", lambda: _in_turn_order(analysis, reach))
        risk += share * (_risk_from_stacks(analysis, in_order, at, armies) - risk)
    if share := min(1, analysis.weights.risk_of_new_armies):
        built = analysis.cached("new armies", lambda: _new_armies(analysis))
        near = [attacker for origin, speed, attacker in built if steps_apart(origin, at) <= speed]
        risk = max(risk, share * _risk_from(analysis, near, at, armies))
    return risk


def risk_of_one_move(analysis: Analysis, at: Square, armies: int) -> float:
    """Return the part of `risk_at` that comes from stacks which move before the seat does, and need only one move."""

    def moving_first() -> list[_Stack]:
        stacks = _enemy_stacks(analysis)
        return [each for each in stacks if threats.moves_before(analysis.view, analysis.enemies[each[0]], analysis.me)]

    stacks = analysis.cached("stacks moving first", moving_first)
    near = [attacker for origin, speed, attacker in stacks if steps_apart(origin, at) <= speed]
    return _risk_from(analysis, near, at, armies) * analysis.weights.risk


def _in_turn_order(analysis: Analysis, stacks: list[_Stack]) -> list[_Stack]:
    """Return the stacks, each with the reach of all the moves that it has before this seat's next."""
    return [
        (at, speed * threats.moves_before(analysis.view, analysis.enemies[at], analysis.me), attacker)
        for at, speed, attacker in stacks
    ]


def _risk_from_stacks(analysis: Analysis, stacks: list[_Stack], at: Square, armies: int) -> float:
    attackers = [attacker for origin, reach, attacker in stacks if 0 < steps_apart(origin, at) <= reach]
    if (found := board.city_around(analysis.view, at)) and found[0] != analysis.me:
        attackers.append(_cached_estimate(analysis, found[0], 1))
    return _risk_from(analysis, attackers, at, armies)


def _new_armies(analysis: Analysis) -> list[_Stack]:
    """Return each rival city's square, with the reach and the estimated strength of an army built beside it."""
    view = analysis.view
    return [
        (city.square, movement.speed_of(view, owner, ["army"]) + 1, _cached_estimate(analysis, owner, 1))
        for owner, city in board.cities(view)
        if owner != analysis.me
    ]


def _risk_from(analysis: Analysis, attackers: list[SideEstimate], at: Square, armies: int) -> float:
    if not attackers:
        return 0
    if not armies:
        return 0.6 * (SCOUT_VALUE + _looting_cost(analysis))
    own = _cached_estimate(analysis, analysis.me, armies)
    loss = armies * ARMY_VALUE + _looting_cost(analysis) + 2 * _unit_loss_cost(analysis, own)
    shelter = battle.CITY_STATE_BONUS * (at in analysis.view.city_states)
    return 0.75 * max(win_chance(attacker, own, shelter) for attacker in attackers) * loss
