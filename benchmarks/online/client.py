"""Requests and sockets, used as the page uses them."""

import asyncio
import json
from dataclasses import dataclass
from random import Random
from typing import Any, Self

import aiohttp

HOLD_SECONDS = 60
MOVES = ("throw", "step")
KEPT = ("version", "turn", "actions", "status")

chance = Random()


def new_session(address: str = "127.0.0.1") -> Any:
    """One for all visitors from a loopback address, who each send their own cookie."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, local_addr=(address, 0)),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=120),
    )


@dataclass
class Visitor:
    """One browser's requests."""

    session: Any
    url: str
    cookie: str

    @classmethod
    async def new(cls, session: Any, url: str) -> Self:
        async with session.get(f"{url}/api/session") as answer:
            return cls(session, url, answer.headers["Set-Cookie"].partition(";")[0])

    async def request(self, path: str, body: Any = None, *, or_status: int = 200) -> bytes:
        """A GET, or with a body a POST. The answer is empty for ``or_status``, and any other error fails."""
        method = "GET" if body is None else "POST"
        content = {"data" if isinstance(body, bytes) else "json": body}
        async with self.session.request(
            method, self.url + path, headers={"Cookie": self.cookie}, **content
        ) as answer:
            received: bytes = await answer.read()
        assert answer.status in (200, or_status), (path, answer.status, received)
        return received if answer.status == 200 else b""

    async def json(self, path: str, body: Any = None) -> Any:
        return json.loads(await self.request(path, body))


def new_request_id() -> str:
    return "-".join([str(chance.getrandbits(32)) for _ in range(4)])


def action_body(version: int, action: dict[str, Any]) -> dict[str, Any]:
    return {
        "version": version,
        "action": action,
        "request_id": new_request_id(),
        "hold": HOLD_SECONDS,
        "confirm": False,
    }


def socket_message(body: dict[str, Any]) -> str:
    return json.dumps({"type": "action", **body, "acknowledge": True}, separators=(",", ":"))


class TableClient:
    """A socket for each seat. It keeps only the fields that are needed to play."""

    def __init__(self, table_id: str, cookies: list[str]) -> None:
        self.id, self.cookies = table_id, cookies
        self.seats: list[dict[str, Any]] = [{"version": 0} for _ in cookies]
        self.bytes_received = 0
        self._sockets: list[Any] = []
        self._receiving: list[asyncio.Task[None]] = []
        self._wanted = 1
        self._arrived: asyncio.Future[None] | None = None
        self._failure = ""

    @property
    def is_playing(self) -> bool:
        return bool(self.seats[0]["status"] == "playing")

    async def connect(self, session: Any, urls: list[str]) -> None:
        """Spread the sockets over the servers, and wait for each one's snapshot."""
        for seat, cookie in enumerate(self.cookies):
            path = f"{urls[seat % len(urls)]}/api/tables/{self.id}/socket?changes=true"
            self._sockets.append(socket := await session.ws_connect(path, headers={"Cookie": cookie}))
            self._receiving.append(asyncio.create_task(self._receive(socket, self.seats[seat])))
        await self._until_all_have_it()

    async def act(self) -> None:
        """Send a random throw or step, and wait until every socket has its change."""
        turn = self.seats[0]["turn"]
        shown = self.seats[turn]
        offered = [each for each in shown["actions"] if each["type"] in MOVES]
        assert offered, f"no throw or step is offered, and the game is {shown['status']}"
        self._wanted = shown["version"] + 1
        await self._sockets[turn].send_str(
            socket_message(action_body(shown["version"], chance.choice(offered)))
        )
        await self._until_all_have_it()

    def disconnect(self) -> None:
        """Stop receiving. The sockets close with their session."""
        for task in self._receiving:
            task.cancel()

    def _all_have_it(self) -> bool:
        return all(shown["version"] >= self._wanted for shown in self.seats)

    async def _until_all_have_it(self) -> None:
        if not self._failure and not self._all_have_it():
            self._arrived = asyncio.get_running_loop().create_future()
            await self._arrived
        assert not self._failure, self._failure

    async def _receive(self, socket: Any, shown: dict[str, Any]) -> None:
        while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
            self.bytes_received += len(message.data.encode())
            fields = json.loads(message.data)
            if fields.get("type") in ("refusal", "problem"):
                break
            for name in KEPT:
                if name in fields:
                    shown[name] = fields[name]
            if self._all_have_it():
                self._wake()
        self._failure = f"a socket got {message}"
        self._wake()

    def _wake(self) -> None:
        if self._arrived and not self._arrived.done():
            self._arrived.set_result(None)
