"""Describe a seat's own position, for its console. The rules compute all the numbers."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.effects import windows
from engine.model.catalogue import FACES, MARKERS, PERSON_CARDS, RESOURCES, UNITS
from engine.model.kinds import DebtKind
from engine.model.state import City, Figure, Game, Hand, Player, View
from engine.model.steps import ChooseCiv
from engine.rules import cities, city_actions, harvest, income, movement, people, pieces, trade, units, yields
from engine.rules.powers import gatherers, traits
from engine.rules.yields import Parts
from render.text.about import about
from render.text.actions import action as action
from render.text.actions import receiver
from render.text.battles import list_units
from render.text.words import Words

_SHOW_CITIES: tuple[DebtKind | None, ...] = ("start", "city", None)


def list_parts(words: Words, parts: Parts) -> str:
    """List the sources of a total with their amounts, such as "B2 2, C3 1, Communism 2"."""
    listed = (words("part-of-total", source=source, amount=amount) for source, amount in parts)
    return ", ".join(listed) or words("list-empty")


def for_task(view: View, words: Words, seat: int, task: DebtKind | None, ordered: Mapping[int, str] = {}) -> list[str]:
    """Describe as much of the seat's own position as it needs for what it owes.

    `ordered` has, by scout, the city that it is ordered to send to next turn.
    """
    if task == "choose_civ" and isinstance(step := view.steps[-1], ChooseCiv):
        return [f"**{words.name(civ)}**: {about(words, civ)}" for civ in step.civs]
    view = cities.with_scouts_assigned(view)
    lines = holdings(view, words, seat) if view.land else []
    if task in _SHOW_CITIES:
        lines += [city_line(view, words, seat, city, task == "city") for city in view.players[seat].cities]
    if task == "start":
        lines += _unclaimed_lines(view, words, seat)
    if scouts := gatherers(view, seat):
        sends = dict.fromkeys(_scout_phrase(view, words, seat, scout, ordered.get(scout.id)) for scout in scouts)
        lines.append(
            words("have-senders" if traits(view, seat).armies_gather else "have-scouts", sends=" · ".join(sends))
        )
    if task == "movement":
        lines += _movement_lines(view, words, seat)
    if task == "trade":
        lines += [words("offered", **trade.terms(deal)) for deal in view.offers if deal.partner == seat][:1]
    return lines


def _unclaimed_lines(view: View, words: Words, seat: int) -> Iterator[str]:
    gains = {source: gain for source, gain in income.unclaimed(view, seat).items() if income.amount(view, seat, gain)}
    for source, gain in gains.items():
        yield words(
            "have-unclaimed",
            source=source,
            amounts=[f"{income.amount(view, seat, gain)} {good}" for good in income.goods_of(gain)],
        )


def _scout_phrase(view: View, words: Words, seat: int, scout: Figure, ordered: str | None) -> str:
    """Say where a scout sends its square this turn and, if that differs, where it will from the next."""
    now, later = scout.sending, cities.served_city(view, seat, replace(scout, serves=ordered or scout.serves))
    if now == later:
        return words("have-scout", square=scout.square, city=receiver(words, now))
    if now:
        return words("have-scout-changing", square=scout.square, city=now, later=receiver(words, later))
    return words("have-scout-later", square=scout.square, city=receiver(words, later))


def _movement_lines(view: View, words: Words, seat: int) -> Iterator[str]:
    if view.move and view.move.seat == seat:
        group = movement.under_way(view)
        yield words("have-moving", items=pieces.kinds(group), square=group[0].square, points=view.move.points)
    if stacks := pieces.stacks(movement.yet_to_move(view, seat)):
        where = (words("have-stack", items=pieces.kinds(stack), square=at) for at, stack in stacks.items())
        yield words("have-unmoved", stacks=" · ".join(where), points=traits(view, seat).speed)
        if traits(view, seat).lone_army_speed:
            yield words("have-lone-speed", points=movement.speed_of(view, seat, ["army"]))
    elif not view.move:
        yield words("no-figures-to-move")


def holdings(view: View, words: Words, seat: int) -> list[str]:
    """Return a line with the seat's trade, culture, coins, government and policies, and more with what it holds.

    The view's own markers and cards are included, so `seat` must be the seat whose view it is.
    """
    player, hand = view.players[seat], view.hand
    things = [*player.resources, *player.reserve, *((*hand.markers, *hand.cards, *hand.people) if hand else ())]
    dials = words(
        "have-dials",
        trade=player.trade,
        culture=player.culture,
        coins=yields.coins(view, seat),
        government=player.government,
    )
    if player.policies:
        dials += f" · {words('have-policies', policies=player.policies, idle=int(traits(view, seat).policies_idle))}"
    return [dials, *([words("have-things", items=things)] if things else []), *cards_in_play(words, player)]


def city_line(view: View, words: Words, seat: int, city: City, detailed: bool = True) -> str:
    """Describe a city's yields and resources. If `detailed`, add a line on where production and culture come from."""
    view = cities.with_scouts_assigned(view)
    production, culture = yields.production_parts(view, seat, city), yields.culture_parts(view, seat, city)
    line = words(
        "have-city",
        kind="capital" if city.capital else "city",
        city=city.square,
        production=yields.total(production),
        culture=yields.total(culture),
        trade=yields.city_trade(view, seat, city),
        items=[resource for resource in RESOURCES if resource in harvest.resources_in_reach(view, seat, city)],
    )
    line = " ".join([line, *city_extras(words, city)])
    if (
        view.phase == "city"
        and (left := city_actions.actions_left(view, seat, city)) > 1
        and not city_actions.check_idle(view, seat, city)
    ):
        line += f" {words('have-actions', count=left)}"
    sources = words("have-city-parts", production=list_parts(words, production), culture=list_parts(words, culture))
    return f"{line}\n-# {sources}" if detailed else line


