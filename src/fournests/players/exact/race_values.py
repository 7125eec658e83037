"""Working a race out, from its end backwards. In the kernel's style.

A player's *rows* are all the ways in which its pawns can still come to stand, with all of them home first and
each before any that leads to it. Pawns never meet, so each player's plays are listed alone. A *state* is one
row for each player, numbered with the first player's row as the lowest digit.
"""

from fournests.compiled import Doubles, Floats, Ints, Words
from fournests.kernel.bits import words_from
from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT
from fournests.kernel.moment import progress_of
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import DOUBLES, place_pawn
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.throw import REPEATS
from fournests.kernel.turn import begin_roll, earns_a_throw
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer

MOST_STREAKS = 3
# A play is its row times KINDS, plus TURN_ENDS or else the doubles with which the player throws again.
TURN_ENDS, KINDS = MOST_STREAKS, MOST_STREAKS + 1
# In ``spare``, by player and streak: the chance of a turn that moves nothing.
SPARE_SIZE = MAX_SEATS * MOST_STREAKS
PROGRESS_BITS = 8
FULL = -1


def work_out(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    search_array: Words,
    rows: Words,
    firsts: Words,
    faces: Words,
    chances: Doubles,
    lists: Ints,
    spare: Doubles,
    values: Floats,
    streaks: int,
) -> int:
    """Fill ``values`` by state, thrower, streak and winner; returns FULL if ``lists`` is too short.

    ``position_array`` has only seat 0 in play. ``firsts`` has where each player's rows begin, and then their
    end. ``lists`` gets where the plays of each row, streak and throw begin, and after that the plays.
    """
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    throws, players = len(chances), len(firsts) - 1
    end = len(rows) * streaks * throws + 1
    for listed in range(len(rows) * streaks * throws):
        row, number = listed // (streaks * throws), listed % throws
        for pawn in range(PAWNS_PER_SEAT):
            place_pawn(rules, position, pawn, int(rows[row]) >> PROGRESS_BITS * pawn & 255)
        position[DOUBLES], lists[listed] = listed // throws % streaks, end
        moment = begin_roll(
            rules, position, throw, search, int(faces[2 * number]), int(faces[2 * number + 1])
        )
        plays = list_plays(rules, position, throw, search, moment)
        if search[OVERFLOWED] or end + plays > len(lists):
            return FULL
        for play in range(plays):
            after = play_end(search, play)
            kind = 0 if earns_a_throw(rules, throw, after) else TURN_ENDS
            kind = min(position[DOUBLES] + 1, streaks - 1) if throw[REPEATS] else kind
            lists[end + play] = row_after(rows, row, after) * KINDS + kind
        end += plays
    lists[len(rows) * streaks * throws] = end
    for state in range(len(values) // (players * streaks * players)):
        fill_state(firsts, chances, lists, spare, values, streaks, state)
    return 0


def row_after(rows: Words, row: int, after: Moment) -> int:
    """The nearest earlier row that has these pawns. A row is their progress in rising order, by bytes."""
    wanted = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress, rank = progress_of(after, pawn), 0
        for other in range(PAWNS_PER_SEAT):
            rank += progress_of(after, other) * PAWNS_PER_SEAT + other < progress * PAWNS_PER_SEAT + pawn
        wanted |= progress << PROGRESS_BITS * rank
    while rows[row] != wanted:
        row -= 1
    return row


def fill_state(
    firsts: Words, chances: Doubles, lists: Ints, spare: Doubles, values: Floats, streaks: int, state: int
) -> None:
    players = len(firsts) - 1
    start, stride = state * players * streaks * players, 1
    for player in range(players):
        count = int(firsts[player + 1] - firsts[player])
        if state // stride % count == 0:  # it is home
            for entry in range(players * streaks * players):
                values[start + entry] = entry % players == player
            return
        stride *= count
    stride = 1
    for player in range(players):
        count = int(firsts[player + 1] - firsts[player])
        row = int(firsts[player]) + state // stride % count
        for streak in range(streaks - 1, -1, -1):
            add_moves(chances, lists, spare, values, players, streaks, state, stride, player, row, streak)
        stride *= count
    add_waiting(spare, values, players, streaks, start)


def add_moves(
    chances: Doubles,
    lists: Ints,
    spare: Doubles,
    values: Floats,
    players: int,
    streaks: int,
    state: int,
    stride: int,
    player: int,
    row: int,
    streak: int,
) -> None:
    """Sum what comes of this turn if it moves a pawn, and note in ``spare`` the chance that it does not."""
    here, waits, repeats = ((state * players + player) * streaks + streak) * players, 0.0, 0.0
    for number in range(len(chances)):
        listed, best, top = (row * streaks + streak) * len(chances) + number, -1, -1.0
        for at in range(lists[listed], lists[listed + 1]):
            target, kind = divmod(int(lists[at]), KINDS)
            thrower = (player + 1) % players if kind == TURN_ENDS else player
            there = (
                ((state + (target - row) * stride) * players + thrower) * streaks + kind % TURN_ENDS
            ) * players
            if target == row and kind == TURN_ENDS:
                waits += chances[number]
            elif there == here:
                repeats += chances[number]
            elif values[there + player] > top:
                best, top = there, values[there + player]
                if target == row:
                    waits += chances[number] * spare[player * MOST_STREAKS + kind]
        for winner in range(players if best >= 0 else 0):
            values[here + winner] += chances[number] * values[best + winner]
    for winner in range(players):
        values[here + winner] /= 1 - repeats
    spare[player * MOST_STREAKS + streak] = waits / (1 - repeats)


def add_waiting(spare: Doubles, values: Floats, players: int, streaks: int, start: int) -> None:
    """A turn that moves nothing leads to the next player's in the same state, and so round in a circle."""
    for winner in range(players):
        total, reached = 0.0, 1.0
        for player in range(players):
            total += reached * values[start + player * streaks * players + winner]
            reached *= spare[player * MOST_STREAKS]
        following = total / (1 - reached)
        for player in range(players - 1, -1, -1):
            at = start + player * streaks * players + winner
            for streak in range(streaks):
                values[at + streak * players] += spare[player * MOST_STREAKS + streak] * following
            following = values[at]
