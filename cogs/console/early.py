"""The screens that ask ahead: what an order will lead to, its fallback, and when to use an interrupt."""

from discord import ButtonStyle

from cogs.console import drawn
from cogs.console.context import ConsoleContext
from cogs.core.screen import MENU_LENGTH, ROWS, Button, Choice, Menu, Row, Screen
from engine.host.match import answers, interrupts
from engine.host.match.state import GO_ON, PlannedOrder, Topic
from engine.model.actions import Action
from engine.model.geometry import XY
from engine.model.state import NONE
from render.text import summaries
from render.text.words import Words

ASK_THEN = "ask"
"""In an address, in place of the number of an option."""


def answer_name(words: Words, topic: Topic, answer: Action) -> str:
    """Word one answer to an early question."""
    if answer == GO_ON:
        return words("early-skip" if topic == "fallback" else "early-go-on")
    if topic == "tile":
        return words("early-step", square=answer.fields["to"])
    if topic == "village":
        return words("early-judgement")
    if topic == "loot":
        return loot_name(words, answer.fields.get("prize", "best"))
    if topic == "place_person" and answer.fields["square"] == NONE:
        return words("label-keep-in-reserve")
    if topic == "switch_policy" and answer.fields["policy"] == NONE:
        return words("label-no-switch", count=0)
    if topic == "free_units" and answer.fields["arm"] == NONE:
        return words("label-no-more", count=0)
    return words("button-no-research") if answer.kind == "done" else summaries.action(words, answer)


def loot_name(words: Words, prize: str) -> str:
    return words(f"early-loot-{prize}") if prize in ("best", "ask") else words.name(f"prize-{prize}")


def _question_line(words: Words, order: PlannedOrder, topic: Topic) -> str:
    if topic == "fallback" and order.action.kind in ("done", "research"):
        return words("early-ask-moves" if order.action.kind == "done" else "early-ask-tech")
    return words(f"early-ask-{topic}") if words.has(f"early-ask-{topic}") else words("early-ask-other")


async def question_screen(context: ConsoleContext) -> Screen:
    """Ask the first question that the seat's orders have left open. The primary button takes the suggestion."""
    words, labels, control = context.words, context.labels, context.match.controls[context.seat]
    asked = answers.first_open(control)
    assert asked
    order, topic, options = asked.order, asked.question.topic, asked.question.options
    version, unseen = control.orders_version, topic in ("tile", "card", "discard", "place_person", "village")
    suggested = Button(
        answer_name(labels, topic, options[0]), context.address("early", version, 0), ButtonStyle.primary
    )
    ask = Button(words("early-when-seen" if unseen else "early-then"), context.address("early", version, ASK_THEN))
    others = [
        Choice(answer_name(labels, topic, option), str(number), _about(context, option))
        for number, option in enumerate(options)
    ][1:]
    rows: list[Row] = [[suggested], [ask, *(policy_buttons(context) if topic == "switch_policy" else [])]]
    rows += [Menu(words("menu-early-other"), context.address("early", version), others)] if others else []
    lines = [words("early-order", action=summaries.action(words, order.action)), _question_line(words, order, topic)]
    if about := _about(context, options[0]):
        lines.append(f"-# {answer_name(words, topic, options[0])}. {about}")
    named = (option.fields.get("square") or option.fields.get("to", "") for option in options)
    squares = [each for each in dict.fromkeys(named) if each in XY]
    return Screen(lines, rows, await drawn.home_map(context, squares) if squares else None)


def policy_buttons(context: ConsoleContext) -> list[Button]:
    """Make the button that stops the question about policies after each Research, or brings it back."""
    wanted = "ask" if context.match.controls[context.seat].keeps_policies else "keep"
    return [Button(context.words(f"button-policies-{wanted}"), context.address("policies", wanted))]


def _about(context: ConsoleContext, option: Action) -> str:
    field = next((field for field in ("tech", "card", "item", "into", "policy") if field in option.fields), None)
    return context.option_description(field, option.fields[field]) if field else ""


def _rule_names(context: ConsoleContext, source: str) -> dict[str, str]:
    target = interrupts.target_of(interrupts.held(context.match.started, context.seat)[source])
    return {
        rule: context.labels(f"interrupt-use-{target}" if rule == "use" else f"interrupt-rule-{rule}")
        for rule in interrupts.RULES
    }


def interrupt_screen(context: ConsoleContext, source: str) -> Screen:
    """Ask when a card or tech that can interrupt is to be used."""
    words = context.words
    rows: list[Row] = [
        [
            Button(
                name,
                context.address("interrupt", source, rule),
                ButtonStyle.primary if rule == "use" else ButtonStyle.secondary,
            )
        ]
        for rule, name in _rule_names(context, source).items()
    ]
    about = context.option_description("card", source)
    return Screen([words("interrupt-ask", item=source), f"-# {about}", words("interrupt-explained")], rows)


def overview_screen(context: ConsoleContext) -> Screen:
    """Let the seat give an order a fallback, and change what it has said about its interrupts."""
    words, labels, control = context.words, context.labels, context.match.controls[context.seat]
    choices = [
        Choice(summaries.action(labels, order.action), str(number), _fallback_note(labels, order))
        for number, order in enumerate(control.orders)
        if order.action.kind != "done" and order.phase != "battle"
    ]
    address = context.address("fallback", control.orders_version)
    rows: list[Row] = [Menu(words("menu-fallback"), address, choices[-MENU_LENGTH:])] if choices else []
    for source in interrupts.held(context.match.started, context.seat):
        given = control.interrupt_rules.get(source)
        rules = [
            Choice(f"{labels.name(source)}: {name}", rule, default=rule == given)
            for rule, name in _rule_names(context, source).items()
        ]
        rows.append(Menu(f"{labels.name(source)}…", context.address("interrupt", source), rules))
    lines = [f"**{words('button-answers')}**", words("answers-about" if rows else "answers-none")]
    tools = [*(policy_buttons(context) if control.keeps_policies else []), *context.request.console_buttons()]
    return Screen(lines, [*rows[: ROWS - 1], tools])


def _fallback_note(words: Words, order: PlannedOrder) -> str:
    instead = order.answers.get("fallback")
    return answer_name(words, "fallback", instead) if instead else words("early-then")
