"""A city's one action: what the three kinds share, the arts and the harvest. Producing is in production.py."""

from engine.model.catalogue import RESOURCES
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, City, Game, Table
from engine.model.steps import Announced, Arts, Harvest, Produce
from engine.rules import board, goods, yields
from engine.rules.forms import Deed, Form, Wording
from engine.rules.powers import traits
from engine.rules.timing import in_part


def check_idle(table: Table, seat: int, city: City) -> Refusal | None:
    """Check that the city can still take an action this turn."""
    if city.capital and traits(table, seat).capital_idle:
        return no("GOV-7", "no-capital-in-anarchy", city=city.square)
    return no("ACT-1", "no-city-has-acted", city=city.square) if city.acted >= city.actions else None


def idle_cities(table: Table, seat: int) -> list[City]:
    return [city for city in table.players[seat].cities if not check_idle(table, seat, city)]


def pick_idle_city(game: Game, seat: int, form: Form, note: Wording | None = None) -> City:
    own = {city.square: city for city in game.players[seat].cities}
    square = form.square(
        "city",
        list(own),
        "ACT-1",
        lambda square: check_idle(game, seat, own[square]),
        why=lambda square: board.check_own_city(game, seat, square),
        note=note,
    )
    return own[square]


def declare(game: Game, seat: int, city: City, play: Produce | Arts | Harvest, summary: Message) -> None:
    """Spend the city's action and announce it. It stays spent even if it is then cancelled (FAQ-38)."""
    city.acted += 1
    game.push(Announced(seat, play, summary))


def arts(game: Game, seat: int, form: Form) -> Deed:
    """Devote a city to the arts."""
    in_part(game, seat, "city", "ACT-1")

    def note(square: Square) -> Message:
        return say(
            "note-amounts", amounts=[f"+{yields.culture(game, seat, board.own_city(game, seat, square))} culture"]
        )

    city = pick_idle_city(game, seat, form, note)
    return lambda: declare(game, seat, city, Arts(city.square), say("about-to-arts", seat=seat, city=city.square))


def resolve_arts(game: Game, seat: int, play: Arts) -> None:
    amount = yields.culture(game, seat, board.own_city(game, seat, play.city))
    game.players[seat].culture += amount
    game.tell("devoted", seat=seat, city=play.city, amount=amount)


def resource_icons(table: Table, seat: int, city: City) -> dict[Square, str]:
    """Return the resources that this city can reach, by square."""
    reach = table.players[seat].cities if traits(table, seat).shared_harvest else [city]
    return {
        square: icons.resource
        for source in reach
        for square, icons in yields.working_squares(table, seat, source).items()
        if icons.resource
    }


def harvest(game: Game, seat: int, form: Form) -> Deed:
    in_part(game, seat, "city", "ACT-1")
    player = game.players[seat]
    city = pick_idle_city(game, seat, form)
    shown = resource_icons(game, seat, city)
    # A city's extra action may use an icon once more (HARV-3).
    fresh = {resource: at for at, resource in shown.items() if player.harvested.count(at) <= city.acted}
    taken: list[str] = []

    def check(resource: str) -> Refusal | None:
        if resource == NONE:
            return None
        if resource not in shown.values():
            return no("HARV-1", "no-resource-icon", city=city.square, resource=resource)
        if resource not in fresh:
            return no("HARV-3", "no-icon-harvested", resource=resource)
        return (
            no("HARV-2", "no-market-empty", resource=resource)
            if game.market[resource] <= taken.count(resource)
            else None
        )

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
        declare(game, seat, city, Harvest(city.square, [fresh[resource] for resource in taken]), summary)

    return deed


def resolve_harvest(game: Game, seat: int, play: Harvest) -> None:
    resources = [resource for square in play.icons if (resource := board.icons_at(game, square).resource)]
    for resource in resources:
        goods.take_from_market(game, seat, resource)
    game.players[seat].harvested += dict.fromkeys(play.icons)
    game.tell("harvested", seat=seat, city=play.city, items=resources)
