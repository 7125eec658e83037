"""Adam, with a running average of the weights that is steadier than they are and is what gets played."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.players.network.features import index

MOMENTUM = 0.9
SPREAD_MEMORY = 0.999
SMALLEST_SPREAD = 1e-5
WARM_UP_STEPS = 20
AVERAGED_SHARE = 1 / 16
"""The average reaches back over about this share of the steps so far."""


@dataclass
class Optimiser:
    """All that training carries from one step to the next."""

    average: Floats
    weights: Floats
    direction: Floats
    spread: Floats
    steps: int = 0

    @classmethod
    def fresh(cls, seed: int) -> Self:
        """Small random weights. The many rows that are seldom used start nearest to zero."""
        weights = np.random.default_rng(seed).normal(size=(index.ROWS, WIDTH)).astype(np.float32)
        weights[: index.DISTANCE_DONE] *= 0.01
        weights[index.DISTANCE_DONE : index.PROGRESS] *= 0.15
        weights[index.PROGRESS : index.TOGETHER] *= 0.01
        weights[index.TOGETHER :] *= 0.1
        weights[index.TABLE :][: index.TABLES] = 0.1
        for first_row in index.SWITCH_CHANGED.values():
            weights[first_row:][:2] = 0  # a change never met in training changes nothing
        flat = weights.ravel()
        return cls(flat.copy(), flat, np.zeros_like(flat), np.zeros_like(flat))

    def step(self, gradient: Floats, rate: float) -> None:
        """Move the weights against a gradient."""
        self.steps += 1
        self.direction += (1 - MOMENTUM) * (gradient - self.direction)
        self.spread += (1 - SPREAD_MEMORY) * (gradient * gradient - self.spread)
        size = rate * min(self.steps / WARM_UP_STEPS, 1) / (1 - MOMENTUM**self.steps)
        self.weights -= (
            size * self.direction / (np.sqrt(self.spread / (1 - SPREAD_MEMORY**self.steps)) + SMALLEST_SPREAD)
        )
        self.average += min(1 / (AVERAGED_SHARE * self.steps), 1) * (self.weights - self.average)
