"""Steps and lost counts in words, for every screen that shows them."""

from collections import Counter
from functools import lru_cache
from typing import TypeAlias

from fournests.kernel.geometry import OFF_RING, PARTNER, PATH_SIZE, SQUARE
from fournests.kernel.moment import each_progress
from fournests.kernel.path import is_own_pair, pair_blocks
from fournests.kernel.position import OCCUPANTS, PAIRED
from fournests.kernel.steps import is_won
from fournests.kernel.throw import PARTNERS, PATH, REPEATS, RIVALS
from fournests.kernel.turn import earns_a_throw
from fournests.kernel.types import Moment
from fournests.rules.explanations.reasons import LostCount
from fournests.rules.notation.places import say_place
from fournests.rules.state.board import NEST, Board
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, colour, joined

CACHED_STEPS = 8192

Consequence: TypeAlias = tuple[str, int | None]
"""A message's key, and the bonus or the seat that it names. It is far quicker to make than a message."""


def describe_step(roll: Roll, step: Step) -> Message:
    """An offered step and what comes of it: "14 to 19, captures Blue"."""
    return step_message(roll._rules.board, step, consequences(roll, step))


@lru_cache(CACHED_STEPS)
def step_message(board: Board, step: Step, found: tuple[Consequence, ...]) -> Message:
    """`describe_step`, given the `consequences`."""
    ends = {
        "origin": say_place(board, step.seat, step.origin),
        "target": say_place(board, step.seat, step.target),
    }
    parts = [Message("step.enter" if step.origin == NEST else "step.move", **ends)]
    if step.bounces:
        parts.append(Message("step.bounces"))
    if step.came_from is not None:
        parts.append(Message("step.came_from", start=say_place(board, step.seat, step.came_from)))
    if step.is_bonus:
        parts.append(Message("step.bonus"))
    for key, named in found:
        if named is None:
            parts.append(Message(key))
        elif key == "step.earns":
            parts.append(Message(key, bonus=named))
        else:
            parts.append(Message(key, colour=colour(board.colours[named])))
    return joined("comma", parts)


def consequences(roll: Roll, step: Step) -> tuple[Consequence, ...]:
    """What an offered step does besides moving its pawn, the weightiest first."""
    rules, throw, after = roll._rules, roll._throw, roll._moment_after(step)
    found: list[Consequence] = []
    if step.captures or step.target >= rules.board.finish:
        if is_won(throw, after):
            return (("step.finishes" if roll.position.places else "step.wins", None),)
        found += [("step.captures", seat) for seat in dict.fromkeys(step.captures)]
        found += [("step.earns", bonus) for bonus in earned_bonuses(roll, step)]
    # A roll earns only one more.
    if not throw[REPEATS] and earns_a_throw(rules._buffer, throw, after):
        found += [("step.throws_again", None)] * (not earns_a_throw(rules._buffer, throw, roll._moment))
    if throw[RIVALS] & roll._buffer[PAIRED] and _passes_a_blockade(roll, step):
        found.append(("step.passes_blockade", None))
    if _pair_at(roll, roll._moment, step.origin) == "blockade":
        found.append(("step.opens_blockade", None))
    if arrival := _arrival(roll, step, after):
        found.append(arrival)
    return tuple(found)


def earned_bonuses(roll: Roll, step: Step) -> list[int]:
    """The bonuses that an offered step adds to the roll."""
    if not step.captures and step.target != roll._rules.board.home:
        return []
    kept = Counter(roll.unspent) - Counter(step.spends)
    return [count.value for count in (Counter(roll.move(step).unspent) - kept).elements()]


def blockades(rules: Rules, pawns: Pawns) -> list[tuple[int, int]]:
    """A seat and a progress for each blockade."""
    buffer, home = rules._buffer, rules.board.home
    first_there: dict[tuple[int, int], tuple[int, int]] = {}
    paired = set()
    for seat, row in enumerate(pawns):
        side, path = min(seat, buffer[PARTNER + seat]), SQUARE + seat * PATH_SIZE
        for progress in row or ():
            if NEST < progress < home:
                # A home row has no squares, and is one seat's own.
                place = (side, square) if (square := buffer[path + progress]) else (seat, -progress)
                if place not in first_there:
                    first_there[place] = seat, progress
                elif pair_blocks(buffer, square):
                    paired.add(place)
    return [first for place, first in first_there.items() if place in paired] if paired else []


def describe_losses(roll: Roll) -> list[Message]:
    """What a finished roll lost and why, saying nothing twice."""
    losses = Counter(roll.lost())
    reasons = dict.fromkeys(loss.reason for loss in losses)
    if len(reasons) == 1 and not roll.played:
        return [Message("lost.roll", reason=reason) for reason in reasons]
    return [_describe_loss(loss, times) for loss, times in losses.items()]


def _pair_at(roll: Roll, moment: Moment, progress: int) -> str | None:
    """Whether the mover's side has a "blockade" there, or a "pair" that is none."""
    if each_progress(moment).count(progress) < 2 and not roll._throw[PARTNERS]:
        return None
    (rules, position, throw), board = roll._buffers, roll._rules.board
    if not NEST < progress < board.home or not is_own_pair(rules, position, throw, moment, progress):
        return None
    return "blockade" if pair_blocks(rules, board.square(roll.mover, progress) or OFF_RING) else "pair"


def _arrival(roll: Roll, step: Step, after: Moment) -> Consequence | None:
    """What is worth saying of where a step ends."""
    board, pair = roll._rules.board, _pair_at(roll, after, step.target)
    if pair == "blockade":
        return "step.makes_blockade", None
    if step.origin != NEST and roll._rules._buffer[roll._throw[PATH] + step.target] in board.safeties:
        return _safety(roll, step)
    if pair and step.target <= board.last_ring and not roll._rules.capture_pairs:
        return "step.makes_pair", None
    return ("step.home_row", None) if step.origin <= board.last_ring < step.target < board.home else None


def _passes_a_blockade(roll: Roll, step: Step) -> bool:
    rules, position, throw = roll._buffers
    paired_rivals, path = throw[RIVALS] & position[PAIRED], throw[PATH]
    for between in range(step.origin + 1, step.target):
        square = rules[path + between]
        if position[OCCUPANTS + square] & paired_rivals and pair_blocks(rules, square):
            return True
    return False


def _describe_loss(loss: LostCount, times: int) -> Message:
    one, several = ("lost.bonus", "lost.bonuses") if loss.kind == "bonus" else ("lost.die", "lost.dice")
    return Message(one if times == 1 else several, count=times, value=loss.value, reason=loss.reason)


def _safety(roll: Roll, step: Step) -> Consequence:
    """How safe the safety square is: where entering captures, a rival's entry square is a trap."""
    rules = roll.position.rules
    if rules.entry_capture != "never":
        square = rules.board.square(step.seat, step.target)
        for seat in roll.position.seats:
            if rules.board.entry(seat) == square and seat not in rules.side(step.seat):
                return "step.safe_unless_entered", seat
    return "step.safe", None
