"""Describe what a seat has and does, for its console. The rules compute all the numbers."""

from collections import Counter

from engine.model.actions import Action, split
from engine.model.catalogue import RESOURCES, UNITS
from engine.model.kinds import DebtKind
from engine.model.messages import SEAT_NAMES
from engine.model.state import NONE, City, View
from engine.rules import battle, city_actions, trade, units, yields
from engine.rules.yields import Parts
from render.text.about import about
from render.text.words import Plain, Words

_SHOW_CITIES: tuple[DebtKind | None, ...] = ("start", "city", None)


def list_parts(words: Words, parts: Parts) -> Plain:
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
    sources = words("have-city-parts", production=list_parts(words, production), culture=list_parts(words, culture))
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
        words("hand-units", units=_list_units(view, words, seat, units.own_cards(view) if view.result else own.units)),
        words("hand-cards", count=len(own.cards), limit=yields.hand_limit(view, seat)),
        *(f"- **{words.name(card)}**: {about(words, card)}" for card in own.cards),
    ]
    if view.battle and not view.result and any(side.seat == seat and not side.barbarian for side in view.battle.sides):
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
