"""What each seat may know of a game, and how to deal a playable game from that. Secrets leave only through here."""

from bisect import insort
from collections import Counter
from random import Random

from engine import referee
from engine.model.catalogue import ARMS, DECK_OF, GROUND_ARMS, INSTANT_FACES, MARKERS, PERSON_CARDS, UNITS
from engine.model.state import Game, Hand, Table, Variants, View, copy
from engine.model.steps import Announced, KeepCard, KeepPerson, PlaceWonder, Use
from engine.rules import setup, trade, units


def _public(table: Table) -> dict[str, object]:
    return {field: getattr(table, field) for field in Table.__struct_fields__}


def card_back(person_card: str) -> str:
    """Return all that the others know of a face-down great person card, such as "artist_card" (FF-94)."""
    return f"{PERSON_CARDS[person_card].type}_card"


def _backs(hand: Hand) -> dict[str, int]:
    backs = Counter(sorted(DECK_OF[thing] for thing in (*hand.cards, *hand.markers)))
    types = Counter(sorted(card_back(card) for card in hand.people))
    return {"units": len(hand.units), "battle": len(hand.battle), **backs, **types}


def view_of(game: Game, seat: int | None) -> View:
    """Return what this seat knows, or with None what everyone does.

    The view shares data with the game: `copy` it to keep it.
    """
    view = View(
        **_public(game),  # type: ignore[arg-type]
        seat=seat,
        hand=None if seat is None else game.hands[seat],
        backs=[_backs(hand) for hand in game.hands],
        deck_sizes={deck: len(cards) for deck, cards in game.decks.items()},
        owed=[debt for debt in referee.debts(game) if debt.kind != "respond" or debt.seat == seat],
    )
    if seat is not None:
        view.offers = [trade.seen_by(deal, seat) for deal in game.offers if seat in (deal.seat, deal.partner)]
    if game.battle:
        for side, other in (game.battle.sides, game.battle.sides[::-1]):
            if side.seat == seat and side.sees_hand:
                view.enemy_hand = game.hands[other.seat].battle
    return view


def view_before_setup(seats: int, variants: Variants) -> View:
    """Return the box as a lobby can know it: the supplies for this many seats, two at least, with nothing dealt."""
    return view_of(setup.create_game("", [None] * max(seats, min(variants.ruleset.layouts)), variants), None)


def face_up_items(table: Table) -> list[str]:
    """Return every card, marker, wonder, city-state and great person whose face all can see."""
    return [
        *table.gone,
        *table.wonders,
        *table.city_states.values(),
        *(card for player in table.players for card in (*player.people, *player.fillers)),
        *(card for side in (table.battle.sides if table.battle else ()) for card in side.given_up),
        *(person for step in table.steps if isinstance(step, KeepPerson) for person in step.people),
        *(card for pile in table.discards.values() for card in pile),
        *(person for player in table.players for person in player.reserve),
        *(piece for player in table.players for city in player.cities for piece in city.pieces.values()),
        *(unit.card for unit in (table.battle.units if table.battle else ())),
        *(step.wonder for step in table.steps if isinstance(step, PlaceWonder)),
        *(
            token
            for step in table.steps
            if isinstance(step, Announced) and isinstance(step.play, Use)
            for token in step.play.paid
        ),
    ]


def imagine(view: View, rng: Random) -> Game:
    """Return a game that fits the view, with everything unknown dealt afresh. Whatever looks ahead plays on one.

    An open window may have nobody to wait for in it: `referee.settle` moves it on.
    """
    view = copy(view)
    own = view.hand or Hand()
    seen = Counter([*face_up_items(view), *own.cards, *own.markers, *own.units, *own.battle, *(view.enemy_hand or ())])
    others = [seat for seat in view.seats if seat != view.seat]
    kept = {seat: _units_known(view, seat) for seat in others}
    seen.update([*own.people, *own.glimpsed.values(), *(card for cards in kept.values() for card in cards)])
    unseen = {deck: sorted((Counter(cards) - seen).elements()) for deck, cards in view.ruleset.decks.items()}
    for cards in unseen.values():
        rng.shuffle(cards)
    hands = [own if seat == view.seat else Hand() for seat in view.seats]

    for seat in others:
        for back, count in view.backs[seat].items():
            if back in unseen:
                held = [thing for thing in unseen[back] if MARKERS.get(thing) not in INSTANT_FACES][:count]
                for thing in held:
                    unseen[back].remove(thing)
                pile = hands[seat].cards if back.startswith("culture") else hands[seat].markers
                pile[:] = sorted([*pile, *held])
    _deal_person_cards(view, hands, others, unseen.get("person_cards", []), rng)
    # Holding back the markers that never stay in a hand has left them at the front.
    for back in ("hut", "village"):
        if any(MARKERS[marker] in INSTANT_FACES for marker in view.ruleset.decks[back]):
            rng.shuffle(unseen[back])
    under = {square: own.glimpsed.get(square) or unseen[back].pop() for square, back in view.markers.items()}
    _deal_units(
        view, hands, kept, [unseen[arm].pop() for arm in ARMS for _ in unseen[arm][view.deck_sizes[arm] :]], rng
    )
    setup.sort_wonders(unseen["wonders"])
    left_out = setup.leave_out_wonders(unseen["wonders"], view.ruleset)

    tiles = [tile for tile in view.ruleset.neutral_tiles if tile not in view.tiles.values()]
    rng.shuffle(tiles)
    for deal in view.offers:
        deal.give = _guess_faces(view, deal.give, hands[deal.seat])
        deal.want = _guess_faces(view, deal.want, hands[deal.partner]) if deal.accepted else deal.want
    return Game(
        **_public(view),  # type: ignore[arg-type]
        seed=str(rng.getrandbits(64)),
        hands=hands,
        decks=unseen,
        face_down=dict(zip(view.unexplored, tiles, strict=False)),
        under=under,
        offers=view.offers,
        left_out=left_out,
    )


