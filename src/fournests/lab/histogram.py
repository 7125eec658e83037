"""Game lengths gathered into a few round bins, for any kind of plot."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from fournests.lab.figures import GameLength, percentile

LEFT_OUT_PERCENT = 0.5


@dataclass(frozen=True)
class Histogram:
    """The last bin also holds the few games beyond it, so that one long game does not squash the rest."""

    starts: range
    shares: list[list[float]]
    """Of the games in each bin, for each of the lengths given."""


def histogram(lengths: Sequence[GameLength], most_bins: int) -> Histogram:
    """The same bins for all of these."""
    shortest = min(min(length.games) for length in lengths)
    longest = max(percentile(length.games, 100 - LEFT_OUT_PERCENT) for length in lengths)
    widths = (digits * 10**power for power in count() for digits in (1, 2, 3, 4, 5))
    width = next(width for width in widths if longest // width - shortest // width < most_bins)
    starts = range(shortest - shortest % width, longest + 1, width)
    return Histogram(starts, [_shares(length.games, starts) for length in lengths])


def _shares(games: dict[int, int], starts: range) -> list[float]:
    counts, total = [0] * len(starts), sum(games.values())
    for throws, number in games.items():
        counts[min((throws - starts.start) // starts.step, len(starts) - 1)] += number
    return [number / total for number in counts]
