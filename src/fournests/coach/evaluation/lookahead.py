"""What every throw would do in each of some positions, in the kernel's style so that it compiles."""

from fournests.compiled import Doubles, Floats, Words
from fournests.kernel.bits import words_from
from fournests.kernel.geometry import MAX_SEATS
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import LARGEST_POSITION, copy_position
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.kernel.types import Moment, PawnSet, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network.scratch import CHANCES, SPARE_THROW
from fournests.players.network.value import chance_after, evaluate

# A row of figures begins with each seat's chance.
PLAYS = MAX_SEATS
MEAN = PLAYS + 1  # of the mover's chances after all the plays
ROW_SIZE = MEAN + 1


def look_ahead(
    rules_array: Words,
    positions: Words,
    afterwards: Words,
    search_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    faces: Words,
    throw_chances: Doubles,
    throws: int,
    thrown: Words,
    count: int,
    figures: Floats,
    averages: Doubles,
    capturable: Words,
) -> None:
    """For each position, fill a row of figures for it as it stands, and one for the best play of each throw.

    ``afterwards`` gets the position that the best play of the ``thrown`` throw leaves. ``capturable`` gets,
    by position and throw, the pawns that some play captures. ``averages`` gets, by position and seat, the
    chance after the best play of the average throw.
    """
    rules: RulesBuffer = words_from(rules_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    throw: ThrowBuffer = words_from(work, SPARE_THROW)
    for index in range(count):
        position: PositionBuffer = words_from(positions, index * LARGEST_POSITION)
        row = index * (throws + 1) * ROW_SIZE
        evaluate(rules, position, weights, work, numbers)
        note_chances(numbers, figures, row)
        for seat in range(MAX_SEATS):
            averages[index * MAX_SEATS + seat] = 0
        for number in range(throws):
            row += ROW_SIZE
            first, second = int(faces[2 * number]), int(faces[2 * number + 1])
            moment = begin_roll(rules, position, throw, search, first, second)
            end, pawns = rate_plays(
                rules, position, throw, search, weights, work, numbers, moment, figures, row
            )
            capturable[index * throws + number] = pawns
            for seat in range(MAX_SEATS):
                averages[index * MAX_SEATS + seat] += figures[row + seat] * throw_chances[number]
            if number == thrown[index]:
                after: PositionBuffer = words_from(afterwards, index * LARGEST_POSITION)
                copy_position(rules, position, after)
                finish_roll(rules, after, throw, end)


def rate_plays(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
    figures: Floats,
    row: int,
) -> tuple[Moment, PawnSet]:
    """Fill a throw's row of figures; returns the last moment of its best play, and all that any captures."""
    plays = list_plays(rules, position, throw, search, moment)
    best, top, total, pawns = moment, -1.0, 0.0, 0
    for play in range(plays):
        end = play_end(search, play)
        chance = chance_after(rules, position, throw, weights, work, numbers, end)
        total += min(chance, 1.0)
        pawns |= captured(end)
        if chance > top:
            best, top = end, chance
            note_chances(numbers, figures, row)
    figures[row + PLAYS] = plays
    figures[row + MEAN] = total / max(plays, 1)
    return best, pawns


def note_chances(numbers: Floats, figures: Floats, row: int) -> None:
    for seat in range(MAX_SEATS):
        figures[row + seat] = numbers[CHANCES + seat]
