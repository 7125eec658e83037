"""A roll's ranked plays, tried on request by playing the game out from each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from fournests.coach.evaluation.evaluator import BATCH, Evaluator, chance_of_place
from fournests.coach.hints.advice import Advice, Rollout, hint
from fournests.errors import InvalidValue
from fournests.game.dice import checked_seed
from fournests.game.record import MOST_THROWS
from fournests.kernel.chance import draw
from fournests.resumable import ProgressCallback, Resumable, run_to_end
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.validity import is_whole
from fournests.text.spelling import quoted

FEWEST_GAMES, MOST_GAMES = 30, 100_000
WIDTH = 2.045
"""Student's t at 95% for FEWEST_GAMES, which is a little wide for more."""
GAMES_AT_ONCE = BATCH // 4


def analyse(
    roll: Roll,
    count: int = 5,
    *,
    rollouts: int = 0,
    horizon: int | None = None,
    seed: int = 0,
    progress: ProgressCallback | None = None,
) -> tuple[Advice, ...]:
    """The best ``count`` plays in the coach's order, each played out ``rollouts`` times if that is not 0.

    The coach plays every seat, every play meets the same dice, and each game counts as its result less its
    luck. A ``horizon`` stops each game after so many rolls and takes the coach's word for the rest.
    ``progress`` is told ``(done, total)`` in games, and may raise to stop.
    """
    if not is_whole(rollouts, 0, 0) and not is_whole(rollouts, FEWEST_GAMES, MOST_GAMES):
        raise InvalidValue(f"A rollout has {FEWEST_GAMES} to {MOST_GAMES:,} games, not {quoted(rollouts)}.")
    if horizon is not None and not is_whole(horizon, 1, MOST_THROWS):
        raise InvalidValue(f"A horizon is 1 to {MOST_THROWS:,} rolls, not {quoted(horizon)}.")
    return run_to_end(analysing(roll, count, rollouts, horizon, checked_seed(seed)), progress)


def analysing(
    roll: Roll, count: int, rollouts: int, horizon: int | None, seed: int = 0
) -> Resumable[tuple[Advice, ...]]:
    """The work of `analyse`."""
    ranking = hint(roll, count)
    return (yield from rolled_out(roll, ranking, rollouts, horizon, seed)) if rollouts else ranking


def rolled_out(
    roll: Roll, ranking: Sequence[Advice], rollouts: int, horizon: int | None, seed: int
) -> Resumable[tuple[Advice, ...]]:
    """These plays, each with its `Rollout` against the first."""
    evaluator, seeds = Evaluator(roll.position), [draw(seed, game + 1) for game in range(rollouts)]
    results: list[list[float]] = []
    for advice in ranking:
        results.append([])
        for first in range(0, rollouts, GAMES_AT_ONCE):
            some = seeds[first : first + GAMES_AT_ONCE]
            results[-1] += _played_out(evaluator, roll, advice.play.position, some, horizon or MOST_THROWS)
            yield sum(map(len, results)), rollouts * len(ranking)
    return tuple(
        replace(advice, rollout=_rollout(own, results[0]))
        for advice, own in zip(ranking, results, strict=True)
    )


def _played_out(
    evaluator: Evaluator, roll: Roll, start: Position, seeds: list[int], rolls: int
) -> Iterator[float]:
    """For each seed, the mover's result less its luck. A game that is cut short counts as its last chance."""
    seat, place = roll.mover, len(roll.position.places)
    positions, luck = [start] * len(seeds), [0.0] * len(seeds)
    for number in range(1, rolls + 1):
        going = [game for game, position in enumerate(positions) if len(position.places) == place]
        if not going:
            break
        thrown = [evaluator.throws.seeded(seeds[game], number) for game in going]
        for game, evaluated in zip(
            going, evaluator.evaluate([positions[game] for game in going], thrown), strict=True
        ):
            positions[game] = evaluated.position
            luck[game] += evaluated.best[seat] - evaluated.average[seat]
    return (chance_of_place(end, seat, place) - lucky for end, lucky in zip(positions, luck, strict=True))


def _rollout(own: list[float], first: list[float]) -> Rollout:
    chance, (low, high) = _estimate(own)
    loss, loss_interval = _estimate([theirs - ours for ours, theirs in zip(own, first, strict=True)])
    low, chance, high = (min(max(share, 0.0), 1.0) for share in (low, chance, high))
    return Rollout(len(own), chance, (low, high), loss, loss_interval)


def _estimate(values: list[float]) -> tuple[float, tuple[float, float]]:
    mean, half = fmean(values), WIDTH * stdev(values) / sqrt(len(values))
    return mean, (mean - half, mean + half)
