"""Describe what a seat has and where each number comes from. The rules compute all the numbers."""

from collections import Counter

from engine.model.actions import Action, split
from engine.model.catalogue import RESOURCES, TECHS, THRESHOLDS, UNITS
from engine.model.geometry import AROUND, Square
from engine.model.kinds import DebtKind
from engine.model.messages import SEAT_NAMES
from engine.model.state import NONE, City, View
from engine.rules import battle, board, cities, city_actions, research, trade, units, yields
from engine.rules.powers import traits
from engine.rules.yields import Parts
from render.text.about import about
from render.text.words import Plain, Words

_SHOW_CITIES: tuple[DebtKind | None, ...] = ("start", "city", None)


def _list_parts(words: Words, parts: Parts) -> Plain:
    """List the sources of a total with their amounts, such as "B2 2, C3 1, Communism 2"."""
    return Plain(", ".join(f"{words.name(source)} {amount}" for source, amount in parts) or words("list-empty"))


def for_task(view: View, words: Words, seat: int, task: DebtKind | None) -> list[str]:
    """Describe as much of the seat's own position as it needs for what it owes."""
    lines = holdings(view, words, seat) if view.land else []
    if task in _SHOW_CITIES:
        lines += [city_line(view, words, seat, city, task == "city") for city in view.players[seat].cities]
    if task == "trade":
        lines += [words("offered", **trade.terms(deal)) for deal in view.offers if deal.partner == seat][:1]
    return lines


def holdings(view: View, words: Words, seat: int) -> list[str]:
    """Return a line with the seat's trade, culture, coins and government, and another with what it holds, if anything.

    The view's own markers and cards are included, so `seat` must be the seat whose view it is.
    """
    player, hand = view.players[seat], view.hand
    things = [*player.resources, *player.reserve, *((*hand.markers, *hand.cards) if hand else ())]
    dials = words(
        "have-dials",
        trade=player.trade,
        culture=player.culture,
        coins=yields.coins(view, seat),
        government=player.government,
    )
    return [dials, *([words("have-things", items=things)] if things else [])]


def city_line(view: View, words: Words, seat: int, city: City, detailed: bool = True) -> str:
    """Describe a city's yields and resources. If `detailed`, add a line on where production and culture come from."""
    production, culture = yields.production_parts(view, seat, city), yields.culture_parts(view, seat, city)
    line = words(
        "have-city",
        kind="capital" if city.capital else "city",
        city=city.square,
        production=yields.total(production),
        culture=yields.total(culture),
        trade=yields.city_trade(view, seat, city),
        items=[
            resource for resource in RESOURCES if resource in city_actions.resource_icons(view, seat, city).values()
        ],
    )
    sources = words("have-city-parts", production=_list_parts(words, production), culture=_list_parts(words, culture))
    return f"{line}\n-# {sources}" if detailed else line


def _list_units(view: View, words: Words, seat: int, cards: list[str]) -> Plain:
    """List units by name and strength, counting equal ones together."""
    named = Counter(
        f"{words.name(units.title(view, seat, UNITS[card].arm))} {units.strength(view, seat, card)}" for card in cards
    )
    return words.listed(words("counted", count=n, thing=Plain(name)) if n > 1 else name for name, n in named.items())


def hand(view: View, words: Words) -> list[str]:
    """Describe the hand of the seat whose view this is, including everything that only it knows."""
    seat, own = view.seat, view.hand
    assert seat is not None and own
    lines = [
        *holdings(view, words, seat)[:1],
        words("hand-tokens", items=[*view.players[seat].resources, *own.markers]),
        words("hand-units", units=_list_units(view, words, seat, own.units)),
        words("hand-cards", count=len(own.cards), limit=yields.hand_limit(view, seat)),
        *(f"- **{words.name(card)}**: {about(words, card)}" for card in own.cards),
    ]
    if view.battle and any(side.seat == seat and not side.barbarian for side in view.battle.sides):
        lines.append(words("hand-battle", units=_list_units(view, words, seat, own.battle)))
    return [*lines, *([words("hand-research", tech=own.research)] if own.research else [])]


def battle_lines(view: View, words: Words) -> list[str]:
    """Describe each side of the battle under way, and the enemy's hand if this view may see it."""
    fight = view.battle
    assert fight
    lines = [
        words(
            "battle-side",
            seat=battle.who(side),
            total=total,
            bonus=side.bonus,
            count=view.backs[side.seat]["battle"],
        )
        for side, total in zip(fight.sides, battle.totals(fight), strict=True)
    ]
    if view.enemy_hand is not None:
        enemy = next(side for side in fight.sides if side.seat != view.seat)
        seen = (
            f"{words.name(battle.title(view, enemy, card))} {battle.strength(view, enemy, card)}"
            for card in view.enemy_hand
        )
        lines.append(words("battle-enemy-hand", units=words.listed(seen)))
    return lines


