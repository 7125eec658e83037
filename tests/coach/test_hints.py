"""Hints, their reasons, and the tutor. None of them pins the network's numbers."""

import pickle
import subprocess
import sys
from functools import reduce
from itertools import islice

import pytest

from fournests import InvalidValue, OutOfOrder, Play, Position, Roll, coach
from fournests.coach.evaluation import evaluator
from fournests.coach.evaluation.captures import interpreted_captures
from fournests.coach.evaluation.judge import JUDGE_ERROR
from fournests.coach.hints.effects import Effects, Situation
from fournests.coach.hints.kinds import kind_of
from fournests.coach.hints.reasons import reasons_for
from fournests.coach.wording import percent, points
from fournests.text import languages
from tests.coach_support import judged_chance
from tests.support import crowded_rolls, played


def effects(line, dice, *plays, **switches):
    before = Situation.before(played(line, dice, **switches), interpreted_captures)
    ends = [played(line, dice, steps, **switches) for steps in plays]
    return [Effects(before, Play(end.played, end.finish())) for end in ends]


def reasons(line, dice, *plays, **switches):
    """The reasons for these plays, as if the first were the best and nothing in it decided."""
    alike = [(path, 0.5) for path in played(line, dice, **switches)._paths()]
    return list(map(str, reasons_for(effects(line, dice, *plays, **switches), alike)))


@pytest.mark.sweep
def test_hints_are_judged_a_throw_deeper_at_any_point_of_a_roll_under_any_rules():
    for roll in islice(
        (roll for roll in crowded_rolls(5, 200) if roll.steps() and not roll.position.places), 25
    ):
        hints = coach.hint(roll)
        best = hints[0]
        if not best.is_exact and not best.play.position.places:
            assert best.chance == pytest.approx(judged_chance(best.play.position, roll.mover), abs=1e-4)
        assert [advice.loss for advice in hints] == sorted(best.chance - advice.chance for advice in hints)
        assert best.play == coach.hint(roll, 1)[0].play == coach.hint(roll, 9)[0].play
        assert all(reduce(Roll.move, each.play.steps, roll).finish() == each.play.position for each in hints)
        for advice in hints:
            assert len({advice.reason.text(language) for language in languages()}) == len(languages())
        assert pickle.loads(pickle.dumps(hints)) == hints


def test_an_escape_names_the_rival_and_the_exact_risks():
    assert reasons("red:23,50 yellow:20", (2, 4), "23-29", "50-56") == [
        "gets out of Yellow's reach: risk from 39% to 0%",
        "stops on the safety square 56, but the pawn on 23 is in reach of Yellow: risk 39%",
    ]


@pytest.mark.parametrize(
    ("line", "dice", "best", "other", "reason"),
    [
        ("red:10,30 yellow:33", (1, 2), "30x33", "10-13", "sends Yellow's pawn on 33 back to its nest"),
        ("red:10,H5 yellow:H1", (1, 2), "H5-home", "10-13", "brings a pawn home"),
        ("red:10,67 yellow:H1", (1, 2), "67-H2", "10-13", "reaches the home row, where no rival can follow"),
        ("red:10,13 yellow:H1", (1, 2), "10-13", "13-16", "makes a blockade on 13"),
        ("red:9,30 yellow:H1", (1, 2), "9-12", "30-33", "stops on the safety square 12"),
        ("red:10,10,40 yellow:H1", (1, 2), "40-43", "10-13", "keeps the blockade on 10"),
        ("red:10,40 yellow:H1", (1, 2), "40-43", "10-13", "moves the front pawn 3 nearer home"),
        ("red:10,40 yellow:H1", (1, 2), "10-13", "40-43", "brings the back pawn up by 3"),
        ("red:22,H1 yellow:20", (1, 2), "H1-H4", "22-25", "lets the pawn on 22 wait: risk 0% instead of "),
        (
            "red:22,25 yellow:20",
            (1, 2),
            "22-25",
            "25-28",
            "makes a blockade on 25 that holds up Yellow; protects the pawn on 25: risk from ",
        ),
        ("red:40,H1 yellow:57", (6, 4), "40-50", "H1-H5 40-46", "chases Yellow's pawn on 57: "),
        ("red:H5 yellow:20", (1, 2), "H5-home", "H5-home", "wins the game"),
    ],
)
def test_a_reason_says_what_sets_the_play_apart(line, dice, best, other, reason):
    assert reasons(line, dice, best, other)[0].startswith(reason)


