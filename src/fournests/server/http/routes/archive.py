"""Routes for all of a visitor's games in one file."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from fastapi import APIRouter, Request, Response

from fournests.server.http.context import Visit, Visiting, may_create
from fournests.server.http.guard import ARCHIVE_PATH
from fournests.server.http.responses import download, sends, shape_response
from fournests.server.http.routes.tables import RAW_RECORD
from fournests.table.archive import FILE_NAME, ArchiveImported, read_archive, write_archive
from fournests.table.refusals import too_many

BUSY_SECONDS = 10

router = APIRouter(prefix=ARCHIVE_PATH)


@router.get("", **sends("application/zip"))
async def get_archive(visit: Visiting) -> Response:
    """The caller's games and house rules. It has no secret of a game that is still going on."""
    with _one_at_a_time(visit):
        content = await write_archive(
            visit.registry, visit.server.house_rules, visit.caller, visit.workers, with_secrets=False
        )
    return download(content, FILE_NAME)


@router.post("", dependencies=[may_create], openapi_extra=RAW_RECORD, response_model=ArchiveImported)
async def import_archive(request: Request, visit: Visiting) -> Response:
    """Add the games and house rules that the caller does not have yet, from the bytes of an archive."""
    server = visit.server
    server.rates.count("imports", server.limits.imports, visit.address)
    count_game = partial(server.rates.count, "imported games", server.limits.imported_games, visit.address)
    content = await request.body()
    with _one_at_a_time(visit):
        imported = await read_archive(
            content, visit.registry, server.house_rules, visit.caller, visit.workers, count_game=count_game
        )
    return shape_response(imported)


@contextmanager
def _one_at_a_time(visit: Visit) -> Iterator[None]:
    """For each address, since an archive stays in memory for as long as its work waits."""
    if visit.address in (busy := visit.server.archiving):
        raise too_many("One archive at a time is saved or imported for an address.", BUSY_SECONDS)
    busy.add(visit.address)
    try:
        yield
    finally:
        busy.remove(visit.address)
