"""The tech pyramid and the Research phase."""

from engine.model.catalogue import ARMS, BUILDINGS, TECHS, THRESHOLDS
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, Game, Table
from engine.model.steps import Grow, Researched, Step, Together
from engine.rules import government, income, people, policies, yields
from engine.rules.forms import Check, Deed, Form, Wording
from engine.rules.powers import card_with, fire, sources_of, traits
from engine.rules.timing import in_part


def rows(table: Table, seat: int) -> dict[int, list[str]]:
    """Return the pyramid, by level. The starting tech lies in the bottom row whatever its level (TECH-7).

    It may hold a card that is no tech.
    """
    pyramid: dict[int, list[str]] = {level: [] for level in THRESHOLDS}
    player = table.players[seat]
    for position, tech in enumerate(player.techs):
        pyramid[TECHS[tech].level - (tech in player.lowered) if position else 1].append(tech)
    for card, row in player.fillers.items():
        pyramid[row].append(card)
    return pyramid


def check_space(pyramid: dict[int, list[str]], level: int) -> Refusal | None:
    """Check that the pyramid has room for one more tech of this level (TECH-6)."""
    if level > 1 and len(pyramid[level - 1]) < (needed := len(pyramid[level]) + 2):
        return no(
            "TECH-6", "no-pyramid-space", level=level, below=level - 1, needed=needed, have=len(pyramid[level - 1])
        )
    return None


def check_learn(table: Table, seat: int, tech: str) -> Refusal | None:
    """Check that the tech is new to the seat and fits its pyramid, whatever its trade."""
    if tech in table.players[seat].techs:
        return no("TECH-1", "no-tech-known", tech=tech)
    level = TECHS[tech].level
    return check_space(rows(table, seat), level) if level > 1 else None


def threshold(table: Table, seat: int, level: int) -> int:
    """Return the trade that the seat needs to research a tech of this level."""
    return max(0, THRESHOLDS[level] - traits(table, seat).research_discount)


def _open_rows(table: Table, seat: int, tech: str) -> list[int]:
    """Return the rows in which the seat could put a tech that it researches: its own, and with a card the one below."""
    if (level := TECHS[tech].level) == 1:
        return [level]
    pyramid = rows(table, seat)
    lowers = level < max(THRESHOLDS) and card_with(table, seat, "lowers_tech")
    return [row for row in ((level, level - 1) if lowers else (level,)) if not check_space(pyramid, row)]


def check_research(table: Table, seat: int, tech: str) -> Refusal | None:
    refusal = check_learn(table, seat, tech)
    if refusal and (
        tech in table.players[seat].techs
        or not card_with(table, seat, "lowers_tech")
        or not _open_rows(table, seat, tech)
    ):
        return refusal
    needed, trade = threshold(table, seat, TECHS[tech].level), table.players[seat].trade
    return no("TECH-3", "no-trade-for-tech", tech=tech, needed=needed, trade=trade) if trade < needed else None


def pick_from(game: Game, seat: int, teachers: list[int], form: Form, rule: str, level: int = max(THRESHOLDS)) -> str:
    """Ask for a tech to learn free from the `teachers`, judged by its printed level (OPEN-25, TECH-10)."""
    known = [tech for tech in game.ruleset.techs if any(tech in game.players[teacher].techs for teacher in teachers)]
    return form.pick(
        "tech",
        [tech for tech in known if TECHS[tech].level <= level],
        rule,
        lambda tech: check_learn(game, seat, tech),
        empty=no(rule, "no-tech-to-learn"),
    )


def pick_any(
    game: Game, seat: int, form: Form, rule: str, check: Check | None = None, note: Wording | None = None
) -> str:
    """Ask for any tech that the seat can learn and that passes `check` (TECH-10)."""
    return form.pick(
        "tech",
        _unknown(game, seat),
        rule,
        lambda tech: (check and check(tech)) or check_learn(game, seat, tech),
        why=lambda tech: check_learn(game, seat, tech) if tech in TECHS else None,
        note=note,
    )


def _unknown(table: Table, seat: int) -> list[str]:
    known = set(table.players[seat].techs)
    return [tech for tech in table.ruleset.techs if tech not in known]


