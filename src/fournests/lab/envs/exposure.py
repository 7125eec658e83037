"""How exposed a point of the mover's path is, in the kernel's style.

An observation asks this about ten times, so the rivals' pawns are packed once, to be compared four at a time.
"""

from typing import TypeAlias

from fournests.kernel import field
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import ENTRY, OFF_RING, SEATS, is_safety, pawns_of_seat, progress_at, square_at
from fournests.lab.envs.observation import pawns_now
from fournests.players.network.features.packed import in_lanes, lanes_below

ONE_DIE = 6
NEAR_DANGER, FAR_DANGER = 0.75, 0.25

Hunters: TypeAlias = tuple[int, int, int, int, int, int]
"""By seat, its pawns in lanes. A seat that is no rival has them all in the nest."""


def hunters_of(state: Buffer, moment: int) -> Hunters:
    return (
        rival_lanes(state, moment, 0),
        rival_lanes(state, moment, 1),
        rival_lanes(state, moment, 2),
        rival_lanes(state, moment, 3),
        rival_lanes(state, moment, 4),
        rival_lanes(state, moment, 5),
    )


def rival_lanes(state: Buffer, moment: int, seat: int) -> int:
    if not state[field.RIVALS] & pawns_of_seat(seat) or not state[field.IN_PLAY] >> seat & 1:
        return 0
    a, b, c, d = pawns_now(state, moment, seat)
    return in_lanes(a, b, c, d)


def danger(rules: Buffer, state: Buffer, hunters: Hunters, progress: int) -> float:
    """For a lone pawn here, if it is not sheltered: whether rivals are 1 to 6 squares behind, and 7 to 12."""
    square, near, far = square_at(rules, state[field.MOVER], progress), 0, 0
    for seat in range(rules[SEATS]):
        there = progress_at(rules, seat, square)
        beyond_one_die = lanes_below(hunters[seat], max(there - ONE_DIE, ENTRY))
        near |= lanes_below(hunters[seat], there) & ~beyond_one_die
        far |= beyond_one_die & ~lanes_below(hunters[seat], max(there - 2 * ONE_DIE, ENTRY))
    return NEAR_DANGER * (near != 0) + FAR_DANGER * (far != 0)


def is_sheltered(rules: Buffer, state: Buffer, progress: int) -> bool:
    """Whether this point is off the ring, a safety square, or beside a partner."""
    square = square_at(rules, state[field.MOVER], progress)
    partners = state[field.OCCUPANTS + square] & state[field.PARTNERS]
    return (square == OFF_RING) | is_safety(rules, square) | (partners != 0)
