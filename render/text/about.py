"""Describe what components do. The text is built from the catalogue, so its numbers always match the rules."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import structs

from engine.model import catalogue
from engine.model.components import Civilization, Component, Icons
from engine.model.messages import Value
from engine.model.ruleset import BASE_GAME, Ruleset
from engine.model.traits import Traits
from engine.model.vocabulary import (
    Ability,
    BattleMoment,
    BuyTech,
    Cancel,
    Effect,
    FreeBuild,
    FreeTech,
    FreeUnit,
    Gain,
    Gift,
    Obsolete,
    OneOf,
    Reshape,
    Terraform,
    Trigger,
)
from engine.rules import income
from engine.rules.battle import CITY_STATE_BONUS, FORTIFICATION_BONUS, METROPOLIS_BONUS
from engine.rules.production import CARAVAN_PRODUCTION
from render.text.grammar import capitalized
from render.text.words import Words

_TERRAINS = {land.terrain for land in catalogue.LAND.values()}
_NUMBER = re.compile(r"([+−]?\d+)")
_CITY_BONUSES = {
    "metropolis": METROPOLIS_BONUS,
    catalogue.FORTIFICATION: FORTIFICATION_BONUS,
    catalogue.CARAVAN: CARAVAN_PRODUCTION,
}


def about(words: Words, id: str, ruleset: Ruleset = BASE_GAME) -> str:
    """Describe any component, a figure or a type of unit in sentences.

    A government or a type of unit is described as `ruleset` has it. An unknown id raises KeyError.
    """
    return " ".join(map(_as_sentence, _clauses(words, id, ruleset)))


def about_ability(words: Words, ability: Ability) -> str:
    """Describe an ability's cost and effect in one sentence, without its phase."""
    cost, effect = _cost_phrase(words, ability), _effect_phrase(words, ability.effect)
    return _as_sentence(words("about-clause", lead=cost, effect=effect) if cost else effect)


def about_effect(words: Words, effect: Effect) -> str:
    return _as_sentence(_effect_phrase(words, effect))


def about_icons(words: Words, icons: Icons) -> str:
    """List the yields that the icons give, such as "1 production and 2 trade". A resource is left out."""
    amounts = structs.asdict(icons)
    del amounts["resource"]
    return words.listed(words(f"about-icon-{name}", amount=amount) for name, amount in amounts.items() if amount)


def _as_sentence(clause: str) -> str:
    return f"{capitalized(clause)}."


def _clauses(words: Words, id: str, ruleset: Ruleset) -> Iterator[str]:
    if id not in catalogue.TECHS:
        id = ruleset.governments.get(id, id)
    if relic := catalogue.RELICS.get(id):
        phrases = Counter(_effect_phrase(words, effect) for effect in relic.rewards)
        effects = words.listed(words("about-times", effect=phrase, count=n) for phrase, n in phrases.items())
        clause = words("about-clause", lead=words("about-on-relic_taken"), effect=effects)
        yield words("about-relic-later", clause=clause) if relic.next_turn else clause
    elif person_card := catalogue.PERSON_CARDS.get(id):
        yield from _component_clauses(words, person_card, one_use=not person_card.kept)
        yield words("about-person-kept" if person_card.kept else "about-person-once", person=person_card.type)
    elif id in catalogue.INVESTMENTS:
        yield from _investment_clauses(words, id)
    elif id in catalogue.FACES and catalogue.FACES[id].abilities:
        yield from _component_clauses(words, catalogue.FACES[id], one_use=True)
        yield words("about-marker-once")
    elif bonus := _CITY_BONUSES.get(id):
        yield words(f"about-bonus-{id}", amount=bonus)
    elif component := catalogue.COMPONENTS.get(id):
        yield from list(_component_clauses(words, component)) or [words("about-nothing")]
    elif card := catalogue.CARDS.get(id):
        for use in filter(None, (card, card.otherwise)):
            lead = words.name(f"phase-{use.timing}")
            lead = lead if use is card else words("about-otherwise", phase=f"phase-{use.timing}")
            yield words("about-clause", lead=lead, effect=_effect_phrase(words, use.effect))
    elif icons := catalogue.CITY_STATES.get(id):
        yield words("about-city-state", icons=about_icons(words, icons), any=int(bool(icons.resource)))
        yield words("about-city-state-defence", amount=CITY_STATE_BONUS)
    elif building := catalogue.BUILDINGS.get(id):
        where = words.bare(building.terrain) if building.terrain else words("about-any-land")
        yield words("about-building", icons=about_icons(words, building.icons), terrain=where)
        if building.star:
            yield words("about-starred")
        if building.upgrades:
            yield words("about-upgrades", building=building.upgrades)
    elif person := catalogue.PEOPLE.get(id):
        yield about_icons(words, person.icons)
    elif deck := catalogue.ARMS.get(id):
        low, high = min(ruleset.strengths(id)), max(ruleset.strengths(id))
        ranked = len(deck.costs) > 1
        if "unit_health" in ruleset.features:
            cards = (f"{unit.strength}/{unit.health}" for unit in ruleset.units.values() if unit.arm == id)
            yield words("about-arm-health", cards=_join_with_or(words, cards), ranked=int(ranked))
        else:
            yield words("about-arm-ranked" if ranked else "about-arm", low=low, high=high)
        if deck.trumps:
            yield words("about-trumps", arm=deck.trumps)
    elif id in catalogue.FIGURES or id in (catalogue.WALLS, catalogue.PROGRAM):
        yield words(f"about-{id}")
    else:
        raise KeyError(id)


