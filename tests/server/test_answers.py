"""What is kept in case an action is sent again takes bounded room, for a bounded time."""

import sqlite3
import time
from contextlib import closing

from fournests.server import hall
from fournests.server.storage import answers
from tests.server_support import ok, refusal, wait_until

TWO_PEOPLE = {"red": "human", "yellow": "human"}


def answered_tables(server):
    with closing(sqlite3.connect(server.folder / "fournests.db")) as connection:
        return {table for [table] in connection.execute("SELECT table_id FROM answers")}


def test_answers_go_a_day_after_a_tables_last_change_and_a_later_resend_does_nothing(
    serve, set_time, monkeypatch
):
    monkeypatch.setattr(answers, "ROUND_SECONDS", 0.05)
    server, began = serve(), time.time()
    ann = server.visitor()
    idle, busy = ann.create(seats=TWO_PEOPLE), ann.create(seats=TWO_PEOPLE)
    thrown, first = ann.act(idle, request_id="one"), ann.act(busy, request_id="one")
    set_time(began + answers.LIFETIME / 2)
    ann.act(first)
    set_time(began + answers.LIFETIME + 600)
    wait_until(lambda: idle["id"] not in answered_tables(server))
    assert ann.act(busy, request_id="one") == first
    assert refusal(ann.try_action(idle, idle["actions"][0], request_id="one")) == (409, "stale_version")
    assert ann.table(idle) == thrown
    assert ann.act(thrown, request_id="two") == ann.act(thrown, request_id="two")


def test_a_huge_answer_is_kept_without_its_history(serve, monkeypatch):
    monkeypatch.setattr(hall, "LARGEST_ANSWER", 1)
    ann = serve().visitor()
    table = ann.act(ann.create(seats=TWO_PEOPLE))
    body = {"version": 2, "action": {"type": "throw"}, "request_id": "once"}
    first, again = (ok(ann.post(f"/api/tables/{table['id']}/actions?since=0", json=body)) for _ in range(2))
    assert (first, again) == (ann.table(table, since=0), ann.table(table))
    assert first != again