def _rivals_without(game: Game, seat: int, tech: str) -> int:
    """Count the rivals who neither know the tech nor have chosen it (FF-30)."""

    def has(rival: int) -> bool:
        hand = game.hands[rival]
        return tech in (*game.players[rival].techs, hand.research, hand.second_research)

    return sum(not has(rival) for rival in game.rivals(seat))


def learn(game: Game, seat: int, tech: str) -> None:
    player, card = game.players[seat], TECHS[tech]
    player.techs.append(tech)
    game.reveal("tech-learned", seat=seat, tech=tech)
    if (
        game.variants.advanced_greece
        and traits(game, seat).keeps_trade
        and (count := _rivals_without(game, seat, tech))
    ):
        income.pay(game, seat, "culture", count, sources_of(game, seat, "keeps_trade")[0][0])
    if card.traits.grows_capital:
        game.push(Grow(seat))
    for name in card.unlocks:
        if name in BUILDINGS:
            _upgrade(game, seat, name)
        elif (unlocked := name.removeprefix("government:")) in game.ruleset.governments:
            government.unlock(game, seat, unlocked)
    if arms := [arm for arm in ARMS if card.traits.rank(arm)]:
        fire(game, seat, "unit_tech_learned", subject="+".join(arms))


def _upgrade(game: Game, seat: int, building: str) -> None:
    """Turn each of the seat's basic buildings of this kind into the upgrade (BUILD-6)."""
    for city in game.players[seat].cities:
        for square, piece in city.pieces.items():
            if piece == BUILDINGS[building].upgrades:
                city.pieces[square] = building
                game.tell("upgraded", seat=seat, item=piece, into=building, square=square)


def _trade_kept(table: Table, seat: int, techs: list[str]) -> int:
    """Return the trade that the seat would keep after researching one tech, or two (TECH-4, W3)."""
    player, cards = table.players[seat], [TECHS[tech] for tech in techs]
    unlocked = (BUILDINGS[name] for card in cards for name in card.unlocks if name in BUILDINGS)
    upgraded = {building.upgrades: building for building in unlocked}
    working = [
        city.pieces.get(square) for city in player.cities for square in yields.working_squares(table, seat, city)
    ]
    gained = sum(card.traits.coins for card in cards)
    gained += sum(upgraded[piece].icons.coins for piece in working if piece and piece in upgraded)
    price = traits(table, seat).second_tech_price if len(techs) > 1 else 0
    return min(player.trade - price, yields.coins(table, seat) + gained)


def _trade_kept_note(table: Table, seat: int, *techs: str) -> Message:
    keeps = _trade_kept(table, seat, list(techs))
    unknown = all(techs[0] not in table.players[rival].techs for rival in table.rivals(seat))
    if unknown and traits(table, seat).keeps_trade and not table.variants.advanced_greece:
        return say("note-research-unshared", level=TECHS[techs[-1]].level, keeps=keeps)
    return say("note-research", level=TECHS[techs[-1]].level, keeps=keeps, trade=table.players[seat].trade)


def _pick_second(game: Game, seat: int, first: str, row: int, form: Form) -> str | None:
    """Ask for a second tech of no higher level than the first, if the seat can pay for one (W3)."""
    price, level = traits(game, seat).second_tech_price, TECHS[first].level
    if not price:
        return None
    source = sources_of(game, seat, "second_tech_price")[0][0]
    needed, trade = threshold(game, seat, level) + price, game.players[seat].trade
    if trade < needed and "tech2" not in form.fields:
        return None
    pyramid = rows(game, seat)
    pyramid[row].append(first)

    def check(tech: str) -> Refusal | None:
        if tech == NONE:
            return None
        if trade < needed:
            return no(source, "no-trade-for-tech", tech=tech, needed=needed, trade=trade)
        if TECHS[tech].level > level:
            return no(source, "no-second-tech-too-high", tech=tech, level=level)
        return check_space(pyramid, TECHS[tech].level)

    second = form.pick(
        "tech2",
        [*(tech for tech in _unknown(game, seat) if tech != first), NONE],
        source,
        check,
        note=lambda tech: _trade_kept_note(game, seat, first, tech),
        label=lambda tech: say("label-no-second-tech") if tech == NONE else None,
    )
    return None if second == NONE else second


