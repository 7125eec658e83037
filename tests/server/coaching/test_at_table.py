import pytest

from fournests import Position, coach
from tests.server_support import ok, refusal, step
from tests.study_support import CAPTURE, MISSED_CAPTURE

QUESTIONS = ("hint", "danger", "tutor", "review", "review.html")


def ask(visitor, table, question):
    return visitor.get(f"/api/tables/{table['id']}/{question}")


def online_table(host, guest, **options):
    table = host.create(seats={"red": "human", "yellow": "open"}, options=options)
    return guest.act(guest.table(table), {"type": "sit", "seat": 2})


def test_a_hint_is_the_librarys_and_its_steps_can_be_sent(ann):
    table = ann.scenario(CAPTURE, "red 3-1:")
    plays = ok(ask(ann, table, "hint"))
    advice = coach.hint(Position.parse(CAPTURE).throw(3, 1))
    assert [play["chance"] for play in plays] == pytest.approx([each.chance for each in advice])
    assert [play["reason"]["key"] for play in plays] == [each.reason.key for each in advice]
    for action in plays[0]["steps"]:
        table = ann.act(table, action)
    assert table["pawns"] == [row and list(row) for row in advice[0].play.position.pawns]
    assert table["pawns"][2][0] == 0


def test_a_hint_is_for_whoever_has_a_roll_to_play(ann, stranger):
    assert refusal(ask(ann, ann.scenario(CAPTURE), "hint")) == (422, "illegal_action")
    assert refusal(ask(stranger, ann.scenario(CAPTURE, "red 3-1:"), "hint")) == (403, "not_your_seat")


def test_danger_follows_the_pawns_through_a_roll(ann):
    table = ann.scenario("red:20,50 yellow:nest,17", "red 6-1:")
    [danger] = ok(ask(ann, table, "danger"))
    # Eleven throws have a three, and two are 2-1; but 3-2 must bring a pawn out instead.
    assert (danger["seat"], danger["progress"], danger["rivals"]) == (0, 16, {"2": pytest.approx(11 / 36)})
    assert danger["chance"] == pytest.approx(11 / 36)
    table = ann.act(table, step(16, 22))
    assert [each["progress"] for each in ok(ask(ann, table, "danger"))] == [22]


@pytest.mark.parametrize(("line", "size"), [(MISSED_CAPTURE, "blunder"), ("red 3-1: 20x23 50-51", None)])
def test_the_tutor_objects_only_to_a_costly_play(ann, stranger, line, size):
    table = ann.scenario(CAPTURE, line, yellow="human")
    mistake = ok(ask(ann, table, "tutor"))["mistake"]
    assert (mistake and mistake["size"]) == size
    assert refusal(ask(stranger, table, "tutor")) == (403, "not_your_seat")


def test_the_tutor_waits_for_the_end_of_the_roll(ann):
    assert refusal(ask(ann, ann.scenario(CAPTURE, "red 3-1: 50-53"), "tutor")) == (422, "illegal_action")


def test_an_online_table_has_no_coach_for_anyone_until_the_game_is_over(ann, stranger):
    table = online_table(ann, stranger)
    for visitor in (ann, stranger):
        assert {refusal(ask(visitor, table, each)) for each in QUESTIONS} == {(403, "hints_are_off")}
    ok(ann.post(f"/api/tables/{table['id']}/give-up"))
    assert ask(stranger, table, "review").status_code == 200


def test_an_online_table_can_agree_to_hints(ann, stranger):
    assert ok(ask(stranger, online_table(ann, stranger, hints=True), "danger")) == []
