"""Setting up a game, up to its first turn."""

from collections.abc import Sequence

from engine.model.catalogue import (
    ARMS,
    CIVILIZATIONS,
    FIGURES,
    GROUND_ARMS,
    RESOURCES,
    TILES,
    WALLS,
    WONDERS,
)
from engine.model.geometry import BESIDE, Square, tile_squares
from engine.model.kinds import EXPANSIONS, Expansion
from engine.model.messages import Message, Refusal, Refused, cannot, no, require, say
from engine.model.ruleset import EVERYTHING, Ruleset, ruleset_with
from engine.model.state import City, Game, Hand, Player, Table, Variants
from engine.model.steps import (
    AdoptPolicy,
    ChooseCiv,
    GainPerson,
    LayOut,
    NextPhase,
    PlaceCapital,
    PlaceFigure,
    PlacePerson,
    PlaceWonder,
    Step,
)
from engine.model.vocabulary import ERAS
from engine.rules import board, chance, cities, goods, metropolis, movement, pieces, policies, units, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import traits

WONDERS_PER_ERA = 4
_CENTRAL = (5, 6, 9, 10)  # b2, c2, b3, c3


def playable(variants: Variants) -> list[str]:
    """Return the civilizations that can be played. The learning game leaves out those that need wonders (SETUP-19)."""

    def needs_wonders(civ: str) -> bool:
        sheet = CIVILIZATIONS[civ]
        return "wonder" in sheet.start or any("wonder_built" in trigger.on for trigger in sheet.triggers)

    return [civ for civ in variants.ruleset.civilizations if not (variants.learning and needs_wonders(civ))]


def check_civs(civs: Sequence[str | None], variants: Variants) -> Refusal | None:
    """Check that these seats can play together. `civs` has each seat's choice, or None for a random one."""
    chosen = [civ for civ in civs if civ]
    for civ in chosen:
        if civ not in CIVILIZATIONS:
            return no("SETUP-1", "no-not-an-option", text=civ)
        if CIVILIZATIONS[civ].needs in variants.ruleset.without and civ in variants.ruleset.tiles:
            return no("FF-4", "no-civ-needs-investments", civ=civ)
        if civ not in variants.ruleset.civilizations:
            return cannot("no-not-in-this-game", item=civ)
        if civ not in playable(variants):
            return no("SETUP-19", "no-civ-left-out", civ=civ)
        if chosen.count(civ) > 1:
            return no("SETUP-1", "no-civ-taken", civ=civ)
    if variants.draft and (chosen or variants.advanced_setup):
        return cannot("no-draft-and-advanced-setup" if variants.advanced_setup else "no-civs-are-drafted")
    if variants.advanced_setup and chosen:
        return no("SETUP-20", "no-civs-are-dealt")
    if len(civs) not in variants.ruleset.layouts and len(civs) in EVERYTHING.layouts:
        return no("SETUP-9", "no-players-need-expansion", count=len(civs), item=f"variant-{expansion_for(len(civs))}")
    if len(civs) > (most := most_players(variants)):
        return no("SETUP-20" if variants.advanced_setup else "SETUP-9", "no-too-many-players", most=most)
    return None


def expansion_for(players: int) -> Expansion:
    """Return the expansion that has the map for a number of players which the base game has none for."""
    return next(name for name in EXPANSIONS if players in ruleset_with((name,)).layouts)


