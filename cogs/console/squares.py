"""Puts the squares on offer in a useful order, and says what is on each."""

from engine.model.actions import Action, Option
from engine.model.catalogue import FIGURES
from engine.model.geometry import BESIDE, XY, Square
from engine.model.kinds import ActionKind
from engine.model.state import View
from engine.rules import board, cities, movement
from render.text import position
from render.text.words import Words

_PLACING_A_PIECE: tuple[ActionKind, ...] = ("person", "place_person", "place_wonder")


def useful_first(view: View, action: Action, field: str, options: list[Option]) -> list[Option]:
    """Sort squares by how likely they are to be wanted, and then across the map. Other options come last."""
    item = action.fields.get(field.replace("square", "item")) if field.startswith("square") else None

    def rank(option: Option) -> tuple[int, ...]:
        square = option.value
        if square not in view.land:
            return (1, *XY.get(square, (0, 0)))
        if action.kind in _PLACING_A_PIECE or (item and item not in FIGURES):
            return (0, *_covered(view, square), *XY[square])
        if field == "to" or item or action.kind == "place_figure":
            return (0, _interest(view, action, option), *XY[square])
        return (0, not option.label, *XY[square])  # the advised site of a capital has a label

    return sorted(options, key=rank)


def _covered(view: View, square: Square) -> tuple[int, ...]:
    """Rank what a piece on this square would cover, from the least loss up."""
    icons = board.icons_at(view, square)
    total = icons.production + icons.trade + icons.culture + icons.coins
    return bool(board.piece_at(view, square)), bool(icons.resource), total


def _interest(view: View, action: Action, option: Option) -> int:
    """Rank a square for figures: a hut or the like, a fight, a city site, a tile to explore, a resource, the rest."""
    assert view.seat is not None
    square = option.value
    if option.note and option.note.key == "note-passing":
        return 6
    reasons = (
        view.markers.get(square) == "hut" or square in view.relics or square in view.city_states,
        square in view.markers or square in board.enemy_squares(view, view.seat) or _rival_city(view, square),
        _could_found(view, action, square),
        _beside_face_down(view, square),
        bool(board.icons_at(view, square).resource),
        True,
    )
    return reasons.index(True)


def _rival_city(view: View, square: Square) -> bool:
    return bool((found := board.city_at(view, square)) and found[0] != view.seat)


def _beside_face_down(view: View, square: Square) -> bool:
    return any(at not in view.land and board.face_down_tile(view, at) for at in BESIDE[square])


def _could_found(view: View, action: Action, square: Square) -> bool:
    """Tell whether this move takes a founder to a square on which a city could stand, as things are."""
    assert view.seat is not None
    if action.kind != "move" or square in view.markers or cities.check_city_limit(view, view.seat):
        return False
    group = action.fields.get("figures", "")
    kinds = movement.kinds_named(view, group)
    founding = any(figure.kind in kinds for figure in cities.founders(view, view.seat))
    return founding and not cities.check_site(view, view.seat, square)


def description(view: View, words: Words, action: Action, field: str, option: Option) -> str:
    """Say what choosing a square does and what is there, the most telling part first."""
    square, note = option.value, option.note
    if square not in view.land or field in ("origin", "city"):
        return words.say(note) if note else ""
    plain_move = note and note.key == "note-steps"
    only_terrain = action.kind == "place_figure"  # which is said below
    parts = [words.say(note)] if note and not plain_move and not only_terrain else []
    if field == "to" and _could_found(view, action, square):
        parts.append(words("square-city-site"))
    if (field == "to" or action.kind == "place_figure") and _beside_face_down(view, square):
        parts.append(words("square-by-face-down"))
    parts.append(position.things_on(view, words, square, with_yields=bool(plain_move)))
    if note and plain_move:
        parts.append(words("square-steps", count=note.args["steps"]))
    return " · ".join(parts)
