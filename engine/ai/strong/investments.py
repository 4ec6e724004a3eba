"""Value a marker on each investment, and decide whether one is worth a coin."""

from collections.abc import Iterator

from engine.ai.strong import attacks, traits, values
from engine.ai.strong.analysis import Analysis, ScoredAction
from engine.ai.strong.victory_estimate import COIN_SOURCES
from engine.model.actions import Action
from engine.model.catalogue import COMPONENTS, INVESTMENTS
from engine.rules.powers import level_of

_DISCOUNT_PER_MARKER = 0.8  # for each further marker that a level needs, since there is one a round at most
_REFILLED_COIN_SHARE = 0.5  # of its value, for a coin whose full card can then earn another


def _traits_value(analysis: Analysis, level: str | None) -> float:
    return traits.card_value(analysis, COMPONENTS[level].traits) if level else 0


def marker_value(analysis: Analysis, name: str) -> float:
    """Return the value of one more marker on this investment, as its share of the next level."""
    markers = analysis.player.investments.get(name, 0)
    needed = min((count for count in INVESTMENTS[name] if count > markers), default=0)
    if not (level := level_of(name, needed)):
        return 0
    gain = _traits_value(analysis, level) - _traits_value(analysis, level_of(name, markers))
    gain += sum(values.effect_value(analysis, trigger.effect) for trigger in COMPONENTS[level].triggers)
    later = needed - markers - 1
    in_reach = later <= min(analysis.horizon, sum(analysis.player.tokens.values()))
    return gain / (later + 1) * _DISCOUNT_PER_MARKER**later * (1 if in_reach else 0.2)


def scored_actions(analysis: Analysis) -> Iterator[ScoredAction]:
    """Yield each way to invest a coin. A seat that races for coins has none, and nor has one that stands in."""
    if not analysis.view.ruleset.investments or analysis.cautious or analysis.path == "economic":
        return
    rewards = attacks.trigger_value(analysis, "invested")
    for source in analysis.player.tokens:
        is_full = source in COIN_SOURCES and not values.has_room_for_coin(analysis, source)
        cost = analysis.coin_value * (_REFILLED_COIN_SHARE if is_full else 1)
        for name in analysis.view.ruleset.investments:
            action = Action("invest", {"investment": name, "source": source})
            yield marker_value(analysis, name) + rewards - cost, action
