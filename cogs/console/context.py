"""What every screen of the console works from, and the addresses of its buttons."""

from cogs.core.request import Request
from cogs.core.screen import MAX_ID, address
from engine.action_table import read_kind
from engine.choices import Choices
from engine.effects import uses
from engine.host.match import answers, orders, pace, tickets
from engine.host.match.preview import Preview, preview
from engine.host.match.prompts import Prompt, next_prompt
from engine.model import catalogue as box
from engine.model.actions import SEAT_FIELDS, Action, NearMiss, Option
from engine.model.kinds import ActionKind, DebtKind
from engine.model.messages import Event, Refused, cannot
from engine.model.ruleset import EVERYTHING
from engine.model.state import NONE
from engine.views import view_of
from render.text.about import about, about_ability, about_effect
from render.text.words import Words

_DESCRIBED = {
    *EVERYTHING.components,
    *EVERYTHING.cards,
    *EVERYTHING.pieces,
    *box.ARMS,
    *box.FIGURES,
    box.WALLS,
    *EVERYTHING.investments,
    box.FORTIFICATION,
    box.CARAVAN,
}
THEN_DONE = {"then": "done"}
"""Added to the fields in an address, when its player has chosen to end their part with that action."""


class ConsoleContext:
    """A seat's choices and view of the real game, or of a preview on which it gives orders ahead."""

    def __init__(self, request: Request, preview: Preview | None = None, prompt: Prompt | None = None) -> None:
        self.request, self.preview = request, preview
        self.prompt = prompt
        """What the home screen puts first."""
        self.match, self.seat = request.hosted.match, request.seat
        request.host.note_console_click(request.hosted.id, request.user)
        self.game = preview.game if preview else self.match.started
        self.task = preview.task if preview else next((kind for kind in _own_debts(request) if kind != "orders"), None)
        """The kind of debt that the console is open for, if any."""
        self.choices = Choices(self.game, self.seat)
        self.view = preview.view(self.seat) if preview else view_of(self.game, self.seat)
        self.words = request.words
        self.labels = Words(self.words.language, self.words.seats)
        """The words for buttons and menus, where nothing is markdown."""
        self.then_done = False
        """Whether Done is to follow the action that is being filled in."""
        self.earlier_notices: list[Event] = []
        """Those that the first of a click's two actions would have shown."""
        self.news_from: int | None = None
        """The log entry at which the news begins, if that is before the seat's last action."""

    def address(self, verb: str, *args: object) -> str:
        """Return the address of a button of this game."""
        return address(verb, self.request.hosted.id, *args)

    @property
    def origin(self) -> str:
        """Return the verb that opens this position's first screen."""
        if not self.preview:
            return "turn"
        return (
            "ahead"
            if self.preview.of_start
            else "later"
            if self.match.started.battle and self.task != "battle"
            else "plan"
        )

    @property
    def fighting(self) -> bool:
        return pace.fights(self.match, self.game, self.seat)

    def home_address(self) -> str:
        return self.address(self.origin)

    def ticket(self, kind: ActionKind) -> str:
        if self.preview:
            return tickets.for_order(self.match, self.seat, self.preview)
        return tickets.for_action(self.game, self.seat, kind)

    async def action_address(self, verb: str, action: Action, page: int = 0, for_start: bool = False) -> str:
        """Return the address of a half-filled action. One that an id cannot hold is kept in the database."""
        ticket = tickets.for_start(self.match, self.seat) if for_start else self.ticket(action.kind)
        action = Action(action.kind, action.fields | THEN_DONE) if self.then_done else action
        fields = _packed(action)
        direct = self.address(verb, ticket, page, action.kind, fields)
        if len(direct) <= MAX_ID and "promise" not in action.fields and "via" not in action.fields:
            return direct
        key = await self.request.host.store.keep_draft(self.request.hosted.id, self.match.started.round, action)
        return self.address(verb, ticket, page, action.kind, f"#{key}")

    def option_name(self, field: str, option: Option | NearMiss) -> str:
        if option.label:
            return self.labels.say(option.label)
        names_seat = without_digits(field) in SEAT_FIELDS
        return self.labels.seat(int(option.value)) if names_seat else self.labels.name(option.value)

    def option_caption(self, field: str, option: Option) -> str:
        """Return an option's name, with what it costs or yields."""
        name = self.option_name(field, option)
        return f"{name} · {self.labels.say(option.note)}" if option.note else name

    def option_description(self, field: str, value: str) -> str:
        """Say what the component that an option names does, or nothing if it names none."""
        if field == "government" and value != NONE:
            return about(self.labels, self.game.ruleset.governments[value])
        if field == "ability":
            return about_ability(self.labels, uses.abilities_by_name(self.game, self.seat)[value][1])
        if (card := box.CARDS.get(value)) and card.otherwise and self.task in (card.timing, card.otherwise.timing):
            return about_effect(self.labels, card.at(self.game.phase).effect)  # both would not fit in a menu
        described = value in _DESCRIBED and field not in ("figure", "figures", "victim", "source")
        return about(self.labels, value, self.game.ruleset) if described else ""


