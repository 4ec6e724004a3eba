"""Battles, from drawing the hands to the last unit. What follows is in spoils.py."""

from bisect import insort
from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from engine.model.catalogue import ARMS, BASE, CARDS, CITY_STATE, FORTIFICATION, GROUND_ARMS, PERSON_CARDS, UNITS
from engine.model.geometry import Square
from engine.model.messages import BARBARIANS, Message, Refusal, no, require, say
from engine.model.state import ATTACKER, DEFENDER, Battle, City, Fighter, Game, Side, T, Table
from engine.model.steps import ArmBarbarians, BattleCard, DrawHands, Fight, Outnumbered
from engine.model.vocabulary import BattleMoment
from engine.rules import board, chance, units, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, sources_of, traits, working_cards
from engine.rules.timing import pending_refusal
from engine.rules.yields import Parts

NEW_FRONT = "new"
CARDS_PER_ARMY, CARDS_FOR_CITY = 2, 3
CITY_BONUS, CAPITAL_BONUS, WALLS_BONUS, CITY_STATE_BONUS = 6, 12, 4, 4
METROPOLIS_BONUS, FORTIFICATION_BONUS = 2, 2


def hand_parts(table: Table, seat: int, armies: int, city: City | None = None) -> Parts:
    """Return the parts of the seat's battle hand size (BATTLE-2 to BATTLE-5). `city` is the one it defends."""
    return [
        ("base", BASE.battle_hand),
        *([("army", CARDS_PER_ARMY * (armies - 1))] if armies > 1 and not city else []),
        *([("city", CARDS_FOR_CITY)] if city else []),
        *sources_of(table, seat, "battle_hand"),
        *yields.cards_for_coins(table, seat),
    ]


def bonus_parts(table: Table, seat: int, city: City | None = None, square: Square | None = None) -> Parts:
    """Return the parts of the seat's combat bonus (BATTLE-8, BATTLE-9). `city` and `square` are what it defends."""
    parts = yields.combat_parts(table, seat)
    if square in table.city_states:
        parts.append((CITY_STATE, CITY_STATE_BONUS))
    if city:
        parts.append(("capital", CAPITAL_BONUS) if city.capital else ("city", CITY_BONUS))
    if city and city.second:
        parts.append(("metropolis", METROPOLIS_BONUS))
    if city and city.marker == FORTIFICATION:
        parts.append((FORTIFICATION, FORTIFICATION_BONUS))
    if city and city.walls:
        parts.append(("city_walls", WALLS_BONUS))
    return parts


def armies_at(table: Table, seat: int, square: Square) -> int:
    return sum(figure.kind == "army" for figure in board.figures_at(table, seat, square))


@dataclass(frozen=True, slots=True)
class Contender:
    """A seat in a battle, with the parts of its hand size and of its combat bonus."""

    seat: int
    hand: Parts
    bonus: Parts


@dataclass(frozen=True, slots=True)
class Matchup(Generic[T]):
    """The two sides of a battle as it begins."""

    table: T  # once the attackers have left their square
    attacker: Contender
    defender: Contender | None  # None: barbarians
    city: City | None  # as it is defended


def is_defended_village(table: Table, seat: int, square: Square) -> bool:
    """Return whether the square has a village that this seat would have to fight for (WW-77)."""
    return table.markers.get(square) == "village" and not traits(table, seat).takes_villages


def _defender(table: Table, seat: int, square: Square, city: City | None) -> Contender:
    hand = hand_parts(table, seat, armies_at(table, seat, square), city)
    return Contender(seat, hand, bonus_parts(table, seat, city, square))


def as_defended(table: Table, attacker: int, city: City) -> City:
    """Return the city as it meets this attacker: without its walls if they would fall first (R11)."""
    return replace(city, walls=False) if city.walls and traits(table, attacker).breaks_walls else city


def matchup(table: T, attacker: int, square: Square, armies: int, origin: Square | None = None) -> Matchup[T] | None:
    """Return the battle that attacking the square with `armies` would begin, or None if there would be none.

    Armies that come from an `origin` no longer blockade it (FAQ-16). The battle itself and every forecast of it ask
    here, so that they agree.
    """
    found = board.city_at(table, square)
    owner = found[0] if found else board.enemy_squares(table, attacker).get(square)
    guards = 0 if owner is None else armies_at(table, owner, square)
    if owner == attacker or not (found or guards or is_defended_village(table, attacker, square)):
        return None
    if origin:
        table = _without_armies(table, attacker, origin, armies)
    city = as_defended(table, attacker, found[1]) if found else None
    attacking = Contender(attacker, hand_parts(table, attacker, armies), bonus_parts(table, attacker))
    return Matchup(table, attacking, None if owner is None else _defender(table, owner, square, city), city)


