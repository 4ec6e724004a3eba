"""Reshuffle everything that a seat may not know, and nothing that it sees or is told changes."""

from random import Random

import pytest

from engine import invariants, referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import DECK_OF, INSTANT_FACES, MARKERS, PERSON_CARDS, WONDERS
from engine.model.messages import Refused
from engine.model.steps import Announced, Part, Together
from engine.rules.powers import NEVER
from engine.views import imagine, view_of
from tests.engine.playouts import any_action, load, moments, save
from tests.engine.test_properties_choices import spoil, worth_asking
from tests.positions import position

PUBLIC_REVEALS = {
    *("explored-by", "marker-taken", "person-gained", "wonder-revealed", "unit-lost"),
    *("battle-begun", "deal-settled", "phase-ended", "people-drawn"),
    *("person-card-skipped", "person-card-shown", "person-card-used"),
}
PRIVATE_REVEALS = {
    *("card-drawn", "unit-drawn", "loot-seen", "deal-failed"),
    *("person-card-drawn", "marker-glimpsed", "hand-glimpsed"),
}


def _back(thing):
    """The wonder deck is stacked by era, and a great person card shows its type."""
    if thing in PERSON_CARDS:
        return PERSON_CARDS[thing].type
    return WONDERS[thing].era if thing in WONDERS else DECK_OF[thing]


def _swap_faces(slots, rng, kept_out=()):
    """Shuffle the things in these (pile, key) places among the places with the same back."""
    alike = {}
    for pile, key in slots:
        thing = pile[key]
        # Some markers are never kept face down.
        if MARKERS.get(thing) not in kept_out:
            alike.setdefault(_back(thing), []).append((pile, key))
    for places in alike.values():
        things = rng.sample([pile[key] for pile, key in places], len(places))
        for (pile, key), thing in zip(places, things, strict=True):
            pile[key] = thing


def reshuffled(saved, viewer, rng, spare=None):
    """Written from INFO-1 to INFO-5, and on purpose not with `imagine`. The seat `spare` keeps its hand."""
    game = load(saved)
    others = [seat for seat in game.seats if seat not in (viewer, spare)]
    oracle = game.battle and any(side.seat == viewer and side.sees_hand for side in game.battle.sides)
    piles = [*game.decks.values(), game.left_out]
    shuffled = len(piles)
    choosing = {}
    for seat in others:
        hand = game.hands[seat]
        piles += [hand.cards, hand.markers, hand.units, hand.people, *([] if oracle else [hand.battle])]
        pile = hand.people if set(hand.drawn) & set(hand.people) else hand.cards
        for card in hand.drawn:  # moved to the end of their pile, to be found again after the swap
            pile.append(pile.pop(pile.index(card)))
        choosing[seat] = pile
        hand.acts += rng.randrange(5)
        if hand.research:
            first, second = rng.sample([None, *sorted(set(game.ruleset.techs) - set(game.players[seat].techs))], 2)
            hand.research, hand.second_research = first, second if first and game.ruleset.policies else None
            hand.lowers_research = False
    glimpsed = {square for seat in (viewer, spare) if seat is not None for square in game.hands[seat].glimpsed}
    slots = [(pile, n) for pile in piles for n in range(len(pile))]
    on_the_map = [(game.under, square) for square in game.under if square not in glimpsed]
    _swap_faces([*slots, *on_the_map], rng, INSTANT_FACES)
    pools = [(game.decks[back], n) for back in ("hut", "village") for n in range(len(game.decks[back]))]
    _swap_faces([*pools, *on_the_map], rng)
    rng.shuffle(game.decks.get("person_cards", []))
    for seat, pile in choosing.items():
        hand = game.hands[seat]
        hand.drawn = sorted(pile[len(pile) - len(hand.drawn) :])
        hand.glimpsed = {square: game.under[square] for square in hand.glimpsed}
        hand.instructions = {card: when for card, when in hand.instructions.items() if card in hand.people}
    for pile in piles[shuffled:]:
        pile.sort()
    unseen = [tile for tile in game.ruleset.neutral_tiles if tile not in game.tiles.values()]
    game.face_down = dict(zip(game.face_down, rng.sample(unseen, len(game.face_down)), strict=True))
    # An offer that calls a seat back to the Trade phase shows: the table is told whom it waits for.
    game.offers = [deal for deal in game.offers if game.phase == "trade" or {viewer, spare} & {deal.seat, deal.partner}]
    for deal in game.offers:
        if deal.seat in others and not (deal.shown and deal.partner == viewer):
            deal.give = [
                rng.choice(game.ruleset.decks[DECK_OF[good]]) if good in DECK_OF else good for good in deal.give
            ]
        if deal.partner in others:
            deal.want = [
                rng.choice(game.ruleset.decks[DECK_OF[good]]) if good in DECK_OF else good for good in deal.want
            ]
    game.seed = f"other {rng.random()}"
    return game


