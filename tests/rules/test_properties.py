"""What holds under every rule set, in crowded positions and in whole games."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fournests import IllegalStep, Position, bot
from fournests.rules.explanations.describe import describe_losses, describe_step
from fournests.rules.notation.places import write_place
from tests.support import (
    crowded_position,
    crowded_rolls,
    ends_by_steps,
    few_or_all,
    random_rules,
    random_throw,
    tables,
)

LONGEST_GAME = 20_000


@pytest.fixture(scope="module", params=few_or_all(400, 1500))
def rolls(request):
    return list(crowded_rolls(seed=1, count=request.param))


def test_offered_steps_lead_to_exactly_the_ends_that_plays_lists(rolls):
    # Every order of steps is walked, which is slow with four counts, so only some of those are.
    for roll in [roll for roll in rolls if len(roll.unspent) <= 3] + rolls[::10]:
        ends = [play.position for play in roll.plays()]
        assert len(ends) == len(set(ends)), roll
        assert set(ends) == ends_by_steps(roll), roll


def test_the_steps_of_a_play_lead_to_its_position(rolls):
    for roll in rolls:
        for play in roll.plays()[:4]:
            walked = roll
            for step in play.steps:
                walked = walked.move(step)
            assert walked.finish() == play.position, roll


def test_every_position_reached_is_possible_and_reads_back(rolls):
    for end in (roll.finish() for roll in rolls if not roll.steps()):
        assert Position(end.rules, end.pawns, end.turn, end.doubles, places=end.places).winner == end.winner
        assert Position.parse(str(end)) == end


def test_a_step_moves_its_own_pawn_and_its_captives_and_no_others(rolls):
    for roll in rolls:
        for step in roll.steps():
            expected = [list(row or ()) for row in roll.pawns]
            expected[step.seat].remove(step.origin)
            expected[step.seat].append(step.target)
            board = roll.position.rules.board
            for seat in step.captures:
                expected[seat].remove(board.progress(seat, board.square(step.seat, step.target)))
                expected[seat].append(0)
            assert roll.move(step).pawns == tuple(tuple(sorted(row)) or None for row in expected), roll


def test_every_offered_step_reads_back_as_itself_and_has_words_of_its_own(rolls):
    for roll in rolls:
        steps = roll.steps()
        assert tuple(roll.move(str(step)).played[-1] for step in steps) == steps, roll
        assert len({str(describe_step(roll, step)) for step in steps}) == len(steps), roll


def test_every_step_that_is_not_offered_is_refused_with_a_reason(rolls):
    for roll in rolls[::4]:
        board, seat = roll.position.rules.board, roll.mover
        offered = {(step.origin, step.target) for step in roll.steps()}
        distances = {-1, 0, 1, 13, sum(roll.dice), *(count.value for count in roll.unspent)}
        for origin in {0, 30, *roll.pawns[seat]}:
            for target in {min(max(origin + distance, 0), board.home) for distance in distances}:
                if (origin, target) not in offered:
                    with pytest.raises(IllegalStep, match=r"^[A-Z][^{}]+"):
                        roll.move(f"{write_place(board, seat, origin)}-{write_place(board, seat, target)}")


def test_every_lost_count_has_a_reason(rolls):
    for roll in rolls:
        if not roll.steps() and roll.finish().places == roll.position.places:
            assert [(lost.value, lost.kind) for lost in roll.lost()] == list(roll.unspent)
            told = " ".join(map(str, describe_losses(roll)))
            assert all(str(lost.reason) in told for lost in roll.lost()), roll
            assert "pawns are home" not in told or set(roll.pawns[roll.mover]) == {
                roll.position.rules.board.home
            }, roll


def test_a_roll_survives_pickling_at_every_stage(rolls):
    for roll in rolls[::4]:
        copy = pickle.loads(pickle.dumps(roll))
        assert (copy, copy.pawns, copy.steps()) == (roll, roll.pawns, roll.steps())


def can_move_on(position):
    """Whether any seat, given the turn, has a step with some throw."""
    racing = set(position.seats).difference(*position.places)
    turns = [position._with_turn(seat) for seat in racing]
    return any(turn.throw(*dice).steps() for dice, _ in position.rules.throws for turn in turns)


@pytest.mark.parametrize("positions", few_or_all(150, 600))
def test_no_position_is_a_deadlock(positions):
    rng = random.Random(2)
    for _ in range(positions):
        position = crowded_position(rng, random_rules(rng))
        assert can_move_on(position), position


@pytest.mark.slow
@given(tables(), st.integers(0, 2**32))
def test_every_game_ends_with_its_winner_home(table, seed):
    rules, seats = table
    position, dice, player = Position.start(rules, seats), random.Random(seed), bot("random", seed + 1)
    for _ in range(LONGEST_GAME):
        position = player.choose(position.throw(*random_throw(dice, rules))).position
        assert position.seats == seats
        assert position.turn in seats
        if position.winner:
            break
    home = position.places[:-1] if rules.play_on else position.places
    assert (position.winner, rules.side(position.turn)) == (home[0], home[-1])
    at_home = set(range(rules.board.finish, rules.board.furthest + 1))
    assert {pawn for side in home for seat in side for pawn in position.pawns[seat]} == at_home
    assert not rules.play_on or sorted(seat for side in position.places for seat in side) == list(seats)
    assert Position.parse(str(position)) == position
