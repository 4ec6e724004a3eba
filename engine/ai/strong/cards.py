"""Value each card and ability by what it would gain on its best target, less what it costs."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.ai.strong import aims, attacks, barbarians, moves, policies, settling, techs, values
from engine.ai.strong.analysis import CITY_ACTION_VALUE, WIN_VALUE, Analysis, ScoredAction
from engine.ai.strong.victory_estimate import capital
from engine.effects.uses import held_abilities
from engine.model import vocabulary as effects
from engine.model.actions import Action, split
from engine.model.catalogue import (
    BUILDINGS,
    CARDS,
    COINS_TO_WIN,
    LAND,
    MAX_TRADE,
    PEOPLE,
    PERSON_CARDS,
    PIECE_ICONS,
    RESOURCES,
    TECHS,
    TRACK,
    WONDERS,
    printed_name,
)
from engine.model.components import Icons
from engine.model.geometry import Square, distance, steps_apart
from engine.model.state import NONE, City
from engine.rules import battle, board, government, income, pieces, yields
from engine.rules.powers import traits

ScoredTarget: TypeAlias = tuple[float, dict[str, str]]
"""This pairs a gain in points with the action fields that name the target."""

_KEPT_VALUE_SHARE = 0.6  # the share of its value that a card or token has if kept for later


def cards_and_abilities(analysis: Analysis) -> Iterator[tuple[Action, effects.Effect, float]]:
    """Yield each card and unused ability of this phase as an action, its effect and its cost apart from tokens."""
    player, cards = analysis.player, analysis.hand.cards
    for card in dict.fromkeys(cards):
        if (use := CARDS[card].at(analysis.view.phase)).timing in (analysis.view.phase, "any"):
            # With a full hand, the next card drawn would push one out.
            keep = _KEPT_VALUE_SHARE * (0.4 if len(cards) >= analysis.traits.hand or analysis.horizon < 2 else 1)
            price = keep * values.good_value(analysis, card) * analysis.weights.card_kept
            yield Action("card", {"card": card}), use.effect, price
    for source, ability in analysis.powers.abilities:
        if ability.timing not in (analysis.view.phase, "any"):
            continue
        if ability.automatic and not _is_needed_early(analysis, ability.effect):
            continue
        if ability.per != "level" and f"{source}/{ability.timing}" in player.used:
            continue
        if player.trade >= ability.trade and player.culture >= ability.culture:
            price = techs.trade_cost(analysis, ability.trade) + ability.culture * analysis.culture_value
            yield Action("ability", {"ability": printed_name(source)}), ability.effect, price
    yield from _held_abilities(analysis)


def _held_abilities(analysis: Analysis) -> Iterator[tuple[Action, effects.Effect, float]]:
    """Yield the same for the face-down cards and markers that a use gives up. A stand-in gives up none."""
    for source, ability in () if analysis.cautious else held_abilities(analysis.view, analysis.me):
        if ability.timing not in (analysis.view.phase, "any", "own_turn"):
            continue
        if source not in PERSON_CARDS:
            price = min(values.CARD_VALUE, _KEPT_VALUE_SHARE * values.effect_value(analysis, ability.effect))
            yield Action("ability", {"ability": source}), ability.effect, price
        elif not PERSON_CARDS[source].kept:
            yield Action("ability", {"ability": source}), ability.effect, values.one_use_price(analysis)


def _is_needed_early(analysis: Analysis, gain: effects.Effect) -> bool:
    """Return whether a gain that would come by itself at the end of the seat's part could buy something before."""
    buys = any(isinstance(ability.effect, effects.BuyTech) for _, ability in analysis.powers.abilities)
    return buys and isinstance(gain, effects.Trade)


def cheapest_payment(analysis: Analysis, action: Action) -> tuple[float, Action] | None:
    """Return the cost of the action's cheapest payment and the action completed with it, or None if none is legal."""

    def price(whole: Action) -> float:
        tokens = split(whole.fields["pay"]) if "pay" in whole.fields else []
        takers = [int(seat) for field, seat in whole.fields.items() if field.startswith("coin_to")]
        gifts = sum(attacks.coin_gift_cost(analysis, seat) for seat in takers)
        refund = income.for_payment(analysis.view, analysis.me, tokens) * analysis.culture_value
        return (
            _KEPT_VALUE_SHARE * sum(values.good_value(analysis, token, held=True) for token in tokens) + gifts - refund
        )

    return min(
        ((price(whole), whole) for whole in analysis.choices.completions(action)), key=lambda way: way[0], default=None
    )


