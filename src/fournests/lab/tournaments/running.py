"""A tournament from its arguments to its result."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from os import PathLike

from fournests.lab.tournaments.checkpoint import Checkpoint
from fournests.lab.tournaments.games import make_ready, play_part
from fournests.lab.tournaments.results import TournamentResult, result_of
from fournests.lab.tournaments.schedule import Schedule
from fournests.players import Player
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.entrants import Entrant
from fournests.simulate.isolated_player import USUAL_SECONDS, IsolatedPlayer
from fournests.simulate.workers import open_workers


def tournament(
    players: Sequence[str | PathLike[str] | Player | type[Player]],
    rules: Rules | str | None = None,
    *,
    games: int = 1200,
    sides: int | None = None,
    seconds_a_roll: float = USUAL_SECONDS,
    seed: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    resume: bool = True,
    progress: Callable[[int], None] | None = None,
) -> TournamentResult:
    """Play so many games in all between any number of players, given as for `arena`, and rate them.

    A game has as many ``sides`` as fit. A player of your own runs in a process of its own, which is no
    sandbox; if it fails, it forfeits that game. The same call goes on from where it was interrupted, unless
    ``resume`` is false. ``progress`` is told how many games are done.
    """
    schedule = Schedule.checked(players, rules, games, sides, seconds_a_roll, seed)
    own = [entrant for entrant in schedule.entrants if not entrant.is_ours]
    checkpoint = Checkpoint(schedule, seed, [_tried(entrant) for entrant in own])
    if not resume:
        checkpoint.remove()
    earlier_seed, parts = checkpoint.read()
    if earlier_seed is not None:
        schedule = replace(schedule, seed=earlier_seed)
    waiting = [part for part in schedule.parts if part not in parts]
    done, tell = sum(len(played.winners) for played in parts.values()), progress or (lambda _done: None)
    with open_workers(
        workers, scheduler, partial(make_ready, schedule), share_a_process=not own, tasks=max(len(waiting), 1)
    ) as team:
        tell(done)
        for played in team.results(partial(play_part, schedule), waiting):
            checkpoint.add(schedule.seed, played)
            parts[played.part] = played
            done += len(played.winners)
            tell(done)
    result = result_of(schedule, parts.values())
    checkpoint.remove()
    return result


def _tried(entrant: Entrant) -> str:
    """Refuses a player that cannot even be made; returns a hash of its files."""
    with closing(IsolatedPlayer(entrant, 0)) as player:
        return player.start()
