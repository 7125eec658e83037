"""How ``runner`` and ``careful`` score a play, in the kernel's style so that it compiles.

Scores are whole numbers, SCALE times the formulas in the manual, so that a tie is exactly a tie. What
all plays of a roll have in common, such as the worth of rivals that none captures, is left out.
"""

from fournests.kernel import field
from fournests.kernel.bits import Buffer, lowest_bit, without_lowest
from fournests.kernel.geometry import (
    LAST_RING,
    NEST,
    OFF_RING,
    PAWNS_PER_SEAT,
    PLACES,
    RING,
    is_safety,
    progress_at,
    seat_of,
    square_at,
)
from fournests.kernel.moment import captured, pawns_on, progress_of
from fournests.kernel.steps import is_won

SCALE = 9000
WINNING_SCORE = 1 << 40
LOWEST_SCORE = -WINNING_SCORE
FURTHEST_THREAT = 20
MOST_THREAT = SCALE * 9 // 10

# The ``notes`` buffer: by square, what the rivals add up to against it, as they stood at the throw.
# Past the ring's last square it counts on, so that adding a rival never has to wrap round.
NOTES_SIZE = 2 * PLACES


def worth(rules: Buffer, progress: int) -> int:
    if progress == NEST:
        return 0
    past_ring = 8 if progress > rules[LAST_RING] else 0
    return SCALE * (progress + 12 + past_ring) + SCALE * 4 // 1000 * progress * progress


def threat(distance: int) -> int:
    """What a rival adds from this many squares behind."""
    within_two_dice = SCALE // 36 * (10 + distance if distance <= 6 else 13 - distance)
    added = within_two_dice if distance <= 12 else SCALE * 2 // 100
    return added if 0 < distance <= FURTHEST_THREAT else 0


def note_threats(rules: Buffer, state: Buffer, notes: Buffer) -> None:
    """Make the notes ready for the plays of a new roll."""
    for square in range(rules[RING] + FURTHEST_THREAT + 1):
        notes[square] = 0
    rivals = state[field.RIVALS]
    while rivals:
        rival = lowest_bit(rivals)
        progress = state[field.PAWNS + rival]
        square, room = square_at(rules, seat_of(rival), progress), rules[LAST_RING] - progress
        if square != OFF_RING:
            for distance in range(1, FURTHEST_THREAT + 1):
                notes[square + distance] += threat(distance) * (distance <= room)
        rivals = without_lowest(rivals)


def risk(rules: Buffer, state: Buffer, notes: Buffer, taken: int, square: int, progress: int) -> int:
    """What ``careful`` takes off for a pawn alone on this square, now that the ``taken`` rivals are gone."""
    threats = notes[square] + notes[square + rules[RING]]
    while taken:
        rival = lowest_bit(taken)
        threats -= threat(progress_at(rules, seat_of(rival), square) - state[field.PAWNS + rival])
        taken = without_lowest(taken)
    is_exposed = (square != OFF_RING) & (not is_safety(rules, square))
    return min(threats, MOST_THREAT) * (progress + 12) * is_exposed


def own_risk(rules: Buffer, state: Buffer, notes: Buffer, moment: int) -> int:
    total = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = progress_of(moment, pawn)
        square = square_at(rules, state[field.MOVER], progress)
        partners = state[field.OCCUPANTS + square] & state[field.PARTNERS]
        is_alone = without_lowest(pawns_on(moment, progress)) | partners == 0
        total += risk(rules, state, notes, captured(moment), square, progress) * is_alone
    return total


def partners_risk(rules: Buffer, state: Buffer, notes: Buffer, moment: int) -> int:
    total, partners = 0, state[field.PARTNERS]
    while partners:
        partner = lowest_bit(partners)
        progress = state[field.PAWNS + partner]
        square = square_at(rules, seat_of(partner), progress)
        on_movers_path = progress_at(rules, state[field.MOVER], square)
        joined = on_movers_path != OFF_RING and pawns_on(moment, on_movers_path) != 0
        if not joined and state[field.OCCUPANTS + square] & state[field.PARTNERS] == 1 << partner:
            total += risk(rules, state, notes, captured(moment), square, progress)
        partners = without_lowest(partners)
    return total


def play_score(rules: Buffer, state: Buffer, notes: Buffer, moment: int, minds_threats: bool) -> int:
    """The score of the play that ends in this moment: ``careful``'s, or without threats ``runner``'s."""
    if is_won(state, moment):
        return WINNING_SCORE
    score = 0
    for pawn in range(PAWNS_PER_SEAT):
        score += worth(rules, progress_of(moment, pawn))
    taken = captured(moment)
    while taken:
        score += worth(rules, state[field.PAWNS + lowest_bit(taken)]) // 3
        taken = without_lowest(taken)
    if minds_threats:
        score -= own_risk(rules, state, notes, moment) + partners_risk(rules, state, notes, moment)
    return score
