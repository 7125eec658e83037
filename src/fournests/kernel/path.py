"""What stands in a pawn's way: blockades, safety squares and the exact count for home.

Here and in the modules built on this one, ``pawn`` is one of the mover's, 0 to 3.
"""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, without_lowest
from fournests.kernel.geometry import ENTRY, HOME, NEST, PAWNS_PER_SEAT, is_safety, progress_at, square_at
from fournests.kernel.moment import captured, first_pawn, pawns_on, progress_of
from fournests.kernel.position import square_of


def others_on(rules: Buffer, state: Buffer, moment: int, progress: int) -> int:
    """The set of pawns of other colours that stand at this point of the mover's path."""
    occupants = state[field.OCCUPANTS + square_at(rules, state[field.MOVER], progress)]
    return occupants & (state[field.RIVALS] | state[field.PARTNERS]) & ~captured(moment)


def is_own_blockade(rules: Buffer, state: Buffer, moment: int, progress: int) -> bool:
    """Whether the mover's side has two pawns here."""
    partners = others_on(rules, state, moment, progress) & state[field.PARTNERS]
    return count_bits(pawns_on(moment, progress)) + count_bits(partners) >= 2


def furthest_reach(rules: Buffer, state: Buffer, moment: int, origin: int) -> int:
    """The progress that a pawn at ``origin`` may not pass: the first blockade that stops it, or home."""
    reach = rules[HOME]
    walls = state[field.WALLS]
    while walls:
        wall = progress_at(rules, state[field.MOVER], square_of(rules, state, lowest_bit(walls)))
        if origin < wall < reach:
            reach = wall
        walls = without_lowest(walls)
    if rules[switch.BLOCKADE_STOPS] == switch.BLOCKADE_STOPS_EVERYONE:
        for pawn in range(PAWNS_PER_SEAT):
            ahead = progress_of(moment, pawn)
            if origin < ahead < reach and is_own_blockade(rules, state, moment, ahead):
                reach = ahead
    return reach


def move_fault(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int, reach: int) -> int:
    """Why a pawn on the board, with this `furthest_reach`, cannot move to ``target``."""
    if target > reach:
        return fault.OVERSHOOTS_HOME if target > rules[HOME] else fault.PASSES_BLOCKADE
    if target == rules[HOME]:
        return fault.NONE
    return landing_fault(rules, state, moment, pawn, target)


def landing_fault(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int) -> int:
    """Why a pawn, moving or entering, cannot stop on this square of the ring or the home row."""
    own, others = pawns_on(moment, target), others_on(rules, state, moment, target)
    if not own | others:
        return fault.NONE
    rivals = others & state[field.RIVALS]
    if rivals & state[field.IN_BLOCKADE] or is_own_blockade(rules, state, moment, target):
        return fault.LANDS_ON_BLOCKADE
    if own and were_a_pair(state, pawn, first_pawn(own)):
        return fault.CARRIES_BLOCKADE
    if rivals and not rules[switch.SHARED_SAFETIES] and not victims(rules, state, moment, target):
        return fault.SAFETY_IS_TAKEN
    return fault.NONE


def victims(rules: Buffer, state: Buffer, moment: int, target: int) -> int:
    """The set of pawns that a legal step to ``target`` captures. Only entering ends on ENTRY."""
    rivals = others_on(rules, state, moment, target) & state[field.RIVALS]
    if rivals and is_safety(rules, square_at(rules, state[field.MOVER], target)):
        entry_captures = rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_LONE
        return rivals if target == ENTRY and entry_captures else 0
    return rivals


def progress_at_throw(state: Buffer, pawn: int) -> int:
    return state[field.PAWNS + state[field.MOVER] * PAWNS_PER_SEAT + pawn]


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
