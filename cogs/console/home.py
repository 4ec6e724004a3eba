"""The console's first screen: what has happened, what the seat has, and all that it can do now."""

from discord import ButtonStyle

from cogs.console import questions
from cogs.console.questions import Desk
from cogs.core import wording
from cogs.core.screen import ROW_WIDTH, ROWS, Button, Row, Screen, chunks, last_lines
from engine.effects import windows
from engine.host.match import orders, pace, play
from engine.host.match.change import Change
from engine.host.match.preview import preview
from engine.host.match.state import battle_number
from engine.model.actions import Action
from engine.model.kinds import DEALS, DECISIONS
from engine.model.steps import Announced
from engine.rules import trade
from render.text import summaries

WEIGHTY = ("found", "government", "card", "ability", "sacrifice", "research", "person", "send", *DEALS)
"""These always show their first question, even with one answer: a button must not do more than it says."""
_BY_CITY = ("build", "arts", "harvest", "build_two", "build_free")
_FIRST_FIELD = {"move": "origin", "battle": "unit", "culture": "space"}
_NEWS_ROOM = 700
_NEWS_ENTRIES = 40


def task_of(desk: Desk) -> str | None:
    """The kind of debt that this screen is for."""
    if desk.ahead:
        return desk.ahead.phase
    return next(
        (debt.kind for debt in pace.owed(desk.match) if debt.seat == desk.seat and debt.kind != pace.ORDERS), None
    )


async def home(desk: Desk) -> Screen:
    words, task = desk.words, task_of(desk)
    heading = words("moment", round=desk.game.round, phase=f"phase-{desk.game.phase}")
    lines = [f"**{words.seat(desk.seat)} · {heading}**", *await _news(desk), *_position(desk, task)]
    if task and task not in desk.visit.preferences.hints and words.has(f"hint-{task}"):
        lines.append(f"💡 {words(f'hint-{task}')}")
    if task in DECISIONS or task == "consent":
        action = Action(str(task))
        question = desk.choices.question(action)
        assert question
        rows = await questions.option_rows(desk, action, question)
        lines.append(f"**{questions.prompt(desk, action, question.field)}**")
        return Screen(
            lines, [*rows[: ROWS - 1], _tools(desk, None)], await questions.illustration(desk, action, question)
        )
    running = desk.match.status == "running"
    candidates = [kind for kind in desk.choices.candidates() if running and kind not in DEALS]
    kinds = [kind for kind in candidates if desk.choices.possible(Action(kind))]
    if not task and pace.plays_barbarians_for(desk.match, desk.seat):
        kinds = []
    done = (
        Button(words(_done_label(desk)), await desk.link("do", pace.DONE), ButtonStyle.success)
        if "done" in kinds and task
        else None
    )
    picture = await questions.illustration(desk, Action("battle"), None) if task == "battle" else None
    return Screen(lines, [*await _action_rows(desk, kinds, task), _tools(desk, done)], picture)


def _done_label(desk: Desk) -> str:
    if desk.game.battle:
        return "button-end-battle-turn"
    return "button-no-research" if desk.game.phase == "research" else "button-done"


async def _news(desk: Desk) -> list[str]:
    hosted, seen = desk.visit.hosted, desk.match.chairs[desk.seat].seen
    if isinstance(hosted, Change) and hosted.played and seen == desk.match.entries:
        log = [(seen, hosted.played)]  # this very click, which is still at hand
    else:
        log = await desk.visit.host.store.log(hosted.id, seen, _NEWS_ENTRIES)
    events = wording.visible(log, desk.seat)
    recent = [f"> {desk.words.say(event)}" for event in events[-_NEWS_ENTRIES:]]
    shown = last_lines(recent, _NEWS_ROOM)
    cut = [f"-# {desk.words('news-cut')}"] if len(shown) < len(events) else []
    return [*cut, *shown, ""] if shown else []


def _position(desk: Desk, task: str | None) -> list[str]:
    words, view, seat, chair = desk.words, desk.view, desk.seat, desk.match.chairs[desk.seat]
    if view.battle and any(side.seat == seat for side in view.battle.sides):
        return [
            *summaries.battle_lines(view, words),
            *([words("planning-battle")] if desk.ahead else []),
            *_orders(desk),
        ]
    lines = summaries.holdings(view, words, seat) if view.land else []
    if task in ("start", "city", None):
        lines += [summaries.city_line(view, words, seat, city, task == "city") for city in view.players[seat].cities]
    if task == "trade":
        lines += [words("offered", **trade.terms(deal)) for deal in view.offers if deal.partner == seat][:1]
    real = desk.match.started
    if isinstance(step := real.steps[-1], Announced) and not real.result:
        lines.append(f"⏳ {words.say(step.summary)}")
        if not step.consent and step.seat != seat:
            can = task == "respond" and windows.can_respond(real, seat)
            lines.append(words("window-you-can") if can else words("window-you-cannot"))
    if desk.ahead:
        lines.append(words("planning"))
    return [*lines, *_orders(desk), *([words("you-are-away")] if chair.absent else [])]


