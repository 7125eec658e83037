"""The three fixed players that measure all others. They never change."""

import operator
from random import Random

from fournests.players.scores import THREATS_SIZE, ThreatBuffer, note_threats, play_score
from fournests.rules.state.roll import Play, Roll, play_by_steps


class Yardstick:
    """A player with chance of its own, apart from the dice."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(None if seed is None else operator.index(seed))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class RandomPlayer(Yardstick):
    """Picks uniformly among the legal steps, one step at a time."""

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        return play_by_steps(roll, lambda now: self._chance.choice(now.steps()))


class RunnerPlayer(Yardstick):
    """Gets its side as far ahead of its rivals as it can, with no thought for danger."""

    minds_threats = False

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        roll = roll._in_order()
        buffers, threats, paths = roll._buffers, ThreatBuffer([0] * THREATS_SIZE), roll._paths()
        if self.minds_threats:
            note_threats(*buffers, threats)
        scores = [play_score(*buffers, threats, path.end, self.minds_threats) for path in paths]
        top = max(scores)
        best = [path for path, score in zip(paths, scores, strict=True) if score == top]
        return roll._play_along(self._chance.choice(best))


class CarefulPlayer(RunnerPlayer):
    """A runner that also weighs the risk to each pawn that it leaves alone."""

    minds_threats = True
