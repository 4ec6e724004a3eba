"""`civbot selfplay`."""

import sys
import traceback
from enum import StrEnum
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from cli.expansions import PLAYERS, ExpansionsOption, chosen
from engine.ai.roster import AGENTS
from engine.host import selfplay as games_between_computers
from engine.host.selfplay import Report, VisitsReport
from engine.host.sittings import Habits


class Pace(StrEnum):
    strict = "strict"
    quick = "quick"


def _agents_by_seat(agents: str, players: int) -> list[str]:
    names = [name.strip().lower() for name in agents.split(",")]
    if unknown := [name for name in names if name not in AGENTS]:
        raise typer.BadParameter(f"there is no {unknown[0]!r}; choose from {', '.join(AGENTS)}", param_hint="--agents")
    if len(names) not in (1, players):
        raise typer.BadParameter(f"give one name, or one for each of the {players} players", param_hint="--agents")
    return names * (players // len(names))


def _sentence(report: Report) -> str:
    winners = ", ".join(f"seat {seat} ({report.agents[seat]}, {report.civs[seat]})" for seat in report.winners)
    outcome = f"{report.victory} victory for {winners}" if report.victory else "no winner"
    sittings = f", {report.sittings} sittings" if report.sittings is not None else ""
    days = f", {report.days:.1f} days" if isinstance(report, VisitsReport) else ""
    return f"seed {report.seed}: {outcome} after {report.rounds} rounds, {report.actions} actions{sittings}{days}"


def selfplay(
    games: Annotated[int, typer.Option(min=1, help="How many games, on consecutive seeds.")] = 1,
    players: Annotated[int, PLAYERS] = 4,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    agents: Annotated[
        str, typer.Option(help=f"One of {', '.join(AGENTS)} for all seats, or one for each: A,B.")
    ] = "easy",
    max_rounds: Annotated[int, typer.Option(min=1)] = 60,
    expansions: ExpansionsOption = "",
    pace: Annotated[
        Pace | None,
        typer.Option(help="Count the sittings at this pace, of seats that research ahead and let the computer fight."),
    ] = None,
    visits: Annotated[
        int | None,
        typer.Option(min=1, max=100, help="Count the days and sittings of people who look in this often a day."),
    ] = None,
    battles_by_hand: Annotated[
        bool, typer.Option(help="With --pace or --visits: seats fight each other turn by turn.")
    ] = False,
    defaults: Annotated[
        bool, typer.Option("--defaults", help="With --pace: seats fight every battle and never research ahead.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Play games between computer players, checking the invariants after every action."""
    seats, boxes = _agents_by_seat(agents, players), chosen(expansions, players)
    if visits and (pace or defaults):
        raise typer.BadParameter(
            "it plays at a new game's defaults, without --pace or --defaults", param_hint="--visits"
        )
    habits = Habits() if defaults else Habits("barbarians" if battles_by_hand else "always", research_ahead=True)
    terminal = Console(stderr=True)
    with Progress(
        console=terminal, transient=True, disable=not terminal.is_terminal, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        for number in bar.track(range(seed, seed + games), description="Playing"):
            try:
                report = (
                    games_between_computers.with_visits(number, seats, max_rounds, visits, battles_by_hand, boxes)
                    if visits
                    else games_between_computers.selfplay(
                        number, seats, max_rounds, pace.value if pace else None, habits, boxes
                    )
                )
            except Exception as error:
                traceback.print_exc()
                print(f"The game with seed {number} broke: {error}", file=sys.stderr)
                raise typer.Exit(1) from None
            print(msgspec.json.encode(report).decode() if json else _sentence(report), flush=True)
