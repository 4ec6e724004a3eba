"""Value tokens, cards, squares, pieces and governments for one seat, in points."""

from math import sqrt

from engine.ai.battle_sampling import pays_as
from engine.ai.strong import traits
from engine.ai.strong.analysis import CITY_ACTION_VALUE, WIN_VALUE, Analysis
from engine.ai.strong.victory_estimate import COIN_SOURCES, missing_techs_by_level
from engine.effects.payment import GIFTS
from engine.model import vocabulary as effects
from engine.model.catalogue import (
    CARDS,
    COMPONENTS,
    FACES,
    INSTANT_FACES,
    MARKERS,
    PEOPLE,
    PERSON_CARDS,
    PIECE_ICONS,
    RESOURCES,
    TRACK,
    WALLS,
    WONDERS,
)
from engine.model.components import Icons
from engine.model.geometry import AROUND, BESIDE, Square, around_both
from engine.rules import board, harvest, income, metropolis, research
from engine.rules.battle import METROPOLIS_BONUS

CARD_VALUE = 4.0
_SPARE_TOKEN_VALUE = 2.0
_TECH_RACE_ROUNDS = 10  # a victory by technology that is further off adds nothing to a tech
_TYPICAL_DEAD = 3  # units killed in a battle
_PERSON_CARD_VALUE = 10.0  # of one that is not known, or whose use is hard to foresee
_RARE_OCCASIONS = {
    "invested": 0.2,
    "rival_devoted": 0.8,
    "unshared_research": 0.5,
    "unit_lost": 0.5,
    "outnumbered": 0.1,
}
"""How often each comes in a round."""


def great_person_value(analysis: Analysis) -> float:
    """Return the mean value of a great person drawn at random."""
    marker = analysis.cached(
        "person", lambda: sum(analysis.icons_value(each.icons) for each in PEOPLE.values()) / len(PEOPLE)
    )
    return (marker + _PERSON_CARD_VALUE * bool(analysis.view.ruleset.person_cards)) * analysis.weights.great_person


def person_card_value(analysis: Analysis, name: str) -> float:
    """Return the value of holding this great person card, not counting its marker."""
    card = PERSON_CARDS[name]
    uses = sum(effect_value(analysis, ability.effect) for ability in card.abilities)
    if not card.kept:
        return max(uses, _PERSON_CARD_VALUE / 2)
    per_round = uses * (1 if any(ability.automatic for ability in card.abilities) else 0.1)
    per_round += sum(
        _RARE_OCCASIONS.get(trigger.on[0], 0.1) * effect_value(analysis, trigger.effect) for trigger in card.triggers
    )
    return per_round * analysis.horizon + traits.card_value(analysis, card.traits)


def one_use_price(analysis: Analysis) -> float:
    """Return what a great person card must gain to be used up. That falls as the chances of a better moment do."""
    return 1.2 * analysis.horizon


def has_room_for_coin(analysis: Analysis, source: str) -> bool:
    """Return whether this coin source can hold another coin token."""
    return analysis.player.tokens.get(source, 0) < COIN_SOURCES[source][1] + analysis.traits.coin_cap


def _amount(analysis: Analysis, gain: effects.Gain) -> int:
    if not gain.per:
        return gain.amount
    return _TYPICAL_DEAD if "unit_killed" in gain.per else income.amount(analysis.view, analysis.me, gain)


