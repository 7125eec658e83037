"""A short reason for each of a few plays: what it does that the others do not."""

from collections.abc import Iterable, Iterator, Sequence

from fournests.coach.hints.effects import COMING_OUT, NOTICEABLE, Effects, Remark
from fournests.coach.wording import percent
from fournests.kernel.moment import captured
from fournests.rules.state.board import NEST
from fournests.rules.state.buffers import Path
from fournests.text import Message, joined

SMALL = 4
"""The weight of a remark that is not worth adding to an escape."""
DECISIVE = 0.01
"""A thing decides if every play without it is so much worse."""


def reasons_for(plays: Sequence[Effects], every_play: Sequence[tuple[Path, float]]) -> list[Message]:
    """A reason for each play. The first, the best, is held against the second, and the rest against it.

    ``every_play`` of the roll comes with the mover's chance, the best first.
    """
    best, *others = plays
    for_best = _reason(best, others[0] if others else None, _deciding(best, every_play), is_best=True)
    if not best.finishes and not any(best.captures()) and any(captured(path.end) for path, _ in every_play):
        for_best = Message("coach.why.rather", reason=for_best)
    return [for_best, *(_reason(other, best, [], is_best=False) for other in others)]


def _deciding(own: Effects, every_play: Sequence[tuple[Path, float]]) -> list[Remark]:
    """The thing that it would cost most to do without, if that is much."""

    def cost_without(remark: Remark) -> float:
        holds, top = remark.is_true_of, every_play[0][1]
        return top - next((chance for path, chance in every_play if holds and not holds(path.end)), top)

    remarks = [remark for remark in (*own.captures(), *own.gains(), *own.keepings()) if remark.weight]
    remarks.sort(key=lambda remark: (-round(cost_without(remark), 3), -remark.weight))
    return [remark for remark in remarks[:1] if cost_without(remark) >= DECISIVE]


def _reason(own: Effects, other: Effects | None, deciding: list[Remark], *, is_best: bool) -> Message:
    if own.finishes:
        is_first = own.before.seat in own.play.position.places[0]
        return Message("coach.why.wins" if is_first else "coach.why.finishes")
    if other is None:
        return Message("coach.why.only")
    gains = _distinct(own.gains(), other.gains()) or _distinct(_avoided(own, other), ())
    # Whoever sees a capture expects to hear of it, even if the other play makes it too.
    captures = _distinct(own.captures(), other.captures()) or _distinct(own.captures(), ())
    besides = [each for each in (*captures, *gains) if all(each.message != told.message for told in deciding)]
    first, *more = (
        [*deciding, *besides]
        or _distinct(own.attacks(), other.attacks())
        or [Remark(0, _advance(own, other))]
    )
    risks = _distinct((risk for risk in own.risks() if risk.pawn != first.pawn), other.risks())
    more = [
        remark for remark in more if first.pawn is None or remark.pawn is not None or remark.weight > SMALL
    ]
    if risks and (not is_best or not more):
        return Message("coach.why.but", reason=first.message, drawback=risks[0].message)
    return joined("semicolon", [first.message, *(remark.message for remark in more[:1])])


def _distinct(remarks: Iterable[Remark], others: Iterable[Remark]) -> list[Remark]:
    """The best remark of each kind that the other play does not share, the most important first."""
    shared = {remark.message for remark in others}
    by_kind: dict[str, Remark] = {}
    for remark in sorted(remarks, key=lambda remark: -remark.weight):
        if remark.weight and remark.message not in shared:
            by_kind.setdefault(remark.message.key, remark)
    return list(by_kind.values())


def _avoided(own: Effects, other: Effects) -> Iterator[Remark]:
    """What a play that gains nothing keeps, and the other play gives up."""
    after = own.after
    for progress in (after.blockaded & own.before.blockaded) - other.after.blockaded:
        yield Remark(3, Message("coach.why.keeps_blockade", place=after.place(progress)))
    for (origin, end), (_, other_end) in zip(own.pawn_moves, other.pawn_moves, strict=True):
        here, there = after.risk(end), other.after.risk(other_end)
        if there - here >= NOTICEABLE and end != NEST:
            key = "coach.why.stays" if end == origin else "coach.why.safer"
            message = Message(key, place=after.place(end), risk=percent(here), other=percent(there))
            yield Remark((there - here) * (other_end + COMING_OUT), message, end)


def _advance(own: Effects, other: Effects) -> Message:
    """With nothing else to say: which pawn gets further than in the other play."""
    board = own.play.position.rules.board
    pairs = zip(own.pawn_moves, other.pawn_moves, strict=True)
    leads = [(ours.target - theirs.target, ours) for ours, theirs in pairs if ours in own.moved]
    if not leads:
        return Message("coach.why.waits")
    _, (origin, target) = max(leads)
    racing = [progress for progress in own.before.own_pawns if NEST < progress < board.home]
    which = "on"
    if origin == NEST:
        which = "new"
    elif origin > board.last_ring:
        which = "in_home_row"
    elif len(set(racing)) > 1 and origin in (racing[0], racing[-1]):
        which = "back" if origin == racing[0] else "front"
    return Message(f"coach.why.moves_{which}", count=target - origin, place=own.after.place(target))