def research(game: Game, seat: int, form: Form) -> Deed:
    """Choose a tech to research. The choice is secret, and can be changed until the last seat has made its own."""
    in_part(game, seat, "research", "TECH-1")
    lowest, trade = threshold(game, seat, 1), game.players[seat].trade
    tech = form.pick(
        "tech",
        _unknown(game, seat),
        "TECH-1",
        lambda tech: check_research(game, seat, tech),
        why=lambda tech: check_learn(game, seat, tech) if tech in TECHS else None,
        empty=no("TECH-3", "no-trade-for-research", needed=lowest, trade=trade) if trade < lowest else None,
        note=lambda tech: _trade_kept_note(game, seat, tech),
    )
    level, open_rows = TECHS[tech].level, _open_rows(game, seat, tech)
    row = level if open_rows == [level] else _pick_row(game, seat, level, open_rows, form)
    second = _pick_second(game, seat, tech, row, form)
    return lambda: choose(game, seat, tech, second, lowered=row < level)


def _pick_row(game: Game, seat: int, level: int, open_rows: list[int], form: Form) -> int:
    def label(row: str) -> Message:
        card = card_with(game, seat, "lowers_tech")
        return (
            say("label-row-with", level=int(row), item=card)
            if card and int(row) < level
            else say("label-row", level=int(row))
        )

    if len(open_rows) == 1:  # which uses up the card, so it is not filled in unseen
        form.confirm("row", str(open_rows[0]), "TECH-6", label(str(open_rows[0])))
    return int(form.pick("row", [str(row) for row in open_rows], "TECH-6", label=label))


def choose(game: Game, seat: int, tech: str | None, second: str | None = None, lowered: bool = False) -> None:
    """Record the seat's secret choice, or None for no research, and mark the seat as done."""
    step = game.steps[-1]
    assert isinstance(step, Together)
    hand = game.hands[seat]
    hand.research, hand.second_research, hand.lowers_research = tech, second, lowered
    if tech and second:
        game.whisper([seat], "research-chosen-two", techs=[tech, second])
    elif tech:
        game.whisper([seat], "research-chosen", tech=tech)
    if seat not in step.done:
        step.done.append(seat)


def _learn_chosen(game: Game, seat: int, tech: str) -> None:
    player, hand, mark = game.players[seat], game.hands[seat], len(game.steps)
    unshared = _rivals_without(game, seat, tech) == len(game.rivals(seat))
    if hand.lowers_research and (card := card_with(game, seat, "lowers_tech")):
        people.spend(game, seat, card)
        player.lowered.append(tech)
    learn(game, seat, tech)
    if hand.second_research:
        player.trade -= traits(game, seat).second_tech_price
        learn(game, seat, hand.second_research)
    hand.research, hand.second_research, hand.lowers_research = None, None, False
    if any(isinstance(step, Grow) for step in game.steps[mark:]):  # whose squares may have coins (FF-59)
        game.push(Researched(seat, unshared))
        game.steps.insert(mark, game.steps.pop())
    else:
        finish(game, seat, unshared)


def finish(game: Game, seat: int, unshared: bool) -> None:
    """Cut the trade of a seat that has researched down to its coins, unless an unshared tech lets it keep it."""
    player = game.players[seat]
    if not (unshared and traits(game, seat).keeps_trade and not game.variants.advanced_greece):
        player.trade = min(player.trade, yields.coins(game, seat))
    if unshared:
        fire(game, seat, "unshared_research")


def reveal(game: Game) -> None:
    """Have every seat learn the tech that it chose, and lose the trade that its coins do not keep."""
    game.exposed += 1
    mark = len(game.steps)
    follow_ups: list[Step] = []
    for seat in game.order():
        if tech := game.hands[seat].research:
            _learn_chosen(game, seat, tech)
        else:
            game.tell("researched-nothing", seat=seat)
        # What the techs set off is played in turn order too (OPEN-27), so the later seat's goes underneath.
        follow_ups[:0] = game.steps[mark:]
        del game.steps[mark:]
    policies.offer_late_switches(game)
    game.steps += follow_ups
