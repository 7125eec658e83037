"""How much one visitor may ask for. Each limit is far above what playing takes."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from threading import Lock
from typing import Any, Self

from cachetools import TLRUCache
from limits import parse

from fournests.errors import InvalidValue
from fournests.table.refusals import too_many
from fournests.text.spelling import quoted, unknown

LARGEST_BODY = 16_384
LARGEST_SOCKET_MESSAGE = 1024
MOST_SOCKETS_AT_A_TABLE = 200
"""Who is at a table must fit into one of PostgreSQL's notices."""
MOST_WINDOWS = 200_000

_rate = cache(parse)


@dataclass(frozen=True)
class Limits:
    """Rates and sockets count by address, and what is kept counts by visitor."""

    requests: str = "4000 per 10 seconds"
    new_tables: str = "120 per minute"
    imports: str = "30 per minute"
    imported_games: str = "5000 per hour"
    """From archives."""
    guesses: str = "20 per minute"
    """Of short codes and private links, and requests for seats."""
    passwords: str = "10 per 10 minutes"
    all_passwords: str = "30 per minute"
    reactions: str = "10 per 30 seconds"
    """For one seat."""
    sockets: int = 64
    all_sockets: int = 5000
    tables: int = 2000
    all_tables: int = 100_000
    house_rules: int = 50
    thinking: int = 30
    """Seconds of processor time a minute."""
    idle: int = 120
    """Seconds for which a table that nobody uses stays in memory."""

    @classmethod
    def parse(cls, settings: Iterable[str]) -> Self:
        """The usual limits, changed by settings such as ``sockets=200`` and ``imports=5/minute``."""
        is_rate = {field.name: isinstance(field.default, str) for field in fields(cls)}
        changes: dict[str, Any] = {}
        for name, _, value in (setting.partition("=") for setting in settings):
            if name not in is_rate:
                raise InvalidValue(unknown("limit", name, list(is_rate)))
            try:
                amount = _rate(value).amount if is_rate[name] else int(value)
            except ValueError:
                amount = 0
            if not 0 < amount <= 10**9:
                example = (
                    "a rate such as 20/minute" if is_rate[name] else "a whole number from 1 to a billion"
                )
                raise InvalidValue(f"The limit {name} is {example}, not {quoted(value)}.")
            changes[name] = value if is_rate[name] else amount
        return cls(**changes)


@dataclass
class _Window:
    end: float
    used: int = 0


class RateLimiter:
    """Counts what each address does, in windows that begin with its first request.

    The store that comes with ``limits`` starts a thread for nearly every request, which is too slow.
    """

    def __init__(self) -> None:
        self._windows: TLRUCache[tuple[str, str], _Window] = TLRUCache(
            MOST_WINDOWS, lambda _key, window, _now: window.end
        )
        self._lock = Lock()

    def count(self, kind: str, rate: str, address: str) -> None:
        """Count one more, or refuse it with the time to wait."""
        limit, now = _rate(rate), time.monotonic()
        with self._lock:
            if (window := self._windows.get((kind, address))) is None:
                window = self._windows[kind, address] = _Window(now + limit.get_expiry())
            window.used += 1
        if window.used > limit.amount:
            raise too_many(f"The limit on {kind} is {rate}.", window.end - now)
