"""What stands in a pawn's way: blockades, safety squares and the exact count for home.

Here and in the modules built on this one, ``pawn`` is one of the mover's, 0 to 3.
"""

from fournests.kernel import fault, switch
from fournests.kernel.bits import count_bits, if_several
from fournests.kernel.carry_over import seat_in
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    LAST_RING,
    NEST,
    PAWNS_PER_SEAT,
    is_safety,
    pawns_of_seat,
    square_at,
)
from fournests.kernel.moment import advanced, captured, each_progress, pawns_on, progress_of
from fournests.kernel.packed import short_of
from fournests.kernel.position import ARRIVED_LAST, OCCUPANTS, PAIRED
from fournests.kernel.throw import AT_THROW, MOVER, OTHERS, PARTNERS, PATH, RIVALS, fixed_blockade_ahead
from fournests.kernel.types import (
    Fault,
    Moment,
    Packed,
    PawnSet,
    PositionBuffer,
    RulesBuffer,
    ThrowBuffer,
)


def others_on(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, progress: int
) -> PawnSet:
    """The set of pawns of other colours that stand at this point of the mover's path."""
    occupants = position[OCCUPANTS + rules[throw[PATH] + progress]] & throw[OTHERS]
    return occupants & ~captured(moment) if occupants else 0


def pair_blocks(rules: RulesBuffer, square: int) -> bool:
    """Whether a pair on this square is a blockade."""
    return rules[switch.BLOCKADE_STOPS] != switch.BLOCKADE_STOPS_NOBODY and (
        rules[switch.BLOCKADE_SQUARES] == switch.BLOCKADE_SQUARES_ALL or is_safety(rules, square)
    )


def is_own_pair(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, progress: int
) -> bool:
    """Whether the mover's side has two pawns here, or more."""
    partners = others_on(rules, position, throw, moment, progress) & throw[PARTNERS]
    return count_bits(pawns_on(moment, progress)) + count_bits(partners) >= 2


def is_own_blockade(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, progress: int
) -> bool:
    return (
        NEST < progress < rules[HOME]
        and is_own_pair(rules, position, throw, moment, progress)
        and pair_blocks(rules, rules[throw[PATH] + progress])
    )


def furthest_reach(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, origin: int
) -> int:
    """The progress that a pawn at ``origin`` may not pass: the first blockade that stops it, or home."""
    limit = fixed_blockade_ahead(rules, throw, origin) - 1
    return within_own_blockades(rules, position, throw, moment, origin, limit) + 1


def within_own_blockades(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    origins: Packed,
    limits: Packed,
) -> Packed:
    """The limits, lowered for each blockade with one of the mover's pawns in it, if those stop the mover."""
    if own_side_stops(rules):
        for progress in each_progress(moment):
            if is_own_blockade(rules, position, throw, moment, progress):
                limits = short_of(limits, origins, progress)
    return limits


def own_side_stops(rules: RulesBuffer) -> bool:
    return rules[switch.BLOCKADE_STOPS] == switch.BLOCKADE_STOPS_EVERYONE


def bounce_fault(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, pawn: int, target: int
) -> Fault:
    """Why a pawn that has a clear way to home cannot turn there and come back as far as ``target``."""
    if target <= rules[LAST_RING]:
        return fault.BOUNCES_TOO_FAR
    origin = progress_of(moment, pawn)
    if furthest_reach(rules, position, throw, moment, target) < origin:
        return fault.PASSES_BLOCKADE
    return landing_fault(rules, position, throw, advanced(moment, pawn, -origin), pawn, target)


