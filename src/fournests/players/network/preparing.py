"""Making the ``work`` and ``numbers`` arrays ready for one rule set and table."""

from functools import cache
from itertools import combinations, product

import numpy as np

from fournests.compiled import Floats, Words
from fournests.kernel.counts import ENTERING_FACE
from fournests.kernel.turn import OPPOSITE_FACES
from fournests.players.network import rows, scratch
from fournests.players.network.facts import TWO_DICE
from fournests.rules.ruleset import Rules
from fournests.rules.switches import SWITCHES

BONUS_UNIT = 20
SEEN_ON_THE_BOARD = ("teams", "pawn_count", "head_start")


def prepared(network_rules: Rules, rules: Rules, players: int) -> tuple[Words, Floats]:
    """The two arrays, for a network that was trained around ``network_rules`` and plays by ``rules``."""
    work, numbers = (
        np.zeros(scratch.WORK_SIZE, dtype=np.int64),
        np.zeros(scratch.NUMBERS_SIZE, dtype=np.float32),
    )
    told = {rows.TABLE + players - 2 + rules.teams: 1.0} | differences(network_rules, rules)
    for start in range(0, scratch.SECOND_LIST, scratch.LIST_ROOM):
        work[start : start + len(told)], numbers[start : start + len(told)] = list(told), list(told.values())
    work[scratch.GAME_ROWS] = len(told)
    work[scratch.HITS :] = _hit_table(rules.bottoms != "off", rules.forced_entry)
    return work, numbers


def differences(network_rules: Rules, rules: Rules) -> dict[int, float]:
    """The row and the amount for each switch that is not as the network is used to."""
    told = {}
    for index, (name, switch) in enumerate(SWITCHES.items()):
        change = switch.code(getattr(rules, name)) - switch.code(getattr(network_rules, name))
        if change and name not in SEEN_ON_THE_BOARD:
            unit = BONUS_UNIT if isinstance(switch.values, range) else 2
            told[rows.SWITCH_CHANGED + 2 * index + (change < 0)] = abs(change) / unit
    return told


@cache
def _hit_table(bottoms: bool, forced_entry: bool) -> Words:
    """For an empty nest and then for a waiting pawn, and each set of distances: the throws that cover one."""
    patterns = np.arange(scratch.HIT_PATTERNS)
    table = np.zeros((2, scratch.HIT_PATTERNS), dtype=np.int64)
    for waiting, first, second in product((0, 1), range(1, 7), range(1, 7)):
        counts = [first, second]
        if waiting and forced_entry:
            counts = [die for die in counts if ENTERING_FACE not in (die, first + second)]
        elif bottoms and not waiting and first == second:
            counts += [OPPOSITE_FACES - first] * 2
        distances = {sum(some) for size in range(1, 5) for some in combinations(counts, size)}
        table[waiting] += (
            patterns & sum(1 << distance - 1 for distance in distances if distance <= TWO_DICE) != 0
        )
    return table.ravel()