def _orders(desk: Desk) -> list[str]:
    given = desk.match.chairs[desk.seat].orders
    latest = desk.words.listed(summaries.action(desk.words, order.action) for order in given[-3:])
    return [desk.words("orders-so-far", count=len(given), latest=latest)] if given else []


async def _spread(desk: Desk, kind: str) -> dict[str, Button]:
    """A button for each answer to the kind's first question, which saves a tap."""
    field, buttons = _FIRST_FIELD.get(kind, "city"), {}
    for option in desk.choices.options_for(Action(kind), field):
        action = Action(kind, {field: option.value})
        label = desk.caption(field, option) if kind in _FIRST_FIELD else option.value
        label = label if kind == "battle" else f"{desk.words.name(f'action-{kind}')} {label}"
        if kind == "arts" and option.note:
            label += f" ({desk.words.say(option.note)})"
        buttons[option.value] = Button(label, await desk.link("do", action), ButtonStyle.primary)
    return buttons


async def _action_rows(desk: Desk, kinds: list[str], task: str | None) -> list[Row]:
    by_city = [await _spread(desk, kind) for kind in kinds if kind in _BY_CITY]
    squares = [city.square for city in desk.game.players[desk.seat].cities]
    rows: list[Row] = [
        row for square in squares if (row := [buttons[square] for buttons in by_city if square in buttons])
    ]
    buttons: list[Button] = []
    for kind in kinds:
        if kind in _FIRST_FIELD:
            buttons += (await _spread(desk, kind)).values()
        elif kind not in (*_BY_CITY, "done"):
            link = await desk.link("ask" if kind in WEIGHTY else "do", Action(kind))
            buttons.append(Button(desk.words.name(f"action-{kind}"), link, ButtonStyle.primary))
    buttons += _extras(desk, task, bool(rows))
    rows += chunks(buttons, ROW_WIDTH)
    return rows[: ROWS - 1]


def _extras(desk: Desk, task: str | None, crowded: bool) -> list[Button]:
    words, match, seat = desk.words, desk.match, desk.seat
    chair, battle = match.chairs[seat], match.started.battle
    if match.status == "paused":
        return [Button(words("button-resume"), desk.to("resume"), ButtonStyle.success)]
    if match.over:
        return []
    extras = []
    if match.vote:
        extras.append(Button(words("button-vote"), desk.to("ballot"), ButtonStyle.danger))
    if chair.absent:
        extras.append(Button(words("button-back-again"), desk.to("return"), ButtonStyle.success))
    fighting = battle and any(side.seat == seat for side in battle.sides) and not pace.plays_barbarians_for(match, seat)
    if fighting and chair.delegated != (number := battle_number(match.started)):
        extras.append(Button(words("button-fight-for-me"), desk.to("delegate", number)))
    if not desk.ahead and chair.held and task and orders.due(chair, desk.game, task):
        extras.append(Button(words("button-carry-on"), desk.to("release"), ButtonStyle.success))
    if not task and (preview(match, seat) if fighting else desk.game.phase != "setup"):
        extras.append(Button(words("button-plan"), desk.to("plan"), ButtonStyle.primary))
    if not crowded and desk.game.phase != "setup" and task in (None, "trade"):
        waiting = len(trade.waiting_for(match.started, seat))
        style = ButtonStyle.primary if waiting else ButtonStyle.secondary
        extras.append(Button(words("button-deals", count=waiting), desk.to("deals"), style))
    return extras


def _tools(desk: Desk, done: Button | None) -> list[Button]:
    words, chair = desk.words, desk.match.chairs[desk.seat]
    tools = [done] if done else []
    if desk.ahead and chair.orders:
        tools.append(Button(words("button-undo"), desk.to("unplan", chair.plans, len(chair.orders) - 1)))
    elif not desk.ahead and (entry := play.undo_point(desk.match, desk.seat)):
        tools.append(Button(words("button-undo"), desk.to("undo", entry)))
    return [
        *tools,
        Button(words("button-board"), desk.to("show", "board")),
        Button(words("button-hand"), desk.to("show", "hand")),
        Button(words("button-more"), desk.to("more")),
    ]


def unused(desk: Desk) -> list[str]:
    """What is worth a second thought before `done`."""
    game, seat = desk.game, desk.seat
    if game.battle:
        return []
    worthwhile = {"start": ["found"], "trade": ["accept"], "city": ["arts", "culture"], "research": ["research"]}
    moved = any(figure.moved for figure in game.players[seat].figures)
    kinds = worthwhile.get(game.phase, ["explore"] if moved else ["move"])
    return [kind for kind in kinds if desk.choices.possible(Action(kind))]