def forget_answers(game, viewer):
    for seat in game.seats:
        if seat != viewer:
            game.hands[seat].answers, game.hands[seat].waved = {}, 0


def silence(game, viewer):
    """Have the others answer nothing. Unless windows are sealed, that one opens is a leak that we allow."""
    part = next((step.id for step in reversed(game.steps) if isinstance(step, Part | Together)), 0)
    for seat in set(game.seats) - {viewer}:
        hand = game.hands[seat]
        hand.answers = dict.fromkeys(hand.answers, Action("pass"))
        hand.waved = hand.waved if game.variants.sealed_interrupts else part


def assert_same_choices(game, twin, seat, rng, name):
    choices, others = Choices(game, seat), Choices(twin, seat)
    kinds = choices.kinds()
    assert (choices.candidates(), kinds) == (others.candidates(), others.kinds()), name
    for kind in choices.candidates():
        assert choices.refusal(Action(kind)) == others.refusal(Action(kind)), name
    for kind in worth_asking(rng.sample(kinds, min(3, len(kinds))), rng):
        action = Action(kind)
        while question := choices.question(action):
            assert question == others.question(action), name
            action = action.with_(question.field, rng.choice(question.options).value)
        spoilt = spoil(action, game, rng)
        assert choices.refusal(spoilt) == others.refusal(spoilt), name


def test_the_reshuffle_changes_what_is_hidden_and_keeps_the_game_whole():
    game = load(saved := moments()[0].before)
    twin = reshuffled(saved, 0, Random(1))
    assert twin.hands[0] == game.hands[0] and invariants.broken(twin) == []
    assert twin.hands[1].cards != game.hands[1].cards and twin.hands[1].units != game.hands[1].units
    assert twin.decks != game.decks and twin.under != game.under and twin.face_down != game.face_down


def test_the_expansions_secrets_are_reshuffled_and_imagined_afresh():
    game = position(
        variants=["wisdom_and_warfare"],
        phase="research",
        egypt={"pieces": {"B2": "notre_dame"}, "trade": 12},
        play=["egypt research tech=navy tech2=pottery"],
    )
    twins = [reshuffled(save(game), 1, Random(n)) for n in range(5)]
    dreams = [imagine(view_of(game, 1), Random(n)) for n in range(5)]
    for others in (twins, dreams):
        assert len({tuple(sorted(other.left_out)) for other in others}) > 1
        assert len({tuple(other.decks["city_states"]) for other in others}) > 1
        assert any(other.hands[0].second_research != "pottery" for other in others)
        assert all(view_of(other, 1) == view_of(game, 1) and not invariants.broken(other) for other in others)


@pytest.mark.proves("FF-94")
def test_a_face_down_great_person_card_is_secret_but_for_its_type():
    game = position(
        variants=["fame_and_fortune"],
        egypt={"pieces": {"B2": "general"}, "people": ["khalid_ibn_al_walid"]},
        play=["egypt instruct when=movement"],
    )
    twins = [reshuffled(save(game), 1, Random(n)) for n in range(5)]
    dreams = [imagine(view_of(game, 1), Random(n)) for n in range(5)]
    for others in (twins, dreams):
        cards = {card for other in others for card in other.hands[0].people}
        assert len(cards) > 1 and {PERSON_CARDS[card].type for card in cards} == {"general"}
        assert all(view_of(other, 1) == view_of(game, 1) and not invariants.broken(other) for other in others)


@pytest.mark.proves("INFO-1", "INFO-2", "INFO-3", "TECH-2")
def test_a_view_shows_nothing_hidden():
    for moment in moments(every=2):
        game, rng = load(moment.after), Random(moment.name)
        for viewer in (None, rng.choice(game.seats)):
            twin = reshuffled(moment.after, viewer, rng)
            forget_answers(twin, viewer)
            # As bytes, because the order of a dict could tell too.
            assert save(view_of(game, viewer)) == save(view_of(twin, viewer)), (moment.name, viewer)


