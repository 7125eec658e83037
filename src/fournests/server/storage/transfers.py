"""The private links that move seats to another device. Only the hash of each is kept."""

import secrets
import time
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import delete, insert, update

from fournests.server.storage.database import Database
from fournests.server.storage.schema import transfers
from fournests.table.refusals import Refusal

LIFETIME = 24 * 3600
TOKEN_BYTES = 24


class Claim(NamedTuple):
    """What a link is for."""

    table_id: str
    giver: str
    seat: int | None


class TransferStore:
    """A link is claimed, the seats move, and it is spent. Its taker can repeat that safely after a crash."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def new_token(self, claim: Claim) -> str:
        """Make a link, which cancels the last for the same seats."""
        token, now = secrets.token_urlsafe(TOKEN_BYTES), time.time()
        with self._database.writing() as connection:
            connection.execute(delete(transfers).where(transfers.c.expires_at < now))
            connection.execute(delete(transfers).filter_by(**claim._asdict()))
            connection.execute(
                insert(transfers).values(hash=_hash(token), expires_at=now + LIFETIME, **claim._asdict())
            )
        return token

    def claim(self, token: str, taker: str) -> Claim:
        """Keep a link for this taker alone. A giver who opens their own uses nothing up."""
        columns = transfers.c
        usable = (columns.hash == _hash(token)) & (columns.expires_at > time.time())
        with self._database.writing() as connection:
            row = connection.execute(transfers.select().where(usable)).first()
            if row is None or row.taker not in (None, taker):
                raise Refusal("not_found", "This link has been used, or has run out.")
            if taker != row.giver:
                connection.execute(update(transfers).where(usable).values(taker=taker))
        return Claim(row.table_id, row.giver, row.seat)

    def spend(self, token: str) -> None:
        """From now on the link gives its taker only what they have."""
        with self._database.writing() as connection:
            connection.execute(
                update(transfers).where(transfers.c.hash == _hash(token)).values(giver=transfers.c.taker)
            )


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
