"""Playing a scenario through the referee, as any player would."""

from string import digits

import msgspec

from engine import invariants, referee
from engine.action_table import ACTIONS, read_kind
from engine.choices import Choices
from engine.model.actions import SEAT_FIELDS, Action
from engine.model.geometry import read_square
from engine.model.kinds import PHASES
from engine.model.messages import Event, Refusal, Refused
from engine.model.state import NONE, Game
from engine.model.steps import Fight, Part
from engine.rules import battle
from engine.rules.turn import SIMULTANEOUS
from engine.scenario import facts, position
from engine.scenario.matching import check_spelling, match, matches_pattern, split_line
from engine.scenario.reading import Entry, Failure, Mistake, Scenario, unknown_name

END_OF_BATTLE = "end_of_battle"
_COMMANDS = ("do", "skip_to", "ask")
_COMMAND_OF = {"refused": "do", "offered": "ask", "notes": "ask", "labels": "ask"}
_ASKED = "?"


def run(scenario: Scenario) -> Game:
    """Play the scenario and return the game as it leaves it. Raise a `Mistake` or a `Failure` if it does not pass."""
    scenario_run = _ScenarioRun(scenario.body)
    for step in scenario.body.get("play", []).each():
        scenario_run.play(step)
    return scenario_run.game


def _is_seat_field(field: str) -> bool:
    return field.rstrip(digits) in SEAT_FIELDS


