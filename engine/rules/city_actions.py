"""What all city actions share, the arts and building programs. See also production.py and harvest.py."""

from msgspec.structs import replace

from engine.model.catalogue import PROGRAM
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, cannot, no, require, say
from engine.model.state import City, Game, Table
from engine.model.steps import Announced, Arts, CityPlay, Program
from engine.rules import board, goods, people, yields
from engine.rules.forms import Deed, Form, Wording
from engine.rules.powers import card_with, fire, traits
from engine.rules.timing import in_part


def actions_left(table: Table, seat: int, city: City) -> int:
    """Return how many more actions the city has this turn, Anarchy aside."""
    return city.actions + city.granted + (traits(table, seat).capital_actions if city.capital else 0) - city.acted


def check_idle(table: Table, seat: int, city: City, kind: str | None = None) -> Refusal | None:
    """Check that the city can still take an action this turn: any, or one of the `kind` that names its play."""
    if city.capital and traits(table, seat).capital_idle and not city.assured:
        return no("GOV-7", "no-capital-in-anarchy", city=city.square)
    if actions_left(table, seat, city) <= 0:
        return no("ACT-1", "no-city-has-acted", city=city.square)
    if kind in city.taken:
        return no("WW-46", "no-action-repeated", city=city.square)
    if kind == "program" and city.program:
        return no("WW-33", "no-second-program", city=city.square)
    return None


def idle_cities(table: Table, seat: int) -> list[City]:
    return [city for city in table.players[seat].cities if not check_idle(table, seat, city)]


def pick_idle_city(game: Game, seat: int, form: Form, kind: str, note: Wording | None = None) -> City:
    own = {city.square: city for city in game.players[seat].cities}
    square = form.square(
        "city",
        list(own),
        "ACT-1",
        lambda square: check_idle(game, seat, own[square], kind),
        why=lambda square: board.check_own_city(game, seat, square),
        note=note,
    )
    return own[square]


def declare(game: Game, seat: int, city: City, play: CityPlay, summary: Message) -> None:
    """Spend the city's action and announce it. It stays spent even if it is then cancelled (FAQ-38)."""
    game.push(Announced(seat, play, summary, assured=bool(city.assured)))
    spend_action(game, seat, city, play.name)


def spend_action(game: Game, seat: int, city: City, kind: str) -> None:
    city.acted += 1
    city.assured = max(0, city.assured - 1)
    if city.capital and traits(game, seat).capital_varies:
        city.taken.append(kind)


def arts(game: Game, seat: int, form: Form) -> Deed:
    """Devote a city to the arts."""
    in_part(game, seat, "city", "ACT-1")

    def note(square: Square) -> Message:
        return say(
            "note-amounts", amounts=[f"+{yields.culture(game, seat, board.own_city(game, seat, square))} culture"]
        )

    city = pick_idle_city(game, seat, form, "arts", note)
    converter = trade_converter(game, seat)
    as_trade = bool(converter) and form.pick("yield", ["culture", "trade"], "FF-85") == "trade"

    def deed() -> None:
        if as_trade:
            use_trade_converter(game, seat)
        declare(game, seat, city, Arts(city.square, as_trade), say("about-to-arts", seat=seat, city=city.square))

    return deed


def trade_converter(table: Table, seat: int) -> str | None:
    """Return the card with which the seat can still take one arts action's yield as trade this turn."""
    return None if "arts_for_trade" in table.players[seat].used else card_with(table, seat, "arts_for_trade")


def use_trade_converter(game: Game, seat: int) -> None:
    card = trade_converter(game, seat)
    assert card
    people.spend(game, seat, card)
    game.players[seat].used.append("arts_for_trade")


def resolve_arts(game: Game, seat: int, play: Arts) -> None:
    amount = yields.culture(game, seat, board.own_city(game, seat, play.city))
    if play.as_trade:
        goods.gain_trade(game, seat, amount)
    else:
        game.players[seat].culture += amount
    game.tell("devoted-for-trade" if play.as_trade else "devoted", seat=seat, city=play.city, amount=amount)
    for rival in reversed(game.rivals(seat)):
        fire(game, rival, "rival_devoted")


def program(game: Game, seat: int, form: Form) -> Deed:
    """Start a building program, which doubles the outskirts' production the next time that the city produces."""
    require(None if "building_programs" in game.ruleset.features else cannot("no-not-in-this-game", item=PROGRAM))
    in_part(game, seat, "city", "WW-33")

    def note(square: Square) -> Message:
        city = board.own_city(game, seat, square)
        now, doubled = (yields.production(game, seat, each) for each in (city, replace(city, program=True)))
        return say("note-program", now=now, doubled=doubled)

    city = pick_idle_city(game, seat, form, "program", note)
    summary = say("about-to-program", seat=seat, city=city.square)
    return lambda: declare(game, seat, city, Program(city.square), summary)


def resolve_program(game: Game, seat: int, play: Program) -> None:
    board.own_city(game, seat, play.city).program = True
    game.tell("program-started", seat=seat, city=play.city)
