"""The limits on everyone, each from both sides."""

import pytest
from websockets.exceptions import InvalidStatus

from fournests.errors import InvalidValue
from fournests.server.ops.limits import LARGEST_BODY, Limits
from tests.server_support import Visitor, ok, refusal

NEW_TABLE = {"seats": {"red": "human", "yellow": "human"}}


def test_a_body_is_taken_up_to_its_limit_and_not_beyond(ann):
    def send(content):
        return ann.post("/api/rules/preview", content=content, headers={"Content-Type": "application/json"})

    assert send(b"{}".ljust(LARGEST_BODY)).status_code == 200
    assert refusal(send(b"{}".ljust(LARGEST_BODY + 1))) == (413, "too_large")
    assert refusal(send(iter([b"{}", b" " * LARGEST_BODY]))) == (413, "too_large")
    assert refusal(send(b"[" * LARGEST_BODY))[0] in (400, 422)
    assert refusal(send(rb'{"switches": {"\ud800": "\ud800"}}'))[0] == 422
    assert refusal(ann.post("/api/tables/import", content=bytes(5_000_001))) == (413, "too_large")


@pytest.mark.parametrize(
    ("limit", "route"),
    [
        ("requests", "/api/tables"),
        ("new_tables", "/api/tables"),
        ("imports", "/api/tables/import"),
        ("guesses", "/api/invitations"),
        ("guesses", "/api/transfers"),
    ],
)
def test_too_many_requests_are_told_when_to_come_back(serve, limit, route):
    visitor = serve(**{limit: "2 per hour"}).visitor()
    answers = [visitor.post(route, json=NEW_TABLE) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert 0 < int(answers[2].headers["retry-after"]) <= 3600


def test_what_one_visitor_can_keep_and_hold_open_is_limited(serve):
    visitor = serve(tables=1, house_rules=1, sockets=1).visitor()
    table = visitor.create()
    assert refusal(visitor.post("/api/tables", json=NEW_TABLE)) == (429, "too_many_tables")
    ok(visitor.post("/api/house-rules", json={"name": "One"}))
    assert refusal(visitor.post("/api/house-rules", json={"name": "Two"})) == (409, "too_many_house_rules")
    with visitor.socket(table) as first:
        first.recv(30)
        with pytest.raises(InvalidStatus, match="429") as refused:
            visitor.socket(table).__enter__()
        assert refused.value.response.headers["retry-after"]


def test_the_whole_server_has_limits_too(serve):
    visitor = serve(all_tables=1, all_sockets=1).visitor()
    table, other = visitor.create(), Visitor(visitor.base_url)
    assert refusal(other.post("/api/tables", json=NEW_TABLE)) == (429, "too_many_tables")
    ok(visitor.post(f"/api/tables/{table['id']}/give-up"))
    assert refusal(visitor.attempt(table, "rematch")) == (429, "too_many_tables")
    with visitor.socket(table), pytest.raises(InvalidStatus, match="429"):
        other.socket(table).__enter__()


def test_limits_are_read_from_settings_and_a_wrong_one_is_named():
    assert Limits.parse(["sockets=9", "imports=5/minute"]) == Limits(sockets=9, imports="5/minute")
    for setting, cause in [("socket=9", "sockets"), ("sockets=0", "whole number"), ("imports=5", "a rate")]:
        with pytest.raises(InvalidValue, match=cause):
            Limits.parse([setting])
