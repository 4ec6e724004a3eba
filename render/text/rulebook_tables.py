"""What "{speed}", "{track}" and the like stand for in a rulebook entry. All of it comes from a ruleset."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, groupby

from msgspec import structs

from engine.model import catalogue
from engine.model.components import Component, Icons
from engine.model.ruleset import Ruleset
from engine.model.vocabulary import Coin, Culture, Effect
from engine.rulebook import book
from render.text.about import about_icons
from render.text.words import Words

Tables = Iterator[tuple[str, str | int]]


@cache
def tables(language: str, ruleset: Ruleset) -> dict[str, str | int]:
    """Return each table by the name that an entry's text puts in braces."""
    words = Words(language)
    parts = (_map, _buildings, _coins, _culture, _governments, _civilizations, _wonders, _techs, _units, _cards)
    return dict(chain(_track(words), *(part(words, ruleset) for part in parts)))


def techs_paid_with(resource: str, ruleset: Ruleset) -> list[str]:
    return [id for id, tech in ruleset.techs.items() if any(resource in ability.pay for ability in tech.abilities)]


def techs_unlocking(unlocked: str, ruleset: Ruleset) -> list[str]:
    return [id for id, tech in ruleset.techs.items() if unlocked in tech.unlocks]


def _map(words: Words, ruleset: Ruleset) -> Tables:
    for back in ("hut", "village"):
        yield back, words.goods(marker.removeprefix(f"{back}.") for marker in ruleset.decks[back])
        yield f"{back}_count", len(ruleset.decks[back])
    rows = (f"{words.name(id)}: {about_icons(words, icons)}." for id, icons in ruleset.city_states.items())
    yield "city_state_yields", "\n".join(rows)
    plain = (land for code, land in catalogue.LAND.items() if "+" not in code)
    yield "terrain", "; ".join(f"{words.name(land.terrain)}: {about_icons(words, land.icons)}" for land in plain)


def _track(words: Words) -> Tables:
    spaces = list(enumerate(catalogue.TRACK, start=1))
    stretches = []
    for price, group in groupby(spaces, lambda each: Icons(culture=each[1].culture, trade=each[1].trade)):
        numbers = [number for number, _ in group]
        stretches.append(f"{_span(numbers)}: {about_icons(words, price)}")
    yield "track", "; ".join(stretches)
    yield "track_people", words.listed(str(number) for number, space in spaces if space.reward == "great_person")
    yield "track_end", len(spaces)


def _buildings(words: Words, ruleset: Ruleset) -> Tables:
    buildings = ruleset.buildings.items()
    for terrain in {building.terrain for _, building in buildings}:
        yield f"{terrain or 'land'}_buildings", words.names(id for id, each in buildings if each.terrain == terrain)
    rows = (f"{words.name(id)} ({each.cost}): {about_icons(words, each.icons)}." for id, each in buildings)
    yield "building_yields", "\n".join(rows)


def _coins(words: Words, ruleset: Ruleset) -> Tables:
    caps = {id: effect.cap or 0 for id, effect in _effects(ruleset.techs) if isinstance(effect, Coin)}
    yield "coin_token_techs", words.names(list(caps))
    yield "coin_cap", max(caps.values())
    yield "coin_techs", words.names(id for id, tech in ruleset.techs.items() if tech.traits.coins)
    yield "coin_pieces", words.names(id for id in ruleset.pieces if catalogue.PIECE_ICONS[id].coins)


def _culture(words: Words, ruleset: Ruleset) -> Tables:
    pieces = (id for id in ruleset.pieces if catalogue.PIECE_ICONS[id].culture and id not in ruleset.wonders)
    yield "culture_pieces", words.names(pieces)
    yield "culture_techs", _with_notes(words, _culture_given(ruleset.techs))
    yield "culture_wonders", _with_notes(words, _culture_given(ruleset.wonders))


def _governments(words: Words, ruleset: Ruleset) -> Tables:
    yield "governments", words.names(list(ruleset.governments))
    for id, card in ruleset.governments.items():
        yield f"{id}_tech", words.names(techs_unlocking(f"government:{id}", ruleset))
        yield from _traits(id, catalogue.COMPONENTS[card])


def _civilizations(words: Words, ruleset: Ruleset) -> Tables:
    yield "civilizations", words.names(list(ruleset.civilizations))
    yield "rush_trade", catalogue.RUSH_TRADE
    for id, civilization in ruleset.civilizations.items():
        yield f"{id}_tech", words.name(civilization.tech)
        yield from _traits(id, civilization)
    for id, amount in _culture_given(ruleset.civilizations).items():
        yield f"{id}_culture", amount


