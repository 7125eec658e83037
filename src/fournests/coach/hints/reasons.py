"""A short reason for each of a few plays, from the facts that set it apart from the others."""

from collections.abc import Iterable, Iterator, Sequence

from fournests.coach.evaluation.danger import Reach
from fournests.coach.hints.effects import COMING_OUT, NOTICEABLE, Effects, Fact, Scene
from fournests.coach.wording import percent
from fournests.rules.state.board import NEST
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message, joined

SMALL = 4
"""The weight of a fact that is not worth adding to an escape."""


def reasons_for(roll: Roll, plays: Sequence[Play], reach: Reach) -> list[Message]:
    """A reason for each play. The first, the best, is held against the second, and the rest against it."""
    before = Scene.before(roll, reach)
    best, *others = (Effects(before, play) for play in plays)
    for_best = _reason(best, others[0] if others else None, is_best=True)
    return [for_best, *(_reason(other, best, is_best=False) for other in others)]


def _reason(own: Effects, other: Effects | None, *, is_best: bool) -> Message:
    if own.finishes:
        is_first = own.before.seat in own.play.position.places[0]
        return Message("coach.why.wins" if is_first else "coach.why.finishes")
    if other is None:
        return Message("coach.why.only")
    gains = _apart(own.gains(), other.gains()) or _apart(_avoided(own, other), ())
    # Whoever sees a capture expects to hear of it, even if the other play makes it too.
    captures = _apart(own.captures(), other.captures()) or _apart(own.captures(), ())
    first, *more = [*captures, *gains] or _apart(own.aims(), other.aims()) or [Fact(0, _advance(own, other))]
    risks = _apart((risk for risk in own.risks() if risk.pawn != first.pawn), other.risks())
    more = [fact for fact in more if first.pawn is None or fact.pawn is not None or fact.weight > SMALL]
    if risks and (not is_best or not more):
        return Message("coach.why.but", reason=first.message, drawback=risks[0].message)
    return joined("semicolon", [first.message, *(fact.message for fact in more[:1])])


def _apart(facts: Iterable[Fact], others: Iterable[Fact]) -> list[Fact]:
    """The weightiest fact of each kind that the other play does not have too, the weightiest first."""
    shared = {fact.message for fact in others}
    by_kind: dict[str, Fact] = {}
    for fact in sorted(facts, key=lambda fact: -fact.weight):
        if fact.weight and fact.message not in shared:
            by_kind.setdefault(fact.message.key, fact)
    return list(by_kind.values())


def _avoided(own: Effects, other: Effects) -> Iterator[Fact]:
    """What a play that gains nothing keeps, and the other play gives up."""
    after = own.after
    for progress in (after.walls & own.before.walls) - other.after.walls:
        yield Fact(3, Message("coach.why.keeps_blockade", place=after.place(progress)))
    for (origin, end), (_, other_end) in zip(own.journeys, other.journeys, strict=True):
        here, there = after.risk(end), other.after.risk(other_end)
        if there - here >= NOTICEABLE and end != NEST:
            key = "coach.why.stays" if end == origin else "coach.why.safer"
            message = Message(key, place=after.place(end), risk=percent(here), other=percent(there))
            yield Fact((there - here) * (other_end + COMING_OUT), message, end)


def _advance(own: Effects, other: Effects) -> Message:
    """With nothing else to say: which pawn gets further than in the other play."""
    board = own.play.position.rules.board
    pairs = zip(own.journeys, other.journeys, strict=True)
    leads = [(ours.target - theirs.target, ours) for ours, theirs in pairs if ours in own.moved]
    if not leads:
        return Message("coach.why.waits")
    _, (origin, target) = max(leads)
    racing = [progress for progress in own.before.row if NEST < progress < board.home]
    which = "on"
    if origin == NEST:
        which = "new"
    elif origin > board.last_ring:
        which = "in_home_row"
    elif len(set(racing)) > 1 and origin in (racing[0], racing[-1]):
        which = "back" if origin == racing[0] else "front"
    return Message(f"coach.why.moves_{which}", count=target - origin, place=own.after.place(target))