def landing_fault(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, pawn: int, target: int
) -> Fault:
    """Why a pawn, moving or entering, cannot stop here."""
    if rules[switch.NO_JUMPING] and jumps_own(rules, moment, pawn, target):
        return fault.JUMPS_OWN
    own, others = pawns_on(moment, target), others_on(rules, position, throw, moment, target)
    if not own | others or target == rules[HOME]:
        return fault.NONE
    rivals, square = others & throw[RIVALS], rules[throw[PATH] + target]
    stacking, rival_pair = rules[switch.STACKING], rivals & position[PAIRED]
    if rules[switch.CAPTURE_PAIRS] and not is_safety(rules, square):
        rival_pair = 0
    if stacking == switch.STACKING_ONE:
        if own | others & throw[PARTNERS]:
            return fault.LANDS_ON_OWN
    elif stacking == switch.STACKING_ANY:
        if rival_pair and pair_blocks(rules, square):
            return fault.LANDS_ON_BLOCKADE
    elif rival_pair or is_own_pair(rules, position, throw, moment, target):
        return fault.LANDS_ON_BLOCKADE if pair_blocks(rules, square) else fault.SQUARE_IS_FULL
    if own and rejoins_its_pair(rules, throw, moment, pawn, target):
        return fault.CARRIES_BLOCKADE
    staying = rivals & ~victims(rules, position, throw, moment, target) if rivals else 0
    if staying and not rules[switch.SHARED_SAFETIES] and is_safety(rules, square):
        return fault.SAFETY_IS_TAKEN
    if staying and stacking == switch.STACKING_TWO and (own or if_several(others & ~rivals | staying)):
        return fault.SQUARE_IS_FULL
    return fault.NONE


def jumps_own(rules: RulesBuffer, moment: Moment, pawn: int, target: int) -> bool:
    """Whether a pawn would pass another of its colour beyond the ring."""
    behind = max(progress_of(moment, pawn), rules[LAST_RING])
    a, b, c, d = each_progress(moment)
    return behind < a < target or behind < b < target or behind < c < target or behind < d < target


def rejoins_its_pair(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment, pawn: int, target: int) -> bool:
    """Whether a pawn would come together again with one that it made a blockade with at the throw."""
    for other in range(PAWNS_PER_SEAT):
        if progress_of(moment, other) == target and were_a_pair(throw, pawn, other):
            return pair_blocks(rules, rules[throw[PATH] + progress_at_throw(throw, pawn)])
    return False


def victims(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, target: int
) -> PawnSet:
    """The set of pawns that a legal step to ``target`` captures. Only entering ends on ENTRY."""
    rivals = others_on(rules, position, throw, moment, target) & throw[RIVALS]
    if not rivals:
        return 0
    lone = rivals & ~position[PAIRED]
    if is_safety(rules, square_at(rules, throw[MOVER], target)):
        return entry_victims(rules, position, throw, moment, lone) if lone and target == ENTRY else 0
    return rivals if rules[switch.CAPTURE_PAIRS] else lone


def entry_victims(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, lone: PawnSet
) -> PawnSet:
    """Which of the lone rivals on the mover's entry square, a safety, an entering pawn captures."""
    if rules[switch.ENTRY_CAPTURE] != switch.ENTRY_CAPTURE_FULL:
        return lone if rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_LONE else 0
    if if_several(lone):
        return lone & pawns_of_seat(seat_in(position[ARRIVED_LAST], throw[MOVER]))
    return lone if pawns_on(moment, ENTRY) or others_on(rules, position, throw, moment, ENTRY) != lone else 0


def progress_at_throw(throw: ThrowBuffer, pawn: int) -> int:
    return progress_of(throw[AT_THROW], pawn)


def were_a_pair(throw: ThrowBuffer, pawn: int, other: int) -> bool:
    """Whether these two shared a square when the dice were thrown."""
    start = progress_at_throw(throw, pawn)
    return pawn != other and start != NEST and start == progress_at_throw(throw, other)


def was_paired(throw: ThrowBuffer, pawn: int) -> bool:
    """Whether this pawn shared a square with another of its colour when the dice were thrown."""
    for other in range(PAWNS_PER_SEAT):  # noqa: SIM110 (Numba cannot compile a generator)
        if were_a_pair(throw, pawn, other):
            return True
    return False