def _wonders(words: Words, ruleset: Ruleset) -> Tables:
    wonders = ruleset.wonders.items()
    yield "wonder_count", len(wonders)
    for era in {wonder.era for _, wonder in wonders}:
        yield f"{era}_wonders", _with_notes(words, {id: wonder.cost for id, wonder in wonders if wonder.era == era})


def _techs(words: Words, ruleset: Ruleset) -> Tables:
    techs = ruleset.techs.items()
    yield "tech_count", len(techs)
    for level, trade in catalogue.THRESHOLDS.items():
        yield f"level{level}_trade", trade
        yield f"level{level}_techs", words.names(id for id, tech in techs if tech.level == level)
    for resource in (*book.RESOURCES, "any"):
        alone = (id for id, tech in techs if any(set(ability.pay) == {resource} for ability in tech.abilities))
        yield f"{resource}_techs", words.names(alone)
    for trait in ("speed", "stacking", *catalogue.GROUND_ARMS):
        values = {id: getattr(tech.traits, trait) for id, tech in techs}
        yield trait, ", ".join(f"{words.name(id)} {value}" for id, value in values.items() if value)


def _units(words: Words, ruleset: Ruleset) -> Tables:
    # The ground types have the same costs and strengths.
    ground, aircraft = catalogue.ARMS["infantry"], catalogue.ARMS["aircraft"]
    ranks = range(1, len(ground.costs) + 1)
    for arm in catalogue.GROUND_ARMS:
        yield f"{arm}_names", ", ".join(words.name(f"{arm}-rank{rank}") for rank in ranks)
    for rank, cost in zip(ranks, ground.costs, strict=True):
        yield f"rank{rank}_cost", cost
        yield f"rank{rank}_strength", _span([strength + rank - 1 for strength in ruleset.strengths("infantry")])
        yield f"rank{rank}_cards", _unit_cards(ruleset, "infantry", rank)
        techs = {f"{arm}-rank{rank}": _techs_giving_rank(words, ruleset, arm, rank) for arm in catalogue.GROUND_ARMS}
        yield f"rank{rank}_units", _with_notes(words, techs)
    yield "aircraft_cost", aircraft.costs[0]
    yield "aircraft_strength", _span(ruleset.strengths("aircraft"))
    yield "aircraft_cards", _unit_cards(ruleset, "aircraft", 1)


def _unit_cards(ruleset: Ruleset, arm: str, rank: int) -> str:
    """List the strength and health of a deck's cards: "1/3, 2/2, 3/1"."""
    cards = (unit for unit in ruleset.units.values() if unit.arm == arm)
    return ", ".join(f"{unit.strength + rank - 1}/{(unit.health or unit.strength) + rank - 1}" for unit in cards)


def _cards(words: Words, ruleset: Ruleset) -> Tables:
    cards = ruleset.cards.items()
    yield "card_count", sum(card.copies for _, card in cards)
    for level in {card.level for _, card in cards}:
        yield f"level{level}_cards", words.names(id for id, card in cards if card.level == level)


def _techs_giving_rank(words: Words, ruleset: Ruleset, arm: str, rank: int) -> str:
    return ", ".join(words.name(id) for id, tech in ruleset.techs.items() if tech.traits.rank(arm) == rank)


def _traits(id: str, component: Component) -> Tables:
    """Yield the size of each trait. The sentence says whether it is a gain or a loss."""
    return ((f"{id}_{trait}", abs(value)) for trait, value in structs.asdict(component.traits).items() if value)


def _effects(components: Mapping[str, Component]) -> Iterator[tuple[str, Effect]]:
    for id, component in components.items():
        yield from ((id, ability.effect) for ability in component.abilities)
        yield from ((id, trigger.effect) for trigger in component.triggers)


def _culture_given(components: Mapping[str, Component]) -> dict[str, int]:
    return {id: effect.amount for id, effect in _effects(components) if isinstance(effect, Culture)}


def _with_notes(words: Words, notes: Mapping[str, str | int]) -> str:
    """List the ids' names, each with its note in brackets: "Stonehenge (10) and The Colossus (15)"."""
    return words.listed(f"{words.name(id)} ({note})" if note else words.name(id) for id, note in notes.items())


def _span(numbers: Iterable[int]) -> str:
    ordered = sorted(numbers)
    return f"{ordered[0]}–{ordered[-1]}"
