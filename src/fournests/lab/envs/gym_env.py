"""The Gymnasium environment: one learner against other players."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from fournests.compiled import Floats
from fournests.errors import InvalidValue
from fournests.extras import require
from fournests.game.dice import checked_seed
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.episode import FORFEITED, TRUNCATED
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.lab.envs.rendering import FRAMES_A_SECOND, RENDER_MODES
from fournests.lab.envs.setting import OnIllegal, Opponents, Setting
from fournests.lab.envs.single import SingleGame, SingleGameEnv
from fournests.rules.switches.ruleset import Rules

try:
    from gymnasium import Env, spaces
except ModuleNotFoundError:
    require("rl", "gymnasium")
    raise


class FourNestsEnv(SingleGameEnv, Env[Floats, int | np.integer[Any]]):
    """``FourNests-v0``. Each step moves one of the learner's pawns, and plays on to its next decision."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": FRAMES_A_SECOND}  # noqa: RUF012 (inherited)

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        players: int | Iterable[int] | None = None,
        opponents: Opponents = "random",
        seat: int | None = None,
        max_steps: int | None = None,
        on_illegal: OnIllegal = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        if opponents is None:
            raise InvalidValue(
                "Name the opponents. Self-play needs the PettingZoo or the batched environment."
            )
        super().__init__(Setting.checked(rules, players, opponents, seat, max_steps, on_illegal), render_mode)
        self.observation_space = spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32)
        self.action_space = spaces.Discrete(ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Begin a game. There are no options."""
        super().reset(seed=None if seed is None else checked_seed(seed))
        self._episode = game = SingleGame(self._setting, self.np_random)
        self._show_if_watched()
        return game.observation(game.learner), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """Take an action."""
        game = self._game
        game.act(action)
        self._show_if_watched()
        observation, reward = game.observation(game.learner), game.reward(game.learner)
        return observation, reward, game.is_terminated, game.ending == TRUNCATED, self._info()

    def render(self) -> Any:
        """The game, as `render_mode` asks."""
        return self._frame()

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self.action_masks().astype(np.int8),
            "seat": self._game.learner,
            "illegal": self._game.ending == FORFEITED,
        }
