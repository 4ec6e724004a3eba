"""What a seat's civilization, government, techs and wonders add up to."""

from functools import lru_cache

from msgspec import Struct

from engine.model.catalogue import BASE, COMPONENTS, WONDERS
from engine.model.state import Game, Table
from engine.model.steps import Triggered
from engine.model.vocabulary import Ability, Occasion, Traits, combined
from engine.rules.board import enemy_squares


class Powers(Struct, frozen=True):
    """The sum of a seat's components, whose ids are `sources`."""

    sources: tuple[str, ...]
    traits: Traits
    unlocks: frozenset[str]
    abilities: tuple[tuple[str, Ability], ...]


def working_wonders(table: Table, seat: int) -> tuple[str, ...]:
    """Return the seat's wonders that are neither obsolete (WOND-6) nor blockaded (BLOCK-4)."""
    placed = [
        (square, piece)
        for city in table.players[seat].cities
        for square, piece in city.pieces.items()
        if piece in WONDERS and piece not in table.obsolete
    ]
    if not placed:
        return ()
    enemies = enemy_squares(table, seat)
    return tuple(wonder for square, wonder in placed if square not in enemies)


@lru_cache(maxsize=2048)
def _powers(civ: str, government: str, techs: tuple[str, ...], wonders: tuple[str, ...]) -> Powers:
    sources = (civ, government, *techs, *wonders)
    return Powers(
        sources,
        combined([BASE, *(COMPONENTS[source].traits for source in sources)]),
        frozenset(name for source in sources for name in COMPONENTS[source].unlocks),
        tuple((source, ability) for source in sources for ability in COMPONENTS[source].abilities),
    )


def powers(table: Table, seat: int) -> Powers:
    player = table.players[seat]
    government = table.ruleset.governments[player.government]
    return _powers(player.civ, government, tuple(player.techs), working_wonders(table, seat))


def traits(table: Table, seat: int) -> Traits:
    return powers(table, seat).traits


def sources_of(table: Table, seat: int, trait: str) -> list[tuple[str, int]]:
    """Return the components that give the seat this trait, each with its amount."""
    amounts = [(source, getattr(COMPONENTS[source].traits, trait)) for source in powers(table, seat).sources]
    return [(source, int(amount)) for source, amount in amounts if amount]


def stacking_limit(table: Table, seat: int) -> int:
    own = traits(table, seat)
    return own.stacking + own.extra_stacking


def figures_left(table: Table, seat: int, kind: str) -> int:
    """Return how many more armies or scouts the seat can put on the map."""
    own = traits(table, seat)
    supply = own.armies if kind == "army" else own.scouts
    return supply - sum(figure.kind == kind for figure in table.players[seat].figures)


def fire(game: Game, seat: int, *occasions: Occasion, subject: str = "") -> None:
    """Have the seat's triggers for these occasions played next."""
    game.push(
        *(
            Triggered(seat, source, index, subject)
            for occasion in occasions
            for source in powers(game, seat).sources
            for index, trigger in enumerate(COMPONENTS[source].triggers)
            if occasion in trigger.on
        )
    )
