"""Previews a seat's coming part, as far as that seat can foresee it.

It is played on a game imagined from the seat's view, so it cannot tell a secret. What luck deals in it is fiction, and
is taken back at once, so that nobody plans on a card or a tile that is not real.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Self, TypeAlias, assert_never

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match import idle, order_checks
from engine.host.match.state import GO_ON, Match, Moment, OrderPhase, PlannedOrder
from engine.model.actions import Action
from engine.model.catalogue import DECK_OF, INSTANT_FACES, MARKERS
from engine.model.geometry import Square
from engine.model.kinds import DebtKind, Phase
from engine.model.messages import Message
from engine.model.state import ATTACKER, Game, View
from engine.model.steps import (
    Announced,
    Decision,
    Deliver,
    Discard,
    Displace,
    Draw,
    DrawHands,
    DropPolicy,
    Fight,
    FreeStep,
    GainPerson,
    Grow,
    KeepCard,
    KeepPerson,
    LayOut,
    NextPhase,
    Outnumbered,
    Part,
    PlaceCapital,
    PlacePerson,
    Researched,
    Spoils,
    Together,
    Triggered,
)
from engine.rules import board, culture, pieces, turn, yields
from engine.views import imagine, view_of

Answer: TypeAlias = Callable[[Decision], Action | None]
"""Gives a seat's answer to a decision of its own on a preview, if it has one."""

_MAP_FIELDS = ("land", "tiles", "unexplored", "face_down", "markers", "under", "relics", "village_icons")


def _drawn_piles(game: Game, seat: int) -> list[list[str]]:
    hand = game.hands[seat]
    return [hand.cards, hand.markers, hand.people, game.wonders, game.players[seat].reserve]


def _placed(game: Game, seat: int) -> Counter[str]:
    return Counter(piece for city in game.players[seat].cities for piece in city.pieces.values())


class _Known(NamedTuple):
    """The parts of a game that luck adds to. Copying these alone keeps a long plan quick to preview."""

    exposed: int
    map: dict[str, Any]
    marker_decks: dict[str, list[str]]
    piles: list[list[str]]
    glimpsed: dict[Square, str]
    placed: Counter[str]

    @classmethod
    def of(cls, game: Game, seat: int) -> Self:
        return cls(
            game.exposed,
            {name: getattr(game, name).copy() for name in _MAP_FIELDS},
            {name: game.decks[name].copy() for name in ("hut", "village")},
            [pile.copy() for pile in _drawn_piles(game, seat)],
            game.hands[seat].glimpsed.copy(),
            _placed(game, seat),
        )


@dataclass
class Preview:
    """The position in which a seat's next order would be played."""

    game: Game
    index: int  # where that order goes among the seat's others
    obstacle: list[Message] = field(default_factory=list)  # why the order that is there now no longer fits
    skipped_to: Phase | None = None  # the coming Start of Turn or Research, past parts that have no orders yet
    explored: list[Square] = field(default_factory=list)  # the corners of tiles that an order turns over
    unseen_cards: int = 0  # the culture cards that its orders will have drawn

    @property
    def of_start(self) -> bool:
        return self.skipped_to == "start"

    @property
    def phase(self) -> OrderPhase:
        return "battle" if self.game.battle else self.game.phase

    @property
    def task(self) -> DebtKind:
        """Return the kind of debt that the next order is for."""
        step = self.game.steps[-1]
        return step.kind if isinstance(step, Decision) else self.phase

    def view(self, seat: int) -> View:
        view = view_of(self.game, seat)
        view.unexplored = [*view.unexplored, *self.explored]
        return view