def most_players(variants: Variants) -> int:
    return min(max(variants.ruleset.layouts), len(playable(variants)) // (2 if variants.advanced_setup else 1))


def sort_wonders(deck: list[str]) -> None:
    """Put the earliest era on top, which is the end of the list. Each era keeps its order."""
    deck.sort(key=lambda wonder: -ERAS.index(WONDERS[wonder].era))


def leave_out_wonders(deck: list[str], ruleset: Ruleset) -> list[str]:
    """Take from the bottom of each era in a sorted deck the wonders that a game has no room for (WW-12).

    Those that are not in the deck are in the game already.
    """
    left_out = []
    for era in ERAS:
        surplus = sum(wonder.era == era for wonder in ruleset.wonders.values()) - WONDERS_PER_ERA
        left_out += [wonder for wonder in deck if WONDERS[wonder].era == era][:surplus]
    deck[:] = [wonder for wonder in deck if wonder not in left_out]
    return left_out


def create_game(seed: str, civs: Sequence[str | None], variants: Variants) -> Game:
    """Return a game with its decks shuffled and its tiles dealt, and with every step of setup still to play."""
    require(check_civs(civs, variants))
    ruleset = variants.ruleset
    if len(civs) < (least := min(ruleset.layouts)):
        raise Refused(no("SETUP-9", "no-too-few-players", least=least))
    game = Game(seed=seed, variants=variants, players=[], hands=[Hand() for _ in civs], first=0)
    game.first = chance.stream(game, "first player").randrange(len(civs))
    spare = [civ for civ in playable(variants) if civ not in civs]
    chance.stream(game, "civilizations").shuffle(spare)
    game.players = [Player(civ or spare.pop()) for civ in civs]
    game.market = dict.fromkeys(RESOURCES, len(civs))
    for deck, cards in ruleset.decks.items():
        game.decks[deck] = list(cards)
        chance.stream(game, f"shuffle {deck}").shuffle(game.decks[deck])
    sort_wonders(game.decks["wonders"])
    if variants.learning:
        game.gone, game.decks["wonders"] = list(ruleset.wonders), []
    game.left_out = leave_out_wonders(game.decks["wonders"], ruleset)
    layout = ruleset.layouts[len(civs)]
    game.unexplored = [*(corner for corner, _ in layout.homes), *layout.neutral]
    tiles = chance.stream(game, "tiles").sample(ruleset.neutral_tiles, len(layout.neutral))
    game.face_down = dict(zip(layout.neutral, tiles, strict=True))
    dealt = [ChooseCiv(seat, [game.players[seat].civ, spare.pop()]) for seat in game.order() if variants.advanced_setup]
    game.push(*(_draft(game, spare) if variants.draft else dealt), LayOut(), NextPhase())
    return game


def _draft(game: Game, spare: list[str]) -> list[ChooseCiv]:
    """Deal one civilization more than there are seats, so that the last to pick has a choice too."""
    pool, order = sorted([*(player.civ for player in game.players), *spare[:1]]), game.order()[::-1]
    game.tell("draft-begun", civs=pool, seats=[str(seat) for seat in order])
    return [ChooseCiv(seat, list(pool)) for seat in order]


def choose_civ(game: Game, step: ChooseCiv, form: Form) -> Deed:
    civ = form.pick("civ", step.civs, "SETUP-20")

    def deed() -> None:
        player = game.players[step.seat]
        # Until it has picked, a seat holds any civilization of the pool that no other does.
        for other in (other for other in game.players if other.civ == civ):
            other.civ = player.civ
        player.civ = civ
        for later in (later for later in game.steps if isinstance(later, ChooseCiv) and later is not step):
            later.civs = [each for each in later.civs if each != civ]
        game.tell("civ-drafted" if game.variants.draft else "civ-kept", number=step.seat + 1, civ=civ)

    return deed


def lay_out(game: Game) -> None:
    """Reveal the home tiles, give each seat what it starts with, and have each asked where to place its pieces."""
    game.tell("first-player", seat=game.first)
    choices: list[Step] = []
    for seat in game.order():
        player = game.players[seat]
        sheet = CIVILIZATIONS[player.civ]
        player.techs, player.government = [sheet.tech], sheet.government
        corner, facing = game.ruleset.layouts[len(game.players)].homes[seat]
        game.face_down[corner] = player.civ
        movement.reveal(game, corner, facing)
        for arm in (*GROUND_ARMS, *(bonus for bonus in sheet.start if bonus in ARMS)):
            units.recruit(game, seat, arm)
        for resource in (bonus for bonus in sheet.start if bonus in RESOURCES):
            goods.take_from_market(game, seat, resource)
        choices.append(PlaceCapital(seat))
        choices += [AdoptPolicy(seat) for _ in range(policies.maximum(game, seat, cities=1))]
        # The ancient wonders are on top, so this takes one of them and a medieval one fills its slot (SETUP-6).
        if "wonder" in sheet.start and (wonder := chance.draw(game, "wonders")):
            choices.append(PlaceWonder(seat, wonder))
        if "great_person" in sheet.start and (game.ruleset.policies or game.ruleset.person_cards):
            choices.append(GainPerson(seat))  # as any other is, and after the first policy (FF-13, WW-15)
        elif "great_person" in sheet.start and (person := chance.draw(game, "people")):
            player.reserve.append(person)
            choices.append(PlacePerson(seat, person))
        choices += [PlaceFigure(seat, kind) for kind in (*FIGURES, *sheet.start) if kind in FIGURES]
    game.wonders = [wonder for _ in range(4) if (wonder := chance.draw(game, "wonders"))]
    game.push(*choices)


def home_squares(table: Table, seat: int) -> list[Square]:
    return tile_squares(*table.ruleset.layouts[len(table.players)].homes[seat])


def _advised_squares(table: Table, seat: int) -> list[Square]:
    printed = TILES[table.players[seat].civ]
    return [square for square, code in zip(home_squares(table, seat), printed, strict=True) if "*" in code]


def advised_capital(table: Table, seat: int) -> Square:
    """Return the square that the seat's home tile marks for its capital, or the first of two."""
    return _advised_squares(table, seat)[0]


def place_capital(game: Game, step: PlaceCapital, form: Form) -> Deed:
    seat, player = step.seat, game.players[step.seat]
    central = [home_squares(game, seat)[n] for n in _CENTRAL]
    advised = _advised_squares(game, seat)

    def label(square: Square) -> Message | None:
        return say("label-advised", square=square) if square in advised else None

    square = form.square(
        "square",
        central,
        "SETUP-12",
        lambda square: no("WW-16", "no-city-on-water", square=square) if board.is_water(game, square) else None,
        why=lambda square: no("SETUP-12", "no-not-central", square=square),
        note=lambda square: cities.site_note(game, square),
        label=label,
    )
    second = None
    if traits(game, seat).grows_capital:
        second = form.square(
            "second",
            [at for at in central if at in BESIDE[square]],
            "FF-17",
            why=lambda at: no("FF-17", "no-not-beside-capital", square=at, city=square),
            note=lambda at: metropolis.outskirts_note(game, square, at),
            label=lambda at: label(at) if square in advised else None,
        )

    def deed() -> None:
        walls = WALLS in CIVILIZATIONS[player.civ].start
        player.cities.append(City(square, capital=True, walls=walls, second=second))
        game.tell("capital-placed", seat=seat, square=square)
        if second:
            game.tell("capital-grown", seat=seat, city=square, square=second)

    return deed


def place_wonder(game: Game, step: PlaceWonder, form: Form) -> Deed:
    capital = game.players[step.seat].cities[0]
    square = form.square(
        "square",
        capital.outskirts,
        "SETUP-13",
        lambda square: pieces.check_piece_site(game, step.seat, capital, step.wonder, square),
        note=lambda square: pieces.change_note(game, step.wonder, square),
    )

    def deed() -> None:
        pieces.place_piece(game, step.seat, capital, step.wonder, square)
        game.tell("placed", seat=step.seat, item=step.wonder, square=square)

    return deed


def place_figure(game: Game, step: PlaceFigure, form: Form) -> Deed:
    capital = game.players[step.seat].cities[0]
    square = form.square(
        "square",
        capital.outskirts,
        "SETUP-14",
        lambda square: pieces.check_figure_site(game, step.seat, capital, step.figure, square),
        note=lambda square: say("note-things", items=[board.terrain(game, square)]),
    )

    def deed() -> None:
        pieces.add_figure(game, step.seat, step.figure, square)
        game.tell("placed", seat=step.seat, item=step.figure, square=square)

    return deed


def count_starting_trade(game: Game) -> None:
    """Set each seat's trade from its capital's icons alone, once everything is placed (SETUP-17, OPEN-1)."""
    for seat, player in enumerate(game.players):
        player.trade = yields.city_trade(game, seat, player.cities[0])
