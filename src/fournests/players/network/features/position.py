"""A position as the facts that the network is told: for each seat, a list of rows and how much of each."""

from fournests.compiled import Floats, Words
from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, count_bits
from fournests.kernel.geometry import ENTRY, HOME, LAST_RING, NEST, PAWNS_PER_SEAT, SEATS, seat_of, square_at
from fournests.kernel.position import is_in_play, square_of
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.pawns import (
    ONE_DIE,
    add_to_total,
    note_hold,
    stake_of,
    tell,
    tell_ring_pawn,
)
from fournests.players.network.features.summary import are_rivals, firmness, survey


def table_of(rules: Buffer, state: Buffer) -> int:
    return index.TABLES - 1 if rules[switch.TEAMS] else min(count_bits(state[field.IN_PLAY]), 5) - 2


def tell_entry(rules: Buffer, state: Buffer, work: Words, numbers: Floats, seat: int, end: int) -> int:
    """Whether a blockade keeps a seat's waiting pawns in."""
    waiting = int(work[scratch.WAITING + seat])
    for number in range(work[scratch.WALL_COUNT] if waiting else 0):
        wall = int(work[scratch.WALLS + number])
        if square_of(rules, state, wall) == square_at(rules, seat, ENTRY):
            by_rival = are_rivals(rules, seat, seat_of(wall))
            if by_rival:
                note_hold(rules, work, numbers, seat_of(wall), seat, 0.5 * waiting)
            return tell(work, numbers, end, index.ENTRY_BARRED + 5 * by_rival + waiting, 1.0)
    return end


def third_throw_stake(rules: Buffer, state: Buffer, work: Words, leader: int) -> float:
    """What the thrower stands to lose by repeating until it is punished."""
    penalty = rules[switch.THIRD_DOUBLES]
    victim = leader if penalty == switch.THIRD_DOUBLES_LEADER else state[field.LAST_MOVED]
    return stake_of(work, victim) if victim != NEST and state[field.DOUBLES] == 2 else 0.0


def tell_pawns(rules: Buffer, state: Buffer, work: Words, numbers: Floats, seat: int, end: int) -> int:
    """A seat's pawns, one by one and then together."""
    home = rules[HOME]
    done, at_home, free, rearmost, leader, bonus_takers = 0, 0, 0, home, NEST, 0
    for pawn in range(seat * PAWNS_PER_SEAT, (seat + 1) * PAWNS_PER_SEAT):
        progress = state[field.PAWNS + pawn]
        is_racing = (progress > NEST) & (progress < home)
        done, at_home, rearmost = done + progress, at_home + (progress == home), min(rearmost, progress)
        leader = max(leader, progress * is_racing)
        free += is_racing & (progress <= home - ONE_DIE) & (state[field.PAIRED] >> pawn & 1 == 0)
        bonus_takers += is_racing & (progress <= home - rules[switch.HOME_BONUS])
        end = tell(work, numbers, end, index.PROGRESS + work[scratch.LIKE_PLACE + progress], 0.5 * is_racing)
        if NEST < progress <= rules[LAST_RING]:
            end = tell_ring_pawn(rules, state, work, numbers, pawn, end)
    add_to_total(numbers, seat, index.SPARE_ROOM, firmness(rules, work, seat))
    add_to_total(numbers, seat, index.BONUS_ROOM, 0.5 * (bonus_takers != 0) * (leader >= home - 2 * ONE_DIE))
    if seat == state[field.TURN]:
        add_to_total(numbers, seat, index.THIRD_THROW_STAKE, third_throw_stake(rules, state, work, leader))
    share = done / (PAWNS_PER_SEAT * home)
    end = tell_entry(rules, state, work, numbers, seat, end)
    end = tell(work, numbers, end, index.IN_NEST + work[scratch.WAITING + seat], 1.0)
    end = tell(work, numbers, end, index.AT_HOME + at_home, 1.0)
    end = tell(work, numbers, end, index.FREE_TO_MOVE + free, 1.0)
    end = tell(work, numbers, end, index.REARMOST + (work[scratch.SCALED + rearmost] + 3 >> 2), 0.5)
    end = tell(work, numbers, end, index.DISTANCE_DONE, 6 * share - 3)
    return tell(work, numbers, end, index.DISTANCE_SQUARED, 4 * share * share - 1)


def tell_position(rules: Buffer, state: Buffer, work: Words, numbers: Floats) -> None:
    """Fill in the list of each seat in play. The rows for changed switches are there already."""
    survey(rules, state, work, numbers)
    for seat in range(rules[SEATS]):
        if is_in_play(state, seat):
            end = seat * scratch.LIST_ROOM + int(work[scratch.GAME_ROWS])
            wait = min(work[scratch.TURNS_TO_WAIT + seat], work[scratch.QUARTER + seat])
            doubles = min(state[field.DOUBLES], 2) * (seat == state[field.TURN])
            end = tell(work, numbers, end, index.TABLE + table_of(rules, state), 1.0)
            end = tell(work, numbers, end, index.TURNS_TO_WAIT + max(wait, seat != state[field.TURN]), 1.0)
            end = tell(work, numbers, end, index.DOUBLES_SO_FAR + doubles, 1.0 * (doubles != 0))
            work[scratch.LIST_END + seat] = tell_pawns(rules, state, work, numbers, seat, end)
    for seat in range(rules[SEATS]):
        if is_in_play(state, seat):
            end = work[scratch.LIST_END + seat]
            for kind in range(index.TOTAL_KINDS):
                total = numbers[scratch.TOTALS + seat * index.TOTAL_KINDS + kind]
                end = tell(work, numbers, end, index.TOTALS + kind, total)
            work[scratch.LIST_END + seat] = end