def effect_value(analysis: Analysis, effect: effects.Effect) -> float:
    """Return the value of one use of an effect, before its target is known."""
    match effect:
        case effects.Coin():
            return analysis.coin_value
        case effects.Culture():
            return _amount(analysis, effect) * analysis.culture_value
        case effects.CultureStep():
            return TRACK[min(analysis.player.track + 4, len(TRACK) - 1)].culture * analysis.culture_value + 2
        case effects.Trade():
            return (_amount(analysis, effect) * 0.8 - effect.rival_gets * 0.3) * analysis.prices.trade
        case effects.Production():
            return effect.amount * analysis.prices.production * 1.4
        case effects.GreatPerson():
            return great_person_value(analysis)
        case effects.Wound(wounds=amount) | effects.Sharpen(strength=amount):
            return amount * (0.6 + 0.3 * analysis.prices.strength)
        case effects.ExtraActions() | effects.Nuke() | effects.CopyTech() | effects.FreeTech():
            return 25
        case effects.ExtraAction() | effects.AssuredAction() | effects.AllArts() | effects.Recruit():
            return CITY_ACTION_VALUE
        case effects.TradeAndCulture():
            return _amount(analysis, effect) * (0.8 * analysis.prices.trade + analysis.culture_value)
        case effects.StepsForCoins():
            return free_steps_value(analysis, analysis.coins // effect.every)
        case effects.FreeBuild():
            return effect.count * CITY_ACTION_VALUE * (0.3 if effect.what == WALLS else 1.2)
        case effects.FreeUnit():
            return max(12, 5 * analysis.prices.strength)
        case effects.EveryResource():
            return sum(_SPARE_TOKEN_VALUE + 1 for _ in RESOURCES)
        case effects.DrawCards():
            return effect.count * (CARD_VALUE + 2)
        case effects.Invest():
            return 1.3 * analysis.horizon
        case effects.DiscardCoins():
            return 8 * sqrt(min(effect.rivals or len(analysis.rivals), len(analysis.rivals)))
        case effects.CombatBonus():
            return effect.amount * analysis.prices.strength
        case effects.SeeMarkers():
            return len(analysis.view.markers)
        case effects.FreeHarvest():
            return 0.8 * CITY_ACTION_VALUE * bool(harvestable_resources(analysis))
        case effects.FreeUnits():
            return effect.count * max(6, 2 * analysis.prices.strength)
        case effects.SwapTechs():
            return 10 + 2 * effect.level
        case effects.OneOf():
            return max(effect_value(analysis, each) for each in effect.effects)
        case _:
            return CARD_VALUE


def _resource_use_values(analysis: Analysis, resource: str) -> list[float]:
    """Return what each token of this resource would bring over this round and the next, the best use first."""
    uses = []
    for source, ability in analysis.powers.abilities:
        wild = ("any", *RESOURCES) if analysis.traits.pays_with_anything else ("any",)
        slots = sum(slot == resource or slot in wild for slot in ability.pay)
        if slots and (source not in COIN_SOURCES or has_room_for_coin(analysis, source)):
            each = effect_value(analysis, ability.effect) / len(ability.pay)
            unused = f"{source}/{ability.timing}" not in analysis.player.used
            uses += [each] * slots * unused + [0.75 * each] * slots
    return sorted(uses, reverse=True)


def _held_tokens(analysis: Analysis) -> list[str]:
    return [
        *analysis.player.resources,
        *(marker for marker in analysis.hand.markers if MARKERS[marker] not in FACES),
        *(card for card in analysis.hand.cards if card in GIFTS),
    ]


def resource_value(analysis: Analysis, name: str, held: bool = False) -> float:
    """Return the value of one more token of this resource or, with `held`, of the last one that the seat holds."""

    def compute() -> float:
        tokens = _held_tokens(analysis)
        alike = max(0, sum(name in pays_as(token) for token in tokens) - held)
        # Tokens of every resource compete for the abilities that accept any resource.
        shared = _resource_use_values(analysis, "any")
        own = _resource_use_values(analysis, name)
        for use in shared:
            own.remove(use)
        return max([_SPARE_TOKEN_VALUE, *own[alike : alike + 1], *shared[max(0, len(tokens) - held) :][:1]])

    return analysis.cached((name, held), compute)


def good_value(analysis: Analysis, name: str, held: bool = False) -> float:
    """Return the value of anything that can change hands, named by its face or its back.

    With `held`, it is the value of one that the seat would give up.
    """
    if name == "trade":
        return analysis.prices.trade
    if name == "culture":
        return analysis.culture_value
    if name in analysis.view.ruleset.decks:
        faces = [face for face in analysis.view.ruleset.decks[name] if MARKERS.get(face) not in INSTANT_FACES]
        return analysis.cached(name, lambda: sum(good_value(analysis, face) for face in faces) / len(faces))
    if name in PERSON_CARDS:
        return person_card_value(analysis, name)
    if face := FACES.get(MARKERS.get(name, "")):
        return sum(effect_value(analysis, use.effect) for uses in (face.abilities, face.triggers) for use in uses)
    if name in CARDS and name not in GIFTS:
        card = CARDS[name]
        return max(effect_value(analysis, use.effect) for use in (card, card.otherwise) if use) + card.level - 1
    best = max(resource_value(analysis, each, held) for each in pays_as(name))
    return best + (name in GIFTS) + 0.1 * ("." in name)


def harvestable_resources(analysis: Analysis) -> list[str]:
    """Return the resources that the seat's cities show, with one entry for each icon."""
    view, me = analysis.view, analysis.me

    def compute() -> list[str]:
        shown = [harvest.resource_icons(view, me, city) for city in analysis.player.cities]
        return list({square: name for icons in shown for square, name in icons.items()}.values())

    return analysis.cached("harvestable", compute)


def resource_icon_value(analysis: Analysis, name: str, owned: bool) -> float:
    """Return the value of being able to harvest this resource. `owned` says that a city already has this icon."""
    rounds = analysis.horizon * analysis.weights.resource_icon
    if harvestable_resources(analysis).count(name) > owned:
        return 0.15 * rounds
    return rounds * max(0.3, 0.2 * max(_resource_use_values(analysis, name), default=0))


def square_value(analysis: Analysis, at: Square, owned: bool = True) -> float:
    """Return the value of a square as it is now, in a city's outskirts. `owned` says that it is already in them."""

    def compute() -> float:
        if (held := board.piece_at(analysis.view, at)) and held not in analysis.view.obsolete:
            return piece_value(analysis, held)
        icons = board.icons_at(analysis.view, at)
        return analysis.icons_value(icons) + (
            resource_icon_value(analysis, icons.resource, owned) if icons.resource else 0
        )

    return analysis.cached((at, owned), compute)


def piece_value(analysis: Analysis, name: str) -> float:
    """Return the value of having this building, great person or wonder on the map."""
    return analysis.cached(
        name,
        lambda: (
            analysis.icons_value(PIECE_ICONS[name]) + (_wonder_powers_value(analysis, name) if name in WONDERS else 0)
        ),
    )


def placement_gain(analysis: Analysis, name: str, at: Square) -> float:
    """Return the piece's value less that of the square it would cover."""
    return piece_value(analysis, name) - square_value(analysis, at)


def _wonder_powers_value(analysis: Analysis, name: str) -> float:
    wonder = WONDERS[name]
    per_round = sum(
        _RARE_OCCASIONS.get(trigger.on[0], 1) * effect_value(analysis, trigger.effect) for trigger in wonder.triggers
    )
    per_round += 0.6 * sum(effect_value(analysis, ability.effect) for ability in wonder.abilities)
    own = wonder.traits
    per_round += 0.7 * own.research_discount * analysis.prices.trade + 4 * own.harvests_two + 0.5 * own.needs_consent
    total = per_round * analysis.horizon + (5 * own.strength + own.sees_battle_hand) * analysis.prices.strength
    return total + traits.situational_value(analysis, own) + traits.civic_value(analysis, own)


def site_value(analysis: Analysis, centre: Square) -> float:
    """Return the value of a city's outskirts. The three poorest squares count half, as buildings will cover them."""

    def compute() -> float:
        plots = [square_value(analysis, at, owned=False) for at in AROUND[centre]]
        output = sum(board.icons_at(analysis.view, at).production for at in AROUND[centre])
        # Below the price of a building, a city can hardly grow.
        low_output_penalty = max(0, 7 - output - analysis.traits.production) * 0.5 * analysis.horizon
        return sum(plots) - 0.5 * sum(sorted(plots)[:3]) - low_output_penalty * analysis.weights.low_output

    return analysis.cached(("site", centre), compute)


def metropolis_value(analysis: Analysis, one: Square, other: Square) -> float:
    """Return the value of the outskirts of a capital with these two centres."""
    owned = {at for city in analysis.player.cities for at in city.outskirts}
    return sum(square_value(analysis, at, at in owned) for at in around_both(one, other))


def growth_value(analysis: Analysis) -> float:
    """Return what the capital gains by growing into a metropolis. One that cannot yet will probably do so later."""
    city = analysis.player.cities[0]
    now = sum(square_value(analysis, at) for at in city.outskirts)
    sites = [at for at in BESIDE[city.square] if not metropolis.check_growth(analysis.view, analysis.me, at)]
    land = max((metropolis_value(analysis, city.square, at) - now for at in sites), default=now / 8)
    return land + analysis.icons_value(Icons(culture=1)) + analysis.defence_value(METROPOLIS_BONUS, city)


def government_value(analysis: Analysis, name: str) -> float:
    """Return the value of having this government from now on."""
    return analysis.cached(
        ("government", name), lambda: _compute_government_value(analysis, name) + analysis.extra(f"government:{name}")
    )


def _compute_government_value(analysis: Analysis, name: str) -> float:
    card = COMPONENTS[analysis.view.ruleset.governments[name]]
    own, cities, prices = card.traits, len(analysis.player.cities), analysis.prices
    per_round = own.trade * prices.trade + own.production * cities * prices.production + 0.2 * own.hand
    per_round += (
        own.capital_culture * analysis.culture_value * prices.arts
        + 0.7 * own.shared_harvest
        - CITY_ACTION_VALUE * own.capital_idle
    )
    per_round += sum(effect_value(analysis, ability.effect) for ability in card.abilities)
    lasting = own.coins * analysis.coin_value + 2 * own.battle_hand * prices.strength + 2 * own.scouts_take_huts
    lasting += 8 * own.armies_found * max(0, 3 - cities)
    if own.spares_cities:
        lasting -= 80 if analysis.path == "military" else 4
    return per_round * analysis.horizon + lasting + traits.situational_value(analysis, own)


def culture_step_value(analysis: Analysis) -> float:
    """Return the value of reaching the next space on the culture track."""
    return space_value(analysis, analysis.player.track + 1)


def free_steps_value(analysis: Analysis, count: int) -> float:
    """Return the value of this many free steps on the culture track."""
    track = analysis.player.track
    return sum(_arrival_value(analysis, space + 1) for space in range(track, min(len(TRACK), track + count)))


def space_value(analysis: Analysis, space: int) -> float:
    """Return the value of going straight to this space of the culture track, past any before it."""
    return _arrival_value(analysis, space) + (space - analysis.player.track - 1) * _progress_value(analysis)


def _progress_value(analysis: Analysis) -> float:
    return 45 if analysis.path == "culture" else 3 * analysis.weights.track


def _arrival_value(analysis: Analysis, space: int) -> float:
    reward = TRACK[space - 1].reward
    if reward == "victory":
        return WIN_VALUE
    prize = great_person_value(analysis) if reward == "great_person" else CARD_VALUE + 1
    return prize + _progress_value(analysis)


def pyramid_place_value(analysis: Analysis, level: int) -> float:
    """Return the value of any tech of this level as a step towards the top of the pyramid."""
    needed = analysis.cached("needs", lambda: missing_techs_by_level(research.rows(analysis.view, analysis.me)))[level]
    if not needed:
        return 0
    if analysis.path == "tech":
        return 45
    nearness = max(0, 1 - analysis.rounds_by_victory(analysis.me)["tech"] / _TECH_RACE_ROUNDS)
    return 3 + analysis.weights.pyramid * nearness
