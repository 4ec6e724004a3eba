"""What a seat's civilization, government, techs, wonders and other cards add up to."""

from functools import cache, lru_cache
from typing import TypeAlias

from msgspec import Struct

from engine.model.catalogue import BASE, COMPONENTS, INVESTMENTS, PEOPLE, PERSON_CARDS, WONDERS
from engine.model.geometry import Square
from engine.model.kinds import Expansions
from engine.model.ruleset import EVERYTHING, ruleset_with
from engine.model.state import Figure, Game, Table, known_hand
from engine.model.steps import Triggered
from engine.model.traits import Traits, combined
from engine.model.vocabulary import Ability, Coin, Occasion, Trigger
from engine.rules.board import controlled_city_states, figures_at, is_blockaded

NEVER = "never"
"""The instruction that keeps a great person card face down."""
_WONDERS = frozenset(EVERYTHING.wonders)
_Ids: TypeAlias = tuple[str, ...]


class Powers(Struct, frozen=True):
    """The sum of a seat's components, whose ids are `sources`."""

    sources: tuple[str, ...]
    traits: Traits
    unlocks: frozenset[str]
    abilities: tuple[tuple[str, Ability], ...]
    triggers: tuple[tuple[str, int, Trigger], ...]  # each with its place among those of its source


def working_wonders(table: Table, seat: int) -> tuple[str, ...]:
    """Return the seat's wonders that are neither obsolete (WOND-6) nor blockaded (BLOCK-4)."""
    working: tuple[str, ...] = ()
    for city in table.players[seat].cities:
        if city.pieces and not _WONDERS.isdisjoint(city.pieces.values()):
            for square, piece in city.pieces.items():
                if piece in _WONDERS and piece not in table.obsolete and not is_blockaded(table, seat, square):
                    working += (piece,)
    return working


def working_types(table: Table, seat: int) -> set[str]:
    """Return the types of great person of which the seat has an unblockaded marker on the map (FF-87)."""
    return {
        piece
        for city in table.players[seat].cities
        for square, piece in city.pieces.items()
        if piece in PEOPLE and not is_blockaded(table, seat, square)
    }


def working_cards(table: Table, seat: int, cards: list[str]) -> list[str]:
    """Return those of the seat's great person cards that have a marker to work with."""
    if not cards:
        return []
    types = working_types(table, seat)
    return [card for card in cards if PERSON_CARDS[card].type in types]


@cache
def level_of(investment: str, markers: int) -> str | None:
    """Return the id of the level that is in force with this many markers, or None (FF-75)."""
    reached = [needed for needed in INVESTMENTS[investment] if needed <= markers]
    return f"{investment}:{max(reached)}" if reached else None


@lru_cache(maxsize=2048)
def _powers(expansions: Expansions, civ: str, government: str, techs: _Ids, others: _Ids, policies: _Ids) -> Powers:
    card = ruleset_with(expansions).governments[government]
    sources = (civ, card, *techs, *others, *(() if COMPONENTS[card].traits.policies_idle else policies))
    return Powers(
        sources,
        combined([BASE, *(COMPONENTS[source].traits for source in sources)]),
        frozenset(name for source in sources for name in COMPONENTS[source].unlocks),
        tuple((source, ability) for source in sources for ability in COMPONENTS[source].abilities),
        tuple((source, *numbered) for source in sources for numbered in enumerate(COMPONENTS[source].triggers)),
    )


def powers(table: Table, seat: int) -> Powers:
    player = table.players[seat]
    others = working_wonders(table, seat)
    if player.people or player.investments:
        levels = [level_of(name, markers) for name, markers in player.investments.items()]
        others += (*filter(None, levels), *working_cards(table, seat, player.people))
    return _powers(
        table.variants.expansions, player.civ, player.government, tuple(player.techs), others, tuple(player.policies)
    )


def traits(table: Table, seat: int) -> Traits:
    return powers(table, seat).traits


def sources_of(table: Table, seat: int, trait: str) -> list[tuple[str, int]]:
    """Return the components that give the seat this trait, each with its amount."""
    sources = powers(table, seat).sources
    return [(source, int(amount)) for source in sources if (amount := getattr(COMPONENTS[source].traits, trait))]


def stacking_limit(table: Table, seat: int) -> int:
    return traits(table, seat).stacking_limit


def gatherers(table: Table, seat: int) -> list[Figure]:
    """Return the seat's figures that gather squares: its scouts, and with the right trait its armies too."""
    armies_too = traits(table, seat).armies_gather
    return [figure for figure in table.players[seat].figures if armies_too or figure.kind == "scout"]


