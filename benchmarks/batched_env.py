"""Steps a second of the batched environment: ``classic`` self-play, with observations and masks."""

import time

import numpy as np

from fournests.lab.envs import BatchedEnv, random_actions

GAMES = 256
"""Few enough to stay in the processor's cache, and enough to make light of each call's cost."""
WARM_UP_STEPS = 500
"""Enough to spread the games over all their stages, since openings are cheaper than the rest."""


def steps_per_second(seconds: float) -> float:
    """Pawns moved a second on one core. The time includes choosing random legal actions in NumPy."""
    env, generator = BatchedEnv(GAMES), np.random.default_rng(0)
    now = env.reset(seed=0)
    for _ in range(WARM_UP_STEPS):
        now = env.step(random_actions(now.masks, generator))
    steps, started = 0, time.perf_counter()
    while True:
        now = env.step(random_actions(now.masks, generator))
        steps += GAMES
        if (elapsed := time.perf_counter() - started) >= seconds:
            return steps / elapsed


if __name__ == "__main__":
    print(f"{steps_per_second(5):,.0f} steps a second")
