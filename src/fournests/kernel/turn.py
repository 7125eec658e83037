"""The two ends of a roll: what a throw gives, and whose turn follows."""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, if_several, lowest_bit, without_lowest
from fournests.kernel.chance import FACES
from fournests.kernel.counts import set_counts
from fournests.kernel.geometry import (
    CHECKS_LANDINGS,
    EVERY_PAWN,
    HOME,
    LAST_RING,
    NEST,
    PARTNER,
    PAWNS_PER_SEAT,
    PLACES,
    REMEMBERS,
    SIDE,
    SQUARE,
    pawns_of_seat,
    progress_at,
)
from fournests.kernel.history import give_place, note_arrivals, settle_places
from fournests.kernel.moment import (
    ALL_AGREE,
    BOTH_DICE,
    EACH_PAWN,
    ONE_BOTTOM,
    ONE_FIRST,
    advanced,
    agreeing,
    captured,
    first_pawn,
    has_pair,
    last_moved,
    packed,
    pawns_on,
    progress_of,
)
from fournests.kernel.path import add_wall, own_side_stops, pair_blocks
from fournests.kernel.plays import ANY_DICE, fewest_dice_left, needs_all_four
from fournests.kernel.position import next_seat, place_pawn, seat_is_home, square_of
from fournests.kernel.steps import find_steps, is_won

OPPOSITE_FACES = 7
CANNOT_WIN = NO_MOMENT = -1


def begin_roll(rules: Buffer, state: Buffer, search: Buffer, first: int, second: int) -> int:
    """Throw for the seat whose turn it is; returns the roll's first moment. One die is just ``first``."""
    set_mover(rules, state)
    set_obstacles(rules, state, False)
    state[field.DICE_TO_SPARE] = ANY_DICE
    state[field.FORFEIT] = fault.NONE
    state[field.REPEATS] = state[field.MUST_OPEN] = state[field.PUNISHABLE] = 0
    moment, bottom, repeats = state[field.AT_THROW] | BOTH_DICE, 0, first == second
    if rules[switch.DICE] == 1:
        moment, second, repeats = state[field.AT_THROW] | ONE_FIRST, 0, first == FACES
    if repeats:
        if state[field.DOUBLES] == 2 and rules[switch.THIRD_DOUBLES] != switch.THIRD_DOUBLES_PLAY:
            set_counts(rules, state, first, second, bottom)
            return forfeit_third_doubles(rules, state, moment)
        set_repeating(rules, state)
        if not pawns_on(moment, NEST):
            if not second:
                first = rules[switch.SIX_COUNTS]
            elif rules[switch.BOTTOMS] != switch.BOTTOMS_OFF:
                moment, bottom = moment + 2 * ONE_BOTTOM, OPPOSITE_FACES - first
    set_counts(rules, state, first, second, bottom)
    steps = find_steps(rules, state, moment)
    if not steps and rules[switch.LAST_RESORT] and state[field.HAS_WALLS]:
        set_obstacles(rules, state, True)
        steps = find_steps(rules, state, moment)
    state[field.FIRST_MOMENT], state[field.FIRST_STEPS] = moment, steps
    set_dice_to_spare(rules, state, search, moment)
    return moment


def set_mover(rules: Buffer, state: Buffer) -> None:
    """Settle whose pawns move, and who is on their side."""
    mover = state[field.TURN]
    if rules[switch.TEAMS] and seat_is_home(rules, state, mover):
        mover = rules[PARTNER + mover]
    partner = rules[PARTNER + mover]
    others, side = EVERY_PAWN & ~pawns_of_seat(mover), rules[SIDE + mover]
    can_win = partner == mover or seat_is_home(rules, state, partner)
    state[field.MOVER] = mover
    state[field.PATH] = SQUARE + mover * PLACES
    state[field.OTHERS] = others
    state[field.PARTNERS] = others & side
    state[field.RIVALS] = others & ~side
    state[field.WINNING_PAWNS] = rules[HOME] * EACH_PAWN if can_win else CANNOT_WIN
    at = field.PAWNS + mover * PAWNS_PER_SEAT
    state[field.AT_THROW] = packed(state[at], state[at + 1], state[at + 2], state[at + 3])
    state[field.HAD_PAIR] = int(has_pair(state[field.AT_THROW], rules[HOME]))


def set_repeating(rules: Buffer, state: Buffer) -> None:
    """Note what follows from a throw that earns another."""
    state[field.REPEATS], state[field.MUST_OPEN] = 1, rules[switch.OPEN_BLOCKADE]
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED:
        state[field.PUNISHABLE] = rules[LAST_RING] + 1


