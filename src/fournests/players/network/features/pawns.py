"""The facts about one pawn on the ring: what threatens it, and what holds it up."""

from fournests.compiled import Floats, Words
from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, count_bits, if_several
from fournests.kernel.geometry import ENTRY, PARTNER, SEATS, is_safety, progress_at, seat_of, square_at
from fournests.kernel.position import is_in_play, square_of
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.packed import lanes_below
from fournests.players.network.features.summary import (
    TWO_DICE,
    are_rivals,
    distances_behind,
    firmness,
    seat_after,
    wall_behind,
)

WITHIN_TWO_DICE = (1 << TWO_DICE) - 1
ONE_DIE = 6


def tell(work: Words, numbers: Floats, end: int, row: int, amount: float) -> int:
    """Add a row to the list that ends here, unless there is none of it; returns the new end."""
    work[end], numbers[end] = row, amount
    return end + (amount != 0)


def stake_of(work: Words, progress: int) -> float:
    """Roughly what a pawn is worth."""
    return (int(work[scratch.SCALED + progress]) + 12) / 64


def add_to_total(numbers: Floats, seat: int, kind: int, amount: float) -> None:
    numbers[scratch.TOTALS + seat * index.TOTAL_KINDS + kind] += amount


def hitting_throws(rules: Buffer, state: Buffer, work: Words, hunter: int, reached: int, near: int) -> int:
    """How many of a rival's 36 throws hit an exposed pawn at this point of its path, from ``near`` behind."""
    has_waiting, clear = int(work[scratch.WAITING + hunter] != 0), TWO_DICE
    if work[scratch.WALL_COUNT]:
        clear = min(wall_behind(rules, state, work, hunter, reached), clear)
    throws = int(work[scratch.HITS + has_waiting * scratch.HIT_PATTERNS + (near & (1 << clear) - 1)])
    after_entering = (reached > ENTRY) & (reached <= ENTRY + ONE_DIE) & (reached <= clear)
    entering = work[scratch.ENTERING_HITS] * after_entering + work[scratch.ENTERING_THROWS] * (
        reached == ENTRY
    )
    return throws + has_waiting * int(entering)


def entering_throws(rules: Buffer, state: Buffer, work: Words, hunter: int, square: int) -> int:
    """The same for a lone pawn on the rival's entry square, where that is a safety."""
    is_full = if_several(state[field.OCCUPANTS + square]) != 0
    when = rules[switch.ENTRY_CAPTURE]
    captures = when == switch.ENTRY_CAPTURE_LONE or (when == switch.ENTRY_CAPTURE_FULL and is_full)
    return int(work[scratch.ENTERING_THROWS]) if captures and work[scratch.WAITING + hunter] else 0


def tell_ring_pawn(rules: Buffer, state: Buffer, work: Words, numbers: Floats, pawn: int, end: int) -> int:
    """Its rivals' totals gain what they could win from it."""
    seat, progress = seat_of(pawn), state[field.PAWNS + pawn]
    square, stake = square_at(rules, seat, progress), stake_of(work, progress)
    stretch = (int(work[scratch.SCALED + progress]) - 1) >> 2
    standing = index.IN_PAIR if state[field.PAIRED] >> pawn & 1 else int(is_safety(rules, square))
    bonuses = (1 << rules[switch.CAPTURE_BONUS] | 1 << rules[switch.HOME_BONUS]) >> 1
    escapes_first = escapes_later = 1.0
    near_count = far_count = all_count = by_bonus = 0
    for later in range(1, rules[SEATS]):
        hunter = seat_after(rules, seat, later)
        if not is_in_play(state, hunter) or hunter == rules[PARTNER + seat]:
            continue
        reached = progress_at(rules, hunter, square)
        behind, throws = distances_behind(work, hunter, reached), 0
        near = count_bits(behind & WITHIN_TWO_DICE)
        far = count_bits(behind >> TWO_DICE & WITHIN_TWO_DICE)
        far += (int(work[scratch.WAITING + hunter]) != 0) & (reached != 0) & (reached <= TWO_DICE)
        if standing == index.EXPOSED:
            throws = hitting_throws(rules, state, work, hunter, reached, behind & WITHIN_TWO_DICE)
            by_bonus += behind & bonuses != 0
        elif standing == index.ON_SAFETY and reached == ENTRY:
            throws = entering_throws(rules, state, work, hunter, square)
        chance = throws * (1 / 36)
        first = chance * (work[scratch.TURNS_TO_WAIT + hunter] < work[scratch.TURNS_TO_WAIT + seat])
        escapes_first *= 1 - first
        escapes_later *= 1 - chance + first
        near_count, far_count = near_count + near, far_count + far
        all_count += count_bits(lanes_below(int(work[scratch.LANES + hunter]), reached))
        add_to_total(numbers, hunter, index.HITS_FIRST, 2 * first * stake)
        add_to_total(numbers, hunter, index.HITS_LATER, 2 * (chance - first) * stake)
        add_to_total(numbers, hunter, index.HIT_CHANCES, first)
        add_to_total(numbers, hunter, index.PREY_NEAR, near * stake / 4)
        add_to_total(numbers, hunter, index.PREY_FAR, far * stake / 4)
    add_to_total(numbers, seat, index.AT_STAKE, 2 * (1 - escapes_first) * stake)
    placed = standing * index.STRETCHES + stretch
    like = int(work[scratch.LIKE_PLACE + progress])
    end = tell(work, numbers, end, index.PAIRED + like, 0.5 * (standing == index.IN_PAIR))
    end = tell(work, numbers, end, index.RISK_FIRST + stretch, 2 * (1 - escapes_first))
    end = tell(work, numbers, end, index.RISK_LATER + stretch, 1 - escapes_later)
    end = tell(work, numbers, end, index.BONUS_BEHIND + stretch, by_bonus / 4)
    end = tell(work, numbers, end, index.NEAR_BEHIND + placed, near_count / 4)
    end = tell(work, numbers, end, index.FAR_BEHIND + placed, far_count / 4)
    end = tell(work, numbers, end, index.ALL_BEHIND + placed, all_count / 8)
    return tell_wall(rules, state, work, numbers, seat, progress, end) if work[scratch.WALL_COUNT] else end


def tell_wall(
    rules: Buffer, state: Buffer, work: Words, numbers: Floats, seat: int, progress: int, end: int
) -> int:
    """The nearest rival blockade ahead, if it is within twice two dice. Its owner's totals gain the hold."""
    nearest, holder = 2 * TWO_DICE, -1
    for number in range(work[scratch.WALL_COUNT]):
        wall = int(work[scratch.WALLS + number])
        distance = progress_at(rules, seat, square_of(rules, state, wall)) - progress
        if 0 < distance < nearest and are_rivals(rules, seat, seat_of(wall)):
            nearest, holder = distance, seat_of(wall)
    if holder < 0:
        return end
    hold = 0.5 - nearest / (4 * TWO_DICE)
    note_hold(rules, work, numbers, holder, seat, hold)
    return tell(work, numbers, end, index.WALL_AHEAD + nearest - 1, 0.5 * (nearest <= TWO_DICE))


def note_hold(rules: Buffer, work: Words, numbers: Floats, holder: int, held: int, hold: float) -> None:
    firm = hold * firmness(rules, work, holder)
    add_to_total(numbers, holder, index.HOLDING, hold / 2)
    add_to_total(numbers, holder, index.HOLDING_FIRMLY, firm / 2)
    add_to_total(numbers, held, index.HELD_FIRMLY, firm)
