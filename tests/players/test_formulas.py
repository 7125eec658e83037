"""``runner`` and ``careful``, held against a slow and literal reading of their formulas."""

from fractions import Fraction

import pytest

from fournests import bot
from fournests.players.scores import SCALE, THREATS_SIZE, note_threats, play_score
from tests.support import crowded_rolls

pytestmark = pytest.mark.slow


def worth(board, p):
    return 0 if p == 0 else p + 12 + Fraction(4, 1000) * p * p + (8 if p > board.last_ring else 0)


def threat(d):
    if d <= 6:
        return Fraction(10 + d, 36)
    return Fraction(13 - d, 36) if d <= 12 else Fraction(2, 100)


def sides(position, mover):
    """The mover's side and its rivals, each as (seat, progress) for every pawn."""
    pawns = [(seat, p) for seat in position.seats for p in position.pawns[seat]]
    side = position.rules.side(mover)
    return [pawn for pawn in pawns if pawn[0] in side], [pawn for pawn in pawns if pawn[0] not in side]


def runner(position, mover):
    own, rivals = sides(position, mover)
    return sum(worth(position.rules.board, p) for _, p in own) - Fraction(
        sum(worth(position.rules.board, p) for _, p in rivals), 3
    )


def careful(position, mover):
    own, rivals = sides(position, mover)
    score, square = runner(position, mover), position.rules.board.square
    for seat, p in own:
        at = square(seat, p)
        if at and at not in position.rules.board.safeties and [square(*pawn) for pawn in own].count(at) == 1:
            on_ring = [(rival, q) for rival, q in rivals if square(rival, q)]
            threats = sum(
                threat(d) for rival, q in on_ring for d in range(1, 21) if square(rival, q + d) == at
            )
            score -= min(Fraction(9, 10), threats) * (p + 12)
    return score


@pytest.fixture(scope="module")
def choices():
    """Rolls, some partly played, that have a handful of plays and none that wins."""
    rolls = ((roll, roll.plays()) for roll in crowded_rolls(seed=6, count=350))
    found = [
        (roll, plays)
        for roll, plays in rolls
        if 1 < len(plays) < 25 and all(play.position.places == roll.position.places for play in plays)
    ]
    assert {(roll.position.rules.teams, bool(roll.played)) for roll, _ in found} == {
        (teams, partly_played) for teams in (False, True) for partly_played in (False, True)
    }
    return found


@pytest.mark.parametrize("formula", [runner, careful])
def test_a_yardstick_picks_a_play_that_is_best_by_its_formula(choices, formula):
    player = bot(formula.__name__, seed=0)
    for roll, plays in choices:
        best = max(formula(play.position, roll.mover) for play in plays)
        assert formula(player.choose(roll).position, roll.mover) == best, roll


@pytest.mark.parametrize("formula", [runner, careful])
def test_whole_number_scores_differ_exactly_as_the_formula_does(choices, formula):
    for roll, plays in choices:
        ordered, threats = roll._in_order(), [0] * THREATS_SIZE
        note_threats(*ordered._buffers, threats)
        scores = [
            play_score(*ordered._buffers, threats, path.end, formula is careful) for path in ordered._paths()
        ]
        exact = [SCALE * formula(play.position, roll.mover) for play in plays]
        assert len({score - value for score, value in zip(scores, exact, strict=True)}) == 1, roll
