"""SOAP (Vyas and others, 2024): Adam along the principal axes of each layer's gradients.

The features overlap heavily, so plain Adam is slow to tell them apart. A running average of the weights is
steadier than they are, and is what gets played.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.players.network.features import index

MOMENTUM = 0.9
SPREAD_MEMORY = 0.99
SMALLEST_SPREAD = 1e-5
COVARIANCE_MEMORY = 0.995
WARM_UP_STEPS = 20
STEPS_BETWEEN_AXES = 64
FIRST_AXES_AT = (8, 16, 32)
AVERAGED_SHARE = 1 / 16
"""The average reaches back over about this share of the steps so far."""
LAYERS = (range(index.TOGETHER), range(index.TOGETHER, index.OWN_SCORE), range(index.OWN_SCORE, index.ROWS))
SIDES = [size for rows in LAYERS for size in (len(rows), WIDTH)]


class Side(NamedTuple):
    """How a layer's rows, or its columns, vary together."""

    covariance: Floats
    axes: Floats

    def note(self, gradient: Floats) -> None:
        """Add a gradient, with a row for each of this side's."""
        self.covariance[:] += (1 - COVARIANCE_MEMORY) * (gradient @ gradient.T - self.covariance)

    def renew_axes(self) -> Floats:
        """Returns how much of each old axis is in each new one."""
        axes = np.linalg.eigh(self.covariance)[1]
        shares: Floats = (axes.T @ self.axes) ** 2
        self.axes[:] = axes
        return shares


def plain_axes() -> Floats:
    """Every `Side` in one array, before any gradient. With these, a step is Adam's."""
    return np.concatenate([np.ravel((0 * np.eye(size), np.eye(size))) for size in SIDES], dtype=np.float32)


@dataclass
class Optimiser:
    """All that training carries from one step to the next."""

    average: Floats
    weights: Floats
    direction: Floats
    spread: Floats
    """Along the axes."""
    steps: int = 0
    axes: Floats = field(default_factory=plain_axes)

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
        return cls.starting_at(weights.ravel())

    @classmethod
    def starting_at(cls, weights: Floats) -> Self:
        """With a copy of these weights, and no gradient yet."""
        flat = np.array(weights, dtype=np.float32)
        return cls(flat.copy(), flat, np.zeros_like(flat), np.zeros_like(flat))

    def step(self, gradient: Floats, rate: float) -> None:
        """Move the weights against a gradient."""
        self.steps += 1
        self.direction += (1 - MOMENTUM) * (gradient - self.direction)
        size = rate * min(self.steps / WARM_UP_STEPS, 1) / (1 - MOMENTUM**self.steps)
        sides = self._sides()
        for layer in LAYERS:
            weights, slopes, direction, spread = (
                each.reshape(-1, WIDTH)[layer.start : layer.stop]
                for each in (self.weights, gradient, self.direction, self.spread)
            )
            rows, columns = next(sides), next(sides)
            rows.note(slopes)
            columns.note(slopes.T)
            spread += (1 - SPREAD_MEMORY) * ((rows.axes.T @ slopes @ columns.axes) ** 2 - spread)
            scale = np.sqrt(spread / (1 - SPREAD_MEMORY**self.steps)) + SMALLEST_SPREAD
            move = rows.axes @ (rows.axes.T @ direction @ columns.axes / scale) @ columns.axes.T
            weights -= size * move * (rows.covariance.diagonal() > 0)[:, None]  # a row never used stays
            if self.steps % STEPS_BETWEEN_AXES == 0 or self.steps in FIRST_AXES_AT:
                spread[:] = rows.renew_axes() @ spread @ columns.renew_axes().T
        self.average += min(1 / (AVERAGED_SHARE * self.steps), 1) * (self.weights - self.average)

    def _sides(self) -> Iterator[Side]:
        rest = self.axes
        for size in SIDES:
            both, rest = np.split(rest, [2 * size * size])
            yield Side(*both.reshape(2, size, size))
