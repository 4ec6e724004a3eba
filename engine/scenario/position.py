"""Setting up the position that a scenario describes. Whatever is placed comes out of its deck."""

import re
from collections.abc import Collection

from engine.model.catalogue import (
    CARAVAN,
    CIVILIZATIONS,
    DECK_OF,
    FORTIFICATION,
    LAND,
    MAX_TRADE,
    PEOPLE,
    RESOURCES,
    TRACK,
    WONDERS,
)
from engine.model.geometry import AROUND, AT, BESIDE, DIRECTIONS, TILE, XY, Square, tile_squares
from engine.model.kinds import EXPANSIONS, PHASES, Phase
from engine.model.messages import Refused
from engine.model.state import NONE, OPTIONS, SHEET, City, Game, Table, Variants
from engine.model.steps import Part
from engine.rules import board, cities, goods, movement, pieces, setup, trade, turn
from engine.rules.powers import gatherers, traits
from engine.scenario.reading import Entry

_SEATS = ["egypt", "germany"]  # their abilities get in the way of the fewest rules
_PLAIN_SIZE = 16
_PLAIN_CAPITALS = ("C3", "N3", "N14", "C14", "H9")
_MARKET_WONDERS = 4
_NEEDS_EXPANSION = "this comes with an expansion, which must be among the variants"
_SETUP_KEYS = ("title", "proves", "play", "seats", "variants", "seed", "phase", "first", "tiles", "decks")
_TABLE_KEYS = (
    "round", "turn", "map", "squares", "markers", "market", "wonders", "obsolete", "discards", "gone", "exhausted",
    "city_states", "relics", "village_icons",
)  # fmt: skip
_SEAT_KEYS = (
    "government", "anarchy_since", "unlocked", "trade", "culture", "track", "techs", "tokens", "resources", "markers",
    "cards", "units", "reserve", "capital", "cities", "walls", "pieces", "armies", "scouts", "sends", "policies",
    "programs", "second_centre", "city_markers", "investments", "people", "face_up_people", "counters",
)  # fmt: skip


def seat_names(table: Table) -> dict[str, int]:
    """Return the seats by their names: each one's civilization, and "seat1" to "seat4" for when that is not known."""
    return {name: seat for seat in table.seats for name in (table.players[seat].civ, f"seat{seat + 1}")}


def seat_of(table: Table, entry: Entry) -> int:
    names = seat_names(table)
    return names[entry.name(names, "seat")]


def build(body: Entry) -> Game:
    """Return the position that the scenario describes, before `referee.settle` has run on it."""
    game = _create_game(body)
    name = body.get("phase", "start").name(("setup", *PHASES), "phase")
    body.only([*_SETUP_KEYS, *_TABLE_KEYS, *seat_names(game)])
    if name == "setup":
        _before_setup(game, body)
        return game
    game.steps.clear()
    game.round = body.get("round", 1).number(least=1)
    real = body.get("map", "plain").name(("plain", "tiles"), "map") == "tiles"
    _lay_map(game, body, real)
    for seat in game.seats:
        own = _seat_table(game, body, seat)
        own.only(_SEAT_KEYS)
        _give_holdings(game, seat, own)
        _give_pieces(game, seat, own, setup.advised_capital(game, seat) if real else _PLAIN_CAPITALS[seat])
    _arrange_supply(game, body)
    _open_phase(game, body, next(phase for phase in PHASES if phase == name))
    return game


def _create_game(body: Entry) -> Game:
    seats = body.get("seats", _SEATS)
    variants = Variants.named(body.get("variants", []).names((*EXPANSIONS, *OPTIONS), "variant"))
    names = seats.names([*variants.ruleset.civilizations, "random"], "civilization")
    civs = [None if civ == "random" else civ for civ in names]
    try:
        game = setup.create_game(str(body.get("seed", 0).value), civs, variants)
    except Refused as refused:
        seats.reject(f"these cannot play together: {refused}")
    # Any wonder can be named. Those that are left out are settled once the scenario has taken its own.
    game.decks["wonders"][:0], game.left_out = game.left_out, []
    setup.sort_wonders(game.decks["wonders"])
    game.first = seat_of(game, body.get("first", "seat1"))
    # Under the advanced setup the seats keep a civilization in turn order.
    game.steps[2:] = sorted(game.steps[2:], key=lambda step: -game.order().index(getattr(step, "seat", 0)))
    return game


