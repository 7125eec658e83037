"""A position as the facts that the network is told: for each seat, a list of rows and how much of each."""

from fournests.compiled import Floats, Words
from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, without_lowest
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    LAST_RING,
    NEST,
    PARTNER,
    PAWNS_PER_SEAT,
    is_safety,
    progress_at,
    seat_of,
    square_at,
)
from fournests.kernel.position import is_in_play, square_of
from fournests.players.network import rows, scratch
from fournests.players.network.rows import SEATS

TWO_DICE = 12
WITHIN_TWO_DICE = (1 << TWO_DICE) - 1
THROWS_WITH_A_FIVE = 15
LAST_BIT = 63


def tell(work: Words, numbers: Floats, end: int, row: int, amount: float) -> int:
    """Add a row to the list that ends here, unless there is none of it; returns the new end."""
    work[end], numbers[end] = row, amount
    return end + (amount != 0)


def are_rivals(rules: Buffer, seat: int, other: int) -> bool:
    return other != seat and other != rules[PARTNER + seat]


def survey(rules: Buffer, state: Buffer, work: Words, numbers: Floats) -> None:
    """Note for each seat what the facts about any one pawn draw on."""
    waited = 0
    for later in range(SEATS):
        seat = (state[field.TURN] + later) % SEATS
        hunters = waiting = 0
        for pawn in range(PAWNS_PER_SEAT):
            progress = state[field.PAWNS + seat * PAWNS_PER_SEAT + pawn]
            hunters |= ((progress > NEST) & (progress <= LAST_BIT)) << (LAST_BIT - progress) % 64
            waiting += progress == NEST
        work[scratch.HUNTERS + seat], work[scratch.WAITING + seat] = hunters, waiting
        work[scratch.WALLS_BEHIND + seat] = work[scratch.WALLS_AHEAD + seat] = 0
        work[scratch.TURNS_TO_WAIT + seat] = waited
        waited += is_in_play(state, seat)
    for total in range(SEATS * rows.TOTAL_KINDS):
        numbers[scratch.TOTALS + total] = 0
    paired = state[field.IN_BLOCKADE]
    while paired:
        owner, square = seat_of(lowest_bit(paired)), square_of(rules, state, lowest_bit(paired))
        for seat in range(SEATS):
            progress = progress_at(rules, seat, square)
            if are_rivals(rules, seat, owner) and progress > ENTRY:
                work[scratch.WALLS_BEHIND + seat] |= 1 << LAST_BIT + 1 - progress >> 1
                work[scratch.WALLS_AHEAD + seat] |= 1 << progress - 2
        paired = without_lowest(paired)


def hitting_throws(rules: Buffer, work: Words, hunter: int, reached: int, near: int, standing: int) -> int:
    """How many of a rival's 36 throws hit a pawn at this point of its path, from the ``near`` distances."""
    has_waiting = int(work[scratch.WAITING + hunter] != 0)
    walls = work[scratch.WALLS_BEHIND + hunter] >> LAST_BIT + 1 - max(reached, ENTRY)
    throws: int = work[scratch.HITS + has_waiting * scratch.HIT_PATTERNS + (near & (walls ^ walls - 1))]
    throws += 2 * (has_waiting & (reached > ENTRY) & (reached <= ENTRY + 6))
    on_entering = (
        has_waiting & (reached == ENTRY) & (rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_LONE)
    )
    return throws * (standing == rows.EXPOSED) + THROWS_WITH_A_FIVE * (
        on_entering & (standing == rows.ON_SAFETY)
    )


