"""A tournament's ratings: the Bradley-Terry model, fitted by choix, on the Elo scale."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import log

import numpy as np

from fournests.compiled import Doubles
from fournests.kernel.position import NOBODY
from fournests.lab.tournaments.games import Played
from fournests.lab.tournaments.schedule import Schedule
from fournests.rules.switches.ruleset import Rules

AVERAGE = 1500
ELO_SCALE = 400 / log(10)
DRAWS = 400
MOST_SAMPLES = 500
"""More blocks are pooled into so many samples for the bootstrap."""
FEW_SAMPLES = 12
"""A bootstrap of few samples is too narrow. This spreads their weights about as far as Student's t would."""
PRIOR_WINS = 0.5
"""Of each entrant, shared among its rivals. They keep the rating of one that never wins finite."""


@dataclass(frozen=True)
class Rating:
    """How one entrant did. One that is rated 400 higher wins ten times as often in the same games."""

    name: str
    rating: float
    interval: tuple[float, float]
    """For the rating against the well-measured entrants, at 95%."""
    games: int
    wins: int
    forfeits: int


@dataclass(frozen=True)
class Forfeit:
    """A roll at which a player crashed, took too long or played illegally."""

    player: str
    game: int
    """Counted from 1."""
    position: str
    dice: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class TournamentResult:
    """What came of a tournament."""

    games: int
    players: tuple[Rating, ...]
    """In the order in which they were given."""
    forfeits: tuple[Forfeit, ...]
    unfinished: int
    """Games that were stopped after 20,000 throws, which nobody won."""
    sides: int
    rules: Rules
    seed: int


def result_of(schedule: Schedule, parts: Iterable[Played]) -> TournamentResult:
    """A game counts as a win of its winner over each of the others."""
    names = [entrant.name for entrant in schedule.entrants]
    games: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    beaten: Counter[tuple[int, int, int]] = Counter()
    forfeits = []
    for played in sorted(parts):
        for block in schedule.blocks(played.part):
            group, sample = schedule.group(block.start), block.start // schedule.sides % MOST_SAMPLES
            for winner in played.winners[block.start - played.part : block.stop - played.part]:
                games.update(group)
                wins[winner] += 1
                beaten.update((sample, winner, loser) for loser in group if winner not in (NOBODY, loser))
        forfeits += played.forfeits
    forfeited = Counter(entrant for _, entrant, *_ in forfeits)
    ratings, lows, highs = ratings_of(beaten, len(names), schedule.seed).round(1).tolist()
    return TournamentResult(
        schedule.games,
        tuple(
            Rating(name, ratings[each], (lows[each], highs[each]), games[each], wins[each], forfeited[each])
            for each, name in enumerate(names)
        ),
        tuple(
            Forfeit(names[entrant], game + 1, position, tuple(dice), reason)
            for game, entrant, position, dice, reason in forfeits
        ),
        wins[NOBODY],
        schedule.sides,
        schedule.rules,
        schedule.seed,
    )


def ratings_of(beaten: Counter[tuple[int, int, int]], entrants: int, seed: int) -> Doubles:
    """Three rows: the ratings, and the ends of their intervals. ``beaten`` is by sample, winner and loser.

    The intervals come from a Bayesian bootstrap of whole samples, since a block's games share their dice.
    """
    from choix import ilsr_pairwise_dense

    samples, winners, losers = np.array([*beaten], dtype=np.int64).reshape(-1, 3).T
    counts, generator = np.array([*beaten.values()]), np.random.default_rng(seed)
    prior = PRIOR_WINS / (entrants - 1)
    samples_each = max(len({(sample, each) for sample, *pair in beaten for each in pair}) / entrants, 1)
    shape = samples_each / (samples_each + FEW_SAMPLES)

    def fitted(weights: Doubles, prior_wins: Doubles) -> Doubles:
        table = prior_wins * (1 - np.eye(entrants))
        np.add.at(table, (winners, losers), counts * weights[samples])
        strengths: Doubles = ilsr_pairwise_dense(table, max_iter=10_000, tol=1e-4)
        return AVERAGE + ELO_SCALE * strengths

    def drawn() -> Doubles:
        # Next to no wins at all would leave the equations without a solution.
        prior_wins = generator.gamma(prior, size=(entrants, entrants)) + prior / 1000
        return fitted(generator.gamma(shape, 1 / shape, MOST_SAMPLES), prior_wins)

    rating = fitted(np.ones(MOST_SAMPLES), np.full((entrants, entrants), prior))
    errors = np.array([drawn() for _ in range(DRAWS)]) - rating
    # An entrant that never wins has no firm rating, and would move the average, and so all the others.
    won, lost = (np.bincount(each, counts, entrants) + PRIOR_WINS for each in (winners, losers))
    errors -= np.average(errors, axis=1, weights=won * lost / (won + lost), keepdims=True)
    low, high = rating + np.percentile(errors, [2.5, 97.5], axis=0)
    return np.array([rating, np.minimum(low, rating), np.maximum(high, rating)])
