"""Questions about the game: how it goes under some rules, and what a house rule changes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from fournests.errors import InvalidValue
from fournests.kernel.geometry import MAX_SEATS
from fournests.lab.comparison import Comparison, compared
from fournests.lab.figures import GameStats, Tally
from fournests.players import Player
from fournests.rules.state.position import Position
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.batch import Batch, make_ready, play_batch
from fournests.simulate.match import MOST_GAMES, Match, checked_rules
from fournests.simulate.workers import open_workers
from fournests.text.spelling import quoted

FEWEST_GAMES = 2

Result = TypeVar("Result")


def stats(
    rules: Rules | str | None = None,
    *,
    players: int | None = None,
    computer: str | Player | type[Player] = "careful",
    games: int = 10_000,
    seed: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Callable[[GameStats], None] | None = None,
) -> GameStats:
    """Game length, captures, the first player's edge and the use of each square.

    ``computer`` plays every seat, and is given as for `arena`, as are the arguments after it.
    """
    match = _planned(rules, players, computer, games, seed)
    return _played([match], _only, workers, scheduler, progress)


def compare(
    before: Rules | str,
    after: Rules | str,
    *,
    players: int | None = None,
    computer: str | Player | type[Player] = "careful",
    games: int = 10_000,
    seed: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Comparison], None] | None = None,
) -> Comparison:
    """`stats` for two rule sets, with so many ``games`` under each, and what changes between them."""
    first = _planned(before, players, computer, games, seed)
    # Other dice make the two results independent, which their difference's interval takes for granted.
    second = _planned(after, players, computer, games, first.seed ^ 1)
    if first.rules == second.rules:
        raise InvalidValue(f"There is nothing to compare: both rule sets come to {first.rules}.")
    return _played([first, second], compared, workers, scheduler, progress)


def _planned(
    rules: Rules | str | None, players: int | None, computer: object, games: int, seed: int | None
) -> Match:
    if players is not None and not is_whole(players, 2, MAX_SEATS):
        raise InvalidValue(f"The number of players is from 2 to {MAX_SEATS}, not {quoted(players)}.")
    if not is_whole(games, FEWEST_GAMES, MOST_GAMES):
        raise InvalidValue(
            f"The number of games is from {FEWEST_GAMES} to {MOST_GAMES:,}, not {quoted(games)}."
        )
    # The arena would take two entrants for two teams. Here, too few players are refused.
    start = Position.start(checked_rules(rules), players)
    return Match.planned([computer] * len(start.seats), start.rules, games, seed, keeps_log=True)


def _played(
    matches: Sequence[Match],
    combine: Callable[..., Result],
    workers: int,
    scheduler: str | None,
    progress: Callable[[Result], None] | None,
) -> Result:
    """The matches take turns, so that a run which is stopped early has games of each."""
    tasks = (
        task for turn in zip(*(match.batches() for match in matches), strict=True) for task in enumerate(turn)
    )
    first, batches = matches[0], sum(len(match.batch_starts) for match in matches)
    with open_workers(
        workers, scheduler, partial(make_ready, first), share_a_process=first.is_compiled, tasks=batches
    ) as team:
        tallies = [Tally(match) for match in matches]

        def so_far() -> Result:
            return combine(*(tally.result() for tally in tallies))

        if progress:
            progress(so_far())
        for index, batch in team.results(partial(_play, matches), tasks):
            tallies[index].add(batch)
            if progress:
                progress(so_far())
        return so_far()


def _only(result: GameStats) -> GameStats:
    return result


def _play(matches: Sequence[Match], task: tuple[int, range]) -> tuple[int, Batch]:
    index, games = task
    return index, play_batch(matches[index], games)
