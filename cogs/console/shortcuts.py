"""Menus for the home screen that answer an action's first questions there, and so save the taps that would ask them.

Each repeats what a button leads to, so no choice is lost when a menu is left out for lack of room.
"""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from cogs.console import questions
from cogs.console.context import THEN_DONE, ConsoleContext, as_answer
from cogs.core.screen import MAX_OPTION, MENU_LENGTH, Button, Choice, Menu
from engine.model.actions import Action, Option, Question, split
from engine.model.catalogue import CULTURE_DECKS, TRACK, WONDERS
from engine.model.geometry import XY, Square
from engine.model.kinds import ASIDES, DEALS, ActionKind
from engine.rules import city_actions
from engine.rules.government import ANARCHY
from render.text import summaries

_OPENING_FIELDS: dict[ActionKind, tuple[str, ...]] = {
    "move": ("origin", "figures"),
    "build": ("city",),
    "research": (),
    "found": (),
    "ability": (),
    "card": (),
    "government": (),
    "person": (),
    "invest": (),
    "build_free": ("city",),
    "build_two": ("city",),
}
"""The kinds that get menus, the most used first. There is a menu for each way to fill these fields."""
_START_KINDS: tuple[ActionKind, ...] = ("found", "government", "send", "invest")
_CITY_KINDS: tuple[ActionKind, ...] = ("arts", "harvest", "program", "build", "build_two", "build_free")
_MOVE_KINDS: tuple[ActionKind, ...] = ("move", "explore", "disband")
_FEW = 4
_ROOM_FOR_FIELDS = MAX_OPTION - len(as_answer(Action("government", THEN_DONE), with_kind=True))


class Shortcut(NamedTuple):
    kind: ActionKind
    menu: Menu
    squares: list[Square]
    """Those that it offers, for the map to label."""


class _Entry(NamedTuple):
    """A whole or half-filled action, worded for a menu."""

    action: Action
    label: str
    description: str = ""
    square: Square | None = None


async def menus(context: ConsoleContext, kinds: list[ActionKind], most: int) -> list[Shortcut]:
    """Make at most this many. The last of them may be for taking the part's last action and ending it at once."""
    if most <= 0:
        return []
    openings, labels = list(_openings(context, kinds)), context.labels
    # A menu for each kind comes before the one that repeats them with Done.
    spare = most > len({each.kind for each in openings} - {"build_two"})
    last = _last_openings(context, kinds, openings) if spare else []
    shown = openings[: most - bool(last)]
    entries = {str(each): _entries(context, each) for each in (*shown, *(one for one in last if one not in shown))}
    titled = [
        (summaries.action(labels, each) + (" → …" if each.kind == "move" else "…"), each, entries[str(each)])
        for each in shown
    ]
    if last:
        finishing = _finishing(context, last[0], [entry for each in last for entry in entries[str(each)]])
        titled.append((labels("menu-last-move" if last[0].kind == "move" else "menu-last-action"), last[0], finishing))
    return [await _shortcut(context, *each, number) for number, each in enumerate(titled) if each[2]]


async def buttons(context: ConsoleContext, kinds: list[ActionKind], made: list[Shortcut], most: int) -> list[Button]:
    """Make at most this many: for the abilities and cards that have no menu, or for a last culture space."""
    if most > 0 and set(kinds) == {"culture", "done"}:
        return await _last_culture_space(context)
    entries: list[_Entry] = []
    for kind in ("ability", "card") if most > 0 else ():
        if kind in kinds and all(each.kind != kind for each in made):
            more = _entries(context, Action(kind), most - len(entries))
            entries += more if len(entries) + len(more) <= most else []
    return [
        Button(each.label, await context.action_address("do", each.action), ButtonStyle.primary) for each in entries
    ]


async def _last_culture_space(context: ConsoleContext) -> list[Button]:
    space = context.choices.fill(Action("culture")).fields
    if not space or TRACK[int(space["space"]) - 1].reward not in CULTURE_DECKS:  # a great person has to be placed
        return []
    address = await context.action_address("do", Action("culture", space | THEN_DONE))
    return [Button(context.labels("button-last-space", space=space["space"]), address, ButtonStyle.primary)]


async def _shortcut(
    context: ConsoleContext, title: str, opening: Action, entries: list[_Entry], number: int
) -> Shortcut:
    """Make a menu of the entries. If they are too many, its last option leads to them all."""
    if len(entries) > MENU_LENGTH:
        ending = THEN_DONE if THEN_DONE.items() <= entries[0].action.fields.items() else {}
        everything = _Entry(Action(opening.kind, opening.fields | ending), context.labels("menu-all"))
        entries = [*entries[: MENU_LENGTH - 1], everything]
    choices = [
        Choice(entry.label, as_answer(entry.action, with_kind=entry.action.kind != opening.kind), entry.description)
        for entry in entries
    ]
    address = await context.action_address("do", Action(opening.kind), number)  # ids must differ within a message
    return Shortcut(opening.kind, Menu(title, address, choices), [entry.square for entry in entries if entry.square])


# Which menus


def _openings(context: ConsoleContext, kinds: list[ActionKind]) -> Iterator[Action]:
    """Yield the half-filled actions that could have a menu: one of each kind, and then further cities and figures."""
    further: list[Action] = []
    smaller_groups: list[Action] = []
    for kind in (kind for kind in _OPENING_FIELDS if kind in kinds):
        for number, (first, *others) in enumerate(_by_first_field(context, kind)):
            if number == 0 and kind != "build_two":
                yield first
            else:
                further.append(first)
            smaller_groups += others
    yield from further
    yield from smaller_groups


