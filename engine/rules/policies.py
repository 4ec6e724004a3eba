"""Social policies: adopting one for each city, giving one up, and switching."""

from collections.abc import Collection

from engine.model.catalogue import POLICIES
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, Game, Table
from engine.model.steps import AdoptPolicy, DropPolicy, SwitchPolicy
from engine.model.vocabulary import SwitchPolicies
from engine.rules.forms import Deed, Form
from engine.rules.powers import powers, traits


def maximum(table: Table, seat: int, cities: int | None = None) -> int:
    """Return how many policies the seat holds with its present cities, or with this many (WW-52)."""
    if not table.ruleset.policies:
        return 0
    return (len(table.players[seat].cities) if cities is None else cities) + traits(table, seat).policies


def after_founding(game: Game, seat: int) -> None:
    """Have the seat adopt a policy for its new city (WW-53)."""
    if len(game.players[seat].policies) < maximum(game, seat):
        game.push(AdoptPolicy(seat))


def after_losing_a_city(game: Game, seat: int) -> None:
    """Have the seat give up the policy that it no longer has room for (WW-54)."""
    if len(game.players[seat].policies) > maximum(game, seat):
        game.push(DropPolicy(seat))


def _check_free(held: Collection[str], policy: str) -> Refusal | None:
    """Check that neither side of the policy's card is among those held (WW-51)."""
    if policy in held:
        return no("WW-51", "no-policy-held", policy=policy)
    if (other := POLICIES[policy].other_side) in held:
        return no("WW-51", "no-policy-other-side", policy=policy, item=other)
    return None


def _why_not_held(policy: str) -> Refusal | None:
    return no("WW-56", "no-policy-not-held", policy=policy) if policy in POLICIES else None


def adopt(game: Game, step: AdoptPolicy, form: Form) -> Deed:
    held = game.players[step.seat].policies
    policy = form.pick(
        "policy",
        list(game.ruleset.policies),
        "WW-53",
        lambda policy: _check_free(held, policy),
        note=lambda policy: say("note-other-side", policy=POLICIES[policy].other_side),
    )

    def deed() -> None:
        held.append(policy)
        game.tell("policy-adopted", seat=step.seat, policy=policy)

    return deed


def drop(game: Game, step: DropPolicy, form: Form) -> Deed:
    held = game.players[step.seat].policies
    policy = form.pick("policy", held, "WW-54", why=_why_not_held)

    def deed() -> None:
        held.remove(policy)
        game.tell("policy-dropped", seat=step.seat, policy=policy)

    return deed


def switch(game: Game, seat: int, form: Form, most: int, optional: bool = False) -> Deed:
    """Ask for up to `most` switches, in the fields policy, into, policy2, into2... until a policy is NONE (WW-57)."""
    player = game.players[seat]
    held, untouched = list(player.policies), list(player.policies)
    switches: list[tuple[str, str]] = []

    def check(policy: str) -> Refusal | None:
        return no("WW-56", "no-policy-held", policy=policy) if policy == old else _check_free(held, policy)

    def label(policy: str) -> Message:
        return say("label-no-switch", count=len(switches)) if policy == NONE else say("label-give-up", policy=policy)

    for n in range(1, min(most, max(len(held), 1)) + 1):
        suffix = str(n) if switches else ""
        old = form.pick(
            f"policy{suffix}",
            [*untouched, *([NONE] if switches or optional else [])],
            "WW-56",
            why=_why_not_held,
            empty=no("WW-56", "no-policies"),
            label=label,
        )
        if old == NONE:
            break
        untouched.remove(old)
        held.remove(old)
        held.append(form.pick(f"into{suffix}", list(game.ruleset.policies), "WW-56", check))
        switches.append((old, held[-1]))

    def deed() -> None:
        player.policies = held
        for given_up, adopted in switches:
            game.tell("policy-switched", seat=seat, policy=given_up, into=adopted)

    return deed


def _research_switches(table: Table, seat: int) -> dict[str, SwitchPolicies]:
    """Return the seat's unused abilities that switch policies in Research, by their sources."""
    return {
        source: ability.effect
        for source, ability in powers(table, seat).abilities
        if isinstance(ability.effect, SwitchPolicies) and f"{source}/research" not in table.players[seat].used
    }


def offer_late_switches(game: Game) -> None:
    """Once the techs are revealed, ask in turn order each seat that may still switch (T3)."""
    game.push(*(SwitchPolicy(seat, source) for seat in game.order() for source in _research_switches(game, seat)))


def switch_late(game: Game, step: SwitchPolicy, form: Form) -> Deed:
    return switch(game, step.seat, form, _research_switches(game, step.seat)[step.source].count, optional=True)
