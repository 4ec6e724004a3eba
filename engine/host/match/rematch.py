"""Seats the players of a game that is over in a new lobby, where each has to confirm."""

from random import Random

from msgspec.structs import replace

from engine.host.match import lobby, posts
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Person
from engine.host.match.results import PlayerResult
from engine.host.match.state import Computer, LeftServer, MatchSettings, SeatControl
from engine.model.messages import Refused, cannot
from engine.model.state import Game
from engine.rules.setup import playable


def settings_of(earlier: HostedMatch) -> MatchSettings:
    return replace(earlier.match.settings, starts_with=None)


def players_of(earlier: HostedMatch, results: list[PlayerResult]) -> dict[int, Person | Computer]:
    """Return who plays again, by their earlier seat. One who resigned does; one who has left the server does not."""
    resigned = {each.seat: Person(each.user, each.name) for each in results if each.user not in earlier.holders}
    players: dict[int, Person | Computer] = {}
    for seat, control in enumerate(earlier.match.controls):
        if isinstance(control.presence, Computer):
            players[seat] = resigned.get(seat, control.presence)
        elif not isinstance(control.presence, LeftServer):
            players[seat] = replace(earlier.people[seat], notes=[], answer_times=[])
    return players


def seat_all(change: Change, earlier: HostedMatch, players: dict[int, Person | Computer], seed: str) -> None:
    """Fill a new lobby, whose creator has confirmed by asking for it. It starts once all have."""
    match, civs = change.match, _new_civs(earlier.match.started, seed)
    for old, player in players.items():
        civ = None if match.settings.variants.deals_civs else civs[old]
        if isinstance(player, Computer):
            match.controls.append(SeatControl(civ, player))
        else:
            change.people[len(match.controls)] = player
            match.controls.append(SeatControl(civ, unconfirmed=player.user != change.creator))
    if change.creator not in change.holders:
        raise Refused(cannot("no-not-a-player"))
    match.rematch_of, match.settings.starts_with = earlier.id, len(players) if len(players) > 1 else None
    change.outbox += [posts.Lobby(), posts.RematchCall()]
    lobby.start_if_full(change, seed)


def _new_civs(game: Game, seed: str) -> list[str]:
    """Deal each seat another civilization than it had, from those that nobody had as far as they go."""
    rng, had = Random(f"{seed}/rematch"), [player.civ for player in game.players]
    unplayed = [civ for civ in playable(game.variants) if civ not in had]
    pool = [*rng.sample(unplayed, len(unplayed)), *rng.sample(had, len(had))][: len(had)]
    rng.shuffle(pool)
    while any(new == old for new, old in zip(pool, had, strict=True)):
        rng.shuffle(pool)
    return pool
