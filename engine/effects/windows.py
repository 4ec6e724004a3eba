"""The window between a play's announcement and its resolution, in which other seats may answer it.

Everyone who can answer a play does so at once and in secret, so that nobody learns who holds what by being kept
waiting. The answers are then played in turn order (OPEN-27); one that is no longer needed is not spent.
"""

from functools import cache

from engine.effects import coins, payment, uses
from engine.effects.context import EffectContext, refusal_mark
from engine.effects.dispatch import can_answer, effect_of, prepare
from engine.model.actions import Action
from engine.model.catalogue import CARDS
from engine.model.components import Card
from engine.model.kinds import ActionKind
from engine.model.messages import Refused, no
from engine.model.ruleset import Ruleset
from engine.model.state import SHEET, Game, Table
from engine.model.steps import Announced, Arts, CityPlay, Harvest, Leg, Produce, Program, Use
from engine.model.vocabulary import Ability, Cancel, Revolt
from engine.rules import city_actions, goods, harvest, income, markers, movement, production, victory
from engine.rules.forms import Chooser, Deed, Form, Rule
from engine.rules.powers import powers, turn_up_for

RESPONSES: dict[ActionKind, Rule] = {"card": uses.play_card, "ability": uses.use_ability}
PASS = Action("pass")


@cache
def _interrupt_cards(ruleset: Ruleset) -> dict[str, Card]:
    return {name: card for name, card in ruleset.cards.items() if isinstance(card.effect, uses.INTERRUPTS)}


def open_window(table: Table) -> Announced | None:
    """Return the announced play that can be answered now, or None. One that still needs consent cannot."""
    step = table.steps[-1] if table.steps else None
    return step if isinstance(step, Announced) and not step.consent and not table.result else None


def interrupt_abilities(game: Game, seat: int) -> dict[str, Ability]:
    """Return the seat's abilities that can answer a play and that it can pay for, by source. This is secret."""
    return {
        source: ability
        for source, ability in (*powers(game, seat).abilities, *uses.held_abilities(game, seat))
        if type(ability.effect) in uses.INTERRUPTS and payment.ways_to_pay(game, seat, ability.pay)
    }


def can_respond(game: Game, seat: int) -> bool:
    """Return whether the seat holds a legal answer to the open window. This is secret."""
    if not (window := open_window(game)):
        return False
    for card in game.hands[seat].cards:
        if can_answer(CARDS[card].at(game.phase).effect, window.play) and _is_legal(game, seat, "card", card):
            return True
    for source, ability in (*powers(game, seat).abilities, *uses.held_abilities(game, seat)):
        if (
            can_answer(ability.effect, window.play)
            and payment.ways_to_pay(game, seat, ability.pay)
            and _is_legal(game, seat, "ability", source)
        ):
            return True
    return False


def _is_legal(game: Game, seat: int, kind: ActionKind, source: str) -> bool:
    return Chooser(game, seat, RESPONSES[kind]).possible({kind: source})


def might_respond(game: Game, window: Announced) -> list[int]:
    """Return the seats that could answer as far as anyone can tell: by their techs and the backs that they hold."""

    def might(seat: int) -> bool:
        decks = {CARDS[card].deck for card in game.hands[seat].cards}
        return any(
            card.deck in decks and uses.has_target(game, seat, name, card.effect)
            for name, card in _interrupt_cards(game.ruleset).items()
        ) or any(
            isinstance(ability.effect, uses.INTERRUPTS) and _might_use(game, seat, source, ability)
            for source, ability in (*powers(game, seat).abilities, *uses.might_hold(game, seat))
        )

    return (
        [] if game.battle and not game.battle.mustering else [seat for seat in game.rivals(window.seat) if might(seat)]
    )


def _might_use(game: Game, seat: int, source: str, ability: Ability) -> bool:
    # Not `uses.might_use`: that also looks at whether the seat has answered, which is secret.
    return (
        f"{source}/{ability.timing}" not in game.players[seat].used
        and payment.might_pay(game, seat, ability.pay)
        and uses.has_target(game, seat, source, ability.effect)
    )


def _part_id(table: Table) -> int:
    part = table.part_in_play()
    assert part, "a window opens only within a part"
    return part.id


def awaited(game: Game, window: Announced) -> list[int]:
    """Return the seats that still have to answer. This is secret, unless interrupts are sealed."""
    sealed = game.variants.sealed_interrupts
    return [
        seat
        for seat in (might_respond(game, window) if sealed else game.rivals(window.seat))
        if window.id not in game.hands[seat].answers
        and (sealed or can_respond(game, seat))
        and game.hands[seat].waved != _part_id(game)
    ]


def answer_given(game: Game, seat: int, window: Announced) -> Action | None:
    """Return the seat's own answer to the window, which is a pass if it has waved, or None."""
    hand = game.hands[seat]
    return hand.answers.get(window.id, PASS if hand.waved == _part_id(game) else None)


def _window_for(game: Game, seat: int) -> Announced:
    window = open_window(game)
    if not window or seat not in awaited(game, window):
        raise Refused(no("TURN-6", "no-nothing-to-answer"))
    return window


def hold(game: Game, seat: int, window: Announced, answer: Action) -> None:
    """Keep the seat's answer secret in its hand until everyone has answered."""
    game.hands[seat].answers[window.id] = answer


