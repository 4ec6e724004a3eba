"""Value city sites and scouts, and list the actions of Start of Turn."""

from collections.abc import Iterator
from functools import partial

from engine.ai.strong import threats, values
from engine.ai.strong.analysis import CITY_ACTION_VALUE, Analysis, ScoredAction
from engine.model.actions import Action
from engine.model.geometry import AROUND, Square, steps_apart, within
from engine.model.state import Figure
from engine.rules import battle, board, cities, government, yields
from engine.rules.powers import gatherers
from engine.rules.routes import Walker


def city_delay_cost(analysis: Analysis) -> float:
    """Return what each round without the next city costs."""
    return 13.0 * analysis.weights.city_delay


def founders_wanted(analysis: Analysis) -> int:
    """Return how many more cities the seat wants to found, counting one that a tech will soon allow."""
    most = max(tech.traits.cities for tech in analysis.view.ruleset.techs.values())
    return (most if analysis.horizon * analysis.weights.third_city > 4.5 else analysis.traits.cities) - len(
        analysis.player.cities
    )


def site_values(analysis: Analysis) -> dict[Square, float]:
    """Return the value of each square where a city could stand.

    A hut, village or relic only delays the city, by less when an army is near.
    """

    def compute() -> dict[Square, float]:
        view, found = analysis.view, {}
        too_near = {
            at for _, city in board.cities(view) for centre in city.centres for at in within(centre, cities.SPACING - 1)
        }
        armies = [figure.square for figure in analysis.player.figures if figure.kind == "army"]
        foreign = [city.square for owner, city in board.cities(view) if owner != analysis.me]
        obstacles = view.relics | {
            at: marker for at, marker in view.markers.items() if marker != "hut" or not analysis.traits.settles_by_huts
        }
        for centre in view.land:
            ring = AROUND[centre]
            if centre in too_near or centre in view.markers or board.is_water(view, centre):
                continue
            if sum(at in view.land for at in ring) < 8:
                continue
            if view.city_states and any(at in view.city_states for at in ring):
                continue
            wait = sum(0.7 for at in ring if at in analysis.enemies)
            for at in (centre, *ring):
                if at in obstacles:
                    steps = min((steps_apart(at, army) for army in armies), default=9)
                    wait += (
                        0.3
                        + 1.4 * steps / analysis.traits.speed
                        + 3 * battle.is_defended_village(view, analysis.me, at)
                    )
            exposure = max(0, 7 - min(steps_apart(centre, other) for other in foreign))
            delay = city_delay_cost(analysis) * wait * analysis.weights.obstacle_delay
            found[centre] = values.site_value(analysis, centre) - delay - 1.5 * exposure * analysis.weights.exposure
            found[centre] -= _site_risk(analysis, centre)
        return found

    return analysis.cached("sites", compute)