def _component_clauses(words: Words, component: Component, one_use: bool = False) -> Iterator[str]:
    if component.unlocks:
        yield words("about-unlocks", things=list(component.unlocks))
    yield from _trait_clauses(words, component.traits)
    for trigger in component.triggers:
        yield _trigger_clause(words, trigger)
    for ability in component.abilities:
        when, cost = _when_phrase(words, ability), _cost_phrase(words, ability)
        lead = words("about-when-cost", when=when, cost=cost) if cost else when
        clause = words("about-clause", lead=lead, effect=_effect_phrase(words, ability.effect))
        # Every resource ability works once a turn (RES-2), so only the others say that they do.
        once = ability.per == "turn" and not (ability.pay or ability.automatic or one_use)
        yield words("about-once-a-turn", clause=clause) if once else clause
    if isinstance(component, Civilization):
        if component.tech == component.government:
            yield words("about-start-alike", tech=component.tech)
        else:
            yield words("about-start", tech=component.tech, government=component.government)
        if component.start:
            bonus = (_start_phrase(words, name, component.start.count(name)) for name in component.start)
            yield words("about-start-bonus", bonus=words.listed(dict.fromkeys(bonus)))


def _investment_clauses(words: Words, id: str) -> Iterator[str]:
    """Tell the levels that differ only in a number together, to fit a menu: "2 or 4 markers: +4 or +8 strength"."""
    alike: dict[str, dict[int, str]] = {}
    held: list[str] = []
    for count, level in catalogue.INVESTMENTS[id].items():
        traits = [clause for clause in _trait_clauses(words, level.traits) if clause not in held]
        held += traits
        for phrase in (*traits, *(_effect_phrase(words, trigger.effect) for trigger in level.triggers)):
            alike.setdefault(_NUMBER.sub("", phrase), {})[count] = phrase
    for phrases in alike.values():
        parts = zip(*map(_NUMBER.split, phrases.values()), strict=True)
        effect = "".join(_join_with_or(words, each) if len(set(each)) > 1 else each[0] for each in parts)
        counts = _join_with_or(words, map(str, phrases))
        yield words("about-investment-level", count=max(phrases), counts=counts, effect=effect)


def _start_phrase(words: Words, name: str, count: int) -> str:
    return words.goods([name] * count) if name in catalogue.RESOURCES else words(f"about-start-{name}", count=count)


def _trait_clauses(words: Words, traits: Traits) -> Iterator[str]:
    values = structs.asdict(traits)
    # Stopping on water implies crossing it, and lasting wonders apply only under the Advanced Egypt option.
    values["crosses_water"] &= not traits.stops_on_water
    del values["lasting_wonders"]
    for name, value in values.items():
        if not value:
            continue
        if name in catalogue.GROUND_ARMS:
            yield words("about-rank", arm=name, rank=value)
        else:
            signed = f"{value:+}".replace("-", "−")
            yield words(f"about-trait-{name}", amount=value, signed=signed, lot=catalogue.RUSH_TRADE)


