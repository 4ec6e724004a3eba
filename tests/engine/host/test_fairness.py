"""Whatever players, organisers and time do to a game, in any order, the table stays fair. witness.py has the checks.

A longer run: CIVBOT_FAIRNESS_GAMES=2000 CIVBOT_FAIRNESS_SEED=1 pytest tests/engine/host/test_fairness.py
"""

import asyncio
import os
import tempfile
from contextlib import ExitStack
from copy import deepcopy
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine import referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.choices import Choices
from engine.host.host import Host
from engine.host.match import (
    answers,
    battle_plans,
    clocks,
    history,
    interrupts,
    notes,
    notices,
    orders,
    pace,
    play,
    prompts,
    replies,
    seats,
    settings,
    tickets,
    undo,
    votes,
)
from engine.host.match.people import Caller, Person, Preferences
from engine.host.match.preview import preview, preview_start
from engine.host.match.state import DAY, HOUR, MINUTE, Correction, LogItem, Moment, battle_number
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.messages import Refused
from tests.engine.host import games
from tests.engine.host.witness import Witness
from tests.positions import position

GAMES = int(os.environ.get("CIVBOT_FAIRNESS_GAMES", "40"))
SEED = int(os.environ.get("CIVBOT_FAIRNESS_SEED", "0"))

SEATS = st.integers(0, 2)
LUCK = st.integers(0, 99).map(Random)
DEADLINES = st.sampled_from([48 * HOUR, 5 * MINUTE, 6 * HOUR, None])
SPANS = st.sampled_from([2 * MINUTE, HOUR, 7 * HOUR, 13 * HOUR, 40 * HOUR, 49 * HOUR, 8 * DAY])
MANAGER = Caller(99, manages_server=True)


def crowded(phase, *play):
    """Three neighbours with armies in reach of each other, scouts, second cities, and answers to each other's plays."""
    units = {"trade": 9, "culture": 3, "units": ["infantry2", "mounted2", "artillery2"], "techs": ["writing"]}
    return position(
        seats=["egypt", "germany", "china"],
        phase=phase,
        play=list(play),
        squares={"B2 M2 M13": "G+silk", "F6 F7 K7 K10 B3 M3 M14 G2 K2": "F"},
        market={"silk": 1},
        markers={"G8": "hut", "J9": "village"},
        egypt={"cities": ["G3"], "armies": ["H7", "H8"], "scouts": ["F6"], "cards": ["citizens_revolt_1"], **units},
        germany={"cities": ["K3"], "armies": ["J7"], "scouts": ["K7"], "markers": ["hut.spy"], **units},
        china={"armies": ["I9"], "scouts": ["K10"], "cards": ["defection", "jousting_tourney"], **units},
    )


OPENINGS = {
    "setup": lambda: referee.new_game("fair", [None] * 3)[0],
    "start": lambda: crowded("start"),
    "city": lambda: crowded("city"),
    "movement": lambda: crowded("movement"),
    "battle": lambda: crowded("movement", "egypt move origin=H7 to=J7", "china pass"),
}


