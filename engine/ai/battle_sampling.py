"""Build the two sides of a battle from one seat's view, sampling what is hidden from what is public."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Literal, TypeAlias, get_args

from engine.ai.battle_search import HOLD_BACK, BattleAbility, Force, Unit
from engine.effects.payment import GIFTS
from engine.model import vocabulary as effects
from engine.model.catalogue import ARMS, CARDS, COMPONENTS, GROUND_ARMS, UNITS
from engine.model.state import Side, View, known_hand
from engine.rules import battle, units
from engine.rules.powers import NEVER, powers, working_cards

Spending: TypeAlias = Literal["nothing", "tokens", "anything"]
"""What a side is willing to pay for abilities. Tokens include trade and markers, and anything includes cards."""
_ALL_WOUNDS = 99


def allows(spending: Spending, payment: str) -> bool:
    return spending == "anything" or (spending == "tokens" and payment not in CARDS)


def unused_abilities(view: View, seat: int) -> dict[str, BattleAbility]:
    """Return the seat's unused battle abilities, keyed by their source."""
    used = [*view.players[seat].used]
    for side in view.battle.sides if view.battle else ():
        used += side.used if side.seat == seat else []
    found = {}
    for source, ability in powers(view, seat).abilities:
        match ability.effect:
            case _ if f"{source}/{ability.timing}" in used:
                pass
            case effects.Heal(wounds=amount) | effects.Wound(wounds=amount) | effects.Sharpen(strength=amount):
                found[source] = BattleAbility(ability.effect.name, amount or _ALL_WOUNDS, bool(ability.pay))
            case effects.HoldBack() if view.players[seat].trade >= ability.trade:
                found[source] = HOLD_BACK
    return found


def _triggered(view: View, seat: int, occasion: effects.Occasion) -> list[effects.Effect]:
    """Return the effects that this occasion is known to set off. Only the view's own seat has face-down ones."""
    hand = known_hand(view, seat)
    willing = [card for card in hand.people if hand.instructions.get(card) != NEVER]
    sources = (*powers(view, seat).sources, *working_cards(view, seat, willing))
    return [trigger.effect for source in sources for trigger in COMPONENTS[source].triggers if occasion in trigger.on]


def outnumbered_bonus(view: View, defender: int, cards: int, attacking_cards: int) -> int:
    """Return the combat bonus that a defender is known to get for having the smaller hand (FF-119)."""
    if cards >= attacking_cards or "outnumbered" not in view.ruleset.occasions:
        return 0
    return sum(
        each.amount for each in _triggered(view, defender, "outnumbered") if isinstance(each, effects.CombatBonus)
    )


def pays_as(token: str) -> tuple[str, ...]:
    """Return the resources that a market token, marker or card can pay for."""
    return GIFTS[token].pays_as if token in GIFTS else (token.rpartition(".")[2],)


def _search_units(view: View, side: Side) -> dict[str, Unit]:
    """Return each unit card with the numbers that it has on this side. Those of one type all gain alike."""
    has_health = units.has_health(view)
    never_trumped = not side.barbarian and powers(view, side.seat).traits.never_trumped
    found = {}
    for arm in ARMS:
        first, *_ = deck = view.ruleset.decks[arm]
        stronger = battle.strength(view, side, first) - UNITS[first].strength
        healthier = battle.health(view, side, first) - UNITS[first].health if has_health else 0
        for card in dict.fromkeys(deck):
            health = UNITS[card].health + healthier if has_health else 0
            found[card] = Unit(UNITS[card].strength + stronger, arm, 0, health, never_trumped)
    return found


