"""The review's sums, held against the same sums made slowly through the public interface."""

import json
import pickle
import random
from dataclasses import replace

import pytest

from fournests import Game, Position, Rules, Seat, bot, coach, win_chances
from fournests.coach.evaluation.judge import JUDGE_ERROR
from fournests.coach.hints.mistakes import SLIP, WORTH_A_LOOK
from fournests.coach.reviews.players import summary_of
from fournests.game.game import history_of
from fournests.text import colour, languages
from tests.coach_support import careless_game, chances_a_throw_deeper, judged_chance, played_by
from tests.game_support import game_from, play_on
from tests.support import random_rules, random_seats

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def review():
    return coach.review(careless_game())


def best_chances(position, dice):
    return win_chances(bot("expert").choose(position.throw(*dice)).position)


def assert_adds_up(review):
    for each in review.players:
        total = each.start + each.luck - each.error + each.others + each.remainder
        assert total == pytest.approx(each.result, abs=1e-6)
        assert each.error >= 0
    sides = {review.start.rules.side(each.seat): each for each in review.players}
    assert sum(each.luck for each in sides.values()) == pytest.approx(0, abs=1e-4)


def test_luck_is_the_throw_against_the_average_of_all_36_and_error_the_play_against_the_best(review):
    for judged in review.rolls[5::7]:
        position, seat = judged.roll.position, judged.roll.mover
        best = best_chances(position, judged.roll.dice)
        luck = {each: best[each] - average for each, average in chances_a_throw_deeper(position).items()}
        assert judged.luck == pytest.approx(luck, abs=1e-4)
        error = best[seat] - win_chances(judged.roll.finish())[seat]
        if error >= WORTH_A_LOOK:
            better = coach.hint(position.throw(*judged.roll.dice))[0].play.position
            error = max(judged_chance(better, seat) - judged_chance(judged.roll.finish(), seat), 0)
        assert judged.error == pytest.approx(error, abs=1e-4)
        assert judged.before == pytest.approx(win_chances(position), abs=1e-5)
        assert judged.plays == len(position.throw(*judged.roll.dice).plays())


def test_a_players_totals_are_everyones_throws_and_their_own_choices(review):
    opening = review.rolls[0].before
    for player in review.players:
        own = [each for each in review.rolls if each.roll.position.turn == player.seat]
        throws = sum(each.luck[player.seat] for each in review.rolls)
        assert player.start == pytest.approx(0.5, abs=1e-5)
        assert player.luck == pytest.approx(throws + opening[player.seat] - player.start)
        assert player.error == pytest.approx(sum(each.error for each in own))
        assert player.decisions == sum(each.plays > 1 for each in own)
        assert player.result == (player.seat in careless_game().position.winner)
    assert review.players[0].others == pytest.approx(review.players[1].error, abs=1e-4)


