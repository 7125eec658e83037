"""Playing one part of a tournament: the unit of work for a thread, a process or a machine."""

from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

from fournests.errors import PlayerError
from fournests.kernel.position import NOBODY
from fournests.lab.tournaments.schedule import Schedule
from fournests.players.roster import seat_seed
from fournests.rules.state.roll import Roll
from fournests.simulate import batch, series
from fournests.simulate.dispatch import check_sources
from fournests.simulate.external_player import PythonPlayer
from fournests.simulate.isolated_player import IsolatedPlayer
from fournests.simulate.run import EXTERNAL

LONGEST_REASON = 1000


class Played(NamedTuple):
    """What came of a part, in values that JSON keeps."""

    part: int
    winners: list[int]
    """By game: the entrant, or NOBODY if it was stopped."""
    forfeits: list[tuple[int, int, str, tuple[int, ...], str]]
    """The game, the entrant, the position, the dice and the reason."""


def make_ready(schedule: Schedule) -> None:
    """Load the machine code, so that no part has to."""
    for entrant in {entrant.code: number for number, entrant in enumerate(schedule.entrants)}.values():
        batch.make_ready(schedule.match([entrant] * schedule.sides))


def play_part(schedule: Schedule, part: int) -> Played:
    """Users' players are made anew for each part, so the result is the same on any workers."""
    check_sources(schedule.sources, "lab")
    played, seed = Played(part, [], []), series.choice_seed(schedule.seed, part)
    with ExitStack() as running:
        external: dict[int, PythonPlayer] = {}
        for games in schedule.blocks(part):
            group = schedule.group(games.start)
            for number in set(group) - external.keys():
                entrant, own_seed = schedule.entrants[number], seat_seed(seed, number)
                if not entrant.is_ours:
                    player = IsolatedPlayer(entrant, own_seed, schedule.seconds_a_roll)
                    external[number] = running.enter_context(closing(player))
                elif entrant.code == EXTERNAL:
                    external[number] = entrant.make(own_seed)
            match = schedule.match(group)
            by_place = {place: external[number] for place, number in enumerate(group) if number in external}
            results, _ = batch.Driver(match, games, by_place, partial(_note_forfeit, played, group)).play()
            for seat, seated in zip(
                results[:, series.GAME_WINNER], match.seating.entrants(games), strict=True
            ):
                played.winners.append(
                    NOBODY if seat == NOBODY else group[seated[match.seating.seats.index(seat)]]
                )
    return played


def _note_forfeit(
    played: Played, group: list[int], game: int, place: int, roll: Roll, error: PlayerError
) -> None:
    played.forfeits.append((game, group[place], str(roll.position), roll.dice, str(error)[:LONGEST_REASON]))