class _ScenarioRun:
    def __init__(self, body: Entry) -> None:
        self.game = position.build(body)
        self.events: list[Event] = referee.settle(self.game)
        faults = invariants.broken(self.game)
        # A tech can be given without the ones beneath it, whose effects would blur the example.
        self.excused = [fault for fault in faults if "pyramid" in fault]
        if faults := [fault for fault in faults if fault not in self.excused]:
            raise Mistake("", f"no game can reach this position: {'; '.join(faults)}")

    def play(self, step: Entry) -> None:
        if isinstance(step.value, str):
            self.events = []
            self._do(step)
            return
        step.only([*_COMMANDS, *_COMMAND_OF, *facts.of_game(self.game, [])])
        if sum(map(step.has, _COMMANDS)) > 1:
            step.reject(f"a step takes only one of {', '.join(_COMMANDS)}")
        for name, command in _COMMAND_OF.items():
            if step.has(name) and not step.has(command):
                step.get(name).reject(f'this needs "{command}" in the same step')
        if step.has("ask") and not any(step.has(name) for name, command in _COMMAND_OF.items() if command == "ask"):
            step.get("ask").reject('this needs "offered", "notes" or "labels" in the same step')
        if step.has("do") or step.has("skip_to"):
            self.events = []
        if step.has("refused"):
            self._expect_refusal(step.get("do"), step.get("refused"))
        elif step.has("do"):
            self._do(step.get("do"))
        elif step.has("skip_to"):
            self._skip(step.get("skip_to"))
        answers = self._ask(step.get("ask")) if step.has("ask") else {}
        known = facts.of_game(self.game, self.events) | answers
        for key, want in step.pairs():
            if key.value in known:
                match(want, known[key.value])

    def _action(self, line: Entry) -> tuple[int, Action]:
        bare, fields = split_line(line)
        if len(bare) != 2:
            line.reject('an action is a seat, a kind and its fields: "egypt found square=F5"')
        seat = position.seat_of(self.game, Entry(line.key, bare[0]))
        for field, value in fields.items():
            if _is_seat_field(field) and value != _ASKED:
                fields[field] = str(position.seat_of(self.game, Entry(line.key, value)))
            elif field != "promise":
                fields[field] = read_square(value) or value
        return seat, Action(read_kind(Entry(line.key, bare[1]).name(ACTIONS, "action")), fields)

    def _do(self, line: Entry) -> None:
        seat, action = self._action(line)
        choices = Choices(self.game, seat)
        if refusal := choices.refusal(action):
            self._check_fields(line, choices, action, refusal)
            raise Failure(line.key, f'"{line.value}" was refused: {facts.name_seats(self.game, refusal)}')
        action = choices.fill(action, confirm=True)
        if asked := choices.values(action):
            line.reject(f'"{line.value}" needs {asked[0]}=, one of: {", ".join(self._with_seat_names(*asked))}')
        self._apply(line, seat, action)

    def _with_seat_names(self, field: str, values: list[str]) -> list[str]:
        return [facts.seat_name(self.game, value) for value in values] if _is_seat_field(field) else values

    def _check_fields(self, line: Entry, choices: Choices, action: Action, refusal: Refusal) -> None:
        """Raise a `Mistake` if the refusal comes from a typo in the file, and not from the rules."""
        if refusal.key == "no-not-an-option":
            check_spelling(Entry(line.key, refusal.args["text"]))
        if refusal.key == "no-field-unused":
            field = str(refusal.args["text"]).partition(":")[0]
            rest = Action(action.kind, {name: value for name, value in action.fields.items() if name != field})
            whole = choices.complete(rest)
            asked = whole.fields if whole else {}
            # One more of a numbered field, such as a second resource, is a claim about the rules.
            if field.rstrip(digits) not in [name.rstrip(digits) for name in asked]:
                raise unknown_name(line.key, "field", field, asked)

    def _apply(self, line: Entry, seat: int, action: Action) -> None:
        self.events += referee.apply(self.game, seat, action)
        if faults := [fault for fault in invariants.broken(self.game) if fault not in self.excused]:
            raise Failure(line.key, f"the game is broken: {'; '.join(faults)}")

    def _expect_refusal(self, line: Entry, reason: Entry) -> None:
        seat, action = self._action(line)
        before = msgspec.msgpack.encode(self.game)
        choices = Choices(self.game, seat)
        if not (refusal := choices.refusal(action)):
            raise Failure(line.key, f'"{line.value}" is allowed, but {reason.as_type(str)} should refuse it')
        try:
            referee.apply(self.game, seat, action)
        except Refused:
            if msgspec.msgpack.encode(self.game) != before:
                raise Failure(line.key, "the refusal changed the game") from None
        else:
            raise Failure(line.key, "this was not offered, yet it was accepted")
        if refusal.key == "no-not-an-option":
            self._check_fields(line, choices, action, refusal)
        if not matches_pattern(reason, said := facts.name_seats(self.game, refusal)):
            self._check_fields(line, choices, action, refusal)
            raise Failure(reason.key, f"expected {reason.value}, found {said}")

    def _ask(self, line: Entry) -> facts.Facts:
        seat, action = self._action(line)
        asked = [field for field, value in action.fields.items() if value == _ASKED]
        if len(asked) != 1:
            line.reject('mark the field to ask about: "egypt build item=?"')
        choices = Choices(self.game, seat)
        options = [] if self.game.result else list(choices.options_for(action, asked[0]))
        if not options and (refusal := choices.refusal(action)):
            self._check_fields(line, choices, action, refusal)
        named = dict(zip(self._with_seat_names(asked[0], [option.value for option in options]), options, strict=True))
        return {
            "offered": list(named),
            "notes": {
                name: facts.name_seats(self.game, each.note) if each.note else NONE for name, each in named.items()
            },
            "labels": {
                name: facts.name_seats(self.game, each.label) if each.label else NONE for name, each in named.items()
            },
        }

    def _skip(self, goal: Entry) -> None:
        game = self.game
        *who, name = goal.as_type(str).split() or [""]
        if Entry(goal.key, name).name((*PHASES, END_OF_BATTLE), "phase") == END_OF_BATTLE:
            self._finish_battle(goal)
            return
        seat = position.seat_of(game, Entry(goal.key, " ".join(who))) if who else None
        if who and name in SIMULTANEOUS:
            goal.reject(f"all seats play the {name} phase at once")
        left, since = game.part_in_play(), (game.round, game.phase)
        while not game.result:
            part = game.part_in_play()
            if seat is None:
                arrived = (game.round, game.phase) != since
            else:
                arrived = part is not left and isinstance(part, Part) and part.seat == seat
            if arrived and game.phase == name:
                return
            self._act_for_awaited_seat(goal, Action("done"))

    def _finish_battle(self, goal: Entry) -> None:
        game = self.game
        fought = game.battle or game.last_battle or goal.reject("there is no battle")
        while fought.winner is None:
            fighting = isinstance(game.steps[-1], Fight) and battle.owes_unit(game)
            self._act_for_awaited_seat(
                goal, Action("battle", {"front": battle.NEW_FRONT}) if fighting else Action("done")
            )

    def _act_for_awaited_seat(self, goal: Entry, action: Action) -> None:
        """Have the seat that the game waits for take the first legal form of this action."""
        debt = referee.debts(self.game)[0]
        if not (whole := Choices(self.game, debt.seat).complete(action)):
            raise Failure(goal.key, f"cannot skip while {facts.seat_name(self.game, debt.seat)} owes {debt.kind}")
        self._apply(goal, debt.seat, whole)
