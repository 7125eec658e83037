"""Making the ``work`` and ``numbers`` arrays ready for one rule set."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np

from fournests.compiled import Floats, Words
from fournests.kernel.chance import FACES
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
    return work.copy(), numbers.copy()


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
    work, numbers = np.zeros(scratch.WORK_SIZE, np.int64), np.zeros(scratch.NUMBERS_SIZE, np.float32)
    told = differences(network_rules, rules)
    for start in range(0, scratch.SECOND_LIST, scratch.LIST_CAPACITY):
        work[start : start + len(told)], numbers[start : start + len(told)] = list(told), list(told.values())
    work[scratch.GAME_ROWS], work[scratch.THROW_COUNT] = len(told), len(rules.throws)
    for number, (dice, chance) in enumerate(rules.throws):
        work[scratch.THROWS + 2 * number :][:2] = dice[0], dice[-1]
        numbers[scratch.THROW_CHANCE + number] = chance
    places, face = rules.board.home + 1, rules.entry_face
    work[scratch.SCALED :][:places], work[scratch.LIKE_PLACE :][:places] = _places(rules.board)
    if rules.dice == 1:
        work[scratch.ENTERING_THROWS], work[scratch.ENTERING_HITS] = FACES, face == FACES
    else:
        work[scratch.ENTERING_THROWS] = sum(face in (*dice, sum(dice)) for dice in EVERY_THROW)
        work[scratch.ENTERING_HITS] = 2
    forced_face = face if rules.forced_entry else 0
    work[scratch.HITS :] = _hit_table(rules.dice, rules.bottoms != "off", rules.six_counts, forced_face)
    return work, numbers


@cache
def _places(board: Board) -> tuple[Words, Words]:
    """By progress: SCALED, and LIKE_PLACE, where a place keeps its spot on its arm."""
    progress = np.arange(board.home + 1)
    ends = [0, board.last_ring, board.home], [0, CROSS.last_ring, CROSS.home]
    arm, spot = np.divmod(np.maximum(progress - 1, 0), board.squares_per_seat)
    like_arm = np.rint(arm * (index.QUARTERS - 1) / (board.seats - 1)).astype(np.int64)
    past_the_ring = progress - (board.seats - index.QUARTERS) * board.squares_per_seat
    like = np.where(progress > board.last_ring, past_the_ring, like_arm * board.squares_per_seat + spot + 1)
    return np.ceil(np.interp(progress, *ends)).astype(np.int64), like


@cache
def _hit_table(dice: int, bottoms: bool, six_counts: int, forced_face: int) -> Words:
    """For an empty nest and then for a waiting pawn, and each set of distances: the throws that cover one."""
    patterns = np.arange(scratch.HIT_PATTERNS)
    table = np.zeros((2, scratch.HIT_PATTERNS), dtype=np.int64)
    for waiting, (first, second) in product((0, 1), EVERY_THROW):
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
        table[waiting] += (
            patterns & sum(1 << reach - 1 for reach in set(_sums(counts)) if reach <= TWO_DICE) != 0
        )
    return table.ravel()


def _sums(counts: list[int]) -> Iterator[int]:
    return (sum(some) for size in range(1, len(counts) + 1) for some in combinations(counts, size))
