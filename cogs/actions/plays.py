"""The commands for research, cards, abilities, and whatever else is pending."""

from cogs.actions.command import NEXT_FIELD, ActionCommand, Given, Option
from cogs.console.context import ConsoleContext
from engine.model.kinds import ActionKind, is_decision
from engine.model.messages import Refused, cannot


def _pending_kind(context: ConsoleContext, given: Given) -> ActionKind:
    task = context.task
    if is_decision(task) or task == "consent":
        return task
    if task == "start":
        return "person"
    raise Refused(cannot("no-nothing-to-answer"))


def _card_kind(context: ConsoleContext, given: Given) -> ActionKind:
    return "battle_card" if context.task == "battle_card" else "card"


COMMANDS = [
    ActionCommand("research", [Option("tech", "tech"), Option("second", "tech2")]),
    ActionCommand("card", [Option("card", "card"), Option("target", NEXT_FIELD)], _card_kind),
    ActionCommand("ability", [Option("ability", "ability"), Option("target", NEXT_FIELD), Option("pay", "pay")]),
    ActionCommand("person show", [Option("card", "card")]),
    ActionCommand("person instruct", [Option("card", "card"), Option("when", "when")]),
    ActionCommand("choose", [Option("answer", NEXT_FIELD)], _pending_kind),
    ActionCommand("done", [], lambda context, given: "pass" if context.task == "respond" else "done"),
]
