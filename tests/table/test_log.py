"""A table is what its log says: after a restart, for a resend, and for another process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import fournests
from fournests import Game, Rules
from fournests.table import commands, log, registry, resends
from fournests.table.commands import stand_ins
from fournests.table.refusals import Refusal
from fournests.table.rolls import CompactRolls
from fournests.table.table import ANSWER_SECONDS, ANSWERS_KEPT
from fournests.table.views import events
from fournests.table.views.snapshot import history_page
from tests.game_support import play_on
from tests.table.support import WORKERS, Site, done

THROW = {"type": "throw"}
WITHOUT_PACKAGES = """
import pkgutil, importlib, fournests.table
from fournests.table.creation import new_table
from fournests.table.shapes.actions import NewTable
from fournests.table.views.snapshot import snapshot
for module in pkgutil.walk_packages(fournests.table.__path__, "fournests.table."):
    importlib.import_module(module.name)
print(snapshot(new_table("ann", NewTable(seats={"red": "human", "blue": "careful"}), 0), "ann", 0))
"""


@pytest.fixture
def site():
    return Site().create(seats={"red": "human", "yellow": "human"})


def code_of(attempt):
    with pytest.raises(Refusal) as refused:
        attempt()
    return refused.value.code


def test_a_table_needs_no_package_outside_the_standard_library():
    source = str(Path(fournests.__file__).parents[1])
    shown = subprocess.check_output(
        [sys.executable, "-S", "-c", WITHOUT_PACKAGES], env={"PYTHONPATH": source}
    )
    assert json.loads(shown)["actions"] == [THROW]


@pytest.mark.parametrize("since", [None, 0])
def test_a_resend_gets_its_first_answer_though_the_game_has_gone_on_and_the_process_restarted(site, since):
    version = site.play(30, "ann").table.version
    action = site.shown("ann")["actions"][0]
    first = site.act("ann", action, since, request_id="once")
    assert site.act("ann", action, version=version, request_id="once") == first
    later = site.play(10, "ann").restarted()
    assert later.act("ann", action, version=version, request_id="once") == first
    assert later.table.version == version + 11


def test_only_the_latest_requests_are_answered_again_and_compressing_loses_none_of_those(site):
    answers = [site.act("ann", site.shown("ann")["actions"][0], request_id=str(n)) for n in range(30)]
    entries = site.storage.logs[site.channel.id]
    entries[:] = log.decompress(log.compress(entries))
    oldest = len(answers) - ANSWERS_KEPT
    for each in site, site.restarted():
        assert each.act("ann", THROW, version=0, request_id=str(oldest)) == answers[oldest]
        with pytest.raises(Refusal, match="has moved on"):
            each.act("ann", THROW, version=0, request_id=str(oldest - 1))


def test_a_day_after_a_tables_last_change_a_resend_does_nothing(site):
    first = site.act("ann", THROW, request_id="one")
    site.time += ANSWER_SECONDS / 2
    site.play(1, "ann").time += ANSWER_SECONDS - 1
    assert site.act("ann", THROW, version=1, request_id="one") == first
    site.time += 2
    assert code_of(lambda: site.act("ann", THROW, version=1, request_id="one")) == "stale_version"
    later = site.play(1, "ann").restarted()
    assert code_of(lambda: later.act("ann", THROW, version=1, request_id="one")) == "stale_version"


def test_a_huge_answer_is_sent_again_without_its_history(site, monkeypatch):
    monkeypatch.setattr(resends, "LARGEST_ANSWER", 1)
    site.play(1, "ann")
    first, again = (site.act("ann", THROW, 0, version=2, request_id="once") for _ in range(2))
    assert (first, again) == (site.shown("ann", since=0), site.shown("ann"))
    assert first != again


def test_an_action_that_cannot_be_stored_leaves_the_game_as_it_was(site):
    before = site.play(20, "ann").shown("ann", since=0)
    site.storage.failure = Refusal("storage_full", "The disk is full.")
    assert code_of(lambda: site.act("ann", before["actions"][0], request_id="once")) == "storage_full"
    assert site.shown("ann", since=0) == before
    site.storage.failure = None
    assert site.act("ann", before["actions"][0], request_id="once")["version"] == before["version"] + 1


def test_of_two_processes_only_one_takes_a_step_and_the_other_catches_up(site):
    other = site.restarted()
    other.shown("ann")
    first = site.act("ann", THROW, request_id="once")
    assert code_of(lambda: other.act("ann", THROW, version=1)) == "stale_version"
    assert other.act("ann", THROW, version=1, request_id="once") == first
    assert len(site.storage.logs[site.channel.id]) == 1


@pytest.mark.parametrize(
    "entry", ["[", "7", '{"game":[["move","1-2"]]}', '{"game":[["x"]]}', '{"state":{"x":1}}']
)
def test_a_damaged_log_says_where(site, entry):
    site.play(3, "ann").storage.logs[site.channel.id][1] = entry
    with pytest.raises(Refusal, match=r"damaged. Its log cannot be read after version 2\."):
        site.restarted().shown("ann")


def test_a_clock_calls_a_stand_in_and_a_connected_player_can_be_voted_absent_after_a_minute():
    site = Site().create(seats={"red": "human", "blue": "open"}, options={"clock": 600})
    site.connected = {"ann", "bob"}
    began, deadline = site.time, site.do("bob", "sit", seat=1)["deadline"]
    with pytest.raises(Refusal, match="is here"):
        site.do("bob", "stand_in", seat=0)
    site.time += stand_ins.PATIENCE + 1
    assert site.do("bob", "stand_in", seat=0)["seats"][0]["stand_in"] == "medium"
    while site.wait():
        pass
    assert (deadline, site.time) == (began + 600, began + stand_ins.PATIENCE + 601)
    assert site.table.is_resting


def test_the_list_has_a_visitors_games_until_they_are_deleted_or_left():
    site = Site().create(seats={"red": "human", "blue": "open"})
    site.do("bob", "sit", seat=1, name="Bob")

    def listed(caller):
        return [
            (game.is_host, [seat.mine for seat in game.seats])
            for game in done(site.registry.listings(caller, WORKERS))
        ]

    assert [listed(each) for each in ("ann", "bob", "cy")] == [
        [(True, [True, False])],
        [(False, [False, True])],
        [],
    ]
    done(site.registry.delete(site.channel, WORKERS, "ann"))
    assert [listed("ann"), listed("bob")] == [[], [(True, [False, True])]]
    done(site.registry.delete(site.channel, WORKERS, "bob"))
    assert code_of(lambda: site.table) == "not_found"


def test_a_long_history_comes_in_pages_and_is_worked_out_once(monkeypatch):
    game = play_on(Game(Rules.preset("ludo", seats=6), seed=4), rolls=330)
    site = Site().import_record(game.record())
    pages = [json.loads(history_page(site.table, 0))]
    pages.append(json.loads(history_page(site.table, pages[0]["until"])))
    assert [page["until"] for page in pages] == [256, site.shown("ann")["since"]]
    worked_out, usual = [], events.events_of_throw
    monkeypatch.setattr(
        events, "events_of_throw", lambda table, throw: worked_out.append(throw) or usual(table, throw)
    )
    whole = site.shown("ann", since=0)["events"]
    assert whole == [*pages[0]["events"], *pages[1]["events"], *site.shown("ann")["events"]]
    assert min(worked_out) == 320
    assert site.shown("ann", since=70)["events"] == [event for event in whole if event["throw"] >= 70]


def test_compact_rolls_are_the_rolls_that_they_were_given_however_many_are_taken_back():
    rolls = list(play_on(Game(seed=2), rolls=45).rolls)
    compact = CompactRolls(rolls)
    twin = compact.copy()
    while rolls:
        assert (list(compact), compact[-1], len(compact.outlines())) == (rolls, rolls[-1], len(rolls))
        assert compact.pop() == rolls.pop()
    assert (len(compact), len(list(twin))) == (0, 45)


def test_a_log_has_bounds(site, monkeypatch):
    monkeypatch.setattr(registry, "MOST_VERSIONS", 3)
    site.act("ann", THROW, since=10**4000, request_id="huge")
    site.do("ann", "return")
    with pytest.raises(Refusal, match="takes no more"):
        site.do("ann", "return")
    site.change(commands.give_up, caller="ann")
    assert [len(entry) < 200 for entry in site.storage.logs[site.channel.id]] == [True] * 3
