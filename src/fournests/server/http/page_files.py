"""The page's files, sent without their block comments: those hold its types, and a fifth of its weight."""

import os
import re
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

OPENS_A_LINE = re.compile(r"^ */\*.*?\*/", re.MULTILINE | re.DOTALL)
"""Further along a line, the same characters could be part of a string."""


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a browser's errors point into the source."""
    return OPENS_A_LINE.sub(lambda comment: "\n" * comment[0].count("\n"), source)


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
