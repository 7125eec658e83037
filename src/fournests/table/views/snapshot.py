"""A whole table as JSON, a `TableShown`, for one caller."""

import json
from collections.abc import AsyncIterator, Iterator
from functools import partial
from typing import Any

from fournests.game.events import last_throw
from fournests.game.history import History
from fournests.table.protocols import Workers
from fournests.table.shapes.base import to_json
from fournests.table.table import State, Table
from fournests.table.views.events import PART, history_parts
from fournests.table.views.view import rules_json, view_of

FEW_THROWS = 4
SHORT_GAME = 1000
"""The most throws of a game whose summary is worked out on the spot."""
THROWS_A_PAGE = 4 * PART
STUDENT = "student"


def is_quick(table: Table, since: int | None) -> bool:
    """Whether its snapshot is too little work to be worth a worker."""
    game = table.game
    if game.is_over and table.cache.summary is None and game.throw_count > SHORT_GAME:
        return False
    return since is None or since >= last_throw(game) - FEW_THROWS


def snapshot_parts(table: Table, caller: str, since: int | None) -> Iterator[str]:
    """The text in pieces, with the events from the throw ``since`` on, or else those of the latest throw."""
    view, rules = view_of(table), table.game.rules
    first = view.throw if since is None else min(since, view.throw)
    fields = to_json(view.common)[:-1], *view.own(table, caller), f'"rules":{rules_json(rules, rules.name)}'
    yield f'{",".join(fields)},"since":{first},"events":['
    for part in history_parts(table, first, view.throw):
        yield f"{part},"
    yield f"{','.join(view.events)}]}}"


def snapshot(table: Table, caller: str, since: int | None) -> str:
    """The whole text at once."""
    return "".join(snapshot_parts(table, caller, since))


def streamed(table: Table, caller: str, since: int | None, workers: Workers) -> AsyncIterator[str]:
    """The text in pieces that workers make, of the table as it is now."""
    return _made_by(workers, snapshot_parts(table.copy(), caller, since))


async def _made_by(workers: Workers, parts: Iterator[str]) -> AsyncIterator[str]:
    while part := await workers.run("history", partial(next, parts, "")):
        yield part


def history_page(table: Table, since: int) -> str:
    """A `HistoryPage`: some of the events before the latest throw. It is work for a worker."""
    last = last_throw(table.game)
    until = min(since - since % PART + THROWS_A_PAGE, last)
    events = ",".join(history_parts(table, since, until))
    return f'{{"version":{table.version},"until":{max(until, since)},"events":[{events}]}}'


def unkept_table(game: History) -> Any:
    """A game as someone sees it who holds every seat, so that the page draws a position as it does a game."""
    table = Table("", game, State(STUDENT, dict.fromkeys(game.seats, STUDENT)))
    return json.loads(snapshot(table, STUDENT, since=0))
