"""The position's part of the ``state`` buffer: setting it up, and keeping its squares true."""

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, has_several
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    NEST,
    OFF_RING,
    PARTNER,
    PAWNS_PER_SEAT,
    SEATS,
    pawns_of_side,
    seat_of,
    square_at,
)


def set_start(rules: Buffer, state: Buffer, in_play: int, first: int) -> None:
    """Set out a new game for this set of seats."""
    for index in range(field.STATE_SIZE):
        state[index] = 0
    state[field.IN_PLAY] = in_play
    state[field.TURN] = first
    state[field.WINNER] = field.NOBODY
    for pawn in range(rules[SEATS] * PAWNS_PER_SEAT):
        if is_in_play(state, seat_of(pawn)):
            place_pawn(rules, state, pawn, starting_progress(rules, pawn % PAWNS_PER_SEAT))


def starting_progress(rules: Buffer, pawn: int) -> int:
    if pawn >= rules[switch.PAWN_COUNT]:
        return rules[HOME]
    return ENTRY if pawn < rules[switch.HEAD_START] else NEST


def place_pawn(rules: Buffer, state: Buffer, pawn: int, progress: int) -> None:
    """Take a pawn from wherever it is and stand it at this progress."""
    seat = seat_of(pawn)
    side = pawns_of_side(rules, seat)
    left, reached = square_at(rules, seat, state[field.PAWNS + pawn]), square_at(rules, seat, progress)
    state[field.PAWNS + pawn] = progress
    state[field.IN_BLOCKADE] &= ~(1 << pawn)
    if left != OFF_RING:
        state[field.OCCUPANTS + left] &= ~(1 << pawn)
        mark_blockade(state, state[field.OCCUPANTS + left] & side)
    if reached != OFF_RING:
        state[field.OCCUPANTS + reached] |= 1 << pawn
        mark_blockade(state, state[field.OCCUPANTS + reached] & side)


def mark_blockade(state: Buffer, friends: int) -> None:
    """Note whether these pawns, all that one side has on one square, make a blockade."""
    if has_several(friends):
        state[field.IN_BLOCKADE] |= friends
    else:
        state[field.IN_BLOCKADE] &= ~friends


def square_of(rules: Buffer, state: Buffer, pawn: int) -> int:
    return square_at(rules, seat_of(pawn), state[field.PAWNS + pawn])


def is_in_play(state: Buffer, seat: int) -> bool:
    return state[field.IN_PLAY] >> seat & 1 != 0


def seat_is_home(rules: Buffer, state: Buffer, seat: int) -> bool:
    for pawn in range(PAWNS_PER_SEAT):
        if state[field.PAWNS + seat * PAWNS_PER_SEAT + pawn] != rules[HOME]:
            return False
    return True


def side_is_home(rules: Buffer, state: Buffer, seat: int) -> bool:
    return seat_is_home(rules, state, seat) and seat_is_home(rules, state, rules[PARTNER + seat])


def next_seat(rules: Buffer, state: Buffer, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < rules[SEATS] else 0
        if is_in_play(state, seat):
            return seat