def set_obstacles(rules: Buffer, state: Buffer, is_last_resort: bool) -> None:
    """List the blockades that stop the mover for the whole roll: rivals', and pairs of the partner's own."""
    state[field.OTHERS_MATTER] = is_last_resort | state[field.PARTNERS] | rules[CHECKS_LANDINGS]
    stoppers = 0 if is_last_resort else state[field.PAIRED] & state[field.RIVALS]
    if own_side_stops(rules):
        stoppers |= state[field.PAIRED] & state[field.PARTNERS]
    state[field.HAS_WALLS] = stoppers
    state[field.WALLS] = state[field.WALLS + 1] = state[field.WALLS + 2] = state[field.WALLS + 3] = 0
    while stoppers:
        square = square_of(rules, state, lowest_bit(stoppers))
        if if_several(stoppers & state[field.OCCUPANTS + square]) and pair_blocks(rules, square):
            add_wall(state, progress_at(rules, state[field.MOVER], square))
        stoppers &= ~state[field.OCCUPANTS + square]


def forfeit_third_doubles(rules: Buffer, state: Buffer, moment: int) -> int:
    state[field.FORFEIT], state[field.FIRST_MOMENT] = fault.THIRD_DOUBLES, NO_MOMENT
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_SKIP:
        return moment
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED:
        last = state[field.LAST_MOVED]
        return moment if last == NEST else advanced(moment, first_pawn(pawns_on(moment, last)), -last)
    leader, furthest = 0, NEST
    for pawn in range(PAWNS_PER_SEAT):
        if furthest < progress_of(moment, pawn) < rules[HOME]:
            leader, furthest = pawn, progress_of(moment, pawn)
    return advanced(moment, leader, -furthest)


def set_dice_to_spare(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> None:
    all_four = needs_all_four(rules, state)
    if all_four or rules[switch.USE_DICE] == switch.USE_DICE_MOST:
        state[field.DICE_TO_SPARE] = fewest_dice_left(rules, state, search, moment)
        if all_four and state[field.DICE_TO_SPARE]:
            state[field.FORFEIT] = fault.NEEDS_ALL_FOUR


def apply_moment(rules: Buffer, state: Buffer, moment: int) -> None:
    """Stand the pawns where this moment has them. The roll cannot go on in ``state`` afterwards."""
    taken = captured(moment)
    while taken:
        place_pawn(rules, state, lowest_bit(taken), NEST)
        taken = without_lowest(taken)
    moved = agreeing(moment, state[field.AT_THROW]) ^ ALL_AGREE
    while moved:
        pawn = first_pawn(moved)
        place_pawn(rules, state, state[field.MOVER] * PAWNS_PER_SEAT + pawn, progress_of(moment, pawn))
        moved = without_lowest(moved)


def finish_roll(rules: Buffer, state: Buffer, moment: int) -> None:
    """Make the roll's last moment the position, and hand the dice on."""
    finish_race(rules, state, moment)
    if state[field.WINNER] != field.NOBODY and rules[switch.PLAY_ON]:
        give_place(rules, state, state[field.WINNER])
        settle_places(rules, state)
        if state[field.WINNER] == field.NOBODY:
            state[field.TURN] = next_seat(rules, state, state[field.TURN])


def finish_race(rules: Buffer, state: Buffer, moment: int) -> None:
    """As `finish_roll`, but a side that comes home wins, even where the others would play on for places."""
    apply_moment(rules, state, moment)
    if rules[REMEMBERS]:
        remember(rules, state, moment)
    if is_won(state, moment):
        state[field.WINNER] = state[field.MOVER]
        state[field.DOUBLES] = 0
    elif state[field.REPEATS]:
        state[field.DOUBLES] += 1
    else:
        if not (rules[REMEMBERS] and earns_a_throw(rules, state, moment)):
            state[field.TURN] = next_seat(rules, state, state[field.TURN])
        state[field.DOUBLES] = 0


def remember(rules: Buffer, state: Buffer, moment: int) -> None:
    """Keep what a later roll will need to know of this one."""
    if rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_FULL:
        note_arrivals(rules, state, moment)
    if moment != state[field.FIRST_MOMENT] or not state[field.REPEATS]:
        last = progress_of(moment, last_moved(moment))
        state[field.LAST_MOVED] = last if last < state[field.PUNISHABLE] else NEST


def earns_a_throw(rules: Buffer, state: Buffer, moment: int) -> bool:
    """Whether a capture, or a pawn brought home, lets the thrower go again."""
    home = rules[HOME]
    came_home = count_bits(pawns_on(moment, home)) > count_bits(pawns_on(state[field.AT_THROW], home))
    if came_home and rules[switch.HOME_THROWS_AGAIN]:
        return True
    return captured(moment) != 0 and rules[switch.CAPTURE_THROWS_AGAIN] != 0