def preview(match: Match, seat: int, past_battle: bool = False, before: int | None = None) -> Preview | None:
    """Play the seat's orders on an imagined game, up to its next decision. None: there is nothing to plan now.

    For a fighter that is its next card, unless it looks `past_battle`. `before` is the index of an order to stop at.
    """
    real, control = match.started, match.controls[seat]
    if not match.playing or real.result:
        return None
    if real.phase == "setup":
        drafting = real.variants.draft and not real.land  # a pick depends on those before it
        return _preview_setup(match, seat) if match.quick and not drafting else None
    if not past_battle and (card := _preview_card(match, seat)):
        return card
    part = real.part_in_play()
    # Whether the seat can answer a window must make no difference: being asked for orders is public.
    busy = any(debt.seat == seat and debt.kind != "respond" for debt in referee.debts(real))
    if busy and not (real.battle and past_battle) and isinstance(part, Part) and part.seat == seat:
        return None
    ahead = Preview(_imagined(real, seat), 0)
    game = ahead.game
    _skip_to_own_part(game, seat, _Known.of(game, seat))
    for order in control.orders:
        if order.moment:
            _skip_idle_parts(match, ahead, seat, order.moment)
        if game.result or ahead.index == before or (order.moment and Moment.of(game).precedes(order.moment)):
            break
        if order.moment == Moment.of(game) and (why := _try_order(ahead, seat, order)):
            ahead.obstacle = why
            break
        ahead.index += 1
    else:
        _skip_idle_parts(match, ahead, seat, Moment(real.round + 1, real.phase))
    if game.result or Moment(real.round + 1, real.phase).precedes(Moment.of(game)):
        return None
    # A tile is explored once. What lies on it cannot be foreseen, so it is out of play for the rest of the part.
    ahead.explored = ahead.explored if game.phase == "movement" else []
    game.unexplored = [corner for corner in game.unexplored if corner not in ahead.explored]
    return ahead


def _preview_card(match: Match, seat: int) -> Preview | None:
    """Preview a fighter's next turn in the battle, unless it has queued a play or has none to make."""
    real, by_hand = match.started, match.settings.barbarians_by_hand
    sides = enumerate(real.battle.sides if real.battle else ())
    if not any(side.seat == seat and (by_hand or n == ATTACKER or not side.barbarian) for n, side in sides):
        return None
    game, queued = _imagined(real, seat), any(order.phase == "battle" for order in match.controls[seat].orders)
    return Preview(game, 0) if not queued and take_battle_turn(game, seat) else None


def _preview_setup(match: Match, seat: int) -> Preview | None:
    """Preview the seat's next choice of setup. Each is on its own home tile, so the others' are left out."""
    game, orders = _imagined(match.started, seat), match.controls[seat].orders
    ahead = Preview(game, 0)
    while True:
        while isinstance(step := game.steps[-1], Decision | GainPerson) and step.seat != seat:
            game.steps.pop()
        if not isinstance(step, Decision):
            return None
        order = orders[ahead.index] if ahead.index < len(orders) else None
        if not order or order.phase != "setup":
            return ahead
        if why := order_checks.why_not(game, seat, order, order.action):
            ahead.obstacle = why
            return ahead
        # The deed alone, since playing on would lay out civilizations that the others have not kept.
        referee.do_deed(game, seat, order.action)
        ahead.index += 1


def _skip_idle_parts(match: Match, ahead: Preview, seat: int, until: Moment) -> None:
    """At quick pace, pass over the parts that the host would end for the seat, as far as a phase."""
    game, control = ahead.game, match.controls[seat]
    while match.quick and not game.result and (now := Moment.of(game)).precedes(until):
        # Orders for Start of Turn and Trade are given singly, and do not mean that more will follow.
        ordered = now.phase not in ("start", "trade") and any(order.moment == now for order in control.orders)
        if ordered or control.acted_in == now or not idle.is_idle(game, seat, control):
            return
        _end_own_part(game, seat)


def preview_research(match: Match, seat: int) -> Preview | None:
    """Preview this round's Research, as if the seat did nothing until then but what it has ordered."""
    return _preview_later(match, seat, Moment(match.started.round, "research"))


def coming_start(game: Game, seat: int) -> Moment:
    """Return the next Start of Turn that the seat has not ended."""
    pending = game.phase == "start" and any(isinstance(step, Part) and step.seat == seat for step in game.steps)
    return Moment(game.round + (not pending), "start")


