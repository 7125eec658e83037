"""Tables with no server: storage in a dictionary, work done on the spot, and a clock that tests set."""

import json
from contextlib import nullcontext
from functools import partial

from pydantic import TypeAdapter

from fournests.table.creation import imported_table, new_table
from fournests.table.due import do_what_is_due
from fournests.table.protocols import Listed, Stored
from fournests.table.refusals import NO_SUCH_GAME, Refusal, VersionConflict
from fournests.table.registry import Registry, Resent
from fournests.table.resends import first_answer
from fournests.table.shapes.actions import ActionRequest, NewTable
from fournests.table.views.snapshot import snapshot

REQUEST, NEW_TABLE = TypeAdapter(ActionRequest), TypeAdapter(NewTable)


def done(coroutine):
    """Nothing here ever waits, so there is no need of an event loop."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("it waits")


class MemoryStorage:
    is_shared = False
    failure = None

    def __init__(self):
        self.heads, self.checkpoints, self.logs = {}, {}, {}
        self.found = {}

    async def add(self, head, checkpoint, _request_id=None):
        self.heads[head.id], self.checkpoints[head.id], self.logs[head.id] = head, checkpoint, []
        return head.id

    async def append(self, update):
        if self.failure:
            raise self.failure
        if self.heads[update.head.id].version != update.head.version - 1:
            raise VersionConflict
        self.heads[update.head.id] = update.head
        self.logs[update.head.id].append(update.entry)
        if update.rematch:
            await self.add(*update.rematch)

    async def read(self, table_id, after):
        if table_id not in self.heads:
            raise Refusal("not_found", NO_SUCH_GAME)
        checkpoint, entries = self.checkpoints[table_id], self.logs[table_id]
        return (
            Stored(entries[:], checkpoint) if after is None else Stored(entries[after - checkpoint.version :])
        )

    async def has(self, table_id):
        return table_id in self.heads

    async def delete(self, table_id, _version):
        del self.heads[table_id]

    async def findings(self, table_ids, _edition):
        return {each: self.found[each] for each in table_ids if each in self.found}

    async def keep_findings(self, table_id, _edition, found):
        self.found[table_id] = found

    async def listed(self, caller):
        return [
            Listed(
                head.id,
                head.listing,
                head.played_at,
                head.host == caller,
                [seat for seat in head.holders if head.holders[seat] == caller],
            )
            for head in self.heads.values()
            if caller in (head.host, *head.holders.values())
        ]


class InlineWorkers:
    reading = nullcontext

    async def run(self, _kind, work):
        return work()


WORKERS = InlineWorkers()


class Site:
    """A registry with one table at a time. Several may share a storage, as processes do."""

    def __init__(self, storage=None, table_id=None):
        self.storage, self.time, self.connected = storage or MemoryStorage(), 1_800_000_000.0, set()
        self.registry = Registry(self.storage, lambda: self.time)
        self.channel = table_id and self.registry.channel(table_id)

    def create(self, host="ann", **body):
        return self._add(new_table(host, NEW_TABLE.validate_python(body), self.time))

    def import_record(self, record):
        return self._add(imported_table("ann", record.encode(), self.registry.now))

    def _add(self, table):
        self.channel = self.registry.channel(done(self.registry.add(table, WORKERS)).id)
        return self

    def restarted(self):
        site = Site(self.storage, self.channel.id)
        site.time = self.time
        return site

    @property
    def table(self):
        return done(self.registry.look(self.channel, WORKERS))

    def shown(self, caller, since=None):
        return json.loads(snapshot(self.table, caller, since))

    def act(self, caller, action, since=None, **more):
        request = REQUEST.validate_python({"version": self.table.version, "action": action} | more)
        acting = self.registry.act(self.channel, WORKERS, caller, request, self.connected.__contains__, since)
        if isinstance(outcome := done(acting), Resent):
            return json.loads(done(first_answer(self.registry, self.channel, WORKERS, outcome)))
        return json.loads(snapshot(outcome, caller, since))

    def do(self, caller, kind, **details):
        return self.act(caller, {"type": kind, **details})

    def change(self, alter, **arguments):
        done(self.registry.change(self.channel, WORKERS, partial(alter, **arguments)))

    def wait(self):
        """Let time pass until the table does something by itself; False if it never would."""
        if (due := self.table.due_at) is not None:
            self.time = max(self.time, due)
            done(do_what_is_due(self.registry, self.channel, self.table, WORKERS))
        return due is not None

    def play(self, actions, *callers, **more):
        """So many times, the first of the callers who is offered something sends the first of that."""
        for _ in range(actions):
            offers = ((caller, self.shown(caller)["actions"]) for caller in callers)
            caller, offered = next(((c, a) for c, a in offers if a and a[0]["type"] != "undo"), (None, None))
            self.act(caller, offered[0], **more) if caller else self.wait()
        return self

    def play_until(self, condition, *callers):
        """For a test that needs something of the game, which no number of actions could promise."""
        while not condition(self.table):
            assert not self.table.game.is_over
            self.play(1, *callers)
        return self


def has_rolled(seat):
    """A condition: that the seat has played a roll, and that the turn has left it."""
    return lambda table: (
        table.game.turn != seat and any(roll.position.turn == seat for roll in table.game.rolls)
    )