def scored_actions(analysis: Analysis, only_held: bool = False) -> Iterator[ScoredAction]:
    """Yield uses of cards and abilities for the seat's own part of the phase, each on its best legal target.

    Production effects are left out: the city that needs one asks `production_boosts`. With `only_held`, so is all but
    the face-down great person cards and markers.
    """
    for action, effect, price in _held_abilities(analysis) if only_held else cards_and_abilities(analysis):
        if isinstance(effect, effects.Cancel | effects.Gift | effects.Production):
            continue
        if not analysis.choices.possible(action):
            continue
        for gain, fields in sorted(_targets_of(analysis, action, effect), key=lambda target: -target[0]):
            if gain <= price:
                break
            if paid := cheapest_payment(analysis, Action(action.kind, action.fields | fields)):
                yield gain - price - paid[0], paid[1]
                break


def free_actions(analysis: Analysis) -> Iterator[ScoredAction]:
    """Yield the uses of abilities that cost nothing and harm nobody, which are all that `cautious` makes."""
    for source, ability in analysis.powers.abilities:
        if (
            isinstance(ability.effect, effects.FreeHarvest | effects.FreeBuild)
            and ability.timing == analysis.view.phase
        ):
            action = Action("ability", {"ability": printed_name(source)})
            for gain, fields in _targets_of(analysis, action, ability.effect):
                yield gain, Action("ability", action.fields | fields)


def production_boosts(analysis: Analysis, city: City) -> list[tuple[int, float, Action]]:
    """Return the amount, cost and action of each way to give this city more production."""
    return [
        (effect.amount, price + paid[0], paid[1])
        for action, effect, price in cards_and_abilities(analysis)
        if isinstance(effect, effects.Production)
        and (paid := cheapest_payment(analysis, action.with_("city", city.square)))
    ]


def _rival_cities(analysis: Analysis) -> list[tuple[int, City]]:
    return [(owner, city) for owner, city in board.cities(analysis.view) if owner != analysis.me]


def _targets_of(analysis: Analysis, action: Action, effect: effects.Effect) -> Iterator[ScoredTarget]:
    """Yield each way to aim the action, which has this effect, with what it would gain. The payment is left open."""
    if not isinstance(effect, aims.TRIED_IN_FULL):
        yield from _scored_targets(analysis, effect)
        return
    for whole in analysis.choices.completions(action):
        fields = {name: value for name, value in whole.fields.items() if not name.startswith(("pay", "coin_to"))}
        yield aims.value(analysis, effect, fields), fields


