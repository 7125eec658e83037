"""A series of games in which some players use a network. It is compiled apart, since that takes longer."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from fournests.compiled import Floats, Words
from fournests.kernel.bits import words_from
from fournests.kernel.chance import draw
from fournests.kernel.position import TURN
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.file import WEIGHTS, Network
from fournests.players.network.levels import level_play
from fournests.players.network.preparing import prepared
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.playout import take_play
from fournests.simulate.run import (
    CHOICE_SEED,
    LEARNED,
    LEVEL_COUNT,
    MOMENT,
    OFFERED,
    PLAYERS,
    THROWS,
    RunBuffer,
    waits_for_a_level,
)
from fournests.simulate.series import play_series


def play_learned_series(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    search_array: Words,
    run_array: Words,
    plan: Words,
    results: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
) -> None:
    """As `play_series`. The last three arrays have a part for each network in the match."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    run: RunBuffer = words_from(run_array, 0)
    while True:
        play_series(rules_array, position_array, throw_array, search_array, run_array, plan, results)
        if search[OVERFLOWED] or not waits_for_a_level(position, run):
            return
        play_as_level(rules, position, throw, search, run, weights, work, numbers)
        if search[OVERFLOWED]:
            return


def play_as_level(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    run: RunBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
) -> None:
    """Play the roll at which a game has stopped, unless the search overflows."""
    network, level = divmod(run[PLAYERS + position[TURN]] - LEARNED, LEVEL_COUNT)
    end = level_play(
        rules,
        position,
        throw,
        search,
        weights[network * WEIGHTS :],
        work[network * scratch.WORK_SIZE :],
        numbers[network * scratch.NUMBERS_SIZE :],
        run[MOMENT],
        level,
        draw(run[CHOICE_SEED], -run[THROWS]),
    )
    if not search[OVERFLOWED]:
        take_play(rules, position, throw, search, run, end)
    run[OFFERED] = 0


def network_arrays(networks: Sequence[Network], rules: Rules) -> dict[str, Any]:
    """The last three arguments of `play_as_level`, by name."""
    work, numbers = map(np.concatenate, zip(*(prepared(each.rules, rules) for each in networks), strict=True))
    return {"weights": np.concatenate([each.weights for each in networks]), "work": work, "numbers": numbers}
