"""The buttons of the console's home screen: the actions that are open, and the ways to other screens."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.console import looks, plans
from cogs.console.context import ConsoleContext
from cogs.core.screen import ROW_WIDTH, Button
from engine.host.match import answers, battle_plans, pace, replies, undo
from engine.host.match.preview import preview
from engine.host.match.state import battle_number
from engine.model.actions import Action, Option
from engine.model.kinds import ASIDES, DEALS, PHASES, ActionKind
from engine.rules import trade

ALWAYS_ASK: tuple[ActionKind, ...] = (
    *("found", "government", "card", "ability", "sacrifice", "research", "person", "send"),
    *("invest", "disband", *ASIDES),
    *DEALS,
)
"""These show their first question even if it has one answer: a button must not do more than it says."""
_BY_CITY: tuple[ActionKind, ...] = ("build", "arts", "harvest", "program", "build_two", "build_free")
"""These have a button for each city."""
_BUILDS: tuple[ActionKind, ...] = ("build", "build_two", "build_free")
_BY_FIELD: dict[ActionKind, str] = {"move": "origin", "battle": "unit", "culture": "space"}
"""These have a button for each value of a field."""


def possible_kinds(context: ConsoleContext) -> list[ActionKind]:
    """List the kinds of action that the person can take now, apart from deals and asides."""
    if not context.match.playing:
        return []
    if not context.task and pace.plays_barbarians_for(context.match, context.seat):
        return []
    choices = context.choices
    return [kind for kind in choices.candidates() if kind not in (*DEALS, *ASIDES) and choices.possible(Action(kind))]


def suggest_buttons(context: ConsoleContext) -> list[Button]:
    """Make the button that suggests a move, if the table allows that and the seat has one to make."""
    if not (context.match.suggests and context.match.playing and context.task):
        return []
    return [Button(context.words("button-suggest"), context.address("suggest", context.origin), ButtonStyle.success)]


async def button_groups(context: ConsoleContext, kinds: list[ActionKind]) -> list[list[Button]]:
    """Make a group of buttons for each city that can act, and then one of all the others."""
    by_city = [await _buttons_by_value(context, kind, "city") for kind in kinds if kind in _BY_CITY]
    squares = [city.square for city in context.game.players[context.seat].cities]
    rows = [row for square in squares if (row := [buttons[square] for buttons in by_city if square in buttons])]
    buttons = plans.buttons(context) if context.match.playing else []
    for kind in kinds:
        if kind in _BY_FIELD:
            buttons += (await _buttons_by_value(context, kind, _BY_FIELD[kind])).values()
        elif kind not in _BY_CITY and kind != "done":
            address = await context.action_address("ask" if kind in ALWAYS_ASK else "do", Action(kind))
            buttons.append(Button(context.words.name(f"action-{kind}"), address, ButtonStyle.primary))
    buttons += await _aside_buttons(context)
    buttons += _table_buttons(context)
    if context.task != "battle":
        buttons += looks.buttons(context)
    return [*rows, buttons]


async def _aside_buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons for face-down great person cards. They act on the real game, even beside orders ahead."""
    if not context.match.playing or not context.match.started.hands[context.seat].people:
        return []
    present = ConsoleContext(context.request) if context.preview else context
    return [
        Button(context.words.name(f"action-{kind}"), await present.action_address("ask", Action(kind)))
        for kind in ASIDES
        if present.choices.possible(Action(kind))
    ]


async def _buttons_by_value(context: ConsoleContext, kind: ActionKind, field: str) -> dict[str, Button]:
    """Make a button for each answer to an action's first question, which saves a tap."""
    buttons = {}
    for option in context.choices.options_for(Action(kind), field):
        # What is built is always shown first, even if it is all that the city can afford.
        verb = "ask" if kind in _BUILDS else "do"
        address = await context.action_address(verb, Action(kind, {field: option.value}))
        buttons[option.value] = Button(_value_label(context, kind, field, option), address, ButtonStyle.primary)
    return buttons


def _value_label(context: ConsoleContext, kind: ActionKind, field: str, option: Option) -> str:
    words = context.words
    if kind in _BY_CITY:
        label = words("label-in-city", action=f"action-{kind}", city=option.value)
        return f"{label} ({words.say(option.note)})" if (kind == "arts" or kind == "program") and option.note else label
    caption = context.option_caption(field, option)
    if kind == "move":
        return words("label-move-from", caption=caption)
    return words("label-next-space", caption=caption) if kind == "culture" else caption


