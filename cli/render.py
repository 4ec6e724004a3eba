"""Implement `civbot render`, which draws every kind of picture from a game between computer players."""

from pathlib import Path
from typing import Annotated

import typer

from cli.expansions import PLAYERS, ExpansionsOption, chosen
from engine import referee
from engine.host.selfplay import play_on
from engine.model.state import Game, Variants, View, copy
from engine.rules.setup import advised_capital
from engine.views import view_of
from render import pictures
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

COMPUTER_LEVEL = "easy"
MAX_ROUNDS = 60


def render(
    players: Annotated[int, PLAYERS] = 4,
    seed: Annotated[str, typer.Option(help="The same seed gives the same game.")] = "1",
    round: Annotated[int, typer.Option(min=0, max=MAX_ROUNDS, help="Draw the end of this round; 0 is setup.")] = 10,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write to.")] = Path("pictures"),
    lang: Annotated[str, typer.Option(help=f"One of {', '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
    expansions: ExpansionsOption = "",
) -> None:
    """Write every kind of picture for one round of a self-played game."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"{lang!r} is not one of {', '.join(LANGUAGES)}.", param_hint="'--lang'")
    variants = Variants(expansions=chosen(expansions, players))
    try:
        out.mkdir(parents=True, exist_ok=True)
        for picture in _draw_pictures(players, seed, variants, round, lang):
            (out / picture.filename).write_bytes(picture.data)
            typer.echo(out / picture.filename)
    except OSError as error:
        raise typer.BadParameter(f"cannot write to {out}: {error.strerror}.", param_hint="'--out'") from error


def _play_game(players: int, seed: str, variants: Variants) -> list[Game]:
    """Play a whole game, and return a copy of it at the start of each phase and at its end."""
    game, _ = referee.new_game(seed, [None] * players, variants)
    snapshots = [copy(game)]
    for _ in play_on(game, [COMPUTER_LEVEL] * players, MAX_ROUNDS, check=False):
        if game.result or (game.round, game.phase) != (snapshots[-1].round, snapshots[-1].phase):
            snapshots.append(copy(game))
    return snapshots


def _draw_pictures(players: int, seed: str, variants: Variants, round: int, language: str) -> list[pictures.Picture]:
    snapshots = _play_game(players, seed, variants)
    names = [Words(language).name(f"agent-{COMPUTER_LEVEL}")] * players
    views = [view_of(snapshot, None) for snapshot in snapshots]
    history = [view for view in views if view.round <= round]
    view, last = history[-1], views[-1]
    if last.round < round:
        typer.echo(f"This game ended in round {last.round}, so that round is drawn.", err=True)
    # A round's last snapshot follows its Movement, so the board marks all that changed since the round began.
    previous = next(earlier for earlier in history if earlier.round == view.round)
    return [
        pictures.board(view, language, previous, png=True),
        pictures.standings(view, language, names),
        _closeup_of_busiest_city(view, language),
        pictures.sheet(view_of(snapshots[len(history) - 1], 0), language, names, 0),
        pictures.market(view, language),
        pictures.techs(view, language),
        pictures.legend(language, view.ruleset),
        # With no battle so far, the game's first stands in; the victory card is always of its end.
        pictures.battle(next((later for later in views[len(history) - 1 :] if later.last_battle), view), language),
        pictures.victory(last, language, names),
        pictures.chart(history, language, names),
        pictures.timelapse(history, language),
    ]


def _closeup_of_busiest_city(view: View, language: str) -> pictures.Picture:
    cities = [city for player in view.players for city in player.cities]
    busiest = max(cities, key=lambda city: len(city.pieces), default=None)
    return pictures.closeup(view, language, busiest.square if busiest else advised_capital(view, 0), png=True)
