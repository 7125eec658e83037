"""Middleware that times each request, for the metrics and the log."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fournests.server.ops.logs import table_tag
from fournests.server.ops.metrics import Metrics

log = logging.getLogger(__name__)


class RequestTiming:
    """A request is named by its route, never by its path, which may hold a link's secret."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        finally:
            self._note(scope, status, time.perf_counter() - began)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.requests.labels(route, status).observe(seconds)
        if log.isEnabledFor(logging.INFO):
            facts = {
                "method": scope["method"],
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 1),
            }
            facts["address"] = (scope.get("client") or [""])[0]
            if table_id := scope.get("path_params", {}).get("id"):
                facts["table"] = table_tag(table_id)
            log.info("Request", extra=facts)
