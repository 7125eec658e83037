"""The two ends of a roll: what a throw gives, and whose turn follows."""

from fournests.kernel import fault, switch
from fournests.kernel.bits import count_bits, if_several, lowest_bit, without_lowest
from fournests.kernel.carry_over import give_place, note_carry_over, settle_places
from fournests.kernel.chance import FACES
from fournests.kernel.checks import ROLL_END, set_roll_checks
from fournests.kernel.geometry import (
    CHECKS,
    EVERY_PAWN,
    FINISH,
    FURTHEST,
    HOME,
    LAST_RING,
    NEST,
    PARTNER,
    PATH_SIZE,
    PAWNS_PER_SEAT,
    SQUARE,
    allows_pairs,
    pawns_of_seat,
    progress_at,
)
from fournests.kernel.moment import (
    ALL_AGREE,
    ALL_PAWNS,
    BOTH_DICE,
    EACH_PAWN,
    ONE_BOTTOM,
    ONE_FIRST,
    advanced,
    agreeing,
    captured,
    each_progress,
    first_pawn,
    from_each_progress,
    pawns_on,
    progress_of,
)
from fournests.kernel.path import furthest_reach, landing_fault, own_side_stops, pair_blocks
from fournests.kernel.plays import set_demands
from fournests.kernel.position import (
    DOUBLES,
    LAST_MOVED,
    NOBODY,
    OCCUPANTS,
    PAIRED,
    PAWNS,
    TRIES,
    TURN,
    WINNER,
    next_seat,
    note_move,
    place_pawn,
    seat_is_home,
    square_of,
)
from fournests.kernel.shortcuts import NO_MOMENT, cache_first_steps
from fournests.kernel.steps import is_won
from fournests.kernel.throw import (
    ANY_DICE,
    AT_THROW,
    BLOCKADERS,
    DICE_TO_SPARE,
    FIRST_MOMENT,
    FORFEIT,
    MOVER,
    MUST_CAPTURE,
    MUST_OPEN,
    OTHERS,
    PARTNERS,
    PATH,
    PUNISHABLE,
    REPEATS,
    RIVALS,
    WIN_MASK,
    WIN_OFFSET,
    WINNING_PAWNS,
    add_fixed_blockade,
    clear_fixed_blockades,
    set_counts,
)
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer

OPPOSITE_FACES = 7
CANNOT_WIN = -1
MOST_TRIES = 3


def begin_roll(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    first: int,
    second: int,
) -> Moment:
    """Throw for the seat whose turn it is; returns the roll's first moment. One die is just ``first``."""
    moment = set_out_roll(rules, position, throw, first, second)
    set_demands(rules, position, throw, search, moment)
    return moment


def set_out_roll(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, first: int, second: int
) -> Moment:
    """The half of `begin_roll` that settles which steps are legal in themselves."""
    set_mover(rules, position, throw)
    moment = set_dice(rules, position, throw, first, second)
    set_obstacles(rules, position, throw, False)
    if throw[FORFEIT] != fault.NONE:
        return after_third_doubles(rules, position, moment)
    steps = cache_first_steps(rules, position, throw, moment)
    if not steps and rules[switch.LAST_RESORT] and throw[BLOCKADERS]:
        set_obstacles(rules, position, throw, True)
        cache_first_steps(rules, position, throw, moment)
    return moment


def set_mover(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer) -> None:
    """Settle whose pawns move, and who is on their side."""
    mover = position[TURN]
    if rules[switch.TEAMS] and seat_is_home(rules, position, mover):
        mover = rules[PARTNER + mover]
    partner = rules[PARTNER + mover] if rules[switch.TEAMS] else mover
    others, side = EVERY_PAWN & ~pawns_of_seat(mover), pawns_of_seat(mover) | pawns_of_seat(partner)
    can_win = partner == mover or seat_is_home(rules, position, partner)
    throw[MOVER] = mover
    throw[PATH] = SQUARE + mover * PATH_SIZE
    throw[OTHERS] = others
    throw[PARTNERS] = others & side
    throw[RIVALS] = others & ~side
    if rules[FINISH] == rules[HOME]:
        throw[WIN_OFFSET], throw[WIN_MASK], winning = 0, ALL_PAWNS, rules[HOME] * EACH_PAWN
    else:
        throw[WIN_OFFSET], throw[WIN_MASK], winning = (
            ALL_AGREE - rules[FINISH] * EACH_PAWN,
            ALL_AGREE,
            ALL_AGREE,
        )
    throw[WINNING_PAWNS] = winning if can_win else CANNOT_WIN
    at = PAWNS + mover * PAWNS_PER_SEAT
    throw[AT_THROW] = from_each_progress(position[at], position[at + 1], position[at + 2], position[at + 3])


def set_dice(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, first: int, second: int
) -> Moment:
    """Settle the counts that the dice give, and what follows if they repeat; returns the first moment."""
    moment, bottom, repeats = throw[AT_THROW] | BOTH_DICE, 0, first == second
    if rules[switch.DICE] == 1:
        moment, second, repeats = throw[AT_THROW] | ONE_FIRST, 0, first == FACES
    throw[DICE_TO_SPARE], throw[FORFEIT] = ANY_DICE, fault.NONE
    throw[REPEATS] = throw[MUST_OPEN] = throw[MUST_CAPTURE] = throw[PUNISHABLE] = 0
    if repeats and position[DOUBLES] == 2 and rules[switch.THIRD_DOUBLES] != switch.THIRD_DOUBLES_PLAY:
        throw[FORFEIT], throw[FIRST_MOMENT] = fault.THIRD_DOUBLES, NO_MOMENT
    elif repeats:
        throw[REPEATS], throw[MUST_OPEN] = 1, rules[switch.OPEN_BLOCKADE]
        if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED:
            throw[PUNISHABLE] = rules[LAST_RING] + 1
        if not pawns_on(moment, NEST):
            if not second:
                first = rules[switch.SIX_COUNTS]
            elif rules[switch.BOTTOMS] != switch.BOTTOMS_OFF:
                moment, bottom = moment + 2 * ONE_BOTTOM, OPPOSITE_FACES - first
    set_counts(rules, throw, first, second, bottom)
    return moment


