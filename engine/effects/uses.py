"""Playing a card and using an ability: when it is allowed, and announcing it. windows.py resolves it."""

from typing import get_args

from engine.effects import payment
from engine.effects.context import EffectContext, refusal_mark
from engine.effects.dispatch import prepare
from engine.model.actions import SEAT_FIELDS, split
from engine.model.catalogue import CARDS, COMPONENTS, FACES, MARKERS, PERSON_CARDS, printed_name
from engine.model.messages import Message, Refusal, Refused, no, require, say
from engine.model.state import NONE, Game, Table, known_hand
from engine.model.steps import Announced, BattleCard, Leg, Part, Use
from engine.model.vocabulary import Ability, BattleMoment, Cancel, Effect, Kill, Lock, Timing
from engine.rules import battle, goods, income, movement, people
from engine.rules.culture import pick_card
from engine.rules.forms import Chooser, Deed, Form
from engine.rules.powers import powers, sources_of, traits, turn_up, working_cards
from engine.rules.timing import check_part, pending_refusal

INTERRUPTS = (Cancel, Kill, Lock)
_BATTLE_MOMENTS = get_args(BattleMoment)


def check_timing(game: Game, seat: int, timing: Timing, effect: Effect, rule: str) -> Refusal | None:
    """Check that the seat may use an effect with this timing now."""
    step = game.steps[-1]
    if timing in _BATTLE_MOMENTS:
        now = isinstance(step, BattleCard) and (step.seat, step.moment) == (seat, timing)
        return None if now else no("FF-116", "no-not-that-moment", phase=f"phase-{timing}")
    if timing == "own_turn":
        timing = "battle" if game.battle else "start" if game.phase == "setup" else game.phase
    if timing == "battle":
        refusal = battle.check_turn(game, seat)
        barbarians = game.battle and game.battle.sides[game.battle.turn].barbarian
        return refusal or (no("HUT-7", "no-barbarian-abilities") if barbarians else None)
    if game.battle and not (game.battle.mustering and isinstance(step, Announced)):  # FF-117
        return no("BATTLE-14", "no-not-in-battle")
    if isinstance(step, Announced):
        if step.consent or step.seat == seat or step.id in game.hands[seat].answers:
            return pending_refusal(game)
        return None if isinstance(effect, INTERRUPTS) else no("CARD-6", "no-only-cancels")
    if timing == "any" or type(effect) is Cancel:
        return None  # the effect itself says what it is for
    if game.phase == timing and isinstance(step, Part) and isinstance(effect, INTERRUPTS):
        return None  # in anyone's part (TURN-6)
    return check_part(game, seat, timing, rule)


def _used_marks(table: Table, seat: int, ability: Ability) -> list[str]:
    """Return the list in which a use of this ability is recorded: the battle's or the turn's."""
    if ability.per == "battle" and table.battle:
        return table.battle.sides[table.battle.turn].used
    return table.players[seat].used


def check_ability(game: Game, seat: int, source: str, ability: Ability) -> Refusal | None:
    """Check all that rests on public facts, before the ability's targets and tokens are chosen."""
    if refusal := check_timing(game, seat, ability.timing, ability.effect, "RES-1"):
        return refusal
    # After a battle it is enough that the card worked during it, which giving the chance has checked.
    if (
        source in PERSON_CARDS
        and ability.timing != "after_battle"
        and (refusal := people.check_working(game, seat, source))
    ):
        return refusal
    if ability.per != "level" and f"{source}/{ability.timing}" in _used_marks(game, seat, ability):
        if ability.per == "battle":
            return no("RES-6", "no-used-this-battle", source=source)
        return no("RES-2" if ability.pay else source, "no-used-this-turn", source=source)
    player = game.players[seat]
    if player.trade < ability.trade or player.culture < ability.culture:
        return no(source, "no-cannot-pay", source=source, items=price(ability))
    return None


def price(ability: Ability) -> list[str]:
    """Return what the ability costs, with one entry for each token and each point of trade."""
    return [*ability.pay, *["trade"] * ability.trade, *["culture"] * ability.culture]


def has_target(game: Game, seat: int, source: str, effect: Effect) -> bool:
    """Return whether the effect has a legal target. That rests on public facts alone."""
    return Chooser(
        game, seat, lambda game, seat, form: prepare(EffectContext(game, seat, source, form), effect)
    ).possible({})


def might_use(game: Game, seat: int, source: str, ability: Ability) -> bool:
    """Return whether the seat might be able to use the ability, as far as the other seats can tell."""
    return (
        not check_ability(game, seat, source, ability)
        and payment.might_pay(game, seat, ability.pay)
        and has_target(game, seat, source, ability.effect)
    )


