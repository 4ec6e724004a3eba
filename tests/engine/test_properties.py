"""What holds at every step of every game."""

import hashlib
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from engine import invariants, referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.ruleset import BASE_GAME
from engine.model.state import Figure
from engine.model.steps import Announced, Use
from tests.engine.playouts import (
    BASE_NUMBERS,
    EXPANDED_NUMBERS,
    FAMED_NUMBERS,
    FIRST_EXPANDED,
    FIRST_FAMED,
    NUMBERS,
    WISDOM,
    load,
    moments,
    playout,
    save,
    stuffed,
)


def test_the_playouts_reach_the_rich_parts_of_the_game():
    kinds = {moment.action.kind for moment in moments()}
    events = {event.key for moment in moments() for event in moment.events}
    assert kinds >= {"card", "ability", "pass", "wave", "consent", "battle", "loot", "build_two", "research"}
    assert events >= {"cancelled", "figures-killed", "pushed", "battle-won"}


def test_the_playouts_reach_the_expansion():
    played = moments(numbers=EXPANDED_NUMBERS)
    kinds = {moment.action.kind for moment in played}
    used = {moment.action.fields.get(moment.action.kind) for moment in played}
    events = {event.key for moment in played for event in moment.events}
    assert kinds >= {"program", "adopt_policy", "drop_policy", "switch_policy", "free_units", "keep_person"}
    assert used >= set(WISDOM.cards) - set(BASE_GAME.cards)
    assert used >= {"bureaucracy", "feudalism", "rationalism", "patronage"}
    assert events >= {"program-used", "front-engaged", "relic-taken", "city-state-found", "research-chosen-two"}


def test_the_playouts_reach_fame_and_fortune():
    played = moments(numbers=FAMED_NUMBERS)
    kinds = {moment.action.kind for moment in played}
    events = {event.key for moment in played for event in moment.events}
    assert kinds >= {"invest", "disband", "turn_up", "instruct", "grow", "reward", "keep_card", "battle_card"}
    assert events >= {"person-card-drawn", "person-card-shown", "relic-taken"}
    assert {len(load(playout(number)[0].before).players) for number in FAMED_NUMBERS} >= {2, 5}


@pytest.mark.proves("LIMIT-1", "LIMIT-2", "LIMIT-3", "LIMIT-4", "LIMIT-5", "CARD-4", "RES-4")
def test_pieces_and_cards_are_conserved_and_no_invariant_breaks():
    for moment in moments():
        assert invariants.broken(load(moment.after)) == [], (moment.name, moment.action)


def test_an_unfinished_game_has_a_seat_that_can_act():
    for moment in moments(every=3):
        game = load(moment.after)
        debts = referee.debts(game)
        assert bool(debts) != bool(game.result), moment.name
        for debt in debts:
            assert set(Choices(game, debt.seat).kinds()) - set(DEALS), (moment.name, debt)


def test_the_search_for_one_completion_finds_the_first_of_all_and_draws_the_same():
    for moment in moments(every=5):
        choices = Choices(load(moment.before), moment.seat)
        for action in map(Action, choices.candidates()):
            one, other = Random(moment.name), Random(moment.name)
            assert choices.complete(action, one) == next(choices.completions(action, other), None), moment.name
            assert one.random() == other.random(), (moment.name, action)


def test_saving_and_loading_at_any_step_changes_nothing():
    # The playout itself went on in memory, without ever being loaded.
    for moment in moments():
        game = load(moment.before)
        assert save(game) == moment.before, moment.name
        assert referee.apply(game, moment.seat, moment.action) == moment.events, moment.name
        assert save(game) == moment.after, moment.name


def test_a_step_id_is_never_used_again():
    for number in NUMBERS:
        seen, pending = set(), set()
        for moment in playout(number):
            ids = [step.id for step in load(moment.after).steps]
            assert len(set(ids)) == len(ids) and not (set(ids) - pending) & seen, moment.name
            pending = set(ids)
            seen |= pending


def test_no_answer_outlives_its_window():
    for moment in moments():
        game = load(moment.after)
        windows = {step.id for step in game.steps if isinstance(step, Announced)}
        assert all(set(hand.answers) <= windows for hand in game.hands), moment.name


