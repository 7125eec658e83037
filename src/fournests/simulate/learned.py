"""A series of games in which some players use a network. It is compiled apart, since that takes longer."""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import words_from
from fournests.kernel.chance import draw
from fournests.kernel.position import TURN
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.file import WEIGHTS
from fournests.players.network.levels import level_play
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
        player = run[PLAYERS + position[TURN]]
        if search[OVERFLOWED] or not run[OFFERED] or player < LEARNED:
            return
        network, level = divmod(player - LEARNED, LEVEL_COUNT)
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
        if search[OVERFLOWED]:
            return
        take_play(rules, position, throw, search, run, end)
        run[OFFERED] = 0
