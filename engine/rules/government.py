"""Changing government."""

from engine.model.messages import Refusal, no
from engine.model.state import NONE, Game, Table
from engine.model.steps import Adopt, Reform
from engine.rules import income
from engine.rules.forms import Deed, Form
from engine.rules.powers import powers, traits, turn_up_for
from engine.rules.timing import blockade_may_lift, has_part_left, in_part

DEFAULT, ANARCHY = "despotism", "anarchy"


def is_unlocked(table: Table, seat: int, government: str) -> bool:
    """Return whether the government needs no tech, or the seat knows the one that it needs."""
    return government in (DEFAULT, ANARCHY) or f"government:{government}" in powers(table, seat).unlocks


def check_change(table: Table, seat: int, government: str) -> Refusal | None:
    player = table.players[seat]
    if government == player.government:
        return no("GOV-1", "no-same-government", government=government)
    own = traits(table, seat)
    if not own.any_government and not is_unlocked(table, seat, government):
        return no("GOV-2", "no-government-locked", government=government)
    if own.immune_to_anarchy:
        if government == ANARCHY:
            return no("FF-32", "no-immune", other=seat)
        changed = "government" in player.used and not _just_unlocked(table, seat, government)
        return no("GOV-9", "no-second-change") if changed else None
    if player.government == ANARCHY and player.anarchy_since == table.round:
        return no("GOV-8", "no-anarchy-lasts")
    if _just_unlocked(table, seat, government):
        return None
    if "government" in player.used:
        return no("GOV-9", "no-second-change")
    if ANARCHY in (government, player.government) or player.unlocked_in.get(government) == table.round - 1:
        return None
    return no("GOV-6", "no-needs-anarchy", government=government)


def _just_unlocked(table: Table, seat: int, government: str) -> bool:
    """Return whether the government was unlocked in this very phase, and not yet adopted in it (GOV-5)."""
    player = table.players[seat]
    return player.unlocked_in.get(government) == table.round and f"government:{government}" not in player.used


def install(game: Game, seat: int, government: str) -> None:
    """Set the seat's government, without any check and without using up its change for the turn."""
    player = game.players[seat]
    player.government, player.borrowed_government = government, not is_unlocked(game, seat, government)
    if government == ANARCHY:
        player.anarchy_since = game.round
    game.tell("government-changed", seat=seat, government=government)


def _adopt(game: Game, seat: int, government: str) -> None:
    mark = f"government:{government}" if _just_unlocked(game, seat, government) else "government"
    game.players[seat].used.append(mark)
    if has_part_left(game, seat):
        income.claim(game, seat)
    install(game, seat, government)


def change(game: Game, seat: int, form: Form) -> Deed:
    in_part(game, seat, "start", "GOV-3")
    government = form.pick(
        "government", list(game.ruleset.governments), "GOV-2", lambda name: check_change(game, seat, name)
    )
    return lambda: _adopt(game, seat, government)


def unlock(game: Game, seat: int, government: str) -> None:
    """Record the government as unlocked, and offer it at once if the seat's own Start of Turn has just passed."""
    game.players[seat].unlocked_in[government] = game.round
    if game.phase == "start" and not has_part_left(game, seat) and not check_change(game, seat, government):
        game.push(Adopt(seat, government))


def adopt(game: Game, step: Adopt, form: Form) -> Deed:
    government = form.pick("government", [step.government, NONE], "GOV-5")
    return lambda: None if government == NONE else _adopt(game, step.seat, government)


def end_a_borrowed_one(game: Game) -> bool:
    """Take away a government that its seat no longer has a right to, and return whether there was one (FF-126)."""
    for seat, player in enumerate(game.players):
        if not player.borrowed_government or traits(game, seat).any_government or blockade_may_lift(game, seat):
            continue
        player.borrowed_government = False
        if is_unlocked(game, seat, player.government):
            continue
        if traits(game, seat).immune_to_anarchy or turn_up_for(game, seat, "immune_to_anarchy"):
            game.push(Reform(seat))
        else:
            install(game, seat, ANARCHY)
        return True
    return False


def reform(game: Game, step: Reform, form: Form) -> Deed:
    unlocked = [name for name in game.ruleset.governments if name != ANARCHY and is_unlocked(game, step.seat, name)]
    government = form.pick("government", unlocked, "FF-127")
    return lambda: install(game, step.seat, government)
