"""Serving the page's files."""

import os
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fournests.page_source import without_comments


class PageFiles(StaticFiles):
    """Static files, with scripts and style sheets made lighter."""

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        """The file, or word that the browser's copy is still good."""
        whole, path = super().file_response(full_path, stat_result, scope, status_code), Path(full_path)
        if not isinstance(whole, FileResponse) or path.suffix not in (".js", ".css"):
            return whole
        headers = {name: whole.headers[name] for name in ("content-type", "etag", "last-modified")}
        return Response(without_comments(path.read_text(encoding="utf-8")), status_code, headers)
