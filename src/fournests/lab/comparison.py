"""What a change of rules does, in figures and in a sentence."""

from dataclasses import dataclass

from fournests.lab.figures import GameStats
from fournests.lab.intervals import Estimate, difference

FIGURES = 3
FEWEST_GAMES_FOR_A_CLAIM = 30
"""With fewer, the skew of game lengths makes the intervals too hopeful."""


@dataclass(frozen=True)
class Comparison:
    """Two rule sets, and the changes from one to the other. Their three intervals hold together at 95%."""

    before: GameStats
    after: GameStats
    length: Estimate
    captures: Estimate
    edge: Estimate

    @property
    def games(self) -> int:
        """Under both rule sets together."""
        return self.before.games + self.after.games

    @property
    def summary(self) -> str:
        """The changes in plain words. One that is within the noise is not claimed."""
        if min(self.before.games, self.after.games) < FEWEST_GAMES_FOR_A_CLAIM:
            return "These are too few games to tell what changes."
        if not (self.length.sign or self.captures.sign or self.edge.sign):
            return "These games show no clear change in length, in captures or in the worth of going first."
        length, captures = "not clearly longer or shorter", "no clear change in captures"
        edge = "Going first is not clearly better or worse than before."
        if self.length.sign:
            length = _in_words(self.before.length.mean, self.length, "longer", "shorter", "as long")
        if self.captures.sign:
            captures = (
                f"{_in_words(self.before.captures, self.captures, 'more', 'fewer', 'as many')} captures"
            )
        if self.edge.sign:
            wins = round(abs(self.edge.value) * 100)
            amount = f"about {wins} win{'s' * (wins > 1)}" if wins else "less than 1 win"
            edge = (
                f"Going first is worth {'more' if self.edge.sign > 0 else 'less'}, by {amount} in 100 games."
            )
        return f"Games are {length}, with {captures}. {edge}"


def compared(before: GameStats, after: GameStats) -> Comparison:
    """Of results that were played on different dice."""
    return Comparison(
        before,
        after,
        difference(before.length.mean, after.length.mean, FIGURES),
        difference(before.captures, after.captures, FIGURES),
        difference(before.edge, after.edge, FIGURES),
    )


def _in_words(before: Estimate, change: Estimate, more: str, less: str, times: str) -> str:
    if not before.value:
        return more
    share, word = abs(change.value) / before.value, more if change.sign > 0 else less
    if change.value >= before.value:
        return f"about {round(share + 1, 1):g} times {times}"
    return f"about {share:.0%} {word}" if share >= 0.01 else f"less than 1% {word}"
