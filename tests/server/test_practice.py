"""Tables for study: hints, real dice, a chosen position, another try, and a turn that waits for the tutor."""

import pytest

from fournests import Game
from tests.server_support import ok, play_on, refusal, step

TWO = {"red": "human", "yellow": "careful"}
ONLINE = {"red": "human", "yellow": "open"}
POSITION = "red:10,30 yellow:50 turn:red"
THROW = {"type": "throw"}


def test_hints_are_off_online_unless_agreed_and_free_once_the_game_is_over(ann, bob):
    table = ann.host(bob)
    assert (table["hints"], ann.host(bob, hints=True)["hints"], ann.create()["hints"]) == (False, True, True)
    assert ok(ann.post(f"/api/tables/{table['id']}/give-up"))["hints"]


def test_real_dice_are_typed_for_people_and_computers_alike(ann):
    table = ann.create(position=POSITION, options={"dice": "typed"})
    assert (table["commitment"], refusal(ann.try_action(table, THROW))) == (None, (422, "illegal_action"))
    assert refusal(ann.try_action(table, THROW | {"dice": [7, 1]})) == (422, "invalid_value")
    table = ann.act(ann.act(table, THROW | {"dice": [1, 2]}), step(6, 9))
    assert (table["turn"], table["actions"][0]) == (2, THROW)
    ann.act(table, THROW | {"dice": [4, 1]})
    ann.until(table, lambda now: now["turn"] == 0)
    game = Game.parse(ann.record(table))
    assert [(segment.kind, segment.throws) for segment in game.segments] == [("typed", [(1, 2), (4, 1)])]


def test_only_a_typed_throw_can_be_taken_back(ann):
    table = ann.create(position=POSITION, options={"dice": "typed"})
    retracted = ann.do(ann.act(table, THROW | {"dice": [1, 2]}), "retract")
    assert (retracted["actions"], retracted["events"]) == ([THROW], [])
    assert refusal(ann.attempt(table, "retract")) == (422, "invalid_value")
    assert refusal(ann.attempt(ann.scenario(POSITION, "red 1-2:"), "retract")) == (422, "illegal_action")


@pytest.mark.parametrize(
    "body",
    [
        {"seats": ONLINE, "options": {"dice": "typed"}},
        {"seats": TWO, "options": {"dice": "typed", "lobby": True}},
        {"seats": TWO, "options": {"dice": "typed", "clock": 60}},
        {"seats": ONLINE, "position": POSITION},
        {"seats": TWO, "position": "red:10 blue:50"},
        {"seats": TWO, "position": "red:home yellow:50 turn:yellow"},
        {"seats": TWO, "position": "nonsense"},
        {"seats": TWO, "throw": [3, 1]},
        {"seats": TWO, "position": POSITION, "throw": [3]},
        {"seats": TWO, "position": POSITION, "throw": [3, 7]},
    ],
)
def test_what_cannot_be_set_up_is_refused(ann, body):
    assert refusal(ann.post("/api/tables", json=body)) == (422, "invalid_value")


def test_a_game_starts_from_a_position_with_the_rules_in_its_line(ann):
    table = ann.create(position=f"{POSITION} rules:american")
    assert (table["rules"]["preset"], table["pawns"][0][:2], table["actions"]) == (
        "american",
        [6, 26],
        [THROW],
    )


def test_another_try_keeps_the_position_and_the_throw_but_none_of_the_dice_to_come(ann, bob, cy):
    table = play_on(ann.host(bob), ann, bob, until=lambda now: now["choices"])
    original, path = Game.parse(ann.record(table)), f"/api/tables/{table['id']}/branch"
    last = len(original.rolls) - 1
    tried = ok(cy.post(path, json={"roll": last}))
    assert (tried["choices"], tried["online"]) == (table["choices"], False)
    assert tried["commitment"] not in (None, table["commitment"])
    assert table["commitment"] not in cy.record(tried)
    assert ok(cy.post(path, json={"roll": last, "keep_throw": False}))["actions"] == [THROW]
    assert refusal(cy.post(path, json={"roll": last + 1})) == (422, "invalid_value")
    assert ann.table(table)["version"] == table["version"]


@pytest.mark.parametrize("yellow", ["human", "careful"])
def test_a_roll_to_be_confirmed_waits_for_an_undo_or_the_end_of_the_turn(ann, yellow):
    thrown = ann.scenario("red:10,30 yellow:50", "red 1-2:", yellow=yellow)
    held = ann.act(thrown, step(6, 9), confirm=True, hold=0)
    assert (held["held_by"], held["actions"]) == (0, [{"type": "end_turn"}, {"type": "undo"}])
    assert ann.try_action(held, THROW).status_code == 403
    undone = ann.act(held, {"type": "undo"})
    assert (undone["held_by"], undone["choices"]) == (None, thrown["choices"])
    ended = ann.act(ann.act(undone, step(26, 29), confirm=True, hold=0))
    assert ann.my_turn(ended)["actions"] == [THROW]


@pytest.mark.parametrize("dice", ["committed", "typed"])
def test_a_game_from_a_position_may_begin_with_a_chosen_throw(ann, dice):
    table = ann.create(position=POSITION, throw=[3, 1], options={"dice": dice})
    assert [event["dice"] for event in table["events"]] == [[3, 1]]
    assert table["choices"]
    assert bool(table["commitment"]) == (dice == "committed")
