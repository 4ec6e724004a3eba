"""The choices of a seat that can answer a play: to answer it, or to let it pass and say what to watch for."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Choice, Menu, Row
from engine.effects import windows
from engine.host.match.state import Watch
from engine.model.actions import Action
from engine.model.geometry import Square
from engine.model.kinds import ActionKind
from engine.model.state import Game
from engine.model.steps import Arts, Harvest, Leg, Produce

_REST_OF_PHASE = "phase"
_ANSWERS: tuple[ActionKind, ...] = ("card", "ability")


def watches(game: Game, seat: int) -> dict[str, Watch]:
    """Return what a seat can watch for, by the value that its button or menu holds."""
    return {
        _REST_OF_PHASE: Watch("matters", game.round, game.phase),
        "every": Watch("every", game.round),
        **{f"rival-{rival}": Watch("rival", game.round, rival=rival) for rival in game.rivals(seat)},
        "matters": Watch("matters", game.round),
        "nothing": Watch("nothing", game.round),
    }


def lines(context: ConsoleContext) -> list[str]:
    """Name what the seat could answer with, and say what the primary button does."""
    words, choices = context.words, context.choices
    held = [option.value for kind in _ANSWERS for option in choices.options_for(Action(kind), kind)]
    explained = words("watch-explained", button=words("button-pass-and-watch"), action="action-pass")
    return [words("respond-with", items=held), explained]


def squares_of_play(game: Game) -> list[Square]:
    """List the squares that the open play happens on, for the map."""
    play = window.play if (window := windows.open_window(game)) else None
    if isinstance(play, Leg):
        return play.path
    return [play.city] if isinstance(play, Produce | Arts | Harvest) else []


async def rows(context: ConsoleContext) -> list[Row]:
    words, ticket = context.labels, context.ticket("pass")
    answers = [
        Button(words.name(f"action-{kind}"), await context.action_address("ask", Action(kind)))
        for kind in _ANSWERS
        if context.choices.possible(Action(kind))
    ]
    once = Button(words.name("action-pass"), await context.action_address("do", Action("pass")))
    usual = Button(
        words("button-pass-and-watch"), context.address("watch", ticket, _REST_OF_PHASE), ButtonStyle.primary
    )
    choices = [
        Choice(words(f"watch-{watch.what}", seat=watch.rival or 0), value)
        for value, watch in watches(context.game, context.seat).items()
        if not watch.phase
    ]
    return [answers, [usual, once], Menu(words("menu-watch"), context.address("watch", ticket), choices)]
