"""Random games from one position or roll to the end."""

from fournests.compiled import Words, machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import GrowingSearch
from fournests.kernel.bits import words_from
from fournests.kernel.position import WINNER
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.throw import THROW_SIZE
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.rules.state.buffers import new_throw
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.simulate.playout import play_on
from fournests.simulate.run import BETWEEN_ROLLS, MOMENT, RunBuffer, begin_run, new_run
from fournests.simulate.series import choice_seed, dice_seed


def random_winners(start: Position | Roll, games: int, seed: int) -> list[int]:
    """For each game, a seat of the side that won it, or NOBODY."""
    if isinstance(start, Roll):
        rules, position, throw, moment = *start._buffers, start._moment
    else:
        rules, position, throw, moment = start.rules._buffer, start._buffer, new_throw(), BETWEEN_ROLLS
    kept, winners = words([*throw, *position]), words([0] * games)
    arrays = words(rules), kept, words(kept), new_run(), winners
    GrowingSearch().call(lambda search: machine_code(play_rollouts)(search, *arrays, moment, seed))
    return list(winners)


def play_rollouts(
    search_array: Words,
    rules_array: Words,
    start: Words,
    now: Words,
    run_array: Words,
    winners: Words,
    moment: int,
    seed: int,
) -> None:
    """``start`` and ``now`` each hold a ``throw`` and then a ``position``. After an overflow, call again."""
    search: SearchBuffer = words_from(search_array, 0)
    rules: RulesBuffer = words_from(rules_array, 0)
    throw: ThrowBuffer = words_from(now, 0)
    position: PositionBuffer = words_from(now, THROW_SIZE)
    run: RunBuffer = words_from(run_array, 0)
    for game in range(len(winners)):
        for index in range(len(start)):
            now[index] = start[index]
        begin_run(run, dice_seed(seed, game), choice_seed(seed, game))
        run[MOMENT] = moment
        play_on(rules, position, throw, search, run)
        if search[OVERFLOWED]:
            return
        winners[game] = position[WINNER]
