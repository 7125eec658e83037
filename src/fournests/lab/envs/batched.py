"""Many games at once, as NumPy arrays."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fournests.compiled import Floats, Words
from fournests.errors import InvalidValue, OutOfOrder
from fournests.game.dice import checked_seed
from fournests.kernel.chance import LARGEST_SEED
from fournests.lab.envs import episode
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.engine import Engine, Mask
from fournests.lab.envs.rendering import Frame, render
from fournests.lab.envs.setting import OnIllegal, Opponents, Setting, Starts
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.text.spelling import quoted

MOST_GAMES = 2**20


class TimeStep(NamedTuple):
    """The next decision in each game, and what came of the last. The arrays are the caller's to keep."""

    observations: Floats
    masks: Mask
    seats: Words
    """Who decides next, and so whose view the observation is."""
    rewards: Floats
    """For the seat that has just acted."""
    seat_rewards: Floats
    terminated: Mask
    truncated: Mask
    illegal: Mask
    final_observations: Floats
    """A row for each game that has just ended, in order, as the seat that acted saw it end."""


class BatchedEnv:
    """So many games, in self-play or against our players. One that ends begins again in that step.

    With ``start``, each episode begins at that position, or at one drawn from several.
    """

    name = "FourNestsBatched-v0"

    def __init__(
        self,
        games: int,
        rules: Rules | str | None = None,
        *,
        players: int | Iterable[int] | None = None,
        opponents: Opponents | None = None,
        seat: int | None = None,
        max_steps: int | None = None,
        on_illegal: OnIllegal = "forfeit",
        start: Starts | None = None,
    ) -> None:
        if not is_whole(games, 1, MOST_GAMES):
            raise InvalidValue(f"The number of games is from 1 to {MOST_GAMES:,}, not {quoted(games)}.")
        self._size = int(games)
        self._setting = Setting.checked(
            rules, players, opponents, seat, max_steps, on_illegal, starts=start, compiled=True
        )
        self._seeds = np.random.default_rng()
        self._engine: Engine | None = None

    def reset(self, seed: int | None = None) -> TimeStep:
        """Begin every game afresh. A seed settles all that follows, later resets included."""
        if seed is not None:
            self._seeds = np.random.default_rng(checked_seed(seed))
        self._engine = Engine(
            self._setting, self._size, int(self._seeds.integers(LARGEST_SEED)), restarts=True
        )
        return self._advance(np.zeros(self._size, dtype=np.int64))

    def step(self, actions: ArrayLike) -> TimeStep:
        """Take one action in each game."""
        given = np.asarray(actions)
        if given.shape != (self._size,) or given.dtype.kind not in "iu":
            raise InvalidValue(
                f"Give {self._size} whole numbers, one a game, not {given.dtype} of shape {given.shape}."
            )
        if (worst := given.min()) < 0 or (worst := given.max()) >= ACTIONS:
            raise InvalidValue(f"An action is a whole number from 0 to {ACTIONS - 1}, not {worst}.")
        chosen = given.astype(np.int64)
        self._started().check_legal(chosen)
        return self._advance(chosen)

    def action_masks(self) -> Mask:
        """Which actions are legal in each game."""
        masks: Mask = self._started().games[:, episode.LEGAL, None] >> np.arange(ACTIONS) & 1 != 0
        return masks

    def position(self, game: int) -> Position:
        """One game's position at the throw."""
        return self._started().position(self._checked(game))

    def roll(self, game: int) -> Roll:
        """The roll that one game is waiting in."""
        roll = self._started().roll(self._checked(game))
        assert roll, "a game that ends begins again at once"
        return roll

    def steps(self, game: int) -> dict[int, Step]:
        """The step that each legal action takes in one game."""
        return self._started().steps(self._checked(game))

    def render(self, game: int, mode: str = "ansi") -> Frame | None:
        """One game, in any mode of the other environments."""
        return render(mode, self.position(game), self.roll(game), self.steps(game))

    def _advance(self, actions: Words) -> TimeStep:
        engine = self._started()
        observations, masks, seats, rewards, endings = engine.step(actions)
        illegal = endings == episode.FORFEITED
        return TimeStep(
            observations,
            masks,
            seats,
            rewards=rewards[:, episode.ACTORS_REWARD],
            seat_rewards=rewards[:, : self._setting.rules.seats],
            terminated=illegal | (endings == episode.WON),
            truncated=endings == episode.TRUNCATED,
            illegal=illegal,
            final_observations=engine.final_observations[endings != episode.GOES_ON],
        )

    def _started(self) -> Engine:
        if self._engine is None:
            raise OutOfOrder("Call reset() first.")
        return self._engine

    def _checked(self, game: int) -> int:
        if not is_whole(game, 0, self._size - 1):
            raise InvalidValue(f"The games are numbered from 0 to {self._size - 1}, not {quoted(game)}.")
        return game


def random_actions(masks: Mask, generator: np.random.Generator) -> Words:
    """For each row of masks, one of its legal actions, all equally likely."""
    if np.ndim(masks) != 2 or np.shape(masks)[1] != ACTIONS:
        raise InvalidValue(f"Give a row of {ACTIONS} for each game, not the shape {np.shape(masks)}.")
    flags = np.ascontiguousarray(masks, dtype=np.bool_)
    # Eight flags to a word, since NumPy is slow to sum along short rows.
    choices = sum(np.bitwise_count(flags.view(np.uint64)).T, start=np.zeros(len(flags), dtype=np.int64))
    if not choices.all():
        raise InvalidValue(f"Row {choices.argmin()} has no legal action.")
    chosen = choices.cumsum() - 1 - (generator.random(len(flags)) * choices).astype(np.int64)
    actions: Words = np.flatnonzero(flags)[chosen] - np.arange(0, flags.size, ACTIONS)
    return actions
