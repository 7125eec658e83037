"""What can be read from the log of compiled games: their records, and the use of each square."""

from functools import cache

import numpy as np

from fournests.compiled import Words
from fournests.game.game import Game
from fournests.rules.notation.attempt import Attempt, attempted_step
from fournests.rules.state.board import Board
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.switches.ruleset import Rules
from fournests.simulate import run
from fournests.simulate.match import Match
from fournests.simulate.series import dice_seed

BYTE = 0xFF


def record_of(match: Match, number: int, throws: int, log: Words) -> str:
    """One game's record. Making it has the interpreter referee every step that compiled code took."""
    seating, colours = match.seating, match.rules.board.colours
    [seated] = seating.entrants(range(number, number + 1))
    players = {
        colours[seat]: match.entrants[who].seat for seat, who in zip(seating.seats, seated, strict=True)
    }
    game = Game(
        match.rules, players, seed=dice_seed(match.seed, number // seating.block_size), first=seating.seats[0]
    )
    entries = iter(log.tolist())
    for _ in range(throws):
        game.throw()
        while game.roll:
            game.move(_logged_step(game.roll, next(entries)))
    return game.record()


def _logged_step(roll: Roll, entry: int) -> Step:
    origin, target, bonus, start, bounce = (
        entry >> part & BYTE for part in (run.ORIGIN, run.TARGET, run.IS_BONUS, run.CAME_FROM, run.BOUNCES)
    )
    step = attempted_step(roll, Attempt(origin, target, bool(bonus), start, bool(bounce)))
    if not isinstance(step, Step):
        # Of two pawns that were alike, an earlier step here may have moved the other one.
        step = attempted_step(roll, Attempt(origin, target, bool(bonus), None, bool(bounce)))
    assert isinstance(step, Step), f"compiled and interpreted rules differ: {step}"
    return step


def square_use(rules: Rules, log: Words, log_ends: Words) -> tuple[Words, Words, Words]:
    """The captures in each game; then landings and captures by square.

    The ring's squares have their own numbers, each seat's home row follows them, and 0 is home.
    """
    captures, numbers = log >> run.CAPTURES & BYTE, _square_numbers(rules.board)
    squares = numbers[log >> run.SEAT & BYTE, log >> run.TARGET & BYTE]
    so_far, size = np.concatenate([[0], np.cumsum(captures)]), numbers.max() + 1
    return (
        np.diff(so_far[log_ends], prepend=0),
        np.bincount(squares, minlength=size),
        np.bincount(np.repeat(squares, captures), minlength=size),
    )


@cache
def _square_numbers(board: Board) -> Words:
    """By seat and progress."""
    places = range(board.home + 1)
    numbers = np.array([[board.square(seat, at) or 0 for at in places] for seat in range(board.seats)])
    home_rows = numbers[:, board.last_ring + 1 : board.home]
    home_rows[:] = np.arange(home_rows.size).reshape(home_rows.shape) + board.ring + 1
    return numbers
