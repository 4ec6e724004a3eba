"""All that a scenario can state about a game, under the names that a file uses."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec

from engine import referee, views
from engine.choices import Choices
from engine.model.actions import Debt
from engine.model.catalogue import ARMS
from engine.model.geometry import XY
from engine.model.messages import BARBARIANS, Event, Message, value_types
from engine.model.state import NONE, SHEET, Battle, Game, Table
from engine.rules import battle as battles
from engine.rules import board, cities, movement, research, units, yields
from engine.rules.powers import gatherers, stacking_limit, traits
from engine.scenario.position import seat_names

Facts: TypeAlias = dict[str, Any]
"""Every key is known, so any other is a mistake. A costly fact is a function."""


@dataclass(frozen=True, slots=True)
class SparseTable:
    """A table in which each of `keys` that is not `held` reads as `blank`."""

    held: Mapping[str, Any]
    keys: Collection[str]
    blank: object = NONE


@dataclass(frozen=True, slots=True)
class NamedMessage:
    """A message, with its seats named and each argument as a list of words."""

    key: str
    args: dict[str, list[str]]
    rule: str = ""

    def __str__(self) -> str:
        args = (f"{name}={','.join(words)}" for name, words in self.args.items())
        return " ".join([self.rule, self.key, *args]).strip()


@dataclass(frozen=True, slots=True)
class EventList:
    """Events, which are matched by pattern and in order, unlike other lists."""

    events: list[NamedMessage]


def seat_name(table: Table, seat: int | str) -> str:
    """Return the name that a scenario gives this seat: its civilization, or "barbarians"."""
    return "barbarians" if int(seat) == BARBARIANS else table.players[int(seat)].civ


def name_seats(table: Table, message: Message) -> NamedMessage:
    """Return the message with its seat numbers replaced by their names."""
    args = {}
    for name, value in message.args.items():
        words = value if isinstance(value, list) else [str(value)]
        holds_seats = value_types(message.key).get(name) == "seat"
        args[name] = [seat_name(table, word) for word in words] if holds_seats else words
    return NamedMessage(message.key, args, getattr(message, "rule", ""))


def of_game(game: Game, events: list[Event]) -> Facts:
    """Return every fact that a step can check. `events` are those of the last action or skip."""
    result, battle = game.result, game.battle or game.last_battle

    def seat_facts(seat: int) -> Callable[[], Facts]:
        return lambda: _of_seat(game, seat, events)

    return {
        "round": game.round,
        "phase": game.phase,
        "first": seat_name(game, game.first),
        "owes": lambda: _debts(game, referee.debts(game)),
        "over": result is not None,
        "winners": [seat_name(game, seat) for seat in result.winners] if result else [],
        "victory": (result and result.victory) or NONE,
        "squares": SparseTable(game.land, XY),
        "markers": SparseTable(game.under, XY),
        "tiles": SparseTable(game.tiles, XY),
        "face_down": game.unexplored,
        "locked": game.locked,
        "city_states": SparseTable(game.city_states, XY),
        "relics": SparseTable(game.relics, XY),
        "village_icons": game.village_icons,
        "market": dict(game.market),
        "buildings": lambda: {name: board.buildings_left(game, name) for name in game.ruleset.buildings},
        "wonders": game.wonders,
        "obsolete": game.obsolete,
        "decks": dict(game.decks),
        "discards": SparseTable({deck: pile for deck, pile in game.discards.items() if pile}, game.ruleset.decks, []),
        "gone": game.gone,
        "moving": [figure.kind for figure in movement.under_way(game)],
        "points": game.move.points if game.move else 0,
        "battle": lambda: _of_battle(game, battle) if battle else NONE,
        "events": lambda: _visible_events(game, events, None),
        **{name: seat_facts(seat) for name, seat in seat_names(game).items()},
    }


def _debts(table: Table, debts: list[Debt]) -> list[str]:
    return [f"{seat_name(table, debt.seat)} {debt.kind}" for debt in debts]


def _visible_events(table: Table, events: list[Event], seat: int | None) -> EventList:
    return EventList([name_seats(table, event) for event in events if event.visible_to(seat)])


def _of_seat(game: Game, seat: int, events: list[Event]) -> Facts:
    player, hand, own = game.players[seat], game.hands[seat], traits(game, seat)
    return {
        "government": player.government,
        "trade": player.trade,
        "culture": player.culture,
        "track": player.track,
        "techs": player.techs,
        "tokens": SparseTable(player.tokens, [SHEET, *game.ruleset.components], 0),
        "resources": player.resources,
        "markers": hand.markers,
        "cards": hand.cards,
        "units": hand.units,
        "reserve": player.reserve,
        "policies": player.policies,
        "investments": SparseTable(player.investments, game.ruleset.investments, 0),
        "people": hand.people,
        "face_up_people": player.people,
        "counters": SparseTable(player.counters, game.ruleset.person_cards, 0),
        "second_centre": (player.cities[0].second if player.cities else None) or NONE,
        "city_markers": SparseTable({city.square: city.marker for city in player.cities if city.marker}, XY),
        "pyramid": lambda: {str(row): held for row, held in research.rows(game, seat).items()},
        "programs": [city.square for city in player.cities if city.program],
        "capital": player.cities[0].square if player.cities else NONE,
        "cities": [city.square for city in player.cities if not city.capital],
        "walls": [city.square for city in player.cities if city.walls],
        "pieces": SparseTable({square: piece for city in player.cities for square, piece in city.pieces.items()}, XY),
        "armies": [figure.square for figure in player.figures if figure.kind == "army"],
        "scouts": [figure.square for figure in player.figures if figure.kind == "scout"],
        "sends": lambda: SparseTable(
            {each.square: cities.served_city(game, seat, each) or NONE for each in gatherers(game, seat)}, XY
        ),
        "coins": lambda: yields.coins(game, seat),
        "income": lambda: yields.trade(game, seat),
        "production": lambda: {city.square: yields.production(game, seat, city) for city in player.cities},
        "arts": lambda: {city.square: yields.culture(game, seat, city) for city in player.cities},
        "combat": lambda: yields.total(yields.combat_parts(game, seat)),
        "ranks": lambda: {arm: units.rank(game, seat, arm) for arm in ARMS},
        "speed": own.speed,
        "stacking": stacking_limit(game, seat),
        "hand_limit": lambda: yields.hand_limit(game, seat),
        "city_limit": own.cities,
        "can": lambda: Choices(game, seat).kinds(),
        "events": lambda: _visible_events(game, events, seat),
        "sees": lambda: _of_view(game, seat),
    }


def _of_view(game: Game, seat: int) -> Facts:
    view = views.view_of(game, seat)
    assert view.hand
    return {
        "cards": view.hand.cards,
        "markers": view.hand.markers,
        "units": view.hand.units,
        "battle_hand": view.hand.battle,
        "enemy_hand": NONE if view.enemy_hand is None else view.enemy_hand,
        "research": view.hand.research or NONE,
        "second_research": view.hand.second_research or NONE,
        "backs": {
            seat_name(view, other): SparseTable(
                view.backs[other],
                ["units", "battle", *game.ruleset.decks, *map(views.card_back, game.ruleset.person_cards)],
                0,
            )
            for other in view.seats
        },
        "decks": view.deck_sizes,
        "owes": _debts(view, view.owed),
        "offers": SparseTable(
            {seat_name(view, deal.seat): {"give": deal.give, "want": deal.want} for deal in view.offers},
            game.ruleset.civilizations,
        ),
        "anywhere": lambda: sorted(set(_words(msgspec.to_builtins(view)))),
    }


def _words(data: object) -> Iterator[str]:
    """Yield every string in nested data, keys included."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _words(item)


def _of_battle(game: Game, battle: Battle) -> Facts:
    def side_facts(n: int) -> Facts:
        side = battle.sides[n]
        fronts = {
            str(unit.front): {
                "unit": unit.card,
                "strength": unit.strength,
                "health": unit.health,
                "wounds": unit.wounds,
            }
            for unit in battles.standing(battle, n)
        }
        return {
            "seat": seat_name(game, battles.who(side)),
            "hand": game.hands[side.seat].battle,
            "bonus": side.bonus,
            "total": battles.totals(battle)[n],
            "fronts": SparseTable(fronts, [str(front) for front in range(1, 100)]),
            "killed": [unit.card for unit in battle.units if unit.side == n and unit.dead],
        }

    names = [seat_name(game, battles.who(side)) for side in battle.sides]
    return {
        "square": battle.square,
        "turn": names[battle.turn] if battle.winner is None else NONE,
        "winner": NONE if battle.winner is None else names[battle.winner],
        "attacker": side_facts(0),
        "defender": side_facts(1),
    }
