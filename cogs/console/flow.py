"""The private console behind /turn and every Play button. Slash commands come through here too."""

from discord import ButtonStyle
from discord.ext import commands

from cogs.console import questions
from cogs.console.home import home, task_of, unused
from cogs.console.questions import Desk, read_link
from cogs.core.client import Client, Interaction, Visit, draw, serve
from cogs.core.screen import Button, Screen, address, chunks
from cogs.core.slash import command
from engine.host.match import clocks, pace, play, seats
from engine.host.match.preview import preview
from engine.host.match.state import Match, battle_number
from engine.model.actions import Action
from engine.model.geometry import on_tile, tile_squares
from engine.model.kinds import DEALS
from engine.model.messages import Refused, cannot
from engine.rules import trade
from render import pictures

_DEALS_A_PAGE = 2
PATIENCE = clocks.STILL_THERE + 1
"""How long a reply waits for the computers. Whatever they take longer over is pinged instead."""


def desk_for(visit: Visit, kind: str | None = None) -> Desk:
    """The game, or its preview for a seat that is asked for orders. `kind` is that of a typed command, if known."""
    match, seat = visit.hosted.match, visit.seat
    owed = [debt.kind for debt in pace.owed(match) if debt.seat == seat]
    if kind in DEALS or owed not in ([], [pace.ORDERS]) or (kind is None and not owed):
        return Desk(visit)
    ahead, live = preview(match, seat), Desk(visit)
    # A command out of turn is refused, unless the seat is plainly planning.
    planning = match.chairs[seat].orders or (ahead and ahead.phase == kind == "research")
    return Desk(visit, ahead) if owed or (planning and not (kind and live.choices.possible(Action(kind)))) else live


async def open_console(visit: Visit, game: str | None = None, notice: str = "") -> None:
    if game:
        visit.expect(game)
    await _show_home(desk_for(visit), notice)


async def open_plan(visit: Visit, game: str, notice: str = "") -> None:
    visit.expect(game)
    match, seat = visit.hosted.match, visit.seat
    owes_now = any(debt.seat == seat and debt.kind != pace.ORDERS for debt in pace.owed(match))
    await _show_home(Desk(visit, None if owes_now else preview(match, seat)), notice)


async def _show_home(desk: Desk, notice: str) -> None:
    screen = await home(desk)
    screen.lines[:0] = [notice] if notice else []
    await desk.visit.show(screen)


def _current(match: Match, seat: int, ticket: str, kind: str) -> bool:
    if not ticket.startswith("p"):
        return ticket == play.ticket(match.started, seat, kind)
    ahead = preview(match, seat)
    return bool(ahead and ticket == play.planning_ticket(match, seat, ahead))


async def _clicked(visit: Visit, game: str, ticket: str, kind: str) -> Desk | None:
    """The desk that a button belongs to. A stale one does nothing, and shows the present instead."""
    visit.expect(game)
    match, seat = visit.hosted.match, visit.seat
    match.require_running()
    desk = Desk(visit, preview(match, seat) if ticket.startswith("p") else None)
    if desk.ticket(kind) == ticket:
        return desk
    await open_console(visit, notice=visit.words("no-stale"))
    return None


async def on_do(visit: Visit, game: str, ticket: str, page: str, kind: str, fields: str, answer: str = "") -> None:
    if desk := await _clicked(visit, game, ticket, kind):
        await proceed(desk, await read_link(visit, kind, fields, answer))


async def on_ask(visit: Visit, game: str, ticket: str, page: str, kind: str, fields: str) -> None:
    if desk := await _clicked(visit, game, ticket, kind):
        await proceed(desk, await read_link(visit, kind, fields), skip=False, page=int(page))


async def on_sure(visit: Visit, game: str, ticket: str, page: str, kind: str, fields: str) -> None:
    if desk := await _clicked(visit, game, ticket, kind):
        await _commit(desk, await read_link(visit, kind, fields))


async def proceed(desk: Desk, action: Action, skip: bool = True, page: int = 0) -> None:
    """Ask the action's next question, or take it once it is whole."""
    visit, words = desk.visit, desk.words
    desk.match.require_running()
    try:
        action = desk.choices.fill(action) if skip else action
        question = desk.choices.question(action)
    except Refused as refused:
        row = [*visit.why(refused.refusal.rule), Button(words("button-console"), desk.home())]
        if not desk.ahead and not task_of(desk) and preview(desk.match, desk.seat):
            row.append(Button(words("button-plan"), desk.to("plan"), ButtonStyle.primary))
        await visit.show(Screen([f"🚫 {words.say(refused.refusal)}"], [row]))
        return
    if question:
        await visit.show(await questions.ask(desk, action, question, page))
    elif action == pace.DONE and (kinds := unused(desk)):
        sure = Button(words("button-done-anyway"), await desk.link("sure", action), ButtonStyle.danger)
        warnings = [words(f"unused-{kind}") for kind in kinds]
        await visit.show(Screen(warnings, [[sure, Button(words("button-back"), desk.home())]]))
    else:
        await _commit(desk, action)


