"""How exposed a point of the mover's path is, in the kernel's style.

An observation asks this about ten times, so the squares that rivals reach are worked out once, as sets. A
set has a bit for each progress from 1 to LAST_POINT, the furthest lowest, so that ``>>`` moves it forward.
"""

from typing import TypeAlias

from fournests.kernel import field
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import NEST, OFF_RING, RING, is_safety, pawns_of_seat, square_at
from fournests.lab.envs.layout import SEATS
from fournests.lab.envs.observation import pawns_now

LAST_POINT = 63
"""Only a safety square lies between this and the home row."""
ONE_DIE = 6
NEAR_DANGER, FAR_DANGER = 0.75, 0.25

Reach: TypeAlias = tuple[int, int]
"""The points of the mover's path that are 1 to 6 squares ahead of a rival, and those that are 7 to 12."""


def rivals_reach(rules: Buffer, state: Buffer, moment: int) -> Reach:
    near = far = 0
    for place in range(1, SEATS):
        seat, lead = (state[field.MOVER] + place) % SEATS, place * (rules[RING] // SEATS)
        if state[field.RIVALS] & pawns_of_seat(seat):
            a, b, c, d = pawns_now(state, moment, seat)
            ahead = one_die_ahead(point(a) | point(b) | point(c) | point(d))
            near |= on_movers_path(rules, ahead, lead)
            far |= on_movers_path(rules, ahead >> ONE_DIE, lead)
    return near, far


def danger(reach: Reach, progress: int) -> float:
    """For a lone pawn here, if it is not sheltered."""
    near, far = reach
    return NEAR_DANGER * (near & point(progress) != 0) + FAR_DANGER * (far & point(progress) != 0)


def is_sheltered(rules: Buffer, state: Buffer, progress: int) -> bool:
    """Whether this point is off the ring, a safety square, or beside a partner."""
    square = square_at(rules, state[field.MOVER], progress)
    partners = state[field.OCCUPANTS + square] & state[field.PARTNERS]
    return (square == OFF_RING) | is_safety(rules, square) | (partners != 0)


def point(progress: int) -> int:
    """The set of just this progress; empty for the nest and past LAST_POINT."""
    return ((progress > NEST) & (progress <= LAST_POINT)) << max(LAST_POINT - progress, 0)


def one_die_ahead(points: int) -> int:
    one_or_two = points >> 1 | points >> 2
    return one_or_two | one_or_two >> 2 | one_or_two >> 4


def on_movers_path(rules: Buffer, points: int, lead: int) -> int:
    """Points of a seat that enters ``lead`` squares after the mover. Its last ones are the mover's first."""
    lag = rules[RING] - lead
    return points >> lead | (points & (1 << LAST_POINT - lag) - 1) << lag
