"""Whole random games of ``maedn``, in step with OpenSpiel's: turn, legal moves, pawns and winner.

python benchmarks/lockstep.py [GAMES]
"""

import sys
from random import Random
from typing import Any

import numpy as np
import pyspiel
from rich.progress import track

from fournests import Position, Rules

RULES = Rules.preset("maedn", head_start=0)
SEATS, SQUARES = 4, 44
PASS, ENTER, FIRST_SQUARE = range(3)
"""OpenSpiel's actions. The others move the piece on a square, counted from the mover's entry square."""


class Disagreement(Exception):
    """The two engines differ."""


def agree(what: str, ours: object, theirs: object, where: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: ours {ours}, theirs {theirs}, in {where}")


def their_pawns(state: Any, seat: int) -> list[int]:
    """The progress of a seat's pawns on the board. An observation has a number for each square and seat."""
    squares = np.array(state.observation_tensor(seat)[seat : SQUARES * SEATS : SEATS])
    return [int(square) + 1 for square in np.flatnonzero(squares)]


def play_in_step(state: Any, chance: Random) -> int:
    """One game; returns its throws."""
    position, throws = Position.start(RULES), 0
    while position.winner is None:
        agree("the end", False, state.is_terminal(), position)
        face, throws = chance.randint(1, 6), throws + 1
        roll = position.throw(face)
        state.apply_action(face - 1)
        agree("the turn", position.turn, state.current_player(), roll)
        steps = {FIRST_SQUARE + step.origin - 1 if step.origin else ENTER: step for step in roll.steps()}
        agree("the moves", sorted(steps) or [PASS], state.legal_actions(), roll)
        action = chance.choice(state.legal_actions())
        state.apply_action(action)
        position = (roll.move(steps[action]) if steps else roll).finish()
        for seat, pawns in enumerate(position.pawns):
            agree(f"seat {seat}", [pawn for pawn in pawns or () if pawn], their_pawns(state, seat), position)
    agree("the winner", position.winner, tuple(np.flatnonzero(np.array(state.returns()) > 0)), position)
    return throws


def main(games: int) -> None:
    game, throws, disagreements = pyspiel.load_game(f"maedn(players={SEATS})"), 0, 0
    for number in track(range(games), "Playing"):
        try:
            throws += play_in_step(game.new_initial_state(), Random(number))
        except Disagreement as error:
            disagreements += 1
            print(f"game {number}: {error}")
    print(f"{games:,} games, {throws:,} throws in those that agreed, {disagreements} disagreements")
    sys.exit(bool(disagreements))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
