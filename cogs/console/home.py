"""The console's first screen: what has happened, what the seat has, and all that it can do now."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.console import ahead, battle, drawn, layout, looks, plans, questions, respond, shortcuts
from cogs.console.context import ConsoleContext
from cogs.core.screen import ROW_WIDTH, Button, Screen, last_lines
from engine.host.match import history, pace, scouts, undo
from engine.host.match.change import Change
from engine.host.match.preview import preview
from engine.host.match.state import battle_number
from engine.model.actions import Action
from engine.model.geometry import Square
from engine.model.kinds import DEALS, PHASES, ActionKind, is_decision
from engine.model.steps import Announced, Part
from engine.rules import trade
from render.text import battles, summaries

ALWAYS_ASK: tuple[ActionKind, ...] = (
    *("found", "government", "card", "ability", "sacrifice", "research", "person", "send"),
    *DEALS,
)
"""These show their first question even if it has one answer: a button must not do more than it says."""
_BY_CITY: tuple[ActionKind, ...] = ("build", "arts", "harvest", "build_two", "build_free")
"""These have a button for each city."""
_BUILDS: tuple[ActionKind, ...] = ("build", "build_two", "build_free")
_BY_FIELD: dict[ActionKind, str] = {"move": "origin", "battle": "unit", "culture": "space"}
"""These have a button for each value of a field."""
_QUICK_BUTTONS = 4
_NEWS_ROOM = 700  # characters
_NEWS_LINES = 8  # more would push the buttons off a phone's screen
_NEWS_ENTRIES = 40
_TEXT_ROOM = 1600  # characters, leaving some for a notice and for what is owed


async def home_screen(context: ConsoleContext, page: int = 0, revealed: Sequence[Square] = ()) -> Screen:
    """Make a page of the home screen. Its map includes the squares that have just been `revealed`."""
    words, task = context.words, context.task
    heading = words("moment", round=context.game.round, phase=f"phase-{context.game.phase}")
    lines = [
        f"**{words.seat(context.seat)} · {heading}**",
        *plans.notice_lines(context),
        *await _news_lines(context),
        *_position_lines(context),
    ]
    if task and task not in context.request.preferences.hints and words.has(f"hint-{task}"):
        lines.append(f"💡 {words(f'hint-{task}')}")
    if is_decision(task) or task == "consent":
        return await _with_question(context, lines, Action(task), page)
    if task == "respond":
        picture = await drawn.home_map(context, respond.squares_of_play(context.game))
        rows = [*await respond.rows(context), _tool_buttons(context)]
        return Screen([*lines, *respond.lines(context)], rows, picture)
    kinds = _possible_kinds(context)
    done = [await _done_button(context)] if task and "done" in kinds else []
    tools = _tool_buttons(context, done)
    groups = await _button_groups(context, kinds)
    if task == "battle":
        return await _battle_screen(context, lines, kinds, groups, tools, page)
    scout_lines, scout_rows = await ahead.scout_questions(context)
    room = layout.ROOM - len(scout_rows)
    quick = await shortcuts.menus(context, kinds, room - len(layout.button_rows(groups, 0)))
    free = (room - len(quick)) * ROW_WIDTH - sum(map(len, groups))
    groups[-1] += await shortcuts.buttons(context, kinds, quick, min(free, _QUICK_BUTTONS))
    groups[-1].sort(key=lambda button: button.style == ButtonStyle.secondary)  # actions first
    rows = [*scout_rows, *(each.menu for each in quick), *layout.button_rows(groups, room - len(quick))]
    marked = list({square for each in quick for square in each.squares})
    return Screen(
        [*lines, *scout_lines],
        [*layout.page_of(context, rows, page), tools],
        await (drawn.battle(context) if _is_fighting(context) else drawn.home_map(context, marked, revealed)),
    )


async def _battle_screen(
    context: ConsoleContext,
    lines: list[str],
    kinds: list[ActionKind],
    groups: list[list[Button]],
    tools: list[Button],
    page: int,
) -> Screen:
    """Make the home screen of a battle turn, with every play that is open."""
    plays = await battle.plays(context)
    buttons = layout.button_rows(groups, 0)
    quick = await shortcuts.menus(context, kinds, layout.ROOM - len(plays.menus) - len(buttons))
    rows = [*plays.menus, *(each.menu for each in quick), *buttons]
    # The plays are in the menu too, so they are the first thing to go from a message that is too long.
    fits = len("\n".join([*lines, *plays.lines])) <= _TEXT_ROOM
    return Screen(
        [*lines, *(plays.lines if fits else [])],
        [*layout.page_of(context, rows, page), tools],
        await drawn.battle(context),
    )


async def _with_question(context: ConsoleContext, lines: list[str], action: Action, page: int) -> Screen:
    """Make a home screen that asks the one thing that the seat can do."""
    question = context.choices.question(action)
    assert question
    rows = await questions.option_rows(context, action, question)
    closer, tools = looks.buttons(context), _tool_buttons(context)
    if len(rows) == layout.ROOM and len(closer) + len(tools) <= ROW_WIDTH:  # which saves a second page
        closer, tools = [], [*closer, *tools]
    return Screen(
        [*lines, f"**{questions.prompt(context, action, question.field)}**"],
        [*layout.page_of(context, [*rows, closer] if closer else rows, page), tools],
        await questions.illustration(context, action, question) or await drawn.home_map(context),
    )


def _is_fighting(context: ConsoleContext) -> bool:
    fight = context.view.battle
    return bool(fight and any(side.seat == context.seat for side in fight.sides))


# Text


async def _news_lines(context: ConsoleContext) -> list[str]:
    """Word what has happened since the seat's last action, that action included."""
    hosted = context.request.hosted
    seen = context.news_from or context.match.controls[context.seat].last_seen_entry
    if isinstance(hosted, Change) and hosted.entries and hosted.entries[0].number == seen:
        log = [(entry.number, entry.items) for entry in hosted.entries]  # this very click, which need not be read back
    else:
        log = await context.request.host.store.log(hosted.id, seen, _NEWS_ENTRIES)
    events = [event for event in history.news_for(log, context.seat) if event not in plans.notices(context)]
    if context.match.started.phase != "research":  # too late to say that the choice can be changed
        events = [event for event in events if event.key != "research-chosen"]
    shown = last_lines([f"> {context.words.say(event)}" for event in events[-_NEWS_LINES:]], _NEWS_ROOM)
    cut = [f"-# {context.words('news-cut')}"] if len(shown) < len(events) else []
    return [*cut, *shown, ""] if shown else []


