"""The culture track and what it gives: culture cards. Great people are in people.py."""

from engine.model.catalogue import BASE, CARDS, TRACK
from engine.model.messages import Message, Refusal, no, require, say
from engine.model.state import Game, Table
from engine.model.steps import Discard, KeepCard, Leap
from engine.rules import chance, goods, people, timing, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import card_with, traits, turn_up_for
from engine.rules.timing import in_part


def price(table: Table, seat: int, space: int) -> tuple[int, int]:
    """Return the culture and the trade that the seat pays to enter a space, from 1 (CULT-4, FF-43)."""
    own, printed = traits(table, seat), TRACK[space - 1]
    trade_off = yields.coins(table, seat) // own.coins_per_step_trade if own.coins_per_step_trade else 0
    return max(0, printed.culture - own.step_discount), max(0, printed.trade - trade_off)


def _check_price(table: Table, seat: int, space: int) -> Refusal | None:
    player, (culture, trade) = table.players[seat], price(table, seat, space)
    if player.culture < culture:
        return no("CULT-4", "no-culture-for-space", space=space, needed=culture, have=player.culture)
    if player.trade < trade:
        return no("CULT-4", "no-trade-for-space", space=space, needed=trade, have=player.trade)
    return None


def check_advance(table: Table, seat: int) -> Refusal | None:
    track = table.players[seat].track
    return no("CULT-6", "no-track-end") if track == len(TRACK) else _check_price(table, seat, track + 1)


def _spaces_in_reach(table: Table, seat: int, leaping: bool) -> list[int]:
    """Return the next space and, for a seat that leaps, each one after a run of rivals' markers."""
    spaces, taken = [table.players[seat].track + 1], {player.track for player in table.players}
    while leaping and spaces[-1] in taken and spaces[-1] < len(TRACK):
        spaces.append(spaces[-1] + 1)
    return spaces


def advance(game: Game, seat: int, form: Form) -> Deed:
    """Pay for the next space of the culture track, and move onto it."""
    in_part(game, seat, "city", "CULT-3")
    require(check_advance(game, seat))
    player, leaper = game.players[seat], card_with(game, seat, "leaps")

    def note(space: str) -> Message:
        culture, trade = price(game, seat, int(space))
        return say("note-space", culture=culture, trade=trade, reward=TRACK[int(space) - 1].reward)

    spaces = [str(space) for space in _spaces_in_reach(game, seat, bool(leaper))]
    space = int(form.pick("space", spaces, "CULT-3", lambda space: _check_price(game, seat, int(space)), note=note))

    def deed() -> None:
        culture, trade = price(game, seat, space)
        player.culture -= culture
        player.trade -= trade
        if leaper and space > player.track + 1:
            people.spend(game, seat, leaper)
        _enter(game, seat, space)

    return deed


def step_forward(game: Game, seat: int) -> None:
    """Move the seat one space along the culture track, free. One that could leap is asked how far."""
    if game.players[seat].track == len(TRACK):
        return
    first, *further = _spaces_in_reach(game, seat, leaping=True)
    if further and (traits(game, seat).leaps or turn_up_for(game, seat, "leaps")):
        game.push(Leap(seat))
    else:
        _enter(game, seat, first)


def leap(game: Game, step: Leap, form: Form) -> Deed:
    space = form.pick(
        "space",
        [str(space) for space in _spaces_in_reach(game, step.seat, leaping=True)],
        "FF-37",
        note=lambda space: say("note-things", items=[TRACK[int(space) - 1].reward]),
    )
    return lambda: _enter(game, step.seat, int(space))


def _enter(game: Game, seat: int, space: int) -> None:
    """Put the seat's marker on a space, and give it that space's reward."""
    game.players[seat].track, reward = space, TRACK[space - 1].reward
    game.tell("track-advanced", seat=seat, space=space, reward=reward)
    if reward == "great_person":
        people.gain_person(game, seat)
    elif reward != "victory":
        draw_card(game, seat, reward)
    elif game.variants.tie_breaker:
        draw_card(game, seat, TRACK[-2].reward)  # WIN-9


def draw_card(game: Game, seat: int, deck: str) -> None:
    """Draw a culture card for the seat, or several for it to choose from."""
    drawn = [card for _ in range(1 + traits(game, seat).extra_cards) if (card := chance.draw(game, deck))]
    for card in drawn:
        goods.give(game, seat, card)
        game.reveal_to([seat], "card-drawn", card=card)
    if len(drawn) > 1:
        game.hands[seat].drawn = sorted(drawn)
        game.push(KeepCard(seat, deck, len(drawn)))
    elif not drawn:
        game.tell("ran-out", deck=deck)


def keep_card(game: Game, step: KeepCard, form: Form) -> Deed:
    """Keep one of the cards just drawn, and discard the others face up."""
    seat, hand = step.seat, game.hands[step.seat]
    kept = form.pick("card", list(dict.fromkeys(hand.drawn)), "FF-81")

    def deed() -> None:
        game.exposed += 1
        hand.drawn.remove(kept)
        while hand.drawn:
            discard_card(game, seat, hand.drawn.pop())
        if step.deck == "person_cards":
            people.take_marker_for(game, seat, kept)

    return deed


def discard_card(game: Game, seat: int, card: str) -> None:
    goods.take(game, seat, card)
    chance.discard(game, card)
    game.reveal("card-discarded", seat=seat, card=card)


def over_limit(game: Game, seat: int) -> bool:
    """Return whether the seat holds more culture cards than its hand limit, and must discard now.

    It need not while it chooses between cards, or while an enemy may yet move on from what gives it room (FF-42).
    """
    hand = game.hands[seat]
    if len(hand.cards) <= BASE.hand or hand.drawn or timing.blockade_may_lift(game, seat):
        return False
    return len(hand.cards) > yields.hand_limit(game, seat)


def discard(game: Game, step: Discard, form: Form) -> Deed:
    card = pick_card(game, step.seat, form, "CARD-2")
    return lambda: discard_card(game, step.seat, card)


def pick_card(game: Game, seat: int, form: Form, rule: str) -> str:
    return form.pick(
        "card",
        list(dict.fromkeys(game.hands[seat].cards)),
        rule,
        why=lambda card: no(rule, "no-not-held", item=card) if card in CARDS else None,
        empty=no(rule, "no-cards"),
    )
