"""The speed of two other engines, from the ``bench`` extra. Both play simpler relatives with one die.

Every decision of theirs counts, even a pass, and the counting is not timed.
"""

import random
from time import perf_counter

import numpy as np


def open_spiel_decisions_per_second(seconds: float) -> float:
    """Four uniform random bots at ``maedn``, in OpenSpiel's own C++ loop."""
    import pyspiel

    game, chance = pyspiel.load_game("maedn(players=4)"), random.Random(1)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]
    decisions, spent = 0, 0.0
    while spent < seconds:
        state, seed = game.new_initial_state(), chance.getrandbits(31)
        started = perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        spent += perf_counter() - started
        decisions += sum(action.player >= 0 for action in state.full_history())
    return decisions / spent


def ludopy_decisions_per_second(seconds: float) -> float:
    """Four random players, up to the first win."""
    import ludopy

    np.random.seed(1)
    choice = random.Random(1).choice
    decisions, spent = 0, 0.0
    while spent < seconds:
        game, is_won = ludopy.Game(), False
        started = perf_counter()
        while not is_won:
            (_, movable, *_), _ = game.get_observation()
            is_won = game.answer_observation(choice(movable) if len(movable) else -1)[-1]
        spent += perf_counter() - started
        decisions += len(game.hist["round"]) // 2  # it notes each observation and each answer
    return decisions / spent