def _position_lines(context: ConsoleContext) -> list[str]:
    """Word as much of the seat's position as its task needs."""
    words, view, seat, task = context.words, context.view, context.seat, context.task
    if _is_fighting(context):
        planning = [words("planning-battle")] if context.preview else []
        return [*battles.battle_lines(view, words), *planning, *plans.orders_lines(context)]
    lines = summaries.for_task(view, words, seat, task, scouts.ordered_cities(context.match.controls[seat], view.round))
    real = context.match.started
    if isinstance(step := real.steps[-1], Announced) and not real.result:
        lines.append(f"⏳ {words.say(step.summary)}")
        if line := summaries.window_line(real, words, seat):
            lines.append(line)
    if context.preview:
        waiting = isinstance(part := real.part_in_play(), Part) and part.seat == seat and not context.preview.of_start
        lines += [*([words("planning-while-waiting")] if waiting else []), words("planning")]
    away = [words("you-are-away")] if context.match.controls[seat].absent else []
    return [*lines, *plans.orders_lines(context), *away]


# Buttons


def _possible_kinds(context: ConsoleContext) -> list[ActionKind]:
    """List the kinds of action that the person can take now, apart from deals."""
    if not context.match.playing:
        return []
    if not context.task and pace.plays_barbarians_for(context.match, context.seat):
        return []
    choices = context.choices
    return [kind for kind in choices.candidates() if kind not in DEALS and choices.possible(Action(kind))]


async def _button_groups(context: ConsoleContext, kinds: list[ActionKind]) -> list[list[Button]]:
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
    buttons += _table_buttons(context)
    if context.task != "battle":
        buttons += looks.buttons(context)
    return [*rows, buttons]


async def _buttons_by_value(context: ConsoleContext, kind: ActionKind, field: str) -> dict[str, Button]:
    """Make a button for each answer to an action's first question, which saves a tap."""
    buttons = {}
    for option in context.choices.options_for(Action(kind), field):
        label = context.option_caption(field, option) if kind in _BY_FIELD else option.value
        label = label if kind == "battle" else f"{context.words.name(f'action-{kind}')} {label}"
        if kind == "arts" and option.note:
            label += f" ({context.words.say(option.note)})"
        # What is built is always shown first, even if it is all that the city can afford.
        verb = "ask" if kind in _BUILDS else "do"
        address = await context.action_address(verb, Action(kind, {field: option.value}))
        buttons[option.value] = Button(label, address, ButtonStyle.primary)
    return buttons


def _table_buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons for what is no action of the rules: resuming, voting, delegating and planning."""
    words, match, seat, task = context.words, context.match, context.seat, context.task
    control, fight = match.controls[seat], match.started.battle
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
    fighting = fight and any(side.seat == seat for side in fight.sides) and not pace.plays_barbarians_for(match, seat)
    if fighting and control.delegated_battle != (number := battle_number(match.started)):
        buttons.append(Button(words("button-fight-for-me"), context.address("delegate", number)))
    if not task and (preview(match, seat) if fighting else context.game.phase != "setup"):
        buttons.append(Button(words("button-plan"), context.address("plan"), ButtonStyle.primary))
    if context.game.phase != "setup" and task != "start" and not fighting:
        buttons.append(Button(words("button-ahead"), context.address("ahead")))
    return buttons


async def _done_button(context: ConsoleContext) -> Button:
    game = context.game
    gives_up_a_tech = game.phase == "research" and context.choices.possible(Action("research"))
    style = ButtonStyle.secondary if gives_up_a_tech else ButtonStyle.success
    key = (
        "button-end-battle-turn" if game.battle else "button-no-research" if game.phase == "research" else "button-done"
    )
    return Button(context.words(key), await context.action_address("do", pace.DONE), style)


def _tool_buttons(context: ConsoleContext, done: Sequence[Button] = ()) -> list[Button]:
    """Make the last row: Done, Undo if there is something to take back, and the ways to other screens."""
    words, control = context.words, context.match.controls[context.seat]
    take_back = None
    if context.preview and context.preview.index:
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
