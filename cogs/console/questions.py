"""Shows one question of the engine's: its options with their consequences, and the near misses with their reasons."""

from discord import ButtonStyle

from cogs.console import drawn, squares
from cogs.console.context import ConsoleContext, without_digits
from cogs.console.odds import odds_line
from cogs.core.screen import MENU_LENGTH, ROW_WIDTH, ROWS, Button, Choice, Illustration, Menu, Row, Screen, chunks
from engine.model.actions import Action, Option, Question
from engine.model.geometry import XY
from engine.model.state import NONE
from engine.rules import board, movement, research, trade
from engine.rules.powers import traits
from render.text import summaries
from render.text.actions import offers_answered

_MAX_BUTTON_CAPTION = 60  # longer options go in a menu


def prompt(context: ConsoleContext, action: Action, field: str) -> str:
    """Word the question that asks for a field."""
    words, stem = context.words, without_digits(field)
    step = context.game.steps[-1]
    subject = next(
        (getattr(step, name) for name in ("figure", "person", "wonder", "source") if hasattr(step, name)), NONE
    )
    key = "ask-second-tech" if field == "tech2" else f"ask-{action.kind}-{stem}"
    if key == "ask-send-square" and traits(context.game, context.seat).armies_gather:
        key = "ask-figure"
    return words(key, item=subject) if words.has(key) else words(f"ask-{stem}")


def in_order(context: ConsoleContext, action: Action, question: Question) -> list[Option]:
    """List the legal answers, with the useful squares first."""
    if not question.squares:
        return question.options
    return squares.useful_first(context.view, action, question.field, question.options)


def choice(context: ConsoleContext, action: Action, question: Question, option: Option) -> Choice:
    """Word an answer for a menu."""
    field = question.field
    name, value = context.option_name(field, option), f"{field}={option.value}"
    if question.squares:
        return Choice(name, value, squares.description(context.view, context.labels, action, field, option))
    if detail := context.option_description(field, option.value):
        return Choice(context.option_caption(field, option), value, detail)
    return Choice(name, value, context.labels.say(option.note) if option.note else "")


def _button_label(context: ConsoleContext, action: Action, question: Question, option: Option) -> str:
    worded = choice(context, action, question, option)
    return f"{worded.label} · {worded.description}" if worded.description else worded.label


async def option_rows(context: ConsoleContext, action: Action, question: Question) -> list[Row]:
    """Lay out the legal answers: as buttons if they are few and short, and otherwise as menus."""
    field, options = question.field, in_order(context, action, question)
    captions = [context.option_caption(field, option) for option in options]
    details = [context.option_description(field, option.value) for option in options]
    bare = not any(option.note or option.label for option in options)
    if not any(details) and (
        len(options) <= 2 * ROW_WIDTH
        if bare
        else len(options) < ROWS and max(map(len, captions)) <= _MAX_BUTTON_CAPTION
    ):
        style = ButtonStyle.danger if question.confirm else ButtonStyle.primary
        buttons = [
            Button(
                _button_label(context, action, question, option),
                await context.action_address("do", action.with_(field, option.value)),
                style,
            )
            for option in options
        ]
        return list(chunks(buttons, ROW_WIDTH if bare else 1))
    choices = [choice(context, action, question, option) for option in options]
    return await _menus(context, action, choices, context.labels("menu-choose"), first=0)


async def _menus(
    context: ConsoleContext, action: Action, choices: list[Choice], placeholder: str, first: int
) -> list[Row]:
    """Spread choices over as many menus as they need. `first` numbers the first of them."""
    groups = chunks(choices, MENU_LENGTH)
    return [
        Menu(
            f"{placeholder} ({_span(group)})" if len(groups) > 1 else placeholder,
            await context.action_address("do", action, first + number),  # ids must differ within a message
            group,
        )
        for number, group in enumerate(groups)
    ]


def _span(choices: list[Choice]) -> str:
    """Name the first and the last of some choices."""
    return " – ".join(dict.fromkeys(choice.label.split(" · ")[0] for choice in (choices[0], choices[-1])))