def _without_armies(table: T, seat: int, square: Square, count: int) -> T:
    """Return a shallow copy of the table without this many of the seat's armies on the square."""
    player = table.players[seat]
    gone = [figure for figure in board.figures_at(table, seat, square) if figure.kind == "army"][:count]
    rest = replace(player, figures=[figure for figure in player.figures if figure not in gone])
    return replace(table, players=[rest if each is player else each for each in table.players])


def who(side: Side) -> int:
    """Return the side's seat as a message gives it, or `BARBARIANS`."""
    return BARBARIANS if side.barbarian else side.seat


def begin(game: Game, attacker: int, defender: int | None, square: Square) -> None:
    """Start a battle, fixing hand sizes and bonuses (OPEN-18). `defender` is None for a village."""
    sides = [Side(attacker), Side(game.rivals(attacker)[0], barbarian=True) if defender is None else Side(defender)]
    # Set first, because attackers do not blockade the square of their battle.
    game.battle = Battle(square, sides, DEFENDER, wounds_count=units.has_health(game))
    fight = matchup(game, attacker, square, armies_at(game, attacker, square))
    assert fight
    if fight.city and fight.city.walls:
        game.battle.turn = ATTACKER
    elif (found := board.city_at(game, square)) and found[1].walls:
        found[1].walls = False
        game.tell("walls-broken", seat=attacker, city=square)
    _deal_hands(game, game.battle, fight.attacker, fight.defender)


def begin_raid(game: Game, player: int, defender: int, square: Square, rank: int) -> None:
    """Start a battle in which barbarians of this rank, played by `player`, attack a seat's army or city (WW-88)."""
    city = found[1] if (found := board.city_at(game, square)) else None
    sides = [Side(player, barbarian=True, rank=rank), Side(defender)]
    game.battle = Battle(
        square, sides, ATTACKER if city and city.walls else DEFENDER, wounds_count=units.has_health(game)
    )
    _deal_hands(game, game.battle, None, _defender(game, defender, square, city))


def _deal_hands(game: Game, battle: Battle, *contenders: Contender | None) -> None:
    """Announce the battle, and give each side its hand and its bonus. Barbarians have no contender."""
    sides, square = battle.sides, battle.square
    game.battle_sites.append(square)
    game.reveal("battle-begun", seat=who(sides[ATTACKER]), other=who(sides[DEFENDER]), square=square)
    game.push(Fight())
    for side, contender in zip(sides, contenders, strict=True):
        if contender:
            own = traits(game, side.seat)
            side.bonus, side.to_draw = yields.total(contender.bonus), yields.total(contender.hand)
            side.sees_hand, side.loot_shield = own.sees_battle_hand, own.loot_shield
    if chances := card_chances(game, battle, "before_hands"):
        battle.mustering = True
        game.push(*chances, DrawHands())
    else:
        draw_hands(game)


def card_chances(game: Game, battle: Battle, moment: BattleMoment) -> list[BattleCard]:
    """Return a chance, the attacker's first, for each side that might hold a card for this moment (FF-94, FF-116)."""
    decks = {card.deck for card in game.ruleset.cards.values() if card.timing == moment}
    faces = game.ruleset.person_cards.values()
    types = {card.type for card in faces if any(ability.timing == moment for ability in card.abilities)}

    def might(seat: int) -> bool:
        hand = game.hands[seat]
        people = working_cards(game, seat, hand.people)
        return any(CARDS[card].deck in decks for card in hand.cards) or any(
            PERSON_CARDS[each].type in types for each in people
        )

    return [BattleCard(side.seat, moment) for side in battle.sides if not side.barbarian and might(side.seat)]


def draw_hands(game: Game) -> None:
    battle = game.battle
    assert battle
    battle.mustering = False
    if "outnumbered" in game.ruleset.occasions:
        game.push(*card_chances(game, battle, "battle_start"), Outnumbered())
    for side in battle.sides:
        hand = game.hands[side.seat]
        if side.barbarian:
            drawn = [chance.draw(game, arm) for arm in GROUND_ARMS]
            hand.battle = sorted(card for card in drawn if card)
            game.push(*(ArmBarbarians(side.seat) for card in drawn if not card))
            continue
        hand.battle = chance.blind_pick(game, "battle hand", side.seat, hand.units, side.to_draw)
        side.to_draw = 0
        for card in hand.battle:
            hand.units.remove(card)


