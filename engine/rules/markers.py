"""What is found on the map: hut and village markers, the city-states that they hide, and relics."""

from engine.model.catalogue import CITY_STATE, FACES, GREAT_PERSON, INSTANT_FACES, MARKERS, RELICS
from engine.model.geometry import Square
from engine.model.state import SHEET, Game
from engine.model.steps import Loot
from engine.rules import chance, goods, income, people, yields
from engine.rules.powers import fire_own

CITY_STATE_CULTURE = 3
"""What destroying a city-state pays (WW-75)."""


def take(game: Game, seat: int, square: Square) -> None:
    """Give the seat the hut or village marker on this square, or else carry out what it shows."""
    game.exposed += 1
    game.tell("marker-taken", seat=seat, marker=game.markers.pop(square), square=square)
    marker = game.under.pop(square)
    for hand in game.hands:
        hand.glimpsed.pop(square, None)
    if (face := MARKERS[marker]) not in INSTANT_FACES:
        goods.give(game, seat, marker)
        game.reveal_to([seat], "marker-seen", item=marker)
        return
    game.gone.append(marker)
    if face == GREAT_PERSON:
        people.gain_person(game, seat)
    elif face in FACES:
        game.reveal("marker-shown", seat=seat, item=face)
        fire_own(game, seat, face, square)
    elif face != CITY_STATE:
        gain_coin(game, seat, SHEET, face)
    elif city_state := chance.draw(game, "city_states"):
        game.city_states[square] = city_state
        game.reveal("city-state-found", seat=seat, item=city_state, square=square)


def gain_coin(game: Game, seat: int, card: str, source: str) -> None:
    """Put a coin token on `card`, and announce that `source` gave it."""
    goods.add_coin(game, seat, card)
    game.tell("coin-gained", seat=seat, source=source, total=yields.coins(game, seat))


def absorb_city_state(game: Game, seat: int, square: Square) -> None:
    """Destroy the city-state on this square, if there is one, for the seat's new city (WW-75, WW-78)."""
    if city_state := game.city_states.pop(square, None):
        game.gone.append(city_state)
        game.tell("city-state-destroyed", seat=seat, item=city_state, square=square)
        income.pay(game, seat, "culture", CITY_STATE_CULTURE, city_state)


def take_a_relic(game: Game) -> bool:
    """Hand over a relic on which an army has ended its move, and return whether there was one (WW-83)."""
    if game.battle or any(isinstance(step, Loot) for step in game.steps):  # FF-121
        return False
    moving = game.move.figures if game.move else []
    for seat, player in enumerate(game.players):
        for figure in player.figures:
            if figure.square in game.relics and figure.kind == "army" and figure.id not in moving:
                relic = game.relics.pop(figure.square)
                game.tell("relic-taken", seat=seat, item=relic, square=figure.square)
                if RELICS[relic].next_turn:
                    player.relics_due.append(relic)
                else:
                    fire_own(game, seat, relic)
                return True
    return False