def _seat_table(game: Game, body: Entry, seat: int) -> Entry:
    civ, numbered = (name for name, each in seat_names(game).items() if each == seat)
    if body.has(civ) and body.has(numbered):
        body.get(numbered).reject(f"this seat is already described as {civ}")
    return body.get(numbered if body.has(numbered) else civ, {})


def _before_setup(game: Game, body: Entry) -> None:
    for key, _ in body.pairs():
        if key.value not in _SETUP_KEYS:
            key.reject('nothing can be placed before setup; leave out phase = "setup"')
    for corner, tile in body.get("tiles", {}).pairs():
        _deal_tile(
            game, corner.name(game.face_down, "corner of a neutral tile"), tile.name(game.ruleset.neutral_tiles, "tile")
        )
    tops = _take_deck_tops(game, body)
    game.left_out = setup.leave_out_wonders(game.decks["wonders"], game.ruleset)
    for deck, top in tops.items():
        game.decks[deck] += top


def _take(game: Game, entry: Entry, valid: Collection[str], what: str) -> str:
    """Return the name that the entry gives, after taking that thing out of its deck or the market."""
    name = entry.name(valid, what)
    if name in RESOURCES:
        if not game.market[name]:
            entry.reject(f"there is one {name} token for each seat, and none is left")
        game.market[name] -= 1
    elif name in DECK_OF:
        if name not in game.decks[DECK_OF[name]]:
            entry.reject(f'the box has no more of "{name}"')
        game.decks[DECK_OF[name]].remove(name)
    return name


def _take_all(game: Game, entry: Entry, valid: Collection[str], what: str) -> list[str]:
    return [_take(game, item, valid, what) for item in entry.each()]


def _revealed(game: Game, entry: Entry) -> Square:
    if (square := entry.square()) not in game.land:
        entry.reject(f"{square} is face down or off the map")
    return square


def _lay_map(game: Game, body: Entry, real: bool) -> None:
    if real:
        for player, (corner, facing) in zip(game.players, game.ruleset.layouts[len(game.players)].homes, strict=True):
            game.face_down[corner] = player.civ
            movement.reveal(game, corner, facing)
    else:
        game.unexplored, game.face_down = [], {}
        game.land = {square: "G" for square, xy in XY.items() if max(xy) < _PLAIN_SIZE}
    corners = [*game.face_down] if real else [at for at in game.land if not XY[at][0] % TILE and not XY[at][1] % TILE]
    for key, value in body.get("tiles", {}).pairs():
        corner = key.name(corners, "corner of a neutral tile")
        tile, _, facing = value.as_type(str).partition(" ")
        _deal_tile(
            game,
            corner,
            Entry(value.key, tile).name(game.ruleset.neutral_tiles if real else game.ruleset.tiles, "tile"),
        )
        if facing:
            movement.reveal(game, corner, Entry(value.key, facing).name(DIRECTIONS, "facing"))
    # The tiles' markers are drawn again at the end, from what the scenario leaves in the pools.
    while game.under:
        marker = game.under.popitem()[1]
        game.decks[DECK_OF[marker]].append(marker)
    for key, grid in body.get("squares", {}).pairs():
        for corner in key.as_type(str).split():
            _paint(game, Entry(key.key, corner).square(), grid)
    for key, value in body.get("markers", {}).pairs():
        square = _revealed(game, key)
        game.markers.pop(square, None)
        if (marker := _take(game, value, [*game.ruleset.markers, "hut", "village", NONE], "marker")) != NONE:
            game.markers[square] = goods.back(marker)
        if marker in game.ruleset.markers:
            game.under[square] = marker
    for key, value in body.get("city_states", {}).pairs():
        game.city_states[_revealed(game, key)] = _take(game, value, game.ruleset.city_states, "city-state")
    for key, value in body.get("relics", {}).pairs():
        game.relics[_revealed(game, key)] = value.name(game.ruleset.relics, "relic")
    if body.has("village_icons") and not game.ruleset.has_raids:
        body.get("village_icons").reject(_NEEDS_EXPANSION)
    game.village_icons += [_revealed(game, site) for site in body.get("village_icons", []).each()]