def compare_hands(game: Game) -> None:
    """Fire the triggers of a defender that has fewer units in hand than the attacker (FF-119)."""
    assert game.battle
    attacker, defender = game.battle.sides
    if not defender.barbarian and len(game.hands[defender.seat].battle) < len(game.hands[attacker.seat].battle):
        fire(game, defender.seat, "outnumbered")


def side_of(battle: Battle, seat: int) -> int:
    return next(number for number, side in enumerate(battle.sides) if side.seat == seat)


def arm_barbarians(game: Game, step: ArmBarbarians, form: Form) -> Deed:
    """Draw a barbarian unit from another ground deck, in place of an empty one (OPEN-22)."""
    arm = form.pick("arm", [arm for arm in GROUND_ARMS if chance.left_in(game, arm)], "OPEN-22")

    def deed() -> None:
        card = chance.draw(game, arm)
        assert card
        insort(game.hands[step.seat].battle, card)

    return deed


def strength(table: Table, side: Side, card: str) -> int:
    return UNITS[card].strength + side.rank - 1 if side.barbarian else units.strength(table, side.seat, card)


def health(table: Table, side: Side, card: str) -> int:
    return UNITS[card].health + side.rank - 1 if side.barbarian else units.health(table, side.seat, card)


def numbers(table: Table, side: Side, card: str) -> int | str:
    """Return a card's numbers on this side, as players read them."""
    return units.written(table, strength(table, side, card), health(table, side, card))


def numbers_of(table: Table, unit: Fighter) -> int | str:
    """Return a played unit's numbers, as players read them."""
    return units.written(table, unit.strength, unit.health)


def title(table: Table, side: Side, card: str) -> str:
    """Return the id of the name that this unit goes by on this side."""
    arm = UNITS[card].arm
    return f"{arm}-rank{side.rank}" if side.barbarian else units.title(table, side.seat, arm)


def fighter(table: Table, number: int, card: str, sharpened: int = 0) -> Fighter:
    """Return the card as the side with this number would play it, on a new front of the battle under way."""
    battle = table.battle
    assert battle
    side, front = battle.sides[number], max((unit.front for unit in battle.units), default=0) + 1
    blow = strength(table, side, card) + sharpened
    toughness = health(table, side, card) - blow if battle.wounds_count else 0
    never_trumped = not side.barbarian and traits(table, side.seat).never_trumped
    return Fighter(number, front, card, blow, toughness=toughness, never_trumped=never_trumped)


def standing(battle: Battle, side: int) -> list[Fighter]:
    """Return the side's units that are still alive."""
    return [unit for unit in battle.units if unit.side == side and not unit.dead]


def unengaged(battle: Battle, side: int) -> list[Fighter]:
    """Return the side's living units that have their front to themselves, and so can be attacked (WW-21)."""
    engaged = [unit.front for unit in standing(battle, 1 - side)]
    return [unit for unit in standing(battle, side) if unit.front not in engaged]


def worth(battle: Battle, unit: Fighter, more_wounds: int = 0) -> int:
    """Return what the unit adds to its side's total, as it is or with more wounds (BATTLE-24, WW-23)."""
    left = unit.health - unit.wounds - more_wounds
    return 0 if left <= 0 else left if battle.wounds_count else unit.strength


def totals(battle: Battle) -> list[int]:
    """Return the attacker's and the defender's totals: the bonus, plus what the living units are worth."""
    return [
        side.bonus + sum(worth(battle, unit) for unit in standing(battle, n)) for n, side in enumerate(battle.sides)
    ]


def trumps(card: str, other: str) -> bool:
    return ARMS[UNITS[card].arm].trumps == UNITS[other].arm


def _kills_first(unit: Fighter, other: Fighter) -> bool:
    return trumps(unit.card, other.card) and not other.never_trumped and other.wounds + unit.strength >= other.health


def exchange(attacker: Fighter, defender: Fighter) -> tuple[int, int]:
    """Return the wounds that the attacking and the defending unit take (BATTLE-17, BATTLE-19)."""
    if _kills_first(attacker, defender):
        return 0, attacker.strength
    if _kills_first(defender, attacker):
        return defender.strength, 0
    return defender.strength, attacker.strength


