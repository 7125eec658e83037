"""What stands in a pawn's way: blockades, safety squares and the exact count for home.

Here and in the modules built on this one, ``pawn`` is one of the mover's, 0 to 3.
"""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, if_several, lowest_bit
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    LAST_RING,
    NEST,
    PAWNS_PER_SEAT,
    SOME_PAIRS_OPEN,
    is_safety,
    pawns_of_seat,
    square_at,
)
from fournests.kernel.history import seat_in
from fournests.kernel.moment import advanced, captured, pawns_on, progress_of

STRETCH = 32


def others_on(rules: Buffer, state: Buffer, moment: int, progress: int) -> int:
    """The set of pawns of other colours that stand at this point of the mover's path."""
    occupants = state[field.OCCUPANTS + rules[state[field.PATH] + progress]] & state[field.OTHERS]
    return occupants & ~captured(moment) if occupants else 0


def pair_blocks(rules: Buffer, square: int) -> bool:
    """Whether a pair on this square is a blockade."""
    if not rules[SOME_PAIRS_OPEN]:
        return True
    return rules[switch.BLOCKADE_STOPS] != switch.BLOCKADE_STOPS_NOBODY and is_safety(rules, square)


def is_own_pair(rules: Buffer, state: Buffer, moment: int, progress: int) -> bool:
    """Whether the mover's side has two pawns here, or more."""
    partners = others_on(rules, state, moment, progress) & state[field.PARTNERS]
    return count_bits(pawns_on(moment, progress)) + count_bits(partners) >= 2


def is_own_blockade(rules: Buffer, state: Buffer, moment: int, progress: int) -> bool:
    return (
        NEST < progress < rules[HOME]
        and is_own_pair(rules, state, moment, progress)
        and pair_blocks(rules, rules[state[field.PATH] + progress])
    )


def furthest_reach(rules: Buffer, state: Buffer, moment: int, origin: int) -> int:
    """The progress that a pawn at ``origin`` may not pass: the first blockade that stops it, or home."""
    reach = wall_ahead(rules, state, origin)
    return own_blockade_ahead(rules, state, moment, origin, reach) if own_side_stops(rules) else reach


def own_side_stops(rules: Buffer) -> bool:
    return rules[switch.BLOCKADE_STOPS] == switch.BLOCKADE_STOPS_EVERYONE


def add_wall(state: Buffer, progress: int) -> None:
    """Note a blockade that stands for the whole roll.

    Each word is a set of progresses, starting a STRETCH further on than the last. They overlap, so all
    that a pawn can reach with any count is in one word.
    """
    word, offset = divmod(progress, STRETCH)
    state[field.WALLS + word] |= 1 << offset
    if word and offset < STRETCH - 1:
        state[field.WALLS + word - 1] |= 1 << STRETCH + offset


def wall_ahead(rules: Buffer, state: Buffer, origin: int) -> int:
    """The first such blockade that any count could reach, or else home."""
    ahead = state[field.WALLS + origin // STRETCH] >> origin % STRETCH & ~1
    return origin + lowest_bit(ahead) if ahead else rules[HOME]


def own_blockade_ahead(rules: Buffer, state: Buffer, moment: int, origin: int, reach: int) -> int:
    """The first blockade with one of the mover's pawns in it, or ``reach`` if there is none before that."""
    for pawn in range(PAWNS_PER_SEAT):
        ahead = progress_of(moment, pawn)
        if origin < ahead < reach and is_own_blockade(rules, state, moment, ahead):
            reach = ahead
    return reach


def bounce_fault(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int) -> int:
    """Why a pawn that has a clear way to home cannot turn there and come back as far as ``target``."""
    if target <= rules[LAST_RING]:
        return fault.BOUNCES_TOO_FAR
    origin = progress_of(moment, pawn)
    if own_side_stops(rules) and own_blockade_ahead(rules, state, moment, target, origin) < origin:
        return fault.PASSES_BLOCKADE
    return landing_fault(rules, state, advanced(moment, pawn, -origin), pawn, target)


def landing_fault(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int) -> int:
    """Why a pawn, moving or entering, cannot stop here."""
    own, others = pawns_on(moment, target), others_on(rules, state, moment, target)
    if not own | others or target == rules[HOME]:
        return fault.NONE
    rivals, square = others & state[field.RIVALS], rules[state[field.PATH] + target]
    stacking, rival_pair = rules[switch.STACKING], rivals & state[field.PAIRED]
    if stacking == switch.STACKING_ANY:
        if rival_pair and pair_blocks(rules, square):
            return fault.LANDS_ON_BLOCKADE
    elif rival_pair or is_own_pair(rules, state, moment, target):
        return fault.LANDS_ON_BLOCKADE if pair_blocks(rules, square) else fault.SQUARE_IS_FULL
    if own and rejoins_its_pair(rules, state, moment, pawn, target):
        return fault.CARRIES_BLOCKADE
    staying = rivals & ~victims(rules, state, moment, target) if rivals else 0
    if staying and not rules[switch.SHARED_SAFETIES] and is_safety(rules, square):
        return fault.SAFETY_IS_TAKEN
    if staying and stacking == switch.STACKING_TWO and (own or if_several(others & ~rivals | staying)):
        return fault.SQUARE_IS_FULL
    return fault.NONE


def rejoins_its_pair(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int) -> bool:
    """Whether a pawn would come together again with one that it made a blockade with at the throw."""
    for other in range(PAWNS_PER_SEAT):
        if progress_of(moment, other) == target and were_a_pair(state, pawn, other):
            return pair_blocks(rules, rules[state[field.PATH] + progress_at_throw(state, pawn)])
    return False


def victims(rules: Buffer, state: Buffer, moment: int, target: int) -> int:
    """The set of pawns that a legal step to ``target`` captures. Only entering ends on ENTRY."""
    lone = others_on(rules, state, moment, target) & state[field.RIVALS] & ~state[field.PAIRED]
    if lone and is_safety(rules, square_at(rules, state[field.MOVER], target)):
        return entry_victims(rules, state, moment, lone) if target == ENTRY else 0
    return lone


def entry_victims(rules: Buffer, state: Buffer, moment: int, lone: int) -> int:
    """Which of the lone rivals on the mover's entry square, a safety, an entering pawn captures."""
    if rules[switch.ENTRY_CAPTURE] != switch.ENTRY_CAPTURE_FULL:
        return lone if rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_LONE else 0
    if if_several(lone):
        return lone & pawns_of_seat(seat_in(state[field.ARRIVED_LAST], state[field.MOVER]))
    return lone if pawns_on(moment, ENTRY) or others_on(rules, state, moment, ENTRY) != lone else 0


def progress_at_throw(state: Buffer, pawn: int) -> int:
    return progress_of(state[field.AT_THROW], pawn)


def were_a_pair(state: Buffer, pawn: int, other: int) -> bool:
    """Whether these two shared a square when the dice were thrown."""
    start = progress_at_throw(state, pawn)
    return pawn != other and start != NEST and start == progress_at_throw(state, other)


def was_paired(state: Buffer, pawn: int) -> bool:
    """Whether this pawn shared a square with another of its colour when the dice were thrown."""
    for other in range(PAWNS_PER_SEAT):  # noqa: SIM110 (Numba cannot compile a generator)
        if were_a_pair(state, pawn, other):
            return True
    return False