def set_obstacles(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, is_last_resort: bool
) -> None:
    """List the blockades that stop the mover for the whole roll: rivals', and pairs of the partner's own."""
    blockaders = 0 if is_last_resort or not allows_pairs(rules) else position[PAIRED] & throw[RIVALS]
    if throw[PARTNERS] and own_side_stops(rules):
        blockaders |= position[PAIRED] & throw[PARTNERS]
    throw[BLOCKADERS] = blockaders
    clear_fixed_blockades(rules, throw)
    while blockaders:
        square = square_of(rules, position, lowest_bit(blockaders))
        if if_several(blockaders & position[OCCUPANTS + square]) and pair_blocks(rules, square):
            add_fixed_blockade(throw, progress_at(rules, throw[MOVER], square))
        blockaders &= ~position[OCCUPANTS + square]
    set_roll_checks(rules, throw, is_last_resort)


def after_third_doubles(rules: RulesBuffer, position: PositionBuffer, moment: Moment) -> Moment:
    """The moment with a pawn sent back to its nest, if that is the penalty."""
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_SKIP:
        return moment
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED:
        last = position[LAST_MOVED]
        return moment if last == NEST else advanced(moment, first_pawn(pawns_on(moment, last)), -last)
    leader, furthest = 0, NEST
    for pawn in range(PAWNS_PER_SEAT):
        if furthest < progress_of(moment, pawn) < rules[FINISH]:
            leader, furthest = pawn, progress_of(moment, pawn)
    return advanced(moment, leader, -furthest)


def apply_moment(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> None:
    """Stand the pawns where this moment has them. The roll cannot go on from this ``position`` afterwards."""
    taken = captured(moment)
    while taken:
        place_pawn(rules, position, lowest_bit(taken), NEST)
        taken = without_lowest(taken)
    first, before = throw[MOVER] * PAWNS_PER_SEAT, throw[AT_THROW]
    # All four, so that the processor need not know which moved before it starts on the next roll.
    for pawn, progress in enumerate(each_progress(moment)):
        position[PAWNS + first + pawn] = progress
    moved = agreeing(moment, before) ^ ALL_AGREE
    while moved:
        pawn = first_pawn(moved)
        note_move(rules, position, first + pawn, progress_of(before, pawn), progress_of(moment, pawn))
        moved = without_lowest(moved)


def finish_roll(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> None:
    """Make the roll's last moment the position, and hand the dice on."""
    finish_race(rules, position, throw, moment)
    if position[WINNER] != NOBODY and rules[switch.PLAY_ON]:
        give_place(rules, position, position[WINNER])
        settle_places(rules, position)
        if position[WINNER] == NOBODY:
            position[TURN] = next_seat(rules, position, position[TURN])


def finish_race(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> None:
    """As `finish_roll`, but a side that comes home wins, even where the others would play on for places."""
    repeats, has_earned = throw[REPEATS] != 0, False
    if rules[CHECKS] & ROLL_END:
        is_stuck = moment == throw[FIRST_MOMENT]
        tries_again = is_stuck and position[TRIES] < MOST_TRIES - 1 and has_tries(rules, position, throw)
        position[TRIES] = position[TRIES] + 1 if tries_again else 0
        repeats = repeats and not (is_stuck and rules[switch.STUCK_ENDS_TURN])
        has_earned = tries_again or earns_a_throw(rules, throw, moment)
        note_carry_over(rules, position, throw, moment, repeats)
    apply_moment(rules, position, throw, moment)
    if is_won(throw, moment):
        position[WINNER] = throw[MOVER]
        position[DOUBLES] = 0
    elif repeats:
        position[DOUBLES] += 1
    else:
        if not has_earned:
            position[TURN] = next_seat(rules, position, position[TURN])
        position[DOUBLES] = 0


def has_tries(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer) -> bool:
    """Whether the mover has three tries to enter, since no face of a die could move any other pawn."""
    pawns = throw[AT_THROW]
    if not rules[switch.THREE_TRIES] or not pawns_on(pawns, NEST):
        return False
    for pawn, origin in enumerate(each_progress(pawns)):
        if origin != NEST:
            reach = min(furthest_reach(rules, position, throw, pawns, origin), rules[FURTHEST])
            for target in range(origin + 1, min(origin + FACES, reach) + 1):
                if landing_fault(rules, position, throw, pawns, pawn, target) == fault.NONE:
                    return False
    return True


def earns_a_throw(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment) -> bool:
    """Whether what has been played lets the thrower go again."""
    home = rules[HOME]
    came_home = count_bits(pawns_on(moment, home)) > count_bits(pawns_on(throw[AT_THROW], home))
    if came_home and rules[switch.HOME_THROWS_AGAIN]:
        return True
    return captured(moment) != 0 and rules[switch.CAPTURE_THROWS_AGAIN] != 0
