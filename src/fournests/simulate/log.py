"""What can be read from the log of compiled games: their records, and the use of each square."""

import numpy as np

from fournests.compiled import Words
from fournests.game.game import Game
from fournests.game.seats import Seat
from fournests.kernel import geometry
from fournests.rules.attempt import Attempt, attempted_step
from fournests.rules.ruleset import Rules
from fournests.rules.step import Step
from fournests.simulate import run
from fournests.simulate.match import Match
from fournests.simulate.room import words
from fournests.simulate.series import dice_seed

BYTE = 0xFF


def record_of(match: Match, number: int, throws: int, log: Words) -> str:
    """One game's record. Making it has the interpreter referee every step that compiled code took."""
    seating, colours = match.seating, match.rules.board.colours
    [seated] = seating.entrants(range(number, number + 1))
    players = {
        colours[seat]: Seat(match.entrants[who].name) for seat, who in zip(seating.seats, seated, strict=True)
    }
    game = Game(
        match.rules, players, seed=dice_seed(match.seed, number // seating.block_size), first=seating.seats[0]
    )
    entries = iter(log.tolist())
    for _ in range(throws):
        game.throw()
        while game.roll:
            entry = next(entries)
            origin, target, bonus, start = (
                entry >> part & BYTE for part in (run.ORIGIN, run.TARGET, run.IS_BONUS, run.CAME_FROM)
            )
            step = attempted_step(game.roll, Attempt(origin, target, bool(bonus), start))
            assert isinstance(step, Step), f"compiled and interpreted rules differ: {step}"
            game.move(step)
    return game.record()


def square_use(rules: Rules, log: Words, log_ends: Words) -> tuple[Words, Words, Words]:
    """The captures in each game; then landings and captures by square, where 0 is off the ring."""
    captures = log >> run.CAPTURES & BYTE
    squares = words(rules._buffer)[
        geometry.SQUARE + (log >> run.SEAT & BYTE) * geometry.PLACES + (log >> run.TARGET & BYTE)
    ]
    so_far, size = np.concatenate([[0], np.cumsum(captures)]), rules.board.ring + 1
    return (
        np.diff(so_far[log_ends], prepend=0),
        np.bincount(squares, minlength=size),
        np.bincount(np.repeat(squares, captures), minlength=size),
    )