def _table_buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons for what is no action of the rules: resuming, voting, delegating and planning."""
    words, match, seat, task = context.words, context.match, context.seat, context.task
    control = match.controls[seat]
    if match.status == "paused":
        return [Button(words("button-resume"), context.address("resume"), ButtonStyle.success)]
    if match.over:
        return []
    buttons = []
    if match.vote:
        buttons.append(Button(words("button-vote"), context.address("ballot"), ButtonStyle.danger))
    if not match.playing:
        return buttons
    if control.absent:
        buttons.append(Button(words("button-back-again"), context.address("return"), ButtonStyle.success))
    if pace.fights(match, match.started, seat):  # in the real game, even while planning past its battle
        return [*buttons, *_fighter_buttons(context)]
    if not task and (match.started.phase != "setup" or preview(match, seat)):
        style = ButtonStyle.secondary if match.quick else ButtonStyle.primary  # at quick pace the console leads on
        buttons.append(Button(words("button-plan"), context.address("plan"), style))
    if context.game.phase != "setup" and task != "start":
        buttons.append(Button(words("button-ahead"), context.address("ahead")))
    return buttons


def _fighter_buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons that decide a battle ahead: at quick pace those of plans and replies."""
    words, match, seat = context.words, context.match, context.seat
    game, buttons = match.started, []
    assert game.battle
    number = battle_number(game)
    if not context.task and not match.quick and preview(match, seat):
        buttons.append(Button(words("button-plan"), context.address("plan"), ButtonStyle.primary))
    if not match.quick and match.controls[seat].delegated_battle != number:
        buttons.append(Button(words("button-fight-for-me"), context.address("delegate", number)))
    if battle_plans.can_plan(match, seat):
        buttons.append(Button(words("button-battle-plan"), context.address("tactics", number)))
    if match.quick and replies.can_reply(match, seat) and battle_plans.current(match, seat).state == "by_hand":
        address = context.address("reply", number, len(game.battle.units), "change")
        buttons.append(Button(words("button-change-replies"), address))
    if context.game.battle:
        buttons.append(Button(words("button-plan-past-battle"), context.address("later")))
    return buttons


async def done_button(context: ConsoleContext) -> Button:
    game = context.game
    gives_up_a_tech = game.phase == "research" and context.choices.possible(Action("research"))
    style = ButtonStyle.secondary if gives_up_a_tech else ButtonStyle.success
    key = (
        "button-end-battle-turn" if game.battle else "button-no-research" if game.phase == "research" else "button-done"
    )
    return Button(context.words(key), await context.action_address("do", pace.DONE), style)


def tool_buttons(context: ConsoleContext, done: Sequence[Button] = ()) -> list[Button]:
    """Make the last row: Done, Undo if there is something to take back, and the ways to other screens."""
    words, control = context.words, context.match.controls[context.seat]
    take_back = None
    if context.prompt and context.prompt.kind == "question" and (asked := answers.first_open(control)):
        index = next(number for number, order in enumerate(control.orders) if order is asked.order)
        take_back = context.address("unplan", control.orders_version, index)
    elif context.preview and context.preview.index:
        take_back = context.address("unplan", control.orders_version, context.preview.index - 1)
    elif not context.preview and (entry := undo.free_entry(context.match, context.seat)):
        take_back = context.address("undo", entry)
    first = [*done, *([Button(words("button-undo"), take_back)] if take_back else []), *_deals_button(context)]
    board = [Button(words("button-board"), context.address("show", "board"))]
    last = [
        Button(words("button-hand"), context.address("show", "hand")),
        Button(words("button-more"), context.address("more")),
    ]
    return [*first, *(board if len(first) + len(last) < ROW_WIDTH else []), *last]  # More has the board too


def _deals_button(context: ConsoleContext) -> list[Button]:
    """Make the button unless the seat has one thing to answer, whose choices need the room."""
    game = context.match.started
    if not context.match.playing or game.phase == "setup" or context.task not in (None, *PHASES):
        return []
    waiting = len(trade.waiting_for(game, context.seat))
    style = ButtonStyle.primary if waiting else ButtonStyle.secondary
    return [Button(context.words("button-deals", count=waiting), context.address("deals"), style)]