@pytest.mark.proves("CARD-6")
def test_nothing_hidden_is_drawn_while_a_play_can_still_be_answered():
    waiting = 0
    for moment in moments():
        before, after = load(moment.before), load(moment.after)
        if moment.action.kind in ("card", "ability") and isinstance(step := after.steps[-1], Announced):
            waiting += isinstance(step.play, Use)
            assert (after.decks, after.rolls) == (before.decks, before.rolls), moment.name
    assert waiting


def digest():
    numbers = [*BASE_NUMBERS[:9], *EXPANDED_NUMBERS[:4], *FAMED_NUMBERS[:2]]
    return hashlib.sha256(b"".join(playout(number)[-1].after for number in numbers)).hexdigest()


def test_a_seed_gives_the_same_game_under_another_hash_seed():
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    run = subprocess.run(
        [sys.executable, "-c", "from tests.engine.test_properties import digest; print(digest())"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": other},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout.strip() == digest()


def _crowd(game):
    square = Counter(figure.square for figure in game.players[0].figures).most_common(1)[0][0]
    game.players[0].figures += [Figure(900 + n, "army", square) for n in range(8)]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda game: game.hands[0].units.pop(), "the box"),
        (lambda game: game.hands[0].cards.append(game.hands[1].cards[0]), "the box"),
        (lambda game: game.players[0].resources.append("silk"), "silk tokens"),
        (lambda game: game.players[0].cities[0].pieces.update({f"X{n}": "bank" for n in range(6)}), "markers"),
        (lambda game: game.players[0].cities[0].pieces.update({"X1": "library"}), "holds what it cannot"),
        (lambda game: setattr(game.players[0], "trade", 28), "28 trade"),
        (lambda game: setattr(game.players[0], "culture", -1), "-1 culture"),
        (lambda game: game.players[0].tokens.update(pottery=0), "empty pile"),
        (lambda game: game.players[0].cities.extend(game.players[0].cities * 3), "too many cities"),
        (lambda game: game.players[1].cities.append(game.players[0].cities[0]), "overlap"),
        (lambda game: game.players[0].techs.append(game.players[0].techs[1]), "pyramid"),
        (lambda game: game.hands[0].cards.extend(game.decks["culture1"]), "hand limit"),
        (lambda game: game.markers.update({game.players[0].figures[0].square: "hut"}), "two holders"),
        (lambda game: game.under.update(X1="hut.silk"), "no marker"),
        (_crowd, "too many figures"),
        (_crowd, "figures on"),
    ],
)
def test_the_invariants_notice_damage(damage, fault):
    game = stuffed(0)
    assert invariants.broken(game) == []
    damage(game)
    assert any(fault in found for found in invariants.broken(game))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda game: game.left_out.pop(), "the box"),
        (lambda game: game.city_states.popitem(), "the box"),
        (lambda game: game.hands[0].units.append("infantry2"), "1 of infantry2, the box 0"),
        (lambda game: setattr(game.players[0], "policies", [*game.ruleset.policies]), "too many policies"),
        (lambda game: setattr(game.players[0], "policies", ["patronage", "rationalism"]), "policy card twice"),
        (lambda game: setattr(game.players[0], "policies", ["patronage", "patronage"]), "policy card twice"),
        (lambda game: game.relics.update({game.players[0].cities[0].square: "ark"}), "no square of its own"),
        (lambda game: game.relics.update(dict.fromkeys(game.markers, "ark")), "no square of its own"),
    ],
)
def test_the_invariants_notice_damage_to_the_expansion(damage, fault):
    game = stuffed(FIRST_EXPANDED)
    assert invariants.broken(game) == []
    damage(game)
    assert any(fault in found for found in invariants.broken(game))


def test_the_invariants_notice_a_great_person_card_without_a_marker():
    game = stuffed(FIRST_FAMED)
    assert invariants.broken(game) == []
    game.hands[0].people += game.decks["person_cards"]
    game.decks["person_cards"] = []
    assert any("without a marker" in found for found in invariants.broken(game))