def coin_cap(table: Table, seat: int, printed: int) -> int:
    """Return how many coin tokens the seat may put on a tech with this printed cap (COIN-4, W4)."""
    return printed + traits(table, seat).coin_cap


def is_full(table: Table, seat: int, card: str, effect: Coin) -> bool:
    """Return whether the seat's card with this effect can take no more coin tokens."""
    return effect.cap is not None and table.players[seat].tokens.get(card, 0) >= coin_cap(table, seat, effect.cap)


def figures_left(table: Table, seat: int, kind: str) -> int:
    """Return how many more armies or scouts the seat can put on the map."""
    own = traits(table, seat)
    supply = own.armies if kind == "army" else own.scouts
    return supply - sum(figure.kind == kind for figure in table.players[seat].figures)


def _only_passing_over_closer(table: Table, seat: int, rival: int) -> bool:
    """Return whether nothing but the seat's group under way blockades a wonder that closes the rival's outskirts.

    Such a group cannot open them for itself, unless it has been stopped there (FF-124, FF-125).
    """
    moving = table.move.figures if table.move and table.move.seat == seat else ()
    for city in table.players[rival].cities if moving else ():
        for square, piece in city.pieces.items():
            if piece in WONDERS and WONDERS[piece].traits.closes_outskirts and piece not in table.obsolete:
                there = figures_at(table, seat, square)
                return bool(there) and square not in table.locked and all(each.id in moving for each in there)
    return False


def closed_squares(table: Table, seat: int) -> set[Square]:
    """Return the rivals' outskirts in which the seat's figures may not stop (FF-123, WW-107)."""
    closed: set[Square] = set()
    for rival in table.rivals(seat) if table.ruleset.traits.closes_outskirts else ():
        if traits(table, rival).closes_outskirts or _only_passing_over_closer(table, seat, rival):
            closed.update(
                *(city.outskirts for city in table.players[rival].cities), controlled_city_states(table, rival)
            )
    return closed


def card_with(table: Table, seat: int, trait: str) -> str | None:
    """Return a working great person card with this trait, face up or, as far as this table shows, face down."""
    if not getattr(table.ruleset.traits, trait):
        return None
    cards = [*table.players[seat].people, *known_hand(table, seat).people]
    having = [card for card in cards if getattr(COMPONENTS[card].traits, trait)]
    return next(iter(working_cards(table, seat, having)), None)


def volunteers(game: Game, seat: int) -> list[str]:
    """Return the face-down cards that are turned up when they would help: the kept ones, unless told otherwise.

    The owner decides that ahead, so that nobody is asked, and no pause tells who holds what (FF-90, FF-94).
    """
    hand = game.hands[seat]
    if not hand.people:
        return []
    willing = [card for card in hand.people if PERSON_CARDS[card].kept and hand.instructions.get(card) != NEVER]
    return working_cards(game, seat, willing)


def turn_up(game: Game, seat: int, card: str) -> None:
    """Turn a kept card face up, unless it is already."""
    hand = game.hands[seat]
    if card in hand.people:
        hand.people.remove(card)
        hand.instructions.pop(card, None)
        game.players[seat].people.append(card)
        game.exposed += 1
        game.reveal("person-card-shown", seat=seat, item=card)


def turn_up_for(game: Game, seat: int, trait: str) -> bool:
    """Turn up a face-down card with a trait that would help now, and return whether there was one."""
    card = next((card for card in volunteers(game, seat) if getattr(COMPONENTS[card].traits, trait)), None)
    if card:
        turn_up(game, seat, card)
    return bool(card)


def fire_own(game: Game, seat: int, source: str, subject: str = "") -> None:
    """Have all the triggers of something that the seat has just found or reached played next."""
    game.push(*(Triggered(seat, source, index, subject) for index, _ in enumerate(COMPONENTS[source].triggers)))


def fire(game: Game, seat: int, *occasions: Occasion, subject: str = "") -> None:
    """Have the seat's triggers for these occasions played next. A face-down card that has one is turned up first."""
    if game.ruleset.occasions.isdisjoint(occasions):
        return
    for card in volunteers(game, seat):
        if any(occasion in trigger.on for trigger in COMPONENTS[card].triggers for occasion in occasions):
            turn_up(game, seat, card)
    triggers = powers(game, seat).triggers
    game.push(
        *[
            Triggered(seat, source, index, subject)
            for occasion in occasions
            for source, index, trigger in triggers
            if occasion in trigger.on
        ]
    )
