"""The console's first screen: what has happened, what the seat has, and all that it can do now."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.console import (
    ahead,
    battle,
    battle_plan,
    deals,
    drawn,
    early,
    hints,
    home_buttons,
    layout,
    looks,
    notes,
    plans,
    questions,
    replies,
    respond,
    review,
    shortcuts,
)
from cogs.console.context import ConsoleContext
from cogs.core.screen import ROW_WIDTH, Button, Menu, Screen, chunks, last_lines
from engine.host.match import battle_plans, history, scouts
from engine.host.match.change import Change
from engine.host.match.prompts import Prompt
from engine.model.actions import Action
from engine.model.geometry import Square
from engine.model.kinds import ActionKind, is_decision
from engine.model.steps import Announced, Part
from render.text import battles, summaries

_QUICK_BUTTONS = 4
_NEWS_ROOM = 700  # characters
_NEWS_LINES = 8  # more would push the buttons off a phone's screen
_NEWS_ENTRIES = 40
_TEXT_ROOM = 1600  # characters, leaving some for a notice and for what is owed
_MOST_TEXT = 1750  # beyond which even the news gives way


async def home_screen(context: ConsoleContext, page: int = 0, revealed: Sequence[Square] = ()) -> Screen:
    """Make a page of the home screen. Its map includes the squares that have just been `revealed`."""
    if context.match.status == "finished":
        return await review.review_screen(context)
    news = await _news_lines(context)
    screen = await _screen_with(context, news, page, revealed)
    screen.lines[1:1] = notes.lines(
        context, _MOST_TEXT - sum(len(line) + 1 for line in screen.lines if line not in news)
    )
    _shorten_news(screen, news, f"-# {context.words('news-cut')}")
    return screen


def _shorten_news(screen: Screen, news: list[str], cut_mark: str) -> None:
    """Drop the oldest news from a screen that is too long, since /log has it and nothing else has the rest."""
    for line in (line for line in news if line.startswith(">") and line in screen.lines):
        if len("\n".join(screen.lines)) <= _MOST_TEXT:
            return
        index = screen.lines.index(line)
        screen.lines[index : index + 1] = [] if cut_mark in screen.lines else [cut_mark]


async def _screen_with(context: ConsoleContext, news: list[str], page: int, revealed: Sequence[Square]) -> Screen:
    words, task = context.words, context.task
    heading = words("moment", round=context.game.round, phase=f"phase-{context.game.phase}")
    lines = [f"**{words.seat(context.seat)} · {heading}**", *plans.notice_lines(context)]
    if asked := await _prompt_screen(context):
        rows = [*asked.rows, home_buttons.tool_buttons(context)]
        return Screen([*lines, *news, *asked.lines], rows, asked.picture, asks=True)
    taught = await hints.to_show(context)
    # The setup's news means nothing to someone who has yet to read the goal, and would push the buttons out of sight.
    lines += [] if hints.GOAL in taught and context.game.phase == "setup" else news
    lines += [*_position_lines(context), *hints.lines(context, taught)]
    suggest, rules = home_buttons.suggest_buttons(context), hints.buttons(context, taught)
    helps = [*suggest, *rules, *(early.policy_buttons(context) if task == "switch_policy" else [])]
    if is_decision(task) or task == "consent":
        return await _with_question(context, lines, Action(task), helps, page)
    if task == "respond":
        picture = await drawn.home_map(context, respond.squares_of_play(context.game))
        rows = [
            *await respond.rows(context),
            [*helps, *looks.buttons(context)][:ROW_WIDTH],
            home_buttons.tool_buttons(context),
        ]
        return Screen([*lines, *respond.lines(context)], rows, picture)
    kinds = home_buttons.possible_kinds(context)
    done = [await home_buttons.done_button(context)] if task and "done" in kinds else []
    tools = home_buttons.tool_buttons(context, done)
    groups = await home_buttons.button_groups(context, kinds)
    if task == "battle":
        groups[-1][:0] = helps
        return await _battle_screen(context, lines, kinds, groups, tools, page)
    groups[-1][:0] = suggest
    scout_lines, scout_rows = await ahead.scout_questions(context)
    room = layout.ROOM - len(scout_rows)
    quick = await shortcuts.menus(context, kinds, room - len(layout.button_rows(groups, 0)))
    places = (room - len(quick)) * ROW_WIDTH
    groups[-1] += await shortcuts.buttons(context, kinds, quick, min(places - sum(map(len, groups)), _QUICK_BUTTONS))
    groups[-1].sort(key=lambda button: button.style == ButtonStyle.secondary)  # actions first
    groups[-1] = _with_hint_buttons(context, groups[-1], rules, free=places - sum(map(len, groups)))
    rows = [*scout_rows, *(each.menu for each in quick), *layout.button_rows(groups, room - len(quick))]
    guidance = [] if scout_rows else hints.guidance_lines(context, kinds)
    marked = list({square for each in quick for square in each.squares})
    return Screen(
        [*lines, *scout_lines, *guidance, *plans.next_visit_lines(context)],
        [*layout.page_of(context, rows, page), tools],
        await (drawn.battle(context) if context.fighting else drawn.home_map(context, marked, revealed)),
    )


def _with_hint_buttons(context: ConsoleContext, group: list[Button], added: list[Button], free: int) -> list[Button]:
    """Add the hints' buttons. If they alone would need a second page, closer looks give way, and never a shortcut."""
    dropped = looks.buttons(context)[-len(added) :] if 0 <= free < len(added) else []
    return [*(button for button in group if button not in dropped), *added]


