"""Investing coin tokens."""

from engine.model.catalogue import INVESTMENTS, WONDERS
from engine.model.messages import Message, cannot, no, require, say
from engine.model.state import Game
from engine.rules import goods
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, fire_own, level_of, working_wonders
from engine.rules.timing import in_part, once_a_turn

INVESTMENT = "investment"


def pick(game: Game, seat: int, form: Form) -> Deed:
    """Ask for an investment, and return the deed that puts a marker on it (FF-77)."""
    require(None if game.ruleset.investments else cannot("no-investments"))
    markers = game.players[seat].investments

    def note(name: str) -> Message:
        count = markers.get(name, 0) + 1
        return say("note-investment", count=count, needed=min((n for n in INVESTMENTS[name] if n >= count), default=0))

    name = form.pick("investment", list(game.ruleset.investments), "FF-70", note=note)

    def deed() -> None:
        count = markers[name] = markers.get(name, 0) + 1
        game.tell("invested", seat=seat, item=name, count=count)
        fire(game, seat, "invested")
        if count in INVESTMENTS[name] and (level := level_of(name, count)):
            fire_own(game, seat, level)

    return deed


def invest(game: Game, seat: int, form: Form) -> Deed:
    """Give up a coin token for a marker on an investment, once a turn."""
    require(None if game.ruleset.investments else cannot("no-investments"))
    in_part(game, seat, "start", "FF-70")
    once_a_turn(game, seat, "invested", "FF-70", INVESTMENT)
    player = game.players[seat]
    cards = [card for card in player.tokens if card not in WONDERS or card in working_wonders(game, seat)]
    require(None if cards else no("FF-71", "no-coin-token"))
    add_marker = pick(game, seat, form)
    card = form.pick("source", cards, "FF-71")

    def deed() -> None:
        player.used.append("invested")
        goods.remove_coin(game, seat, card)
        add_marker()

    return deed
