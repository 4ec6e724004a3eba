"""`civbot render`: every kind of picture, from a game that computer players play."""

from pathlib import Path
from typing import Annotated

import typer

from engine import referee
from engine.host.selfplay import play_on
from engine.model.catalogue import LAYOUTS
from engine.model.state import Game, View, copy
from engine.rules.setup import advised_capital
from engine.views import view_of
from render import pictures
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

PLAYER = "easy"
MOST_ROUNDS = 60


def render(
    players: Annotated[int, typer.Option(min=min(LAYOUTS), max=max(LAYOUTS), help="How many seats.")] = 4,
    seed: Annotated[str, typer.Option(help="The same seed gives the same game.")] = "1",
    round: Annotated[int, typer.Option(min=0, max=MOST_ROUNDS, help="Draw the end of this round; 0 is setup.")] = 10,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write to.")] = Path("pictures"),
    lang: Annotated[str, typer.Option(help=f"One of {', '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
) -> None:
    """Write every kind of picture for one round of a self-played game."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"{lang!r} is not one of {', '.join(LANGUAGES)}.", param_hint="'--lang'")
    try:
        out.mkdir(parents=True, exist_ok=True)
        for picture in _pictures(players, seed, round, lang):
            (out / picture.filename).write_bytes(picture.data)
            typer.echo(out / picture.filename)
    except OSError as error:
        raise typer.BadParameter(f"cannot write to {out}: {error.strerror}.", param_hint="'--out'") from error


def play(players: int, seed: str) -> list[Game]:
    """The game as each phase gives way to the next, and as it ends."""
    game, _ = referee.new_game(seed, [None] * players)
    stages = [copy(game)]
    for _ in play_on(game, [PLAYER] * players, MOST_ROUNDS, check=False):
        if game.result or (game.round, game.phase) != (stages[-1].round, stages[-1].phase):
            stages.append(copy(game))
    return stages


def _pictures(players: int, seed: str, round: int, language: str) -> list[pictures.Picture]:
    stages = play(players, seed)
    names = [Words(language).name(f"agent-{PLAYER}")] * players
    whole = [view_of(stage, None) for stage in stages]
    history = [view for view in whole if view.round <= round]
    view, last = history[-1], whole[-1]
    if last.round < round:
        typer.echo(f"This game ended in round {last.round}, so that round is drawn.", err=True)
    # The last stage of a round follows its Movement, so the news is whatever came after the round began.
    previous = next(earlier for earlier in history if earlier.round == view.round)
    return [
        pictures.board(view, language, previous, png=True),
        pictures.standings(view, language, names),
        _closeup(view, language),
        pictures.sheet(view_of(stages[len(history) - 1], 0), language, names, 0),
        pictures.market(view, language),
        pictures.techs(view, language),
        pictures.legend(language),
        # With no battle so far, the game's first stands in; the victory card is always of its end.
        pictures.battle(next((later for later in whole[len(history) - 1 :] if later.last_battle), view), language),
        pictures.victory(last, language, names),
        pictures.chart(history, language, names),
        pictures.timelapse(history, language),
    ]


def _closeup(view: View, language: str) -> pictures.Picture:
    cities = [city for player in view.players for city in player.cities]
    busiest = max(cities, key=lambda city: len(city.pieces), default=None)
    return pictures.closeup(view, language, busiest.square if busiest else advised_capital(view, 0), png=True)
