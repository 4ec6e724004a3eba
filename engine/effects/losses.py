"""What a whole action would cost its own seat besides its price, so that a person can be asked first.

All of it rests on what that seat may know, so it is the same on the real game and on one imagined from its view.
"""

from collections.abc import Iterator
from string import digits

from msgspec.structs import replace

from engine.effects import strikes, uses
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import BUILDINGS, CARDS, FIGURES, MAX_TRADE, PEOPLE
from engine.model.geometry import AROUND, Square
from engine.model.kinds import ActionKind
from engine.model.messages import Message, say
from engine.model.state import NONE, Figure, Game, Offer, Table
from engine.model.steps import Loot
from engine.rules import board, cities, income, markers, movement, pieces, spoils, trade, yields
from engine.rules.forms import Fields
from engine.rules.timing import has_part_left

_BUILDS: tuple[ActionKind, ...] = ("build", "build_two", "build_free")
_PLACEMENTS: tuple[ActionKind, ...] = ("person", "place_person", "place_wonder", "grow")
_MOVES: tuple[ActionKind, ...] = ("move", "explore", "sacrifice")


def losses(game: Game, seat: int, action: Action) -> list[Message]:
    """Return the pieces, movement, trade and offers that the seat would lose by a whole, legal action."""
    kind, fields = action.kind, action.fields
    if kind in _BUILDS:
        return list(_built_over(game, seat, fields))
    if kind == "found":
        return list(_by_founding(game, seat, fields))
    if kind in _PLACEMENTS:
        return list(_placed_over(game, seat, fields["square"]))
    if kind == "disband":
        return list(_by_disbanding(game, seat, fields))
    if kind == "reward":
        return list(_by_free_build(game, seat, fields))
    if kind == "arts" and fields.get("yield") == "trade":
        return list(_arts_overflow(game, seat, fields["city"]))
    if kind in _MOVES and fields["figures"] != movement.MOVING:
        return [*_points_left(game, seat), *(_city_state_left(game, seat, fields) if kind != "explore" else ())]
    if kind == "done" and game.phase == "movement" and not game.battle:
        return [*_points_left(game, seat), *_moves_unused(game, seat, game.players[seat].figures)]
    if kind == "card" or kind == "ability":
        return list(_by_effect(game, seat, _chosen_effect(game, seat, action), fields))
    if kind == "offer":
        return list(_by_offering(game, seat, fields))
    if kind == "accept":
        deal = next(deal for deal in game.offers if deal.id == fields["offer"])
        return list(_deal_overflow(game, seat, _net_trade(deal, seat)))
    if isinstance(step := game.steps[-1], Loot) and kind == "loot" and fields["prize"] == "trade":
        return list(_trade_overflow(game, seat, min(spoils.LOOT_AMOUNT, game.players[step.loser].trade)))
    return []


# Pieces


def _piece_lost(table: Table, seat: int, piece: str, square: Square) -> Iterator[Message]:
    yield say("lose-building" if piece in BUILDINGS else "lose-piece-for-good", item=piece, square=square)
    if count := table.players[seat].tokens.get(piece):
        yield say("lose-coins", item=piece, count=count)


def _covered(table: Table, seat: int, piece: str | None, square: Square) -> Iterator[Message]:
    """Yield what becomes of a piece when another is put on its square (BUILD-10)."""
    if piece in PEOPLE:
        yield say("lose-person-to-reserve", item=piece, square=square)
    elif piece:
        yield from _piece_lost(table, seat, piece, square)


def _placed_over(table: Table, seat: int, square: Square) -> Iterator[Message]:
    if square != NONE:
        yield from _covered(table, seat, board.piece_at(table, square), square)


def _built_over(table: Table, seat: int, fields: Fields) -> Iterator[Message]:
    standing = dict(board.own_city(table, seat, fields["city"]).pieces)
    for suffix in ("", "2"):
        item, square = fields.get(f"item{suffix}"), fields.get(f"square{suffix}")
        if item and square and item not in FIGURES:
            yield from _covered(table, seat, standing.get(square), square)
            standing[square] = item  # the second of two items may cover the first


def _by_free_build(table: Table, seat: int, fields: Fields) -> Iterator[Message]:
    if fields.get("item", NONE) not in (NONE, *FIGURES) and "square" in fields:
        yield from _placed_over(table, seat, fields["square"])


def _by_founding(table: Table, seat: int, fields: Fields) -> Iterator[Message]:
    """Yield the city-state that a new city would destroy, and the unclaimed gains that count its founder."""
    square = fields["square"]
    if city_state := table.city_states.get(square):
        yield say("lose-city-state", item=city_state, square=square, count=markers.CITY_STATE_CULTURE)
    player = table.players[seat]
    founder = next(figure for figure in board.figures_at(table, seat, square) if figure.kind == fields["figure"])
    rest = replace(player, figures=[figure for figure in player.figures if figure is not founder])
    later = replace(table, players=[rest if each is player else each for each in table.players])
    for source, gain in income.unclaimed(table, seat).items():
        lost = income.amount(table, seat, gain) - income.amount(later, seat, gain)
        if lost and founder.kind in gain.per:
            yield say("lose-gain", source=source, amounts=[f"{lost} {good}" for good in income.goods_of(gain)])


def _destroyed_with_city(table: Table, seat: int, centre: Square) -> Iterator[Message]:
    if (found := board.city_at(table, centre)) and found[0] == seat:
        yield say("lose-city", city=centre)
        for square, piece in found[1].pieces.items():
            yield from _piece_lost(table, seat, piece, square)
    for square in (centre, *AROUND[centre]):
        if figures := board.figures_at(table, seat, square):
            yield say("lose-figures", items=pieces.kinds(figures), square=square)