def _site_risk(analysis: Analysis, site: Square) -> float:
    """Return what a city here would lose to the rivals' armies that are within two moves."""
    if not (share := analysis.weights.site_risk):
        return 0
    stacks = analysis.cached("takers", lambda: list(threats.chances_against_a_new_city(analysis.view, analysis.me)))
    near = (chance * 0.5 ** ((steps_apart(at, site) - 1) // speed) for at, speed, chance in stacks)
    return share * threats.CITY_VALUE * max(near, default=0)


def _site_value_from(analysis: Analysis, origin: Square, site: Square) -> float:
    """Return the site's value less the cost of walking to it from `origin`."""
    return site_values(analysis)[site] - city_delay_cost(analysis) * steps_apart(origin, site) / analysis.traits.speed


def best_site(analysis: Analysis, origin: Square) -> Square | None:
    """Return the best site for a founder that stands on `origin`."""
    value = partial(_site_value_from, analysis, origin)
    return analysis.cached(("best site", origin), lambda: max(site_values(analysis), key=value, default=None))


def best_site_value(analysis: Analysis, origin: Square) -> float:
    """Return the value of the best site for a founder on `origin`, less the cost of walking there."""
    best = best_site(analysis, origin)
    return _site_value_from(analysis, origin, best) if best else 0


def marker_removal_value(analysis: Analysis, marker: Square) -> float:
    """Return the value of removing a hut or village that blocks the site that a scout wants."""
    if founders_wanted(analysis) <= 0:
        return 0
    wanted = [best_site(analysis, figure.square) for figure in analysis.player.figures if figure.kind == "scout"]
    blocks = any(site and marker in AROUND[site] for site in wanted)
    return 2 * city_delay_cost(analysis) * analysis.weights.clearing * blocks


def gathering_value(analysis: Analysis, at: Square) -> float:
    """Return the value of keeping a scout on this square to send its icons to a city."""
    return analysis.cached(("gathering", at), lambda: _compute_gathering_value(analysis, at))


def _compute_gathering_value(analysis: Analysis, at: Square) -> float:
    found = board.city_around(analysis.view, at)
    if board.city_at(analysis.view, at) or (found and found[0] == analysis.me):
        return 0
    icons = board.icons_at(analysis.view, at)
    # Unless its own icon is allowed for, a square loses value as soon as a scout gathers it, and the scout leaves.
    owned = analysis.style.coordinates and at in yields.sent_squares(analysis.view, analysis.me)
    resource = values.resource_icon_value(analysis, icons.resource, owned) if icons.resource else 0
    return (analysis.icons_value(icons) + resource) * analysis.weights.gather


def new_scout_value_and_goal(analysis: Analysis, scouts: int) -> tuple[float, Square]:
    """Return the value of one more scout than `scouts`, and the square that it would head for."""
    view, player = analysis.view, analysis.player

    def turns(at: Square) -> float:
        return min(steps_apart(at, city.square) - 1 for city in player.cities) / analysis.traits.speed

    if scouts < founders_wanted(analysis):
        allowed = scouts < analysis.traits.cities - len(player.cities)
        places = site_values(analysis)
        goal = max(places, key=lambda at: places[at] - city_delay_cost(analysis) * turns(at), default=None)
        if goal or view.unexplored:
            return analysis.horizon * (5 if allowed else 2.4) * analysis.weights.settler, goal or min(
                view.unexplored, key=turns
            )
    occupied = [figure.square for figure in player.figures if figure.kind == "scout"]
    return max(
        (0.9 * gathering_value(analysis, at) * 0.85 ** turns(at) * (turns(at) < analysis.horizon + 1), at)
        for at in view.land
        if at not in occupied and at not in view.markers and at not in view.relics and not board.is_water(view, at)
    )


def _founding_actions(analysis: Analysis, figure: Figure) -> Iterator[ScoredAction]:
    """Yield the action to found a city here, unless a site within one move is better by more than the wait costs."""
    view, me, here = analysis.view, analysis.me, figure.square
    if cities.check_founding(view, me, here):
        return
    places = site_values(analysis)
    near = Walker(view, me, [figure]).paths(here, analysis.traits.speed)
    wait = 1.3 * city_delay_cost(analysis) * analysis.weights.founding_haste
    if all(places[at] - wait <= places[here] for at in near if at in places):
        yield 100 + places[here] + (figure.kind == "army"), Action("found", {"square": here, "figure": figure.kind})


def _government_actions(analysis: Analysis) -> Iterator[ScoredAction]:
    view, me, now = analysis.view, analysis.me, analysis.player.government
    for name in view.ruleset.governments:
        if name == government.ANARCHY:
            continue
        gain = values.government_value(analysis, name) - values.government_value(analysis, now)
        refusal = government.check_change(view, me, name)
        if not refusal:
            yield gain - 0.5, Action("government", {"government": name})
        elif refusal.key == "no-needs-anarchy" and not analysis.cautious:
            yield gain - 2.5 * CITY_ACTION_VALUE, Action("government", {"government": government.ANARCHY})


def _send_actions(analysis: Analysis) -> Iterator[ScoredAction]:
    """Yield actions that send each scout's square to the city where it adds most.

    The choice does not depend on where the square goes now, so the scouts are not reassigned for ever.
    """
    view, me, own = analysis.view, analysis.me, analysis.player.cities
    output = {city.square: yields.production(view, me, city) for city in own}
    arts = {city.square: yields.culture(view, me, city) for city in own}
    for at, scout in {each.square: each for each in gatherers(view, me)}.items():
        icons, home = board.icons_at(view, at), board.city_around(view, at)
        if home and home[0] == me:
            best = home[1].square
        elif icons.culture > icons.production:
            best = max(arts, key=arts.__getitem__)
        elif icons.production or icons.resource:
            best = min(output, key=output.__getitem__)
            output[best] += icons.production
        else:
            continue
        if cities.served_city(view, me, scout) != best:
            yield 0.01, Action("send", {"square": at, "city": best})


def start_of_turn_actions(analysis: Analysis) -> list[ScoredAction]:
    """Return the scored ways to found a city, place a great person, change government or reassign a scout."""
    player = analysis.player
    options = [
        option
        for figure in cities.founders(analysis.view, analysis.me)
        for option in _founding_actions(analysis, figure)
    ]
    options += [
        (values.placement_gain(analysis, person, at) - 0.5, Action("person", {"person": person, "square": at}))
        for person in player.reserve
        for city in player.cities
        for at in city.outskirts
        if at not in city.pieces
    ]
    return [*options, *_government_actions(analysis), *_send_actions(analysis)]