def _deal_person_cards(view: View, hands: list[Hand], others: list[int], deck: list[str], rng: Random) -> None:
    """Deal the other seats great person cards of the types that they show, and what one of them is choosing from."""
    for seat in others:
        for back, count in view.backs[seat].items():
            for card in [card for card in deck if card_back(card) == back][:count]:
                deck.remove(card)
                insort(hands[seat].people, card)
    if deck:
        rng.shuffle(deck)
    for step in view.steps:
        if isinstance(step, KeepCard) and step.seat in others:
            hand = hands[step.seat]
            cards = [card for card in (*hand.cards, *hand.people) if DECK_OF[card] == step.deck]
            if step.deck == "person_cards":  # which must have a marker left
                cards.sort(key=lambda card: PERSON_CARDS[card].type not in _people_left(view))
            hand.drawn = sorted(cards[: step.count])


def _people_left(table: Table) -> Counter[str]:
    return Counter(table.ruleset.decks["people"]) - Counter(face_up_items(table))


def _units_known(view: View, seat: int) -> list[str]:
    """Return the units that another seat was seen to keep, less those of a battle hand that the view shows."""
    seen = view.players[seat].seen_units
    if not (view.enemy_hand and view.battle) or units.commands_barbarians(view, seat):
        return seen
    fighting = any(side.seat == seat for side in view.battle.sides)
    return list((Counter(seen) - Counter(view.enemy_hand)).elements()) if fighting else seen


def _deal_units(view: View, hands: list[Hand], kept: dict[int, list[str]], held: list[str], rng: Random) -> None:
    """Give each other seat the units that it is known to have `kept`, and deal it the rest from those `held`.

    The decks' sizes tell how many units of each type those seats hold between them, but not who has which.
    """
    rng.shuffle(held)
    for n, side in enumerate(view.battle.sides if view.battle else ()):
        if side.seat not in kept:
            continue
        if view.enemy_hand is not None:
            hands[side.seat].battle = view.enemy_hand
            continue
        if side.barbarian and view.battle:
            played = [UNITS[unit.card].arm for unit in view.battle.units if unit.side == n]
            for arm in GROUND_ARMS:
                if arm not in played and (card := next((card for card in held if UNITS[card].arm == arm), None)):
                    held.append(held.pop(held.index(card)))
        backs, known = view.backs[side.seat], kept[side.seat]
        if side.barbarian or not known:
            hands[side.seat].battle = sorted(held.pop() for _ in range(backs["battle"]))
            continue
        forces = [*known, *(held.pop() for _ in range(backs["battle"] + backs["units"] - len(known)))]
        rng.shuffle(forces)
        hands[side.seat].battle, kept[side.seat] = sorted(forces[: backs["battle"]]), forces[backs["battle"] :]
    for seat, known in kept.items():
        hands[seat].units = sorted([*known, *(held.pop() for _ in range(view.backs[seat]["units"] - len(known)))])


def _guess_faces(table: Table, goods: list[str], hand: Hand) -> list[str]:
    """Return the goods, with each one that was seen only by its back replaced by one that the hand holds."""
    left = [*hand.cards, *hand.markers]
    faces = []
    for good in goods:
        if good in table.ruleset.decks:
            face = next((thing for thing in left if DECK_OF[thing] == good), None)
            faces.append(left.pop(left.index(face)) if face else table.ruleset.decks[good][0])
        else:
            faces.append(good)
    return faces