def _deal_tile(game: Game, corner: Square, tile: str) -> None:
    for other, dealt in game.face_down.items():
        if dealt == tile and corner in game.face_down:
            game.face_down[other] = game.face_down[corner]
            break
    game.face_down[corner] = tile
    if corner not in game.unexplored:
        game.unexplored.append(corner)
    for square in tile_squares(corner):
        game.land.pop(square, None)


def _paint(game: Game, corner: Square, grid: Entry) -> None:
    left, top = XY[corner]
    for y, row in enumerate(re.split(r"[/\n]", grid.as_type(str).strip()), start=top):
        for x, code in enumerate(row.split(), start=left):
            if AT.get((x, y)) not in game.land:
                grid.reject("this reaches a square that is face down or off the map")
            if code != ".":
                game.land[AT[x, y]] = Entry(grid.key, code).name(LAND, "kind of square")


def _give_holdings(game: Game, seat: int, own: Entry) -> None:
    player, hand = game.players[seat], game.hands[seat]
    sheet = CIVILIZATIONS[player.civ]
    player.government = own.get("government", sheet.government).name(game.ruleset.governments, "government")
    player.anarchy_since = own.get("anarchy_since", 0).number(most=game.round)
    for government, when in own.get("unlocked", {}).pairs():
        player.unlocked_in[government.name(game.ruleset.governments, "government")] = when.number(most=game.round)
    player.trade = own.get("trade", 0).number(most=MAX_TRADE)
    player.culture = own.get("culture", 0).number()
    player.track = own.get("track", 0).number(most=len(TRACK))
    player.techs = list(dict.fromkeys([sheet.tech, *own.get("techs", []).names(game.ruleset.techs, "tech")]))
    for card, count in own.get("tokens", {}).pairs():
        if count.number():
            player.tokens[card.name([SHEET, *game.ruleset.components], "place for coin tokens")] = count.value
    player.policies = own.get("policies", []).names(game.ruleset.policies, "policy")
    for name, count in own.get("investments", {}).pairs():
        player.investments[name.name(game.ruleset.investments, "investment")] = count.number(least=1)
    hand.people = sorted(_take_all(game, own.get("people", []), game.ruleset.person_cards, "great person card"))
    kept = [name for name, card in game.ruleset.person_cards.items() if card.kept]
    player.people = _take_all(game, own.get("face_up_people", []), kept, "great person card that is kept")
    for card, count in own.get("counters", {}).pairs():
        player.counters[card.name(player.people, "face-up card")] = count.number(least=1)
    player.resources = sorted(_take_all(game, own.get("resources", []), RESOURCES, "market resource"))
    player.reserve = _take_all(game, own.get("reserve", []), PEOPLE, "great person")
    hand.markers = sorted(_take_all(game, own.get("markers", []), game.ruleset.markers, "marker"))
    hand.cards = sorted(_take_all(game, own.get("cards", []), game.ruleset.cards, "card"))
    hand.units = sorted(_take_all(game, own.get("units", []), game.ruleset.units, "unit"))


def _city_site(game: Game, entry: Entry) -> Square:
    square = _revealed(game, entry)
    if sum(neighbour in game.land for neighbour in AROUND[square]) < 8:
        entry.reject(f"a city at {square} needs eight revealed squares around it")
    return square


