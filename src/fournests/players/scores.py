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
    SEATS,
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

# The ``notes`` buffer. A roll's plays end on the same few squares, so each one's threats are worked out once.
ROLL = 0  # counts the rolls that were scored
HUNTERS = 1  # by pawn: a rival's progress, or for any pawn that threatens nothing, beyond every square
BY_DISTANCE = HUNTERS + MAX_SEATS * PAWNS_PER_SEAT + PLACES  # `threat`, from -PLACES on
NOTED_IN = BY_DISTANCE + PLACES  # by the mover's progress: the roll in which THREATS was last written
THREATS = NOTED_IN + PLACES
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
    return added if 0 < distance <= FURTHEST_THREAT else 0


def begin_scoring(rules: Buffer, state: Buffer, notes: Buffer) -> None:
    """Make the notes ready for the plays of a new roll."""
    if notes[ROLL] == 0:
        for distance in range(FURTHEST_THREAT + 1):
            notes[BY_DISTANCE + distance] = threat(distance)
    notes[ROLL] += 1
    rivals = state[field.RIVALS]
    for pawn in range(MAX_SEATS * PAWNS_PER_SEAT):
        progress = state[field.PAWNS + pawn] * (rivals >> pawn & 1)
        notes[HUNTERS + pawn] = PLACES if progress == NEST else progress


def threats_to(rules: Buffer, notes: Buffer, square: int) -> int:
    """What all the rivals add up to against a square, as they stood at the throw; nothing on a safety."""
    total = 0
    for seat in range(rules[SEATS]):
        from_the_start = BY_DISTANCE + progress_at(rules, seat, square)
        for pawn in range(PAWNS_PER_SEAT):
            total += notes[from_the_start - notes[HUNTERS + seat * PAWNS_PER_SEAT + pawn]]
    return total * (not is_safety(rules, square))


def risk(rules: Buffer, notes: Buffer, taken: int, square: int, threats: int, progress: int) -> int:
    """What ``careful`` takes off for a pawn alone on this square, now that the ``taken`` rivals are gone."""
    while taken:
        rival = lowest_bit(taken)
        threats -= notes[BY_DISTANCE + progress_at(rules, seat_of(rival), square) - notes[HUNTERS + rival]]
        taken = without_lowest(taken)
    return max(min(threats, MOST_THREAT), 0) * (progress + 12)


def own_risk(rules: Buffer, state: Buffer, notes: Buffer, moment: int) -> int:
    total = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = progress_of(moment, pawn)
        square = square_at(rules, state[field.MOVER], progress)
        if notes[NOTED_IN + progress] != notes[ROLL]:
            notes[NOTED_IN + progress] = notes[ROLL]
            has_partner = state[field.OCCUPANTS + square] & state[field.PARTNERS] != 0
            notes[THREATS + progress] = threats_to(rules, notes, square) * (not has_partner)
        is_alone = not without_lowest(pawns_on(moment, progress))
        total += risk(rules, notes, captured(moment), square, notes[THREATS + progress], progress) * is_alone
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
            total += risk(rules, notes, captured(moment), square, threats_to(rules, notes, square), progress)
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