def _consent_needed(game: Game, seat: int, card: str, targets: list[int]) -> list[int]:
    """Return the targets that must agree to the card (FAQ-51).

    A refusal holds for that card until the turn ends, so that nobody can be asked for ever.
    """
    must_consent = [target for target in targets if traits(game, target).needs_consent]
    for target in must_consent:
        if refusal_mark(card, target) in game.players[seat].used:
            raise Refused(no("FAQ-51", "no-consent", other=target, card=card))
    return must_consent


def _pick_targets(game: Game, seat: int, source: str, timing: Timing, effect: Effect, form: Form) -> Use:
    """Ask for the effect's targets, and return them as a `Use` without carrying it out."""
    before = len(form.taken)
    context = EffectContext(game, seat, source, form)
    prepare(context, effect)
    return Use(source, timing, dict(list(form.taken.items())[before:]), context.targets)


def _summary(seat: int, use: Use) -> Message:
    omitted = (
        "effect",
        "front",
        "wounds",
        "which",
        "policy",
        "into",
        "source",
        "more",
        "row",
        "discard",
        "gain",
        "amount",
        "attack",
        "figures",
        *SEAT_FIELDS,
    )
    aim = [
        thing
        for field, value in use.fields.items()
        if value != NONE and not field.startswith(omitted)
        for thing in split(value)
    ]
    paid = [token for token in use.paid if use.source not in (token, MARKERS.get(token))]
    return say(
        "used",
        seat=seat,
        source=use.source,
        is_card=int(use.source in CARDS),
        paid=list(paid),
        has_paid=int(bool(paid)),
        aim=aim,
        has_aim=int(bool(aim)),
        seats=[str(target) for target in use.targets],
        has_seats=int(bool(use.targets)),
    )


def _announce(game: Game, seat: int, use: Use, consent: list[int]) -> None:
    # An answer to a move catches it at the chosen step or, if aimed elsewhere, before its first.
    # The rest of the leg is dropped, and the move stays open.
    window = game.steps[-1]
    if isinstance(window, Announced) and isinstance(window.play, Leg):
        withdraw(game, window)
        if (square := use.fields["square"]) in movement.halts(game, window.play):
            movement.walk(game, window.seat, window.play, until=square)
    for token in use.paid:
        goods.take(game, seat, token)
    summary = _summary(seat, use)
    game.reveal(summary.key, **summary.args)
    game.push(Announced(seat, use, summary, consent))


def withdraw(game: Game, window: Announced) -> None:
    """Take the play off the stack, and its answers out of the hands."""
    game.steps.pop()
    for hand in game.hands:
        hand.answers.pop(window.id, None)


def play_card(game: Game, seat: int, form: Form) -> Deed:
    return play_this(game, seat, pick_card(game, seat, form, "CARD-3"), form)


def play_this(game: Game, seat: int, name: str, form: Form) -> Deed:
    """Ask for the targets of a culture card that the seat holds."""
    card = CARDS[name].at(game.phase)
    require(check_timing(game, seat, card.timing, card.effect, "CARD-3"))
    use = _pick_targets(game, seat, name, card.timing, card.effect, form)
    use.paid = [name]
    consent = _consent_needed(game, seat, name, use.targets)
    return lambda: _announce(game, seat, use, consent)


def held_abilities(table: Table, seat: int) -> list[tuple[str, Ability]]:
    """Return the abilities of the seat's face-down great person cards and kept markers, if this table shows them."""
    hand = known_hand(table, seat)
    if not (hand.people or hand.markers):
        return []
    sources = hand.people + [MARKERS[marker] for marker in hand.markers if MARKERS[marker] in FACES]
    return [(source, ability) for source in sources for ability in COMPONENTS[source].abilities]


def might_hold(game: Game, seat: int) -> list[tuple[str, Ability]]:
    """Return the abilities of every card that one of the seat's face-down ones could be, by its type (FF-94)."""
    types = {PERSON_CARDS[card].type for card in working_cards(game, seat, game.hands[seat].people)}
    if not types:
        return []
    seen = {*game.discards.get("person_cards", ()), *(card for player in game.players for card in player.people)}
    unseen = (name for name, card in game.ruleset.person_cards.items() if card.type in types and name not in seen)
    return [(name, ability) for name in unseen for ability in PERSON_CARDS[name].abilities]