def tell_ring_pawn(rules: Buffer, state: Buffer, work: Words, numbers: Floats, pawn: int, end: int) -> int:
    """What threatens a pawn and what holds it up. Its rivals' totals gain what they could win from it."""
    seat, progress = seat_of(pawn), state[field.PAWNS + pawn]
    square, stretch, stake = square_at(rules, seat, progress), (progress - 1) >> 2, (progress + 12) / 64
    standing = rows.IN_BLOCKADE if state[field.IN_BLOCKADE] >> pawn & 1 else int(is_safety(rules, square))
    escapes_first = escapes_later = 1.0
    near_count = far_count = all_count = 0
    for later in range(1, SEATS):
        hunter = (seat + later) % SEATS
        if not is_in_play(state, hunter) or hunter == rules[PARTNER + seat]:
            continue
        reached = progress_at(rules, hunter, square)
        behind = work[scratch.HUNTERS + hunter] >> LAST_BIT + 1 - max(reached, ENTRY)
        waiting = work[scratch.WAITING + hunter] * (reached != 0)
        near = count_bits(behind & WITHIN_TWO_DICE)
        far = count_bits(behind >> TWO_DICE & WITHIN_TWO_DICE) + ((waiting != 0) & (reached <= TWO_DICE))
        chance = hitting_throws(rules, work, hunter, reached, behind & WITHIN_TWO_DICE, standing) * (1 / 36)
        first = chance * (work[scratch.TURNS_TO_WAIT + hunter] < work[scratch.TURNS_TO_WAIT + seat])
        escapes_first *= 1 - first
        escapes_later *= 1 - chance + first
        near_count, far_count, all_count = (
            near_count + near,
            far_count + far,
            all_count + count_bits(behind) + waiting,
        )
        totals = scratch.TOTALS + hunter * rows.TOTAL_KINDS
        numbers[totals + rows.HITS_FIRST] += 2 * first * stake
        numbers[totals + rows.HITS_LATER] += 2 * (chance - first) * stake
        numbers[totals + rows.HIT_CHANCES] += first
        numbers[totals + rows.PREY_NEAR] += near * stake / 4
        numbers[totals + rows.PREY_FAR] += far * stake / 4
    numbers[scratch.TOTALS + seat * rows.TOTAL_KINDS + rows.AT_STAKE] += 2 * (1 - escapes_first) * stake
    placed = standing * rows.STRETCHES + stretch
    end = tell(work, numbers, end, rows.RISK_FIRST + stretch, 2 * (1 - escapes_first))
    end = tell(work, numbers, end, rows.RISK_LATER + stretch, 1 - escapes_later)
    end = tell(work, numbers, end, rows.BLOCKING + stretch, 0.5 * (standing == rows.IN_BLOCKADE))
    end = tell(work, numbers, end, rows.NEAR_BEHIND + placed, near_count / 4)
    end = tell(work, numbers, end, rows.FAR_BEHIND + placed, far_count / 4)
    end = tell(work, numbers, end, rows.ALL_BEHIND + stretch, all_count / 8)
    walls = int(work[scratch.WALLS_AHEAD + seat]) >> progress - 1 & WITHIN_TWO_DICE
    return tell(work, numbers, end, rows.WALL_AHEAD + lowest_bit(walls | 1 << TWO_DICE), 0.5 * (walls != 0))


def tell_pawns(rules: Buffer, state: Buffer, work: Words, numbers: Floats, seat: int, end: int) -> int:
    """A seat's pawns, one by one and then together."""
    home = rules[HOME]
    done, at_home, free, rearmost = 0, 0, 0, home
    for pawn in range(seat * PAWNS_PER_SEAT, (seat + 1) * PAWNS_PER_SEAT):
        progress = state[field.PAWNS + pawn]
        done, at_home, rearmost = done + progress, at_home + (progress == home), min(rearmost, progress)
        free += (progress > NEST) & (progress <= home - 6)
        end = tell(
            work, numbers, end, rows.PROGRESS + progress, 0.5 * ((progress > NEST) & (progress < home))
        )
        if NEST < progress <= rules[LAST_RING]:
            end = tell_ring_pawn(rules, state, work, numbers, pawn, end)
    share = done / (PAWNS_PER_SEAT * home)
    end = tell(work, numbers, end, rows.IN_NEST + work[scratch.WAITING + seat], 1.0)
    end = tell(work, numbers, end, rows.AT_HOME + at_home, 1.0)
    end = tell(work, numbers, end, rows.FREE_TO_MOVE + free, 1.0)
    end = tell(work, numbers, end, rows.REARMOST + (rearmost + 3 >> 2), 0.5)
    end = tell(work, numbers, end, rows.DISTANCE_DONE, 6 * share - 3)
    return tell(work, numbers, end, rows.DISTANCE_SQUARED, 4 * share * share - 1)


def tell_position(rules: Buffer, state: Buffer, work: Words, numbers: Floats) -> None:
    """Fill in the list of each seat in play, after the rows that tell the game."""
    survey(rules, state, work, numbers)
    for seat in range(SEATS):
        if is_in_play(state, seat):
            end = seat * scratch.LIST_ROOM + int(work[scratch.GAME_ROWS])
            end = tell(work, numbers, end, rows.TURNS_TO_WAIT + work[scratch.TURNS_TO_WAIT + seat], 1.0)
            doubles = min(state[field.DOUBLES], 2) * (seat == state[field.TURN])
            end = tell(work, numbers, end, rows.DOUBLES_SO_FAR + doubles, 1.0 * (doubles != 0))
            work[scratch.LIST_END + seat] = tell_pawns(rules, state, work, numbers, seat, end)
    for seat in range(SEATS):
        if is_in_play(state, seat):
            end = work[scratch.LIST_END + seat]
            for kind in range(rows.TOTAL_KINDS):
                total = numbers[scratch.TOTALS + seat * rows.TOTAL_KINDS + kind]
                end = tell(work, numbers, end, rows.TOTALS + kind, total)
            work[scratch.LIST_END + seat] = end
