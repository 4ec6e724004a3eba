"""`civbot scenario`: run rule examples."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from engine.scenario.reading import Mistake, ScenarioError, read
from engine.scenario.runner import run

_COLOURS = {"ok": "green", "FAILED": "red", "MISTAKE": "yellow", "CRASHED": "red"}


def scenario(
    files: Annotated[list[Path], typer.Argument(help="Scenario files, or folders of them.", metavar="FILE...")],
) -> None:
    """Set up positions from TOML files, play them, and check what must follow."""
    passed = failed = 0
    for given in files:
        for path in (given.is_dir() and sorted(given.rglob("*.toml"))) or [given]:
            for verdict, subject, problem in _verdicts(path):
                typer.echo(f"{typer.style(f'{verdict:7}', fg=_COLOURS[verdict])} {subject}")
                if problem:
                    typer.echo(f"{'':7} {problem}")
                passed, failed = passed + (not problem), failed + bool(problem)
    typer.echo(f"{passed} passed, {failed} failed")
    if failed:
        raise typer.Exit(1)


def _verdicts(path: Path) -> Iterator[tuple[str, str, str]]:
    """Run a file's scenarios, yielding for each its verdict, its name and what is wrong."""
    try:
        scenarios = read(path.read_bytes())
    except OSError as error:
        yield "MISTAKE", str(path), "no .toml file in this folder" if path.is_dir() else str(error.strerror)
        return
    except Mistake as mistake:
        yield "MISTAKE", str(path), str(mistake)
        return
    for each in scenarios:
        subject = f"{path}: {each.title}"
        try:
            run(each)
        except ScenarioError as error:
            yield "MISTAKE" if isinstance(error, Mistake) else "FAILED", subject, str(error)
        except Exception as error:  # a file that crashes the engine is a good bug report, and the others still run
            yield "CRASHED", subject, f"{error!r}; this is a bug in civbot, please report it with the file"
        else:
            yield "ok", subject, ""
