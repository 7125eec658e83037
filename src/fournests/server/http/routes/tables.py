"""Routes for tables."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from fournests.game.writer import write_record
from fournests.server.http.context import Since, TableId, Visit, Visiting, may_create
from fournests.server.http.responses import JSON, download, sends, shape_response, table_response
from fournests.table import commands
from fournests.table.creation import branch_of, imported_table, new_table
from fournests.table.registry import Resent
from fournests.table.resends import first_answer
from fournests.table.shapes.actions import ActionRequest, Branch, NewTable
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import HistoryPage
from fournests.table.shapes.tables import Listing, TableShown, Why
from fournests.table.table import Table
from fournests.table.views.snapshot import history_page

RAW_RECORD = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter(prefix="/api/tables")


@router.get("", response_model=list[Listing])
async def list_tables(visit: Visiting) -> Response:
    """The games that the caller started or has a seat in, the latest first."""
    return shape_response(await visit.registry.listings(visit.caller, visit.workers))


@router.post("", dependencies=[may_create], response_model=TableShown)
async def create_table(new: NewTable, visit: Visiting, since: Since = None) -> Response:
    """Start a game, or a lobby for one."""
    visit.server.count_new_table(visit.address)
    return await _added(visit, new_table(visit.caller, new, visit.registry.now()), since, new.request_id)


@router.post("/import", dependencies=[may_create], openapi_extra=RAW_RECORD, response_model=TableShown)
async def import_table(
    request: Request, visit: Visiting, since: Since = None, keep_real_dice: bool = False
) -> Response:
    """Make a table from a record, sent as the bytes of its file.

    With `keep_real_dice`, a game whose last throws were typed goes on with real dice.
    """
    visit.server.rates.count("imports", visit.server.limits.imports, visit.address)
    record = await request.body()
    table = await visit.workers.run(
        "history",
        lambda: imported_table(visit.caller, record, visit.registry.now, keep_real_dice=keep_real_dice),
    )
    return await _added(visit, table, since)


@router.post("/{id}/branch", dependencies=[may_create], response_model=TableShown)
async def branch(table_id: TableId, point: Branch, visit: Visiting, since: Since = None) -> Response:
    """Try a game again from one of its rolls, with new dice."""
    visit.server.count_new_table(visit.address)
    table = branch_of(await visit.table(table_id), visit.caller, point, visit.registry.now())
    return await _added(visit, table, since, point.request_id)


@router.get("/{id}", response_model=TableShown)
async def get_table(table_id: TableId, visit: Visiting, since: Since = None) -> Response:
    """The table, and what the caller may do at it. Anyone who knows the id may look."""
    return table_response(await visit.table(table_id), visit.caller, since, visit.workers)


@router.get("/{id}/history", response_model=HistoryPage)
async def get_history(table_id: TableId, visit: Visiting, since: Annotated[int, Query(ge=0)] = 0) -> Response:
    """The events of up to 256 throws, from `since` on. Those of the latest throw come with the table."""
    table = (await visit.table(table_id)).copy()
    return Response(await visit.workers.run("history", partial(history_page, table, since)), media_type=JSON)


@router.post("/{id}/actions", response_model=TableShown)
async def act(table_id: TableId, action: ActionRequest, visit: Visiting, since: Since = None) -> Response:
    """Take an action. It is on disk before the answer is sent."""
    channel, workers, caller = visit.channel(table_id), visit.workers, visit.caller
    outcome = await visit.server.act(channel, workers, caller, action, since)
    if isinstance(outcome, Resent):
        return Response(await first_answer(visit.registry, channel, workers, outcome), media_type=JSON)
    return table_response(outcome, caller, since, workers)


@router.get("/{id}/why")
async def why(
    table_id: TableId,
    visit: Visiting,
    origin: Annotated[int, Query(ge=0, le=127)],
    target: Annotated[int | None, Query(ge=0, le=127)] = None,
) -> Why:
    """Why the pawn at ``origin`` cannot go to ``target`` now, or without one, why it cannot move at all."""
    reason = (await visit.table(table_id)).why_not(origin, target)
    return Why(reason=Text.of(reason) if reason else None)


@router.post("/{id}/give-up", response_model=TableShown)
async def give_up(table_id: TableId, visit: Visiting, since: Since = None) -> Response:
    """End the game as it stands, which reveals the dice's secret. For the host."""
    alter = partial(commands.give_up, caller=visit.caller)
    table = await visit.registry.change(visit.channel(table_id), visit.workers, alter)
    return table_response(table, visit.caller, since, visit.workers)


@router.get("/{id}/record", **sends("text/plain"))
async def get_record(table_id: TableId, visit: Visiting) -> Response:
    """The record, as text. It has the dice's secret only once the game is over."""
    game = (await visit.table(table_id)).copy().game
    return download(
        await visit.workers.run("history", partial(write_record, game)), f"game-{table_id[:6]}.nests"
    )


@router.delete("/{id}", status_code=204)
async def delete_table(table_id: TableId, visit: Visiting) -> None:
    """Delete a game for good. While others have seats in it, it stays for them, and the caller leaves it."""
    is_connected = partial(visit.server.presences.is_connected, table_id)
    await visit.registry.delete(visit.channel(table_id), visit.workers, visit.caller, is_connected)


async def _added(visit: Visit, table: Table, since: int | None, request_id: str | None = None) -> Response:
    table = await visit.registry.add(table, visit.workers, request_id)
    return table_response(table, visit.caller, since, visit.workers)
