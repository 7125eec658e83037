"""How ``runner`` and ``careful`` score a play, in the kernel's style so that it compiles.

Scores are whole numbers, SCALE times the formulas in the manual, so that a tie is exactly a tie. What
all plays of a roll have in common, such as the worth of rivals that none captures, is left out.
"""

from typing import NewType

from fournests.kernel import switch
from fournests.kernel.bits import lowest_bit, without_lowest
from fournests.kernel.geometry import (
    LAST_RING,
    NEST,
    OFF_RING,
    PATH_SIZE,
    PAWNS_PER_SEAT,
    RING,
    SEATS,
    is_safety,
    progress_at,
    seat_of,
    square_at,
)
from fournests.kernel.moment import captured, each_progress, pawns_on, progress_of
from fournests.kernel.packed import BYTE_BITS, among_others, packed_progress
from fournests.kernel.position import OCCUPANTS, PAWNS
from fournests.kernel.steps import is_won
from fournests.kernel.throw import MOVER, PARTNERS, RIVALS
from fournests.kernel.types import Moment, PawnSet, PositionBuffer, RulesBuffer, ThrowBuffer

SCALE = 9000
WINNING_SCORE = 1 << 40
LOWEST_SCORE = -WINNING_SCORE
FURTHEST_THREAT = 20
MOST_THREAT = SCALE * 9 // 10

ThreatBuffer = NewType("ThreatBuffer", list[int])
"""By square, what the rivals add up to against it, as they stood at the throw."""
THREATS_SIZE = PATH_SIZE

WORTHS = (0, *(SCALE * (progress + 12) + SCALE * 4 // 1000 * progress**2 for progress in range(1, PATH_SIZE)))
"""By progress, before what a pawn gains by leaving the ring."""


def worth(rules: RulesBuffer, progress: int) -> int:
    return WORTHS[progress] + (SCALE * 8 if progress > rules[LAST_RING] else 0)


def threat(distance: int) -> int:
    """What a rival adds from this many squares behind."""
    within_two_dice = SCALE // 36 * (10 + distance if distance <= 6 else 13 - distance)
    return within_two_dice if distance <= 12 else SCALE * 2 // 100


def note_threats(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer
) -> None:
    """Add up the threats for the plays of a new roll."""
    for square in range(rules[RING] + 1):
        threats[square] = 0
    on_ring = 0  # found first, since a branch for each rival is often mispredicted
    for pawn in range(rules[SEATS] * PAWNS_PER_SEAT):
        on_ring |= (NEST < position[PAWNS + pawn] < rules[LAST_RING]) << pawn
    add_threats(rules, position, threats, throw[RIVALS] & on_ring, 1)


def add_threats(
    rules: RulesBuffer, position: PositionBuffer, threats: ThreatBuffer, rivals: PawnSet, sign: int
) -> None:
    """Add what these rivals on the ring threaten, or with a sign of -1 take it away."""
    while rivals:
        rival = lowest_bit(rivals)
        seat, progress = seat_of(rival), position[PAWNS + rival]
        for distance in range(1, FURTHEST_THREAT + 1):
            threats[square_at(rules, seat, progress + distance)] += sign * threat(distance)
        rivals = without_lowest(rivals)
    threats[OFF_RING] = 0


def risk(rules: RulesBuffer, threats: ThreatBuffer, square: int, progress: int) -> int:
    """What ``careful`` takes off for a pawn alone on this square."""
    return min(threats[square], MOST_THREAT) * (progress + 12) * (not is_safety(rules, square))


def own_risk(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer, moment: Moment
) -> int:
    total, own = 0, packed_progress(moment)
    together = among_others(own, own)
    for pawn, progress in enumerate(each_progress(moment)):
        square = square_at(rules, throw[MOVER], progress)
        partners = position[OCCUPANTS + square] & throw[PARTNERS] if rules[switch.TEAMS] else 0
        is_alone = together >> pawn * BYTE_BITS & 1 | partners == 0
        total += risk(rules, threats, square, progress) * is_alone
    return total


def partners_risk(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer, moment: Moment
) -> int:
    total, partners = 0, throw[PARTNERS]
    while partners:
        partner = lowest_bit(partners)
        progress = position[PAWNS + partner]
        square = square_at(rules, seat_of(partner), progress)
        on_movers_path = progress_at(rules, throw[MOVER], square)
        joined = on_movers_path != OFF_RING and pawns_on(moment, on_movers_path) != 0
        if not joined and position[OCCUPANTS + square] & throw[PARTNERS] == 1 << partner:
            total += risk(rules, threats, square, progress)
        partners = without_lowest(partners)
    return total


def side_risk(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer, moment: Moment
) -> int:
    """The risk to the mover's side. Rivals that the play captures are left out of ``threats`` meanwhile."""
    taken = captured(moment)
    if taken:
        add_threats(rules, position, threats, taken, -1)
    total = own_risk(rules, position, throw, threats, moment)
    if rules[switch.TEAMS]:
        total += partners_risk(rules, position, throw, threats, moment)
    if taken:
        add_threats(rules, position, threats, taken, 1)
    return total


def play_score(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    threats: ThreatBuffer,
    moment: Moment,
    minds_threats: bool,
) -> int:
    """The score of the play that ends in this moment: ``careful``'s, or without threats ``runner``'s."""
    if is_won(throw, moment):
        return WINNING_SCORE
    score = 0
    for pawn in range(PAWNS_PER_SEAT):
        score += worth(rules, progress_of(moment, pawn))
    taken = captured(moment)
    while taken:
        score += worth(rules, position[PAWNS + lowest_bit(taken)]) // 3
        taken = without_lowest(taken)
    return score - side_risk(rules, position, throw, threats, moment) if minds_threats else score
