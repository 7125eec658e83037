"""Making the ``work`` and ``numbers`` arrays ready for one rule set."""

from collections.abc import Collection, Iterator
from copy import copy
from functools import cache, lru_cache, partial
from itertools import combinations, product
from math import ceil

from fournests.compiled import Floats, Words
from fournests.compiled.arrays import new_array, words, zeros
from fournests.kernel.chance import FACES, draw
from fournests.kernel.turn import OPPOSITE_FACES
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.summary import TWO_DICE
from fournests.rules.state.board import CROSS, Board
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES

EVERY_THROW = list(product(range(1, FACES + 1), repeat=2))


def prepared(network_rules: Rules, rules: Rules) -> tuple[Words, Floats]:
    """The two arrays, for a network that was trained around ``network_rules`` and plays by ``rules``."""
    work, numbers = _prepared(network_rules, rules)
    return copy(work), copy(numbers)


def differences(network_rules: Rules, rules: Rules) -> dict[int, float]:
    """The row and the amount for each switch that is not as the network is used to."""
    told = {}
    for name, switch in SWITCHES.items():
        change = switch.code(getattr(rules, name)) - switch.code(getattr(network_rules, name))
        if change and not switch.options.seen_on_board:
            told[index.SWITCH_CHANGED[name] + (change < 0)] = abs(change) / switch.options.unit
    return told


@lru_cache(maxsize=16)
def _prepared(network_rules: Rules, rules: Rules) -> tuple[Words, Floats]:
    work, numbers = zeros(Words, scratch.WORK_SIZE), zeros(Floats, scratch.NUMBERS_SIZE)
    told = differences(network_rules, rules)
    for start in range(0, scratch.SECOND_LIST, scratch.LIST_CAPACITY):
        _write(work, start, told)
        numbers[start : start + len(told)] = new_array(Floats, told.values())
    work[scratch.GAME_ROWS], work[scratch.THROW_COUNT] = len(told), len(rules.throws)
    for number, (dice, chance) in enumerate(rules.throws):
        _write(work, scratch.THROWS + 2 * number, (dice[0], dice[-1]))
        numbers[scratch.THROW_CHANCE + number] = chance
    _write(work, scratch.DICE, _shuffled_throws())
    board, face = rules.board, rules.entry_face
    for progress in range(board.home + 1):
        work[scratch.SCALED + progress] = _scaled(board, progress)
        work[scratch.LIKE_PLACE + progress] = _like_place(board, progress)
    if rules.dice == 1:
        work[scratch.ENTERING_THROWS], work[scratch.ENTERING_HITS] = FACES, face == FACES
    else:
        work[scratch.ENTERING_THROWS] = sum(face in (*dice, sum(dice)) for dice in EVERY_THROW)
        work[scratch.ENTERING_HITS] = 2
    forced_face = face if rules.forced_entry else 0
    work[scratch.HITS :] = _hit_table(rules.dice, rules.bottoms != "off", rules.six_counts, forced_face)
    return work, numbers


def _write(work: Words, start: int, values: Collection[int]) -> None:
    work[start : start + len(values)] = words(values)


@cache
def _shuffled_throws() -> list[int]:
    """The same for every roll, so that ``master`` always plays a position alike."""
    return [
        throw
        for seed in range(scratch.MOST_BATCHES * scratch.MOST_ROLLS)
        for throw in sorted(range(scratch.ROLLOUTS), key=partial(draw, seed))
    ]


def _scaled(board: Board, progress: int) -> int:
    """The ring and the home row are each stretched to the classic board's."""
    if progress in (board.last_ring, board.home):
        return CROSS.home if progress == board.home else CROSS.last_ring
    if progress < board.last_ring:
        return ceil(CROSS.last_ring / board.last_ring * progress)
    stretch = (CROSS.home - CROSS.last_ring) / (board.home - board.last_ring)
    return ceil(stretch * (progress - board.last_ring) + CROSS.last_ring)


def _like_place(board: Board, progress: int) -> int:
    """A place keeps its spot on its arm."""
    if progress > board.last_ring:
        return progress - (board.seats - index.QUARTERS) * board.squares_per_seat
    arm, spot = divmod(max(progress - 1, 0), board.squares_per_seat)
    return round(arm * (index.QUARTERS - 1) / (board.seats - 1)) * board.squares_per_seat + spot + 1


@cache
def _hit_table(dice: int, bottoms: bool, six_counts: int, forced_face: int) -> Words:
    """For an empty nest and then for a waiting pawn, and each set of distances: the throws that cover one."""
    throws_reaching = [[0] * TWO_DICE, [0] * TWO_DICE]  # by waiting and distance, as sets
    for waiting, (number, (first, second)) in product((0, 1), enumerate(EVERY_THROW)):
        barred = forced_face if waiting else 0
        if dice == 1:  # the second die stands for the throw after a six
            six = FACES if waiting else six_counts
            counts = [
                six if die == FACES else die
                for die in (first, second)[: 1 + (first == FACES)]
                if die != barred
            ]
        else:
            counts = [die for die in (first, second) if barred not in (die, first + second)]
            counts += [OPPOSITE_FACES - first] * (2 * (bottoms and not waiting and first == second))
        for reach in _sums(counts):
            if reach <= TWO_DICE:
                throws_reaching[waiting][reach - 1] |= 1 << number
    table: list[int] = []
    for by_distance in throws_reaching:
        covering = [0]  # by set of distances; each further distance doubles it
        for throws in by_distance:
            covering += [others | throws for others in covering]
        table += map(int.bit_count, covering)
    return words(table)


def _sums(counts: list[int]) -> Iterator[int]:
    return (sum(some) for size in range(1, len(counts) + 1) for some in combinations(counts, size))
