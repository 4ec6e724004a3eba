"""Great people: gaining and placing their markers, and the cards that come with them under the optional deck."""

from engine.model.catalogue import PERSON_CARDS
from engine.model.geometry import Square
from engine.model.kinds import PHASES
from engine.model.messages import Refusal, no, require, say
from engine.model.state import NONE, Game, Table
from engine.model.steps import KeepCard, KeepPerson, Part, PlacePerson, Together
from engine.rules import board, chance, goods, pieces
from engine.rules.forms import Deed, Form
from engine.rules.powers import NEVER, card_with, fire, traits, turn_up, working_cards
from engine.rules.timing import in_part, pending_refusal

WHEN_IT_HELPS = "auto"
_REACTING_TRAITS = ("hand", "immune_to_anarchy", "leaps")


def gain_person(game: Game, seat: int) -> None:
    """Draw a great person for the seat, or several to choose from, and have it asked where to place them."""
    if game.ruleset.person_cards:
        _draw_cards(game, seat)
        return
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


# The cards


def _draw_cards(game: Game, seat: int) -> None:
    """Draw as many cards as the seat may choose from, discarding those whose type has no marker left (FF-79)."""
    hand, pool, drawn = game.hands[seat], game.decks["people"], list[str]()

    def has_marker(card: str) -> bool:
        return PERSON_CARDS[card].type in pool

    while len(drawn) <= traits(game, seat).extra_people and any(
        map(has_marker, [*game.decks["person_cards"], *game.discards.get("person_cards", ())])
    ):
        card = chance.draw(game, "person_cards")
        assert card
        if has_marker(card):
            drawn.append(card)
            goods.give(game, seat, card)
            game.reveal_to([seat], "person-card-drawn", item=card)
        else:
            chance.discard(game, card)
            game.reveal("person-card-skipped", item=card)
    if len(drawn) > 1:
        hand.drawn = sorted(drawn)
        game.push(KeepCard(seat, "person_cards", len(drawn)))
    elif drawn:
        take_marker_for(game, seat, drawn[0])
    else:
        game.tell("ran-out", deck="great_person")


def take_marker_for(game: Game, seat: int, card: str) -> None:
    game.decks["people"].remove(person := PERSON_CARDS[card].type)
    _welcome(game, seat, person)


def check_working(table: Table, seat: int, card: str) -> Refusal | None:
    """Check that the seat has an unblockaded marker of the card's type on the map (FF-86, FF-87)."""
    working = working_cards(table, seat, [card])
    return None if working else no("FF-87", "no-person-on-map", item=card, person=PERSON_CARDS[card].type)


def spend(game: Game, seat: int, card: str) -> None:
    """Show a card that is used as part of another action: turn it up if it is kept, and otherwise discard it."""
    if PERSON_CARDS[card].kept:
        turn_up(game, seat, card)
        return
    game.hands[seat].instructions.pop(card, None)
    goods.take(game, seat, card)
    chance.discard(game, card)
    game.exposed += 1
    game.reveal("person-card-used", seat=seat, item=card)


def _pick_held(game: Game, seat: int, form: Form, cards: list[str], empty: Refusal) -> str:
    require(None if isinstance(game.steps[-1], Part | Together) else pending_refusal(game))
    return form.pick("card", cards, "FF-89", empty=empty)


def show(game: Game, seat: int, form: Form) -> Deed:
    """Turn up a kept card, in anyone's part (FF-89)."""
    kept = [card for card in game.hands[seat].people if PERSON_CARDS[card].kept]
    card = _pick_held(game, seat, form, kept, no("FF-89", "no-card-to-turn-up"))
    require(check_working(game, seat, card))
    return lambda: turn_up(game, seat, card)


def instructions_for(card: str) -> tuple[str, ...]:
    """List what a face-down card can be told, with what holds until then first. Most take no instructions."""
    face = PERSON_CARDS[card]
    if face.traits.goes_first:
        return (NEVER, *PHASES)
    reacts = face.triggers or any(getattr(face.traits, trait) for trait in _REACTING_TRAITS)
    pays = any(ability.automatic for ability in face.abilities)
    return (WHEN_IT_HELPS, NEVER) if face.kept and (reacts or pays) else ()


def instruction(game: Game, seat: int, card: str) -> str:
    return game.hands[seat].instructions.get(card) or instructions_for(card)[0]


def instruct(game: Game, seat: int, form: Form) -> Deed:
    """Say in secret when a face-down card is to act by itself, so that the game never waits to ask (FF-94)."""
    cards = [card for card in game.hands[seat].people if instructions_for(card)]
    card = _pick_held(game, seat, form, cards, no("FF-90", "no-card-to-instruct"))
    when = form.pick(
        "when", instructions_for(card), "FF-90", label=lambda when: say("label-thing", item=f"instruction-{when}")
    )

    def deed() -> None:
        game.hands[seat].instructions[card] = when
        game.whisper([seat], "instructed", item=card, instruction=f"instruction-{when}")

    return deed


def take_first_place(game: Game, phase: str) -> None:
    """Make first the seat that has told a card to do so as this phase begins."""
    for seat in game.order()[1:] if game.ruleset.traits.goes_first else ():
        if (card := card_with(game, seat, "goes_first")) and instruction(game, seat, card) == phase:
            spend(game, seat, card)
            game.first = seat
            game.tell("first-player", seat=seat)
