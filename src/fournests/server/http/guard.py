"""What every request and socket passes first: where it is from, how often, how large, and whose it is."""

import ipaddress
import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fournests.game.record import MOST_BYTES
from fournests.server.http.responses import refusal_response
from fournests.server.ops.limits import LARGEST_BODY, Limits, RateLimiter
from fournests.server.ops.tunnel import TUNNEL_HOST
from fournests.table import archive_file
from fournests.table.refusals import Refusal

ARCHIVE_PATH = "/api/archive"
LARGEST_BODIES = {"/api/tables/import": MOST_BYTES, ARCHIVE_PATH: archive_file.MOST_BYTES}
TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
COOKIE_LIFETIME = 400 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by. One home has a whole /64 of IPv6 addresses."""
    address = connection.client.host if connection.client else ""
    if ":" in address and "." not in address:
        with suppress(ValueError):
            return str(ipaddress.ip_network((address, 64), strict=False))
    return address


class Guard:
    """Middleware. It leaves the hash of the visitor's cookie in ``state.visitor``."""

    def __init__(
        self, app: ASGIApp, cookie: str, host_names: Collection[str], limits: Limits, rates: RateLimiter
    ) -> None:
        self._app, self._cookie, self._limits, self._rates = app, cookie, limits, rates
        self._host_names = {"localhost", *(name.lower() for name in host_names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        given = connection.cookies.get(self._cookie, "")
        token = given if TOKEN.fullmatch(given) else secrets.token_urlsafe(32)
        connection.state.visitor = sha256(token.encode()).hexdigest()
        # Another site's request comes without the cookie, and must not replace it.
        gives_cookie = (token != given or scope["path"] == "/api/session") and not _is_cross_site(connection)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault(
                    "Cache-Control", "no-store" if scope["path"].startswith("/api") else "no-cache"
                )
                if gives_cookie:
                    cookie = (
                        f"{self._cookie}={token}; Max-Age={COOKIE_LIFETIME}; Path=/; HttpOnly; SameSite=Lax"
                    )
                    headers.append("Set-Cookie", cookie + ("; Secure" if scope["scheme"] == "https" else ""))
            await send(message)

        try:
            self._check_source(connection)
            self._rates.count("requests", self._limits.requests, address_of(connection))
            if scope["type"] == "http":
                receive = await _bounded_body(connection, receive)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_with_headers)
            return
        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check_source(self, connection: HTTPConnection) -> None:
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        if not self._is_our_host(host) and host != connection.scope.get(TUNNEL_HOST):
            raise Refusal(
                "unknown_host", "This server does not go by that name. Start it with --allow-host NAME."
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refusal("foreign_origin", "Pages of other sites may not use this server.")

    def _is_our_host(self, host: str) -> bool:
        """An address is safe. A name could be another site's, pointed here to get round the browser."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


def _is_cross_site(connection: HTTPConnection) -> bool:
    headers = connection.headers
    return headers.get("sec-fetch-site") == "cross-site" and headers.get("sec-fetch-dest") != "document"


async def _bounded_body(connection: HTTPConnection, receive: Receive) -> Receive:
    """Read the body, refusing it as soon as it is too large, and return a way to receive it again."""
    path = connection.scope["path"]
    most = LARGEST_BODIES.get(path, LARGEST_BODY)
    too_large = (
        archive_file.too_large()
        if path == ARCHIVE_PATH
        else Refusal("too_large", f"That request is larger than the {most:,} bytes allowed.")
    )
    if int(connection.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > most:
            raise too_large
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [message]

    async def receive_again() -> Message:
        return waiting.pop() if waiting else await receive()

    return receive_again
