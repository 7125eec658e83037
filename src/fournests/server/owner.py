"""The owner: whoever opens a one-time link, which only someone who can read the data folder can make."""

import hmac
import secrets
import time
from pathlib import Path

from fournests.game.files import OWNER_ONLY, explained, write_whole

LINK_LIFETIME = 7 * 24 * 3600


class OwnerKey:
    """Makes and checks owner links. It is created on first use."""

    def __init__(self, folder: Path) -> None:
        self._key = _secret_in(folder / "owner.key")
        self._metrics_token = _secret_in(folder / "metrics.token").strip()

    def admits_to_metrics(self, authorization: str) -> bool:
        """Whether this header has the token that is good for reading metrics, and for nothing else."""
        return hmac.compare_digest(authorization.encode(errors="replace"), b"Bearer " + self._metrics_token)

    def new_link(self) -> str:
        """The token for one link."""
        body = f"{int(time.time()) + LINK_LIFETIME:x}-{secrets.token_hex(4)}"
        return f"{body}-{self._signature(body)}"

    def is_genuine(self, token: str) -> bool:
        """Whether this key made the token, and it has not run out. The database knows if it was used."""
        body, _, signature = token.rpartition("-")
        signed = token.isascii() and hmac.compare_digest(signature, self._signature(body))
        return signed and time.time() < int(body.partition("-")[0], 16)

    def _signature(self, body: str) -> str:
        return hmac.new(self._key, body.encode(), "sha256").hexdigest()[:24]


def _secret_in(path: Path) -> bytes:
    with explained("use", path):
        if not path.exists() or not path.stat().st_size:
            write_whole(path, secrets.token_hex(32) + "\n", OWNER_ONLY)
        return path.read_bytes()