def test_what_both_plays_do_is_no_reason():
    assert "out of the nest" not in " ".join(
        reasons("red:nest,30,40 yellow:H1", (5, 1), "nest-5 30-31", "nest-5 40-41")
    )
    assert reasons("red:nest,30 yellow:H1", (4, 1), "nest-5", "30-35", forced_entry=False)[0] == (
        "brings a pawn out of the nest"
    )


def test_an_escape_from_several_rivals_names_them_all():
    [reason, _] = reasons("red:26,H1 blue:24 yellow:20", (1, 2), "26-29", "H1-H4")
    assert reason.startswith("gets away from Blue and Yellow: risk from ")


def test_a_capture_is_always_named():
    [best, other] = reasons("red:20,50 yellow:23,40", (3, 1), "20x23 50-51", "20x23 23-24")
    assert best.startswith("sends Yellow's pawn on 23")
    assert other.startswith("sends Yellow's pawn on 23")


def test_hints_go_on_ranking_plays_for_second_place():
    roll = played("red:10,30 blue:home yellow:33", (3,), preset="ludo", play_on=True)
    best, other = coach.hint(roll)
    assert 0 < other.chance < best.chance < 1


def test_a_roll_with_one_play_says_so():
    [advice] = coach.hint(played("red:nest yellow:20", (1, 2)))
    assert (str(advice.moves), str(advice.reason)) == ("no move", "there is no other way to play it")


def test_the_tutor_objects_to_sparing_a_rival_who_is_about_to_win():
    line = "red:10,30 yellow:33"
    mistake = coach.tutor(played(line, (1, 2), "10-13"))
    assert str(mistake.better.play) == "30x33"
    assert mistake.loss == pytest.approx(mistake.better.chance - mistake.played.chance)
    assert (mistake.size, mistake.seat, mistake.roll.played) == ("blunder", 0, ())
    assert "sends Yellow's pawn on 33 back" in str(mistake.message)
    assert coach.tutor(played(line, (1, 2), "10-13"), threshold=1) is None
    assert coach.tutor(played(line, (1, 2), str(mistake.better.play)), threshold=1e-4) is None


def test_the_perfect_play_of_a_solved_position_is_not_called_a_mistake():
    roll = Position.parse("red:5,42 yellow:58,66 turn:yellow rules:classic,pawn_count=2,head_start=1").throw(
        2, 6
    )
    assert coach.tutor(roll.move("58-66")) is None


def test_a_blockade_for_which_a_play_passes_up_captures_is_given_as_its_reason():
    roll = Position.parse("red:5,25,31,48 blue:22,28,42,49 yellow:45,64,6,21 turn:blue").throw(3, 4)
    [blockade] = [each for each in coach.hint(roll, 6) if each.play.position == roll.move("42-49").finish()]
    assert str(blockade.reason).startswith("makes a blockade on 49 that holds up Red and Yellow")


def test_a_close_call_is_no_mistake_at_any_threshold_and_solves_a_puzzle():
    roll, close = next(
        (roll, advice)
        for roll in crowded_rolls(7, 200)
        for advice in coach.hint(roll)
        if advice.is_close_call and advice.loss > JUDGE_ERROR / 2
    )
    end = reduce(Roll.move, close.play.steps, roll)
    assert coach.tutor(end, threshold=1e-6) is None
    assert coach.check_answer(end).is_right


