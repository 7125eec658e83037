"""How much one visitor may ask for. Each limit is far above what playing takes."""

import math
import time
from dataclasses import dataclass

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from fournests.server.refusals import Refusal

LARGEST_BODY = 16_384
LARGEST_SOCKET_MESSAGE = 1024


@dataclass(frozen=True)
class Limits:
    """Rates and sockets count by address, and what is kept counts by visitor."""

    requests: str = "4000 per 10 seconds"
    new_tables: str = "120 per minute"
    imports: str = "30 per minute"
    sockets: int = 64
    tables: int = 2000
    house_rules: int = 50


class RateLimiter:
    """Counts what each address does."""

    def __init__(self) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def count(self, kind: str, rate: str, address: str) -> None:
        """Count one more, or refuse it with the time to wait."""
        limit = parse(rate)
        if not self._windows.hit(limit, kind, address):
            wait = max(
                math.ceil(self._windows.get_window_stats(limit, kind, address).reset_time - time.time()), 1
            )
            message = f"The limit on {kind} is {rate}. Try again in {wait} s."
            raise Refusal("too_many_requests", message, headers={"Retry-After": str(wait)})