class ForceSampler:
    """Sample one side's force, drawing its hidden parts anew on each call.

    `seat` is None for barbarians, who have this `rank`. One that `remembers` counts the units that each rival was seen
    to keep. The side counts only on abilities that its `spending` can pay for.
    """

    def __init__(
        self, view: View, seat: int | None, rank: int = 1, *, remembers: bool = False, spending: Spending = "anything"
    ) -> None:
        assert view.hand
        self._view, self._seat, self._remembers, self._spending = view, seat, remembers, spending
        self._has_health = units.has_health(view)
        self._units = _search_units(view, Side(seat or 0, barbarian=seat is None, rank=rank))
        unused = () if seat is None else unused_abilities(view, seat).values()
        self._abilities = tuple(each for each in unused if each != HOLD_BACK or allows(spending, "trade"))
        for_losses = [] if seat is None else _triggered(view, seat, "unit_lost")
        self._revenge = sum(each.wounds for each in for_losses if isinstance(each, effects.Wound))
        seen = Counter([*view.hand.units, *view.hand.battle])
        seen.update(card for arm in ARMS for card in view.discards.get(arm, ()))
        seen.update(unit.card for unit in (view.battle.units if view.battle else ()))
        if remembers:
            seen.update(card for rival in view.seats if rival != view.seat for card in view.players[rival].seen_units)
        self._unseen = {arm: list((Counter(view.ruleset.decks[arm]) - seen).elements()) for arm in ARMS}
        abilities = () if seat is None else powers(view, seat).abilities
        self._payable_resources = {
            token for _, ability in abilities if ability.timing == "battle" for token in ability.pay
        }
        if seat is not None and self._payable_resources and powers(view, seat).traits.pays_with_anything:
            self._payable_resources |= set(get_args(effects.Resource))

    def unit(self, card: str) -> Unit:
        """Return the card as a unit, with the numbers that it has for this side."""
        return self._units[card]

    def sample_force(self, cards: Iterable[str], rng: Random, has_turn: bool = True) -> Force:
        """Return a force with these cards in hand and the abilities that its tokens, sampled if hidden, allow.

        `has_turn` says that it gets another turn even without a card (OPEN-19).
        """
        tokens = self._sample_token_count(rng)
        usable = tuple(ability for ability in self._abilities if tokens or not ability.paid)
        hand = tuple(sorted(map(self.unit, cards)))
        bare_turn = self._has_health and has_turn and not hand
        return Force(hand, (), usable, min(tokens, len(usable)), bare_turn, self._revenge)

    def sample_rival_hand(self, size: int, rng: Random, known: Iterable[str] = ()) -> list[str]:
        """Draw a hand that a rival might hold, from the unseen cards and those that are `known` to be its.

        The decks' sizes tell how many of each type the rivals hold in all.
        """
        held = [
            card
            for arm, cards in self._unseen.items()
            for card in rng.sample(cards, len(cards) - self._view.deck_sizes[arm])
        ]
        if not self._remembers or self._seat is None:
            return rng.sample([*held, *known], size)
        view, seat = self._view, self._seat
        kept = view.players[seat].seen_units
        forces = [*kept, *known]
        never_seen = units.owned(view, seat) - len(units.in_play(view, seat)) - len(kept)
        return rng.sample([*forces, *rng.sample(held, max(never_seen, size - len(forces)))], size)

    def sample_barbarians(self, arms: Iterable[str], rng: Random) -> list[str]:
        """Draw one barbarian of each of these types, or of another type when that deck has run out."""
        view = self._view
        piles = {
            arm: self._unseen[arm] if view.deck_sizes[arm] or view.battle else view.discards.get(arm, [])
            for arm in GROUND_ARMS
        }
        spare = [card for pile in piles.values() for card in pile]
        return [rng.choice(piles[arm] or spare) for arm in arms if spare]

    def _sample_token_count(self, rng: Random) -> int:
        view, seat = self._view, self._seat
        if seat is None or not self._payable_resources:
            return 0
        if seat == view.seat and view.hand:
            hidden = [*view.hand.markers, *view.hand.cards]
        else:
            backs = view.backs[seat].items()
            hidden = [
                rng.choice(view.ruleset.decks[back])
                for back, count in backs
                if back in view.ruleset.decks
                for _ in range(count)
            ]
        spendable = (token for token in (*view.players[seat].resources, *hidden) if allows(self._spending, token))
        return sum(not self._payable_resources.isdisjoint(pays_as(token)) for token in spendable)
