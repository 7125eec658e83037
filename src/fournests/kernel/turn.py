"""The two ends of a roll: what a throw gives, and whose turn follows."""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, has_several, lowest_bit, without_lowest
from fournests.kernel.geometry import (
    EVERY_PAWN,
    HOME,
    NEST,
    PARTNER,
    PAWNS_PER_SEAT,
    pawns_of_seat,
    pawns_of_side,
)
from fournests.kernel.moment import (
    BOTH_DICE,
    BOTTOM,
    CAPTURE_BONUS,
    EACH_PAWN,
    FIRST,
    HOME_BONUS,
    ONE_BOTTOM,
    SECOND,
    TOTAL,
    advanced,
    captured,
    pawns_on,
    progress_of,
)
from fournests.kernel.path import progress_at_throw
from fournests.kernel.plays import ANY_DICE, fewest_dice_left, needs_all_four
from fournests.kernel.position import next_seat, place_pawn, seat_is_home, square_of
from fournests.kernel.steps import is_doubles, is_won, legal_steps

OPPOSITE_FACES = 7
CANNOT_WIN = -1


def begin_roll(rules: Buffer, state: Buffer, search: Buffer, first: int, second: int) -> int:
    """Throw these dice for the seat whose turn it is; returns the roll's first moment."""
    set_mover(rules, state)
    set_distances(rules, state, first, second)
    state[field.DICE_TO_SPARE] = ANY_DICE
    state[field.FORFEIT] = fault.NONE
    moment = BOTH_DICE
    for pawn in range(PAWNS_PER_SEAT):
        moment = advanced(moment, pawn, progress_at_throw(state, pawn))
    if first == second:
        if state[field.DOUBLES] == 2 and rules[switch.THIRD_DOUBLES] != switch.THIRD_DOUBLES_PLAY:
            return forfeit_third_doubles(rules, state, moment)
        if rules[switch.BOTTOMS] != switch.BOTTOMS_OFF and not pawns_on(moment, NEST):
            state[field.DISTANCE + BOTTOM] = OPPOSITE_FACES - first
            moment += 2 * ONE_BOTTOM
    rival_walls = state[field.WALLS] & state[field.RIVALS]
    if rival_walls and rules[switch.LAST_RESORT] and not legal_steps(rules, state, moment):
        state[field.WALLS] &= ~rival_walls
    set_dice_to_spare(rules, state, search, moment)
    return moment


def set_mover(rules: Buffer, state: Buffer) -> None:
    """Settle whose pawns move, who is on their side, and whose blockades stop them."""
    mover = state[field.TURN]
    if rules[switch.TEAMS] and seat_is_home(rules, state, mover):
        mover = rules[PARTNER + mover]
    side = pawns_of_side(rules, mover)
    can_win = not rules[switch.TEAMS] or seat_is_home(rules, state, rules[PARTNER + mover])
    state[field.MOVER] = mover
    state[field.PARTNERS] = side & ~pawns_of_seat(mover)
    state[field.RIVALS] = EVERY_PAWN & ~side
    state[field.WINNING_PAWNS] = rules[HOME] * EACH_PAWN if can_win else CANNOT_WIN
    state[field.WALLS] = state[field.IN_BLOCKADE] & ~side
    if rules[switch.BLOCKADE_STOPS] == switch.BLOCKADE_STOPS_EVERYONE:
        state[field.WALLS] |= partner_pairs(rules, state)


def partner_pairs(rules: Buffer, state: Buffer) -> int:
    """The partner's pawns that stand two to a square: unlike a mixed pair, they stay for the whole roll."""
    pairs, paired = 0, state[field.IN_BLOCKADE] & state[field.PARTNERS]
    while paired:
        together = (
            state[field.OCCUPANTS + square_of(rules, state, lowest_bit(paired))] & state[field.PARTNERS]
        )
        if has_several(together):
            pairs |= together
        paired = without_lowest(paired)
    return pairs


def set_distances(rules: Buffer, state: Buffer, first: int, second: int) -> None:
    state[field.DISTANCE + FIRST] = first
    state[field.DISTANCE + SECOND] = second
    state[field.DISTANCE + BOTTOM] = 0
    state[field.DISTANCE + TOTAL] = first + second
    state[field.DISTANCE + CAPTURE_BONUS] = rules[switch.CAPTURE_BONUS]
    state[field.DISTANCE + HOME_BONUS] = rules[switch.HOME_BONUS]


def forfeit_third_doubles(rules: Buffer, state: Buffer, moment: int) -> int:
    state[field.FORFEIT] = fault.THIRD_DOUBLES
    if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_SKIP:
        return moment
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
    for pawn in range(PAWNS_PER_SEAT):
        if progress_of(moment, pawn) != progress_at_throw(state, pawn):
            place_pawn(rules, state, state[field.MOVER] * PAWNS_PER_SEAT + pawn, progress_of(moment, pawn))


def finish_roll(rules: Buffer, state: Buffer, moment: int) -> None:
    """Make the roll's last moment the position, and hand the dice on."""
    apply_moment(rules, state, moment)
    if is_won(state, moment):
        state[field.WINNER] = state[field.MOVER]
        state[field.DOUBLES] = 0
    elif is_doubles(state) and state[field.FORFEIT] != fault.THIRD_DOUBLES:
        state[field.DOUBLES] += 1
    else:
        state[field.TURN] = next_seat(rules, state, state[field.TURN])
        state[field.DOUBLES] = 0