def test_in_a_race_the_figures_are_exact_and_say_so():
    mistake = coach.tutor(played("red:H3,H6 yellow:H4", (2, 1), "H3-H6"), threshold=1e-6)
    assert mistake.better.is_exact
    assert not mistake.played.is_close_call
    assert str(mistake.message).endswith("These figures are exact.")


@pytest.mark.parametrize(
    ("line", "better", "worse", "kind"),
    [
        ("red:10,30 yellow:33", "30x33", "10-13", "capture"),
        ("red:10,30 yellow:33", "10-13", "30x33", "needless_capture"),
        ("red:10,13 yellow:6", "10-13", "13-16", "blockade"),
        ("red:10,10,40 yellow:6", "40-43", "10-13", "keep_blockade"),
        ("red:26,H1 yellow:21", "26-29", "H1-H4", "danger"),
        ("red:40,H1 yellow:56,49", "H1-H4", "40-43", "other"),
        ("red:10,40 yellow:H1", "10-13", "40-43", "hurry"),
        ("red:H1,H5 yellow:H1", "H5-home", "H1-H4", "finish"),
    ],
)
def test_a_mistakes_kind_is_what_the_better_play_does_otherwise(line, better, worse, kind):
    assert kind_of(*effects(line, (1, 2), better, worse)) == kind


def test_an_answer_is_marked_against_the_best_play():
    line = "red:10,30 yellow:33"
    wrong = coach.check_answer(played(line, (1, 2), "10-13"))
    right = coach.check_answer(played(line, (1, 2), str(wrong.best.play)))
    assert (wrong.is_right, right.is_right) == (False, True)
    assert str(wrong.message).startswith("Not quite")
    assert str(right.message).startswith("Right! That is the best play")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda roll: coach.hint(roll, 0), InvalidValue, "1 to 50"),
        (lambda roll: coach.hint(roll.position), InvalidValue, "Give a Roll"),
        (lambda roll: coach.tutor(roll), OutOfOrder, "not over"),
        (lambda roll: coach.tutor(roll, float("nan")), InvalidValue, "threshold"),
        (lambda roll: coach.analyse(roll, rollouts=5), InvalidValue, "30 to 100,000"),
        (lambda roll: coach.analyse(roll, rollouts=30, horizon=0), InvalidValue, "horizon"),
        (lambda roll: coach.analyse(roll, seed=-1), InvalidValue, "seed"),
        (lambda roll: coach.review(roll), InvalidValue, "Give a Game"),
    ],
)
def test_bad_arguments_are_refused_in_words(call, error, words):
    with pytest.raises(error, match=words):
        call(played("red:10,30 yellow:33", (1, 2)))


def test_only_what_is_certain_is_rounded_to_nothing_or_all():
    assert list(map(percent, (0, 0.001, 0.314, 0.999, 1))) == [0, 1, 31, 99, 100]
    assert (str(points(0.0236)), points(0.0236).text("it")) == ("2.4", "2,4")


@pytest.mark.slow
def test_hints_say_the_same_with_machine_code(monkeypatch):
    rolls = list(islice((roll for roll in crowded_rolls(6, 200) if len(roll.plays()) > 1), 6))
    evaluator.Evaluator(rolls[0].position)  # waits for the machine code
    compiled = list(map(coach.hint, rolls))
    monkeypatch.setattr(evaluator, "machine_code_if_stored", lambda _: None)
    for interpreted, expected in zip(map(coach.hint, rolls), compiled, strict=True):
        assert [each.chance for each in interpreted] == pytest.approx(
            [each.chance for each in expected], abs=1e-5
        )
        assert (interpreted[0].play, interpreted[0].reason) == (expected[0].play, expected[0].reason)


def test_hints_danger_and_the_tutor_never_load_the_compiler():
    script = (
        "import sys; from fournests import Position, coach;"
        "roll = Position.parse('red:10,30 yellow:33').throw(1, 2);"
        "coach.hint(roll); coach.danger(roll); coach.tutor(roll.move('10-13')); print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
