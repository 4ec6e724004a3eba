"""A seat's standing orders: which windows it is asked about, which battles it fights, and where it stops."""

from typing import get_args

from engine.host.match.change import Change
from engine.host.match.state import AutoBattles, Interrupts, SeatControl
from engine.model.kinds import Phase
from engine.model.messages import Refused, cannot

_INTERRUPTS: dict[str, Interrupts] = {value: value for value in get_args(Interrupts)}
_AUTO_BATTLES: dict[str, AutoBattles] = {value: value for value in get_args(AutoBattles)}
_STOPS: dict[str, list[Phase]] = {"none": [], "start": ["start"], "trade": ["trade"], "start+trade": ["start", "trade"]}

VALUES = {"interrupts": list(_INTERRUPTS), "fights": list(_AUTO_BATTLES), "stops": list(_STOPS)}
"""What each standing order can be set to. Posted menus hold these names and values."""


def current(control: SeatControl) -> dict[str, str]:
    """Return the value of each standing order."""
    stops = "+".join(control.stop_phases) or "none"
    return {"interrupts": control.interrupts, "fights": control.auto_battles, "stops": stops}


def set_value(change: Change, seat: int, name: str, value: str) -> None:
    control = change.match.controls[seat]
    if value not in VALUES.get(name, ()):
        raise Refused(cannot("no-stale"))
    if name == "interrupts":
        control.interrupts, control.watch = _INTERRUPTS[value], None
    elif name == "fights":
        control.auto_battles = _AUTO_BATTLES[value]
    else:
        control.stop_phases = list(_STOPS[value])


def keep_policies(change: Change, seat: int, keep: bool) -> None:
    """Stop asking the seat after each Research whether it switches a policy, or ask again."""
    control = change.match.controls[seat]
    control.keeps_policies = keep
    for order in control.orders if keep else ():
        order.questions = [question for question in order.questions if question.topic != "switch_policy"]