def _previous_question(context: ConsoleContext, action: Action) -> Action | None:
    """Return the action as it stood at the last question that the person answered, if there was one."""
    fields = list(action.fields.items())
    for count in reversed(range(len(fields))):
        before = Action(action.kind, dict(fields[:count]))
        if (
            context.choices.possible(before)
            and len(context.choices.fill(before).fields) == count
            and context.choices.values(before)
        ):
            return before
    return None


async def back_buttons(context: ConsoleContext, action: Action) -> list[Button]:
    """Make Back, to the last question that the person answered, and Cancel if that is not the home screen."""
    words, home = context.words, context.home_address()
    if not (earlier := _previous_question(context, action)):
        return [Button(words("button-back"), home)]
    back = await context.action_address("ask", earlier)
    return [Button(words("button-back"), back), Button(words("button-cancel"), home)]


async def question_screen(context: ConsoleContext, action: Action, question: Question, page: int = 0) -> Screen:
    words, field = context.words, question.field
    misses = [miss for miss in question.near_misses if miss.value != NONE]
    if question.squares and action.kind != "found":
        misses = []  # the picture shows where a thing can go
    unavailable = [
        Choice(context.option_name(field, miss), f"{field}={miss.value}", context.labels.say(miss.refusal))
        for miss in misses
    ]
    rows = [
        *await option_rows(context, action, question),
        *await _menus(context, action, unavailable, context.labels("menu-not-yet"), first=100),
    ]
    pages = chunks(rows, ROWS - 1)
    page = min(page, len(pages) - 1)
    navigation = await back_buttons(context, action)
    for label, target in (("◀", page - 1), ("▶", page + 1)):
        if 0 <= target < len(pages):
            navigation.append(Button(label, await context.action_address("ask", action, target)))
    lines = [
        f"**{summaries.action(words, action)}**",
        *await _odds_lines(context, action, question),
        prompt(context, action, field),
    ]
    lines[1:1] = offers_answered(words, context.view, context.seat, action)
    if field == "offer":
        named = [option.value for option in question.options][:2]
        lines[1:1] = [words("offered", **trade.terms(deal)) for deal in context.view.offers if deal.id in named]
    if field == "rush":
        lines += research_lost_lines(context, int(question.options[0].value))
    if field == "item" and "city" in action.fields:
        city = board.own_city(context.game, context.seat, action.fields["city"])
        lines.insert(1, summaries.city_line(context.view, words, context.seat, city, detailed=False))
    if context.preview and context.preview.of_start:
        lines.insert(0, words("ahead-title", round=context.game.round))
    return Screen(lines, [*pages[page], navigation], await illustration(context, action, question))


async def illustration(context: ConsoleContext, action: Action, question: Question) -> Illustration | None:
    """Draw the battle, or a close-up with the squares on offer marked, if the question has either."""
    if context.game.battle and action.kind in ("battle", "ability", "battle_card", "reward"):
        return await drawn.battle(context)
    marked = [option.value for option in question.options if option.value in XY]
    if not marked:
        return None
    around = action.fields.get("origin") or action.fields.get("city") or marked[0]
    return await drawn.closeup(context, around, marked)


def research_lost_lines(context: ConsoleContext, price: int) -> list[str]:
    """Warn if paying this much trade leaves too little for any tech, since no more is collected before Research."""
    game, seat = context.game, context.seat
    trade, needed = game.players[seat].trade, research.threshold(game, seat, 1)
    return [context.words("rush-costs-research", left=trade - price, needed=needed)] * (trade - price < needed <= trade)


async def _odds_lines(context: ConsoleContext, action: Action, question: Question) -> list[str]:
    """Word the odds, if the question confirms an attack."""
    if without_digits(question.field) != "attack":
        return []
    return await attack_odds(context, action.with_("attack", question.options[0].value))


async def attack_odds(context: ConsoleContext, action: Action) -> list[str]:
    """Word the odds, if the action is an attack that leads to a battle."""
    if not (square := action.fields.get("attack")):
        return []
    group = action.fields.get("figures", "army")
    kinds = movement.kinds_named(context.game, group)
    line = await odds_line(context.words, context.view, square, kinds.count("army"), action.fields.get("origin"))
    return [line] if line else []
