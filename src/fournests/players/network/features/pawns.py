"""The features about one pawn on the ring: what threatens it, and what holds it up."""

from fournests.compiled import Floats, Words
from fournests.kernel import switch
from fournests.kernel.bits import count_bits, if_several, lowest_bit
from fournests.kernel.geometry import ENTRY, PARTNER, SEATS, is_safety, progress_at, seat_of, square_at
from fournests.kernel.position import OCCUPANTS, PAIRED, PAWNS, is_in_play, square_of
from fournests.kernel.types import PositionBuffer, RulesBuffer
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.packed import bytes_below
from fournests.players.network.features.summary import (
    TWO_DICE,
    are_rivals,
    blockade_behind,
    distances_behind,
    holding_time,
    seat_after,
)

WITHIN_TWO_DICE = (1 << TWO_DICE) - 1
WITHIN_A_CHASE = (1 << index.CHASE) - 1
ONE_DIE = 6


def add_feature(work: Words, numbers: Floats, end: int, row: int, amount: float) -> int:
    """Add a row to the list that ends here, unless there is none of it; returns the new end."""
    work[end], numbers[end] = row, amount
    return end + (amount != 0)


def stake_of(work: Words, progress: int) -> float:
    """Roughly what a pawn is worth."""
    return (int(work[scratch.SCALED + progress]) + 12) / 64


def add_to_total(numbers: Floats, seat: int, kind: int, amount: float) -> None:
    numbers[scratch.TOTALS + seat * index.TOTAL_KINDS + kind] += amount


def hitting_throws(
    rules: RulesBuffer, position: PositionBuffer, work: Words, rival: int, reached: int, near: int
) -> int:
    """How many of a rival's 36 throws hit an exposed pawn at this point of its path, from ``near`` behind."""
    has_waiting, clear = int(work[scratch.WAITING + rival] != 0), TWO_DICE
    if work[scratch.BLOCKADE_COUNT]:
        clear = min(blockade_behind(rules, position, work, rival, reached), clear)
    throws = int(work[scratch.HITS + has_waiting * scratch.HIT_PATTERNS + (near & (1 << clear) - 1)])
    after_entering = (reached > ENTRY) & (reached <= ENTRY + ONE_DIE) & (reached <= clear)
    entering = work[scratch.ENTERING_HITS] * after_entering + work[scratch.ENTERING_THROWS] * (
        reached == ENTRY
    )
    return throws + has_waiting * int(entering)


def entering_throws(
    rules: RulesBuffer, position: PositionBuffer, work: Words, rival: int, square: int
) -> int:
    """The same for a lone pawn on the rival's entry square, where that is a safety."""
    is_full = if_several(position[OCCUPANTS + square]) != 0
    when = rules[switch.ENTRY_CAPTURE]
    captures = when == switch.ENTRY_CAPTURE_LONE or (when == switch.ENTRY_CAPTURE_FULL and is_full)
    return int(work[scratch.ENTERING_THROWS]) if captures and work[scratch.WAITING + rival] else 0


