"""Harvesting resources."""

from collections.abc import Iterable

from engine.model.catalogue import ANY_RESOURCE, RESOURCES
from engine.model.geometry import Square
from engine.model.messages import Refusal, no, say
from engine.model.state import NONE, City, Game, Table
from engine.model.steps import Harvest
from engine.rules import board, cities, goods, yields
from engine.rules.city_actions import declare, pick_idle_city
from engine.rules.forms import Deed, Form
from engine.rules.powers import traits
from engine.rules.timing import in_part


def _icons(table: Table, seat: int, reach: Iterable[City]) -> dict[Square, str]:
    return {
        square: icons.resource
        for source in reach
        for square, icons in yields.working_squares(table, seat, source).items()
        if icons.resource
    }


def resource_icons(table: Table, seat: int, city: City) -> dict[Square, str]:
    """Return the resource icons that this city can reach, by square."""
    return _icons(table, seat, table.players[seat].cities if traits(table, seat).shared_harvest else [city])


def _squares_for(icons: dict[Square, str]) -> dict[str, Square]:
    """Return a square for each resource that the icons give. One that stands for any is used last."""
    anything = {resource: at for at, icon in icons.items() if icon == ANY_RESOURCE for resource in RESOURCES}
    return anything | {icon: at for at, icon in icons.items() if icon != ANY_RESOURCE}


def resources_in_reach(table: Table, seat: int, city: City) -> list[str]:
    """Return the resources that the city has an icon for, used or not."""
    return list(_squares_for(resource_icons(table, seat, city)))


def _check_supply(game: Game, resource: str, fresh: dict[str, Square], taken: int = 0) -> Refusal | None:
    if resource not in fresh:
        return no("HARV-3", "no-icon-harvested", resource=resource)
    return no("HARV-2", "no-market-empty", resource=resource) if game.market[resource] <= taken else None


def harvest(game: Game, seat: int, form: Form) -> Deed:
    in_part(game, seat, "city", "ACT-1")
    player = game.players[seat]
    city = pick_idle_city(game, seat, form, "harvest")
    shown = resource_icons(game, seat, city)
    # An action that all cities get may use an icon once more (HARV-3), but one granted to a single city may not (E4).
    repeats = min(city.acted, city.actions - 1)
    fresh = _squares_for({at: icon for at, icon in shown.items() if player.harvested.count(at) <= repeats})
    taken: list[str] = []

    def check(resource: str) -> Refusal | None:
        if resource == NONE:
            return None
        if resource not in _squares_for(shown):
            return no("HARV-1", "no-resource-icon", city=city.square, resource=resource)
        return _check_supply(game, resource, fresh, taken.count(resource))

    def pick(field: str, *others: str) -> str:
        return form.pick(
            field,
            [*RESOURCES, *others],
            "HARV-4",
            check,
            empty=None if shown else no("HARV-1", "no-resource-icons", city=city.square),
            note=lambda resource: say("note-stock", count=game.market[resource]),
        )

    taken.append(pick("resource"))
    if (
        traits(game, seat).harvests_two
        and "harvests_two" not in player.used
        and (second := pick("resource2", NONE)) != NONE
    ):
        taken.append(second)

    def deed() -> None:
        if len(taken) > 1:
            player.used.append("harvests_two")
        summary = say("about-to-harvest", seat=seat, city=city.square, items=taken)
        named = [resource for resource in taken if shown[fresh[resource]] == ANY_RESOURCE]
        declare(game, seat, city, Harvest(city.square, [fresh[resource] for resource in taken], named), summary)

    return deed


def resolve(game: Game, seat: int, play: Harvest) -> None:
    named = iter(play.named)
    icons = (board.icons_at(game, square).resource for square in play.icons)
    resources = [next(named) if icon == ANY_RESOURCE else icon for icon in icons if icon]
    for resource in resources:
        goods.take_from_market(game, seat, resource)
    game.players[seat].harvested += dict.fromkeys(play.icons)
    game.tell("harvested", seat=seat, city=play.city, items=resources)


def harvest_free(game: Game, seat: int, form: Form, rule: str) -> Deed:
    """Take one resource that any of the seat's cities can reach, with its scouts sending as they now would (G3)."""
    player, table = game.players[seat], form.once("scouts", lambda: cities.with_scouts_assigned(game))
    reach = {city.square: _squares_for(_icons(table, seat, [city])) for city in table.players[seat].cities}
    shown = {resource: at for squares in reach.values() for resource, at in squares.items()}
    resource = form.pick(
        "resource",
        [resource for resource in RESOURCES if resource in shown],
        rule,
        lambda resource: _check_supply(game, resource, shown),
        why=lambda resource: no(rule, "no-icon-in-reach", resource=resource) if resource in RESOURCES else None,
        empty=None if shown else no(rule, "no-icons-in-reach"),
        note=lambda resource: say("note-stock", count=game.market[resource]),
    )
    # The city whose icon is used cannot harvest it again this turn, so the choice is the player's.
    holders = [city for city, squares in reach.items() if resource in squares]
    city = form.square("city", holders, rule) if len(holders) > 1 else holders[0]

    def deed() -> None:
        goods.take_from_market(game, seat, resource)
        player.harvested.append(reach[city][resource])
        game.tell("resource-taken", seat=seat, resource=resource)

    return deed
