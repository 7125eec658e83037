"""The few plays that a search looks into: their ends in CANDIDATES and their WORTH, the best first."""

from fournests.compiled import Floats, Words
from fournests.kernel.plays import play_end, play_node
from fournests.kernel.types import Moment, Node, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network.scratch import CANDIDATES, MOST_CANDIDATES, WORTH
from fournests.players.network.value import CERTAIN_WIN, chance_after


def first_candidates(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    plays: int,
) -> int:
    """The best of the listed plays at first sight; returns their number. A win leaves no other."""
    kept = 0
    for play in range(plays):
        end = play_end(search, play)
        chance = chance_after(rules, position, throw, weights, work, numbers, end)
        kept = shortlist(work, numbers, kept, end, chance)
    return 1 if numbers[WORTH] == CERTAIN_WIN else kept


def shortlist(work: Words, numbers: Floats, kept: int, end: Moment, worth: float) -> int:
    """Put a play in order among the first ``kept`` candidates; returns their new number."""
    rank = kept
    while rank > 0 and numbers[WORTH + rank - 1] < worth:
        work[CANDIDATES + rank] = work[CANDIDATES + rank - 1]
        numbers[WORTH + rank] = numbers[WORTH + rank - 1]
        rank -= 1
    work[CANDIDATES + rank], numbers[WORTH + rank] = end, worth
    return min(kept + 1, MOST_CANDIDATES)


def count_within(numbers: Floats, kept: int, margin: float) -> int:
    """How many of the first ``kept`` candidates are no further than this behind the best."""
    while numbers[WORTH + kept - 1] < numbers[WORTH] - margin:
        kept -= 1
    return kept


def best_candidate(search: SearchBuffer, work: Words, plays: int) -> Node:
    """Its last node among the listed plays."""
    for play in range(plays):
        if play_end(search, play) == work[CANDIDATES]:
            return play_node(search, play)
    return play_node(search, 0)  # only after an overflow, when the answer is void
