"""After a battle, in the order of OPEN-23: losses, a saved unit, the units' return, the city, loot, effects."""

from engine.model.catalogue import CULTURE_DECKS, FORTIFICATION, RESOURCES, UNITS
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import ATTACKER, DEFENDER, NONE, SHEET, Battle, Fighter, Game, Table
from engine.model.steps import Loot, SaveUnit, Spoils
from engine.model.vocabulary import Occasion
from engine.rules import battle as battles
from engine.rules import board, chance, goods, markers, pieces, research, units, victory
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, traits

LOOT_AMOUNT = 3
PRICES = {"trade": 1, "culture": 1, "resource": 1, "discard_coin": 1, "tech": 2, "card": 2, "steal_coin": 2}


def loot_points(table: Table, seat: int, conquest: bool, attacking: bool, shield: int = 0) -> int:
    """Return the loot for conquering a city or for any other win, less the loser's `shield` (LOOT-1, WW-106)."""
    points = max(0, (2 if conquest else 1) - shield)
    return points + (traits(table, seat).attack_loot if attacking and points else 0)


def prizes(points: int) -> list[str]:
    """List the loot that a winner with this many points can afford."""
    return [prize for prize, price in PRICES.items() if price <= points]


def end_turn(game: Game) -> None:
    """End the battle turn, and after the last one the battle."""
    if battles.pass_turn(game):
        return
    battle = game.battle
    assert battle
    game.steps.pop()
    totals, square = battles.totals(battle), battle.square
    # Before there is a winner, whose figures might blockade the great person that a card needs.
    mourning = {battle.sides[unit.side].seat for unit in battle.units if unit.dead}
    chances = [each for each in battles.card_chances(game, battle, "after_battle") if each.seat in mourning]
    battle.winner = ATTACKER if totals[ATTACKER] > totals[DEFENDER] else DEFENDER
    winner, loser = battle.sides[battle.winner], battle.sides[1 - battle.winner]
    if totals[ATTACKER] == totals[DEFENDER]:
        game.tell("battle-tied")
    game.tell(
        "battle-won",
        seat=battles.who(winner),
        other=battles.who(loser),
        square=square,
        high=max(totals),
        low=min(totals),
    )
    found = board.city_at(game, square)
    if found and found[1].capital and battle.winner == ATTACKER:
        victory.end(game, [winner.seat], "military")

    killed = sum(unit.dead and unit.side == battle.winner for unit in battle.units) + len(winner.given_up)
    armies = [figure for figure in board.figures_at(game, winner.seat, square) if figure.kind == "army"]
    # Figures stranded in a centre take no part in its defence (OPEN-16).
    spent = [] if found and battle.winner == DEFENDER else armies[1:][: killed // 2]
    for side, lost in ((loser, board.figures_at(game, loser.seat, square)), (winner, spent)):
        pieces.kill_figures(game, side.seat, lost)
    savers = [
        SaveUnit(side.seat)
        for n, side in enumerate(battle.sides)
        if not side.barbarian
        and traits(game, side.seat).saves_unit
        and any(u.dead and u.side == n for u in battle.units)
    ]
    game.push(*chances, *savers, Spoils())


def lost_units(battle: Battle, seat: int) -> list[Fighter]:
    """Return the seat's units that have died on a front, and have not been saved."""
    return [unit for unit in battle.units if unit.dead and not unit.saved and battle.sides[unit.side].seat == seat]


def save_unit(game: Game, step: SaveUnit, form: Form) -> Deed:
    """Choose one of the seat's dead units to return to its forces, or none (FAQ-18)."""
    battle = game.battle
    assert battle
    fallen = {unit.card: unit for unit in lost_units(battle, step.seat)}
    side = next(side for side in battle.sides if side.seat == step.seat)

    def label(card: str) -> Message | None:
        if card == NONE:
            return None
        return say(
            "label-unit",
            unit=battles.title(game, side, card),
            arm=UNITS[card].arm,
            strength=battles.numbers(game, side, card),
        )

    card = form.pick("unit", [*fallen, NONE], "FAQ-18", label=label)

    def deed() -> None:
        if card != NONE:
            fallen[card].saved = True
            game.tell("unit-saved", seat=step.seat, unit=battles.title(game, side, card))

    return deed


def collect(game: Game) -> None:
    """Close the battle: return or discard its units, destroy a conquered city, and reward the winner."""
    battle = game.battle
    assert battle and battle.winner is not None
    game.battle, game.last_battle = None, battle
    for unit in battle.units:
        side = battle.sides[unit.side]
        if side.barbarian or (unit.dead and not unit.saved):
            chance.discard(game, unit.card)
        else:
            units.keep_seen(game, side.seat, unit.card)
    for card in (card for side in battle.sides for card in side.given_up):
        chance.discard(game, card)
    winner, loser = battle.sides[battle.winner], battle.sides[1 - battle.winner]
    found = board.city_at(game, battle.square)
    conquered = found[1] if found and battle.winner == ATTACKER else None
    if found and found[1].marker == FORTIFICATION and not conquered:
        found[1].marker = None
        game.tell("city-marker-used", seat=winner.seat, item=FORTIFICATION, city=found[1].square)
    # What is pushed last is played first: a policy given up, then the loot, then the winner's effects (WW-32).
    if not loser.barbarian:
        fire(game, loser.seat, "battle_fought")
    if not winner.barbarian:
        _reward(game, battle, conquest=bool(conquered))
    if conquered:
        pieces.destroy_city(game, loser.seat, conquered)


def _reward(game: Game, battle: Battle, conquest: bool) -> None:
    """Give the seat that has won its loot or its village, and fire its triggers. A raid has neither (WW-89)."""
    attacking = battle.winner == ATTACKER
    winner, loser = battle.sides if attacking else reversed(battle.sides)
    village = loser.barbarian and attacking
    occasions: list[Occasion] = ["village_conquered"] if village else ["city_conquered"] if conquest else []
    fire(game, winner.seat, "battle_won", *occasions, "battle_fought")
    if village:
        markers.take(game, winner.seat, battle.square)
    elif not loser.barbarian and (points := loot_points(game, winner.seat, conquest, attacking, loser.loot_shield)):
        game.push(Loot(winner.seat, loser.seat, points))


def loot(game: Game, step: Loot, form: Form) -> Deed:
    """Spend loot on one prize. Any points that are left are asked about next."""
    seat, loser = step.seat, step.loser
    held = goods.public_holdings(game, loser)

    def check(prize: str) -> Refusal | None:
        if PRICES.get(prize, 0) > step.points:
            return no("LOOT-5", "no-needs-two-loot")
        return no("LOOT-4", "no-loser-has-none", other=loser) if prize in goods.COUNTED and not held[prize] else None

    prize = form.pick(
        "prize",
        [*PRICES, NONE],
        "LOOT-3",
        check,
        label=lambda prize: say("label-prize", prize=f"prize-{prize}", count=min(LOOT_AMOUNT, held[prize])),
        note=lambda prize: say("note-loot", price=PRICES[prize], points=step.points),
    )
    if prize == NONE:
        return lambda: game.tell("loot-declined", seat=seat)
    seize = _pick_prize(game, seat, loser, prize, form)

    def deed() -> None:
        if left := step.points - PRICES[prize]:
            game.push(Loot(seat, loser, left))
        seize()

    return deed


def _pick_prize(game: Game, seat: int, loser: int, prize: str, form: Form) -> Deed:
    rule = "LOOT-4" if PRICES[prize] == 1 else "LOOT-5"
    nothing = no(rule, "no-loser-has-none", other=loser)
    held = goods.public_holdings(game, loser)
    if prize in goods.COUNTED:
        return lambda: _seize(game, seat, loser, prize, min(LOOT_AMOUNT, held[prize]))
    if prize in ("resource", "card"):
        kinds = CULTURE_DECKS if prize == "card" else (*RESOURCES, "hut", "village")
        back = form.pick("good", [kind for kind in kinds if held[kind]], rule, empty=nothing)
        return lambda: _seize(game, seat, loser, back, 1)
    if prize == "tech":
        tech = research.pick_from(game, seat, [loser], form, rule)
        return lambda: research.learn(game, seat, tech)
    card = form.pick(
        "source", goods.losable_coins(game, loser), "COIN-5", empty=no("COIN-5", "no-loser-has-none", other=loser)
    )

    def deed() -> None:
        goods.remove_coin(game, loser, card)
        if prize == "steal_coin":
            goods.add_coin(game, seat, SHEET)
            game.tell("coin-stolen", seat=seat, other=loser, source=card)
        else:
            game.tell("coin-discarded", seat=seat, other=loser, source=card)

    return deed


def _seize(game: Game, seat: int, loser: int, back: str, count: int) -> None:
    """Move `count` goods with this back from the loser to the seat, or one at random if they are face down."""
    alike = [good for good in goods.holdings(game, loser).elements() if goods.back(good) == back]
    face_down = alike[0] != back
    taken = chance.blind_pick(game, "loot", seat, alike) if face_down else alike[:count]
    for good in taken:
        goods.take(game, loser, good)
        goods.give(game, seat, good)
    game.tell("looted", seat=seat, other=loser, items=[back] * count)
    if face_down:
        game.reveal_to([seat, loser], "loot-seen", item=taken[0])