def _give_pieces(game: Game, seat: int, own: Entry, usual_capital: Square) -> None:
    player = game.players[seat]
    player.cities = [City(_city_site(game, own.get("capital", usual_capital)), capital=True)]
    player.cities += [City(_city_site(game, site)) for site in own.get("cities", []).each()]
    centres = [city.square for city in player.cities]
    if own.has("second_centre"):
        second = player.cities[0].second = own.get("second_centre").name(
            BESIDE[centres[0]], "square beside the capital"
        )
        _city_site(game, Entry(own.get("second_centre").key, second))
    for key, marker in own.get("city_markers", {}).pairs():
        board.own_city(game, seat, key.name(centres, "city")).marker = marker.name((FORTIFICATION, CARAVAN), "marker")
    for square in own.get("walls", []).names(centres, "city"):
        board.own_city(game, seat, square).walls = True
    if own.has("programs") and "building_programs" not in game.ruleset.features:
        own.get("programs").reject(_NEEDS_EXPANSION)
    for square in own.get("programs", []).names(centres, "city"):
        board.own_city(game, seat, square).program = True
    for key, piece in own.get("pieces", {}).pairs():
        city = next((city for city in player.cities if key.square() in city.outskirts), None)
        if not city:
            key.reject(f"{key.square()} is not in the outskirts of {' or '.join(centres)}")
        city.pieces[key.square()] = _take(game, piece, game.ruleset.pieces, "building, wonder or great person")
    player.borrowed_government = traits(game, seat).any_government
    for kind, plural in (("army", "armies"), ("scout", "scouts")):
        for site in own.get(plural, []).each():
            pieces.add_figure(game, seat, kind, _revealed(game, site))
    for key, value in own.get("sends", {}).pairs():
        scouts = [figure for figure in gatherers(game, seat) if figure.square == key.square()]
        for scout in scouts or key.reject(f"{player.civ} has no scout on {key.square()}"):
            scout.serves = value.name([*centres, NONE], "city")


def _take_deck_tops(game: Game, body: Entry) -> dict[str, list[str]]:
    """Take out and return the cards named as the top of each deck, top last. A file lists them top first."""
    return {
        (deck := key.name(game.ruleset.decks, "deck")): _take_all(
            game, top, game.ruleset.decks[deck], f"card of {deck}"
        )[::-1]
        for key, top in body.get("decks", {}).pairs()
    }


def _arrange_supply(game: Game, body: Entry) -> None:
    game.obsolete = body.get("obsolete", []).names(game.ruleset.wonders, "wonder")
    game.gone += _take_all(game, body.get("gone", []), game.ruleset.copies, "card or marker")
    for key, pile in body.get("discards", {}).pairs():
        cards = (*game.ruleset.units, *game.ruleset.cards, *game.ruleset.person_cards)
        deck = key.name({DECK_OF[card] for card in cards}, "deck with discards")
        game.discards[deck] = _take_all(game, pile, game.ruleset.decks[deck], f"card of {deck}")
    for key, count in body.get("market", {}).pairs():
        resource = key.name(RESOURCES, "market resource")
        game.gone += [resource] * (game.market[resource] - count.number(most=game.market[resource]))
        game.market[resource] = count.value
    tops, deck_of_wonders = _take_deck_tops(game, body), game.decks["wonders"]
    if body.has("wonders"):
        game.wonders = _take_all(game, body.get("wonders"), game.ruleset.wonders, "wonder")
    game.left_out = setup.leave_out_wonders(deck_of_wonders, game.ruleset)
    if body.has("wonders"):
        while deck_of_wonders and WONDERS[deck_of_wonders[-1]].era == "ancient":
            game.gone.append(deck_of_wonders.pop())
    else:
        game.wonders = [deck_of_wonders.pop() for _ in deck_of_wonders[:_MARKET_WONDERS]]
    for square, back in game.markers.items():
        if square not in game.under:
            pool = game.decks[back] or body.get("markers").reject(f"the box has no more {back} markers")
            game.under[square] = pool.pop()
    for deck in body.get("exhausted", []).names(game.ruleset.decks, "deck"):
        game.gone += game.decks[deck]
        game.decks[deck] = []
    for deck, top in tops.items():
        game.decks[deck] += top


def _open_phase(game: Game, body: Entry, phase: Phase) -> None:
    turn.open_phase(game, phase)
    seat = seat_of(game, body.get("turn")) if body.has("turn") else game.first
    if body.has("turn") and not isinstance(game.steps[-1], Part):
        body.get("turn").reject(f"all seats play the {phase} phase at once")
    while isinstance(part := game.steps[-1], Part) and part.seat != seat:
        turn.end_part(game, part.seat)
    if phase != "start":
        for seat in game.seats:
            cities.assign_scouts(game, seat)
    if phase == "trade":
        trade.collect(game)
