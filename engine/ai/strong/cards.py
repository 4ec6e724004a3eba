"""Cards and abilities: what each would gain where it is best aimed, against what it costs."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.ai.strong import attacks, settling, techs, values
from engine.ai.strong.analysis import WIN, Idea, Outlook
from engine.ai.strong.victory_estimate import capital
from engine.model import vocabulary as effects
from engine.model.actions import Action, split
from engine.model.catalogue import BUILDINGS, CARDS, COINS_TO_WIN, LAND, PEOPLE, PIECE_ICONS, WONDERS, Icons
from engine.model.geometry import AROUND, Square, distance, steps_apart
from engine.model.state import NONE, City
from engine.rules import battle, board, government, pieces
from engine.rules.powers import traits

Aim: TypeAlias = tuple[float, dict[str, str]]

_KEEP = 0.6  # of its worth: what a card or token is worth if kept for later


def held(outlook: Outlook) -> Iterator[tuple[Action, effects.Effect, float]]:
    """Each card and unused ability of this phase, with its effect and its price other than tokens."""
    player, cards = outlook.player, outlook.hand.cards
    # With a full hand, the next card drawn would push one out.
    keep = _KEEP * (0.4 if len(cards) >= outlook.traits.hand or outlook.horizon < 2 else 1)
    for card in dict.fromkeys(cards):
        if CARDS[card].timing in (outlook.view.phase, "any"):
            yield Action("card", {"card": card}), CARDS[card].effect, keep * values.good(outlook, card)
    for source, ability in outlook.powers.abilities:
        if ability.timing not in (outlook.view.phase, "any") or f"{source}/{ability.timing}" in player.used:
            continue
        if player.trade >= ability.trade and player.culture >= ability.culture:
            price = techs.trade_cost(outlook, ability.trade) + ability.culture * outlook.culture
            yield Action("ability", {"ability": source}), ability.effect, price


def cheapest(outlook: Outlook, action: Action) -> tuple[float, Action] | None:
    """The action, finished with the payment that hurts least, and what that costs."""

    def price(whole: Action) -> float:
        tokens = split(whole.fields["pay"]) if "pay" in whole.fields else []
        takers = [int(seat) for field, seat in whole.fields.items() if field.startswith("coin_to")]
        gifts = sum(_coin_given(outlook, seat) for seat in takers)
        return _KEEP * sum(values.good(outlook, token, held=True) for token in tokens) + gifts

    return min(
        ((price(whole), whole) for whole in outlook.choices.completions(action)), key=lambda way: way[0], default=None
    )


def _coin_given(outlook: Outlook, rival: int) -> float:
    near = outlook.race(rival)["economic"] < 1.5
    return WIN if near else 0.7 * outlook.harm(rival, Icons(coins=1))


def ideas(outlook: Outlook) -> Iterator[Idea]:
    """For the seat's own part of the phase. Production is left to the city that needs it."""
    for action, effect, price in held(outlook):
        if isinstance(effect, effects.Cancel | effects.Gift | effects.Production):
            continue
        if not outlook.choices.possible(action):
            continue
        for gain, fields in sorted(_aims(outlook, effect), key=lambda aim: -aim[0]):
            if gain <= price:
                break
            if paid := cheapest(outlook, Action(action.kind, action.fields | fields)):
                yield gain - price - paid[0], paid[1]
                break


def boosts(outlook: Outlook, city: City) -> list[tuple[int, float, Action]]:
    """The ways to give this city more production: how much, at what price."""
    return [
        (effect.amount, price + paid[0], paid[1])
        for action, effect, price in held(outlook)
        if isinstance(effect, effects.Production) and (paid := cheapest(outlook, action.with_("city", city.square)))
    ]


def _rival_cities(outlook: Outlook) -> list[tuple[int, City]]:
    return [(owner, city) for owner, city in board.cities(outlook.view) if owner != outlook.me]