# Movement


def _points_left(table: Table, seat: int) -> Iterator[Message]:
    """Yield the points of the seat's group under way, if it has any use for them."""
    move, group = table.move, movement.under_way(table)
    if move and move.seat == seat and movement.can_go_on(table, seat, group, move.points):
        yield say("lose-points", items=pieces.kinds(group), square=group[0].square, points=move.points)


def _city_state_left(table: Table, seat: int, fields: Fields) -> Iterator[Message]:
    if city_state := movement.city_state_left(table, seat, fields["origin"], fields["figures"]):
        yield say("lose-control", item=city_state, square=fields["origin"])


def _by_disbanding(game: Game, seat: int, fields: Fields) -> Iterator[Message]:
    if fields["figures"] != movement.MOVING:
        yield from _points_left(game, seat)
        yield from _city_state_left(game, seat, fields)
    yield say("lose-disbanded", items=movement.kinds_named(game, fields["figures"]))
    if fields["marker"] != NONE and (marker := board.own_city(game, seat, fields["city"]).marker):
        yield say("lose-city-marker", item=marker, city=fields["city"])


def _moves_unused(table: Table, seat: int, figures: list[Figure]) -> Iterator[Message]:
    """Yield, square by square, those of these figures that could still make their move."""
    able = [figure for figure in movement.yet_to_move(table, seat) if figure in figures]
    for square, stack in pieces.stacks(able).items():
        yield say("lose-move", items=pieces.kinds(stack), square=square)


# Trade


def _trade_overflow(table: Table, seat: int, gain: int) -> Iterator[Message]:
    if (excess := table.players[seat].trade + gain - MAX_TRADE) > 0:
        yield say("lose-trade", count=excess, most=MAX_TRADE)


def _arts_overflow(table: Table, seat: int, centre: Square) -> Iterator[Message]:
    yield from _trade_overflow(table, seat, yields.culture(table, seat, board.own_city(table, seat, centre)))


def _net_trade(deal: Offer, seat: int) -> int:
    gain = deal.want.count("trade") - deal.give.count("trade")
    return gain if seat == deal.seat else -gain


def _deal_overflow(game: Game, seat: int, gain: int) -> Iterator[Message]:
    """Yield the trade that a deal would take past the dial's end (TRADE-2), as things stand."""
    if game.phase == "trade":
        yield from _trade_overflow(game, seat, gain)
        return
    # It settles once the next trade has been collected, along with the seat's other accepted deals.
    dial = min(MAX_TRADE, game.players[seat].trade + yields.trade(cities.with_scouts_assigned(game), seat))
    for deal in game.offers:
        if deal.accepted and seat in (deal.seat, deal.partner):
            dial = min(MAX_TRADE, dial + _net_trade(deal, seat))
    if (excess := dial + gain - MAX_TRADE) > 0:
        yield say("lose-trade-later", count=excess, trade=dial, most=MAX_TRADE)


def _by_offering(game: Game, seat: int, fields: Fields) -> Iterator[Message]:
    if earlier := trade.open_offer(game, seat, int(fields["partner"])):
        yield say("lose-offer", partner=earlier.partner, give=earlier.give, want=sorted(earlier.want))
    amounts = {
        field.rstrip(digits): int(count)
        for field, good in fields.items()
        if good == "trade" and (count := fields.get(f"{field}_count"))
    }
    yield from _deal_overflow(game, seat, amounts.get("want", 0) - amounts.get("give", 0))


# Cards and abilities


def _chosen_effect(table: Table, seat: int, action: Action) -> effects.Effect:
    source = action.fields[action.kind]
    use = CARDS[source].at(table.phase) if action.kind == "card" else uses.abilities_by_name(table, seat)[source][1]
    effect = use.effect
    if isinstance(effect, effects.OneOf):
        return next(each for each in effect.effects if each.name == action.fields["effect"])
    return effect


def _by_effect(table: Table, seat: int, effect: effects.Effect, fields: Fields) -> Iterator[Message]:
    match effect:
        case effects.Nuke():
            yield from _destroyed_with_city(table, seat, fields["city"])
        case effects.Obsolete():
            if any(fields["wonder"] in city.pieces.values() for city in table.players[seat].cities):
                yield say("lose-ability", item=fields["wonder"])
        case effects.Trade() | effects.TradeAndCulture():
            yield from _trade_overflow(table, seat, income.amount(table, seat, effect))
        case effects.AllArts() if fields.get("traded", NONE) != NONE:
            yield from _arts_overflow(table, seat, fields["traded"])
        case effects.FreeBuild():
            yield from _by_free_build(table, seat, fields)
        case effects.ExtraMove() | effects.Raid() | effects.DoubleSpeed():
            yield from _points_left(table, seat)
        case effects.Relocate() | effects.CrossTheEdge():
            yield from _moves_unused(table, seat, board.figures_at(table, seat, fields["origin"]))
        case effects.Lock():
            if any(figure.square == fields["square"] for figure in movement.under_way(table)):
                yield from _points_left(table, seat)
            if has_part_left(table, seat):
                yield from _moves_unused(table, seat, board.figures_at(table, seat, fields["square"]))
        case effects.Raze():
            army = strikes.razing_army(table, seat, fields["square"])
            if not army.moved or army in movement.under_way(table):
                yield from _points_left(table, seat)
            yield from _moves_unused(table, seat, [army])
