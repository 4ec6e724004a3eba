"""Where cities go, and the Start of Turn."""

from collections.abc import Iterator
from functools import partial

from engine.ai.strong import values
from engine.ai.strong.analysis import Idea, Outlook
from engine.model.actions import Action
from engine.model.catalogue import GOVERNMENTS, TECHS
from engine.model.geometry import AROUND, Square, distance, steps_apart
from engine.model.state import Figure
from engine.rules import board, cities, government, yields
from engine.rules.routes import Walker

DELAY = 13.0
"""What a round without the next city costs."""
_MOST_CITIES = max(tech.traits.cities for tech in TECHS.values())


def founders_wanted(outlook: Outlook) -> int:
    """Counting the city that a tech will soon allow."""
    return (_MOST_CITIES if outlook.horizon > 4.5 else outlook.traits.cities) - len(outlook.player.cities)


def sites(outlook: Outlook) -> dict[Square, float]:
    """Where a city could stand, and its worth. A hut in the way only delays it, while an army is near."""

    def compute() -> dict[Square, float]:
        view, found = outlook.view, {}
        taken = [city.square for _, city in board.cities(view)]
        armies = [figure.square for figure in outlook.player.figures if figure.kind == "army"]
        foreign = [city.square for owner, city in board.cities(view) if owner != outlook.me]
        for centre in view.land:
            ring = AROUND[centre]
            if board.is_water(view, centre) or centre in view.markers or sum(at in view.land for at in ring) < 8:
                continue
            if any(distance(centre, other) < cities.SPACING for other in taken):
                continue
            wait = sum(0.7 for at in ring if at in outlook.enemies)
            for at in ring:
                if marker := view.markers.get(at):
                    steps = min((steps_apart(at, army) for army in armies), default=9)
                    wait += 0.3 + 1.4 * steps / outlook.traits.speed + 3 * (marker == "village")
            exposure = max(0, 7 - min(steps_apart(centre, other) for other in foreign))
            found[centre] = values.site(outlook, centre) - DELAY * wait - 1.5 * exposure
        return found

    return outlook.once("sites", compute)


def _less_the_walk(outlook: Outlook, origin: Square, site: Square) -> float:
    return sites(outlook)[site] - DELAY * steps_apart(origin, site) / outlook.traits.speed


def best_site(outlook: Outlook, origin: Square) -> Square | None:
    """For a founder who stands here."""
    merit = partial(_less_the_walk, outlook, origin)
    return outlook.once(("best site", origin), lambda: max(sites(outlook), key=merit, default=None))


def prospect(outlook: Outlook, origin: Square) -> float:
    best = best_site(outlook, origin)
    return _less_the_walk(outlook, origin, best) if best else 0


def clearing(outlook: Outlook, marker: Square) -> float:
    """Of removing a hut or village that stands in the way of the site that a scout wants."""
    if founders_wanted(outlook) <= 0:
        return 0
    wanted = [best_site(outlook, figure.square) for figure in outlook.player.figures if figure.kind == "scout"]
    return 2 * DELAY * any(site and marker in AROUND[site] for site in wanted)


def gathering(outlook: Outlook, at: Square) -> float:
    """Of keeping a scout on this square."""
    found = board.city_around(outlook.view, at)
    if board.city_at(outlook.view, at) or (found and found[0] == outlook.me):
        return 0
    icons = board.icons_at(outlook.view, at)
    return outlook.icons(icons) + (values.resource_icon(outlook, icons.resource, False) if icons.resource else 0)


def new_scout(outlook: Outlook, scouts: int) -> tuple[float, Square]:
    """What another scout is worth, and where it would go."""
    view, player = outlook.view, outlook.player

    def turns(at: Square) -> float:
        return min(steps_apart(at, city.square) - 1 for city in player.cities) / outlook.traits.speed

    if scouts < founders_wanted(outlook):
        allowed = scouts < outlook.traits.cities - len(player.cities)
        places = sites(outlook)
        goal = max(places, key=lambda at: places[at] - DELAY * turns(at), default=None)
        if goal or view.unexplored:
            return outlook.horizon * (5 if allowed else 2.4), goal or min(view.unexplored, key=turns)
    manned = [figure.square for figure in player.figures if figure.kind == "scout"]
    return max(
        (0.9 * gathering(outlook, at) * 0.85 ** turns(at) * (turns(at) < outlook.horizon + 1), at)
        for at in view.land
        if at not in manned and at not in view.markers and not board.is_water(view, at)
    )


def _found(outlook: Outlook, figure: Figure) -> Iterator[Idea]:
    """Here, unless a site within one move is better by more than the wait."""
    view, me, here = outlook.view, outlook.me, figure.square
    if cities.check_founding(view, me, here):
        return
    places = sites(outlook)
    near = Walker(view, me, [figure]).paths(here, outlook.traits.speed)
    if all(places[at] - 1.3 * DELAY <= places[here] for at in near if at in places):
        yield 100 + places[here] + (figure.kind == "army"), Action("found", {"square": here, "figure": figure.kind})


def _reforms(outlook: Outlook) -> Iterator[Idea]:
    view, me, now = outlook.view, outlook.me, outlook.player.government
    for name in GOVERNMENTS:
        if name == government.ANARCHY:
            continue
        gain = values.government(outlook, name) - values.government(outlook, now)
        refusal = government.check_change(view, me, name)
        if not refusal:
            yield gain - 0.5, Action("government", {"government": name})
        elif refusal.key == "no-needs-anarchy" and not outlook.cautious:
            yield gain - 2.5 * values.ACTION, Action("government", {"government": government.ANARCHY})


def _sendings(outlook: Outlook) -> Iterator[Idea]:
    """Each scout's square goes where it adds most. This does not depend on where it goes now, so it settles."""
    view, me, own = outlook.view, outlook.me, outlook.player.cities
    output = {city.square: yields.production(view, me, city) for city in own}
    arts = {city.square: yields.culture(view, me, city) for city in own}
    for at, scout in {each.square: each for each in outlook.player.figures if each.kind == "scout"}.items():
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


def start_of_turn(outlook: Outlook) -> list[Idea]:
    player = outlook.player
    ideas = [idea for figure in cities.founders(outlook.view, outlook.me) for idea in _found(outlook, figure)]
    ideas += [
        (values.placing(outlook, person, at) - 0.5, Action("person", {"person": person, "square": at}))
        for person in player.reserve
        for city in player.cities
        for at in AROUND[city.square]
        if at not in city.pieces
    ]
    return [*ideas, *_reforms(outlook), *_sendings(outlook)]
