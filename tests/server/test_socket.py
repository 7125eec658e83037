"""A socket that is sent changes, and takes actions."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server_support import pushed, pushes

THROW = {"type": "throw"}


def send(socket, table, action, request_id="one", **more):
    message = {"type": "action", "version": table["version"], "action": action, "request_id": request_id}
    socket.send(json.dumps(message | more))


def changed(table, change):
    fields = {name: value for name, value in change.items() if name not in ("type", "since", "done")}
    if "events" in change:
        fields["events"] = [each for each in table["events"] if each["throw"] < change["since"]] + change[
            "events"
        ]
    return table | fields


def test_players_and_a_watcher_follow_a_game_by_its_changes_alone(ann, bob, stranger):
    table, visitors = ann.host(bob), (ann, bob, stranger)
    with (
        ann.socket(table, changes=True) as hers,
        bob.socket(table, changes=True) as his,
        stranger.socket(table, changes=True) as watching,
    ):
        sockets = hers, his, watching
        seen = [next(pushes(socket)) for socket in sockets]
        assert seen == [visitor.table(table, since=0) for visitor in visitors]
        for number in range(40):
            mover = seen[0]["turn"]
            send(sockets[mover], seen[mover], seen[mover]["actions"][0], str(number))
            seen = [
                changed(before, pushed(socket, "change"))
                for before, socket in zip(seen, sockets, strict=True)
            ]
    assert seen == [visitor.table(table, since=0) for visitor in visitors]
    assert seen[0]["version"] == table["version"] + 40


def test_a_resend_by_either_way_is_acknowledged_and_does_nothing(ann, bob):
    table = ann.host(bob)
    with ann.socket(table, changes=True) as socket:
        send(socket, table, THROW, acknowledge=True)
        assert next(each for each in pushes(socket) if "done" in each)["done"] == ["one"]
        send(socket, table, THROW, acknowledge=True)
        assert pushed(socket, "change") == {
            "type": "change",
            "version": table["version"] + 1,
            "done": ["one"],
        }
    first = ann.table(table)
    bob.act(bob.table(table))
    assert ann.act(table, THROW, request_id="one") == first


@pytest.mark.parametrize(
    ("action", "more", "code"),
    [
        (THROW, {"version": 0}, "stale_version"),
        ({"type": "undo"}, {}, "illegal_action"),
        ({"type": "dance"}, {}, "invalid_request"),
        (THROW, {"hold": -1}, "invalid_request"),
    ],
)
def test_a_refusal_names_its_request_and_the_socket_goes_on(ann, bob, action, more, code):
    table = ann.host(bob)
    with ann.socket(table, changes=True) as socket:
        send(socket, table, action, "wrong", **more)
        refusal = pushed(socket, "refusal")
        assert (refusal["request_id"], refusal["code"], bool(refusal["message"])) == ("wrong", code, True)
        send(socket, table, THROW)
        assert pushed(socket, "change")["version"] == table["version"] + 1


def test_a_watcher_cannot_act_and_a_socket_without_changes_takes_no_action(ann, bob, stranger):
    table = ann.host(bob)
    with stranger.socket(table, changes=True) as watching, ann.socket(table) as plain:
        send(watching, table, THROW)
        assert pushed(watching, "refusal")["code"] == "not_your_seat"
        send(plain, table, THROW)
        with pytest.raises(ConnectionClosed):
            pushed(plain, "change")
    assert ann.table(table) == table


def test_actions_over_a_socket_count_as_requests(serve):
    ann = serve(requests="3 per minute").visitor()
    table = ann.create(seats={"red": "human", "yellow": "human"})
    with ann.socket(table, changes=True) as socket:
        send(socket, table, THROW)
        send(socket, {"version": 2}, THROW, "two")
        refusal = pushed(socket, "refusal")
    assert (refusal["request_id"], refusal["code"]) == ("two", "too_many_requests")