class Table(RuleBasedStateMachine):
    counts = None

    def __init__(self):
        super().__init__()
        self.exits = ExitStack()
        self.path = Path(self.exits.enter_context(tempfile.TemporaryDirectory())) / "civbot.db"
        self.run = self.exits.enter_context(asyncio.Runner()).run
        self.clock, self.witness, self.users = games.Clock(), Witness(), count(10)
        self.buttons, self.failures = [], []
        self.host = self.run(Host.open(self.path, self.clock, 0))
        self.exits.enter_context(patch.object(pace, "STAND_IN", "easy"))  # which is quicker

    def teardown(self):
        self.run(self.host.close())
        self.exits.close()
        self.counts.update(self.witness.counts)

    @property
    def match(self):
        return self.witness.match

    @initialize(
        opening=st.sampled_from(list(OPENINGS)),
        pace_=st.sampled_from(["quick", "strict", "quick"]),
        deadline=DEADLINES,
        sealed=st.sampled_from([False, False, True]),
    )
    def begin(self, opening, pace_, deadline, sealed):
        self.number = self.run(games.begin(self.host, 1, 3, pace=pace_, deadline=deadline))
        self.run(self.host.store.set_preferences(2, Preferences(quiet=(23, 8))))

        def arrange(change):
            change.match.game = OPENINGS[opening]()
            change.match.game.serial += 1000
            change.match.game.variants.sealed_interrupts = sealed
            for control in change.match.controls:
                control.call = None

        hosted = self.run(self.host.game(self.number))
        self.witness.match, self.witness.people = hosted.match, {seat: seat + 1 for seat in range(3)}
        self._watch()
        self.ask(None, "arrange", self.host.apply(self.number, arrange))
        self.exits.enter_context(patch.object(pace, "_obvious_action", self._checked(pace._obvious_action)))
        for module, name in ((orders, "fire"), (pace, "_play_answer"), (battle_plans, "choose")):
            self.exits.enter_context(patch.object(module, name, self._blind(getattr(module, name))))

    def _record_failure(self, check, *arguments):
        """The host catches whatever its timers and computers raise, so a failed check is kept for the invariant."""
        try:
            check(*arguments)
        except AssertionError as failure:
            self.failures.append(failure)

    def _checked(self, obvious_action):
        def checked(game, debt, control):
            if action := obvious_action(game, debt, control):
                self._record_failure(self.witness.check_no_choice_is_taken, game, debt, control, action)
            return action

        return checked

    def _blind(self, play_plan):
        """Wrap a function that takes a match and a debt, and gives a plan's action or the item that logs it."""

        def checked(match, debt, *more):
            def decide(other):
                harmless = [deepcopy(each) if isinstance(each, Random) else lambda: None for each in more]
                played = play_plan(other, debt, *harmless)
                return (
                    (played.action or [event.key for event in played.events]) if isinstance(played, LogItem) else played
                )

            control = match.controls[debt.seat]
            if control.orders or control.last_fired or control.battle_plan or control.interrupt_rules:
                self._record_failure(self.witness.check_plan_is_blind, match, debt.seat, decide)
            return play_plan(match, debt, *more)

        return checked

    def _watch(self):
        commit = self.host.store.commit

        async def watched(change):
            await commit(change)
            self.last_change = change
            self._record_failure(self.witness.committed, change, self.match)
            self.witness.match = change.match

        self.host.store.commit = watched

    def ask(self, seat, request, call):
        """Serve a seat's request as the bot does. Gives its change, or None if it was refused."""

        async def serve():
            self.witness.replying_to, self.witness.request = seat, request
            try:
                return await call
            except Refused:
                return None
            finally:
                self.witness.replying_to = None
                await games.computers_done(self.host)

        if user := self.witness.people.get(seat):
            self.host.note_console_click(self.number, user)
        change = self.run(serve())
        if user and self.witness.people.get(seat) == user:
            if notices.has_untold(self.match, seat):
                self.run(self.host.apply(self.number, notices.note_reply, seat))
            self.witness.reply(self.match, self.host.now(), seat)
        return change

    def as_player(self, seat, request, operation, *arguments):
        user = self.witness.people.get(seat, 0)
        return self.ask(seat, request, self.host.apply_as_player(self.number, user, operation, *arguments))

    def as_caller(self, seat, operation, *arguments):
        caller = MANAGER if seat is None else Caller(self.witness.people.get(seat, 0), manages_server=False)
        return self.ask(seat, "", self.host.apply(self.number, operation, caller, *arguments))

    # Buttons. Each is made on the present match, and may be pressed much later.

    def action_button(self, seat, luck, ahead=None, kind=None):
        game = ahead.game if ahead else self.match.started
        if kind:
            action = Choices(game, seat).complete(Action(kind), luck)
        elif luck.random() < 0.6 and (harvest := Choices(game, seat).complete(Action("harvest"))):
            action = harvest  # of the one silk, so that plans get in each other's way
        else:
            action = AGENTS[luck.choice(["easy", "random"])](Seat(game, seat), luck)
        if not action or (ahead and action.kind in DEALS):
            return None
        ticket = tickets.for_order(self.match, seat, ahead) if ahead else tickets.for_action(game, seat, action.kind)
        moment, in_battle = Moment.of(game), bool(game.battle)

        def press():
            before = self.match
            if not (change := self.as_player(seat, "order" if ahead else "act", play.submit, seat, ticket, action)):
                return
            done = [item.action for entry in change.entries for item in entry.items if item.seat == seat]
            if ahead:
                given = change.match.controls[seat].orders
                reported = change.match.controls[seat].notices
                assert (
                    reported
                    or action in done
                    or any(
                        order.action == action and order.moment == (None if in_battle else moment) for order in given
                    )
                )
            else:
                assert done[0] == action and (action.kind in DEALS or Moment.of(before.started) == moment)

        return press

    def cancel_button(self, seat, luck):
        control = self.match.controls[seat]
        if not control.orders:
            return None
        index = luck.randrange(len(control.orders))
        named, version = deepcopy(control.orders[index]), control.orders_version

        def press():
            before = self.match.controls[seat].orders
            if self.as_player(seat, "cancel", orders.cancel, version, index, 1):
                assert (before[index].action, before[index].moment) == (named.action, named.moment)

        return press

    def carry_on_button(self, seat, luck):
        control = self.match.controls[seat]
        read, version = deepcopy(control.notices), control.orders_version

        def press():
            unread = [each for each in self.match.controls[seat].notices if each not in read and "order" in each.key]
            if self.as_player(seat, "release", orders.release, version):
                assert not unread, "a plan was released by someone who had not seen why it stopped"

        return press if control.plan == "stopped" else None

    def undo_button(self, seat, luck):
        entry, user = undo.free_entry(self.match, seat), self.witness.people[seat]

        def press():
            change = self.ask(seat, "undo", self.host.undo(self.number, user, entry))
            assert not change or change.rewound_to == entry

        return press if entry else None

    def vote_button(self, seat, luck):
        vote, agree = deepcopy(self.match.vote), luck.random() < 0.85

        def press():
            open_vote = self.match.vote
            if self.as_player(seat, "", votes.cast, vote.id, agree):
                assert (open_vote.motion, open_vote.text) == (vote.motion, vote.text)

        return press if vote else None

    def offer(self, button, luck):
        """Press a button now, or keep it for later, or both."""
        if button and (chance := luck.random()) < 0.3:
            self.buttons.append(button)
        if button and chance > 0.1:
            button()

    @rule(luck=LUCK)
    def press_an_old_button(self, luck):
        if self.buttons:
            luck.choice(self.buttons[-8:])()

    # Play

    @rule(luck=LUCK, actions=st.sampled_from([1, 3, 10]))
    def play(self, luck, actions):
        for _ in range(actions):
            if owed := pace.owed(self.match):
                debt = luck.choice(owed)
                if luck.random() < 0.8:
                    self.answer_prompts(debt.seat, luck)
                if debt not in pace.owed(self.match):
                    continue
                ahead = preview(self.match, debt.seat, luck.random() < 0.7) if debt.kind == "orders" else None
                if debt.kind == "orders" and not ahead:
                    self.offer(self.carry_on_button(debt.seat, luck), luck)
                else:
                    self.offer(self.action_button(debt.seat, luck, ahead), luck)
                self.all_is_fair()

    @rule(seat=SEATS, luck=LUCK)
    def answer_prompts(self, seat, luck):
        """Answer at random whatever the console asks ahead, up to the next action."""
        for _ in range(6):
            if not (prompt := prompts.next_prompt(self.match, seat, pace.owed(self.match))):
                return
            if not (answer := self._answer_to(prompt, seat, luck)):
                return
            self.counts[f"answered {prompt.kind}"] += 1
            self.as_player(seat, "replan" if answer[0] is orders.replan else "", *answer)
            self.all_is_fair()

    def _answer_to(self, prompt, seat, luck):
        game, control = self.match.started, self.match.controls[seat]
        battle, version = battle_number(game), control.orders_version
        match prompt.kind:
            case "question":
                options = range(len(answers.first_open(control).question.options))
                return answers.give, version, luck.choice([0, 0, None, luck.choice(options)])
            case "battle_plan" if luck.random() < 0.5:
                name, values = luck.choice([*battle_plans.SETTINGS.items(), ("units", None), ("spare", None)])
                return battle_plans.edit, battle, name, luck.choice(values or game.hands[seat].battle)
            case "battle_plan":
                return luck.choice([battle_plans.seal, battle_plans.fight_by_hand]), battle
            case "replies":
                chosen = {arm: luck.choice(replies.options(game, seat)) for arm in replies.arms_of_rival(game, seat)}
                return replies.give, battle, len(game.battle.units), chosen, True
            case "interrupt":
                return interrupts.set_rule, prompt.source, luck.choice(["use", "use", *interrupts.RULES])
            case "carry_on" if luck.random() < 0.3:
                return orders.replan, version
            case "orders" if luck.random() < 0.1:
                return orders.wait_for_turn, Moment.of(prompt.ahead.game)
            case "orders" if control.orders and luck.random() < 0.2:
                return answers.ask_for_fallback, version, luck.randrange(len(control.orders))
        return None

    @rule(luck=LUCK)
    def fight_by_hand(self, luck):
        while battle := self.match.playing and self.match.started.battle:
            fighters = [side.seat for side in battle.sides if side.seat in self.match.present]
            for seat in fighters:
                self.as_player(seat, "", battle_plans.fight_by_hand, battle_number(self.match.started))
                self.answer_prompts(seat, luck)
            self.play(luck, 1)
            if luck.random() < 0.3:
                return

    @rule(luck=LUCK)
    def plan_and_play(self, luck):
        for seat in range(3):
            self.plan(seat, luck, 5)
        self.play(luck, 6)

    @rule(luck=LUCK)
    def play_and_take_back(self, luck):
        self.play(luck, 1)
        for seat in self.match.present:
            self.offer(self.undo_button(seat, luck), luck)

    @rule(seat=SEATS, luck=LUCK, how_many=st.sampled_from([1, 4, 8]))
    def plan(self, seat, luck, how_many):
        for _ in range(how_many):
            if seat in self.witness.people and (ahead := preview(self.match, seat)):
                self.offer(self.action_button(seat, luck, ahead), luck)

    @rule(seat=SEATS, luck=LUCK, kind=st.sampled_from(orders.START_KINDS))
    def order_for_start_of_turn(self, seat, luck, kind):
        if seat in self.witness.people and (ahead := preview_start(self.match, seat)):
            self.offer(self.action_button(seat, luck, ahead, kind), luck)

    @rule(seat=SEATS, luck=LUCK, kind=st.sampled_from(["offer", *DEALS]))
    def deal(self, seat, luck, kind):
        if self.match.playing:
            self.offer(self.action_button(seat, luck, kind=kind), luck)

    @rule(luck=LUCK, make=st.sampled_from([vote_button, undo_button, cancel_button, carry_on_button, vote_button]))
    def press(self, luck, make):
        for seat in range(3):
            if seat in self.witness.people:
                self.offer(make(self, seat, luck), luck)

    # The table

    @rule(seat=SEATS, luck=LUCK)
    def propose_a_rewind(self, seat, luck):
        if points := history.public_points(self.run(self.host.store.rewind_points(self.number))):
            user = self.witness.people.get(seat, 0)
            self.ask(seat, "", self.host.propose_rewind(self.number, user, luck.choice(points[:6]).entry))
            if luck.random() < 0.6:
                self.press(luck, Table.vote_button)

    @rule(seat=SEATS, motion=st.sampled_from(["correction", "deadline", "deadline", "end"]), deadline=DEADLINES)
    def propose(self, seat, motion, deadline):
        if motion == "correction":
            self.as_player(seat, "", votes.propose_correction, Correction(seat, "culture", 1))
        elif motion == "deadline":
            self.as_caller(seat, settings.update, {"deadline": deadline})
        else:
            self.as_caller(seat, votes.propose_end)

    @rule(by=st.none() | SEATS, taken=SEATS, former=st.booleans())
    def replace(self, by, taken, former):
        self.as_caller(by, votes.propose_replacement, taken, Person(1 if former else next(self.users), "new"))

    @rule(seat=SEATS, new=st.sampled_from([{"pace": "quick"}, {"pace": "strict"}, {"reminders": HOUR}]))
    def change_settings(self, seat, new):
        self.as_caller(seat, settings.update, new)

    @rule(seat=SEATS, span=SPANS, resumed=st.sampled_from([True, True, False]))
    def pause(self, seat, span, resumed):
        self.as_player(seat, "", seats.pause)
        self.wait(span)
        if resumed:
            self.as_player(seat, "", seats.resume)

    @rule(seat=SEATS, days=st.sampled_from([0, 0, 1, 10]))
    def take_a_holiday(self, seat, days):
        if not days:
            self.as_player(seat, "", seats.end_holiday)  # as for all of one's games
            self.as_player(seat, "", notes.add, "I am back", "trade")
        self.as_player(seat, "", seats.set_holiday, days)
        self.as_player(seat, "", seats.resume)

    @rule(seat=SEATS, what=st.sampled_from(["extend", "extend", "resign", "leave"]))
    def extend_or_go(self, seat, what):
        if what == "leave":
            self.ask(None, "", self.host.apply(self.number, seats.mark_left_server, self.witness.people.get(seat, 0)))
        else:
            self.as_player(seat, "", *((clocks.extend, HOUR) if what == "extend" else (seats.resign,)))

    # Time

    @rule(span=SPANS)
    def wait(self, span):
        """From one timer to the next, as the tick does."""
        while span > 0:
            wake_at = self.last_change.wake_at
            step = span if wake_at is None else min(span, max(wake_at - self.host.now(), 1.0, span / 12))
            self.clock.wall, span = self.clock.wall + step, span - step
            self.witness.played += step * (self.match.playing and self.match.channel == "open")
            self.ask(None, "", self.host.tick())

    @rule(span=SPANS, trouble=st.sampled_from(["restart", "outage", "closed channel"]))
    def have_trouble(self, span, trouble):
        if trouble == "restart":
            self.run(self.host.close())
            self.clock.wall += span
            self.host = self.run(Host.open(self.path, self.clock, 0))
            self._watch()
        elif trouble == "outage":
            self.host.clock.stop("discord")
            self.clock.wall += span
            self.host.clock.start("discord")
        else:
            self.ask(None, "", self.host.apply(self.number, clocks.set_channel_open, False))
            self.wait(span)
            self.ask(None, "", self.host.apply(self.number, clocks.set_channel_open, True))
        self.ask(None, "", self.host.tick())

    @invariant()
    def all_is_fair(self):
        if self.failures:
            raise self.failures[0]
        self.witness.check_everyone_is_told()
        self.witness.check_the_vote_can_end()
        self.run(self.witness.check_undo_is_innocent(self.host.store, self.number))


def test_the_table_stays_fair(caplog):
    Table.counts = counts = Witness().counts
    run_state_machine_as_test(
        hypothesis.seed(SEED)(Table),
        settings=hypothesis.settings(
            max_examples=GAMES,
            stateful_step_count=40,
            deadline=None,
            database=None,
            suppress_health_check=list(hypothesis.HealthCheck),
            phases=[hypothesis.Phase.generate],  # shrinking a failure would take minutes
        ),
    )
    assert not [record.exc_text for record in caplog.records if record.exc_info]
    # The checks mean something only if the games reach what they are about.
    reached = {"by order", "undone", "rewound", "deadline-missed", "orders-stopped", "battle-won", "seat-replaced"}
    reached |= {"by answer", "decided by a plan", "replayed at quick pace"}
    reached |= {f"answered {kind}" for kind in ("question", "battle_plan", "replies", "interrupt")}
    assert reached <= counts.keys(), reached - counts.keys()