def _aims(outlook: Outlook, effect: effects.Effect) -> Iterator[Aim]:
    view = outlook.view
    match effect:
        case effects.OneOf():
            for each in effect.effects:
                yield from ((gain, {"effect": each.name, **fields}) for gain, fields in _aims(outlook, each))
        case effects.Coin():
            ready = sum(
                isinstance(each, effects.Coin) and outlook.choices.possible(action) for action, each, _ in held(outlook)
            )
            yield WIN if outlook.coins + ready >= COINS_TO_WIN else outlook.coin, {}
        case effects.Trade():
            gain = -techs.trade_cost(outlook, -effect.amount)
            for rival in outlook.rivals:
                yield gain - 0.6 * effect.rival_gets * outlook.spite(rival), {"rival": str(rival)}
        case effects.FreeFigure():
            scouts = sum(figure.kind == "scout" for figure in outlook.player.figures)
            yield settling.new_scout(outlook, scouts)[0], {"figure": "scout"}
            yield attacks.ARMY * (3 if outlook.path == "military" else 1), {"figure": "army"}
        case effects.CopyTech():
            if lesson := techs.best_lesson(outlook, outlook.rivals):
                yield lesson[0], {"tech": lesson[1]}
        case effects.SwapTechs():
            for rival in outlook.rivals:
                if lesson := techs.best_lesson(outlook, [rival], effect.level):
                    taught = (20 if outlook.path_of(rival) == "tech" else 10) * outlook.spite(rival)
                    yield lesson[0] - taught, {"rival": str(rival), "tech": lesson[1]}
        case effects.Revolt():
            for rival in outlook.rivals:
                if view.players[rival].government != government.ANARCHY:
                    yield 14 * outlook.spite(rival), {"rival": str(rival)}
        case effects.KillUnit():
            for rival in outlook.rivals:
                besieged = outlook.path == "military" and rival == outlook.victim
                feared = sum(t.danger() for t in outlook.threats if outlook.enemies.get(t.origin) == rival)
                yield attacks.UNIT * outlook.spite(rival) + 12 * besieged + feared / 3, {"rival": str(rival)}
        case effects.Obsolete():
            for owner, city in _rival_cities(outlook):
                for wonder in (piece for piece in city.pieces.values() if piece in WONDERS):
                    yield outlook.harm(owner, Icons(trade=3)), {"wonder": wonder}
        case effects.Demolish() | effects.Raze():
            yield from _demolitions(outlook, effect.buildings if isinstance(effect, effects.Demolish) else 1)
        case effects.Nuke():
            for owner, city in _rival_cities(outlook):
                own = sum(distance(figure.square, city.square) <= 1 for figure in outlook.player.figures)
                yield 70 * outlook.spite(owner) - attacks.SCOUT * own, {"city": city.square}
        case effects.Terraform():
            yield from _terraformings(outlook, LAND[effect.into].icons)
        case effects.Kill():
            yield from _killings(outlook, effect)
        case effects.Push():
            yield from _pushes(outlook, effect.steps)
        case effects.Lock():
            # Only a stack that is yet to move this round can be held back.
            order = view.order()
            for threat in outlook.threats:
                if order.index(outlook.enemies[threat.origin]) > order.index(outlook.me):
                    yield threat.danger() / 2, {"square": threat.origin}
        case effects.Relocate():
            yield from _landings(outlook)
        case _:
            yield values.gain(outlook, effect), {}


def _demolitions(outlook: Outlook, count: int) -> Iterator[Aim]:
    view, targets = outlook.view, []
    for owner, city in _rival_cities(outlook):
        for at, piece in city.pieces.items():
            if piece in BUILDINGS:
                loss = outlook.harm(owner, PIECE_ICONS[piece]) - outlook.harm(owner, LAND[view.land[at]].icons)
                targets.append((loss, at))
        if city.walls:
            targets.append((outlook.harm(owner, Icons(combat=battle.WALLS_BONUS if city.capital else 1)), city.square))
    targets.sort(reverse=True)
    for n, (loss, at) in enumerate(targets):
        chosen = targets[n + 1 : n + count]
        more = {f"square{k}": square for k, (_, square) in enumerate(chosen, start=2)}
        rest = {f"square{len(chosen) + 2}": NONE} if len(chosen) + 1 < count else {}
        yield loss + sum(each for each, _ in chosen), {"square": at, **more, **rest}


def _terraformings(outlook: Outlook, into: Icons) -> Iterator[Aim]:
    view = outlook.view
    for owner, city in board.cities(view):
        for at in (at for at in AROUND[city.square] if at not in city.pieces):
            if owner == outlook.me:
                yield outlook.icons(into) - values.square(outlook, at), {"square": at}
            else:
                yield outlook.harm(owner, board.icons_at(view, at)) - outlook.harm(owner, into), {"square": at}
    for at, owner in outlook.enemies.items():
        if board.icons_at(view, at).coins and not battle.armies_at(view, owner, at):
            yield outlook.harm(owner, Icons(coins=1)), {"square": at}


def _killings(outlook: Outlook, effect: effects.Kill) -> Iterator[Aim]:
    view = outlook.view
    for at, owner in outlook.enemies.items():
        stack = board.figures_at(view, owner, at)
        for name, group in pieces.groups_of(stack, effect.figures).items():
            share = len(group) / len(stack) + 0.01 * name.count("scout")
            yield attacks.relief(outlook, at) * share, {"square": at, "victim": name}
    for owner, city in _rival_cities(outlook) if effect.whole_square else ():
        for at, piece in city.pieces.items():
            if piece in PEOPLE:
                yield outlook.harm(owner, PIECE_ICONS[piece]), {"square": at, "victim": "great_person"}


def _pushes(outlook: Outlook, steps: int) -> Iterator[Aim]:
    view = outlook.view

    def remoteness(at: Square) -> int:
        return min(steps_apart(at, city.square) for city in outlook.player.cities)

    for origin, owner in outlook.enemies.items():
        gain = 0.4 * attacks.relief(outlook, origin) * min(1, steps / traits(view, owner).speed)
        for to in view.land:
            if steps_apart(origin, to) <= steps and (further := remoteness(to) - remoteness(origin)) > 0:
                yield gain * further / steps, {"origin": origin, "to": to}


def _landings(outlook: Outlook) -> Iterator[Aim]:
    """Ship armies to within a move of the capital that is to fall."""
    view, speed = outlook.view, outlook.traits.speed
    if outlook.path != "military":
        return
    target = capital(view, outlook.victim).square
    for origin in dict.fromkeys(figure.square for figure in outlook.player.figures if figure.kind == "army"):
        for to in view.land if steps_apart(origin, target) > 2 * speed else ():
            if board.is_water(view, to) and steps_apart(to, target) <= speed:
                armies = battle.armies_at(view, outlook.me, origin) + battle.armies_at(view, outlook.me, to)
                yield 8 * armies - 0.1 * steps_apart(to, target), {"origin": origin, "to": to}
