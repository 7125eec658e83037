"""The answer to an action that is sent again: the same as it got the first time."""

from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal
from fournests.table.registry import Channel, Registry, Resent
from fournests.table.table import Table
from fournests.table.views.snapshot import snapshot, snapshot_parts

LARGEST_ANSWER = 1_000_000
"""Of a larger one, only the latest throw is sent again."""


async def first_answer(registry: Registry, channel: Channel, workers: Workers, resent: Resent) -> str:
    """The table as that request left it, from the log."""
    caller, request_id, first = resent
    if first.is_stored:
        if answer := await registry.storage.stored_answer(channel.id, caller, request_id):
            return answer
        raise Refusal("stale_version", "The table has moved on.")
    if (now := channel.settled) and now.version == first.version:
        table = now.copy()
    else:
        table = await registry.as_it_was(channel.id, first.version, workers)
    return await workers.run("history", lambda: _within_bounds(table, caller, first.since))


def _within_bounds(table: Table, caller: str, since: int | None) -> str:
    answer = ""
    for part in snapshot_parts(table, caller, since):
        answer += part
        if len(answer) > LARGEST_ANSWER:
            return snapshot(table, caller, None)
    return answer
