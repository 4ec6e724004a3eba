"""The screens of a battle plan: the one that offers it, and the one that changes it."""

import asyncio
from random import Random

from discord import ButtonStyle

from cogs.console import drawn, early
from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Choice, Menu, Row, Screen
from engine.ai.agent import Seat
from engine.ai.battle_turn import chance_to_win
from engine.host.match import battle_plans
from engine.host.match.preview import take_battle_turn
from engine.host.match.state import BattlePlan
from engine.model.actions import Action
from engine.model.state import View
from engine.views import imagine
from render.text import battles, summaries


def _look_ahead(view: View, plan: BattlePlan) -> tuple[float, Action | None]:
    """Return the chance to win, and what the plan would do first if it were the seat's turn now."""
    assert view.seat is not None and view.battle
    game, own_turn = imagine(view, Random(0)), view.battle.sides[view.battle.turn].seat == view.seat
    plays = own_turn or take_battle_turn(game, view.seat)
    first = battle_plans.next_action(Seat(game, view.seat), plan, Random(0)) if plays else None
    return chance_to_win(view, Random(0), spending=plan.spend), first


async def _plan_lines(context: ConsoleContext, plan: BattlePlan) -> list[str]:
    """Word the battle, the odds and what the plan would do."""
    words, view = context.words, context.view
    chance, first = await asyncio.to_thread(_look_ahead, view, plan)
    order = [battles.unit_name(view, words, card) for card in battle_plans.units_to_come(view, plan)]
    parts = [words("plan-units-in-order", units=", ".join(order)) if order else words("plan-units-any")]
    if first and first.kind != "done":
        play = battles.play_name(view, words, first) if first.kind == "battle" else summaries.action(words, first)
        parts.append(words("plan-first", play=play))
    parts += [words("plan-spare", unit=battles.unit_name(view, words, plan.spare))] if plan.spare else []
    parts += [words(f"plan-spend-{plan.spend}"), words(f"plan-stop-{plan.stop}")]
    if battle_plans.loot_choices(view):
        parts.append(words("plan-loot", prize=early.loot_name(words, plan.loot)))
    odds = words("plan-odds", win=min(95, max(5, 5 * round(20 * chance))))
    return [
        *battles.battle_lines(view, words),
        odds,
        f"**{words('button-battle-plan')}**",
        *(f"- {part}" for part in parts),
    ]


def _main_buttons(context: ConsoleContext, plan: BattlePlan) -> list[Button]:
    return [
        Button(context.words("button-seal"), context.address("seal", plan.battle), ButtonStyle.primary),
        Button(context.words("button-by-hand"), context.address("by-hand", plan.battle)),
    ]


async def offer_screen(context: ConsoleContext) -> Screen:
    """Show the seat's plan, to be sealed with one tap."""
    plan = battle_plans.current(context.match, context.seat)
    others = [
        Button(context.words("button-change-plan"), context.address("tactics", plan.battle)),
        Button(context.words("button-plan-past-battle"), context.address("later")),
    ]
    return Screen(await _plan_lines(context, plan), [_main_buttons(context, plan), others], await drawn.battle(context))


async def editing_screen(context: ConsoleContext) -> Screen:
    """Show the plan with a control for each of its parts."""
    labels, view, plan = context.labels, context.view, battle_plans.current(context.match, context.seat)
    assert view.hand

    def menu(name: str, placeholder: str, names: dict[str, str], chosen: str | None = None) -> Menu:
        choices = [Choice(label, value, default=value == chosen) for value, label in names.items()]
        return Menu(placeholder, context.address("tactics", plan.battle, name), choices)

    units = {card: battles.unit_name(view, labels, card) for card in view.hand.battle}
    unplaced = {card: name for card, name in units.items() if plan.units.count(card) < view.hand.battle.count(card)}
    stops = {value: labels(f"plan-stop-{value}") for value in battle_plans.SETTINGS["stop"]}
    prizes = {value: early.loot_name(labels, value) for value in battle_plans.loot_choices(view)}
    rows: list[Row] = [
        menu("units", labels("menu-plan-units"), unplaced | {battle_plans.ANY: labels("plan-units-any")}),
        menu("spare", labels("menu-plan-spare"), units | {battle_plans.ANY: labels("plan-spare-none")}),
        menu("stop", "…", stops, plan.stop),
        *([menu("loot", labels("menu-plan-loot"), prizes)] if prizes else []),
    ]
    spending = [
        Button(labels(f"button-spend-{value}"), context.address("tactics", plan.battle, "spend", value))
        for value in battle_plans.SETTINGS["spend"]
        if value != plan.spend
    ]
    last = [*_main_buttons(context, plan), *spending, *context.request.console_buttons()]
    return Screen(await _plan_lines(context, plan), [*rows, last], await drawn.battle(context))


def status_lines(context: ConsoleContext) -> list[str]:
    """Say that the seat's plan is sealed, or that it has stopped to ask."""
    match, seat = context.match, context.seat
    if not battle_plans.can_plan(match, seat) or (plan := battle_plans.current(match, seat)).state != "sealed":
        return []
    return [context.words("plan-stopped" if battle_plans.has_stopped(match.started, seat, plan) else "plan-sealed")]
