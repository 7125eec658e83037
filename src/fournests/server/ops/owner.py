"""The owner: whoever opens a one-time link, which only someone who can read the data folder can make."""

import hmac
import re
import secrets
import time
from pathlib import Path

from fournests.game.decoding import decoded
from fournests.game.files import OWNER_ONLY, explained, read_limited, write_whole
from fournests.game.locks import locked
from fournests.text.tidy import plain_mark

LINK_LIFETIME = 7 * 24 * 3600
SECRET = re.compile(r"[!-~]{32,256}")
LONGEST_FILE = 4096
LOCK_SECONDS = 10


class OwnerKey:
    """Makes and checks owner links. It is created on first use."""

    def __init__(self, folder: Path) -> None:
        self._key = _secret_in(folder / "owner.key")
        self._metrics_token = _secret_in(folder / "metrics.token")

    def admits_to_metrics(self, authorization: str) -> bool:
        """Whether this header has the token that is good for reading metrics, and for nothing else."""
        scheme, _, token = authorization.encode(errors="replace").partition(b" ")
        return scheme.lower() == b"bearer" and hmac.compare_digest(token.strip(), self._metrics_token)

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
    """The one word in a file, however an editor saved it. A missing or empty file gets a new one."""
    with explained("use", path), locked(path, wait=LOCK_SECONDS):
        text = decoded(read_limited(path)[:LONGEST_FILE]) if path.exists() else ""
        secret = "".join(filter(plain_mark, text)).strip()
        if not secret:
            secret = secrets.token_hex(32)
            write_whole(path, secret + "\n", OWNER_ONLY)
        if not SECRET.fullmatch(secret):
            raise OSError("it must hold one word of 32 to 256 characters. Delete it, and a new one is made")
        return secret.encode()