def add_ring_pawn(
    rules: RulesBuffer, position: PositionBuffer, work: Words, numbers: Floats, pawn: int, end: int
) -> int:
    """Its rivals' totals gain what they could win from it."""
    seat, progress = seat_of(pawn), position[PAWNS + pawn]
    square, stake = square_at(rules, seat, progress), stake_of(work, progress)
    stretch = (int(work[scratch.SCALED + progress]) - 1) >> 2
    standing = index.IN_PAIR if position[PAIRED] >> pawn & 1 else int(is_safety(rules, square))
    bonuses = (1 << rules[switch.CAPTURE_BONUS] | 1 << rules[switch.HOME_BONUS]) >> 1
    escapes_first = escapes_later = 1.0
    near_count = far_count = all_count = by_bonus = 0
    for later in range(1, rules[SEATS]):
        rival = seat_after(rules, seat, later)
        if not is_in_play(position, rival) or rival == rules[PARTNER + seat]:
            continue
        reached = progress_at(rules, rival, square)
        behind, throws = distances_behind(work, rival, reached), 0
        near = count_bits(behind & WITHIN_TWO_DICE)
        far = count_bits(behind >> TWO_DICE & WITHIN_TWO_DICE)
        far += (int(work[scratch.WAITING + rival]) != 0) & (reached != 0) & (reached <= TWO_DICE)
        if standing == index.EXPOSED:
            throws = hitting_throws(rules, position, work, rival, reached, behind & WITHIN_TWO_DICE)
            by_bonus += behind & bonuses != 0
        elif standing == index.ON_SAFETY and reached == ENTRY:
            throws = entering_throws(rules, position, work, rival, square)
        chance = throws * (1 / 36)
        first = chance * (work[scratch.TURNS_TO_WAIT + rival] < work[scratch.TURNS_TO_WAIT + seat])
        escapes_first *= 1 - first
        escapes_later *= 1 - chance + first
        if behind & WITHIN_A_CHASE:
            end = add_chase(work, numbers, end, rival, reached, lowest_bit(behind), standing, stake)
        near_count, far_count = near_count + near, far_count + far
        all_count += count_bits(bytes_below(int(work[scratch.PACKED_PAWNS + rival]), reached))
        add_to_total(numbers, rival, index.HITS_FIRST, 2 * first * stake)
        add_to_total(numbers, rival, index.HITS_LATER, 2 * (chance - first) * stake)
        add_to_total(numbers, rival, index.HIT_CHANCES, first)
        add_to_total(numbers, rival, index.TARGETS_NEAR, near * stake / 4)
        add_to_total(numbers, rival, index.TARGETS_FAR, far * stake / 4)
    add_to_total(numbers, seat, index.AT_STAKE, 2 * (1 - escapes_first) * stake)
    placed = standing * index.STRETCHES + stretch
    like = int(work[scratch.LIKE_PLACE + progress])
    end = add_feature(
        work, numbers, end, index.PAIRED + like, index.PAIRED_AMOUNT * (standing == index.IN_PAIR)
    )
    end = add_feature(work, numbers, end, index.RISK_FIRST + stretch, 2 * (1 - escapes_first))
    end = add_feature(work, numbers, end, index.RISK_LATER + stretch, 1 - escapes_later)
    end = add_feature(work, numbers, end, index.BONUS_BEHIND + stretch, by_bonus / 4)
    end = add_feature(work, numbers, end, index.NEAR_BEHIND + placed, near_count / 4)
    end = add_feature(work, numbers, end, index.FAR_BEHIND + placed, far_count / 4)
    end = add_feature(work, numbers, end, index.ALL_BEHIND + placed, all_count / 8)
    end = add_feature(work, numbers, end, index.BEYOND_REACH + stretch, 0.5 * (all_count == 0))
    following = distances_behind(work, seat, progress) & WITHIN_TWO_DICE
    if following:
        row = index.OWN_AHEAD + is_safety(rules, square) * TWO_DICE + lowest_bit(following)
        end = add_feature(work, numbers, end, row, 0.5)
    return (
        add_blockade_ahead(rules, position, work, numbers, seat, progress, end)
        if work[scratch.BLOCKADE_COUNT]
        else end
    )


def add_chase(
    work: Words,
    numbers: Floats,
    end: int,
    rival: int,
    reached: int,
    between: int,
    standing: int,
    stake: float,
) -> int:
    """For a pawn at this point of a rival's path, with so many squares ``between`` it and the rival."""
    row, chaser_stake = standing * index.CHASE + between, stake_of(work, reached - between - 1)
    theirs = add_feature(work, numbers, int(work[scratch.LIST_END + rival]), index.CHASING + row, stake / 2)
    passing = index.PASSING + standing * TWO_DICE + between
    work[scratch.LIST_END + rival] = add_feature(
        work, numbers, theirs, passing, chaser_stake / 2 * (between < TWO_DICE)
    )
    return add_feature(work, numbers, end, index.CHASED + row, stake / 2)


def add_blockade_ahead(
    rules: RulesBuffer,
    position: PositionBuffer,
    work: Words,
    numbers: Floats,
    seat: int,
    progress: int,
    end: int,
) -> int:
    """The nearest rival blockade ahead, if it is within twice two dice. Its owner's totals gain the hold."""
    nearest, holder = 2 * TWO_DICE, -1
    for number in range(work[scratch.BLOCKADE_COUNT]):
        blockader = int(work[scratch.BLOCKADES + number])
        distance = progress_at(rules, seat, square_of(rules, position, blockader)) - progress
        if 0 < distance < nearest and are_rivals(rules, seat, seat_of(blockader)):
            nearest, holder = distance, seat_of(blockader)
    if holder < 0:
        return end
    hold = 0.5 - nearest / (4 * TWO_DICE)
    note_hold(rules, work, numbers, holder, seat, hold)
    return add_feature(work, numbers, end, index.BLOCKADE_AHEAD + nearest - 1, 0.5 * (nearest <= TWO_DICE))


def note_hold(rules: RulesBuffer, work: Words, numbers: Floats, holder: int, held: int, hold: float) -> None:
    firm = hold * holding_time(rules, work, holder)
    add_to_total(numbers, holder, index.HOLDING, hold / 2)
    add_to_total(numbers, holder, index.HOLDING_FIRMLY, firm / 2)
    add_to_total(numbers, held, index.HELD_FIRMLY, firm)
