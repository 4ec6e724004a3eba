"""Seeded games for the property tests: some from the box, most stuffed with everything that makes rules meet.

CIVBOT_PROPERTY_GAMES=200 runs the properties wider than CI does.
"""

import os
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec

from engine import referee
from engine.ai.agent import Seat, at_random
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import ARMS, CULTURE_DECKS, PEOPLE, RESOURCES
from engine.model.geometry import AROUND, distance
from engine.model.kinds import DEALS
from engine.model.messages import Event
from engine.model.state import OPTIONS, SHEET, City, Game, Variants
from engine.rules import board, chance, cities, goods, movement, pieces, production, setup, units, yields
from engine.rules.powers import figures_left, powers, traits

GAMES = int(os.environ.get("CIVBOT_PROPERTY_GAMES", "18"))
ACTIONS = 110

VARIANTS = [Variants(), *(Variants(**{option: True}) for option in OPTIONS), Variants(*[True] * len(OPTIONS))]
# Without these weights a random seat would mostly haggle and end its part.
WEIGHTS = {"card": 8, "ability": 5, "move": 4, "battle": 2, "done": 0.7, "wave": 0.3, "offer": 0.1, "send": 0.3}


class Moment(NamedTuple):
    """One action of a playout, with the saved game on both sides of it."""

    name: str
    before: bytes
    seat: int
    action: Action
    events: list[Event]
    after: bytes


def save(game):
    return msgspec.json.encode(game)


def load(saved):
    return msgspec.json.decode(saved, type=Game)


def boxed(number):
    variants = VARIANTS[number % len(VARIANTS)]
    players = min(2 + number // 2 % 3, setup.most_players(variants))
    return referee.new_game(f"property {number}", [None] * players, variants)[0]


def stuffed(number):
    game, rng = boxed(number), Random(number)
    while game.phase == "setup":
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, at_random(Seat(game, seat), rng))
    for corner in rng.sample(game.unexplored, len(game.unexplored) - 2):
        movement.reveal(game, corner, rng.choice("NESW"))
    for square in rng.sample(list(game.markers), len(game.markers) * 3 // 4):
        del game.markers[square]
        marker = game.under.pop(square)
        game.gone.append(marker) if "great_person" in marker else goods.give(game, rng.choice(game.seats), marker)
    front = min(game.land, key=lambda square: distance(square, "F8"))
    nearby = sorted(game.land, key=lambda square: distance(square, front) + rng.random())
    for stuff in (_learn, _found, _build, _deploy, _endow):
        for seat in game.seats:
            stuff(game, seat, rng, nearby)
    referee.settle(game)
    return game


def _learn(game, seat, rng, _):
    player, base = game.players[seat], rng.randint(5, 9)
    for level in (1, 2, 3, 4):
        new = [tech for tech, card in game.ruleset.techs.items() if card.level == level and tech not in player.techs]
        player.techs += rng.sample(new, base - level + (level > 1))
    unlocked = sorted(name.partition(":")[2] for name in powers(game, seat).unlocks if ":" in name)
    player.government = rng.choice(["despotism", *unlocked])


def _found(game, seat, rng, nearby):
    if sites := [square for square in nearby if not cities.check_site(game, seat, square)]:
        site = next((square for square in sites if square not in game.markers), None)
        if site and not any(figure.square == site for player in game.players for figure in player.figures):
            game.players[seat].cities.append(City(site, walls=rng.random() < 0.5))


def _build(game, seat, rng, _):
    for city in game.players[seat].cities:
        wonders = game.decks["wonders"]
        buildings = [name for name in production.unlocked_buildings(game, seat) if name != "city_walls"]
        for piece in [*rng.sample(wonders, min(1, len(wonders))), game.decks["people"][-1], *buildings[:3]]:
            free = [
                square
                for square in AROUND[city.square]
                if square not in city.pieces and not pieces.check_piece_site(game, seat, city, piece, square)
            ]
            if free and not production.check_supply(game, seat, city, piece):
                city.pieces[rng.choice(free)] = piece
                if piece in game.ruleset.wonders or piece in PEOPLE:
                    game.decks["wonders" if piece in game.ruleset.wonders else "people"].remove(piece)


def _deploy(game, seat, rng, nearby):
    afloat, enemies = traits(game, seat).stops_on_water, board.enemy_squares(game, seat)
    free = [
        square
        for square in nearby
        if square not in game.markers
        and square not in enemies
        and not board.city_at(game, square)
        and (afloat or not board.is_water(game, square))
    ]
    camps = rng.sample(free[:20], 3)
    for kind in ("scout", "army", "army", "army", "army"):
        if figures_left(game, seat, kind) and not pieces.check_room(game, seat, square := rng.choice(camps)):
            pieces.add_figure(game, seat, kind, square)
    for arm in rng.choices([arm for arm in ARMS if traits(game, seat).rank(arm)], k=3):
        units.recruit(game, seat, arm)


def _endow(game, seat, rng, _):
    player = game.players[seat]
    player.trade, player.culture, player.track = rng.randint(0, 27), rng.randint(0, 25), rng.randint(0, 19)
    player.tokens[SHEET] = rng.randint(1, 6)
    for resource in rng.sample(RESOURCES, 3):
        goods.take_from_market(game, seat, resource)
    for deck in rng.choices(CULTURE_DECKS, k=yields.hand_limit(game, seat)):
        goods.give(game, seat, chance.draw(game, deck))


def any_action(game, rng):
    """Mostly of a seat that owes something, but any seat may try to butt in."""
    seats = [rng.choice(referee.debts(game)).seat]
    if rng.random() < 0.2:
        seats.insert(0, rng.choice(game.seats))
    for seat in seats:
        choices = Choices(game, seat)
        kinds = [kind for kind in choices.candidates() if seat == seats[-1] or kind not in DEALS]
        for kind in sorted(kinds, key=lambda kind: rng.expovariate(WEIGHTS.get(kind, 1))):
            if action := choices.complete(Action(kind), rng):
                return seat, action
    raise AssertionError(f"seat {seats[-1]} owes a decision and has no legal action")


@cache
def playout(number):
    game, rng = boxed(number) if number % 8 == 2 else stuffed(number), Random(number)
    moments, before = [], save(game)
    while not game.result and len(moments) < ACTIONS:
        seat, action = any_action(game, rng)
        events = referee.apply(game, seat, action)
        moments.append(Moment(f"game {number}, action {len(moments)}", before, seat, action, events, save(game)))
        before = moments[-1].after
    return moments


def moments(every=1):
    """Every so many actions of each playout; a test that is slow for each takes fewer."""
    return [moment for number in range(GAMES) for moment in playout(number)[number % every :: every]]