def pass_for_all(game: Game, window: Announced) -> None:
    """Have every seat consent and pass, on a game that is only imagined."""
    window.consent.clear()
    for seat in game.seats:
        hold(game, seat, window, PASS)


def let_pass(game: Game, seat: int, form: Form) -> Deed:
    """Pass on the open window."""
    window = _window_for(game, seat)
    return lambda: hold(game, seat, window, PASS)


def wave(game: Game, seat: int, form: Form) -> Deed:
    """Pass on this window and on every other until the part in play ends."""
    _window_for(game, seat)

    def deed() -> None:
        game.hands[seat].waved = _part_id(game)

    return deed


def consent(game: Game, seat: int, form: Form) -> Deed:
    """Allow or forbid a card that needs this seat's consent (FAQ-51)."""
    step = game.steps[-1]
    if not isinstance(step, Announced) or step.consent[:1] != [seat] or not isinstance(step.play, Use):
        raise Refused(no("FAQ-51", "no-nothing-to-answer"))
    use, agreed = step.play, form.pick("answer", ["allow", "forbid"], "FAQ-51") == "allow"
    card = use.source

    def deed() -> None:
        step.consent.remove(seat)
        if agreed:
            game.tell("consent-given", seat=seat, card=card)
        elif not coins.spare(use, effect_of(use), seat):
            step.fate = "withdrawn"
            game.players[step.seat].used.append(refusal_mark(card, seat))
            game.tell("consent-refused", seat=seat, card=card)

    return deed


def advance(game: Game, window: Announced) -> bool:
    """Play the next answer, or else close the window. Return False while it waits for someone."""
    if window.fate == "stands":
        if window.consent or awaited(game, window):
            return False
        for seat in game.rivals(window.seat):
            if (answer := game.hands[seat].answers.get(window.id, PASS)) != PASS:
                del game.hands[seat].answers[window.id]
                # An earlier answer may have changed what is legal. Then the seat is simply asked again.
                if callable(deed := Chooser(game, seat, RESPONSES[answer.kind]).run(answer.fields)):
                    deed()
                return True
    uses.withdraw(game, window)
    _close(game, window)
    return True


def _close(game: Game, window: Announced) -> None:
    """Carry out the play if it stands, or else settle its cancellation or withdrawal."""
    seat, play = window.seat, window.play
    if isinstance(play, Use):
        (_close_gift if play.source in payment.GIFTS else _close_use)(game, window, play)
    elif isinstance(play, Leg):
        movement.walk(game, seat, play)
    elif window.fate != "stands":
        game.tell("city-action-cancelled", seat=seat, city=play.city)
        if isinstance(play, Produce):
            production.refund(game, seat, play)
    elif isinstance(play, Arts):
        city_actions.resolve_arts(game, seat, play)
    elif isinstance(play, Harvest):
        harvest.resolve(game, seat, play)
    elif isinstance(play, Program):
        city_actions.resolve_program(game, seat, play)
    else:
        production.resolve(game, seat, play)


def _close_gift(game: Game, window: Announced, gift: Use) -> None:
    """If the gift has failed, withdraw the ability that it paid for. The rest of the payment is kept (N2)."""
    if window.fate == "stands":
        return
    while isinstance(below := game.steps[-1], Announced) and isinstance(below.play, Use):
        if below.play.source not in payment.GIFTS:
            below.fate = "withdrawn"
            if window.fate == "cancelled":
                below.play.paid.remove(gift.source)
                goods.put_away(game, gift.source)
                game.tell("cancelled", seat=window.seat, source=gift.source)
            return
        uses.withdraw(game, below)


def _meets_a_defence(game: Game, use: Use) -> bool:
    """Turn up a target's card that makes this play illegal, and return whether there was one (FF-90)."""
    effect, below = effect_of(use), game.steps[-1]
    if isinstance(effect, Revolt):
        return turn_up_for(game, use.targets[0], "immune_to_anarchy")
    on_action = isinstance(effect, Cancel) and isinstance(below, Announced) and isinstance(below.play, CityPlay)
    return on_action and turn_up_for(game, use.targets[0], "uncancellable_actions")


def _close_use(game: Game, window: Announced, use: Use) -> None:
    seat, player = window.seat, game.players[window.seat]
    if window.fate == "stands" and _meets_a_defence(game, use):
        window.fate = "withdrawn"
        game.tell("play-withdrawn", seat=seat, source=use.source)
    if window.fate == "withdrawn":
        income.take_back_for_payment(game, seat, [token for token in use.paid if token != use.source])
        for token in use.paid:
            goods.give(game, seat, token)
        marks = (f"{use.source}/{use.timing}", use.source + payment.PAID_WITH_TWO)
        player.used = [mark for mark in player.used if mark not in marks]
        return
    for token in use.paid:
        goods.put_away(game, token)
    coin_gifts = [token for token in use.paid if token in payment.GIFTS and payment.GIFTS[token].rival_coin]
    takers = [int(value) for field, value in use.fields.items() if field.startswith("coin_to")]
    for gift, taker in zip(coin_gifts, takers, strict=True):
        markers.gain_coin(game, taker, SHEET, gift)
        victory.check(game)
    if window.fate == "cancelled":
        game.tell("cancelled", seat=seat, source=use.source)
        return
    context = EffectContext(game, seat, use.source, Form(game, use.fields), use.paid, targets=list(use.targets))
    prepare(context, effect_of(use))()
