"""What a component does, worded from the catalogue so that the numbers cannot drift from the rules."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from engine.model import catalogue as box
from engine.model.messages import Value
from engine.model.vocabulary import Ability, Cancel, Effect, Gift, Obsolete, OneOf, Terraform, Traits, Trigger
from render.text.words import Plain, Words

_LEVELS = ("", "I", "II", "III", "IV", "V")
_TERRAINS = {land.terrain for land in box.LAND.values()}


def about(words: Words, id: str) -> str:
    """Plain sentences on a tech, wonder, card, civilization, government, building, great person, figure or unit."""
    return " ".join(map(_sentence, _clauses(words, id)))


def about_ability(words: Words, ability: Ability) -> str:
    """The cost and the effect, without the phase."""
    cost, effect = _cost(words, ability), _effect(words, ability.effect)
    return _sentence(words("about-clause", lead=cost, effect=effect) if cost else effect)


def about_effect(words: Words, effect: Effect) -> str:
    return _sentence(_effect(words, effect))


def about_icons(words: Words, icons: box.Icons) -> Plain:
    """ "1 production and 2 trade"."""
    amounts = structs.asdict(icons)
    del amounts["resource"]
    return words.listed(words(f"about-icon-{name}", amount=amount) for name, amount in amounts.items() if amount)


def numeral(level: int) -> Plain:
    return Plain(_LEVELS[level])


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _clauses(words: Words, id: str) -> Iterator[str]:
    if component := box.COMPONENTS.get(id) or box.GOVERNMENTS.get(id):
        yield from list(_component(words, component)) or [words("about-nothing")]
    elif card := box.CARDS.get(id):
        yield words("about-clause", lead=f"phase-{card.timing}", effect=_effect(words, card.effect))
    elif building := box.BUILDINGS.get(id):
        where = Plain(words.name(building.terrain).lower() if building.terrain else words("about-any-land"))
        yield words("about-building", icons=about_icons(words, building.icons), terrain=where)
        if building.star:
            yield words("about-starred")
        if building.upgrades:
            yield words("about-upgrades", building=building.upgrades)
    elif person := box.PEOPLE.get(id):
        yield about_icons(words, person.icons)
    elif deck := box.ARMS.get(id):
        low, high = min(deck.strengths), max(deck.strengths)
        yield words("about-arm-ranked" if len(deck.costs) > 1 else "about-arm", low=low, high=high)
        if deck.trumps:
            yield words("about-trumps", arm=deck.trumps)
    elif id in box.FIGURES or id == box.WALLS:
        yield words(f"about-{id}")
    else:
        raise KeyError(id)


def _component(words: Words, component: box.Component) -> Iterator[str]:
    if component.unlocks:
        yield words("about-unlocks", things=list(component.unlocks))
    yield from _traits(words, component.traits)
    for trigger in component.triggers:
        yield _trigger(words, trigger)
    for ability in component.abilities:
        when = Plain(words("about-once-a-battle") if ability.per == "battle" else words.name(f"phase-{ability.timing}"))
        cost = _cost(words, ability)
        lead = Plain(words("about-when-cost", when=when, cost=cost)) if cost else when
        yield words("about-clause", lead=lead, effect=_effect(words, ability.effect))
    if isinstance(component, box.Civilization):
        yield words("about-start", tech=component.tech, government=component.government)
        if component.start:
            bonus = (words(f"about-start-{name}", count=component.start.count(name)) for name in component.start)
            yield words("about-start-bonus", bonus=words.listed(dict.fromkeys(bonus)))


def _traits(words: Words, traits: Traits) -> Iterator[str]:
    values = structs.asdict(traits)
    # Stopping on water says crossing too, and the Advanced Egypt option is no part of the sheet.
    values["crosses_water"] &= not traits.stops_on_water
    del values["lasting_wonders"]
    for name, value in values.items():
        if not value:
            continue
        if name in box.GROUND_ARMS:
            yield words("about-rank", arm=name, rank=value)
        else:
            signed = Plain(f"{value:+}".replace("-", "−"))
            yield words(f"about-trait-{name}", amount=value, signed=signed, lot=box.RUSH_TRADE)


def _trigger(words: Words, trigger: Trigger) -> str:
    lead = _either(words, (words(f"about-on-{occasion}") for occasion in trigger.on))
    clause = words("about-clause", lead=lead, effect=_effect(words, trigger.effect))
    return words("about-once-a-turn", clause=Plain(clause)) if trigger.once_a_turn else clause


def _cost(words: Words, ability: Ability) -> Plain:
    parts = [words.name(resource).lower() for resource in ability.pay if resource != "any"]
    if wild := ability.pay.count("any"):
        parts.append(words("about-any-resources", count=wild))
    if ability.trade or ability.culture:
        parts.append(about_icons(words, box.Icons(trade=ability.trade, culture=ability.culture)))
    return words.listed(parts) if parts else Plain("")


def _effect(words: Words, effect: Effect) -> Plain:
    # A missing limit reaches the sentence as 0.
    args: dict[str, Value] = {
        name: value or 0 for name, value in structs.asdict(effect).items() if value is None or isinstance(value, int)
    }
    match effect:
        case OneOf():
            return _either(words, (_effect(words, each) for each in effect.effects))
        case Obsolete():
            args["eras"] = _either(words, (words.name(era).lower() for era in effect.eras))
        case Cancel():
            args["what"] = _either(words, (words(f"about-cancel-{what}") for what in effect.what))
        case Gift():
            args["resources"] = _either(words, (words.name(resource).lower() for resource in effect.pays_as))
        case Terraform():
            spared = _TERRAINS.difference(effect.terrain)
            args["all_but"] = len(spared) == 1
            named = spared if len(spared) == 1 else effect.terrain
            args["terrain"] = _either(words, (words.name(terrain).lower() for terrain in named))
            args["into"] = Plain(words.name(box.LAND[effect.into].terrain).lower())
    if isinstance(level := args.get("level"), int):
        args["numeral"] = numeral(level)
    return Plain(words(f"about-effect-{effect.name}", **args))


def _either(words: Words, items: Iterable[str]) -> Plain:
    *most, last = items
    return Plain(words("about-or", most=Plain(", ".join(most)), last=Plain(last)) if most else last)
