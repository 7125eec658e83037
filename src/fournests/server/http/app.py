"""The web application, put together."""

import logging
import mimetypes
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from fournests.errors import FourNestsError
from fournests.page_source import WEB
from fournests.server.http.guard import ARCHIVE_PATH, Guard
from fournests.server.http.page_files import PageFiles
from fournests.server.http.responses import refusal_response
from fournests.server.http.routes import archive, coach, online, owner, rules, site, socket, tables
from fournests.server.http.timing import RequestTiming
from fournests.server.live.messages import add_socket_schemas
from fournests.server.live.services import Services
from fournests.server.live.statuses import invalid_request
from fournests.server.ops.lan import Lan
from fournests.server.ops.limits import Limits
from fournests.server.ops.owner import OwnerKey
from fournests.server.storage.database import Database
from fournests.table.refusals import Refusal, as_refusal
from fournests.table.shapes.common import Problem

PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
HTTP_CODES = {404: "not_found", 405: "method_not_allowed"}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": "Refused; the code says why."}
    for status in (422, "4XX", 503, 507)
}

log = logging.getLogger(__name__)


class _Compression(GZipMiddleware):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """An action's answer is small and urgent, and an archive is compressed already."""
        goes_as_it_is = scope.get("path", "").endswith(("/actions", ARCHIVE_PATH))
        await (self.app if goes_as_it_is else super().__call__)(scope, receive, send)


class Api(FastAPI):
    """The routes alone, which is enough to describe them."""

    def __init__(self) -> None:
        super().__init__(
            title="Four Nests",
            version=version("fournests"),
            lifespan=_lifespan,
            responses=PROBLEMS,
            docs_url=None,  # those pages load their scripts from elsewhere
            redoc_url=None,
        )
        for module in (tables, archive, site, owner, rules, online, coach, socket):
            self.include_router(module.router)

    def openapi(self) -> dict[str, Any]:
        """With the socket's messages."""
        document = super().openapi()
        add_socket_schemas(document["components"]["schemas"])
        return document


def create_app(
    database: Database, owner_key: OwnerKey, lan: Lan, host_names: Collection[str], limits: Limits
) -> FastAPI:
    """The routes and the page, over an open database."""
    services = Services(database, owner_key, lan, limits)
    app = Api()
    app.state.services = services
    _add_page(app)
    for kind in (FourNestsError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer_error)
    app.add_middleware(_Compression, minimum_size=1000, compresslevel=5)
    cookie = f"fournests-{services.site.database_id}"
    app.add_middleware(Guard, cookie=cookie, host_names=host_names, limits=limits, rates=services.rates)
    app.add_middleware(RequestTiming, metrics=services.metrics)
    return app


def _add_page(app: FastAPI) -> None:
    """Route only the page's own files and folders, so that a wrong method on the API still gives 405."""
    for suffix, media_type in PAGE_TYPES.items():
        mimetypes.add_type(media_type, suffix)  # Windows may have other ideas in its registry
    files = PageFiles(directory=WEB, html=True)
    entries = [entry for entry in WEB.iterdir() if entry.suffix != ".ts"]  # only the type checker reads those
    paths = [f"/{entry.name}" + ("/{file:path}" if entry.is_dir() else "") for entry in entries]
    app.router.routes += [Route(path, files, methods=["GET"]) for path in ("/", *paths)]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    if services.site.settings.open_to_network:
        services.lan.open(app, may_wait=True)
    async with services.running():
        log.info("Serving")
        yield
        await services.tunnel.close()
        await services.lan.close()
    log.info("Stopped")


async def _answer_error(_request: Request, error: Exception) -> Response:
    if isinstance(error, FourNestsError):
        return refusal_response(as_refusal(error))
    if isinstance(error, HTTPException):
        code = HTTP_CODES.get(error.status_code, "bad_request")
        return refusal_response(Refusal(code, f"{error.detail}."), error.headers)
    assert isinstance(error, RequestValidationError)
    return refusal_response(invalid_request(error.errors()[0]))
