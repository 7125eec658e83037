"""How ``runner`` and ``careful`` score a play, in the kernel's style so that it compiles.

Scores are whole numbers, SCALE times the formulas in the manual, so that a tie is exactly a tie. What
all plays of a roll have in common, such as the worth of rivals that none captures, is left out.
"""

from typing import NewType

from fournests.kernel.bits import lowest_bit, without_lowest
from fournests.kernel.geometry import (
    LAST_RING,
    NEST,
    OFF_RING,
    PATH_SIZE,
    PAWNS_PER_SEAT,
    RING,
    is_safety,
    progress_at,
    seat_of,
    square_at,
)
from fournests.kernel.moment import captured, pawns_on, progress_of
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
"""By square, what the rivals add up to against it, as they stood at the throw.

Past the ring's last square it counts on, so that adding a rival never has to wrap round.
"""
THREATS_SIZE = 2 * PATH_SIZE


def worth(rules: RulesBuffer, progress: int) -> int:
    if progress == NEST:
        return 0
    past_ring = 8 if progress > rules[LAST_RING] else 0
    return SCALE * (progress + 12 + past_ring) + SCALE * 4 // 1000 * progress * progress


def threat(distance: int) -> int:
    """What a rival adds from this many squares behind."""
    within_two_dice = SCALE // 36 * (10 + distance if distance <= 6 else 13 - distance)
    added = within_two_dice if distance <= 12 else SCALE * 2 // 100
    return added if 0 < distance <= FURTHEST_THREAT else 0


def note_threats(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer
) -> None:
    """Add up the threats for the plays of a new roll."""
    for square in range(rules[RING] + FURTHEST_THREAT + 1):
        threats[square] = 0
    rivals = throw[RIVALS]
    while rivals:
        rival = lowest_bit(rivals)
        progress = position[PAWNS + rival]
        square, ring_left = square_at(rules, seat_of(rival), progress), rules[LAST_RING] - progress
        if square != OFF_RING:
            for distance in range(1, FURTHEST_THREAT + 1):
                threats[square + distance] += threat(distance) * (distance <= ring_left)
        rivals = without_lowest(rivals)


def risk(
    rules: RulesBuffer,
    position: PositionBuffer,
    threats: ThreatBuffer,
    taken: PawnSet,
    square: int,
    progress: int,
) -> int:
    """What ``careful`` takes off for a pawn alone on this square, now that the ``taken`` rivals are gone."""
    total = threats[square] + threats[square + rules[RING]]
    while taken:
        rival = lowest_bit(taken)
        total -= threat(progress_at(rules, seat_of(rival), square) - position[PAWNS + rival])
        taken = without_lowest(taken)
    is_exposed = (square != OFF_RING) & (not is_safety(rules, square))
    return min(total, MOST_THREAT) * (progress + 12) * is_exposed


def own_risk(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, threats: ThreatBuffer, moment: Moment
) -> int:
    total = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = progress_of(moment, pawn)
        square = square_at(rules, throw[MOVER], progress)
        partners = position[OCCUPANTS + square] & throw[PARTNERS]
        is_alone = without_lowest(pawns_on(moment, progress)) | partners == 0
        total += risk(rules, position, threats, captured(moment), square, progress) * is_alone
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
            total += risk(rules, position, threats, captured(moment), square, progress)
        partners = without_lowest(partners)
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
    if minds_threats:
        score -= own_risk(rules, position, throw, threats, moment) + partners_risk(
            rules, position, throw, threats, moment
        )
    return score
