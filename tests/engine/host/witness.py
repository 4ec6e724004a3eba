"""Watches every change that a host commits, remembers what each player has been shown, and checks that it was fair.

It keeps its own time, `played`, which passes only while players could act, so that it need not trust the host's.
"""

from collections import Counter
from math import inf
from random import Random

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match import pace, posts, undo, votes
from engine.host.match.preview import preview_start
from engine.host.match.state import LeftServer
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.state import copy
from engine.rules import board
from engine.views import imagine, view_of

SLACK = 1e-3  # seconds, for rounding
OUTSIDE_THE_RULES = {"corrected", "offer-lapsed"}
WHY_AN_ORDER_ENDED = {"orders-stopped", "order-skipped", "order-scout-gone", "orders-expired"}


def facts(game, seat):
    """Count what a seat knows that had been hidden from it once."""
    view = view_of(game, seat)
    hand, battle = view.hand, view.battle
    known = Counter([*hand.cards, *hand.markers, *hand.units, *view.tiles.values(), *view.wonders])
    known.update(hand.battle)
    if battle:
        own = [n for n, side in enumerate(battle.sides) if side.seat == seat and not side.barbarian]
        known.update(unit.card for unit in battle.units if unit.side in own)
        known.update(("in the battle hand", card) for card in view.enemy_hand or ())
        known.update(("played", unit.card) for unit in battle.units if unit.side not in own)
    known.update(("battle", n) for n in range(len(view.battle_sites)))
    undecided = bool(view.battle and view.battle.winner is None)
    known.update(("result", n) for n in range(len(view.battle_sites) - undecided))
    known.update((other, tech) for other in view.rivals(seat) for tech in view.players[other].techs)
    known.update(offer.id for offer in view.offers if offer.shown and offer.partner == seat)
    return known