def preview_start(match: Match, seat: int) -> Preview | None:
    """Preview the seat's coming Start of Turn, as if it did nothing until then but what it has ordered."""
    return _preview_later(match, seat, coming_start(match.started, seat))


def _preview_later(match: Match, seat: int, target: Moment) -> Preview | None:
    real = match.started
    if not match.playing or real.result or not real.players[seat].cities:
        return None
    game = _imagined(real, seat)
    _skip_to_own_part(game, seat, _Known.of(game, seat))
    ahead = Preview(game, 0, skipped_to=target.phase)
    for order in match.controls[seat].orders:
        if order.moment:
            if target.precedes(order.moment) or (order.moment == target and order.action.kind in ("done", "research")):
                break
            _skip_to(game, seat, order.moment)
            if order.moment == Moment.of(game) and not game.result:
                _try_order(ahead, seat, order)
        ahead.index += 1
    _skip_to(game, seat, target)
    ahead.explored = []
    return None if game.result or Moment.of(game) != target else ahead


def _imagined(real: Game, seat: int) -> Game:
    game = imagine(view_of(real, seat), Random(0))
    game.offers = []
    _keep_instant_markers_off_the_map(game, seat)
    return game


def _keep_instant_markers_off_the_map(game: Game, seat: int) -> None:
    """Swap them for others from the pool, so that a marker taken on a preview brings nothing that is fiction."""
    for square, marker in game.under.items():
        pool = game.decks[game.markers[square]]
        plain = next((each for each in pool if MARKERS[each] not in INSTANT_FACES), None)
        if plain and MARKERS[marker] in INSTANT_FACES and square not in game.hands[seat].glimpsed:
            pool[pool.index(plain)], game.under[square] = marker, plain


def _try_order(ahead: Preview, seat: int, order: PlannedOrder) -> list[Message]:
    """Play an order on the preview, and go on to the seat's next decision. If it does not fit, return why."""
    game = ahead.game
    if not (action := order_checks.present_action(game, seat, order)):
        return []
    if why := order_checks.why_not(game, seat, order, action):
        if not (instead := order_checks.fallback(game, seat, order)):
            return why
        if instead == GO_ON:
            return []
        action = instead

    def answer(step: Decision) -> Action | None:
        given = order.answers.get(step.kind)
        return given if given and step.kind != "loot" and Choices(game, seat).possible(given) else None

    play_on(ahead, seat, action, answer)
    return []


def play_on(ahead: Preview, seat: int, action: Action, answer: Answer) -> None:
    """Take an action on a preview, and go on to the seat's next part. `answer` is put each decision that it causes."""
    game = ahead.game
    if action.kind == "explore" and (corner := board.face_down_tile(game, action.fields["to"])):
        ahead.explored.append(corner)
    before, now, held = _Known.of(game, seat), Moment.of(game), Counter(game.hands[seat].cards)
    referee.apply(game, seat, action)
    ahead.unseen_cards += (Counter(game.hands[seat].cards) - held).total()
    _skip_to_own_part(game, seat, before, lambda step: answer(step) if Moment.of(game) == now else None)
    if Moment.of(game) == now and len(game.hands[seat].cards) + ahead.unseen_cards > yields.hand_limit(game, seat):
        # The card that is one too many has been taken back, so the discard is put among those that the seat knows.
        ahead.unseen_cards -= 1
        game.push(step := Discard(seat))
        if game.hands[seat].cards and (given := answer(step)):
            referee.apply(game, seat, given)
            ahead.unseen_cards += 1
        else:
            game.steps.pop()


def _skip_to(game: Game, seat: int, target: Moment) -> None:
    """End the seat's parts, with nothing more done in them, until a phase is reached."""
    while not game.result and Moment.of(game).precedes(target):
        _end_own_part(game, seat)


def _end_own_part(game: Game, seat: int) -> None:
    before = _Known.of(game, seat)
    if isinstance(step := game.steps[-1], Together):
        step.done = list(game.seats)
    else:
        turn.end_part(game, seat)
    _skip_to_own_part(game, seat, before)


