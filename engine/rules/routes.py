"""Where a group of figures can go."""

from typing import TypeAlias

from engine.model.catalogue import RELICS
from engine.model.geometry import BESIDE, Square, steps_apart
from engine.model.messages import Refusal, no
from engine.model.state import Figure, Table
from engine.rules import board
from engine.rules.powers import closed_squares, traits

Path: TypeAlias = list[Square]
"""The squares of a route, beginning with the one that the group stands on."""


def _centres(table: Table, seat: int) -> tuple[list[Square], list[Square]]:
    """Return the centres of the seat's cities, and those of its rivals'."""
    own: list[Square] = []
    others: list[Square] = []
    for owner, player in enumerate(table.players):
        centres = own if owner == seat else others
        for city in player.cities:
            centres.append(city.square)
            if city.second:
                centres.append(city.second)
    return own, others


def hostile_squares(table: Table, seat: int) -> set[Square]:
    """Return the squares on entering which the seat's move ends (MOVE-11)."""
    return {*table.markers, *board.enemy_squares(table, seat), *_centres(table, seat)[1]}


class Walker:
    """Works out where one group of figures may step, stop and go on the map as it stands."""

    def __init__(self, table: Table, seat: int, group: list[Figure]) -> None:
        self.table, self.size = table, len(group)
        self.traits = traits(table, seat)
        self.limit = self.traits.stacking_limit
        ids = [figure.id for figure in group]
        self.friends: dict[Square, int] = {}
        for figure in table.players[seat].figures:
            if figure.id not in ids:
                self.friends[figure.square] = self.friends.get(figure.square, 0) + 1
        self.enemies = board.enemy_squares(table, seat)
        self.own_centres, self.enemy_centres = _centres(table, seat)
        self.hostile = {*table.markers, *self.enemies, *self.enemy_centres}
        """The `hostile_squares`, from the parts that are at hand."""
        kinds = {figure.kind for figure in group}
        self.scout_limits_apply = "scout" in kinds and not ("army" in kinds and table.variants.escorts)
        relics = table.relics if "army" not in kinds else {}
        self.barred_relics = [at for at, name in relics.items() if not RELICS[name].admits_scouts]
        self.closed = closed_squares(table, seat)

    def check_step(self, square: Square) -> Refusal | None:
        """Check that the group may be on this square, if only in passing."""
        if square not in self.table.land:
            return board.check_revealed(self.table, square)
        if not self.traits.crosses_water and board.is_water(self.table, square):
            return no("MOVE-7", "no-enter-water", square=square)
        if (there := self.friends.get(square, 0)) + self.size > self.limit:
            return no("MOVE-5", "no-stack-full", square=square, there=there, limit=self.limit)
        if square in self.barred_relics:
            return no("WW-82", "no-scout-onto-relic", item=self.table.relics[square], square=square)
        return None

    def check_stop(self, square: Square) -> Refusal | None:
        """Check that the group's move may end on this square."""
        if not self.traits.stops_on_water and board.is_water(self.table, square):
            return no("MOVE-7", "no-stop-on-water", square=square)
        if square in self.own_centres:
            return no("MOVE-8", "no-stop-in-centre", square=square)
        if square in self.closed:
            return no("FF-123", "no-stop-in-closed", square=square)
        if square not in self.hostile:
            return None
        marker = self.table.markers.get(square)
        if self.scout_limits_apply and not marker:
            return no("MOVE-10", "no-scout-into-enemy", square=square)
        if self.scout_limits_apply and marker and not (marker == "hut" and self.traits.scouts_take_huts):
            return no("HUT-1", "no-scout-into-marker", square=square, marker=marker)
        if square in self.enemy_centres and self.traits.spares_cities:
            return no("MOVE-14", "no-attack-on-city", square=square)
        return None

    def paths(self, origin: Square, points: int) -> dict[Square, Path]:
        """Return a shortest path to every square that the group can get onto, the nearest first."""
        land, locked = self.table.land, self.table.locked
        found = {origin: [origin]}
        seen = {origin}
        edge = [origin]
        for _ in range(points):
            reached = []
            for here in edge:
                if here in locked or (here in self.hostile and here != origin and not self.traits.flies):
                    continue
                for square in BESIDE[here]:
                    if square not in seen and square in land:
                        seen.add(square)
                        if not self.check_step(square):
                            found[square] = [*found[here], square]
                            reached.append(square)
            if not (edge := reached):
                break
        return found

    def can_finish(self, square: Square, points: int) -> bool:
        """Return whether a square where the move may end is still within reach from here (OPEN-15)."""
        return not self.check_stop(square) or any(not self.check_stop(end) for end in self.paths(square, points))

    def check_arrival(self, square: Square, points_left: int) -> Refusal | None:
        """Check that a leg may end here. It may on water or in an own centre, if the move can go on from there."""
        refusal = self.check_stop(square)
        return refusal if refusal and (square in self.hostile or not self.can_finish(square, points_left)) else None

    def why_unreachable(self, origin: Square, square: Square, points: int) -> Refusal:
        if square == origin:
            return no("MOVE-2", "no-already-there", square=square)
        if origin in self.table.locked:
            return no("R8", "no-locked", square=origin)
        if refusal := self.check_step(square):
            return refusal
        if (apart := steps_apart(origin, square)) > points:
            return no("MOVE-1", "no-too-far", origin=origin, square=square, steps=apart, points=points)
        return no("MOVE-2", "no-way-through", origin=origin, square=square, points=points)
