"""Word a server's results, for screen readers and for the pictures' alt text."""

from engine.host.match.stats import LadderRow, PersonStats, Tally
from render.text.words import Words


def way_of_winning(words: Words, way: str) -> str:
    return words("stats-forfeit") if way == "forfeit" else words.name(f"victory-{way}")


def person_lines(words: Words, stats: PersonStats, row: LadderRow | None) -> list[str]:
    lines = [words("stats-total", games=stats.total.games, wins=stats.total.wins, losses=stats.losses)]
    lines += [words("stats-victories", way=way_of_winning(words, way), count=n) for way, n in stats.victories.items()]
    lines += [words("stats-left", count=stats.left)] if stats.left else []
    lines += [words("stats-without-winner", count=stats.without_winner)] if stats.without_winner else []
    lines += [words("stats-place", place=row.place, score=str(row.rating.score), games=row.rating.games)] if row else []
    return [*lines, *civilization_lines(words, stats.civs)]


def civilization_lines(words: Words, civs: dict[str, Tally]) -> list[str]:
    return [words("stats-civ", civ=civ, wins=t.wins, games=t.games, percent=t.percent) for civ, t in civs.items()]


def ladder_lines(words: Words, rows: list[LadderRow]) -> list[str]:
    return [
        words("stats-ladder-row", place=row.place, text=row.name, score=str(row.rating.score), games=row.rating.games)
        for row in rows
    ]
