"""Whatever is done at a table, its changes add up to its snapshot, and its log to the table."""

import json
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from random import Random

import pytest
from pydantic import TypeAdapter

from fournests.errors import FourNestsError
from fournests.table import commands
from fournests.table.commands import seats
from fournests.table.shapes.tables import TableShown
from fournests.table.views.changes import Feed
from tests.support import random_rules
from tests.table.support import Site, has_rolled

PEOPLE = ("ann", "bob", "cy")
WATCHER = "dee"
SHAPE = TypeAdapter(TableShown)


class Follower:
    """A client that knows only the contract."""

    def __init__(self, caller, attention):
        self.caller, self.attention, self.table = caller, attention, None
        self._feed = Feed(0, sends_changes=True)

    def hear(self, table):
        text = self._feed.next(table, self.caller)
        if self.table is None:
            self.table = json.loads(text)
        elif text:
            change = json.loads(text)
            assert change.pop("type") == "change"
            if "events" in change:
                since = change.pop("since")
                change["events"][:0] = [event for event in self.table["events"] if event["throw"] < since]
            assert [
                name for name, value in change.items() if value == self.table[name] and name != "events"
            ] == []
            self.table |= change


def new_site(chance, kind):
    rules = random_rules(chance).replace(pawn_count=chance.choice([2, 2, 4]), teams=False)
    others = {
        "online": ["open", "open", "random"],
        "local": ["human", "runner"],
        "typed": ["human", "random"],
    }
    return Site().create(
        switches=rules.switches,
        seats=dict(zip(rules.board.colours, ["human", *others[kind]], strict=False)),
        options={"online": {"lobby": True, "clock": 30}, "local": {}, "typed": {"dice": "typed"}}[kind],
    )


def unoffered(chance, caller):
    seat, value = chance.randrange(4), sha256(caller.encode()).digest()
    return chance.choice(
        [
            {"type": "rename", "seat": seat, "name": 'Zoë "Z"\\'},
            {"type": "swap", "seat": seat, "other": chance.randrange(4)},
            {"type": "set_seat", "seat": seat, "player": chance.choice(["open", "careful", None])},
            {"type": "set_options", "hints": True, "clock": chance.choice([None, 20])},
            {"type": "pledge", "pledge": sha256(value).hexdigest()},
            {"type": "reveal", "value": value.hex()},
            *({"type": kind, "seat": seat} for kind in ("remove", "leave", "stand_in", "sit")),
            *({"type": kind} for kind in ("retract", "retract", "undo", "return", "rematch")),
        ]
    )


def do_something(site, chance):
    site.time += chance.random()
    site.connected = set(chance.sample(PEOPLE, 2))
    caller, luck, table = chance.choice(PEOPLE), chance.random(), site.table
    with suppress(FourNestsError):
        if luck < 0.002:
            site.change(commands.give_up, caller=caller)
        elif luck < 0.006:
            site.change(seats.transfer, giver=caller, taker=chance.choice(PEOPLE), seat=None)
        elif luck < 0.15:
            site.wait()
        elif luck < 0.18 and table.has_typed_dice:
            site.act(table.host, {"type": "retract"})
        elif luck < (0.8 if table.status != "playing" or table.state.mixing_until else 0.25):
            site.act(caller, unoffered(chance, caller))
        elif offers := [(each, action) for each in PEOPLE for action in site.shown(each)["actions"]]:
            caller, action = chance.choice(offers)
            if action["type"] == "throw" and table.has_typed_dice:
                action["dice"] = [chance.randint(1, 6) for _ in range(table.game.rules.dice)]
            site.act(caller, action, confirm=chance.random() < 0.1)
        else:
            site.wait()


def wander(seed):
    chance = Random(seed)
    site = new_site(chance, ("online", "online", "local", "typed")[seed % 4])
    followers = [Follower(caller, attention) for caller in (*PEOPLE, WATCHER) for attention in (1, 0.3, 0.03)]
    for turn in range(200):
        do_something(site, chance)
        table = site.table
        for follower in followers:
            if chance.random() < follower.attention:
                follower.hear(table)
                if chance.random() < 0.02 / follower.attention:
                    assert follower.table == site.shown(follower.caller, since=0)
        if turn % 50 == 25:
            assert site.restarted().shown("ann", since=0) == site.shown("ann", since=0)
            assert vars(site.restarted().table.state) == vars(table.state)
    for follower in followers:
        follower.hear(site.table)
        assert follower.table == site.restarted().shown(follower.caller, since=0)
    assert SHAPE.dump_python(SHAPE.validate_python(followers[0].table), mode="json") == followers[0].table
    entries = map(json.loads, site.storage.logs[site.channel.id])
    return Counter(change[0] for entry in entries for change in entry.get("game", ()))


@pytest.mark.parametrize(
    "seeds",
    [pytest.param(range(4), marks=pytest.mark.slow), pytest.param(range(4, 40), marks=pytest.mark.sweep)],
)
def test_a_snapshot_and_its_changes_equal_the_next_snapshot_for_players_and_watchers(seeds):
    made = sum(map(wander, seeds), Counter())
    assert made.keys() >= {"throw", "move", "undo", "retract", "stand_in", "seats", "contributions"}


def test_a_step_is_told_by_its_own_event_alone():
    site = Site().import_record(
        "four nests record 1\nrules classic\nseat red human\nseat yellow human\n"
        "start red:10,30 yellow:50\nred 1-2:"
    )
    feed = Feed(None, sends_changes=True)
    feed.next(site.table, WATCHER)
    assert feed.next(site.table, WATCHER) is None
    site.do("ann", "step", origin=6, target=7)
    change = json.loads(feed.next(site.table, WATCHER))
    assert list(change) == ["type", "version", "pawns", "since", "events"]
    assert [event["id"] for event in change["events"]] == ["0 10-11"]


def test_a_follower_hears_that_a_computers_earlier_rolls_now_count_as_a_stand_ins():
    site = Site().create(seats={"red": "human", "blue": "open", "yellow": "runner"})
    site.act("bo", {"type": "sit", "seat": 1})
    site.play(60, "ann", "bo").play_until(has_rolled(2), "ann", "bo")
    follower = Follower("bo", 1)
    follower.hear(site.table)
    before = follower.table["events"]
    site.act("ann", {"type": "set_seat", "seat": 2, "player": "open"})
    follower.hear(site.table)
    assert follower.table["events"] == site.shown("bo", since=0)["events"] != before