def _scored_targets(analysis: Analysis, effect: effects.Effect) -> Iterator[ScoredTarget]:
    """Yield each way to aim the effect, with what it would gain."""
    view = analysis.view
    match effect:
        case effects.OneOf():
            for each in effect.effects:
                yield from ((gain, {"effect": each.name, **fields}) for gain, fields in _scored_targets(analysis, each))
        case effects.Coin():
            ready = sum(
                isinstance(each, effects.Coin) and analysis.choices.possible(action)
                for action, each, _ in cards_and_abilities(analysis)
            )
            yield WIN_VALUE if analysis.coins + ready >= COINS_TO_WIN else analysis.coin_value, {}
        case effects.Trade() if effect.amount >= MAX_TRADE:
            # What fills the dial gains most once the round's other spending is over.
            yield -techs.trade_cost(analysis, -effect.amount) * (view.phase == "research"), {}
        case effects.Trade(rival_gets=0):
            yield values.effect_value(analysis, effect), {}
        case effects.Trade():
            gain = -techs.trade_cost(analysis, -effect.amount)
            for rival in analysis.rivals:
                yield gain - 0.6 * effect.rival_gets * analysis.harm_weight(rival), {"rival": str(rival)}
        case effects.FreeFigure():
            scouts = sum(figure.kind == "scout" for figure in analysis.player.figures)
            yield settling.new_scout_value_and_goal(analysis, scouts)[0], {"figure": "scout"}
            yield attacks.ARMY_VALUE * (3 if analysis.path == "military" else 1), {"figure": "army"}
        case effects.CopyTech():
            if free_tech := techs.best_free_tech(analysis, analysis.rivals):
                yield free_tech[0], {"tech": free_tech[1]}
        case effects.FreeTech():
            yield from ((gain, {"tech": tech}) for gain, tech in techs.learnable(analysis))
        case effects.BuyTech():
            for gain, tech in techs.learnable(analysis):
                if (level := TECHS[tech].level) <= len(effect.prices):
                    yield gain - techs.purchase_cost(analysis, effect.prices[level - 1]), {"tech": tech}
        case effects.FreeHarvest():
            yield from ((values.resource_value(analysis, name), {"resource": name}) for name in RESOURCES)
        case effects.DrawCard():
            has_room = len(analysis.hand.cards) < yields.hand_limit(view, analysis.me)
            yield values.good_value(analysis, TRACK[analysis.player.track - 1].deck) * (0.8 if has_room else 0.2), {}
        case effects.ExtraAction() | effects.AssuredAction():
            for city in analysis.player.cities:
                yield CITY_ACTION_VALUE + 0.1 * yields.production(view, analysis.me, city), {"city": city.square}
        case effects.SwitchPolicies():
            yield from policies.best_switches(analysis, effect.count)
        case effects.ExtraMove():
            yield from moves.extra_moves(analysis, effect.steps)
        case effects.PlaceVillage():
            yield from ((gain, {"square": at}) for gain, at in barbarians.village_sites(analysis))
        case effects.Raid():
            yield from ((gain, {"square": at}) for gain, at in barbarians.raid_targets(analysis, effect))
        case effects.SwapTechs():
            for rival in analysis.rivals:
                if free_tech := techs.best_free_tech(analysis, [rival], effect.level):
                    rival_gain = (20 if analysis.path_of(rival) == "tech" else 10) * analysis.harm_weight(rival)
                    yield free_tech[0] - rival_gain, {"rival": str(rival), "tech": free_tech[1]}
        case effects.Revolt():
            for rival in analysis.rivals:
                if view.players[rival].government != government.ANARCHY:
                    yield 14 * analysis.harm_weight(rival), {"rival": str(rival)}
        case effects.KillUnit():
            for rival in analysis.rivals:
                is_target = analysis.path == "military" and rival == analysis.conquest_target
                danger = sum(t.danger() for t in analysis.threats if t.origin and analysis.enemies[t.origin] == rival)
                yield (
                    attacks.UNIT_VALUE * analysis.harm_weight(rival) + 12 * is_target + danger / 3,
                    {"rival": str(rival)},
                )
        case effects.Obsolete():
            for owner, city in _rival_cities(analysis):
                for wonder in (piece for piece in city.pieces.values() if piece in WONDERS):
                    yield analysis.harm_value(owner, Icons(trade=3)), {"wonder": wonder}
        case effects.Demolish() | effects.Raze():
            yield from _demolish_targets(analysis, effect.buildings if isinstance(effect, effects.Demolish) else 1)
        case effects.Nuke():
            for owner, city in _rival_cities(analysis):
                own = sum(distance(figure.square, city.square) <= 1 for figure in analysis.player.figures)
                yield 70 * analysis.harm_weight(owner) - attacks.SCOUT_VALUE * own, {"city": city.square}
        case effects.Terraform():
            yield from _terraform_targets(analysis, LAND[effect.into].icons)
        case effects.Reshape():
            for land in (LAND[code] for code in effect.into):
                yield from (
                    (gain, at | {"terrain": land.terrain}) for gain, at in _terraform_targets(analysis, land.icons)
                )
        case effects.Redraw():
            yield _best_redraw(analysis)
        case effects.DoubleSpeed():
            yield moves.double_speed_gain(analysis), {}
        case effects.Kill():
            yield from _kill_targets(analysis, effect)
        case effects.Push():
            yield from _push_targets(analysis, effect.steps)
        case effects.Lock():
            # Only a stack that is yet to move this round can be held back.
            order = view.order()
            for threat in analysis.threats:
                if threat.origin and order.index(analysis.enemies[threat.origin]) > order.index(analysis.me):
                    yield threat.danger() / 2, {"square": threat.origin}
        case effects.Relocate():
            yield from _relocate_targets(analysis)
        case _:
            yield values.effect_value(analysis, effect), {}


