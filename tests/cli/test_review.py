"""``review``, ``analyse``, ``progress`` and ``puzzles``."""

import json
import os
import re
from pathlib import Path

import pytest

from fournests import Game, Position, Seat, coach
from fournests.server.ops.owner import OwnerKey
from tests.coach_support import careless_game
from tests.server.in_thread import ServerThread

pytestmark = pytest.mark.slow

LINE = "red:10,30 yellow:33"


@pytest.fixture
def saved():
    Path("data/games").mkdir(parents=True)
    careless_game().save("data/games/careless.nests")
    return Path("data/games/careless.nests")


def test_the_json_has_each_players_totals(fournests, saved):
    found = json.loads(fournests("review", saved, "--json"))
    expected = [(each.seat, each.luck, each.error) for each in coach.review(careless_game()).players]
    assert [(each["seat"], each["luck"], each["error"]) for each in found["players"]] == expected
    mistake = found["mistakes"][0]
    roll = Position.parse(mistake["position"]).throw(*mistake["dice"])
    for step in mistake["better"]["steps"]:
        roll = roll.move(step)
    assert coach.check_answer(roll).is_right


def test_the_latest_game_is_reviewed_in_text_with_a_graph_or_in_words_alone(fournests, saved):
    review = coach.review(careless_game())
    told, plain = fournests("review"), fournests("review", "--plain", "--language", "es")
    for message in (review.players[1].summary, review.turning_points[0].message, review.judge_message):
        assert str(message).replace("Red", "P0").replace("Yellow", "P1") in told
        assert message.text("es").replace("Rojo", "P0").replace("Amarillo", "P1") in plain
    assert set(re.findall(r".?(?:Red|Yellow)", told)) == {"(Red", "(Yellow"}
    assert json.loads(fournests("review", "--json"))["players"][1]["summary"].startswith("Yellow ")
    assert told.count("Better is") == len(review.mistakes)
    assert ("█" in told, "█" in plain) == (True, False)


def test_a_page_and_a_gif_are_written_but_never_over_a_game(fournests):
    game = Game(start=Position.parse(LINE))
    game.throw(1, 2)
    game.move("10-13")
    game.save("short.nests")
    fournests("review", "short.nests", "--html", "a.html", "--gif", "a.gif")
    assert Path("a.html").read_text(encoding="utf-8") == coach.review_html(coach.review(game))
    assert Path("a.gif").read_bytes().startswith(b"GIF89a")
    assert "holds a game" in fournests("review", "short.nests", "--html", "short.nests", status=2)
    assert Game.load("short.nests").rolls == game.rolls


def test_a_roll_can_be_tried_again_with_its_dice_in_a_new_game(fournests, saved):
    mistake = coach.review(careless_game()).mistakes[0]
    fournests("review", saved, "--retry", mistake.index + 1, typed="\nquit\n")
    [new] = set(saved.parent.glob("*.nests")) - {saved}
    assert Game.load(new).roll == mistake.roll
    assert Game.load(new).segments[-1].kind == "committed"
    assert saved.read_text() == careless_game().record()


def test_analyse_ranks_the_plays_of_a_linked_position_with_rollouts_and_pictures(fournests):
    link = "http://localhost/#/analyse/red:10%2C30+yellow:33/1-2"
    found = json.loads(fournests("analyse", link, "--json", "--plays", 2, "--rollouts", 30, "--horizon", 3))
    expected = coach.analyse(Position.parse(LINE).throw(1, 2), 2, rollouts=30, horizon=3)
    assert [play["rollout"]["interval"] for play in found["plays"]] == [
        list(a.rollout.interval) for a in expected
    ]
    assert found["danger"][0]["rivals"][0]["seat"] == 0
    told = fournests(
        "analyse", *LINE.split(), "--dice", "21", "--rollouts", 30, "--svg", "a.svg", "--png", "a.png"
    )
    assert "Sends Yellow's pawn on 33 back" in told
    assert "Against the first: -" in told
    assert Path("a.svg").read_text(encoding="utf-8") == coach.position_svg(Position.parse(LINE))
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_progress_is_told_for_each_person_and_skips_a_damaged_file(fournests, saved):
    saved.with_name("damaged.nests").write_text("nonsense")
    told = fournests("progress", "--name", "p1")
    rate = coach.review(careless_game()).players[1].error_per_decision
    assert f"In one game, you gave away {100 * rate:.2f} points" in told
    assert "damaged.nests is left out" in told
    assert "P0" not in told


def test_unnamed_people_make_one_game_between_them_and_a_given_up_game_makes_none(fournests, saved):
    unnamed = re.sub(r' "P\d"', "", saved.read_text())
    saved.write_text(unnamed)
    saved.with_name("given-up.nests").write_text(unnamed.rpartition("\nred ")[0] + "\nabandoned\n")
    told, players = fournests("progress"), coach.review(Game.load(saved)).players
    assert f"careless.nests, {sum(each.decisions for each in players)} choices" in told
    assert "In one game" in told
    assert "given-up" not in told


def test_games_in_the_browser_are_found_but_not_a_strangers_or_imported_rolls(fournests, saved):
    os.utime(saved, (0, 0))
    with ServerThread(Path("data")) as server:
        ann, stranger = server.visitor(), server.visitor()
        ann.import_record(careless_game().record())
        table = ann.create(
            switches={"pawn_count": 2}, seats={"red": "human", "yellow": "runner"}, names={"red": "Ann"}
        )
        ann.play_out(table)
        expected = coach.review_json(coach.review(Game.parse(ann.record(table))))
        assert json.loads(fournests("review", "--json")) == json.loads(json.dumps(expected))
        ann.get(f"/owner/{OwnerKey(Path('data')).new_link()}")
        stranger.import_record(careless_game().record())
    assert "Ann" in fournests("review")
    told = fournests("progress")
    assert told.count("in the browser") == 1
    assert told.index("careless.nests") < told.index("Ann: points") < told.index("in the browser")


def test_a_damaged_database_hides_no_game_of_the_terminals(fournests, saved):
    Path("data/fournests.db").write_text("nonsense" * 100)
    told = fournests("review")
    assert "The browser's games are left out" in told
    assert "careless.nests --retry" in told


def test_a_puzzle_is_ones_own_mistake_and_is_marked(fournests):
    game = Game(players=[Seat(), "easy"], start=Position.parse(LINE))
    game.throw(1, 2)
    game.move("10-13")
    game.save("a.nests")
    best = "\n".join(map(str, coach.hint(game.start.throw(1, 2))[0].play.steps))
    told = fournests("puzzles", "a.nests", "a.nests", typed=f"10-13\n\n10-13\nundo\n{best}\n\n")
    assert told.index("Not quite") < told.index("Puzzle 2 of 2") < told.index("Right!")
    assert "Solved: 1 of 2." in told


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["review"], "There is no game in"),
        (["analyse", "red:99 blue:5"], "is no place"),
        (["analyse", LINE, "--rollouts", "50"], "needs the --dice"),
        (["analyse", LINE, "--png", "no/such/a.png"], "no such folder"),
        (["puzzles", "missing.nests"], "No such file"),
    ],
)
def test_a_mistake_on_the_command_line_gets_advice(fournests, arguments, advice):
    assert advice in fournests(*arguments, status=2)