def action(words: Words, taken: Action) -> Plain:
    """Describe an action by its name and the values of its fields, such as "Build: C3, Library, D3"."""
    values = [
        words.seat(int(value)) if field.rstrip("0123456789") in SEAT_NAMES else words.names(split(value))
        for field, value in (
            (field, UNITS[value].arm if value in UNITS else value) for field, value in taken.fields.items()
        )
        if value != NONE and not field.startswith(("rush", "attack")) and all(map(words.knows, split(value)))
    ]
    return Plain(words.name(f"action-{taken.kind}") + (f": {', '.join(values)}" if values else ""))


# The functions below answer /explain.


def explain_cities(view: View, words: Words, seat: int, square: Square | None) -> list[str]:
    """Explain the yields of the city on or next to `square`, whoever owns it, or else of all the seat's cities."""
    found = square and (board.city_at(view, square) or board.city_around(view, square))
    shown = [found] if found else [(seat, city) for city in view.players[seat].cities]
    lines = []
    for owner, city in shown:
        lines.append(city_line(view, words, owner, city))
        if blocked := board.blockaded(view, owner, city):
            lines.append(words("explain-blockaded", squares=blocked))
        for at, receiver in yields.sent_squares(view, owner).items():
            if (receiver == city.square) != (at in AROUND[city.square]):
                lines.append(words("explain-sent", square=at, city=receiver))
    return lines


def explain_trade(view: View, words: Words, seat: int) -> list[str]:
    """Say how much trade the seat collects, and from where."""
    parts = yields.trade_parts(view, seat)
    return [
        words(
            "explain-trade", total=yields.total(parts), parts=_list_parts(words, parts), trade=view.players[seat].trade
        )
    ]


def explain_coins(view: View, words: Words, seat: int) -> list[str]:
    """Say how many coins the seat has, and from where."""
    parts = yields.coin_parts(view, seat)
    return [words("explain-coins", total=yields.total(parts), parts=_list_parts(words, parts))]


def explain_founding(view: View, words: Words, seat: int, square: Square) -> list[str]:
    """Say why the seat cannot found a city on `square`, or what a city there would yield."""
    if refusal := board.check_revealed(view, square) or cities.check_founding(view, seat, square):
        return [words.say(refusal)]
    return [words("explain-can-found", square=square, amounts=Plain(words.say(cities.site_note(view, square))))]


def explain_attack(view: View, words: Words, seat: int, square: Square, armies: int) -> list[str]:
    """Explain each side's battle hand size and bonus if the seat attacked `square` with this many armies."""

    def side_line(side_seat: int, count: int, city: City | None) -> str:
        cards, bonus = battle.hand_parts(view, side_seat, count, city), battle.bonus_parts(view, side_seat, city)
        return words(
            "explain-side",
            seat=side_seat,
            cards=yields.total(cards),
            card_parts=_list_parts(words, cards),
            units=view.backs[side_seat]["units"],
            bonus=yields.total(bonus),
            bonus_parts=_list_parts(words, bonus),
        )

    lines = [words("explain-attack", square=square, armies=armies), side_line(seat, armies, None)]
    found, holder = board.city_at(view, square), board.enemy_squares(view, seat).get(square)
    if view.markers.get(square) == "village":
        return [*lines, words("explain-barbarians")]
    if found and found[0] != seat:
        walls = found[1].walls and not traits(view, seat).breaks_walls
        return [*lines, side_line(found[0], 0, City(square, found[1].capital, walls))]
    if holder is not None and (defenders := battle.armies_at(view, holder, square)):
        return [*lines, side_line(holder, defenders, None)]
    return [*lines, words("explain-no-battle", square=square)]


def explain_techs(view: View, words: Words, seat: int) -> list[str]:
    """Say for each level which techs the seat lacks and the trade they need, or why its pyramid has no space."""
    pyramid, player = research.rows(view, seat), view.players[seat]
    lines = []
    for level in THRESHOLDS:
        if refusal := research.check_space(pyramid, level):
            lines.append(words.say(refusal))
        else:
            open_techs = [tech for tech, card in TECHS.items() if card.level == level and tech not in player.techs]
            needed = research.threshold(view, seat, level)
            lines.append(words("explain-level", level=level, needed=needed, trade=player.trade, items=open_techs))
    return lines
