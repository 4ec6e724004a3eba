"""Adds up a server's results. Every query reads an index of that server's or that person's rows alone."""

from collections import Counter
from statistics import median

from engine.host.match.people import Note
from engine.host.match.results import PlayerResult, Rating, WayOfWinning
from engine.host.match.stats import LadderRow, PersonStats, Tally
from engine.host.storage import readable, results
from engine.host.storage.database import Database

_GAMES_TIMED = 10  # the latest of a person's games, which their usual time to answer is taken from
# It steps through the index from each user to the next, and so reads one of a person's results, however many they have.
_LADDER = f"""
    WITH RECURSIVE rated (user) AS (
        SELECT 0 UNION ALL
        SELECT (SELECT min(user) FROM results WHERE guild = ?1 AND rated_games IS NOT NULL AND user > rated.user)
        FROM rated WHERE user IS NOT NULL
    )
    SELECT rated.user, name, mu, sigma, rated_games FROM rated CROSS JOIN results
    WHERE results.user = rated.user
    AND game = (SELECT game FROM results WHERE guild = ?1 AND user = rated.user AND {results.LATEST_RATING})
    AND rated.user NOT IN (SELECT user FROM off_ladder WHERE guild = ?1)"""


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def results_of(self, game: int) -> list[PlayerResult]:
        return [results.from_row(row) for row in await self._database.rows(results.SELECT_OF_GAME, game)]

    async def person(self, guild: int, user: int) -> PersonStats:
        """Add up a person's results on a server."""
        rows = await self._database.rows(
            """SELECT outcome, victory, civ, count(*) FROM results WHERE user = ? AND guild = ? AND outcome IS NOT NULL
               GROUP BY outcome, victory, civ""",
            *(user, guild),
        )
        outcomes, victories, played, won = Counter[str](), Counter[WayOfWinning](), Counter[str](), Counter[str]()
        for outcome, victory, civ, count in rows:
            outcomes[outcome] += count
            played[civ] += count
            if outcome == "won":
                victories[victory] += count
                won[civ] += count
        civs = {
            civ: Tally(played[civ], won[civ]) for civ in sorted(filter(None, played), key=lambda c: (-played[c], c))
        }
        total = Tally(outcomes.total(), outcomes["won"])
        return PersonStats(total, outcomes["left"], outcomes["no_winner"], dict(victories), civs)

    async def latest_name(self, guild: int, user: int) -> str:
        """Return the name that a person had in their latest result on a server, which may be empty."""
        latest = "SELECT max(game) FROM results WHERE user = ?1 AND guild = ?2"
        query = f"SELECT name FROM results WHERE user = ?1 AND game = ({latest})"
        rows = await self._database.rows(query, user, guild)
        return rows[0][0] if rows else ""

    async def usual_answer_time(self, guild: int, user: int) -> float | None:
        """Return the median of the seconds from a ping to a person's answer, in their latest games on a server."""
        rows = await self._database.rows(
            """SELECT CAST(private AS BLOB) FROM seats JOIN games ON id = game
               WHERE user = ? AND guild = ? AND private IS NOT NULL ORDER BY game DESC LIMIT ?""",
            *(user, guild, _GAMES_TIMED),
        )
        times = [seconds for (text,) in rows for seconds in readable.private(text).answer_times]
        return median(times) if times else None

    async def civilizations(self, guild: int) -> dict[str, Tally]:
        """Count how each civilization has fared for the people who began with it, in games played to a victory."""
        rows = await self._database.rows(
            """SELECT civ, count(*), sum(outcome = 'won') FROM results
               WHERE guild = ? AND victory IS NOT NULL AND victory != 'forfeit' AND starter GROUP BY civ""",
            guild,
        )
        tallies = {civ: Tally(games, wins) for civ, games, wins in rows}
        return dict(sorted(tallies.items(), key=lambda item: (-item[1].wins / item[1].games, -item[1].games)))

    async def ladder(self, guild: int) -> list[LadderRow]:
        """List everyone who has a rating on a server and has not left its ladder, the best first."""
        rated = [(user, name, Rating(*rating)) for user, name, *rating in await self._database.rows(_LADDER, guild)]
        scores, places = {user: rating.score for user, _, rating in rated}, dict[int, int]()
        rated.sort(key=lambda row: -scores[row[0]])
        return [LadderRow(places.setdefault(scores[row[0]], place), *row) for place, row in enumerate(rated, 1)]

    async def has_left_ladder(self, guild: int, user: int) -> bool:
        return bool(await self._database.rows("SELECT 1 FROM off_ladder WHERE guild = ? AND user = ?", guild, user))

    async def set_left_ladder(self, guild: int, user: int, left: bool) -> None:
        statement = (
            "REPLACE INTO off_ladder VALUES (?, ?)" if left else "DELETE FROM off_ladder WHERE (guild, user) = (?, ?)"
        )
        await self._database.write(lambda db: db.execute(statement, (guild, user)))

    # What /privacy shows, from every server

    async def all_results(self, user: int) -> list[tuple[int, PlayerResult]]:
        """List a person's results, each with its game's channel, the latest first."""
        rows = await self._database.rows(
            f"""SELECT channel, {results.COLUMNS} FROM results JOIN games ON id = game
                WHERE user = ? AND outcome IS NOT NULL ORDER BY game DESC""",
            user,
        )
        return [(channel, results.from_row(row)) for channel, *row in rows]

    async def all_notes(self, user: int) -> list[tuple[int, Note]]:
        """List a person's notes, each with its game's channel."""
        rows = await self._database.rows(
            """SELECT channel, CAST(private AS BLOB) FROM seats JOIN games ON id = game
               WHERE user = ? AND private IS NOT NULL ORDER BY game DESC""",
            user,
        )
        return [(channel, note) for channel, text in rows for note in readable.private(text).notes]
