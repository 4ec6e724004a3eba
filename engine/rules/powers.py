"""What a seat's civilization, government, techs, wonders and policies add up to."""

from functools import lru_cache

from msgspec import Struct

from engine.model.catalogue import BASE, COMPONENTS, WONDERS
from engine.model.state import Figure, Game, Table
from engine.model.steps import Triggered
from engine.model.vocabulary import Ability, Coin, Occasion, Traits, combined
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
def _powers(
    civ: str, government: str, techs: tuple[str, ...], wonders: tuple[str, ...], policies: tuple[str, ...]
) -> Powers:
    sources = (civ, government, *techs, *wonders, *(() if COMPONENTS[government].traits.policies_idle else policies))
    return Powers(
        sources,
        combined([BASE, *(COMPONENTS[source].traits for source in sources)]),
        frozenset(name for source in sources for name in COMPONENTS[source].unlocks),
        tuple((source, ability) for source in sources for ability in COMPONENTS[source].abilities),
    )


def powers(table: Table, seat: int) -> Powers:
    player = table.players[seat]
    government = table.ruleset.governments[player.government]
    return _powers(player.civ, government, tuple(player.techs), working_wonders(table, seat), tuple(player.policies))


def traits(table: Table, seat: int) -> Traits:
    return powers(table, seat).traits


def sources_of(table: Table, seat: int, trait: str) -> list[tuple[str, int]]:
    """Return the components that give the seat this trait, each with its amount."""
    amounts = [(source, getattr(COMPONENTS[source].traits, trait)) for source in powers(table, seat).sources]
    return [(source, int(amount)) for source, amount in amounts if amount]


def stacking_limit(table: Table, seat: int) -> int:
    own = traits(table, seat)
    return own.stacking + own.extra_stacking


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
