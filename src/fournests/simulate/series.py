"""A series of games, one after another, in the kernel's style so that it compiles."""

from fournests.compiled import Words
from fournests.kernel.bits import words_from
from fournests.kernel.chance import draw
from fournests.kernel.geometry import MAX_SEATS
from fournests.kernel.position import WINNER, set_start
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.simulate.playout import play_on
from fournests.simulate.run import LOGGED, OFFERED, PLAYERS, STEPS, THROWS, RunBuffer, begin_run, log_is_full

# The ``plan`` buffer. Games fall into blocks: those of a block have the same dice and different line-ups.
SEED, SEATS_IN_PLAY, FIRST_SEAT, FIRST_GAME, END_GAME, GAME, HAS_BEGUN, BLOCK_SIZE, LINEUPS = range(9)

# A game's row in the ``results`` buffer.
GAME_WINNER, GAME_THROWS, GAME_STEPS, LOG_END, RESULT_SIZE = range(5)


def dice_seed(seed: int, block: int) -> int:
    return draw(seed, block + 1)


def choice_seed(seed: int, game: int) -> int:
    return draw(seed, -game - 1)


def play_series(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    search_array: Words,
    run_array: Words,
    plan: Words,
    results: Words,
) -> None:
    """Play the plan's games. It stops wherever `play_on` does, and goes on from there when called again."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    run: RunBuffer = words_from(run_array, 0)
    while plan[GAME] < plan[END_GAME]:
        game = plan[GAME]
        if not plan[HAS_BEGUN]:
            block, lineup = divmod(game, plan[BLOCK_SIZE])
            set_start(rules, position, plan[SEATS_IN_PLAY], plan[FIRST_SEAT])
            begin_run(run, dice_seed(plan[SEED], block), choice_seed(plan[SEED], game))
            for seat in range(MAX_SEATS):
                run[PLAYERS + seat] = plan[LINEUPS + lineup * MAX_SEATS + seat]
            plan[HAS_BEGUN] = 1
        play_on(rules, position, throw, search, run)
        if run[OFFERED] or search[OVERFLOWED] or log_is_full(run):
            return
        row = (game - plan[FIRST_GAME]) * RESULT_SIZE
        results[row + GAME_WINNER] = position[WINNER]
        results[row + GAME_THROWS] = run[THROWS]
        results[row + GAME_STEPS] = run[STEPS]
        results[row + LOG_END] = run[LOGGED]
        plan[GAME], plan[HAS_BEGUN] = game + 1, 0
