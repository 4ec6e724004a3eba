"""Crowded positions to draw, and what every picture test does with a picture."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

from engine import referee
from engine.model.catalogue import PEOPLE, THRESHOLDS
from engine.model.geometry import AROUND, AT, XY, tile_squares
from engine.model.state import Battle, City, Fighter, Figure, Side, Variants, copy
from engine.rules import board, movement, research
from engine.views import view_of
from render import pictures
from render.pictures.pages.maps import map_parts

CIVS = ["rome", "america", "egypt", "germany"]
EXPANSION = ("wisdom_and_warfare",)
EXPANSION_CIVS = ["france", "mongols", "aztecs", "england"]
FAME = ("fame_and_fortune",)
BOTH = (*EXPANSION, *FAME)
FAME_CIVS = ["india", "arabia", "greece", "spain", "rome"]
NAMES = ["Ana", "Benedikt", "Chiara", "Dmitri", "Eun-ji"]


def new_game(players, expansions=()):
    civs = FAME_CIVS if FAME[0] in expansions else EXPANSION_CIVS if expansions else CIVS
    return referee.new_game("pictures", civs[:players], Variants(expansions=expansions))[0]


@cache
def _cached_crowded_game(players, expansions):
    """Build a position fuller than play would make it, with every tile revealed and all outskirts built on."""
    game, rng = new_game(players, expansions), Random(players)
    game.round, game.phase = 14, "movement"
    for corner in list(game.unexplored):
        movement.reveal(game, corner, "N")
    wonders, with_fame = list(game.ruleset.wonders), FAME[0] in expansions
    for seat, player in enumerate(game.players):
        home = tile_squares(list(game.tiles)[game.order().index(seat)])
        for square in [home[5], *sorted(game.land, key=lambda at: rng.random())]:
            ring = [square, *AROUND[square]]
            free = all(at in game.land and not board.city_around(game, at) for at in ring)
            if len(player.cities) < 3 and len(ring) == 9 and free and not board.is_water(game, square):
                things = [wonders.pop(), *rng.sample(list(PEOPLE), 2), *rng.sample(list(game.ruleset.buildings), 5)]
                pieces = dict(zip(AROUND[square], things, strict=True))
                player.cities.append(City(square, not player.cities, rng.random() < 0.5, pieces))
                game.markers = {at: marker for at, marker in game.markers.items() if at not in ring}
                if with_fame and len(player.cities) == 1:
                    _grow(game, player.cities[0], seat)
        for tech in game.ruleset.techs:
            if len(player.techs) < 22 - 5 * seat and not research.check_learn(game, seat, tech):
                player.techs.append(tech)
        player.trade, player.culture, player.track = max(0, 27 - 7 * seat), 12 + seat, max(0, 20 - 6 * seat)
        player.tokens, player.resources = {"pottery": 4, "sheet": 1}, ["wheat", "wheat", "iron"]
        player.reserve = ["artist"]
        hand = game.hands[seat]
        hand.cards, hand.markers = rng.sample(list(game.ruleset.cards), 3), ["hut.spy", "village.uranium"]
        hand.units = ["aircraft6", *["infantry2"] * 6, "mounted1", "mounted3", "artillery2"]
    taken = {at for _, city in board.cities(game) for at in city.centres} | set(game.markers)
    spots = rng.sample(sorted(set(game.land) - taken), 4 * players)
    for player in game.players:
        for kinds in (["army"] * 3, ["army", "army", "scout"], ["army"], ["scout"]):
            square = spots.pop()
            player.figures += [Figure(game.new_id(), kind, square) for kind in kinds]
        player.figures[-1].sending = player.cities[0].square
    game.obsolete, game.locked = ["united_nations"], [game.players[0].figures[0].square]
    game.discards = {"infantry": ["infantry1", "infantry3"], "culture1": ["drought", "sabotage", "drought"]}
    units = [
        Fighter(1, 1, "mounted2", 3, 3, True),
        Fighter(0, 1, "infantry2", 4),
        Fighter(1, 2, "artillery3", 5, 3),
        Fighter(0, 2, "artillery1", 3, 3, True),
        Fighter(1, 3, "aircraft6", 6),
        Fighter(0, 4, "mounted2", 4),
    ]
    game.last_battle = Battle(game.players[1].cities[0].square, [Side(0, 4), Side(1, 12)], 0, units)
    if EXPANSION[0] in expansions:
        _add_wisdom_and_warfare(game)
    if with_fame:
        _add_fame_and_fortune(game)
    return game


def _grow(game, city, seat):
    """Give the city a second centre: to the east for even seats and to the south for odd ones, where there is room."""
    x, y = XY[city.square]
    second = AT[x + 1 - seat % 2, y + seat % 2]
    if all(at in game.land for at in AROUND[second]):
        city.second = second
        city.pieces[city.outskirts[-1]] = city.pieces.pop(second)
        game.markers = {at: marker for at, marker in game.markers.items() if at not in city.outskirts}


def _add_fame_and_fortune(game):
    first, hand = game.players[0], game.hands[0]
    for seat, player in enumerate(game.players):
        for city, marker in zip(player.cities, ("fortification", "caravan"), strict=False):
            city.marker = marker
        player.investments = dict(zip(game.ruleset.investments, (2, 3, 1, 7)[seat:], strict=False))
    first.people, first.counters = ["jim_henson", "adam_smith"], {"jim_henson": 2}
    first.fillers, first.lowered = {"isaac_newton": 2}, [first.techs[-1]]
    first.relics_due = ["atlantis"]
    hand.people = ["frida_kahlo", "marie_curie", "sun_tzu"]
    hand.markers += ["hut.teacher", "village.friendly_workers"]
    empty = [at for at in game.land if board.is_empty(game, at) and not board.city_around(game, at)]
    game.relics |= dict(zip(empty[:: len(empty) // 3], game.ruleset.relics[-3:], strict=False))
    game.wonders = ["chichen_itza", "great_wall", "taj_mahal", "cristo_redentor"]


def _add_wisdom_and_warfare(game):
    ruleset, first = game.ruleset, game.players[0]
    for seat, player in enumerate(game.players):
        player.policies = list(ruleset.policies)[seat % 2 :: 2][: 4 - seat // 2]
        player.government = ["fundamentalism", "anarchy", "monarchy", "communism"][seat % 4]
        for city in player.cities[:2]:
            city.program = True
        game.hands[seat].units = ["aircraft_5_7", *["infantry_1_3"] * 4, "infantry_2_2", "infantry_3_1", "mounted_3_1"]
    pieces = first.cities[-1].pieces
    pieces[list(pieces)[-1]] = "shipyard"
    game.hands[0].cards = ["immigrants", "roaming_horde", "supply_drop"]
    game.hands[0].research, game.hands[0].second_research = "replaceable_parts", "military_science"
    game.players[-1].figures[0].sending = game.players[-1].cities[0].square
    open_land = [at for at in game.land if not board.is_water(game, at) and not board.city_around(game, at)]
    held = [at for player in game.players for each in player.figures if (at := each.square) in open_land]
    empty = [at for at in open_land if board.is_empty(game, at)]
    sites = [*list(dict.fromkeys(held))[:4], *empty[:5]]
    game.city_states = dict(zip(sites, reversed(ruleset.city_states), strict=False))
    game.relics = dict(zip(empty[-2:], ruleset.relics, strict=False))
    game.wonders = ["great_lighthouse", "statue_of_zeus", "leonardos_workshop", "internet"]
    game.discards["infantry"] = ["infantry_1_3", "infantry_3_1"]
    game.gone = ["hut.city_state", "village.wealth"]
    units = [
        Fighter(1, 1, "mounted_2_2", 3, 3, True),
        Fighter(0, 1, "infantry_3_1", 7, toughness=-5),
        Fighter(1, 2, "artillery_1_3", 4, 2, toughness=2),
        Fighter(0, 2, "artillery_1_3", 2, 3, toughness=2),
        Fighter(1, 3, "aircraft_7_5", 12, toughness=-7),
        Fighter(0, 4, "mounted_2_2", 4, 1),
        Fighter(1, 4, "infantry_1_3", 1, 4, True, toughness=3),
    ]
    game.last_battle.units, game.last_battle.wounds_count = units, True


def crowded_game(players, expansions=()):
    return copy(_cached_crowded_game(players, expansions))


def public_view(game):
    return copy(view_of(game, None))


def decode(picture):
    return Image.open(BytesIO(picture.data)).convert("RGB")


def all_still_pictures(game, language):
    view = public_view(game)
    return [
        pictures.board(view, language, public_view(new_game(len(game.players), game.variants.expansions))),
        pictures.standings(view, language, NAMES),
        pictures.closeup(view, language, "G4", ["G3", "H6"]),
        pictures.overview(view_of(game, 0), language, ["G3", "H6"]),
        pictures.map_part(view, language, map_parts(view)[0][0]),
        pictures.sheet(view_of(game, 0), language, NAMES, 0),
        pictures.market(view, language),
        *(pictures.techs(view, language, level) for level in THRESHOLDS),
        pictures.legend(language, game.ruleset),
        pictures.battle(view, language),
        pictures.victory(view, language, NAMES),
        pictures.chart([view], language, NAMES),
    ]


def assert_fit_to_post(picture):
    assert len(picture.data) < 1_000_000, picture.filename
    assert 20 < len(picture.alt) <= 1024, picture.filename
    assert picture.filename.endswith({"PNG": ".png", "JPEG": ".jpg"}[Image.open(BytesIO(picture.data)).format])
