"""One question of the engine's as a screen: its options with their consequences, and the near misses with theirs."""

import asyncio
from dataclasses import dataclass
from random import Random

from discord import ButtonStyle

from cogs.core.client import Visit, draw
from cogs.core.screen import MAX_ID, MENU_LENGTH, ROW_WIDTH, ROWS, Button, Choice, Menu, Row, Screen, address, chunks
from engine.ai.odds import odds
from engine.choices import Choices
from engine.host.match import play
from engine.host.match.preview import Preview
from engine.model import catalogue as box
from engine.model.actions import Action, NearMiss, Option, Question, split
from engine.model.geometry import XY, Square
from engine.model.messages import SEAT_NAMES, Refused, cannot
from engine.model.state import NONE, Game, View
from engine.rules import board, movement, trade
from engine.views import view_of
from render import pictures
from render.text import summaries
from render.text.about import about, about_ability
from render.text.words import Words

_DESCRIBED = {*box.COMPONENTS, *box.CARDS, *box.BUILDINGS, *box.PEOPLE, *box.ARMS, *box.FIGURES, box.WALLS}
_SHORT_BUTTON = 60


@dataclass
class Desk:
    """The game that a console works on: the real one, or a preview on which orders are given ahead."""

    visit: Visit
    ahead: Preview | None = None

    def __post_init__(self) -> None:
        self.match, self.seat = self.visit.hosted.match, self.visit.seat
        self.game: Game = self.ahead.game if self.ahead else self.match.started
        self.choices = Choices(self.game, self.seat)
        self.view: View = view_of(self.game, self.seat)
        self.words = self.visit.words
        self.labels = Words(self.words.language, self.words.seats)
        """For buttons and menus, where nothing is markdown."""

    def to(self, verb: str, *args: object) -> str:
        return address(verb, self.visit.hosted.id, *args)

    def home(self) -> str:
        return self.to("plan" if self.ahead else "turn")

    def ticket(self, kind: str) -> str:
        if self.ahead:
            return play.planning_ticket(self.match, self.seat, self.ahead)
        return play.ticket(self.game, self.seat, kind)

    async def link(self, verb: str, action: Action, page: int = 0) -> str:
        """The address of a half-filled action. One too long for an id is kept in the database."""
        ticket = self.ticket(action.kind)
        link = self.to(
            verb, ticket, page, action.kind, ",".join(f"{field}={value}" for field, value in action.fields.items())
        )
        if len(link) <= MAX_ID and "promise" not in action.fields and "via" not in action.fields:
            return link
        key = await self.visit.host.store.keep_draft(self.visit.hosted.id, self.match.started.round, action)
        return self.to(verb, ticket, page, action.kind, f"#{key}")

    def name(self, field: str, option: Option | NearMiss) -> str:
        if option.label:
            return self.labels.say(option.label)
        return self.labels.seat(int(option.value)) if _stem(field) in SEAT_NAMES else self.labels.name(option.value)

    def caption(self, field: str, option: Option) -> str:
        name = self.name(field, option)
        return f"{name} · {self.labels.say(option.note)}" if option.note else name

    def description(self, field: str, value: str) -> str:
        if field == "government" and value != NONE:
            return about(self.labels, f"government:{value}")
        if field == "ability":
            abilities = box.COMPONENTS[value].abilities
            now = "battle" if self.game.battle else self.game.phase
            return about_ability(self.labels, next((each for each in abilities if each.timing == now), abilities[0]))
        return (
            about(self.labels, value)
            if value in _DESCRIBED and field not in ("figure", "figures", "victim", "source")
            else ""
        )


async def read_link(visit: Visit, kind: str, fields: str, answer: str = "") -> Action:
    if fields.startswith("#"):
        action = await visit.host.store.draft(visit.hosted.id, fields[1:])
    else:
        action = Action(kind, dict(pair.split("=", 1) for pair in fields.split(",") if pair))
    if not action:
        raise Refused(cannot("no-stale"))
    return action.with_(*answer.split("=", 1)) if answer else action


def _stem(field: str) -> str:
    """ "give2_count" is asked like "give1_count"."""
    return "".join(letter for letter in field if not letter.isdigit())


def prompt(desk: Desk, action: Action, field: str) -> str:
    words, stem = desk.words, _stem(field)
    step = desk.game.steps[-1]
    subject = next((getattr(step, name) for name in ("figure", "person", "wonder") if hasattr(step, name)), NONE)
    key = f"ask-{action.kind}-{stem}"
    return words(key, item=subject) if words.has(key) else words(f"ask-{stem}")