def _piece_used_up(game: Game, seat: int, source: str) -> list[str]:
    """Return the card or marker that is given up to use its own ability, if any."""
    if source in PERSON_CARDS:
        return [] if PERSON_CARDS[source].kept else [source]
    return [marker for marker in game.hands[seat].markers if MARKERS[marker] == source][:1]


def abilities_by_name(table: Table, seat: int) -> dict[str, tuple[str, Ability]]:
    """Return the source and the ability that the name of each of the seat's components stands for now.

    Two abilities of one name are used at different times, so the phase or battle in play says which is meant.
    """
    now = "battle" if table.battle else table.phase
    own: dict[str, tuple[str, Ability]] = {}
    for source, ability in (*powers(table, seat).abilities, *held_abilities(table, seat)):
        if (name := printed_name(source)) not in own or ability.timing == now:
            own[name] = source, ability
    return own


def use_ability(game: Game, seat: int, form: Form) -> Deed:
    own = form.once("abilities", lambda: abilities_by_name(game, seat))

    def why(name: str) -> Refusal | None:
        if name in game.players[seat].policies and COMPONENTS[name].abilities:
            return no("WW-43", "no-policies-idle")
        if name in game.players[seat].people and (refusal := people.check_working(game, seat, name)):
            return refusal
        known = name in COMPONENTS or name in game.ruleset.governments
        return no("RES-1", "no-such-ability", source=name) if known else None

    name = form.pick(
        "ability",
        list(own),
        "RES-1",
        lambda name: check_ability(game, seat, *own[name]),
        why=why,
        empty=None if own else no("RES-1", "no-abilities"),
    )
    return use_this(game, seat, *own[name], form)


def use_this(game: Game, seat: int, source: str, ability: Ability, form: Form) -> Deed:
    """Ask for the targets and the payment of an ability that the seat may use now."""
    ways = payment.ways_to_pay(game, seat, ability.pay) if ability.pay else ()

    def unpaid(*_: str) -> Refusal:
        return no("RES-1", "no-cannot-pay", source=source, items=price(ability))

    if ability.pay and not ways:
        raise Refused(unpaid())
    use = _pick_targets(game, seat, source, ability.timing, ability.effect, form)
    if ways:
        use.paid = split(form.pick("pay", ways, "RES-1", why=unpaid))
    use.paid += _piece_used_up(game, seat, source)
    gifts: list[Announced] = []
    for card in use.paid:
        if card in payment.GIFTS:
            gift = Use(card, "any")
            if payment.GIFTS[card].rival_coin:
                coins = sum(field.startswith("coin_to") for field in use.fields)
                field = f"coin_to{coins + 1}" if coins else "coin_to"
                gift.targets = [form.seat(field, game.rivals(seat), "N1")]
                use.fields[field] = str(gift.targets[0])
            gifts.append(Announced(seat, gift, _summary(seat, gift), _consent_needed(game, seat, card, gift.targets)))

    def deed() -> None:
        player = game.players[seat]
        player.trade -= ability.trade
        player.culture -= ability.culture
        _used_marks(game, seat, ability).append(f"{source}/{ability.timing}")
        if source in PERSON_CARDS and PERSON_CARDS[source].kept:
            turn_up(game, seat, source)
        if sum(map(goods.is_resource, use.paid)) > len(ability.pay):
            player.used.append(source + payment.PAID_WITH_TWO)
        _announce(game, seat, use, [])
        if culture := income.for_payment(game, seat, use.paid):
            income.pay(game, seat, "culture", culture, sources_of(game, seat, "culture_per_payment")[0][0])
        # Each gift is a card being played, and can be cancelled before the ability that it pays for.
        game.push(*gifts)

    return deed


def battle_card(game: Game, step: BattleCard, form: Form) -> Deed:
    """Use a card that belongs to this moment of a battle, or none. After one, the seat is asked again (FF-116)."""
    seat, moment = step.seat, step.moment
    cards = [card for card in dict.fromkeys(game.hands[seat].cards) if CARDS[card].timing == moment]
    abilities = {source: ability for source, ability in held_abilities(game, seat) if ability.timing == moment}
    name = form.pick(
        "card",
        [*cards, *abilities, NONE],
        "FF-116",
        lambda name: check_ability(game, seat, name, abilities[name]) if name in abilities else None,
        label=lambda name: say("label-no-card") if name == NONE else None,
    )
    if name == NONE:
        return lambda: None
    use = use_this(game, seat, name, abilities[name], form) if name in abilities else play_this(game, seat, name, form)

    def deed() -> None:
        game.push(BattleCard(seat, moment))
        use()

    return deed
