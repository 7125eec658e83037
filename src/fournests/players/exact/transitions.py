"""Where each throw can lead, for one pair of the thrower's against every pair of the rival's.

They are written into a *block*. It begins with, for each of the rival's pairs, where its *row* is. A row has,
for each throw, where its list of plays is. Equal rows and lists are shared, which saves most of the memory.
"""

from fournests.compiled import Ints, Words
from fournests.kernel import switch
from fournests.kernel.bits import if_several, lowest_bit, words_from
from fournests.kernel.geometry import HOME, LAST_RING, NEST, OFF_RING, PAWNS_PER_SEAT, progress_at, square_at
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import (
    DOUBLES,
    LARGEST_POSITION,
    LAST_MOVED,
    NOBODY,
    PAWNS,
    TRIES,
    TURN,
    WINNER,
    copy_position,
    next_seat,
    place_pawn,
)
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.throw import THROW_SIZE
from fournests.kernel.turn import OPPOSITE_FACES, begin_roll, finish_race
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.exact.numbering import LEADER_MOVED, NONE_MOVED, pair_number, streak_number

# A play: the thrower's pair after it, and from these bits on:
CAPTURE_SHIFT = 17  # the progress of the pawn that it captures, BOTH, or 0
STREAK_SHIFT = 26  # the streak after it
THROWS_AGAIN, LAST_PLAY = 1 << 24, 1 << 25
PAIR_MASK, STREAK_MASK, BOTH = (1 << CAPTURE_SHIFT) - 1, 0b11111, 0b1111111

# In ``throws``, for each: the dice, and what came before them.
FIRST_DIE, LAST_DIE, DOUBLES_BEFORE, MOVED_BEFORE, TRIES_BEFORE, THROW_FIELDS = range(6)
SPARE_SIZE = LARGEST_POSITION + THROW_SIZE
LONGEST_LIST = 4096
FULL = -1
DICE_REACH = 2 * OPPOSITE_FACES
"""The furthest that one throw's dice can move a pawn."""


def write_block(
    rules_array: Words,
    position_array: Words,
    search_array: Words,
    spare: Words,
    pairs: Words,
    throws: Words,
    block: Ints,
    own: int,
) -> int:
    """Returns the block's length, or FULL. ``pairs`` has each pair's leader and then its rear pawn."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    thrower, home = position[TURN], rules[HOME]
    rival, end, throw_count = (
        next_seat(rules, position, thrower),
        len(pairs) // 2,
        len(throws) // THROW_FIELDS,
    )
    place_pair(rules, position, thrower, int(pairs[2 * own]), int(pairs[2 * own + 1]))
    for other in range(len(pairs) // 2):
        leader, rear = int(pairs[2 * other]), int(pairs[2 * other + 1])
        alike = pair_number(
            rules,
            leader if matters(rules, position, rival, leader, rear) else home,
            rear if matters(rules, position, rival, rear, leader) else home,
        )
        if alike < other:
            block[other] = block[alike]
            continue
        place_pair(rules, position, rival, leader, rear)
        block[other], row, end = end, end, end + throw_count
        for number in range(throw_count):
            if end + LONGEST_LIST + throw_count > len(block):
                return FULL
            length = write_plays(rules, position, search, spare, throws, number * THROW_FIELDS, block, end)
            if search[OVERFLOWED]:
                return 0
            start = end
            for fewer in range(3):  # the same pair with no pawn, and with either
                alike = pair_number(rules, leader if fewer == 1 else home, rear if fewer == 2 else home)
                if alike < other and is_same_list(block, int(block[block[alike] + number]), end, length):
                    start = int(block[block[alike] + number])
            block[row + number], end = start, end + length * (start == end)
    return end


def place_pair(rules: RulesBuffer, position: PositionBuffer, seat: int, leader: int, rear: int) -> None:
    place_pawn(rules, position, seat * PAWNS_PER_SEAT, leader)
    place_pawn(rules, position, seat * PAWNS_PER_SEAT + 1, rear)


def matters(rules: RulesBuffer, position: PositionBuffer, rival: int, progress: int, other: int) -> bool:
    """Whether a rival's pawn could change any play. To be sure of that, bonuses count as earned."""
    reach = DICE_REACH + rules[switch.HOME_BONUS]
    if is_within(rules, position, rival, other, reach):
        reach += rules[switch.CAPTURE_BONUS]
    return is_within(rules, position, rival, progress, reach)


def is_within(rules: RulesBuffer, position: PositionBuffer, rival: int, progress: int, reach: int) -> bool:
    there = progress_at(rules, position[TURN], square_at(rules, rival, progress))
    at, back = PAWNS + position[TURN] * PAWNS_PER_SEAT, -reach * rules[switch.BOUNCE]
    return there != OFF_RING and (
        back <= there - position[at] <= reach or back <= there - position[at + 1] <= reach
    )


def write_plays(
    rules: RulesBuffer,
    position: PositionBuffer,
    search: SearchBuffer,
    spare: Words,
    throws: Words,
    at: int,
    block: Ints,
    start: int,
) -> int:
    """Write the list for the throw at this place in ``throws``; returns its length."""
    after: PositionBuffer = words_from(spare, 0)
    throw: ThrowBuffer = words_from(spare, LARGEST_POSITION)
    kind = throws[at + MOVED_BEFORE]
    moved = position[PAWNS + position[TURN] * PAWNS_PER_SEAT + int(kind != LEADER_MOVED)]
    position[DOUBLES], position[TRIES] = int(throws[at + DOUBLES_BEFORE]), int(throws[at + TRIES_BEFORE])
    position[LAST_MOVED] = moved if kind != NONE_MOVED and moved <= rules[LAST_RING] else NEST
    moment = begin_roll(
        rules, position, throw, search, int(throws[at + FIRST_DIE]), int(throws[at + LAST_DIE])
    )
    plays = list_plays(rules, position, throw, search, moment)
    for play in range(plays):
        block[start + play] = encoded(rules, position, throw, after, play_end(search, play))
    block[start + plays - 1] |= LAST_PLAY
    return plays


def encoded(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, after: PositionBuffer, end: Moment
) -> int:
    copy_position(rules, position, after)
    finish_race(rules, after, throw, end)
    at, taken = PAWNS + position[TURN] * PAWNS_PER_SEAT, captured(end)
    capture = BOTH if if_several(taken) else position[PAWNS + lowest_bit(taken)] if taken else 0
    streak = streak_number(
        rules, after[DOUBLES], after[LAST_MOVED], max(after[at], after[at + 1]), after[TRIES]
    )
    return (
        (pair_number(rules, after[at], after[at + 1]) if after[WINNER] == NOBODY else 0)
        | streak << STREAK_SHIFT
        | capture << CAPTURE_SHIFT
        | THROWS_AGAIN * (after[TURN] == position[TURN])
    )


def is_same_list(block: Ints, one: int, other: int, length: int) -> bool:
    for play in range(length):  # noqa: SIM110 (Numba cannot compile a generator)
        if block[one + play] != block[other + play]:
            return False
    return True