async def option_rows(desk: Desk, action: Action, question: Question) -> list[Row]:
    field, options = question.field, question.options
    if question.squares:
        options = sorted(options, key=lambda option: XY.get(option.value, (-1, -1)))
    captions = [desk.caption(field, option) for option in options]
    details = [desk.description(field, option.value) for option in options]
    bare = not any(option.note or option.label for option in options)
    if not any(details) and (
        len(options) <= 2 * ROW_WIDTH if bare else len(options) < ROWS and max(map(len, captions)) <= _SHORT_BUTTON
    ):
        style = ButtonStyle.danger if question.confirm else ButtonStyle.primary
        buttons = [
            Button(caption, await desk.link("do", action.with_(field, option.value)), style)
            for option, caption in zip(options, captions, strict=True)
        ]
        return list(chunks(buttons, ROW_WIDTH if bare else 1))
    choices = [
        Choice(caption, f"{field}={option.value}", detail)
        if detail or not option.note
        else Choice(desk.name(field, option), f"{field}={option.value}", desk.labels.say(option.note))
        for option, caption, detail in zip(options, captions, details, strict=True)
    ]
    return await _menus(desk, action, choices, desk.labels("menu-choose"), first=0)


async def _menus(desk: Desk, action: Action, choices: list[Choice], placeholder: str, first: int) -> list[Row]:
    groups = chunks(choices, MENU_LENGTH)
    return [
        Menu(
            f"{placeholder} ({group[0].label.split(' · ')[0]} – {group[-1].label.split(' · ')[0]})"
            if len(groups) > 1
            else placeholder,
            await desk.link("do", action, first + number),  # ids must differ within a message
            group,
        )
        for number, group in enumerate(groups)
    ]


def _earlier(desk: Desk, action: Action) -> Action | None:
    """The action as it stood at the last question that the person answered."""
    fields = list(action.fields.items())
    for count in reversed(range(len(fields))):
        before = Action(action.kind, dict(fields[:count]))
        if (
            desk.choices.possible(before)
            and len(desk.choices.fill(before).fields) == count
            and desk.choices.values(before)
        ):
            return before
    return None


async def ask(desk: Desk, action: Action, question: Question, page: int = 0) -> Screen:
    words, field = desk.words, question.field
    misses = [miss for miss in question.near_misses if miss.value != NONE]
    if question.squares and action.kind != "found":
        misses = []  # the picture shows where a thing can go
    unavailable = [
        Choice(desk.name(field, miss), f"{field}={miss.value}", desk.labels.say(miss.refusal)) for miss in misses
    ]
    rows = [
        *await option_rows(desk, action, question),
        *await _menus(desk, action, unavailable, desk.labels("menu-not-yet"), first=100),
    ]
    pages = chunks(rows, ROWS - 1)
    page = min(page, len(pages) - 1)
    earlier = _earlier(desk, action)
    navigation = [Button(words("button-back"), await desk.link("ask", earlier) if earlier else desk.home())]
    if earlier:
        navigation.append(Button(words("button-cancel"), desk.home()))
    for label, target in (("◀", page - 1), ("▶", page + 1)):
        if 0 <= target < len(pages):
            navigation.append(Button(label, await desk.link("ask", action, target)))
    lines = [
        f"**{summaries.action(words, action)}**",
        *await _odds(desk, action, question),
        prompt(desk, action, field),
    ]
    if field == "offer":
        named = [option.value for option in question.options][:2]
        lines[1:1] = [words("offered", **trade.terms(deal)) for deal in desk.view.offers if deal.id in named]
    if field == "item":
        city = board.own_city(desk.game, desk.seat, action.fields["city"])
        lines.insert(1, summaries.city_line(desk.view, words, desk.seat, city, detailed=False))
    lines += [f"-# ✖ {words.say(miss.refusal)}" for miss in misses[:1]]
    return Screen(lines, [*pages[page], navigation], await illustration(desk, action, question))


async def illustration(desk: Desk, action: Action, question: Question | None) -> pictures.Picture | None:
    if desk.game.battle and action.kind in ("battle", "ability"):
        return await draw(pictures.battle, desk.view, desk.words.language)
    marked = [option.value for option in question.options if option.value in XY] if question else []
    if not marked:
        return None
    around = action.fields.get("origin") or action.fields.get("city") or marked[0]
    return await draw(pictures.closeup, desk.view, desk.words.language, around, marked)


async def odds_line(words: Words, view: View, square: Square, armies: int, origin: Square | None = None) -> str | None:
    # Seeded by the position, so that asking again gives the same answer.
    chance = await asyncio.to_thread(odds, view, square, armies, Random(f"{square}/{view.serial}"), origin)
    if not chance:
        return None
    return words(
        "odds",
        square=square,
        armies=armies,
        win=round(100 * chance.win),
        margin=max(1, round(100 * chance.margin)),
        units=words.decimal(chance.units_lost),
        lost=words.decimal(chance.armies_lost),
    )


async def _odds(desk: Desk, action: Action, question: Question) -> list[str]:
    if _stem(question.field) != "attack":
        return []
    group = action.fields.get("figures", "army")
    kinds = [figure.kind for figure in movement.under_way(desk.game)] if group == movement.MOVING else split(group)
    line = await odds_line(
        desk.words, desk.view, question.options[0].value, kinds.count("army"), action.fields.get("origin")
    )
    return [line] if line else []
