"""Reads the goods that a person typed for the two sides of a deal."""

from collections import Counter

from cogs.console.context import ConsoleContext
from cogs.core.options import MAX_QUOTED, without_note
from engine.model.catalogue import CULTURE_DECKS, MARKERS, RESOURCES
from engine.model.messages import Refusal, Refused, cannot, no
from engine.model.ruleset import EVERYTHING
from engine.model.state import NONE
from engine.rules import goods
from engine.rules.trade import MAX_KINDS
from render.text.reading import ANY_CARD, nearest_id, read_goods, read_id

_FACE_OF = {marker: MARKERS[marker] for marker in EVERYTHING.markers}
_TRADABLE = {*goods.COUNTED, *RESOURCES, *_FACE_OF, *EVERYTHING.cards, *_FACE_OF.values(), *goods.BACKS}


def read_sides(context: ConsoleContext, partner: int | None, give: str, want: str, show: bool | None) -> dict[str, str]:
    """Read both sides of an offer as its fields. If `show` is None, whether to show faces is left to be asked."""
    given, wanted = _read_given(context, give), _read_wanted(context, partner, want)
    fields: dict[str, str] = {}
    for side, listed in (("give", given), ("want", wanted)):
        if len(listed) > MAX_KINDS:
            raise Refused(cannot("no-too-many-goods", most=MAX_KINDS))
        for n, (good, count) in enumerate(listed.items(), start=1):
            fields |= {f"{side}{n}": good, f"{side}{n}_count": str(count)}
        if len(listed) < MAX_KINDS:
            fields[f"{side}{len(listed) + 1}"] = NONE
    if any(goods.back(good) != good for good in given) and show is not None:
        fields["show"] = "shown" if show else "unseen"
    return fields


def _read_list(text: str) -> list[tuple[str, int]]:
    """Read a list of goods, in which any may still have its suggestion's note. Refuse a name that is unknown."""
    listed = [each for each in read_goods(",".join(map(without_note, text.split(",")))) if each[1]]
    for good, _ in listed:
        if good == ANY_CARD or read_id(good):
            continue
        if meant := nearest_id(good, _TRADABLE) or nearest_id(good):
            raise Refused(cannot("no-misspelt", text=good[:MAX_QUOTED], item=meant))
        raise Refused(cannot("no-unknown-good", text=good[:MAX_QUOTED]))
    return listed


def _only(context: ConsoleContext, good: str, fitting: list[str]) -> str:
    """Return the one good that a general name fits, or ask which is meant."""
    if len(fitting) > 1:
        raise Refused(cannot("no-ambiguous", text=context.labels.bare(good), items=fitting))
    return fitting[0]


def _read_given(context: ConsoleContext, text: str) -> Counter[str]:
    """Read what the seat gives. A marker or card that it holds may be named by its face or its back alone."""
    held = goods.holdings(context.game, context.seat)
    given: Counter[str] = Counter()
    for good, count in _read_list(text):
        if good == ANY_CARD or good in goods.BACKS:
            backs = CULTURE_DECKS if good == ANY_CARD else (good,)
            fitting = [each for each in held if goods.back(each) in backs]
            if not fitting and good == ANY_CARD:
                raise Refused(no("TRADE-4", "no-cards"))
            given[_only(context, good, fitting or [good])] += count
        elif good in _FACE_OF.values() and count > held[good]:
            given.update(_with_markers(context, held, good, count))
        else:
            given[good] += count
    return given


def _with_markers(context: ConsoleContext, held: Counter[str], face: str, count: int) -> list[str]:
    """Make up a count of a resource from the seat's market tokens, then its huts, then its villages."""
    tokens = [token for token in (face, *_FACE_OF) if _FACE_OF.get(token, token) == face for _ in range(held[token])]
    if not tokens:
        raise Refused(no("TRADE-4", "no-does-not-hold", seat=context.seat, item=face))
    if len(tokens) < count:
        raise Refused(no("TRADE-4", "no-holds-fewer", item=face, count=len(tokens)))
    return tokens[:count]


def shown_by(context: ConsoleContext, partner: int | None) -> Counter[str]:
    """Count the goods that the partner is seen to hold or, until one is named, the most that any rival is."""
    shown: Counter[str] = Counter()
    for rival in context.game.rivals(context.seat) if partner is None else [partner]:
        shown |= goods.public_holdings(context.game, rival)
    return shown


def _not_held(partner: int | None, item: str) -> Refusal:
    if partner is None:
        return no("TRADE-4", "no-rivals-lack", item=item)
    return no("TRADE-4", "no-does-not-hold", seat=partner, item=item)


def _read_wanted(context: ConsoleContext, partner: int | None, text: str) -> Counter[str]:
    """Read what the seat asks for. Only what the partner is seen to hold is used, so no refusal gives a face away."""
    shown = shown_by(context, partner)
    wanted: Counter[str] = Counter()
    for good, count in _read_list(text):
        if good == ANY_CARD:
            if not (levels := [deck for deck in CULTURE_DECKS if deck in shown]):
                raise Refused(_not_held(partner, ANY_CARD))
            good = _only(context, good, levels)
        elif good not in shown:
            hiding = {goods.back(each) for each in (*_FACE_OF, *EVERYTHING.cards) if good in (each, _FACE_OF.get(each))}
            if backs := sorted(hiding & shown.keys()):
                raise Refused(no("OPEN-6", "no-want-face-down", item=good, items=backs))
            if hiding:
                raise Refused(_not_held(partner, good))
        wanted[good] += count
    return wanted
