from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from fournests import Position, Rules, coach
from fournests.rules.switches.presets import PRESETS
from tests.server_support import ok, refusal, step
from tests.study_support import CAPTURE, awaited


def analyse(visitor, position, dice=None):
    return visitor.post("/api/coach/analysis", json={"position": position, "dice": dice})


def test_a_position_by_its_parts_is_analysed_as_its_line_is(ann):
    pawns = [[46, 16, 72, 72], None, [53, 2, 72, 72], None]
    by_parts, by_line = (ok(analyse(ann, each, [3, 1])) for each in ({"pawns": pawns}, CAPTURE))
    assert by_parts["position"] == by_line["position"] == str(Position.parse(CAPTURE))
    best = coach.hint(Position.parse(CAPTURE).throw(3, 1))[0]
    assert by_parts["plays"][0]["position"] == str(best.play.position)
    assert sum(by_line["chances"].values()) == pytest.approx(1)


@pytest.mark.parametrize("preset", PRESETS)
def test_any_rules_can_be_set_up(ann, preset):
    rules = Rules.preset(preset)
    dice = list(rules.throws[-1][0])
    analysis = ok(analyse(ann, {"preset": preset}, dice))
    assert analysis["position"] == str(Position.start(rules, rules.board.seats))
    assert analysis["plays"]


@pytest.mark.parametrize(("blue", "is_for_a_place"), [("home", True), ("30", False)])
def test_once_a_side_is_home_a_chance_is_for_the_next_place(ann, blue, is_for_a_place):
    [play] = ok(analyse(ann, f"red:H5 blue:{blue} yellow:40 rules:ludo,play_on=true", [1]))["plays"]
    assert (play["chance"], play["is_for_a_place"]) == (1, is_for_a_place)


def test_a_won_position_has_no_plays(ann):
    analysis = ok(analyse(ann, "red:home yellow:40", [3, 1]))
    assert (analysis["plays"], analysis["chances"]) == ([], {"0": 1, "2": 0})


@pytest.mark.parametrize(
    ("position", "dice", "cause"),
    [
        ("red:20,20,20 yellow:40", None, "more than two"),
        ("no position", None, "is no position"),
        ({"pawns": [[0, 0, 0, 0], None, None, None]}, None, "players"),
        ({"seats": [0, 9]}, None, "Seats"),
        (CAPTURE, [3], "dice"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(ann, position, dice, cause):
    answer = analyse(ann, position, dice)
    assert refusal(answer) == (422, "invalid_value")
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("hello", "line.no_position"),
        ("red:99 blue:22", "line.no_place"),
        ("red:5 red:6", "line.twice"),
        ("red:5 blue:22 turn:bluu", "line.misspelt"),
        ("red:5 blue:22 turn:mauve", "line.unknown"),
        ("red:2 blue:22", "reason.off_path"),
        ("red:5,6,7,8,9 blue:22", "impossible.pawns"),
    ],
)
def test_a_fault_in_a_pasted_line_is_sent_for_any_language(ann, line, key):
    assert analyse(ann, line).json()["reason"]["key"] == key


@pytest.mark.slow
@pytest.mark.parametrize("depth", ["quick", "full"])
def test_rollouts_give_intervals_and_tell_a_poor_play_from_the_best(ann, depth):
    trial = {"position": CAPTURE, "dice": [3, 1], "depth": depth}
    best, _, poor = (play["rollout"] for play in awaited(lambda: ann.post("/api/coach/rollouts", json=trial)))
    assert best["interval"][0] < best["chance"] < best["interval"][1]
    assert poor["loss_interval"][0] > 0


def test_a_position_is_saved_as_a_picture(ann):
    svg, png = (
        ann.get(f"/api/coach/position.{kind}", params={"position": CAPTURE}) for kind in ("svg", "png")
    )
    assert ElementTree.fromstring(svg.text).findtext("{*}desc") == str(Position.parse(CAPTURE))
    assert Image.open(BytesIO(png.content)).format == "PNG"
    assert refusal(ann.get("/api/coach/position.png", params={"position": "red"})) == (422, "invalid_value")


def test_a_puzzle_offers_steps_until_it_is_marked(ann):
    def attempt(*steps):
        return ann.post("/api/coach/puzzle", json={"position": CAPTURE, "dice": [3, 1], "steps": steps})

    halfway = ok(attempt(step(16, 19)))
    assert halfway["answer"] is None
    assert [choice["move"]["target"] for choice in halfway["table"]["choices"]] == [20, 47]
    assert ok(attempt(step(16, 19), step(46, 47)))["answer"]["is_right"]
    assert not ok(attempt(step(46, 50)))["answer"]["is_right"]
    assert refusal(attempt(step(16, 18))) == (422, "illegal_action")
    assert refusal(attempt(step(46, 50), step(16, 17))) == (422, "illegal_action")
