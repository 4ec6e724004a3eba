"""Effects that build or recruit without production or a city action (FF-33 to FF-35)."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import ARMS, FIGURES, WALLS
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, no, require, say
from engine.model.state import NONE, City, Game
from engine.model.steps import Deliver, Order, Reward
from engine.rules import board, chance, encounters, pieces, production, units
from engine.rules.forms import Deed
from engine.rules.powers import figures_left, fire


def _items(game: Game, seat: int, what: str) -> list[str]:
    if what == "basic":
        return [*(name for name, each in game.ruleset.buildings.items() if not each.upgrades), WALLS]
    if what == "anything":
        return [item for item in production.on_offer(game, seat) if item not in game.wonders]
    return production.unlocked_buildings(game, seat) if what == "unlocked" else [what]


def _label(item: str) -> Message | None:
    return say("label-no-reward") if item == NONE else None


def _pick_site(context: EffectContext, item: str) -> tuple[City, Square | None]:
    """Ask where the item goes, in any of the seat's cities. A unit goes nowhere, and walls on a centre."""
    game, seat, form = context.game, context.seat, context.form
    own = game.players[seat].cities
    if item in ARMS:
        return own[0], None
    if item == WALLS:
        centre = form.square(
            "city", [city.square for city in own if not city.walls], "BUILD-12", empty=context.no_target()
        )
        return board.own_city(game, seat, centre), None
    cities = {square: city for city in own for square in city.outskirts}
    if item in FIGURES:
        cities |= dict.fromkeys(board.controlled_city_states(game, seat), own[0])

    def check(square: Square) -> Refusal | None:
        if square not in cities:
            return no("FF-34", "no-not-your-outskirts", square=square)
        return production.check_site(game, seat, cities[square], item, square)

    def note(square: Square) -> Message | None:
        if item in FIGURES:
            return encounters.note(game, seat, square)
        return pieces.change_note(game, production.as_built(game, seat, item), square)

    square = form.square("square", list(cities), "FF-34", check, empty=context.no_target(), note=note)
    if item in FIGURES and square in board.enemy_squares(game, seat):
        form.confirm("attack", square, "FIG-5", say("label-attack", square=square))
    return cities[square], square


def build(context: EffectContext, effect: effects.FreeBuild) -> Deed:
    game, seat = context.game, context.seat
    capital = game.players[seat].cities[0]
    item = context.form.pick(
        "item",
        [*_items(game, seat, effect.what), *([NONE] if context.optional else [])],
        "FF-33",
        lambda item: None if item in (NONE, WALLS) else production.check_supply(game, seat, capital, item),
        empty=context.no_target(),
        label=_label,
    )
    if item == NONE:
        return lambda: None
    city, square = _pick_site(context, item)

    def deed() -> None:
        if context.done + 1 < effect.count:
            game.push(Reward(seat, context.source, done=context.done + 1))
        game.push(Deliver(seat, city.square, Order(item, square)))

    return deed


def unit(context: EffectContext, effect: effects.FreeUnit) -> Deed:
    require(None if chance.left_in(context.game, effect.arm) else no("LIMIT-4", "no-unit-left", item=effect.arm))
    return lambda: units.gain(context.game, context.seat, effect.arm, context.source)


def recruit(context: EffectContext) -> Deed:
    """Give a unit of the seat's choice, or a figure on the square that set the trigger off (FF-109)."""
    game, seat, square = context.game, context.seat, context.subject
    fits = not pieces.check_room(game, seat, square) and not board.city_at(game, square)
    fits = fits and (not board.is_water(game, square) or bool(board.figures_at(game, seat, square)))
    arms = [arm for arm in ARMS if units.rank(game, seat, arm) and chance.left_in(game, arm)]
    figures = [kind for kind in FIGURES if fits and figures_left(game, seat, kind)]
    item = context.form.pick("item", [*arms, *figures, NONE], "FF-35", label=_label)

    def deed() -> None:
        if item in ARMS:
            units.gain(game, seat, item, context.source)
        elif item != NONE:
            figure = pieces.add_figure(game, seat, item, square)
            figure.moved = figure.held = figure.new = True
            game.tell("placed", seat=seat, item=item, square=square)
            if item == "army" and pieces.note_army_built(game, seat):
                fire(game, seat, "first_army_built")

    return deed