def _trigger_clause(words: Words, trigger: Trigger) -> str:
    lead = _join_with_or(words, (words(f"about-on-{occasion}") for occasion in trigger.on))
    clause = words("about-clause", lead=lead, effect=_effect_phrase(words, trigger.effect))
    return words("about-once-a-turn", clause=clause) if trigger.once_a_turn else clause


def _when_phrase(words: Words, ability: Ability) -> str:
    if ability.automatic:
        return words("about-on-start_of_turn")
    if ability.per == "battle":
        return words("about-once-a-battle")
    phase = f"phase-{ability.timing}"
    # City Management's name is clear alone, and any longer would push the effect out of a menu's 100 characters.
    return (
        words.name(phase)
        if ability.timing in ("any", "city", "own_turn", *get_args(BattleMoment))
        else words("about-in-phase", phase=phase)
    )


def _cost_phrase(words: Words, ability: Ability) -> str:
    parts = [words.goods([resource]) for resource in ability.pay if resource != "any"]
    if any_count := ability.pay.count("any"):
        parts.append(words("about-any-resources", count=any_count))
    if ability.trade or ability.culture:
        parts.append(about_icons(words, Icons(trade=ability.trade, culture=ability.culture)))
    return words.listed(parts) if parts else ""


def _effect_phrase(words: Words, effect: Effect) -> str:
    # A missing limit reaches the sentence as 0.
    args: dict[str, Value] = {
        name: value or 0 for name, value in structs.asdict(effect).items() if value is None or isinstance(value, int)
    }
    match effect:
        case OneOf():
            return _join_with_or(words, (_effect_phrase(words, each) for each in effect.effects))
        case Gain() if effect.per:
            goods = income.goods_of(effect)
            gain = about_icons(
                words, Icons(trade=effect.each * ("trade" in goods), culture=effect.each * ("culture" in goods))
            )
            if effect.every > 1:
                things = words.listed(words(f"about-every-{kind}") for kind in effect.per)
                return words("about-gain-every", gain=gain, count=effect.every, things=things)
            things = words.listed(words(f"about-per-{kind}") for kind in effect.per)
            return words("about-gain-per", gain=gain, things=things, amount=effect.amount, most=effect.most or 0)
        case BuyTech():
            prices = (words("about-tech-price", level=n, price=price) for n, price in enumerate(effect.prices, start=1))
            args["prices"] = words.listed(prices)
        case FreeTech() if effect.level:
            return words("about-free-tech-of-level", level=effect.level)
        case FreeBuild():
            one_item = effect.what in catalogue.BUILDINGS or effect.what == catalogue.WALLS
            args["what"] = (
                words("about-free-item", item=effect.what) if one_item else words(f"about-free-{effect.what}")
            )
        case FreeUnit():
            args["arm"] = effect.arm
        case Reshape():
            args["into"] = _join_with_or(words, (words.bare(catalogue.LAND[code].terrain) for code in effect.into))
        case Obsolete():
            args["eras"] = _join_with_or(words, map(words.bare, effect.eras))
        case Cancel():
            args["what"] = _join_with_or(words, (words(f"about-cancel-{what}") for what in effect.what))
        case Gift():
            args["resources"] = _join_with_or(words, map(words.bare, effect.pays_as))
        case Terraform():
            excluded = _TERRAINS.difference(effect.terrain)
            args["all_but"] = len(excluded) == 1
            named = excluded if len(excluded) == 1 else effect.terrain
            args["terrain"] = _join_with_or(words, map(words.bare, named))
            args["into"] = words.bare(catalogue.LAND[effect.into].terrain)
    if isinstance(level := args.get("level"), int):
        args["numeral"] = level
    return words(f"about-effect-{effect.name}", **args)


def _join_with_or(words: Words, items: Iterable[str]) -> str:
    *most, last = items
    return words("about-or", most=", ".join(most), last=last) if most else last