def _by_first_field(context: ConsoleContext, kind: ActionKind) -> Iterator[list[Action]]:
    def filled(action: Action, field: str) -> list[Action]:
        return [action.with_(field, option.value) for option in context.choices.options_for(action, field)]

    if not (fields := _OPENING_FIELDS[kind]):
        yield [Action(kind)]
        return
    for action in filled(Action(kind), fields[0]):
        yield filled(action, fields[1]) if fields[1:] else [action]


def _last_openings(context: ConsoleContext, kinds: list[ActionKind], openings: list[Action]) -> list[Action]:
    """Return the openings of what may be the part's last action, if there is nothing else to do in it."""
    if (context.task == "start" and set(kinds) <= {*_START_KINDS, "done"}) or (
        context.task == "city" and set(kinds) == {"ability", "done"}
    ):
        return openings
    if context.task == "city" and set(kinds) <= {*_CITY_KINDS, "done"}:
        game, seat = context.game, context.seat
        idle = city_actions.idle_cities(game, seat)
        left = sum(city_actions.actions_left(game, seat, city) for city in idle)
        return [Action("build", {"city": idle[0].square})] if left == 1 else []
    if context.task == "movement" and set(kinds) <= {*_MOVE_KINDS, "done"}:
        alone = len({each.fields["origin"] for each in openings}) == 1
        return [max(openings, key=lambda each: len(split(each.fields["figures"])))] if alone else []
    return []


def nothing_new(context: ConsoleContext) -> bool:
    """Tell whether a last action has opened nothing new to decide. Done itself warns of a move or a city given up."""
    return set(context.choices.kinds()) <= {*_START_KINDS, *_MOVE_KINDS, *DEALS, *ASIDES, "done"}


# What is in them


def _entries(context: ConsoleContext, action: Action, most: int = MENU_LENGTH) -> list[_Entry]:
    """List the answers to an action's next question. While there is room, each is split by the answers to the next."""
    if not context.choices.possible(action) or not (question := context.choices.question(action, explained=False)):
        return []
    if [option.value for option in question.options] == [ANARCHY]:  # always possible, and seldom wanted
        return []
    firsts = [_entry(context, action, question, option) for option in questions.in_order(context, action, question)]
    if action.kind == "move" or action.kind == "research":  # only a warning can follow
        return firsts
    split_up, room = [[entry] for entry in firsts], most - len(firsts)
    following = (context.choices.question(entry.action, explained=False) for entry in firsts)
    asked = {number: each for number, each in enumerate(following) if each and not each.confirm}
    for number in sorted(asked, key=lambda number: len(asked[number].options)):
        if len(asked[number].options) - 1 <= room:
            split_up[number] = _by_next_answer(context, firsts[number], asked[number])
            room -= len(split_up[number]) - 1
    # An army's eight squares would hide what comes after them.
    return [entry for group in sorted(split_up, key=lambda group: len(group) > _FEW) for entry in group]


def _entry(context: ConsoleContext, action: Action, question: Question, option: Option) -> _Entry:
    worded = questions.choice(context, action, question, option)
    square = option.value if question.squares and option.value in XY else None
    return _Entry(action.with_(question.field, option.value), worded.label, worded.description, square)


def _by_next_answer(context: ConsoleContext, first: _Entry, question: Question) -> list[_Entry]:
    """Split an entry into one for each answer to its next question, unless those would be too long for a menu."""
    name, separator, price = first.label.partition(" · ")
    entries = []
    for option in questions.in_order(context, first.action, question):
        second = _entry(context, first.action, question, option)
        # A square says what a building would yield there. A wonder, a card or an ability needs its own text.
        if question.field == "square" and "item" in first.action.fields:
            label, description = f"{name} → {second.label}{separator}{price}", second.description
            description = first.description if first.action.fields["item"] in WONDERS else description
        else:
            label, description = f"{first.label} → {context.option_caption(question.field, option)}", first.description
        entries.append(_Entry(second.action, label, description, second.square))
    fit = all(len(as_answer(each.action)) <= _ROOM_FOR_FIELDS and len(each.label) <= MAX_OPTION for each in entries)
    return entries if fit else [first]


def _finishing(context: ConsoleContext, opening: Action, entries: list[_Entry]) -> list[_Entry]:
    """Make the entries of a part's last action, each with Done to follow."""
    if opening.kind == "move":
        entries = [entry for entry in entries if _is_quiet_move(context, entry)]
    elif opening.kind == "build":
        entries = [*_other_city_actions(context, opening.fields["city"]), *entries]
    else:
        entries = [
            each._replace(label=summaries.action(context.labels, each.action))
            for each in entries
            if ANARCHY not in each.action.fields.values()
        ]
    return [entry._replace(action=Action(entry.action.kind, entry.action.fields | THEN_DONE)) for entry in entries]


def _is_quiet_move(context: ConsoleContext, entry: _Entry) -> bool:
    """Tell whether a move starts no battle and takes no hut or relic, which its player would want to see first."""
    finds = entry.square in context.view.markers or entry.square in context.view.relics
    return not finds and not context.choices.values(entry.action)


def _other_city_actions(context: ConsoleContext, city: Square) -> Iterator[_Entry]:
    labels, harvest = context.labels, Action("harvest", {"city": city})
    for action in (Action("arts"), Action("program")):
        for option in context.choices.options_for(action, "city"):
            note = labels.say(option.note) if option.note else ""
            yield _Entry(action.with_("city", option.value), labels.name(f"action-{action.kind}"), note)
    for option in context.choices.options_for(harvest, "resource"):
        label = f"{labels.name('action-harvest')} → {context.option_caption('resource', option)}"
        yield _Entry(harvest.with_("resource", option.value), label)
