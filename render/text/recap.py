"""Sum up a round, and a game, from public facts."""

from collections import Counter

from engine.model.state import Player, Table, Victory, View
from engine.rules import prospects, yields
from render.text.words import Words


def round_lines(before: View, after: View, words: Words) -> list[str]:
    """Say what each seat has gained in a round and which victory it is nearest, and warn of who could win the next."""
    lines = [words("recap-title", round=after.round)]
    for seat in after.seats:
        progress = prospects.progress(after, seat)
        path = max(progress, key=lambda path: progress[path] / prospects.GOALS[path])
        near = way_to_victory(after, words, seat, path)
        gains = _gains(before, after, seat, words)
        lines.append(words("recap-seat", seat=seat, gained=len(gains), gains=words.listed(gains), near=near))
    for seat in after.seats:
        if paths := prospects.within_a_round(after, seat):
            ways = words.listed(words(f"recap-way-{path}") for path in paths)
            lines.append(words("recap-warning", seat=seat, ways=ways))
    return lines


def way_to_victory(table: Table, words: Words, seat: int, path: Victory) -> str:
    """Say how far a seat is on a path, such as "coins 6/15"."""
    return words(f"recap-near-{path}", count=prospects.progress(table, seat)[path], goal=prospects.GOALS[path])


def _gains(before: View, after: View, seat: int, words: Words) -> list[str]:
    old, new = before.players[seat], after.players[seat]
    things = _things(new) - _things(old)
    counts = {
        "cities": len({city.square for city in new.cities} - {city.square for city in old.cities}),
        "units": after.backs[seat]["units"] - before.backs[seat]["units"],
        "coins": yields.coins(after, seat) - yields.coins(before, seat),
        "steps": new.track - old.track,
    }
    return [
        *(words.goods([thing] * count) for thing, count in things.items()),
        *(words(f"recap-{name}", count=count) for name, count in counts.items() if count > 0),
    ]


def _things(player: Player) -> Counter[str]:
    """Count a seat's techs, policies, buildings, wonders, great people and figures."""
    pieces = (piece for city in player.cities for piece in city.pieces.values())
    return Counter(
        [*player.techs, *player.policies, *pieces, *player.reserve, *(figure.kind for figure in player.figures)]
    )


def result_line(table: Table, words: Words) -> str:
    """Say who has won a finished game, and how."""
    assert table.result
    winners, victory = table.result.winners, table.result.victory
    if not victory:
        return words("learning-game-over")
    return words("won", seats=[str(seat) for seat in winners], count=len(winners), victory=f"victory-{victory}")
