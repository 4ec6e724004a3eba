"""Choose the actions of `easy` in Start of Turn, City Management and Research."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from engine.ai.agent import Seat
from engine.ai.easy.heuristics import attack_looks_safe, best_completion, first_legal, placement_gain
from engine.model.actions import Action, joined
from engine.model.catalogue import ARMS, BUILDINGS, FIGURES, RESOURCES, TECHS, TRACK, WALLS, WONDERS
from engine.model.geometry import Square
from engine.model.state import NONE, City, View
from engine.rules import board, cities, city_actions, pieces, production, research, yields
from engine.rules.powers import card_with, figures_left, powers, traits

_LITTLE_TRADE = 11
_GOVERNMENTS_BY_PREFERENCE = (
    "democracy",
    "communism",
    "feudalism",
    "monarchy",
    "republic",
    "fundamentalism",
    "despotism",
)


def choose_start_action(seat: Seat) -> Action | None:
    """Choose to found a city, adopt a better government or place a great person, in that order."""
    view, me = seat.view, seat.number
    player = view.players[me]

    def candidates() -> Iterator[Action]:
        yield Action("found", {"figure": "scout", "square": _founder_square(view, me)})
        for government in _GOVERNMENTS_BY_PREFERENCE:
            if government == player.government:
                break
            yield Action("government", {"government": government})
        outskirts = [square for city in player.cities for square in city.outskirts]
        for person in player.reserve:
            for square in sorted(outskirts, key=lambda square: -placement_gain(view, person, square)):
                if placement_gain(view, person, square) > 0 and not board.piece_at(view, square):
                    yield Action("person", {"person": person, "square": square})

    return first_legal(seat, candidates())


def _founder_square(view: View, me: int) -> Square:
    scouts = [figure.square for figure in view.players[me].figures if figure.kind == "scout"]
    return next((square for square in scouts if not cities.check_founding(view, me, square)), "")


def choose_city_action(seat: Seat, rng: Random) -> Action | None:
    """Choose an idle city's best action, or else a step on the culture track."""
    view, me = seat.view, seat.number
    for city in city_actions.idle_cities(view, me):
        options = sorted(_scored_city_actions(view, me, city, rng), key=lambda option: -option[0])
        if action := first_legal(seat, (action for _, action in options)):
            return action
    # Trade goes to research first, unless the culture victory looks nearer.
    player = view.players[me]
    if player.track < len(TRACK):
        spare = player.trade - TRACK[player.track].trade
        if not TRACK[player.track].trade or spare >= 11 or player.track > len(player.techs):
            return best_completion(seat, Action("culture"), lambda fields: int(fields["space"]))
    return None


def _scored_city_actions(view: View, me: int, city: City, rng: Random) -> Iterator[tuple[float, Action]]:
    """Yield the city's possible actions with their scores. It rushes at most once, except for a needed scout."""
    where, output = {"city": city.square}, yields.production(view, me, city)
    for_trade = city_actions.trade_converter(view, me) and view.players[me].trade < _LITTLE_TRADE
    yield 0.45 * yields.culture(view, me, city), Action("arts", where | ({"yield": "trade"} if for_trade else {}))
    if "building_programs" in view.ruleset.features and _program_pays(view, me, city):
        yield 1.5 + 2 * rng.random(), Action("program", where)
    needs = {token for _, ability in powers(view, me).abilities for token in ability.pay}
    if "uranium" in needs and card_with(view, me, "anything_for_uranium"):
        needs.add("any")
    for resource in RESOURCES:
        if (resource in needs or "any" in needs) and resource not in view.players[me].resources:
            yield 1 + rng.random(), Action("harvest", {**where, "resource": resource})
    for item in production.on_offer(view, me):
        short = production.cost(view, me, item) - output
        aids = production.aids_for(view, me, city, [item]) if short > 0 else {}
        rush = production.rush_price(view, me, short - sum(aids.values()))
        value, site = _item_value_and_site(view, me, city, item)
        if value <= 0:
            continue
        order = {**where, "item": item, **site}
        value += rng.random() / 2
        if item in BUILDINGS and traits(view, me).builds_free:
            yield value + 0.1, Action("build_free", order)
        if rush <= 3 or (item == "scout" and value > 4):
            yield value - rush / 3, Action("build", order | ({"aid": joined(list(aids))} if aids else {}))
        spare = output - production.cost(view, me, item)
        arm = rng.choice(list(ARMS))
        if traits(view, me).builds_two and spare >= production.cost(view, me, arm):
            yield value + 0.5, Action("build_two", {**order, "item2": arm})


def _program_pays(view: View, me: int, city: City) -> bool:
    """Return whether a building program would bring a wonder within the reach of a city that has none."""
    now, doubled = (yields.production(view, me, each) for each in (city, replace(city, program=True)))
    affordable = any(now < production.cost(view, me, wonder) <= doubled for wonder in view.wonders)
    return affordable and not any(piece in WONDERS for piece in city.pieces.values())


def _item_value_and_site(view: View, me: int, city: City, item: str) -> tuple[float, dict[str, str]]:
    player = view.players[me]
    if item in ARMS:
        held = view.backs[me]["units"]
        return (3 if held < 3 else 1.7 if held < 4 + view.round // 4 else 0.3), {}
    if item == WALLS:
        return (1.5 if city.capital else 0.7), {}
    sites = [at for at in city.outskirts if not production.check_site(view, me, city, item, at)]
    if item in FIGURES:
        enemies = board.enemy_squares(view, me)
        sites = [at for at in sites if at not in enemies or attack_looks_safe(view, me, 1, at)]
        if not sites or not figures_left(view, me, item):
            return 0, {}
        site = max(sites, key=lambda at: at in enemies)
        count = sum(figure.kind == item for figure in player.figures)
        if item == "scout":
            return (6 if count < traits(view, me).cities - len(player.cities) else 1.4), {"square": site}
        return (4 if site in enemies else (3, 1.6, 1, 0.5)[min(count, 3)]), {"square": site}
    sites = [at for at in sites if at not in city.pieces and not pieces.check_piece_site(view, me, city, item, at)]
    if not sites:
        return 0, {}
    site = max(sites, key=lambda at: placement_gain(view, item, at))
    return placement_gain(view, item, site) + 3 * (item in WONDERS), {"square": site}


def choose_research(seat: Seat, rng: Random) -> Action | None:
    """Choose a tech, preferring high levels. It saves its trade rather than widen a row that is wide enough."""
    view, me = seat.view, seat.number
    rows, income = research.rows(view, me), yields.trade(view, me)
    top = max(rows)
    available = [tech for tech in view.ruleset.techs if not research.check_research(view, me, tech)]
    needed = [tech for tech in available if len(rows[TECHS[tech].level]) <= top - TECHS[tech].level]
    if not needed and income:
        return None

    has_uranium_card = bool(card_with(view, me, "anything_for_uranium"))

    def score(tech: str) -> float:
        card = TECHS[tech]
        builds = any(name in BUILDINGS for name in card.unlocks)
        fuelled = has_uranium_card and any("uranium" in ability.pay for ability in card.abilities)
        return 3 * card.level + 2 * (bool(card.traits.cities) or fuelled) + 0.5 * builds + 1.5 * rng.random()

    tech = max(needed or available, key=score, default=None)
    if not tech:
        return None
    action = Action("research", {"tech": tech})
    if not traits(view, me).second_tech_price:
        return seat.choices.complete(action)
    return best_completion(seat, action, lambda fields: 0 if (two := fields.get("tech2", NONE)) == NONE else score(two))
