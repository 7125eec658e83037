"""How ``runner`` and ``careful`` score a play, in the kernel's style so that it compiles.

Scores are whole numbers, SCALE times the formulas in the manual, so that a tie is exactly a tie. What
all plays of a roll have in common, such as the worth of rivals that none captures, is left out.
"""

from fournests.kernel import field
from fournests.kernel.bits import Buffer, lowest_bit, without_lowest
from fournests.kernel.geometry import (
    LAST_RING,
    MAX_SEATS,
    NEST,
    OFF_RING,
    PAWNS_PER_SEAT,
    PLACES,
    is_safety,
    progress_at,
    seat_of,
    square_at,
)
from fournests.kernel.moment import captured, pawns_on, progress_of
from fournests.kernel.path import others_on
from fournests.kernel.steps import is_won

SCALE = 9000
WINNING_SCORE = 1 << 40
LOWEST_SCORE = -WINNING_SCORE
MOST_THREAT = SCALE * 9 // 10

# The ``notes`` buffer. A roll's plays end on the same few squares, so each one's threats are worked out once.
HUNTERS = 0  # the set of rivals on the ring
KNOWN = 1  # the set of squares whose threats are noted
KNOWN_PER_WORD = 32
THREATS = KNOWN + PLACES // KNOWN_PER_WORD  # by square
NOTES_SIZE = THREATS + PLACES


def worth(rules: Buffer, progress: int) -> int:
    if progress == NEST:
        return 0
    past_ring = 8 if progress > rules[LAST_RING] else 0
    return SCALE * (progress + 12 + past_ring) + SCALE * 4 // 1000 * progress * progress


def threat(distance: int) -> int:
    """What a rival adds from this many squares behind."""
    within_two_dice = SCALE // 36 * (10 + distance if distance <= 6 else 13 - distance)
    added = within_two_dice if distance <= 12 else SCALE * 2 // 100
    return added if 0 < distance <= 20 else 0


def threats_to(rules: Buffer, state: Buffer, square: int, rivals: int) -> int:
    """What this set of rivals adds up to against a square; nothing off the ring or on a safety square."""
    if square == OFF_RING or is_safety(rules, square):
        return 0
    total = 0
    while rivals:
        rival = lowest_bit(rivals)
        total += threat(progress_at(rules, seat_of(rival), square) - state[field.PAWNS + rival])
        rivals = without_lowest(rivals)
    return total


def begin_scoring(rules: Buffer, state: Buffer, notes: Buffer) -> None:
    """Make the notes ready for the plays of a new roll."""
    on_ring = 0
    for pawn in range(MAX_SEATS * PAWNS_PER_SEAT):
        on_ring |= (NEST < state[field.PAWNS + pawn] <= rules[LAST_RING]) << pawn
    notes[HUNTERS] = on_ring & state[field.RIVALS]
    for word in range(PLACES // KNOWN_PER_WORD):
        notes[KNOWN + word] = 0


def risk(rules: Buffer, state: Buffer, notes: Buffer, moment: int, square: int, progress: int) -> int:
    """What ``careful`` takes off for a pawn that is alone on this square, at this progress of its own."""
    word, bit = KNOWN + square // KNOWN_PER_WORD, 1 << square % KNOWN_PER_WORD
    if not notes[word] & bit:
        notes[word] |= bit
        notes[THREATS + square] = threats_to(rules, state, square, notes[HUNTERS])
    threats = notes[THREATS + square]
    if captured(moment):
        threats -= threats_to(rules, state, square, captured(moment))
    return min(threats, MOST_THREAT) * (progress + 12)


def side_risk(rules: Buffer, state: Buffer, notes: Buffer, moment: int) -> int:
    mover, total = state[field.MOVER], 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = progress_of(moment, pawn)
        company = without_lowest(pawns_on(moment, progress)) | others_on(rules, state, moment, progress)
        total += risk(rules, state, notes, moment, square_at(rules, mover, progress), progress) * (
            company == 0
        )
    partners = state[field.PARTNERS]
    while partners:
        partner = lowest_bit(partners)
        progress = state[field.PAWNS + partner]
        square = square_at(rules, seat_of(partner), progress)
        on_movers_path = progress_at(rules, mover, square)
        joined = on_movers_path != OFF_RING and pawns_on(moment, on_movers_path) != 0
        if not joined and state[field.OCCUPANTS + square] & state[field.PARTNERS] == 1 << partner:
            total += risk(rules, state, notes, moment, square, progress)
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
    return score - side_risk(rules, state, notes, moment) if minds_threats else score