@pytest.mark.parametrize("seed", range(6))
def test_the_sums_come_to_the_result_under_any_rules_finished_or_not(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    players = {rules.board.colours[seat]: "human" for seat in random_seats(rng, rules)}
    game = play_on(Game(rules, players, seed=seed), rolls=120)
    review = coach.review(game)
    assert_adds_up(review)
    assert review.rolls
    for language in languages():
        json.dumps(coach.review_json(review, language), allow_nan=False)


def test_each_mistake_stands_beside_the_play_that_a_hint_gives(review):
    assert [each.index for each in review.mistakes] == [
        each.index for each in review.rolls if each.error >= (SLIP if each.is_exact else JUDGE_ERROR)
    ]
    assert len(review.mistakes) > 3
    for mistake in review.mistakes:
        played = careless_game().rolls[mistake.index]
        told = coach.tutor(played, threshold=0.005)
        assert mistake.played.play.steps == played.played
        assert mistake.better.play.position == coach.hint(mistake.roll, 1)[0].play.position
        assert mistake.loss == pytest.approx(told.loss, abs=1e-5)
        assert mistake.played.reason == told.played.reason


def test_the_turning_points_are_the_largest_swings_in_order(review):
    line = review.chances[0]
    swings = sorted(range(len(review.rolls)), key=lambda index: -abs(line[index + 1] - line[index]))
    assert [point.index for point in review.turning_points] == sorted(swings[:5])


def test_a_choice_is_never_blamed_for_raising_the_choosers_own_chance():
    line = "red:13,21,26,40 blue:5,17 yellow:58,62,65 green:nest,56,14 turn:blue"
    seats = "".join(f"seat {colour}\n" for colour in ("red", "blue", "yellow", "green"))
    game = Game.parse(f"four nests record 1\n{seats}start {line}\nblue 3-3: 5-9 9x13 13-16 16-H2")
    review = coach.review(game)
    [point] = review.turning_points
    assert review.rolls[0].error > 0
    assert (point.seat, point.after > point.before, point.cause) == (1, True, "dice")


def test_the_judge_grades_a_careless_player_but_never_its_equal(review):
    assert [each.grade for each in review.players] == ["learning", "learning"]
    assert "the expert computer" in str(review.players[0].grade_message)
    for as_people in (False, True):
        game = played_by(Rules.preset(pawn_count=3), ("expert", "random"), 1, as_people=as_people)
        expert = coach.review(game).players[0]
        assert (expert.error, expert.grade, expert.grade_message.key) == (0, None, "coach.grade.equal")


def test_master_gets_no_grade_whatever_the_judge_thinks_of_its_play():
    record = careless_game().record().replace("seat red human", "seat red master")
    master = coach.review(Game.parse(record)).players[0]
    assert master.error > 0
    assert master.grade is None


def test_a_stand_ins_choices_are_not_the_persons(review):
    game = Game.parse(careless_game().record())
    history_of(game).stand_ins = dict.fromkeys(range(len(game.rolls)), "easy")
    absent = coach.review(game)
    assert_adds_up(absent)
    assert [(each.error, each.decisions) for each in absent.players] == [(0, 0), (0, 0)]
    assert absent.mistakes == ()


def test_a_game_that_has_hardly_begun_or_is_already_won_has_a_review():
    waiting = game_from("red:10,30 yellow:50")
    waiting.throw(1, 2)
    for game in (Game(), waiting, game_from("red:home yellow:50")):
        review = coach.review(game)
        assert_adds_up(review)
        assert (review.rolls, review.players[0].grade) == ((), None)
        assert "<h1>" in coach.review_html(review)


def test_progress_is_reported_to_the_end_and_can_stop_the_work(review):
    told = []
    assert coach.review(careless_game(), lambda *report: told.append(report)) == review
    assert told == sorted(told)
    assert told[-1] == (len(review.rolls),) * 2
    with pytest.raises(ZeroDivisionError):
        coach.review(careless_game(), lambda done, total: 1 / 0)
    assert pickle.loads(pickle.dumps(review)) == review


@pytest.mark.parametrize(
    ("result", "luck", "error", "others", "remainder", "words"),
    [
        (
            1,
            0.6,
            0.3,
            0.2,
            0,
            "won, mostly thanks to the dice: luck added 60 points, their own choices gave away 30",
        ),
        (1, -0.1, 0.1, 0.7, 0, "won, mostly because the others gave away more: bad luck took 10 points"),
        (1, 0.25, 0, 0.25, 0, "won, helped both by"),
        (1, 0.1, 0, 0.1, 0.3, "won, and the coach cannot tell why"),
        (0, -0.5, 0.1, 0.1, 0, "lost, mostly because of the dice"),
        (0, 0.2, 0.8, 0.1, 0, "lost, mostly because of their own choices"),
        (0, 0, 0.1, -0.4, 0, "lost, mostly because of what the others chose"),
    ],
)
def test_the_sentence_names_the_cause_that_the_figures_show(
    review, result, luck, error, others, remainder, words
):
    sums = replace(
        review.players[0], result=result, luck=luck, error=error, others=others, remainder=remainder
    )
    summary = summary_of(sums, colour("red"), decided=True)
    assert words in str(summary)
    assert len({summary.text(language) for language in languages()}) == len(languages())


def test_puzzles_are_a_persons_own_costliest_mistakes(review):
    puzzles = coach.puzzles(review, [0])
    assert puzzles
    assert {each.index for each in puzzles} == {
        m.index for m in review.mistakes if m.seat == 0 and m.loss >= 0.02
    }
    assert [each.loss for each in puzzles] == sorted((each.loss for each in puzzles), reverse=True)
    assert coach.puzzles(replace(review, seats={0: Seat("human"), 2: Seat("easy")})) == puzzles


def test_progress_weighs_games_by_their_decisions_and_claims_only_a_clear_trend(review):
    def progress(*games):
        return coach.progress(
            replace(review.players[0], error=error, decisions=count) for error, count in games
        )

    assert progress((0.1, 10), (0.9, 30), (0, 0)).error_per_decision == pytest.approx(0.025)
    assert "a few more games" in str(progress((0.9, 10), (0.1, 10)).message)
    improving = [(error, 20) for error in (0.5, 0.6, 0.55, 0.2, 0.25, 0.15)]
    assert "getting better: from 2.75 in your earlier games to 1.00" in str(progress(*improving).message)
    assert "more lately" in str(progress(*reversed(improving)).message)
    assert "too close" in str(progress(*[(error, 20) for error in (0.9, 0.1, 0.6, 0.2, 0.7, 0.3)]).message)
    assert progress().by_game == ()


def exact_chance(position, seat, depth):
    """With the judge's plays, by going through every run of throws."""
    if position.winner or not depth:
        return win_chances(position)[seat]
    return sum(
        chance * exact_chance(bot("expert").choose(position.throw(*dice)).position, seat, depth - 1)
        for dice, chance in position.rules.throws
    )


def test_a_rollout_finds_a_chance_that_can_be_worked_out_exactly():
    # Each needs a 1, which 6-6 has on its bottom. Yellow throws first, and the other doubles throw again.
    hit = 12 / 32
    [advice] = coach.analyse(Position.parse("red:H4 yellow:H7").throw(1, 2), rollouts=400)
    low, high = advice.rollout.interval
    assert 0 < high - low < 0.1
    assert advice.rollout.chance == pytest.approx((1 - hit) / (2 - hit), abs=high - low)


def test_a_rollout_for_second_place_counts_the_next_side_home():
    roll = Position.parse("red:H4 blue:home yellow:H5 rules:ludo,play_on=true").throw(1)
    [advice] = coach.analyse(roll, rollouts=400)
    low, high = advice.rollout.interval
    assert advice.rollout.chance == pytest.approx(5 / 11, abs=high - low + 0.01)


def test_a_game_played_on_for_places_is_reviewed_up_to_the_first_side_home():
    game = played_by(Rules.preset("ludo", seats=6, play_on=True, pawn_count=1), ("random",) * 6, 1)
    review = coach.review(game)
    assert_adds_up(review)
    assert review.rolls[-1].roll.finish().places == game.position.places[:1]
    assert len(review.rolls) < len(game.rolls)
    assert [each.seat for each in review.players if each.result == 1] == list(game.position.winner)


def test_a_short_rollout_estimates_the_average_over_the_next_throws_and_repeats_with_its_seed():
    roll, told = Position.parse("red:10,30 yellow:8,26").throw(1, 2), []
    first, second = ranking = coach.analyse(
        roll, 2, rollouts=200, horizon=2, progress=lambda *r: told.append(r)
    )
    for advice in ranking:
        low, high = advice.rollout.interval
        assert advice.rollout.chance == pytest.approx(
            exact_chance(advice.play.position, 0, 2), abs=high - low
        )
    assert second.rollout.loss == pytest.approx(first.rollout.chance - second.rollout.chance)
    assert told[-1] == (400, 400)
    assert coach.analyse(roll, 2, rollouts=200, horizon=2) == ranking
    assert coach.analyse(roll, 2, rollouts=200, horizon=2, seed=1) != ranking