def take_battle_turn(game: Game, seat: int) -> bool:
    """Make it the seat's turn in the battle, and tell whether it has a unit to play."""
    battle = game.battle
    assert battle
    battle.turn = next(n for n, side in enumerate(battle.sides) if side.seat == seat)
    battle.played, battle.sharpened = False, 0
    return bool(game.hands[seat].battle) and isinstance(game.steps[-1], Fight)


def _skip_to_own_part(game: Game, seat: int, before: _Known, answer: Answer = lambda step: None) -> None:
    """Play on to the seat's next part, with the other seats doing nothing and letting everything pass."""
    while not game.result:
        _call_off_battle(game)
        step = game.steps[-1]
        own = (
            step
            if isinstance(step, Decision) and step.seat == seat and not isinstance(step, Discard | KeepCard)
            else None
        )
        # A new great person is fiction, so it is asked about and not placed.
        if own and (given := answer(own)) and not isinstance(own, PlacePerson):
            referee.apply(game, seat, given)
            continue
        _take_back_draws(game, seat, before)
        match step:
            case Part() if step.seat != seat:
                turn.end_part(game, step.seat)
            case Part() if step.begun:
                return
            case Together():
                has_a_say = game.phase == "research" or Choices(game, seat).possible(Action("ability"))
                if seat not in step.done and has_a_say:
                    step.done = game.rivals(seat)
                    return
                step.done = list(game.seats)
            case Announced():
                windows.pass_for_all(game, step)
            case Discard() if not culture.over_limit(game, step.seat):
                game.steps.pop()
            case KeepPerson():
                game.decks["people"] += step.people
                game.steps.pop()
            case KeepCard():
                game.steps.pop()
                game.hands[step.seat].drawn = []
            case Discard() | Displace() | PlaceCapital() | DropPolicy() | Grow() if forced := _any_answer(game, step):
                referee.apply(game, step.seat, forced)
            case Part() | NextPhase() | Deliver() | Triggered() | Researched() | Draw() | FreeStep():
                pass
            case Decision() | LayOut() | GainPerson() | Fight() | DrawHands() | Outnumbered() | Spoils():
                game.steps.pop()  # left unanswered, or not to be foreseen
            case _:
                assert_never(step)
        referee.settle(game)


def _any_answer(game: Game, step: Decision) -> Action | None:
    return Choices(game, step.seat).complete(Action(step.kind))


def _call_off_battle(game: Game) -> None:
    """End a battle unfought and remove its attackers, since nobody can foresee who wins."""
    if not (battle := game.battle):
        return
    for n, side in enumerate(battle.sides):
        hand = game.hands[side.seat]
        for card in [*hand.battle, *side.given_up, *(unit.card for unit in battle.units if unit.side == n)]:
            (game.decks[DECK_OF[card]] if side.barbarian else hand.units).append(card)
        hand.battle = []
    attacker = battle.sides[ATTACKER].seat
    pieces.remove_figures(game, attacker, board.figures_at(game, attacker, battle.square))
    game.battle = None
    while not isinstance(game.steps[-1], Part | Deliver):
        game.steps.pop()


def _take_back_draws(game: Game, seat: int, before: _Known) -> None:
    """Put back the tiles, cards and markers that have been revealed since `before`."""
    if game.exposed == before.exposed:
        return
    if game.unexplored != before.map["unexplored"]:
        for name, value in before.map.items():
            setattr(game, name, value.copy())
        game.decks |= {name: deck.copy() for name, deck in before.marker_decks.items()}
        game.move = None
    game.hands[seat].drawn, game.hands[seat].glimpsed = [], before.glimpsed.copy()
    overbuilt = before.placed - _placed(game, seat)  # a great person that is back in the reserve was not drawn
    for pile, old in zip(_drawn_piles(game, seat), before.piles, strict=True):
        for drawn in (Counter(pile) - Counter(old) - overbuilt).elements():
            pile.remove(drawn)
            game.decks[DECK_OF[drawn]].append(drawn)
