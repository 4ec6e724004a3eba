"""Effects that move or discard coin tokens."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.messages import Refusal, no, require, say
from engine.model.state import NONE, SHEET
from engine.model.steps import FreeStep, Use
from engine.rules import goods, markers
from engine.rules.forms import Deed


def _pick_token(context: EffectContext, field: str, owner: int) -> str:
    cards = goods.losable_coins(context.game, owner)
    return context.form.pick(field, cards, "COIN-5", note=lambda _: say("note-owner", other=owner))


def _pick_victims(context: EffectContext, most: int, able: list[int]) -> dict[int, str]:
    """Ask for up to `most` rivals with a token each, in the fields rival, source, more, rival2, source2..."""
    game, form, victims = context.game, context.form, dict[int, str]()

    def check(rival: int) -> Refusal | None:
        return None if rival in able else no("COIN-5", "no-loser-has-none", other=rival)

    for n in range(1, min(most, len(able)) + 1):
        suffix = str(n) if victims else ""
        if victims and form.pick(f"more{suffix}", ["more", NONE], context.source) == NONE:
            break
        rival = form.seat(
            f"rival{suffix}", (each for each in game.rivals(context.seat) if each not in victims), "COIN-5", check
        )
        victims[rival] = _pick_token(context, f"source{suffix}", rival)
    return victims


def discard(context: EffectContext, effect: effects.DiscardCoins) -> Deed:
    game, seat = context.game, context.seat
    # As it resolves, the victims are those who were named: a gift may since have given another rival a token.
    able = list(context.targets) or [rival for rival in game.rivals(seat) if goods.losable_coins(game, rival)]
    if effect.rivals is None:  # whoever has refused consent is not asked again
        able = [rival for rival in able if not context.was_refused_by(rival)]
    require(None if able else context.no_target())
    if effect.rivals:
        victims = _pick_victims(context, effect.rivals, able)
    else:
        victims = {rival: _pick_token(context, f"source{n}", rival) for n, rival in enumerate(able, start=1)}
    for rival in victims:
        context.aim_at(rival)

    def deed() -> None:
        for rival, card in victims.items():
            goods.remove_coin(game, rival, card)
            game.tell("coin-discarded", seat=seat, other=rival, source=card)

    return deed


def spare(use: Use, effect: effects.Effect, victim: int) -> bool:
    """Leave one victim out of a play that hits every rival, and return whether the play goes on without them."""
    if not (isinstance(effect, effects.DiscardCoins) and effect.rivals is None and len(use.targets) > 1):
        return False
    tokens = [use.fields[f"source{n}"] for n, rival in enumerate(use.targets, start=1) if rival != victim]
    use.targets.remove(victim)
    use.fields = {f"source{n}": card for n, card in enumerate(tokens, start=1)}
    return True


def give(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    card = context.form.pick("source", goods.losable_coins(game, seat), "COIN-5", empty=no("COIN-5", "no-coin-token"))
    rival = context.form.seat("rival", game.rivals(seat), context.source)

    def deed() -> None:
        goods.remove_coin(game, seat, card)
        markers.gain_coin(game, rival, SHEET, context.source)
        game.push(FreeStep(seat))  # after the check for the rival's victory

    return deed
