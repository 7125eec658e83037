"""Expectimax over the dice: a play is worth the average of what the next throws lead to.

Each later throw is played as the network would play it, for whoever makes it. The candidates that stay
close are looked at one roll deeper each time, while the budget lasts.
"""

from fournests.compiled import Floats, Words
from fournests.kernel import field
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import copy_state
from fournests.kernel.search import MOMENT
from fournests.kernel.turn import begin_roll, finish_race
from fournests.players.network import scratch
from fournests.players.network.scratch import CANDIDATES, DEEPEST, LINE, MOST_CANDIDATES, NEXT_THROW, WORTH
from fournests.players.network.value import CERTAIN_WIN, best_play, chance_after, evaluate

FIRST_MARGIN = 0.012
"""How far behind the best a play may be and still be looked into. It shrinks with each roll of depth."""
MARGIN_SHRINKS = 3
USUAL_PLAYS = 10


def searched_play(
    rules: Buffer,
    state: Buffer,
    search: Buffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: int,
    budget: int,
) -> int:
    """The last node of the best play that a search of ``budget`` positions finds."""
    plays = list_plays(rules, state, search, moment)
    if plays == 1:
        return play_end(search, 0)
    work[scratch.POSITIONS_LEFT], kept = budget, 0
    for play in range(plays):
        end = search[play_end(search, play) + MOMENT]
        kept = shortlist(work, numbers, kept, end, chance_after(rules, state, weights, work, numbers, end))
    throws = int(work[scratch.THROW_COUNT])
    margin, cost_each = FIRST_MARGIN, throws * USUAL_PLAYS
    for depth in range(1, DEEPEST + 1):
        while numbers[WORTH + kept - 1] < numbers[WORTH] - margin:
            kept -= 1
        left = int(work[scratch.POSITIONS_LEFT])
        kept = min(kept, left // cost_each)
        if kept < 2 or numbers[WORTH] == CERTAIN_WIN:
            break
        for place in range(kept):
            end = int(work[CANDIDATES + place])
            worth = expected_chance(rules, state, search, weights, work, numbers, end, depth)
            if work[scratch.POSITIONS_LEFT] < 0:
                break
            shortlist(work, numbers, place, end, worth)
        margin, cost_each = (
            margin / MARGIN_SHRINKS,
            (left - work[scratch.POSITIONS_LEFT]) * throws // kept + 1,
        )
    for play in range(list_plays(rules, state, search, moment)):
        if search[play_end(search, play) + MOMENT] == work[CANDIDATES]:
            return play_end(search, play)
    return play_end(search, 0)  # only after an overflow, when the answer is void


def shortlist(work: Words, numbers: Floats, kept: int, end: int, worth: float) -> int:
    """Put a play in its place among the first ``kept`` candidates; returns their new number."""
    place = kept
    while place > 0 and numbers[WORTH + place - 1] < worth:
        work[CANDIDATES + place], numbers[WORTH + place] = (
            work[CANDIDATES + place - 1],
            numbers[WORTH + place - 1],
        )
        place -= 1
    work[CANDIDATES + place], numbers[WORTH + place] = end, worth
    return min(kept + 1, MOST_CANDIDATES)


def expected_chance(
    rules: Buffer,
    state: Buffer,
    search: Buffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    end: int,
    depth: int,
) -> float:
    """The mover's chance after a play, averaged over every run of so many further throws.

    The answer is void if POSITIONS_LEFT runs out.
    """
    copy_state(rules, state, words_from(work, LINE))
    finish_race(rules, words_from(work, LINE), end)
    work[NEXT_THROW], numbers[scratch.LIKELIHOOD] = 0, 1.0
    level, total = 0, 0.0
    while level >= 0 and work[scratch.POSITIONS_LEFT] >= 0:
        here, throw = words_from(work, LINE + level * scratch.STATE_ROOM), int(work[NEXT_THROW + level])
        if level == depth or here[field.WINNER] != field.NOBODY:
            evaluate(rules, here, weights, work, numbers)
            total += numbers[scratch.LIKELIHOOD + level] * numbers[scratch.CHANCES + state[field.MOVER]]
            level -= 1
        elif throw == work[scratch.THROW_COUNT]:
            level -= 1
        else:
            low, high = int(work[scratch.THROWS + 2 * throw]), int(work[scratch.THROWS + 2 * throw + 1])
            work[NEXT_THROW + level] = throw + 1
            level += 1
            after = words_from(work, LINE + level * scratch.STATE_ROOM)
            copy_state(rules, here, after)
            reply = best_play(
                rules, after, search, weights, work, numbers, begin_roll(rules, after, search, low, high)
            )
            finish_race(rules, after, search[reply + MOMENT])
            work[NEXT_THROW + level] = 0
            numbers[scratch.LIKELIHOOD + level] = (
                numbers[scratch.LIKELIHOOD + level - 1] * numbers[scratch.THROW_CHANCE + throw]
            )
    return total
