"""Proposing and casting the table's votes."""

from cogs.core import wording
from cogs.core.client import Visit
from cogs.core.screen import MENU_LENGTH, ROWS, Choice, Menu, Screen, address, chunks
from engine.host.match import votes
from engine.host.match.change import Change
from engine.host.match.state import Motion, Rewind
from engine.model.actions import Action
from engine.model.messages import Message, Refused, cannot, say


async def _cast(visit: Visit, change: Change, vote: int, agree: bool) -> None:
    motion = change.match.vote and change.match.vote.motion
    earlier = await visit.host.store.snapshot(change.id, motion.entry) if isinstance(motion, Rewind) else None
    votes.cast(change, change.seat_of(visit.user), vote, agree, earlier)


async def propose(visit: Visit, change: Change, motion: Motion, text: list[Message]) -> None:
    """Whoever proposes agrees, which is enough at a table of one."""
    vote = votes.propose(change, change.seat_of(visit.user), motion, text)
    await _cast(visit, change, vote.id, True)


async def report(visit: Visit) -> None:
    await visit.say("vote-open" if visit.hosted.match.vote else "vote-over")


async def cast(visit: Visit, game: str, vote: str, answer: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        await _cast(visit, change, int(vote), answer == "yes")
    await report(visit)


async def show_ballot(visit: Visit, game: str) -> None:
    """The ballot in the channel is silent and scrolls away, so the console leads to it too."""
    visit.expect(game)
    hosted, vote = visit.hosted, visit.hosted.match.vote
    if not vote:
        raise Refused(cannot("no-vote-closed"))
    buttons = [*wording.vote_buttons(hosted, vote, visit.words), *visit.way_back()]
    await visit.show(Screen(wording.motion(hosted, vote, visit.words), [buttons]))


def _kind(visit: Visit, action: Action) -> str:
    """Only the kind of action, since its fields may be secret. So is whether a seat researches, until the reveal."""
    secret = action.kind == "research" and visit.hosted.match.started.phase == "research"
    return "action-done" if secret else f"action-{action.kind}"


async def offer_rewind(visit: Visit) -> None:
    """People's actions of this round and the last, the latest first."""
    words, points = visit.words, await visit.host.store.rewind_points(visit.hosted.id)
    choices = [
        Choice(
            f"{words.seat(played.seat)}: {words.name(_kind(visit, played.action))}",
            str(entry),
            words("round", round=round_),
        )
        for entry, round_, played in points
        if played.seat is not None and played.action
    ]
    menus = [
        Menu(words("menu-rewind"), address("rewind", visit.hosted.id, number), group)
        for number, group in enumerate(chunks(choices, MENU_LENGTH)[: ROWS - 1])
    ]
    await visit.show(Screen([words("undo-closed" if choices else "undo-nothing")], [*menus, visit.way_back()]))


async def rewind(visit: Visit, game: str, menu: str, entry: str) -> None:
    visit.expect(game)
    store = visit.host.store
    async with visit.changing() as change:
        point = next((point for point in await store.rewind_points(change.id) if point[0] == int(entry)), None)
        if not point or point[2].seat is None or not point[2].action:
            raise Refused(cannot("no-stale"))
        since = [
            event
            for _, entries in await store.log(change.id, point[0])
            for played in entries
            for event in played.events
        ]
        motion = say(
            "motion-rewind",
            seat=change.seat_of(visit.user),
            other=point[2].seat,
            action=_kind(visit, point[2].action),
            round=point[1],
        )
        await propose(visit, change, Rewind(point[0]), [motion, *votes.what_was_seen(since)])
    await report(visit)
