"""The tech pyramid and the Research phase."""

from engine.model.catalogue import ARMS, BUILDINGS, TECHS, THRESHOLDS
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, Game, Table
from engine.model.steps import Step, Together
from engine.rules import government, policies, yields
from engine.rules.forms import Check, Deed, Form, Wording
from engine.rules.powers import fire, sources_of, traits
from engine.rules.timing import in_part


def rows(table: Table, seat: int) -> dict[int, list[str]]:
    """Return the pyramid, by level. The starting tech lies in the bottom row whatever its level (TECH-7)."""
    pyramid: dict[int, list[str]] = {level: [] for level in THRESHOLDS}
    for position, tech in enumerate(table.players[seat].techs):
        pyramid[TECHS[tech].level if position else 1].append(tech)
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
    return check_space(rows(table, seat), TECHS[tech].level)


def threshold(table: Table, seat: int, level: int) -> int:
    """Return the trade that the seat needs to research a tech of this level."""
    return max(0, THRESHOLDS[level] - traits(table, seat).research_discount)


def check_research(table: Table, seat: int, tech: str) -> Refusal | None:
    if refusal := check_learn(table, seat, tech):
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
    return [tech for tech in table.ruleset.techs if tech not in table.players[seat].techs]


def learn(game: Game, seat: int, tech: str) -> None:
    player, card = game.players[seat], TECHS[tech]
    player.techs.append(tech)
    game.reveal("tech-learned", seat=seat, tech=tech)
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
    return say("note-research", level=TECHS[techs[-1]].level, keeps=keeps, trade=table.players[seat].trade)


def _pick_second(game: Game, seat: int, first: str, form: Form) -> str | None:
    """Ask for a second tech of no higher level than the first, if the seat can pay for one (W3)."""
    price, level = traits(game, seat).second_tech_price, TECHS[first].level
    if not price:
        return None
    source = sources_of(game, seat, "second_tech_price")[0][0]
    needed, trade = threshold(game, seat, level) + price, game.players[seat].trade
    if trade < needed and "tech2" not in form.fields:
        return None
    pyramid = rows(game, seat)
    pyramid[level].append(first)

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
    second = _pick_second(game, seat, tech, form)
    return lambda: choose(game, seat, tech, second)


def choose(game: Game, seat: int, tech: str | None, second: str | None = None) -> None:
    """Record the seat's secret choice, or None for no research, and mark the seat as done."""
    step = game.steps[-1]
    assert isinstance(step, Together)
    game.hands[seat].research, game.hands[seat].second_research = tech, second
    if tech and second:
        game.whisper([seat], "research-chosen-two", techs=[tech, second])
    elif tech:
        game.whisper([seat], "research-chosen", tech=tech)
    if seat not in step.done:
        step.done.append(seat)


def reveal(game: Game) -> None:
    """Have every seat learn the tech that it chose, and lose the trade that its coins do not keep."""
    game.exposed += 1
    mark = len(game.steps)
    follow_ups: list[Step] = []
    for seat in game.order():
        player, hand = game.players[seat], game.hands[seat]
        if hand.research:
            learn(game, seat, hand.research)
            if hand.second_research:
                player.trade -= traits(game, seat).second_tech_price
                learn(game, seat, hand.second_research)
            player.trade = min(player.trade, yields.coins(game, seat))
            hand.research = hand.second_research = None
        else:
            game.tell("researched-nothing", seat=seat)
        # What the techs set off is played in turn order too (OPEN-27), so the later seat's goes underneath.
        follow_ups[:0] = game.steps[mark:]
        del game.steps[mark:]
    policies.offer_late_switches(game)
    game.steps += follow_ups
