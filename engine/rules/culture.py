"""The culture track and what it gives: cards and great people."""

from engine.model.catalogue import BASE, CARDS, TRACK
from engine.model.geometry import Square
from engine.model.messages import Refusal, no, require, say
from engine.model.state import NONE, Game, Table
from engine.model.steps import Discard, KeepPerson, PlacePerson
from engine.rules import board, chance, goods, pieces, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, traits
from engine.rules.timing import in_part


def check_advance(table: Table, seat: int) -> Refusal | None:
    player = table.players[seat]
    if player.track == len(TRACK):
        return no("CULT-6", "no-track-end")
    space = TRACK[player.track]
    if player.culture < space.culture:
        return no("CULT-4", "no-culture-for-space", space=player.track + 1, needed=space.culture, have=player.culture)
    if player.trade < space.trade:
        return no("CULT-4", "no-trade-for-space", space=player.track + 1, needed=space.trade, have=player.trade)
    return None


def advance(game: Game, seat: int, form: Form) -> Deed:
    """Pay for the next space of the culture track, and move onto it."""
    in_part(game, seat, "city", "CULT-3")
    require(check_advance(game, seat))
    player = game.players[seat]
    space = TRACK[player.track]
    form.pick(
        "space",
        [str(player.track + 1)],
        "CULT-3",
        note=lambda _: say("note-space", culture=space.culture, trade=space.trade, reward=space.reward),
    )

    def deed() -> None:
        player.culture -= space.culture
        player.trade -= space.trade
        step_forward(game, seat)

    return deed


def step_forward(game: Game, seat: int) -> None:
    """Move the seat one space along the culture track, free, and give it that space's reward."""
    player = game.players[seat]
    if player.track == len(TRACK):
        return
    reward = TRACK[player.track].reward
    player.track += 1
    game.tell("track-advanced", seat=seat, space=player.track, reward=reward)
    if reward == "great_person":
        gain_person(game, seat)
    elif reward != "victory":
        draw_card(game, seat, reward)
    elif game.variants.tie_breaker:
        draw_card(game, seat, TRACK[-2].reward)  # WIN-9


def draw_card(game: Game, seat: int, deck: str) -> None:
    if card := chance.draw(game, deck):
        goods.give(game, seat, card)
        game.reveal_to([seat], "card-drawn", card=card)
    else:
        game.tell("ran-out", deck=deck)


def over_limit(game: Game, seat: int) -> bool:
    """Return whether the seat holds more culture cards than its hand limit."""
    held = len(game.hands[seat].cards)
    return held > BASE.hand and held > yields.hand_limit(game, seat)


def discard(game: Game, step: Discard, form: Form) -> Deed:
    card = pick_card(game, step.seat, form, "CARD-2")

    def deed() -> None:
        goods.take(game, step.seat, card)
        chance.discard(game, card)
        game.reveal("card-discarded", seat=step.seat, card=card)

    return deed


def pick_card(game: Game, seat: int, form: Form, rule: str) -> str:
    return form.pick(
        "card",
        list(dict.fromkeys(game.hands[seat].cards)),
        rule,
        why=lambda card: no(rule, "no-not-held", item=card) if card in CARDS else None,
        empty=no(rule, "no-cards"),
    )


def gain_person(game: Game, seat: int) -> None:
    """Draw a great person for the seat, or several to choose from, and have it asked where to place them."""
    drawn = [person for _ in range(1 + traits(game, seat).extra_people) if (person := chance.draw(game, "people"))]
    if len(drawn) > 1:
        game.reveal("people-drawn", seat=seat, items=drawn)
        game.push(KeepPerson(seat, drawn))
    elif drawn:
        _welcome(game, seat, drawn[0])
    else:
        game.tell("ran-out", deck="great_person")


def _welcome(game: Game, seat: int, person: str) -> None:
    game.players[seat].reserve.append(person)
    game.reveal("person-gained", seat=seat, person=person)
    fire(game, seat, "person_gained")
    game.push(PlacePerson(seat, person))


def keep_person(game: Game, step: KeepPerson, form: Form) -> Deed:
    """Keep one of the great people drawn, and shuffle the others back into the pool (P5)."""
    person = form.pick("person", sorted(set(step.people)), "P5")

    def deed() -> None:
        pool = game.decks["people"]
        pool += step.people
        pool.remove(person)
        pool.sort()
        chance.stream(game, "shuffle people").shuffle(pool)
        _welcome(game, step.seat, person)

    return deed


def _pick_site(game: Game, seat: int, person: str, form: Form, *others: str) -> Square:
    def check(square: Square) -> Refusal | None:
        found = board.city_around(game, square)
        if not found or found[0] != seat:
            return no("GP-3", "no-not-your-outskirts", square=square)
        return pieces.check_piece_site(game, seat, found[1], person, square)

    outskirts = [square for city in game.players[seat].cities for square in city.outskirts]
    return form.square(
        "square",
        [*outskirts, *others],
        "GP-3",
        check,
        note=lambda square: pieces.change_note(game, person, square),
        label=lambda square: say("label-keep-in-reserve") if square == NONE else None,
    )


def _place(game: Game, seat: int, person: str, square: Square) -> None:
    found = board.city_around(game, square)
    assert found
    game.players[seat].reserve.remove(person)
    game.tell("placed", seat=seat, item=person, square=square)
    pieces.place_piece(game, seat, found[1], person, square)


def place_new_person(game: Game, step: PlacePerson, form: Form) -> Deed:
    # A starting great person has to be placed (SETUP-13).
    square = _pick_site(game, step.seat, step.person, form, *([] if game.phase == "setup" else [NONE]))
    return lambda: None if square == NONE else _place(game, step.seat, step.person, square)


def place_reserve_person(game: Game, seat: int, form: Form) -> Deed:
    in_part(game, seat, "start", "GP-6")
    person = form.pick("person", sorted(set(game.players[seat].reserve)), "GP-6", empty=no("GP-6", "no-reserve"))
    square = _pick_site(game, seat, person, form)
    return lambda: _place(game, seat, person, square)
