"""Describe the position in words, for screen readers. Only public facts are told, whoever's view it is."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from engine.model.catalogue import CULTURE_DECKS, FIGURES, LAND
from engine.model.geometry import AT, XY, Square, distance, tile_squares
from engine.model.state import City, Table, View
from engine.rules import board, powers, units, yields
from engine.views import card_back
from render.text import summaries
from render.text.about import about_icons
from render.text.words import Words

_NEAR = 2  # squares each way, as in a close-up


def position(view: View, words: Words) -> list[str]:
    """Return the position as short lines: the players first, then the map from north to south."""
    lines = [
        words("position-setup")
        if view.phase == "setup"
        else words("position-moment", round=view.round, phase=f"phase-{view.phase}", seat=view.first)
    ]
    if view.battle:
        lines.append(words("position-battle", square=view.battle.square))
    for seat in view.seats if view.land else ():
        lines += _player_lines(view, words, seat)
    return [*lines, *_map_lines(view, words)]


def surroundings(view: View, words: Words, centre: Square) -> list[str]:
    """Return a line for each square near `centre`: that one first, then ring by ring from north to south."""
    lines = [words("picture-alt-closeup", square=centre)]
    for square in sorted((at for at in XY if distance(at, centre) <= _NEAR), key=lambda at: distance(at, centre)):
        if square in view.land:
            lines.append(square_line(view, words, square, with_yields=True))
        elif board.face_down_tile(view, square):
            lines.append(words("position-square", square=square, things=words("position-face-down")))
    return lines


def figure_lines(table: Table, words: Words, seat: int) -> Iterator[str]:
    """Yield a line that says where the seat's armies are and another for its scouts, if it has any."""
    for kind in FIGURES:
        stacks = Counter(figure.square for figure in table.players[seat].figures if figure.kind == kind)
        if stacks:
            where = words.listed(words("position-stack", count=count, square=at) for at, count in stacks.items())
            key = "position-armies" if kind == "army" else "position-scouts"
            yield words(key, seat=seat, squares=where)


def square_line(table: Table, words: Words, square: Square, with_yields: bool = False) -> str:
    """Describe a revealed square and everything on it."""
    return words("position-square", square=square, things=things_on(table, words, square, with_yields))


def things_on(table: Table, words: Words, square: Square, with_yields: bool = False) -> str:
    """List a revealed square's land, and the city, piece, marker and figures on it."""
    things = [_ground(table, words, square, with_yields)]
    if marker := table.markers.get(square):
        things.append(words("position-thing", thing=marker))
    if relic := table.relics.get(square):
        things.append(words("position-thing", thing=relic))
    for seat in table.seats:
        if here := board.figures_at(table, seat, square):
            things.append(words("position-owned", seat=seat, things=[figure.kind for figure in here]))
    return ", ".join(things)


def _ground(table: Table, words: Words, square: Square, with_yields: bool) -> str:
    """Name a square's land and the city or piece on it, and if asked what they yield."""
    name = _land_name(words, table.land[square])
    if found := board.city_at(table, square):
        name += f", {words('position-centre', seat=found[0])}"
    if piece := board.piece_at(table, square) or table.city_states.get(square):
        name += f", {words('position-thing', thing=piece)}"
    icons = replace(board.icons_at(table, square), resource=None)
    if not with_yields or icons == board.NO_ICONS:
        return name
    return words("position-yielding", thing=name, amounts=about_icons(words, icons))


def _player_lines(view: View, words: Words, seat: int) -> Iterator[str]:
    player, traits, backs = view.players[seat], powers.traits(view, seat), view.backs[seat]
    yield words(
        "position-player",
        seat=seat,
        government=player.government,
        trade=player.trade,
        coins=yields.coins(view, seat),
        culture=player.culture,
        track=player.track,
    )
    yield words("position-techs", seat=seat, techs=player.techs)
    if player.policies:
        yield words("position-policies", policies=player.policies)
    yield from summaries.cards_in_play(words, player)
    ranks = {"infantry": traits.infantry, "mounted": traits.mounted, "artillery": traits.artillery}
    yield words("position-forces", count=units.owned(view, seat), **ranks)
    kinds = ("hut", "village", *CULTURE_DECKS, *dict.fromkeys(map(card_back, view.ruleset.person_cards)))
    face_down = [back for back in kinds for _ in range(backs.get(back, 0))]
    if things := [*player.resources, *player.reserve, *face_down]:
        yield words("position-holds", things=things)
    for city in player.cities:
        yield " ".join(_city_sentences(view, words, seat, city))
    yield from figure_lines(view, words, seat)
    for square, city_square in yields.sent_squares(view, seat).items():
        if any(figure.kind == "scout" for figure in board.figures_at(view, seat, square)):
            yield words("position-sent", square=square, city=city_square)
        else:
            yield words("position-sent-by-army", square=square, city=city_square)


def _city_sentences(view: View, words: Words, seat: int, city: City) -> Iterator[str]:
    yield words(
        "position-capital" if city.capital else "position-city",
        square=city.square,
        production=yields.production(view, seat, city),
        trade=yields.city_trade(view, seat, city),
        culture=yields.culture(view, seat, city),
    )
    if city.walls:
        yield words("position-walls")
    yield from summaries.city_extras(words, city)
    if city.pieces:
        yield words("position-pieces", things=_list_with_squares(words, city.pieces))
    if obsolete := [piece for piece in city.pieces.values() if piece in view.obsolete]:
        yield words("position-obsolete", things=obsolete)
    if blockaded := board.blockaded(view, seat, city):
        yield words("position-blockaded", squares=blockaded)


def _list_with_squares(words: Words, things: dict[Square, str]) -> str:
    return words.listed(words("position-on", thing=thing, square=square) for square, thing in things.items())


def _land_name(words: Words, code: str) -> str:
    land, extra = LAND[code], code.partition("+")[2]
    if not extra:
        return words.name(land.terrain)
    return words("position-land-with", terrain=land.terrain, thing="coins" if land.icons.coins else extra)


def _map_lines(view: View, words: Words) -> Iterator[str]:
    if view.markers:
        yield words("position-markers", things=_list_with_squares(words, view.markers))
    if finds := view.city_states | view.relics:
        yield words("position-finds", things=_list_with_squares(words, finds))
    if view.locked:
        yield words("position-locked", squares=view.locked)
    if view.unexplored:
        tiles = (words("position-span", first=corner, last=tile_squares(corner)[-1]) for corner in view.unexplored)
        yield words("position-unexplored", tiles=words.listed(tiles))
    for y, row in groupby(sorted((XY[square] for square in view.land), key=lambda xy: xy[::-1]), lambda xy: xy[1]):
        squares = (f"{AT[xy]} {_ground(view, words, AT[xy], with_yields=True)}" for xy in row)
        yield words("position-row", row=y + 1, squares="; ".join(squares))