class Witness:
    def __init__(self):
        self.played = 0.0
        self.match = self.people = None
        self.replying_to = None
        """The seat whose request is being served, and what it asks for."""
        self.request = ""
        self.told = {}  # by seat, the debts that its person has been told of and still owes
        self.shown = {}  # by seat and debt, the last deadline shown, on the witness's time
        self.clicked = {}  # by seat, when its last reply was shown
        self.window_seen = -inf
        self.told_to_vote = set()
        self.could_order = {}  # by seat, the last round for which it could order Anarchy
        self.counts = Counter()

    # What is owed, and what was shown

    @staticmethod
    def deadlines(match):
        """Give each seat's debts, an offer among them, with the host's time for each."""
        found = {}
        for debt in pace.owed(match):
            control = match.controls[debt.seat]
            timed = match.window if debt.kind == "respond" else control.call
            found[debt.seat, debt.kind, debt.step] = timed.due
            found |= {(debt.seat, "offer", clock.offer): clock.due for clock in control.offer_clocks if clock.told}
        return found

    def show(self, match, now, seat, kinds):
        for key, due in self.deadlines(match).items():
            if key[0] == seat and kinds(key[1]):
                self.told.setdefault(seat, set()).add(key)
                self.shown[key] = None if due is None else self.played + due - now

    def reply(self, match, now, seat):
        """Every reply to a player ends with all that they owe."""
        self.clicked[seat] = self.played
        self.show(match, now, seat, lambda kind: True)

    def _read_posts(self, change):
        match, now = change.match, change.now
        for post in change.outbox:
            if isinstance(post, posts.Ping):
                for seat in {debt.seat for debt in post.waits} - set(post.silent):
                    self.show(match, now, seat, lambda kind: kind != "respond")
                self.told_to_vote |= {(match.vote.id, seat) for seat in post.voters if match.vote}
            elif isinstance(post, posts.OfferPing):
                self.show(match, now, post.seat, lambda kind: kind == "offer")
            elif isinstance(post, posts.WindowPing):
                for seat in post.seats:
                    self.show(match, now, seat, lambda kind: kind == "respond")
            elif isinstance(post, posts.Ballot) and post.pings:
                self.told_to_vote |= {(post.vote.id, seat) for seat in post.voters}

    # After each commit

    def committed(self, change, before):
        match, items = change.match, [item for entry in change.entries for item in entry.items]
        users = {seat: person.user for seat, person in change.people.items()}
        changed_hands = {seat for seat in range(len(match.controls)) if users.get(seat) != self.people.get(seat)}
        self._check_blame(items, before)
        self._check_replay(items, before, change)
        self._check_plans_stay_private(items, before, change)
        self.window_seen = self.played if before.window else self.window_seen
        self._check_orders(items, before, match, changed_hands)
        self.counts.update(event.key for item in items for event in item.events)
        self.counts.update(f"by {item.by}" for item in items if item.action)
        self.match, self.people = match, users
        if match.playing:
            owed = self.deadlines(match)
            self.shown = {key: due for key, due in self.shown.items() if key in owed and key[0] not in changed_hands}
            self.told = {seat: keys & owed.keys() for seat, keys in self.told.items() if seat not in changed_hands}
            self._check_no_deadline_moved_up(owed, change.now)
        self.told_to_vote = {(vote, seat) for vote, seat in self.told_to_vote if seat not in changed_hands}
        self._read_posts(change)
        self._note_what_can_be_ordered()

    def _check_replay(self, items, before, change):
        """The same decisions, given to the rules alone, who know only the printed order, lead to the same state.

        They also tell the table the same, so nothing public depends on whether a plan made a decision.
        """
        keys = {event.key for item in items for event in item.events}
        if change.rewound_to or self.request == "arrange" or keys & OUTSIDE_THE_RULES:
            return
        game = copy(before.started)
        for item in (item for item in items if item.action):
            told = [event for event in referee.apply(game, item.seat, item.action) if event.audience is None]
            assert told == [event for event in item.events if event.audience is None]
            self.counts[f"replayed at {before.settings.pace} pace"] += 1
        assert game == change.match.started

    def _check_plans_stay_private(self, items, before, change):
        """What the host says of a plan is for its seat alone, and a sealed window hides an answer given ahead."""
        for event in (event for item in items for event in item.events):
            assert event.audience or not event.key.startswith(("order", "plan", "early", "repl")), event
        window = before.window
        if before.started.variants.sealed_interrupts:
            assert not any(item.by == "answer" and item.action.kind in windows.RESPONSES for item in items)
            for item in items[:1]:
                if window and item.by == "host" and item.action and item.action.kind in windows.RESPONSES:
                    delay = next(each.due for each in window.passes if each.seat == item.seat)
                    assert change.now >= min(delay, window.due or inf)

    def check_plan_is_blind(self, match, seat, decide):
        """A plan decides the same if all that its seat cannot know is dealt afresh. `decide` gives it for a match."""
        real, twin = copy(match), copy(match)
        twin.game = imagine(view_of(match.started, seat), Random(self.counts.total()))
        twin.game.seed = match.started.seed
        if decision := decide(real):
            self.counts["decided by a plan"] += 1
        assert decision == decide(twin)

    def _check_no_deadline_moved_up(self, owed, now):
        for key, due in owed.items():
            if due is not None and (shown := self.shown.get(key)) is not None:
                assert self.played + due - now >= shown - SLACK, f"{key} is due earlier than was shown"

    def _check_blame(self, items, before):
        """Whoever loses something to a clock had been shown that deadline, and has had all of its time."""
        for event in (event for item in items for event in item.events):
            if event.key in ("deadline-missed", "seat-taken-over"):
                seat, kinds = event.args["seat"], lambda kind: kind not in ("respond", "offer")
            elif event.key == "chance-lapsed":
                seat, kinds = event.audience[0], lambda kind: kind == "respond"
            elif event.key == "offer-lapsed":
                seat, kinds = event.args["partner"], lambda kind: kind == "offer"
            else:
                continue
            shown = [due for key, due in self.shown.items() if key[0] == seat and kinds(key[1]) and due is not None]
            assert before.playing and shown and min(shown) <= self.played + SLACK, f"{event} came too soon"

    def _check_orders(self, items, before, after, changed_hands):
        """An order that is gone has fired, was cancelled, played or replaced by its player, or was reported."""
        for seat, (old, new) in enumerate(zip(before.controls, after.controls, strict=True)):
            if seat in changed_hands:
                continue
            request = self.request if seat == self.replying_to else ""
            fired = sum(item.by == "order" and item.seat == seat for item in items)
            if old.plan == "stopped" and request not in ("release", "replan"):
                queued_cards = sum(order.phase == "battle" for order in old.orders) + (request == "order")
                assert fired <= queued_cards, "a stopped plan went on by itself"
            events = (event for item in items for event in item.events if event.audience == [seat])
            reported = sum(len(event.args.get("items", "1")) for event in events if event.key in WHY_AN_ORDER_ENDED)
            gone = len(old.orders) - len(new.orders)
            allowed = {"cancel": len(old.orders), "replan": len(old.orders), "act": 1}.get(request, 0)
            assert gone <= fired + reported + allowed, f"seat {seat} has lost an order without a word"

    # When the host has come to rest

    def check_everyone_is_told(self):
        match = self.match
        for key, due in self.deadlines(match).items():
            # A ping may wait, with no clock running: for the console, after an interrupt, or if it is for an offer.
            just_now = max(self.clicked.get(key[0], -inf), self.window_seen)
            call = match.controls[key[0]].call
            waits = due is None and call and call.ping_at and (self.played - just_now < 120 or key[1] == "trade")
            assert key in self.told.get(key[0], ()) or waits, f"nobody has told {key}"
        for seat in votes.undecided(match):
            assert (match.vote.id, seat) in self.told_to_vote, f"seat {seat} has not been called to the vote"

    def check_the_vote_can_end(self):
        match = self.match
        if vote := match.vote:
            assert vote.awaited and vote.due is not None and not match.over
            for seat in vote.awaited:
                assert seat in self.people and seat not in vote.agreed
                assert not isinstance(match.controls[seat].presence, LeftServer)

    async def check_undo_is_innocent(self, store, number):
        match = self.match
        for seat in match.started.seats:
            if entry := undo.free_entry(match, seat):
                earlier = (await store.checkpoint(number, entry)).game
                seen = facts(match.started, seat) - facts(earlier, seat)
                assert not seen, f"seat {seat} can undo although it has seen {list(seen)}"

    # What the host does unasked

    def _note_what_can_be_ordered(self):
        game = self.match.started
        for seat in (seat for seat in game.seats if self.could_order.get(seat, 0) <= game.round):
            ahead = preview_start(self.match, seat)
            if ahead and Choices(ahead.game, seat).possible(Action("government", {"government": "anarchy"})):
                self.could_order[seat] = ahead.game.round

    def check_no_choice_is_taken(self, game, debt, control, action):
        """The host may act for a person only if nothing else is legal, or all else could have been ordered ahead."""
        choices = Choices(game, debt.seat)
        for kind in (kind for kind in choices.kinds() if kind not in DEALS):
            others = [other for other in choices.completions(Action(kind)) if other != action]
            if kind == "government":
                assert all(other.fields["government"] == "anarchy" for other in others)
                assert self.could_order.get(debt.seat, game.round) >= game.round, "Anarchy was out of reach"
            elif kind == "send":
                for scout in game.players[debt.seat].figures:
                    real = scout.kind == "scout" and board.icons_at(game, scout.square) != board.NO_ICONS
                    if real and len(game.players[debt.seat].cities) > 1:
                        assert scout.serves or scout.square in control.kept_scouts, f"{scout} was never asked about"
            elif debt.kind == "respond":
                # A pass is the player's own if they have given each card or tech a rule other than "ask".
                sources = {other.fields[kind] for other in others if kind in windows.RESPONSES}
                assert all(control.interrupt_rules.get(each, "ask") != "ask" for each in sources), sources
            else:
                assert not others, f"the host chose {action} over {others[0]}"
