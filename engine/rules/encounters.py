"""What happens to figures that enter a square with a hut, a village or an enemy."""

from engine.model.geometry import Square
from engine.model.messages import Message, say
from engine.model.state import Game, Table
from engine.model.steps import Loot
from engine.rules import battle, board, markers, pieces, spoils
from engine.rules.powers import fire


def _lone_scouts(table: Table, owner: int, square: Square) -> bool:
    return all(figure.kind == "scout" for figure in board.figures_at(table, owner, square))


def note(table: Table, seat: int, square: Square) -> Message | None:
    """Return a note of what entering the square would set off, or None."""
    if marker := table.markers.get(square):
        if battle.is_defended_village(table, seat, square):
            return say("note-village")
        return say("note-hut") if marker == "hut" else say("note-open-village")
    if (found := board.city_at(table, square)) and found[0] != seat:
        return say("note-attack-city", other=found[0], kind="capital" if found[1].capital else "city")
    if (owner := board.enemy_squares(table, seat).get(square)) is not None:
        return say("note-attack", other=owner, items=pieces.kinds(board.figures_at(table, owner, square)))
    if relic := table.relics.get(square):
        return say("note-relic", item=relic)
    if square in table.city_states and not board.figures_at(table, seat, square):
        return say("note-city-state", item=table.city_states[square])
    return None


def enter(game: Game, seat: int, square: Square) -> None:
    """Take the hut, start the battle or kill the lone scouts on a square that the seat's figures are already on."""
    marker, found = game.markers.get(square), board.city_at(game, square)
    owner = found[0] if found else board.enemy_squares(game, seat).get(square)
    if battle.is_defended_village(game, seat, square):
        battle.begin(game, seat, None, square)
    elif marker:
        fire(game, seat, "hut_taken" if marker == "hut" else "village_conquered")  # after what it shows (FF-111)
        markers.take(game, seat, square)
    elif owner is None:
        return
    elif found or not _lone_scouts(game, owner, square):
        battle.begin(game, seat, owner, square)
    else:
        pieces.kill_figures(game, owner, board.figures_at(game, owner, square))
        if game.variants.scout_battles:
            fire(game, seat, "battle_won")
        game.push(Loot(seat, owner, spoils.loot_points(game, seat, conquest=False, attacking=True)))
