"""Checks that a position is possible. Run after each action, they find a fault at the action that causes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise

from engine import referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import BUILDINGS, DECK_OF, FIGURES, MAX_TRADE, PERSON_CARDS, RESOURCES, TRACK, WONDERS
from engine.model.geometry import distance
from engine.model.kinds import DEALS
from engine.model.state import Game
from engine.model.steps import Discard, DropPolicy, KeepCard
from engine.rules import board, culture, policies, research, units
from engine.rules.cities import SPACING
from engine.rules.powers import figures_left, stacking_limit, traits
from engine.views import face_up_items


def broken(game: Game) -> list[str]:
    """Return a sentence for each thing that is wrong with the position."""
    return [
        *_supply_faults(game),
        *(fault for seat in game.seats for fault in _seat_faults(game, seat)),
        *_map_faults(game),
        *_turn_faults(game),
    ]


def _supply_faults(game: Game) -> Iterator[str]:
    things = [
        *face_up_items(game),
        *game.under.values(),
        *game.left_out,
        *(card for deck in game.decks.values() for card in deck),
        *(thing for hand in game.hands for thing in (*hand.cards, *hand.markers, *hand.units, *hand.battle)),
        *(card for hand in game.hands for card in hand.people),
        *(resource for player in game.players for resource in player.resources),
    ]
    counts = Counter(things)
    box = game.ruleset.copies
    for thing in [*box, *(thing for thing in counts if thing not in box and thing in DECK_OF)]:
        if counts[thing] != box[thing]:
            yield f"the game has {counts[thing]} of {thing}, the box {box[thing]}"
    for resource in RESOURCES:
        if game.market[resource] < 0 or counts[resource] + game.market[resource] != len(game.players):
            yield f"{resource} tokens: {game.market[resource]} in the market and {counts[resource]} held"
    for name in game.ruleset.buildings:
        if counts[name] and board.buildings_left(game, name) < 0:
            yield f"more of {name} than there are markers"


def _seat_faults(game: Game, seat: int) -> Iterator[str]:
    player = game.players[seat]
    if not (0 <= player.trade <= MAX_TRADE and player.culture >= 0 and 0 <= player.track <= len(TRACK)):
        yield f"seat {seat} has {player.trade} trade and {player.culture} culture, on space {player.track}"
    if any(count <= 0 for count in player.tokens.values()):
        yield f"seat {seat} has an empty pile of coin tokens"
    if len(player.cities) > traits(game, seat).cities:
        yield f"seat {seat} has too many cities"
    cards = Counter(PERSON_CARDS[card].type for card in (*player.people, *game.hands[seat].people))
    markers = Counter([*player.reserve, *(piece for city in player.cities for piece in city.pieces.values())])
    if cards - markers and not game.hands[seat].drawn:
        yield f"seat {seat} has a great person card without a marker"
    drawn = [] if units.commands_barbarians(game, seat) else game.hands[seat].battle
    if player.seen_units and Counter(player.seen_units) - Counter([*game.hands[seat].units, *drawn]):
        yield f"seat {seat} lacks a unit that it was seen to keep"
    held = player.policies
    dropping = sum(isinstance(step, DropPolicy) and step.seat == seat for step in game.steps)
    if len(held) - dropping > policies.maximum(game, seat):
        yield f"seat {seat} has too many policies"
    if len(set(held)) < len(held) or any(game.ruleset.policies[policy].other_side in held for policy in held):
        yield f"seat {seat} holds a policy card twice"
    if any(figures_left(game, seat, kind) < 0 for kind in FIGURES):
        yield f"seat {seat} has too many figures"
    for square, count in Counter(figure.square for figure in player.figures).items():
        if square not in game.land or count > stacking_limit(game, seat) + game.ruleset.lapsing_stacking:
            yield f"seat {seat} has {count} figures on {square}"
    rows = [len(row) for row in research.rows(game, seat).values()]
    if len(set(player.techs)) < len(player.techs) or any(upper and upper >= lower for lower, upper in pairwise(rows)):
        yield f"seat {seat} has an impossible pyramid"
    for city in player.cities:
        placed = city.pieces.values()
        starred = sum(piece in BUILDINGS and BUILDINGS[piece].star for piece in placed)
        if starred > 1 or sum(piece in WONDERS for piece in placed) > 1 or not set(city.pieces) <= set(city.outskirts):
            yield f"the city at {city.square} holds what it cannot"
    if not game.result and culture.over_limit(game, seat) and not isinstance(game.steps[-1], Discard | KeepCard):
        yield f"seat {seat} is over its hand limit"


def _map_faults(game: Game) -> Iterator[str]:
    for (_, one), (_, other) in combinations(board.cities(game), 2):
        if any(distance(here, there) < SPACING for here in one.centres for there in other.centres):
            yield f"the cities at {one.square} and {other.square} overlap"
    if game.markers.keys() != game.under.keys():
        yield "a hut or village has no marker"
    for square in (*game.city_states, *game.relics):
        if square in game.markers or board.city_at(game, square) or board.city_around(game, square):
            yield f"the city-state or relic on {square} has no square of its own"
    holders = [
        *game.markers,
        *(
            square
            for player in game.players
            for square in {
                *(figure.square for figure in player.figures),
                *(at for city in player.cities for at in city.centres),
            }
        ),
    ]
    for square, count in Counter(holders).items():
        if count > 1 and not (game.battle and game.battle.square == square):
            yield f"{square} has two holders"


def _turn_faults(game: Game) -> Iterator[str]:
    if game.result:
        return
    debts = referee.debts(game)
    if not debts:
        yield "nobody owes anything"
    for debt in debts:
        choices = Choices(game, debt.seat)
        if not any(choices.possible(Action(kind)) for kind in reversed(choices.candidates()) if kind not in DEALS):
            yield f"seat {debt.seat} owes {debt.kind} and cannot act"
