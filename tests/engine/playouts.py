"""Seeded games for the property tests: some from the box, most stuffed with everything that makes rules meet.

Each has a number, those from `FIRST_EXPANDED` on are played with Wisdom and Warfare, and those from `FIRST_FAMED` on
with Fame and Fortune, alone or with the other.
CIVBOT_PROPERTY_GAMES=200 runs the properties wider than CI does.
"""

import os
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine import referee
from engine.ai.agent import Seat, at_random
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import (
    ARMS,
    CULTURE_DECKS,
    DECK_OF,
    INSTANT_FACES,
    MARKERS,
    PEOPLE,
    PERSON_CARDS,
    RESOURCES,
    TECHS,
    WONDERS,
)
from engine.model.geometry import AROUND, distance
from engine.model.kinds import DEALS
from engine.model.messages import Event
from engine.model.ruleset import BASE_GAME, ruleset_with
from engine.model.state import FEATURE_OF_OPTION, OPTIONS, SHEET, City, Game, Variants
from engine.rules import board, chance, cities, goods, movement, pieces, policies, production, setup, units, yields
from engine.rules.powers import figures_left, powers, traits

GAMES = int(os.environ.get("CIVBOT_PROPERTY_GAMES", "18"))
FIRST_EXPANDED, FIRST_FAMED = 72_000, 84_000
BASE_NUMBERS, EXPANDED_NUMBERS = range(GAMES), range(FIRST_EXPANDED, FIRST_EXPANDED + GAMES // 2)
FAMED_NUMBERS = range(FIRST_FAMED, FIRST_FAMED + GAMES // 3)
NUMBERS = [*BASE_NUMBERS, *EXPANDED_NUMBERS, *FAMED_NUMBERS]
ACTIONS, FAMED_ACTIONS = 110, 85
WISDOM, FAME = ruleset_with(("wisdom_and_warfare",)), ruleset_with(("fame_and_fortune",))
NEW_WONDERS = [wonder for wonder in WISDOM.wonders if wonder not in BASE_GAME.wonders]

RARE_HUTS = ("hut.city_state", "hut.friendly_barbarian", "hut.native_art_3", "hut.teacher")

# The draft excludes the advanced setup, and has tests of its own.
BASE_OPTIONS = [option for option in OPTIONS if option not in (*FEATURE_OF_OPTION, "draft")]
VARIANTS = [Variants.named(names) for names in ([], *([option] for option in BASE_OPTIONS), BASE_OPTIONS)]
# The seats and the variants of each game with Fame and Fortune, in turn.
FAMED_TABLES = [
    (["arabia", "greece", "india", "spain", None], []),
    (["greece", "zulu"], ["wisdom_and_warfare", "sealed_interrupts"]),
    (["india", "arabia", "america"], ["advanced_arabia", "sealed_interrupts", "escorts"]),
    (["spain", "aztecs", "arabia", None, None], ["wisdom_and_warfare"]),
    (["arabia", "china"], []),
    (["greece", "spain", None], ["without_investments", "without_person_cards", "advanced_greece"]),
    ([None] * 5, ["wisdom_and_warfare", "advanced_setup", "tie_breaker"]),
]
# Without these weights a random seat would mostly haggle and end its part.
WEIGHTS = {"card": 8, "ability": 5, "move": 4, "battle": 2, "done": 0.7, "wave": 0.3, "offer": 0.1, "send": 0.3}
# Fewer moves, so that the shorter run of games reaches Research and a second Start of Turn.
EXPANDED_WEIGHTS = WEIGHTS | {"move": 1.5, "explore": 0.3, "found": 8, "research": 8, "government": 0.3}
FAMED_WEIGHTS = EXPANDED_WEIGHTS | {"invest": 8, "disband": 0.5, "instruct": 0.1, "turn_up": 0.4, "person": 0.2}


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
    if number >= FIRST_FAMED:
        civs, names = FAMED_TABLES[number % len(FAMED_TABLES)]
        return referee.new_game(f"property {number}", civs, Variants.named(["fame_and_fortune", *names]))[0]
    variants = VARIANTS[number % len(VARIANTS)]
    if number >= FIRST_EXPANDED:
        variants = replace(variants, expansions=("wisdom_and_warfare",))
    civs = [None] * min(2 + number // 2 % 3, setup.most_players(variants))
    if variants.expansions and not variants.advanced_setup:
        new = [civ for civ in variants.ruleset.civilizations if civ not in BASE_GAME.civilizations]
        civs[:2] = new[number % len(new)], new[(number + 3) % len(new)]
    return referee.new_game(f"property {number}", civs, variants)[0]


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
        kept = MARKERS[marker] not in INSTANT_FACES
        goods.give(game, rng.choice(game.seats), marker) if kept else game.gone.append(marker)
    front = min(game.land, key=lambda square: distance(square, "F8"))
    nearby = sorted(game.land, key=lambda square: distance(square, front) + rng.random())
    for stuff in (_learn, _found, _build, _deploy, _endow):
        for seat in game.seats:
            stuff(game, seat, rng, nearby)
    if game.ruleset.policies:
        _scatter(game, rng, nearby)
        for seat in game.seats:
            _expand(game, seat, rng)
    if number >= FIRST_FAMED:
        for seat in game.seats:
            _make_famous(game, seat, rng)
        _bring_finds_near(game, rng, nearby)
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
        site = next((square for square in sites if game.markers.keys().isdisjoint([square, *AROUND[square]])), None)
        if site and not any(figure.square == site for player in game.players for figure in player.figures):
            game.players[seat].cities.append(City(site, walls=rng.random() < 0.5))


def _build(game, seat, rng, _):
    for city in game.players[seat].cities:
        wonders = game.decks["wonders"]
        buildings = [name for name in production.unlocked_buildings(game, seat) if name != "city_walls"]
        for piece in [*rng.sample(wonders, min(1, len(wonders))), *game.decks["people"][-1:], *buildings[:3]]:
            free = [
                square
                for square in city.outskirts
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
        if game.market[resource]:
            goods.take_from_market(game, seat, resource)
    for deck in rng.choices(CULTURE_DECKS, k=yields.hand_limit(game, seat)):
        goods.give(game, seat, chance.draw(game, deck))


def _scatter(game, rng, nearby):
    """Put city-states, relics, a village and huts that hide more city-states where the figures are."""
    open_land = [at for at in nearby if not board.is_water(game, at) and not board.city_around(game, at)]
    held = [at for at in open_land if any(board.figures_at(game, seat, at) for seat in game.seats)]
    empty = [at for at in open_land if board.is_empty(game, at)]
    for square in [*held[:2], empty.pop(0)]:
        if square not in game.relics:
            game.city_states[square] = chance.draw(game, "city_states")
    for relic in game.ruleset.relics:
        if relic in WISDOM.relics and relic not in game.relics.values():
            game.relics[empty.pop(0)] = relic
    if marker := chance.draw(game, "village"):
        game.markers[empty[0]], game.under[empty[0]] = "village", marker
    for square in empty[1:3]:
        if pile := next((pile for pile in (game.gone, game.decks["hut"]) if "hut.city_state" in pile), None):
            game.markers[square], game.under[square] = "hut", pile.pop(pile.index("hut.city_state"))


def _expand(game, seat, rng):
    """Give the seat its policies and a program, and new techs, wonders and cards in place of some old ones."""
    player, ruleset = game.players[seat], game.ruleset
    for tech in sorted(set(WISDOM.techs) - set(BASE_GAME.techs) - set(player.techs)):
        alike = [n for n, old in enumerate(player.techs) if n and TECHS[old].level == TECHS[tech].level]
        spare = [n for n in alike if not TECHS[player.techs[n]].unlocks and player.techs[n] in BASE_GAME.techs]
        if spare and rng.random() < 0.7 and not TECHS[player.techs[spare[0]]].traits.stacking:
            player.techs[spare[0]] = tech
    player.policies = []
    while len(player.policies) < policies.maximum(game, seat):
        taken = [side for policy in player.policies for side in (policy, ruleset.policies[policy].other_side)]
        player.policies.append(rng.choice([policy for policy in ruleset.policies if policy not in taken]))
    rng.choice(player.cities).program = True
    if "atomic_theory" in player.techs and "village.uranium" in game.decks["village"]:
        game.decks["village"].remove("village.uranium")
        goods.give(game, seat, "village.uranium")
    _swap_wonder(game, player.cities[0], rng.choice(NEW_WONDERS) if seat else "notre_dame")
    in_decks = [card for deck in CULTURE_DECKS for card in game.decks[deck] if card not in BASE_GAME.cards]
    rng.shuffle(in_decks)
    for old, card in zip(game.hands[seat].cards[:2], in_decks, strict=False):
        goods.take(game, seat, old)
        chance.discard(game, old)
        game.decks[DECK_OF[card]].remove(card)
        goods.give(game, seat, card)


def _make_famous(game, seat, rng):
    """Give the seat great people with their cards, investments, a city marker, and a new wonder and culture card."""
    player, hand, ruleset = game.players[seat], game.hands[seat], game.ruleset
    for city in player.cities:
        for square in rng.sample(city.outskirts, 10 // len(game.players)):
            free = square not in city.pieces and game.decks["people"]
            if free and not pieces.check_piece_site(game, seat, city, game.decks["people"][-1], square):
                city.pieces[square] = game.decks["people"].pop()
    people = Counter(piece for city in player.cities for piece in city.pieces.values() if piece in PEOPLE)
    people -= Counter(PERSON_CARDS[card].type for card in (*hand.people, *player.people))
    for person in people.elements() if ruleset.person_cards else ():
        card = next(card for card in game.decks["person_cards"] if PERSON_CARDS[card].type == person)
        game.decks["person_cards"].remove(card)
        goods.give(game, seat, card)
    player.investments = {name: rng.randint(1, 5) for name in ruleset.investments if rng.random() < 0.7}
    rng.choice(player.cities).marker = rng.choice(["fortification", "caravan"])
    new = [wonder for wonder in ruleset.wonders if wonder not in WISDOM.wonders]
    _swap_wonder(game, player.cities[-1], rng.choice(new))
    if in_decks := [card for deck in CULTURE_DECKS for card in game.decks[deck] if card not in WISDOM.cards]:
        card = rng.choice(in_decks)
        game.decks[DECK_OF[card]].remove(card)
        goods.give(game, seat, card)


def _bring_finds_near(game, rng, nearby):
    """Move the relics of Fame and Fortune, and markers with its new faces, to where the figures are."""
    game.relics = {square: relic for square, relic in game.relics.items() if relic not in FAME.relics}
    land = (at for at in nearby if not board.is_water(game, at) and not board.city_around(game, at))
    empty = [at for at in land if board.is_empty(game, at)]
    for relic, square in zip(FAME.relics, empty[::2], strict=False):
        game.relics[square] = relic
    for square in empty[1:6:2]:
        pile = rng.choice([game.gone, game.decks["hut"]])
        if marker := next((each for each in pile if each.startswith("hut.") and each not in WISDOM.markers), None):
            game.markers[square], game.under[square] = "hut", pile.pop(pile.index(marker))


def _swap_wonder(game, city, wonder):
    """Have the city hold this wonder in place of its own, if the wonder is unseen and another can take its place."""
    square = next((square for square, piece in city.pieces.items() if piece in WONDERS), None)
    deck, era = game.decks["wonders"], WONDERS[wonder].era
    if wonder in game.left_out and (spare := next((each for each in deck if WONDERS[each].era == era), None)):
        deck[deck.index(spare)], game.left_out[game.left_out.index(wonder)] = wonder, spare
    if square and wonder in deck:
        deck.remove(wonder)
        game.gone.append(city.pieces[square])
        city.pieces[square] = wonder


def any_action(game, rng):
    """Mostly of a seat that owes something, but any seat may try to butt in."""
    weights = EXPANDED_WEIGHTS if game.variants.expansions else WEIGHTS
    if "fame_and_fortune" in game.variants.expansions:
        weights = FAMED_WEIGHTS
    seats = [rng.choice(referee.debts(game)).seat]
    if rng.random() < 0.2:
        seats.insert(0, rng.choice(game.seats))
    for seat in seats:
        choices = Choices(game, seat)
        kinds = [kind for kind in choices.candidates() if seat == seats[-1] or kind not in DEALS]
        for kind in sorted(kinds, key=lambda kind: rng.expovariate(weights.get(kind, 1))):
            if action := choices.complete(Action(kind), rng):
                return seat, action
    raise AssertionError(f"seat {seats[-1]} owes a decision and has no legal action")


def _rare_action(game, rng):
    """Often go for what a random seat would seldom hit on: a relic, a hut, a city that can fall, an engaged front."""
    if rng.random() < 0.5:
        return None
    seat = referee.debts(game)[0].seat
    huts = [square for square, marker in game.under.items() if marker in RARE_HUTS]
    towns = [city.square for owner, city in board.cities(game) if owner != seat and not city.capital]
    wishes = [Action("move", {"to": square}) for square in (*game.relics, *huts)]
    wishes += [Action("card", {"card": "roaming_horde", "square": square}) for square in towns]
    wishes += [Action("ability", {"ability": "atomic_theory", "city": square}) for square in towns]
    hardy = [card for card in game.hands[seat].battle if card.endswith("_1_3")]
    fronts = [str(unit.front) for unit in game.battle.units if unit.card.endswith("_1_3")] if game.battle else []
    wishes += [Action("battle", {"unit": card, "front": front}) for card in hardy for front in (*fronts, "new")]
    choices = Choices(game, seat)
    return next(((seat, action) for wish in wishes if (action := choices.complete(wish, rng))), None)


def _warlike_action(game, rng):
    """Mostly hurry on to Movement and attack. With so many cards to play first, a playout would end before a battle."""
    seat = referee.debts(game)[0].seat
    if game.battle or rng.random() < 0.3:
        return None
    targets = [*board.enemy_squares(game, seat), *(city.square for _, city in board.cities(game) if not city.capital)]
    wishes = [Action("move", {"to": square}) for square in targets] if game.phase == "movement" else []
    choices = Choices(game, seat)
    return next(((seat, action) for wish in (*wishes, Action("done")) if (action := choices.complete(wish, rng))), None)


@cache
def playout(number):
    game, rng = boxed(number) if number % 8 == (2 if number < FIRST_FAMED else 6) else stuffed(number), Random(number)
    moments, before = [], save(game)
    while not game.result and len(moments) < (ACTIONS if number < FIRST_FAMED else FAMED_ACTIONS):
        wish = _warlike_action if number >= FIRST_FAMED and number % 2 else _rare_action
        seat, action = (game.variants.expansions and wish(game, rng)) or any_action(game, rng)
        events = referee.apply(game, seat, action)
        moments.append(Moment(f"game {number}, action {len(moments)}", before, seat, action, events, save(game)))
        before = moments[-1].after
    return moments


def moments(every=1, numbers=NUMBERS):
    """Every so many actions of each playout; a test that is slow for each takes fewer."""
    return [moment for number in numbers for moment in playout(number)[number % every :: every]]
