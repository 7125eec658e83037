"""The computer's clock is set while a server runs, or between two runs."""

import time

import pytest

from tests.server.stored_files import rows
from tests.server_support import pushed, wait_until

HOUR = 3600
pytestmark = pytest.mark.sweep


def has_stand_in(table):
    return any(seat["stand_in"] for seat in table["seats"])


def test_turn_clocks_run_out_at_old_and_new_tables_after_it_is_set_back(serve, set_time):
    server = serve()
    ann, bob = server.visitor(), server.visitor()
    old = ann.host(bob, clock=1)
    set_time(time.time() - HOUR)
    for table in old, ann.host(bob, clock=1):
        ann.until(table, has_stand_in)


def test_a_turn_clock_runs_out_unwatched_after_it_was_set_back_between_two_runs(serve, set_time):
    with serve() as server:
        ann = server.visitor()
        table = ann.host(server.visitor(), clock=2)
    set_time(time.time() - HOUR)
    with serve() as server:
        stored = server.folder / "fournests.db"
        wait_until(lambda: rows(stored, "SELECT version FROM tables")[0][0] >= table["version"] + 2)
        assert has_stand_in(server.visitor().table(table))


def test_setting_it_forward_takes_no_time_from_a_turn_and_pages_are_told(serve, set_time):
    server = serve()
    ann = server.visitor()
    table = ann.host(server.visitor(), clock=600)
    with ann.socket(table) as socket:
        pushed(socket, lambda _: True)
        set_time(time.time() + HOUR)
        assert pushed(socket, "ping", patience=10)["now"] == pytest.approx(time.time(), abs=60)
    later = ann.until(table, lambda now: now["version"] > table["version"])
    assert later["deadline"] == pytest.approx(table["deadline"] + HOUR, abs=1)
    assert not has_stand_in(later)
