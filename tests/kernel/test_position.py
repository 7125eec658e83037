"""The position buffer's index of squares, which is kept up a pawn at a time."""

import pytest

from fournests.kernel.geometry import seat_of
from fournests.kernel.position import OCCUPANTS, PAIRED, PAWNS
from tests.support import crowded_rolls


@pytest.mark.slow
def test_occupants_and_blockades_stay_true_to_the_pawns():
    for roll in (roll for roll in crowded_rolls(seed=5, count=400) if not roll.steps()):
        rules, position = roll.position.rules, roll.finish()._buffer
        pawns = range(4 * rules.seats)
        squares = [rules.board.square(seat_of(pawn), position[PAWNS + pawn]) for pawn in pawns]
        occupants = [
            sum(1 << pawn for pawn in pawns if squares[pawn] == at) for at in range(rules.board.ring + 1)
        ]
        stands = [(square, rules.side(seat_of(pawn))) for pawn, square in enumerate(squares)]
        paired = [pawn for pawn in pawns if squares[pawn] and stands.count(stands[pawn]) >= 2]
        assert position[OCCUPANTS:] == occupants
        assert position[PAIRED] == sum(1 << pawn for pawn in paired)
