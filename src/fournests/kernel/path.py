"""What stands in a pawn's way: blockades, safety squares and the exact count for home.

Here and in the modules built on this one, ``pawn`` is one of the mover's, 0 to 3.
"""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit
from fournests.kernel.geometry import ENTRY, HOME, NEST, PAWNS_PER_SEAT, is_safety, square_at
from fournests.kernel.moment import captured, first_pawn, pawns_on, progress_of

STRETCH = 32


def others_on(rules: Buffer, state: Buffer, moment: int, progress: int) -> int:
    """The set of pawns of other colours that stand at this point of the mover's path."""
    occupants = state[field.OCCUPANTS + rules[state[field.PATH] + progress]] & state[field.OTHERS]
    return occupants & ~captured(moment) if occupants else 0


def is_own_blockade(rules: Buffer, state: Buffer, moment: int, progress: int) -> bool:
    """Whether the mover's side has two pawns here."""
    partners = others_on(rules, state, moment, progress) & state[field.PARTNERS]
    return count_bits(pawns_on(moment, progress)) + count_bits(partners) >= 2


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


def landing_fault(rules: Buffer, state: Buffer, moment: int, pawn: int, target: int) -> int:
    """Why a pawn, moving or entering, cannot stop here."""
    own, others = pawns_on(moment, target), others_on(rules, state, moment, target)
    if not own | others or target == rules[HOME]:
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
