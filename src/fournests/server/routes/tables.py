"""Routes for tables."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from fournests.rules.explanations.reasons import why_stuck
from fournests.rules.notation.attempt import Attempt
from fournests.rules.state.step import Step
from fournests.server import acts
from fournests.server.acts.asking import Asking
from fournests.server.acts.seats import depart
from fournests.server.guard import address_of
from fournests.server.new_tables import branch_of, imported_table, new_table
from fournests.server.refusals import Refusal
from fournests.server.schemas.actions import ActionRequest, Branch, NewTable
from fournests.server.schemas.common import Text
from fournests.server.schemas.seating import Rematch
from fournests.server.schemas.tables import Listing, TableShown, Why
from fournests.server.services import Caller, Server, Services, may_create
from fournests.server.table import Table
from fournests.text import Message

TableId = Annotated[str, Path(alias="id")]
Since = Annotated[
    int | None, Query(ge=0, description="The first throw whose events are wanted; the latest if left out.")
]
JSON = "application/json"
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


@router.post("", dependencies=[may_create], response_model=TableShown)
async def create_table(
    new: NewTable, request: Request, server: Server, caller: Caller, since: Since = None
) -> Response:
    """Start a game, or a lobby for one."""
    server.rates.count("new tables", server.limits.new_tables, address_of(request))
    return await _added(server, new_table(caller, new), since, new.request_id)


@router.post("/import", dependencies=[may_create], openapi_extra=RAW_RECORD, response_model=TableShown)
async def import_table(request: Request, server: Server, caller: Caller, since: Since = None) -> Response:
    """Make a table from a record, sent as the bytes of its file."""
    server.rates.count("imports", server.limits.imports, address_of(request))
    return await _added(server, await asyncio.to_thread(imported_table, caller, await request.body()), since)


@router.post("/{id}/branch", dependencies=[may_create], response_model=TableShown)
async def branch(
    table_id: TableId, point: Branch, request: Request, server: Server, caller: Caller, since: Since = None
) -> Response:
    """Try a game again from one of its rolls, with new dice."""
    server.rates.count("new tables", server.limits.new_tables, address_of(request))
    table = await server.hall.look(table_id, lambda original: branch_of(original, caller, point))
    return await _added(server, table, since, point.request_id)


@router.get("/{id}", response_model=TableShown)
async def get_table(table_id: TableId, server: Server, caller: Caller, since: Since = None) -> Response:
    """The table, and what the caller may do at it. Anyone who knows the id may look."""
    return Response(await server.hall.shown(table_id, caller, since), media_type=JSON)


@router.post("/{id}/actions", response_model=TableShown)
async def act(
    table_id: TableId,
    action: ActionRequest,
    request: Request,
    server: Server,
    caller: Caller,
    since: Since = None,
) -> Response:
    """Take an action. It is on disk before the answer is sent."""
    if isinstance(action.action, Rematch):
        server.rates.count("new tables", server.limits.new_tables, address_of(request))
        await server.hall.look(table_id, partial(_check_rematch, server))
    asking = Asking(caller, action, partial(server.register.is_connected, table_id))
    return Response(await server.hall.act(table_id, asking, since), media_type=JSON)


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


@router.post("/{id}/give-up", response_model=TableShown)
async def give_up(table_id: TableId, server: Server, caller: Caller, since: Since = None) -> Response:
    """End the game with no winner, which reveals the dice's secret. For the host."""
    await server.hall.change(table_id, lambda table: acts.give_up(table, caller))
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
    """Delete a game for good. While others have seats in it, it stays for them, and the caller leaves it."""

    def others_stay(table: Table) -> bool:
        has_others = bool({table.host, *table.holders.values()} - {caller, None})
        return has_others and (caller == table.host or bool(table.seats_of(caller)))

    def check(table: Table) -> None:
        table.check_host(caller)
        if others_stay(table):
            raise Refusal("stale_version", "Somebody has just sat down.")

    if await server.hall.look(table_id, others_stay):
        await server.hall.change(table_id, partial(depart, visitor=caller))
    else:
        await server.hall.delete(table_id, check)


async def _added(
    server: Services, table: Table, since: int | None, request_id: str | None = None
) -> Response:
    room = server.hall.room(await asyncio.to_thread(server.tables.add, table, request_id))
    shown = await get_table(room.id, server, table.host, since)
    server.attendant.consider(room)
    return shown


def _check_rematch(server: Services, table: Table) -> None:
    """A rematch is one more table of the host's."""
    if table.game.is_over and table.state.rematch is None:
        server.check_may_create(table.host)
        server.tables.check_room(table.host)
