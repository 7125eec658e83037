import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from fournests import Game
from fournests.game.verify import check_dice, overall
from tests.game_support import play_on
from tests.server_support import ok, refusal, step

THROW, UNDO, END_TURN = {"type": "throw"}, {"type": "undo"}, {"type": "end_turn"}
TWO_PEOPLE = {"red": "human", "yellow": "human"}


def test_a_whole_game_against_the_computer_ends_in_a_record_that_checks_out(ann):
    new = ann.create(switches={"pawn_count": 2, "head_start": 1}, names={"red": "Ann"})
    assert new["pawns"] == [[0, 1, 72, 72], None, [0, 1, 72, 72], None]
    assert (new["winner"], new["actions"]) == (None, [THROW])
    table = ann.play_out(new)
    game = Game.parse(ann.record(table))
    assert list(game.position.winner) == table["winner"]
    assert (table["status"], table["actions"], game.seats[0].name) == ("won", [], "Ann")
    assert (
        overall(check_dice(game.segments, [new["commitment"]])) == table["summary"]["dice_verdict"] == "match"
    )
    assert refusal(ann.try_action(table, THROW)) == (422, "illegal_action")


def test_computers_play_each_other_to_the_end(ann):
    table = ann.create(seats={"blue": "runner", "green": "random"}, switches={"pawn_count": 1})
    assert ann.until(table, lambda now: now["winner"])["winner"] in ([1], [3])


def test_the_secret_is_in_no_reply_until_the_game_is_given_up(ann):
    table = ann.act(ann.create(seats=TWO_PEOPLE))
    replies = json.dumps([table, ann.table(table, since=0), ann.record(table), ann.get("/api/tables").json()])
    [segment] = ok(ann.post(f"/api/tables/{table['id']}/give-up"))["summary"]["segments"]
    assert segment["secret"] in ann.record(table)
    assert segment["secret"] not in replies


def test_an_illegal_step_gives_the_engines_reason_and_changes_nothing(ann):
    table = ann.scenario("red:20,40 yellow:23,23", "red 4-1:")
    answer = ann.try_action(table, step(16, 20))
    assert refusal(answer) == (422, "illegal_action")
    assert answer.json()["message"] == "Yellow's blockade on 23 is in the way"
    assert (
        ok(ann.get(f"/api/tables/{table['id']}/why?origin=16&target=20"))["reason"] == answer.json()["reason"]
    )
    assert ann.table(table) == table


def test_a_pawn_that_cannot_move_says_why(ann):
    table = ann.scenario("red:nest,20 yellow:40", "red 5-1:")
    why = f"/api/tables/{table['id']}/why?origin="
    assert ok(ann.get(why + "16"))["reason"]["key"] == "reason.must_enter"
    assert ok(ann.get(why + "0"))["reason"] is None


@pytest.mark.parametrize(
    "action", [THROW, UNDO, END_TURN, step(127, 0), step(16, 127), {"type": "sit", "seat": 2}]
)
def test_only_a_step_can_follow_a_throw(ann, action):
    assert refusal(ann.try_action(ann.scenario("red:20 yellow:40", "red 4-1:"), action)) == (
        422,
        "illegal_action",
    )


def test_nobody_sends_their_own_dice_or_seed(ann):
    assert refusal(ann.try_action(ann.create(), THROW | {"dice": [6, 6]})) == (422, "illegal_action")
    assert refusal(ann.post("/api/tables", json={"seats": TWO_PEOPLE, "seed": 1})) == (422, "invalid_request")


def test_a_stranger_may_watch_and_nothing_more(ann, stranger):
    table = ann.create()
    seen = stranger.table(table)
    assert (seen["actions"], seen["is_host"], seen["pawns"]) == ([], False, table["pawns"])
    assert refusal(stranger.try_action(table, THROW)) == (403, "not_your_seat")
    assert refusal(stranger.post(f"/api/tables/{table['id']}/give-up")) == (403, "not_host")
    assert refusal(stranger.delete(f"/api/tables/{table['id']}")) == (403, "not_host")
    assert stranger.get("/api/tables").json() == []


def test_an_open_seat_is_taken_once_and_played_only_by_its_holder(ann, stranger):
    table = ann.create(seats={"red": "human", "blue": "open"})
    assert (table["status"], refusal(ann.try_action(table, THROW))) == ("waiting", (422, "illegal_action"))
    table = stranger.act(table, {"type": "sit", "seat": 1})
    assert refusal(ann.try_action(table, {"type": "sit", "seat": 1})) == (422, "illegal_action")
    assert refusal(stranger.try_action(table, THROW)) == (403, "not_your_seat")
    table = ann.act(table, THROW)
    assert refusal(ann.try_action(table, THROW)) == (403, "not_your_seat")
    assert stranger.table(table)["actions"] == [THROW]


