"""What every throw would do in each of some positions, in the kernel's style so that it compiles."""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.geometry import MAX_SEATS
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import copy_state
from fournests.kernel.search import MOMENT
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.players.network.scratch import CHANCES, STATE_ROOM
from fournests.players.network.value import chance_after, evaluate

# A row of figures begins with each seat's chance.
PLAYS = MAX_SEATS
MEAN = PLAYS + 1  # of the mover's chances after all the plays
ROW_SIZE = MEAN + 1


def look_out(
    rules_array: Words,
    states: Words,
    afterwards: Words,
    search_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    faces: Words,
    throws: int,
    thrown: Words,
    count: int,
    figures: Floats,
    capturable: Words,
) -> None:
    """For each state, fill a row of figures for it as it stands, and one for the best play of each throw.

    ``afterwards`` gets the state that the best play of the ``thrown`` throw leaves, and needs room for one
    state more than there are. ``capturable`` gets, by state and throw, the pawns that some play captures.
    """
    rules, search = words_from(rules_array, 0), words_from(search_array, 0)
    spare = words_from(afterwards, count * STATE_ROOM)
    for index in range(count):
        state, row = words_from(states, index * STATE_ROOM), index * (throws + 1) * ROW_SIZE
        evaluate(rules, state, weights, work, numbers)
        note_chances(numbers, figures, row)
        for throw in range(throws):
            row += ROW_SIZE
            copy_state(rules, state, spare)
            moment = begin_roll(rules, spare, search, faces[2 * throw], faces[2 * throw + 1])
            end, pawns = rate_plays(rules, spare, search, weights, work, numbers, moment, figures, row)
            capturable[index * throws + throw] = pawns
            if throw == thrown[index]:
                finish_roll(rules, spare, end)
                copy_state(rules, spare, words_from(afterwards, index * STATE_ROOM))


def rate_plays(
    rules: Buffer,
    state: Buffer,
    search: Buffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: int,
    figures: Floats,
    row: int,
) -> tuple[int, int]:
    """Fill a throw's row of figures; returns the last moment of its best play, and all that any captures."""
    plays = list_plays(rules, state, search, moment)
    best, top, total, pawns = moment, -1.0, 0.0, 0
    for play in range(plays):
        end = search[play_end(search, play) + MOMENT]
        chance = chance_after(rules, state, weights, work, numbers, end)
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