def city_extras(words: Words, city: City) -> Iterator[str]:
    """Yield a sentence each for a city's second centre, building program and marker, if it has them."""
    if city.second:
        yield words("have-metropolis", square=city.second)
    if city.program:
        yield words("have-program")
    if city.marker:
        yield words("have-city-marker", item=city.marker)


def cards_in_play(words: Words, player: Player) -> Iterator[str]:
    """Yield a line for a player's investments and one for their face-up great person cards, if they have any."""
    if player.investments:
        markers = (words("have-investment", item=name, count=count) for name, count in player.investments.items())
        yield words("have-investments", things=", ".join(markers))
    if player.people:
        yield words("position-people", items=player.people)


def _person_lines(view: View, words: Words, seat: int, own: Hand) -> Iterator[str]:
    if cards := [*view.players[seat].people, *own.people]:
        yield words("hand-people")
    for card in cards:
        states = [words("hand-person-down" if card in own.people else "hand-person-up")]
        if people.check_working(view, seat, card):
            states.append(words("hand-person-idle", person=PERSON_CARDS[card].type))
        elif card in own.people and (possible := people.instructions_for(card)):
            states.append(words.name(f"instruction-{own.instructions.get(card, possible[0])}"))
        yield f"- **{words.name(card)}** ({' · '.join(states)}): {about(words, card)}"


def _marker_lines(words: Words, own: Hand) -> Iterator[str]:
    for face in (MARKERS[marker] for marker in own.markers if MARKERS[marker] in FACES):
        yield f"- **{words.name(face)}**: {about(words, face)}"
    if own.glimpsed:
        seen = (words("position-on", thing=marker, square=square) for square, marker in own.glimpsed.items())
        yield words("hand-glimpsed-markers", things=words.listed(seen))


def _list_units(view: View, words: Words, seat: int, cards: list[str]) -> str:
    held = ((units.title(view, seat, UNITS[card].arm), units.numbers(view, seat, card)) for card in cards)
    return list_units(words, held)


def hand(view: View, words: Words) -> list[str]:
    """Describe the hand of the seat whose view this is, including everything that only it knows."""
    seat, own = view.seat, view.hand
    assert seat is not None and own
    lines = [
        *holdings(view, words, seat)[:1],
        words("hand-tokens", items=[*view.players[seat].resources, *own.markers]),
        *_marker_lines(words, own),
        words(
            "hand-units",
            health=int(units.has_health(view)),
            units=_list_units(view, words, seat, units.own_cards(view) if view.result else own.units),
        ),
        words("hand-cards", count=len(own.cards), limit=yields.hand_limit(view, seat)),
        *(f"- **{words.name(card)}**: {about(words, card)}" for card in own.cards),
        *_person_lines(view, words, seat, own),
    ]
    if view.battle and not view.result and any(side.seat == seat and not side.barbarian for side in view.battle.sides):
        lines.append(
            words("hand-battle", health=int(units.has_health(view)), units=_list_units(view, words, seat, own.battle))
        )
    techs = [tech for tech in (own.research, own.second_research) if tech]
    return [*lines, *([words("hand-research", tech=techs)] if techs else [])]


def window_line(game: Game, words: Words, seat: int) -> str | None:
    """Say how the seat stands with another's play that can be answered, or return None if there is no such play.

    It reads no other seat's hand.
    """
    window = windows.open_window(game)
    if not window or window.seat == seat:
        return None
    if not (answer := windows.answer_given(game, seat, window)):
        return words("window-you-can" if windows.can_respond(game, seat) else "window-you-cannot")
    return (
        words("window-you-passed")
        if answer == windows.PASS
        else words("window-you-answered", answer=action(words, answer))
    )
