"""The position's part of the ``state`` buffer: setting it up, and keeping its squares true."""

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, if_several, lowest_bit
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    NEST,
    OFF_RING,
    PARTNER,
    PAWNS_PER_SEAT,
    RING,
    SEATS,
    SIDE,
    seat_of,
    square_at,
)


def state_size(rules: Buffer) -> int:
    return field.OCCUPANTS + rules[RING] + 1


def copy_state(rules: Buffer, state: Buffer, copy: Buffer) -> None:
    for index in range(state_size(rules)):
        copy[index] = state[index]


def set_start(rules: Buffer, state: Buffer, in_play: int, first: int) -> None:
    """Set out a new game for this set of seats."""
    for index in range(state_size(rules)):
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
    left, reached = square_at(rules, seat, state[field.PAWNS + pawn]), square_at(rules, seat, progress)
    state[field.PAWNS + pawn] = progress
    state[field.OCCUPANTS + left] &= ~(1 << pawn)
    state[field.OCCUPANTS + reached] |= (reached != OFF_RING) << pawn
    side = rules[SIDE + seat]
    stayed, joined = state[field.OCCUPANTS + left] & side, state[field.OCCUPANTS + reached] & side
    elsewhere = state[field.PAIRED] & ~(stayed | joined | 1 << pawn)
    state[field.PAIRED] = elsewhere | if_several(stayed) | if_several(joined)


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
    two_rounds = state[field.IN_PLAY] | state[field.IN_PLAY] << rules[SEATS]
    following = seat + 1 + lowest_bit(two_rounds >> seat + 1)
    return following if following < rules[SEATS] else following - rules[SEATS]