@pytest.mark.proves("INFO-1", "INFO-2", "INFO-3")
def test_choices_and_refusals_rest_on_nothing_hidden():
    for moment in moments(every=11):
        game, rng = load(moment.before), Random(moment.name)
        for viewer in {moment.seat, rng.choice(game.seats)}:
            twin = reshuffled(moment.before, viewer, rng)
            forget_answers(twin, viewer)
            assert_same_choices(game, twin, viewer, rng, (moment.name, viewer))


def told(game, seat, action, viewer):
    """What the viewer hears up to the first thing that it is entitled to learn, and else what it then sees."""
    silence(game, viewer)
    for other in set(game.seats) - {viewer} if action.kind != "instruct" else ():
        # A card that turns up by itself is shown by its owner's leave.
        game.hands[other].instructions = dict.fromkeys(game.hands[other].people, NEVER)
    heard, hand = [], save(game.hands[viewer])
    mustering = game.battle if game.battle and game.battle.mustering else None
    for event in referee.apply(game, seat, action):
        if event.key == "person-card-drawn" and not event.visible_to(viewer):  # whose type is public
            return heard, None
        if event.visible_to(viewer):
            to_me = event.audience and (save(game.hands[viewer]) != hand or event.key == "deal-failed")
            # These discards are not the card that their owner named.
            blind = event.key == "card-discarded" and (action.kind == "keep_card" or event.args["card"] in PERSON_CARDS)
            if event.key in PUBLIC_REVEALS or blind or (to_me and event.key in PRIVATE_REVEALS):
                return heard, None
            heard.append(event)
    if mustering and not mustering.mustering:  # the hands have been drawn, which no event tells
        return heard, None
    return heard, save(view_of(game, viewer))


@pytest.mark.proves("INFO-1", "INFO-2", "INFO-3", "TECH-2")
def test_visible_events_tell_nothing_hidden():
    compared = 0
    for moment in moments():
        game, rng = load(moment.before), Random(moment.name)
        viewer = rng.choice(game.seats)
        # The last choice of the Research phase reveals them all, and the barbarians' player sees what they draw.
        if game.phase == "research" and any(event.audience is None for event in moment.events):
            continue
        if moment.action.kind == "arm_barbarians":
            continue
        # Whether a deal settles shows whether its goods were really held.
        if game.phase == "trade" and (moment.action.kind == "accept" or any(deal.accepted for deal in game.offers)):
            continue
        twin = reshuffled(moment.before, viewer, rng)
        if not Choices(twin, moment.seat).possible(moment.action):
            twin = reshuffled(moment.before, viewer, rng, spare=moment.seat)
        if moment.action.kind == "offer":  # its id is made from these, and tells nothing of them
            twin.seed, twin.hands[moment.seat].acts = game.seed, game.hands[moment.seat].acts
        try:
            real = told(game, moment.seat, moment.action, viewer)
        except Refused:
            assert isinstance(game.steps[-1], Announced)  # a silenced seat has nothing to pass on
            continue
        assert real == told(twin, moment.seat, moment.action, viewer), (moment.name, viewer, moment.action)
        compared += 1
    assert compared > len(moments()) / 2


def test_an_imagined_game_fits_the_view_and_can_be_played():
    for moment in moments(every=11):
        game, rng = load(moment.before), Random(moment.name)
        viewer = rng.choice([None, moment.seat, moment.seat, *game.seats])
        view = view_of(game, viewer)
        dream = imagine(view, rng)
        seen = view_of(dream, viewer)
        if game.phase == "trade":  # other seats' offers, which may call them back, are not imagined
            seen.owed = view.owed
        assert seen == view, (moment.name, viewer)
        if viewer is not None:
            assert_same_choices(game, dream, viewer, rng, (moment.name, viewer))
        referee.settle(dream)
        for _ in range(3):
            assert invariants.broken(dream) == [], (moment.name, viewer)
            if not dream.result:
                referee.apply(dream, *any_action(dream, rng))
        assert save(game) == moment.before, "the imagined game shares data with the real one"


def test_imagining_deals_the_unknown_afresh():
    view = view_of(stuffed_game := load(moments()[0].before), 0)
    one, other = imagine(view, Random(1)), imagine(view, Random(2))
    assert one.hands[0] == other.hands[0] == stuffed_game.hands[0]
    assert one.hands[1].cards != other.hands[1].cards and one.hands[1].units != other.hands[1].units
    assert one.decks != other.decks and one.under != other.under and one.face_down != other.face_down
    assert len({one.seed, other.seed, stuffed_game.seed}) == 3
