"""Answers: shapes as JSON, tables, refusals, and files that a browser saves."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from starlette.responses import Response, StreamingResponse

from fournests.server.live.statuses import STATUS
from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal
from fournests.table.shapes.base import to_json
from fournests.table.table import Table
from fournests.table.views.snapshot import is_quick, snapshot, streamed

JSON = "application/json"
TYPES = {
    ".gif": "image/gif",
    ".html": "text/html",
    ".nests": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}


def shape_response(shape: object) -> Response:
    """Anything that `to_json` takes."""
    return Response(to_json(shape), media_type=JSON)


def table_response(table: Table, caller: str, since: int | None, workers: Workers) -> Response:
    """A table as it is at this instant. A long history is worked out and sent a part at a time."""
    if is_quick(table, since):
        return Response(snapshot(table, caller, since), media_type=JSON)
    return StreamingResponse(streamed(table, caller, since, workers), media_type=JSON)


def refusal_response(refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    """A refusal as it is sent."""
    if refusal.retry_after:
        headers = {"Retry-After": str(refusal.retry_after)}
    return Response(to_json(refusal.problem), STATUS[refusal.code], headers, JSON)


def sends(media_type: str) -> dict[str, Any]:
    """What a route that answers with a file tells OpenAPI."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def download(content: str | bytes, name: str) -> Response:
    """A file to be saved under this name."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=TYPES[PurePath(name).suffix], headers=headers)