def wound(game: Game, unit: Fighter, wounds: int) -> None:
    assert game.battle
    unit.wounds = min(unit.health, unit.wounds + wounds)
    if unit.wounds == unit.health:
        unit.dead = True
        side = game.battle.sides[unit.side]
        name = title(game, side, unit.card)
        game.tell("unit-died", seat=who(side), unit=name, strength=numbers_of(game, unit), front=unit.front)


def avenge(game: Game, struck: list[Fighter]) -> None:
    """Once a blow or an exchange is over, fire the triggers of each side that has lost one of these units (FF-120)."""
    battle = game.battle
    assert battle
    for unit in struck:
        side = battle.sides[unit.side]
        if unit.dead and not side.barbarian and standing(battle, 1 - unit.side):
            fire(game, side.seat, "unit_lost")


def check_turn(table: Table, seat: int) -> Refusal | None:
    """Check that it is this seat's battle turn, with nothing else pending."""
    if not table.battle:
        return no("BATTLE-13", "no-battle")
    if not isinstance(table.steps[-1], Fight):
        return pending_refusal(table)
    side = table.battle.sides[table.battle.turn]
    return None if side.seat == seat else no("BATTLE-14", "no-not-your-battle-turn", other=who(side))


def front_label(table: Table, unit: Fighter) -> Message:
    assert table.battle
    name = title(table, table.battle.sides[unit.side], unit.card)
    return say("label-front", front=unit.front, unit=name, strength=numbers_of(table, unit), wounds=unit.wounds)


def _exchange_note(unit: Fighter, target: Fighter) -> Message:
    taken, dealt = exchange(unit, target)
    kills = target.wounds + dealt >= target.health
    if taken < unit.health:
        return say("note-kills", wounds=taken) if kills else say("note-engaged", dealt=dealt, taken=taken)
    return say("note-both-die") if kills else say("note-dies", wounds=dealt)


def play_unit(game: Game, seat: int, form: Form) -> Deed:
    require(check_turn(game, seat))
    battle, hand = game.battle, game.hands[seat].battle
    assert battle
    side = battle.sides[battle.turn]
    require(no("BATTLE-13", "no-unit-played") if battle.played else None)
    card = form.pick(
        "unit",
        list(dict.fromkeys(hand)),
        "BATTLE-15",
        label=lambda card: say(
            "label-unit",
            unit=title(game, side, card),
            arm=UNITS[card].arm,
            strength=numbers_of(game, fighter(game, battle.turn, card, battle.sharpened)),
        ),
    )
    targets = {str(unit.front): unit for unit in unengaged(battle, 1 - battle.turn)}
    unit = fighter(game, battle.turn, card, battle.sharpened)

    def why(front: str) -> Refusal | None:
        engaged = any(str(each.front) == front for each in standing(battle, 1 - battle.turn))
        return no("WW-21", "no-front-engaged", front=int(front)) if engaged else None

    front = form.pick(
        "front",
        [*targets, NEW_FRONT],
        "BATTLE-16",
        why=why,
        note=lambda front: _exchange_note(unit, targets[front]) if front in targets else None,
        label=lambda front: front_label(game, targets[front]) if front in targets else say("label-new-front"),
    )

    def deed() -> None:
        hand.remove(card)
        if not side.barbarian:
            units.turn_up(game, seat, card)
        battle.units.append(unit)
        battle.played, battle.sharpened = True, 0
        name, shown = title(game, side, card), numbers_of(game, unit)
        if not (target := targets.get(front)):
            game.reveal("front-opened", seat=who(side), unit=name, strength=shown, front=unit.front)
            return
        unit.front = target.front
        game.reveal("front-attacked", seat=who(side), unit=name, strength=shown, front=unit.front)
        taken, dealt = exchange(unit, target)
        wound(game, target, dealt)
        wound(game, unit, taken)
        if not (unit.dead or target.dead):
            game.tell("front-engaged", front=unit.front, dealt=dealt, taken=taken)
        avenge(game, [target, unit])

    return deed


def owes_unit(game: Game) -> bool:
    """Return whether the side whose turn it is must still play a unit (BATTLE-15)."""
    battle = game.battle
    assert battle
    return not battle.played and bool(game.hands[battle.sides[battle.turn].seat].battle)


def pass_turn(game: Game) -> bool:
    """End this battle turn, and return False if it was the last. A side without units still gets one (OPEN-19)."""
    battle = game.battle
    assert battle
    battle.sides[battle.turn].had_turn = True
    battle.played = False
    for turn in (1 - battle.turn, battle.turn):
        if game.hands[battle.sides[turn].seat].battle or not battle.sides[turn].had_turn:
            battle.turn = turn
            return True
    return False
