"""Say where each number comes from, for /explain. The rules compute all the numbers."""

from engine.model.catalogue import THRESHOLDS
from engine.model.geometry import Square
from engine.model.state import View
from engine.rules import attacks, battle, board, cities, research, units, yields
from render.text.summaries import city_line, list_parts
from render.text.words import Words


def _sources(words: Words, parts: yields.Parts) -> str:
    """List the parts of a total that has just been given. An only part does not repeat the number."""
    return words("part-alone", source=parts[0][0]) if len(parts) == 1 else list_parts(words, parts)


def explain_cities(view: View, words: Words, seat: int, square: Square | None) -> list[str]:
    """Explain the yields of the seat's city on or next to `square`, or else of all its cities."""
    own = view.players[seat].cities
    lines = []
    for city in [city for city in own if square in (*city.centres, *city.outskirts)] or own:
        lines.append(city_line(view, words, seat, city))
        if blocked := board.blockaded(view, seat, city):
            lines.append(words("explain-blockaded", squares=blocked))
        for at, receiver in yields.sent_squares(view, seat).items():
            if (receiver == city.square) != (at in city.outskirts):
                lines.append(words("explain-sent", square=at, city=receiver))
    return lines


def explain_trade(view: View, words: Words, seat: int) -> list[str]:
    """Say how much trade the seat collects, and from where."""
    parts = yields.trade_parts(view, seat)
    return [
        words(
            "explain-trade", total=yields.total(parts), parts=list_parts(words, parts), trade=view.players[seat].trade
        )
    ]


def explain_coins(view: View, words: Words, seat: int) -> list[str]:
    """Say how many coins the seat has, and from where."""
    parts = yields.coin_parts(view, seat)
    return [words("explain-coins", total=yields.total(parts), parts=_sources(words, parts))]


def explain_founding(view: View, words: Words, seat: int, square: Square) -> list[str]:
    """Say why the seat cannot found a city on `square`, or what a city there would yield."""
    if refusal := board.check_revealed(view, square) or cities.check_founding(view, seat, square):
        return [words.say(refusal)]
    return [words("explain-can-found", square=square, amounts=words.say(cities.site_note(view, square)))]


def explain_attack(view: View, words: Words, seat: int, square: Square, armies: int) -> list[str]:
    """Explain each side's battle hand size and bonus if the seat attacked `square` with this many armies."""
    if refusal := attacks.check_attack(view, seat, square, armies):
        return [words.say(refusal)]
    origin = attacks.likely_origin(view, seat, square, armies)
    if not (fight := battle.matchup(view, seat, square, armies, origin)):
        return [words("explain-no-battle", square=square)]

    def side_line(side: battle.Contender) -> str:
        return words(
            "explain-side",
            seat=side.seat,
            cards=yields.total(side.hand),
            card_parts=list_parts(words, side.hand),
            units=units.owned(view, side.seat),
            bonus=yields.total(side.bonus),
            bonus_parts=_sources(words, side.bonus),
        )

    return [
        words("explain-attack", square=square, armies=armies),
        side_line(fight.attacker),
        side_line(fight.defender) if fight.defender else words("explain-barbarians"),
        *([words("explain-origin", square=origin)] if origin else []),
    ]


def explain_techs(view: View, words: Words, seat: int) -> list[str]:
    """Say for each level which techs the seat lacks and the trade they need, or why its pyramid has no space."""
    pyramid, player = research.rows(view, seat), view.players[seat]
    lines = []
    for level in THRESHOLDS:
        if refusal := research.check_space(pyramid, level):
            lines.append(words.say(refusal))
        else:
            techs = view.ruleset.techs.items()
            open_techs = [tech for tech, card in techs if card.level == level and tech not in player.techs]
            needed = research.threshold(view, seat, level)
            lines.append(words("explain-level", level=level, needed=needed, trade=player.trade, items=open_techs))
    return lines
