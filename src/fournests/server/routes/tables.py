"""Routes for tables."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from fournests.rules.attempt import Attempt
from fournests.rules.reasons import why_stuck
from fournests.rules.step import Step
from fournests.server.guard import address_of
from fournests.server.new_tables import imported_table, new_table
from fournests.server.schemas.actions import ActionRequest, NewTable
from fournests.server.schemas.common import Text
from fournests.server.schemas.tables import Listing, TableShown, Why
from fournests.server.services import Caller, Server, may_create
from fournests.server.showing import show
from fournests.server.table import Table
from fournests.text import Message

TableId = Annotated[str, Path(alias="id")]
Since = Annotated[
    int | None, Query(ge=0, description="The first throw whose events are wanted; the latest if left out.")
]
RAW_RECORD = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter(prefix="/api/tables")


@router.get("")
def list_tables(server: Server, caller: Caller) -> list[Listing]:
    """The games that the caller started or has a seat in, the latest first."""
    return server.tables.listings(caller)


@router.post("", dependencies=[may_create])
async def create_table(
    new: NewTable, request: Request, server: Server, caller: Caller, since: Since = None
) -> TableShown:
    """Start a game."""
    server.rates.count("new tables", server.limits.new_tables, address_of(request))
    table_id = await asyncio.to_thread(
        server.tables.add, new_table(caller, new), server.limits.tables, new.request_id
    )
    return await get_table(table_id, server, caller, since)


@router.post("/import", dependencies=[may_create], openapi_extra=RAW_RECORD)
async def import_table(request: Request, server: Server, caller: Caller, since: Since = None) -> TableShown:
    """Make a table from a record, sent as the bytes of its file."""
    server.rates.count("imports", server.limits.imports, address_of(request))
    table = await asyncio.to_thread(imported_table, caller, await request.body())
    return await get_table(
        await asyncio.to_thread(server.tables.add, table, server.limits.tables), server, caller, since
    )


@router.get("/{id}")
async def get_table(table_id: TableId, server: Server, caller: Caller, since: Since = None) -> TableShown:
    """The table, and what the caller may do at it. Anyone who knows the id may look."""
    return await server.hall.look(table_id, lambda table: show(table, caller, since))


@router.post("/{id}/actions", response_model=TableShown)
async def act(
    table_id: TableId, action: ActionRequest, server: Server, caller: Caller, since: Since = None
) -> Response:
    """Take one of the table's actions. It is on disk before the answer is sent."""
    return Response(await server.hall.act(table_id, caller, action, since), media_type="application/json")


@router.get("/{id}/why")
async def why(
    table_id: TableId,
    server: Server,
    origin: Annotated[int, Query(ge=0, le=127)],
    target: Annotated[int | None, Query(ge=0, le=127)] = None,
) -> Why:
    """Why the pawn at ``origin`` cannot go to ``target`` now, or without one, why it cannot move at all."""

    def reason(table: Table) -> Message | Step | None:
        if target is None and table.game.roll:
            return why_stuck(table.game.roll, origin)
        return table.judge(Attempt(origin, target or 0))

    found = await server.hall.look(table_id, reason)
    return Why(reason=Text.of(found) if isinstance(found, Message) else None)


@router.post("/{id}/give-up")
async def give_up(table_id: TableId, server: Server, caller: Caller, since: Since = None) -> TableShown:
    """End the game with no winner, which reveals the dice's secret. For the host."""
    await server.hall.change(table_id, lambda table: table.give_up(caller))
    return await get_table(table_id, server, caller, since)


@router.get("/{id}/record", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def get_record(table_id: TableId, server: Server) -> Response:
    """The record, as text. It has the dice's secret only once the game is over."""
    record = await server.hall.look(table_id, lambda table: table.game.record())
    return PlainTextResponse(
        record, headers={"Content-Disposition": f'attachment; filename="game-{table_id[:6]}.nests"'}
    )


@router.delete("/{id}", status_code=204)
async def delete_table(table_id: TableId, server: Server, caller: Caller) -> None:
    """Delete a game for good. For the host."""
    await server.hall.delete(table_id, caller)