async def _commit(desk: Desk, action: Action) -> None:
    visit, task = desk.visit, task_of(desk)
    try:
        async with visit.changing() as change:
            # Checked again under the lock: of two simultaneous clicks, the second finds itself stale.
            seat = change.seat_of(visit.user)
            if seat != desk.seat or not _current(change.match, seat, desk.ticket(action.kind), action.kind):
                raise Refused(cannot("no-stale"))
            (play.plan if desk.ahead else play.act)(change, seat, action)
    except Refused as refused:
        if refused.refusal.key != "no-stale":
            raise
        await visit.arrive()
        await open_console(visit, notice=visit.words("no-stale"))
        return
    await wait_for_computers(visit)
    following = desk_for(visit)
    if desk.ahead and action != pace.DONE and desk.ahead.phase not in ("research", "battle") and not task_of(following):
        following = Desk(visit, preview(following.match, following.seat))
    if task and task != task_of(following) and task not in visit.preferences.hints and desk.words.has(f"hint-{task}"):
        visit.preferences.hints.append(task)
        await visit.host.store.set_preferences(visit.user, visit.preferences)
    screen = await home(following)
    if action.kind == "explore" and not desk.ahead and not screen.picture:
        corner = next(corner for corner in following.view.tiles if on_tile(action.fields["to"], corner))
        screen.picture = await draw(pictures.closeup, following.view, visit.language, tile_squares(corner)[5])
    await visit.show(screen)


async def wait_for_computers(visit: Visit) -> None:
    if pace.computer_turn(visit.hosted.match):
        await visit.host.computers_done(visit.hosted.id, PATIENCE)
        visit.found = await visit.host.game(visit.hosted.id)


async def on_deals(visit: Visit, game: str, page: str = "0") -> None:
    """Offers to answer come first, and every offer is shown whole above its buttons."""
    visit.expect(game)
    desk = Desk(visit)
    words = desk.words
    pages = chunks(
        sorted(desk.view.offers, key=lambda deal: (deal.accepted, deal.seat == desk.seat)), _DEALS_A_PAGE
    ) or [[]]
    number = min(int(page), len(pages) - 1)
    lines, rows = [f"**{words('deals-title')}**"], []
    for deal in pages[number]:
        lines.append(words("offered", **trade.terms(deal)) + (f" {words('deal-agreed')}" if deal.accepted else ""))
        own = deal.seat == desk.seat
        rows.append(
            [
                Button(
                    f"{words.name(f'action-{kind}')}: {words.seat(deal.partner if own else deal.seat)}",
                    await desk.link("do", Action(kind, {"offer": deal.id})),
                    ButtonStyle.success if kind == "accept" else ButtonStyle.secondary,
                )
                for kind in (["withdraw"] if own else ["decline"] if deal.accepted else ["accept", "decline"])
            ]
        )
    turns = [
        Button(label, desk.to("deals", to))
        for label, to in (("◀", number - 1), ("▶", number + 1))
        if 0 <= to < len(pages)
    ]
    new = Button(words.name("action-offer"), await desk.link("do", Action("offer")), ButtonStyle.primary)
    await visit.show(
        Screen([*lines, words("deals-help")], [*rows, [new, Button(words("button-back"), desk.home()), *turns]])
    )


async def on_more(visit: Visit, game: str) -> None:
    visit.expect(game)
    desk = Desk(visit)
    words = desk.words
    views = [
        Button(words(f"button-{name}"), desk.to("show", name))
        for name in ("standings", "sheet", "market", "techs", "legend")
    ]
    others = [
        Button(words("button-deals", count=len(trade.waiting_for(desk.game, desk.seat))), desk.to("deals")),
        Button(words("button-orders"), desk.to("orders")),
        Button(words("button-log"), desk.to("log", 0)),
        Button(words("button-help"), address("help")),
    ]
    await visit.show(Screen([words("more")], [views, others, visit.way_back()]))


async def on_delegate(visit: Visit, game: str, battle: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        if battle_number(change.match.require_running()) == int(battle):
            play.delegate(change, change.seat_of(visit.user))
    await wait_for_computers(visit)
    await open_console(visit)


async def on_return(visit: Visit, game: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        seats.welcome_back(change, change.seat_of(visit.user))
    await open_console(visit)


class Console(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {
            "turn": open_console,
            "plan": open_plan,
            "do": on_do,
            "ask": on_ask,
            "sure": on_sure,
            "deals": on_deals,
            "more": on_more,
            "delegate": on_delegate,
            "return": on_return,
        }

    @command("turn")
    async def turn(self, interaction: Interaction) -> None:
        await serve(interaction, open_console)