def test_many_clicks_at_once_throw_once(ann):
    table = ann.create(seats=TWO_PEOPLE)
    with ThreadPoolExecutor(8) as clicks:
        statuses = sorted(clicks.map(lambda _: ann.try_action(table, THROW).status_code, range(8)))
    assert statuses == [200] + [409] * 7
    assert len(Game.parse(ann.record(table)).opening) == 1


def test_a_resent_request_gets_its_first_answer(ann):
    table = ann.create(seats=TWO_PEOPLE, request_id="new")
    first = ann.act(table, request_id="one")
    latest = ann.act(first, request_id="two")
    assert ann.act(table, request_id="one") == first
    assert ann.create(seats=TWO_PEOPLE, request_id="new") == latest
    assert len(ann.get("/api/tables").json()) == 1


def test_the_computer_waits_so_that_the_last_step_can_be_undone(ann):
    thrown = ann.scenario("red:10,30 yellow:50", "red 1-2:")
    moved = ann.act(thrown, step(6, 9))
    assert moved["actions"] == [END_TURN, UNDO]
    undone = ann.act(moved, UNDO)
    assert undone == thrown | {"version": thrown["version"] + 2}
    ended = ann.act(ann.act(undone, step(26, 29)), END_TURN)
    assert UNDO not in ended["actions"]
    assert Game.parse(ann.record(ann.until(ended, lambda now: now["since"] > 0))).rolls[1].position.turn == 2


def test_the_computer_goes_on_by_itself_when_the_moment_has_passed(ann):
    moved = ann.act(ann.scenario("red:10,30 yellow:50", "red 1-2:"), step(6, 9), hold=0.2)
    ann.until(moved, lambda now: now["actions"] == [THROW])
    assert refusal(ann.try_action(moved, UNDO)) == (409, "stale_version")


def test_a_socket_keeps_a_page_in_step_through_an_undo_to_the_deletion(ann):
    table = ann.scenario("red:10,30 yellow:50", "red 1-2:")
    with ann.socket(table) as socket:
        events = []

        def catch_up(version):
            while True:
                pushed = json.loads(socket.recv(30))
                events[:] = [event for event in events if event["throw"] < pushed["since"]] + pushed["events"]
                if pushed["version"] == version:
                    return

        table = ann.act(table, step(6, 9))
        catch_up(table["version"])
        ann.act(ann.act(ann.act(table, UNDO), step(26, 29)), END_TURN)
        whole = ann.table(ann.my_turn(table), since=0)
        catch_up(whole["version"])
        assert events == whole["events"]
        assert ann.delete(f"/api/tables/{table['id']}").status_code == 204
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(30)
    assert refusal(ann.get(f"/api/tables/{table['id']}")) == (404, "not_found")


def test_the_list_has_the_latest_game_first(ann):
    older, newer = ann.scenario("red:10,30 yellow:50", "red 1-2:"), ann.create(preset="american")
    assert [game["id"] for game in ann.get("/api/tables").json()] == [newer["id"], older["id"]]
    ann.act(older)
    first, second = ann.get("/api/tables").json()
    assert (first["id"], [seat["home"] for seat in first["seats"]]) == (older["id"], [2, 3])
    assert second["preset"] == "american"


def test_an_import_goes_on_with_new_dice_and_a_finished_game_comes_back_unchanged(ann):
    table = ann.import_record(play_on(Game(players=2, seed=1), 5).record().encode("utf-16"))
    assert [segment.kind for segment in Game.parse(ann.record(ann.act(table))).segments] == [
        "seeded",
        "committed",
    ]
    finished = play_on(Game(players=["someone:Else", "random"])).record()
    assert ann.record(ann.import_record(finished)) == finished


def test_a_bad_import_names_its_line_and_never_loads_a_class(ann):
    answer = ann.post("/api/tables/import", content="four nests record 1\nseat red\nseat blue\nred 1-1 5-6")
    assert (refusal(answer), answer.json()["line"]) == ((422, "invalid_record"), 4)
    answer = ann.post("/api/tables/import", content="four nests record 1\nseat red\nseat blue os:system")
    assert "no player 'os:system'" in answer.json()["message"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": {"red": "human", "blue": "os:system"}}, "no player"),
        ({"seats": {"red": "human"}}, "2 to 4 players"),
        ({"seats": {"red": "human", "RED": "human", "blue": "human"}}, "different"),
        ({"seats": {"red": "human", "pink": "human"}}, "no colour"),
        ({"switches": {"teams": True}}, "Teams need 4"),
        ({"switches": {"home_bonsu": 10}}, "Did you mean home_bonus"),
        ({"switches": {"self": 1, "name": "x"}}, "no switch"),
        ({"names": {"red": "x" * 25}}, "at most 24"),
        ({"names": {"blue": "Bo"}}, "has no seat"),
    ],
)
def test_a_table_that_cannot_be_says_why(ann, body, cause):
    answer = ann.post("/api/tables", json={"seats": TWO_PEOPLE} | body)
    assert refusal(answer) == (422, "invalid_value")
    assert cause in answer.json()["message"]
