"""Finds a seat's settled deals in the log, to recall their promises. The game itself forgets a deal once it settles."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.host.match.history import LogEntry
from engine.host.match.state import LogItem
from engine.model.messages import Event, Value


@dataclass
class LoggedDeal:
    """An offer as one of its two seats saw it, and the entries of the log in which it went ahead."""

    terms: dict[str, Value]
    offered: int
    accepted: int | None = None
    settled: int | None = None
    round: int | None = None  # in which it settled; None until that Trade phase has ended


def settled_promises(log: Iterable[LogEntry], seat: int) -> list[LoggedDeal]:
    """List the seat's deals with a promise that have settled and were not taken back, the latest first."""
    ledger = _Ledger(seat)
    for entry, items in log:
        for item in items:
            ledger.read(entry, item)
    kept = (deal for deal in ledger.agreed.values() if deal.settled is not None and deal.terms["text"])
    return sorted(kept, key=lambda deal: (deal.settled, deal.offered), reverse=True)


class _Ledger:
    """Follows one seat's deals through the log, where only an answer to an offer names its id."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.latest: dict[tuple[Value, Value], LoggedDeal] = {}
        """By sender and partner, who have one unanswered offer at a time."""
        self.agreed: dict[str, LoggedDeal] = {}
        """By id, in the order in which two seats' deals settle."""

    def read(self, entry: int, item: LogItem) -> None:
        if item.took_back is not None:
            self._go_back(item.took_back)
        if item.action and item.seat is not None and (offer := item.action.fields.get("offer")):
            if item.action.kind == "accept":
                self._accept(entry, offer, item.seat)
            else:
                self.agreed.pop(offer, None)
        for event in item.events:
            if event.visible_to(self.seat):
                self._note(entry, event)

    def _accept(self, entry: int, offer: str, partner: int) -> None:
        sender = int(offer.partition("-")[0])
        if deal := self.agreed.get(offer) or self.latest.pop((sender, partner), None):
            deal.accepted, self.agreed[offer] = entry, deal

    def _note(self, entry: int, event: Event) -> None:
        if event.key == "offered":
            self.latest[_parties(event.args)] = LoggedDeal(event.args, entry)
        elif event.key == "deal-settled" and (offer := self._next_to_settle(event)):
            self.agreed[offer].settled = entry
        elif event.key == "deal-failed" and (offer := self._next_to_settle(event)):
            del self.agreed[offer]
        elif event.key == "phase-ended" and isinstance(number := event.args["round"], int):
            for deal in self.agreed.values():
                if deal.settled is not None and deal.round is None:
                    deal.round = number

    def _next_to_settle(self, event: Event) -> str | None:
        for offer, deal in self.agreed.items():
            if deal.accepted is not None and deal.settled is None and _parties(deal.terms) == _parties(event.args):
                return offer
        return None

    def _go_back(self, entry: int) -> None:
        """Put each deal that has settled since an entry back as it was then."""
        for deal in self.agreed.values():
            if deal.settled is not None and deal.settled >= entry:
                deal.settled = deal.round = None
                if deal.accepted is not None and deal.accepted >= entry:
                    deal.accepted = None


def _parties(terms: dict[str, Value]) -> tuple[Value, Value]:
    return terms["seat"], terms["partner"]
