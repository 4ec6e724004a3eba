"""The choices of a seat that can answer a play: to answer it, or to let it pass and say what to watch for."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Choice, Menu, Row
from engine.host.match.state import Watch
from engine.model.actions import Action
from engine.model.state import Game

_REST_OF_PHASE = "phase"


def watches(game: Game, seat: int) -> dict[str, Watch]:
    """Return what a seat can watch for, by the value that its button or menu holds."""
    return {
        _REST_OF_PHASE: Watch("matters", game.round, game.phase),
        "every": Watch("every", game.round),
        **{f"rival-{rival}": Watch("rival", game.round, rival=rival) for rival in game.rivals(seat)},
        "matters": Watch("matters", game.round),
        "nothing": Watch("nothing", game.round),
    }


async def rows(context: ConsoleContext) -> list[Row]:
    words, ticket = context.labels, context.ticket("pass")
    answers = [
        Button(words.name(f"action-{kind}"), await context.action_address("ask", Action(kind)))
        for kind in ("card", "ability")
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
