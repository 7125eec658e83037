"""A series of games in which some players use a network. It is compiled apart, since that takes longer."""

from fournests.compiled import Floats, Words
from fournests.kernel import field
from fournests.kernel.bits import words_from
from fournests.kernel.chance import draw
from fournests.kernel.search import OVERFLOWED
from fournests.players.network import scratch
from fournests.players.network.file import WEIGHTS
from fournests.players.network.levels import level_play
from fournests.simulate.playout import take_play
from fournests.simulate.run import CHOICE_SEED, LEARNED, LEVEL_COUNT, MOMENT, OFFERED, PLAYERS, THROWS
from fournests.simulate.series import play_series


def play_learned_series(
    rules_array: Words,
    state_array: Words,
    search_array: Words,
    run_array: Words,
    plan: Words,
    results: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
) -> None:
    """As `play_series`. The last three arrays have a part for each network in the match."""
    rules, state = words_from(rules_array, 0), words_from(state_array, 0)
    search, run = words_from(search_array, 0), words_from(run_array, 0)
    while True:
        play_series(rules_array, state_array, search_array, run_array, plan, results)
        player = run[PLAYERS + state[field.TURN]]
        if search[OVERFLOWED] or not run[OFFERED] or player < LEARNED:
            return
        network, level = divmod(player - LEARNED, LEVEL_COUNT)
        end = level_play(
            rules,
            state,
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
        take_play(rules, state, search, run, end)
        run[OFFERED] = 0
