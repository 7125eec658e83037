"""Answers that a browser saves as a file."""

from pathlib import PurePath
from typing import Any

from fastapi import Response

TYPES = {".gif": "image/gif", ".html": "text/html", ".png": "image/png", ".svg": "image/svg+xml"}


def sends(media_type: str) -> dict[str, Any]:
    """What a route that answers with a file tells OpenAPI."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def download(content: str | bytes, name: str) -> Response:
    """A file to be saved under this name."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=TYPES[PurePath(name).suffix], headers=headers)
