"""Steps and lost counts in words, for every screen that shows them."""

from collections import Counter, defaultdict

from fournests.kernel.geometry import OFF_RING, square_at
from fournests.kernel.path import is_own_blockade, is_own_pair, others_on, pair_blocks
from fournests.kernel.position import PAIRED
from fournests.kernel.steps import is_won
from fournests.kernel.throw import REPEATS, RIVALS
from fournests.kernel.turn import earns_a_throw
from fournests.rules.explanations.reasons import LostCount, place, seat_colour
from fournests.rules.state.board import NEST
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, joined


def describe_step(roll: Roll, step: Step) -> Message:
    """An offered step and what comes of it: "14 to 19, captures Blue"."""
    ends = {"origin": place(roll, step.origin), "target": place(roll, step.target)}
    parts = [Message("step.enter" if step.origin == NEST else "step.move", **ends)]
    if step.bounces:
        parts.append(Message("step.bounces"))
    if step.came_from is not None:
        parts.append(Message("step.came_from", start=place(roll, step.came_from)))
    if step.is_bonus:
        parts.append(Message("step.bonus"))
    return joined("comma", [*parts, *consequences(roll, step)])


def consequences(roll: Roll, step: Step) -> list[Message]:
    """What an offered step does besides moving its pawn, the weightiest first."""
    board, (rules, position, throw) = roll.position.rules.board, roll._buffers
    after = roll.move(step)
    if is_won(throw, after._moment):
        return [Message("step.finishes" if roll.position.places else "step.wins")]
    found = [Message("step.captures", colour=seat_colour(roll, seat)) for seat in step.captures]
    found += [Message("step.earns", bonus=bonus) for bonus in earned_bonuses(roll, step)]
    if _earns_a_throw(roll, after):
        found.append(Message("step.throws_again"))
    if _passes_a_blockade(roll, step):
        found.append(Message("step.passes_blockade"))
    if is_own_blockade(rules, position, throw, roll._moment, step.origin):
        found.append(Message("step.opens_blockade"))
    if is_own_blockade(rules, position, throw, after._moment, step.target):
        found.append(Message("step.makes_blockade"))
    elif step.origin != NEST and board.square(step.seat, step.target) in board.safeties:
        found.append(_safety(roll, step))
    elif step.target <= board.last_ring and is_own_pair(rules, position, throw, after._moment, step.target):
        found.append(Message("step.makes_pair"))
    elif step.origin <= board.last_ring < step.target < board.home:
        found.append(Message("step.home_row"))
    return found


def earned_bonuses(roll: Roll, step: Step) -> list[int]:
    """The bonuses that an offered step adds to the roll."""
    if not step.captures and step.target != roll.position.rules.board.home:
        return []
    kept = Counter(roll.unspent) - Counter(step.spends)
    return [count.value for count in (Counter(roll.move(step).unspent) - kept).elements()]


def blockades(rules: Rules, pawns: Pawns) -> list[tuple[int, int]]:
    """A seat and a progress for each blockade."""
    board = rules.board
    together: defaultdict[object, list[tuple[int, int]]] = defaultdict(list)
    for seat, row in enumerate(pawns):
        for progress in row or ():
            square = square_at(rules._buffer, seat, progress)
            if NEST < progress < board.home and pair_blocks(rules._buffer, square):
                together[rules.side(seat), square or (seat, progress)].append((seat, progress))
    return [places[0] for places in together.values() if len(places) > 1]


def describe_losses(roll: Roll) -> list[Message]:
    """What a finished roll lost and why, saying nothing twice."""
    losses = Counter(roll.lost())
    reasons = dict.fromkeys(loss.reason for loss in losses)
    if len(reasons) == 1 and not roll.played:
        return [Message("lost.roll", reason=reason) for reason in reasons]
    return [_describe_loss(loss, times) for loss, times in losses.items()]


def _earns_a_throw(before: Roll, after: Roll) -> bool:
    """A roll earns only one more."""
    rules, _, throw = before._buffers
    had_earned = throw[REPEATS] or earns_a_throw(rules, throw, before._moment)
    return not had_earned and earns_a_throw(rules, throw, after._moment)


def _passes_a_blockade(roll: Roll, step: Step) -> bool:
    rules, position, throw = roll.position.rules, roll.position._buffer, roll._throw
    paired_rivals = throw[RIVALS] & position[PAIRED]
    return paired_rivals != 0 and any(
        others_on(rules._buffer, position, throw, roll._moment, between) & paired_rivals
        and pair_blocks(rules._buffer, rules.board.square(step.seat, between) or OFF_RING)
        for between in range(step.origin + 1, step.target)
    )


def _describe_loss(loss: LostCount, times: int) -> Message:
    one, several = ("lost.bonus", "lost.bonuses") if loss.kind == "bonus" else ("lost.die", "lost.dice")
    return Message(one if times == 1 else several, count=times, value=loss.value, reason=loss.reason)


def _safety(roll: Roll, step: Step) -> Message:
    """How safe the safety square is: where entering captures, a rival's entry square is a trap."""
    rules = roll.position.rules
    square = rules.board.square(step.seat, step.target)
    for seat in roll.position.seats:
        is_rivals_entry = rules.board.entry(seat) == square and seat not in rules.side(step.seat)
        if is_rivals_entry and rules.entry_capture != "never":
            return Message("step.safe_unless_entered", colour=seat_colour(roll, seat))
    return Message("step.safe")