def _best_redraw(analysis: Analysis) -> ScoredTarget:
    """Discard the cards that are worth less than a new one, and fill the hand."""
    cards, limit = analysis.hand.cards, yields.hand_limit(analysis.view, analysis.me)
    fresh = values.good_value(analysis, TRACK[max(analysis.player.track, 1) - 1].deck)
    worse = [card for card in cards if values.good_value(analysis, card) < fresh]
    gain = fresh * (limit - len(cards) + len(worse)) - sum(values.good_value(analysis, card) for card in worse)
    named = [*worse, NONE][: len(cards)]
    return gain, {f"discard{n}": card for n, card in enumerate(named, start=1)}


def _demolish_targets(analysis: Analysis, count: int) -> Iterator[ScoredTarget]:
    view, targets = analysis.view, []
    for owner, city in _rival_cities(analysis):
        for at, piece in city.pieces.items():
            if piece in BUILDINGS:
                loss = analysis.harm_value(owner, PIECE_ICONS[piece]) - analysis.harm_value(
                    owner, LAND[view.land[at]].icons
                )
                targets.append((loss, at))
        if city.walls:
            targets.append(
                (analysis.harm_value(owner, Icons(combat=battle.WALLS_BONUS if city.capital else 1)), city.square)
            )
    targets.sort(reverse=True)
    for n, (loss, at) in enumerate(targets):
        chosen = targets[n + 1 : n + count]
        more = {f"square{k}": square for k, (_, square) in enumerate(chosen, start=2)}
        rest = {f"square{len(chosen) + 2}": NONE} if len(chosen) + 1 < count else {}
        yield loss + sum(each for each, _ in chosen), {"square": at, **more, **rest}


def _terraform_targets(analysis: Analysis, into: Icons) -> Iterator[ScoredTarget]:
    view = analysis.view
    for owner, city in board.cities(view):
        for at in (at for at in city.outskirts if at not in city.pieces):
            if owner == analysis.me:
                yield analysis.icons_value(into) - values.square_value(analysis, at), {"square": at}
            else:
                yield (
                    analysis.harm_value(owner, board.icons_at(view, at)) - analysis.harm_value(owner, into),
                    {"square": at},
                )
    for at, owner in analysis.enemies.items():
        if board.icons_at(view, at).coins and not battle.armies_at(view, owner, at):
            yield analysis.harm_value(owner, Icons(coins=1)), {"square": at}


def _kill_targets(analysis: Analysis, effect: effects.Kill) -> Iterator[ScoredTarget]:
    view = analysis.view
    for at, owner in analysis.enemies.items():
        stack = board.figures_at(view, owner, at)
        for name, group in pieces.groups_of(stack, effect.figures).items():
            share = len(group) / len(stack) + 0.01 * name.count("scout")
            yield attacks.enemy_removal_value(analysis, at) * share, {"square": at, "victim": name}
    for owner, city in _rival_cities(analysis) if effect.whole_square else ():
        for at, piece in city.pieces.items():
            if piece in PEOPLE:
                yield analysis.harm_value(owner, PIECE_ICONS[piece]), {"square": at, "victim": "great_person"}


def _push_targets(analysis: Analysis, steps: int) -> Iterator[ScoredTarget]:
    view = analysis.view

    def steps_from_home(at: Square) -> int:
        return min(steps_apart(at, city.square) for city in analysis.player.cities)

    for origin, owner in analysis.enemies.items():
        gain = 0.4 * attacks.enemy_removal_value(analysis, origin) * min(1, steps / traits(view, owner).speed)
        for to in view.land:
            if steps_apart(origin, to) <= steps and (further := steps_from_home(to) - steps_from_home(origin)) > 0:
                yield gain * further / steps, {"origin": origin, "to": to}


def _relocate_targets(analysis: Analysis) -> Iterator[ScoredTarget]:
    """Yield ways to ship armies to within one move of the capital that the seat means to take."""
    view, speed = analysis.view, analysis.traits.speed
    if analysis.path != "military":
        return
    target = capital(view, analysis.conquest_target).square
    for origin in dict.fromkeys(figure.square for figure in analysis.player.figures if figure.kind == "army"):
        for to in view.land if steps_apart(origin, target) > 2 * speed else ():
            if board.is_water(view, to) and steps_apart(to, target) <= speed:
                armies = battle.armies_at(view, analysis.me, origin) + battle.armies_at(view, analysis.me, to)
                yield 8 * armies - 0.1 * steps_apart(to, target), {"origin": origin, "to": to}
