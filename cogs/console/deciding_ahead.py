"""Handles the buttons that decide ahead without being an order: early answers, battle plans, replies and waiting."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from cogs.console import battle_plan, early, flow, replies
from cogs.console.context import ConsoleContext
from cogs.core.client import Handler
from cogs.core.request import Request
from engine.host.match import answers, battle_plans, interrupts, orders, play, standing_orders
from engine.host.match import replies as replies_ahead
from engine.host.match.change import Change
from engine.host.match.state import Moment, battle_number
from engine.model.kinds import PHASES, Phase
from engine.model.messages import Refused, cannot

P = ParamSpec("P")


async def _decide(
    request: Request, operation: Callable[Concatenate[Change, int, P], None], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Run an operation as a visit of the player's."""

    def visit(change: Change, seat: int) -> None:
        operation(change, seat, *args, **kwargs)
        play.note_choice(change, seat)

    await request.apply_as_player(visit)


async def _lead_on(request: Request) -> None:
    await flow.wait_for_computers(request)
    await flow.open_console(request)


async def _answer_early(request: Request, version: str, option: str) -> None:
    await _decide(request, answers.give, int(version), None if option == early.ASK_THEN else int(option))
    await flow.open_console(request)


async def _ask_for_fallback(request: Request, version: str, index: str) -> None:
    await _decide(request, answers.ask_for_fallback, int(version), int(index))
    screen = await early.question_screen(ConsoleContext(request))
    screen.rows.append(request.console_buttons())
    await request.show(screen)


async def _show_answers(request: Request) -> None:
    request.hosted.match.require_in_play()
    await request.show(early.overview_screen(ConsoleContext(request)))


async def _set_interrupt_rule(request: Request, source: str, rule: str) -> None:
    await _decide(request, interrupts.set_rule, source, rule)
    await _lead_on(request)


async def _keep_policies(request: Request, wanted: str) -> None:
    request.hosted.match.require_running()
    await _decide(request, standing_orders.keep_policies, wanted == "keep")
    await flow.wait_for_computers(request)
    await flow.open_console(request, request.words("policies-kept" if wanted == "keep" else "policies-asked"))


async def _wait(request: Request, round_: str, name: str) -> None:
    phase: Phase = next((phase for phase in PHASES if phase == name), "setup")
    await _decide(request, orders.wait_for_turn, Moment(int(round_), phase))
    await flow.open_console(request)


async def _replan(request: Request, version: str) -> None:
    await _decide(request, orders.replan, int(version))
    await _lead_on(request)


async def _edit_plan(request: Request, battle: str, name: str = "", value: str = "") -> None:
    match = request.hosted.match
    if battle_number(match.require_running()) != int(battle) or not battle_plans.can_plan(match, request.seat):
        raise Refused(cannot("no-stale"))
    if name:
        await _decide(request, battle_plans.edit, int(battle), name, value)
    await request.show(await battle_plan.editing_screen(ConsoleContext(request)))


async def _name_loot(request: Request, battle: str, prize: str) -> None:
    await _decide(request, battle_plans.edit, int(battle), "loot", prize)
    await flow.open_console(request)


async def _seal(request: Request, battle: str) -> None:
    await _decide(request, battle_plans.seal, int(battle))
    await _lead_on(request)


async def _fight_by_hand(request: Request, battle: str) -> None:
    await _decide(request, battle_plans.fight_by_hand, int(battle))
    await _lead_on(request)


async def _reply(request: Request, battle: str, played: str, what: str, value: str = "") -> None:
    """Keep the replies that are shown, or none, or change the one for the type of unit that `what` names."""
    request.hosted.match.require_running()
    if not replies_ahead.can_reply(request.hosted.match, request.seat):
        raise Refused(cannot("no-stale"))
    chosen, final = {} if what == "none" else await replies.shown(ConsoleContext(request)), what in ("keep", "none")
    chosen.pop(what, None)
    if value and (reply := replies.from_value(value)):
        chosen[what] = reply
    await _decide(request, replies_ahead.give, int(battle), int(played), chosen, final)
    await (_lead_on(request) if final else request.show(await replies.editing_screen(ConsoleContext(request))))


HANDLERS: dict[str, Handler] = {
    "early": _answer_early,
    "fallback": _ask_for_fallback,
    "answers": _show_answers,
    "interrupt": _set_interrupt_rule,
    "policies": _keep_policies,
    "wait": _wait,
    "replan": _replan,
    "tactics": _edit_plan,
    "spoils": _name_loot,
    "seal": _seal,
    "by-hand": _fight_by_hand,
    "reply": _reply,
}