def _own_debts(request: Request) -> list[DebtKind]:
    seat = request.seat
    return [debt.kind for debt in request.owed if debt.seat == seat]


def for_console(request: Request) -> ConsoleContext:
    """Open on the seat's next prompt: on the real game, or on the preview if all that it owes is its orders."""
    match, seat = request.hosted.match, request.seat
    prompt = next_prompt(match, seat, request.owed)
    return ConsoleContext(request, prompt and prompt.ahead, prompt)


def for_planning(request: Request, past_battle: bool = False) -> ConsoleContext:
    """Open on the preview, unless the seat owes something in the real game that it is not looking past."""
    match, seat = request.hosted.match, request.seat
    if any(kind != "orders" and not (kind == "battle" and past_battle) for kind in _own_debts(request)):
        return for_console(request)
    question = Prompt("question") if match.playing and answers.first_open(match.controls[seat]) else None
    return ConsoleContext(request, preview(match, seat, past_battle), question)


def for_origin(request: Request, origin: str) -> ConsoleContext:
    """Open on the position of the home screen that made a button, given that screen's `origin`."""
    return for_planning(request, origin == "later") if origin in ("plan", "later") else for_console(request)


def for_command(request: Request, kinds: list[ActionKind]) -> ConsoleContext:
    """Open on the game that a typed command for these kinds of action is meant for."""
    match, seat = request.hosted.match, request.seat
    return ConsoleContext(request, orders.preview_for_command(match, seat, _own_debts(request), kinds))


def _packed(action: Action) -> str:
    return ",".join(f"{name}={value}" for name, value in action.fields.items())


def _unpacked(fields: str) -> dict[str, str]:
    return dict(pair.split("=", 1) for pair in fields.split(",") if pair)


def as_answer(action: Action, with_kind: bool = False) -> str:
    """Return the value of a menu's option that gives all these fields, and the kind if the menu's is another."""
    kind = f"kind={action.kind}," if with_kind else ""
    return kind + _packed(action) or ","  # Discord allows no empty value


async def read_action(context: ConsoleContext, kind: str, fields: str, answer: str = "") -> Action:
    """Read back the action of an `action_address` with a menu's `as_answer`, and note whether Done is to follow."""
    request = context.request
    if fields.startswith("#"):
        action = await request.host.store.draft(request.hosted.id, fields[1:])
    else:
        action = Action(read_kind(kind), _unpacked(fields))
    if not action:
        raise Refused(cannot("no-stale"))
    given = action.fields | _unpacked(answer)
    context.then_done = bool(given.pop("then", None))
    return Action(read_kind(given.pop("kind", action.kind)), given)


def without_digits(field: str) -> str:
    """Drop a field's number, so that give2_count is asked like give1_count."""
    return "".join(letter for letter in field if not letter.isdigit())
