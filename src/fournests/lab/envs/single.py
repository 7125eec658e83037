"""One game at a time: all that the Gymnasium and PettingZoo environments have in common."""

from typing import Any

import numpy as np

from fournests.compiled import Floats
from fournests.errors import InvalidValue, OutOfOrder
from fournests.kernel.chance import LARGEST_SEED
from fournests.kernel.position import TURN
from fournests.lab.envs import episode
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.engine import Engine, Mask, Stepped
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.lab.envs.rendering import Frame, check_mode, render
from fournests.lab.envs.setting import Setting, is_ready_made
from fournests.players.roster import seat_seed
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import is_whole
from fournests.simulate.external_player import ExternalPlayer
from fournests.simulate.run import EXTERNAL, OFFERED
from fournests.text.spelling import quoted


class SingleGame:
    """An episode, which stops only where a learner decides. Opponents that are not compiled play here."""

    def __init__(self, setting: Setting, generator: np.random.Generator) -> None:
        seed = int(generator.integers(LARGEST_SEED))
        self._setting, self.engine = setting, Engine(setting, 1, seed, restarts=False)
        self._external_players = {
            place: ExternalPlayer(entrant.name, entrant.source)
            if is_ready_made(entrant.source)
            else entrant.make(seat_seed(seed, place))
            for place, entrant in enumerate(setting.opponents, start=1)
            if entrant.code == EXTERNAL
        }
        self._last = self._advance(0)

    def __setstate__(self, stored: dict[str, Any]) -> None:
        """Version 0.1.0 had another name for the external players."""
        vars(self).update(
            {name.replace("_outsiders", "_external_players"): value for name, value in stored.items()}
        )

    @property
    def turn(self) -> int:
        """The seat that decides next."""
        return int(self._last.seats[0])

    @property
    def learner(self) -> int:
        """The seat that the opponents leave free."""
        return int(self.engine.games[0, episode.LEARNER])

    @property
    def ending(self) -> int:
        """One of the endings in `episode`, or GOES_ON."""
        return int(self._last.endings[0])

    @property
    def is_terminated(self) -> bool:
        """Whether it was won or forfeited."""
        return self.ending in (episode.WON, episode.FORFEITED)

    def act(self, action: object) -> None:
        """Take an action, and play on to a learner's next decision."""
        if self.ending != episode.GOES_ON:
            raise OutOfOrder("The episode is over. Call reset().")
        number = action[()] if isinstance(action, np.ndarray) else action
        if not is_whole(number, 0, ACTIONS - 1):
            raise InvalidValue(f"An action is a whole number from 0 to {ACTIONS - 1}, not {quoted(action)}.")
        self.engine.check_legal(np.array([number], np.int64))
        # If an opponent raises, the game is left on its turn, where the learner must not move for it.
        self._last.endings[0] = episode.TRUNCATED
        self._last = self._advance(number)

    def reward(self, seat: int) -> float:
        """What the last action brought this seat."""
        return float(self._last.rewards[0, seat])

    def mask(self, seat: int) -> Mask:
        """The actions that this seat may take now."""
        mask: Mask = self._last.masks[0] & (seat == self.turn)
        return mask

    def observation(self, seat: int) -> Floats:
        """The game as this seat sees it. Compiled code wrote one seat's view; any other is interpreted."""
        if self.ending == episode.GOES_ON and seat == self.turn:
            return np.array(self._last.observations[0])
        cells = [0.0] * OBSERVATION_SIZE
        episode.observe(self._setting.rules._buffer, *self.engine.buffers(0), seat, cells)
        return np.array(cells, dtype=np.float32)

    def _advance(self, action: int) -> Stepped:
        actions = np.array([action], np.int64)
        stepped = self.engine.step(actions)
        while self._external_players and (place := self._waiting_opponent()):
            self._ask(place)
            stepped = self.engine.step(actions)
        return stepped

    def _waiting_opponent(self) -> int:
        """The place in the line-up, after the learner's 0, of the seat that the engine has stopped for."""
        game, seats = self.engine.games[0], self._setting.seats
        if not game[episode.RUN + OFFERED]:
            return 0
        return (seats.index(game[episode.POSITION + TURN]) - seats.index(self.learner)) % len(seats)

    def _ask(self, place: int) -> None:
        roll = self.engine.roll(0)
        assert roll, "the engine stops for a player only in a roll"
        self._external_players[place].play(roll, self.engine.games[0, episode.RUN :])


class SingleGameEnv:
    """Looking at the game of an environment that has one."""

    def __init__(self, setting: Setting, render_mode: str | None) -> None:
        if render_mode is not None:
            check_mode(render_mode)
        self.render_mode, self._setting = render_mode, setting
        self._episode: SingleGame | None = None

    @property
    def position(self) -> Position:
        """The position at the throw, or at the end of the game."""
        return self._game.engine.position(0)

    @property
    def roll(self) -> Roll | None:
        """The roll being played, with its steps so far; None once the game is won."""
        return self._game.engine.roll(0)

    def steps(self) -> dict[int, Step]:
        """The step that each legal action takes."""
        return self._game.engine.steps(0) if self._game.ending == episode.GOES_ON else {}

    def action_masks(self) -> Mask:
        """Which actions are legal now; none once the episode is over."""
        return self._game.mask(self._game.turn)

    def _frame(self) -> Frame | None:
        return render(self.render_mode, self.position, self.roll, self.steps()) if self.render_mode else None

    def _show_if_watched(self) -> None:
        if self.render_mode == "human":
            self._frame()

    @property
    def _game(self) -> SingleGame:
        if self._episode is None:
            raise OutOfOrder("Call reset() first.")
        return self._episode
