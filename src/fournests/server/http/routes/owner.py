"""Routes for the owner's screen: every table, a backup, and the tunnel."""

import asyncio
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from starlette.background import BackgroundTask
from starlette.responses import FileResponse

from fournests.server.http.context import TableId, Visiting, only_the_owner
from fournests.server.http.responses import sends
from fournests.server.http.routes.site import session
from fournests.server.http.schemas.site import KeptTable, KeptTables, Session
from fournests.server.storage.backup import write_backup
from fournests.table.views.listing import line_of

TABLES_A_PAGE = 50
BACKUP = "application/vnd.sqlite3"

router = APIRouter(prefix="/api/owner", dependencies=[Depends(only_the_owner)])


@router.get("/tables")
async def list_all_tables(visit: Visiting, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> KeptTables:
    """Everybody's tables, a page at a time."""
    total, page = await visit.server.tables.all_listed(skip, TABLES_A_PAGE)
    tables = [
        KeptTable(id=each.id, played_at=datetime.fromtimestamp(each.played_at, UTC), listing=line_of(each))
        for each in page
    ]
    return KeptTables(total=total, tables=tables)


@router.delete("/tables/{id}", status_code=204)
async def delete_any_table(table_id: TableId, visit: Visiting) -> None:
    """Delete a table for all who sit there."""
    channel = visit.channel(table_id)
    async with channel.lock:
        await visit.server.tables.delete(table_id, None)
        channel.table = None
    channel.fall_behind()


@router.get("/backup", **sends(BACKUP))
async def get_backup(visit: Visiting) -> Response:
    """As ``fournests backup`` writes it."""
    folder = TemporaryDirectory(prefix="fournests-")
    file = Path(folder.name, f"fournests-{date.today()}.backup")
    await asyncio.to_thread(write_backup, visit.server.database, file)
    return FileResponse(
        file, media_type=BACKUP, filename=file.name, background=BackgroundTask(folder.cleanup)
    )


@router.post("/tunnel")
async def open_tunnel(request: Request, visit: Visiting) -> Session:
    """Start sharing over the internet. The session tells how that goes."""
    visit.server.tunnel.open(request.app)
    return await session(visit)


@router.delete("/tunnel")
async def close_tunnel(visit: Visiting) -> Session:
    """Stop sharing over the internet."""
    await visit.server.tunnel.close()
    return await session(visit)
