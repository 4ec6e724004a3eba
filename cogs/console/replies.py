"""The screens on which a fighter replies ahead to the rival's next unit."""

import asyncio

from discord import ButtonStyle

from cogs.console import drawn, early
from cogs.console.context import ConsoleContext
from cogs.core.screen import MENU_LENGTH, Button, Choice, Menu, Row, Screen
from engine.host.match import battle_plans, replies
from engine.host.match.state import battle_number
from engine.model.actions import Action
from render.text import battles
from render.text.words import Words

ASK_THEN = "ask"
"""The value of a menu's option that gives no reply."""


async def shown(context: ConsoleContext) -> dict[str, Action]:
    """Return the replies that the seat is choosing, which begin as the suggested ones."""
    game, plan = context.match.started, battle_plans.current(context.match, context.seat)
    if game.battle and plan.replies_at == len(game.battle.units):
        return dict(plan.replies)
    return await asyncio.to_thread(replies.suggested, game, context.seat)


def _name(context: ConsoleContext, words: Words, reply: Action | None) -> str:
    if not reply:
        return words("early-then")
    if reply.fields["front"] == replies.THEIRS:
        return words("reply-against", unit=battles.unit_name(context.view, words, reply.fields["unit"]))
    return battles.play_name(context.view, words, reply)


def _address(context: ConsoleContext, *args: str) -> str:
    game = context.match.started
    assert game.battle
    return context.address("reply", battle_number(game), len(game.battle.units), *args)


def _lines(context: ConsoleContext, chosen: dict[str, Action]) -> list[str]:
    words = context.words
    listed = [
        f"- **{words.name(arm)}**: {_name(context, words, chosen.get(arm))}"
        for arm in replies.arms_of_rival(context.match.started, context.seat)
    ]
    return [*battles.battle_lines(context.view, words), words("replies-ask"), *listed, words("replies-explained")]


def _buttons(context: ConsoleContext) -> list[Button]:
    return [
        Button(context.words("button-reply-so"), _address(context, "keep"), ButtonStyle.primary),
        Button(context.words("early-when-seen"), _address(context, "none")),
    ]


async def offer_screen(context: ConsoleContext) -> Screen:
    """Show the replies, to be kept with one tap."""
    change = Button(context.words("button-change-replies"), _address(context, "change"))
    rows: list[Row] = [_buttons(context), [change], *_loot_menu(context)]
    return Screen(_lines(context, await shown(context)), rows, await drawn.battle(context))


def _loot_menu(context: ConsoleContext) -> list[Menu]:
    """Ask for the loot as well, since the rival may play the last card."""
    labels, plan = context.labels, battle_plans.current(context.match, context.seat)
    choices = [
        Choice(labels("replies-loot", prize=early.loot_name(labels, prize)), prize, default=prize == plan.loot)
        for prize in battle_plans.loot_choices(context.view)
    ]
    return [Menu(labels("menu-plan-loot"), context.address("spoils", plan.battle), choices)] if choices else []


async def editing_screen(context: ConsoleContext) -> Screen:
    """Show a menu of replies for each type of unit."""
    labels, game, chosen = context.labels, context.match.started, await shown(context)
    options = replies.options(game, context.seat)[: MENU_LENGTH - 1]
    rows: list[Row] = []
    for arm in replies.arms_of_rival(game, context.seat):
        choices = [
            Choice(
                f"{labels.name(arm)}: {_name(context, labels, each)}", as_value(each), default=each == chosen.get(arm)
            )
            for each in (*options, None)
        ]
        rows.append(Menu(f"{labels.name(arm)}…", _address(context, arm), choices))
    return Screen(_lines(context, chosen), [*rows, _buttons(context)], await drawn.battle(context))


def as_value(reply: Action | None) -> str:
    return f"{reply.fields['unit']}/{reply.fields['front']}" if reply else ASK_THEN


def from_value(value: str) -> Action | None:
    unit, _, front = value.partition("/")
    return None if value == ASK_THEN else Action("battle", {"unit": unit, "front": front})
