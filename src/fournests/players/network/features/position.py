"""A position as the network's features: for each seat, a list of rows and how much of each."""

from fournests.compiled import Floats, Words
from fournests.kernel import switch
from fournests.kernel.bits import count_bits
from fournests.kernel.geometry import ENTRY, HOME, LAST_RING, NEST, PAWNS_PER_SEAT, SEATS, seat_of, square_at
from fournests.kernel.position import DOUBLES, IN_PLAY, LAST_MOVED, PAIRED, PAWNS, TURN, is_in_play, square_of
from fournests.kernel.types import PositionBuffer, RulesBuffer
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.pawns import (
    ONE_DIE,
    add_feature,
    add_ring_pawn,
    add_to_total,
    note_hold,
    stake_of,
)
from fournests.players.network.features.summary import are_rivals, holding_time, summarise


def table_of(rules: RulesBuffer, position: PositionBuffer) -> int:
    return index.TEAMS if rules[switch.TEAMS] else min(count_bits(position[IN_PLAY]), 5) - 2


def add_barred_entry(
    rules: RulesBuffer, position: PositionBuffer, work: Words, numbers: Floats, seat: int, end: int
) -> int:
    """Whether a blockade keeps a seat's waiting pawns in."""
    waiting = int(work[scratch.WAITING + seat])
    for number in range(work[scratch.BLOCKADE_COUNT] if waiting else 0):
        blockader = int(work[scratch.BLOCKADES + number])
        if square_of(rules, position, blockader) == square_at(rules, seat, ENTRY):
            by_rival = are_rivals(rules, seat, seat_of(blockader))
            if by_rival:
                note_hold(rules, work, numbers, seat_of(blockader), seat, 0.5 * waiting)
            return add_feature(work, numbers, end, index.ENTRY_BARRED + 5 * by_rival + waiting, 1.0)
    return end


def third_throw_stake(rules: RulesBuffer, position: PositionBuffer, work: Words, leader: int) -> float:
    """What the thrower stands to lose by repeating until it is punished."""
    penalty = rules[switch.THIRD_DOUBLES]
    victim = leader if penalty == switch.THIRD_DOUBLES_LEADER else position[LAST_MOVED]
    return stake_of(work, victim) if victim != NEST and position[DOUBLES] == 2 else 0.0


def add_pawns(
    rules: RulesBuffer, position: PositionBuffer, work: Words, numbers: Floats, seat: int, end: int
) -> int:
    """A seat's pawns, one by one and then together."""
    home = rules[HOME]
    done, at_home, free, rearmost, leader, bonus_takers = 0, 0, 0, home, NEST, 0
    for pawn in range(seat * PAWNS_PER_SEAT, (seat + 1) * PAWNS_PER_SEAT):
        progress = position[PAWNS + pawn]
        is_racing = (progress > NEST) & (progress < home)
        done, at_home, rearmost = done + progress, at_home + (progress == home), min(rearmost, progress)
        leader = max(leader, progress * is_racing)
        free += is_racing & (progress <= home - ONE_DIE) & (position[PAIRED] >> pawn & 1 == 0)
        bonus_takers += is_racing & (progress <= home - rules[switch.HOME_BONUS])
        end = add_feature(
            work, numbers, end, index.PROGRESS + work[scratch.LIKE_PLACE + progress], 0.5 * is_racing
        )
        if NEST < progress <= rules[LAST_RING]:
            end = add_ring_pawn(rules, position, work, numbers, pawn, end)
    add_to_total(numbers, seat, index.HOLDING_TIME, holding_time(rules, work, seat))
    add_to_total(
        numbers, seat, index.CAN_USE_BONUS, 0.5 * (bonus_takers != 0) * (leader >= home - 2 * ONE_DIE)
    )
    if seat == position[TURN]:
        add_to_total(numbers, seat, index.THIRD_THROW_STAKE, third_throw_stake(rules, position, work, leader))
    share = done / (PAWNS_PER_SEAT * home)
    end = add_barred_entry(rules, position, work, numbers, seat, end)
    end = add_feature(work, numbers, end, index.IN_NEST + work[scratch.WAITING + seat], 1.0)
    end = add_feature(work, numbers, end, index.AT_HOME + at_home, 1.0)
    end = add_feature(work, numbers, end, index.FREE_TO_MOVE + free, 1.0)
    end = add_feature(work, numbers, end, index.REARMOST + (work[scratch.SCALED + rearmost] + 3 >> 2), 0.5)
    end = add_feature(work, numbers, end, index.DISTANCE_DONE, 6 * share - 3)
    end = add_feature(work, numbers, end, index.NEARNESS, 32 / (PAWNS_PER_SEAT * home - done + 12))
    return add_feature(work, numbers, end, index.DISTANCE_SQUARED, 4 * share * share - 1)


def list_features(rules: RulesBuffer, position: PositionBuffer, work: Words, numbers: Floats) -> None:
    """Fill in the list of each seat in play. The rows for changed switches are there already."""
    summarise(rules, position, work, numbers)
    for seat in range(rules[SEATS]):  # a pawn adds to its rivals' lists too
        work[scratch.LIST_END + seat] = seat * scratch.LIST_CAPACITY + work[scratch.GAME_ROWS]
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            end = int(work[scratch.LIST_END + seat])
            wait = min(work[scratch.TURNS_TO_WAIT + seat], work[scratch.QUARTER + seat])
            doubles = min(position[DOUBLES], 2) * (seat == position[TURN])
            end = add_feature(work, numbers, end, index.TABLE + table_of(rules, position), 1.0)
            wait = max(wait, int(seat != position[TURN]))
            end = add_feature(work, numbers, end, index.TURNS_TO_WAIT + wait, 1.0)
            end = add_feature(work, numbers, end, index.DOUBLES_SO_FAR + doubles, 1.0 * (doubles != 0))
            work[scratch.LIST_END + seat] = add_pawns(rules, position, work, numbers, seat, end)
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            end = work[scratch.LIST_END + seat]
            for kind in range(index.TOTAL_KINDS):
                total = numbers[scratch.TOTALS + seat * index.TOTAL_KINDS + kind]
                end = add_feature(work, numbers, end, index.TOTALS + kind, total)
            work[scratch.LIST_END + seat] = end