async def _prompt_screen(context: ConsoleContext) -> Screen | None:
    """Make the screen of a prompt that is no action of the rules, if the seat has one."""
    match context.prompt:
        case Prompt(kind="battle_plan"):
            screen, taught = await battle_plan.offer_screen(context), await hints.to_show(context)
            screen.lines[:0] = hints.lines(context, taught)
            screen.rows.append(hints.buttons(context, taught))
            return screen
        case Prompt(kind="replies"):
            return await replies.offer_screen(context)
        case Prompt(kind="question"):
            return await early.question_screen(context)
        case Prompt(kind="interrupt", source=source):
            return early.interrupt_screen(context, source)
    return None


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


async def _with_question(
    context: ConsoleContext, lines: list[str], action: Action, helps: list[Button], page: int
) -> Screen:
    """Make a home screen that asks the one thing that the seat can do."""
    question = context.choices.question(action)
    assert question
    rows = await questions.option_rows(context, action, question)
    closer, tools = looks.buttons(context), home_buttons.tool_buttons(context)
    if context.game.phase == "setup" and (waiting := plans.buttons(context)):
        closer = [*waiting, *closer[:1]]  # there is little to see of the rivals yet
    closer = [*helps, *closer]
    if len(rows) == layout.ROOM and len(closer) + len(tools) <= ROW_WIDTH:  # which saves a second page
        closer, tools = [], [*closer, *tools]
    below = chunks(closer, ROW_WIDTH)
    if answers := [row for row in rows if not isinstance(row, Menu)]:
        rows = layout.button_rows(answers, layout.ROOM - len(below))
    return Screen(
        [*lines, f"**{questions.prompt(context, action, question.field)}**"],
        [*layout.page_of(context, [*rows, *below], page), tools],
        await questions.illustration(context, action, question) or await drawn.home_map(context),
    )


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
        events = [event for event in events if not event.key.startswith("research-chosen")]
    shown = last_lines([f"> {context.words.say(event)}" for event in events[-_NEWS_LINES:]], _NEWS_ROOM)
    cut = [f"-# {context.words('news-cut')}"] if len(shown) < len(events) else []
    return [*cut, *shown, ""] if shown else []


def _position_lines(context: ConsoleContext) -> list[str]:
    """Word as much of the seat's position as its task needs."""
    words, view, seat, task = context.words, context.view, context.seat, context.task
    if context.fighting:
        planning = [words("planning-battle")] if context.preview else []
        return [
            *battles.battle_lines(view, words),
            *planning,
            *battle_plan.status_lines(context),
            *plans.orders_lines(context),
        ]
    lines = summaries.for_task(view, words, seat, task, scouts.ordered_cities(context.match.controls[seat], view.round))
    real = context.match.started
    if isinstance(step := real.steps[-1], Announced) and not real.result:
        lines.append(f"⏳ {words.say(step.summary)}")
        if line := summaries.window_line(real, words, seat):
            lines.append(line)
    if context.preview:
        waiting = isinstance(part := real.part_in_play(), Part) and part.seat == seat and not context.preview.of_start
        waiting |= battle_plans.side_of(real, seat) is not None
        waits_for = "planning-past-battle" if real.battle else "planning-while-waiting"
        lines += [*battle_plan.status_lines(context), *([words(waits_for)] if waiting else []), words("planning")]
    away = [words("you-are-away")] if context.match.controls[seat].absent else []
    return [*lines, *deals.lapsing_lines(context), *plans.orders_lines(context), *away]
