"""Tables on disk: each is its record, with its secrets apart and the holders of its seats."""

from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, update

from fournests.game.game import Game
from fournests.server.refusals import Refusal
from fournests.server.schemas.tables import Listing
from fournests.server.showing import listing
from fournests.server.storage.database import Database
from fournests.server.storage.schema import answers, dice_secrets, seats, tables
from fournests.server.table import Table

ANSWERS_KEPT = 20
"""For how many of a caller's actions a resend gets its first answer. An older one is refused as stale."""


class Answer(NamedTuple):
    """What a request was told."""

    caller: str
    request_id: str
    answer: str


class TableStore:
    """Every method is one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, table: Table, most: int, request_id: str | None = None) -> str:
        """Store a new table and return its id; for a resent request, the id of the table that it made."""
        hosted = tables.c.host == table.host
        with self._database.writing() as connection:
            if request_id and (
                made := connection.scalar(
                    select(tables.c.id).where(hosted, tables.c.request_id == request_id)
                )
            ):
                return str(made)
            if connection.execute(select(func.count()).where(hosted)).scalar_one() >= most:
                raise Refusal("too_many_tables", f"You can keep {most} games. Delete some first.")
            connection.execute(
                insert(tables).values(id=table.id, host=table.host, request_id=request_id, **_state(table))
            )
            for seat, holder in table.holders.items():
                connection.execute(insert(seats).values(table_id=table.id, seat=seat, holder=holder))
            for secret in table.game._secrets():
                connection.execute(insert(dice_secrets).values(table_id=table.id, secret=secret.hex()))
        return table.id

    def load(self, table_id: str) -> Table:
        """A table as it was last stored."""
        with self._database.reading() as connection:
            row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
            held = connection.execute(select(seats).where(seats.c.table_id == table_id)).all()
            secrets = connection.scalars(
                select(dice_secrets.c.secret).where(dice_secrets.c.table_id == table_id)
            ).all()
        if row is None:
            raise Refusal("not_found", "There is no such game. It may have been deleted.")
        game = Game.parse(row.record)
        game._restore_secrets(map(bytes.fromhex, secrets))
        return Table(table_id, row.host, game, {each.seat: each.holder for each in held}, row.version)

    def update(self, table: Table, answer: Answer | None = None) -> None:
        """Store a table that is one version on from what is stored, with the answer that will say so."""
        previous = (tables.c.id == table.id) & (tables.c.version == table.version - 1)
        changes = update(tables).where(previous).values(_state(table))
        with self._database.writing() as connection:
            if not connection.execute(changes).rowcount:
                raise Refusal("stale_version", "The table was changed from somewhere else.")
            for seat, holder in table.holders.items():
                still_open = (
                    (seats.c.table_id == table.id) & (seats.c.seat == seat) & seats.c.holder.is_(None)
                )
                connection.execute(update(seats).where(still_open).values(holder=holder))
            if answer is not None:
                theirs = (answers.c.table_id == table.id) & (answers.c.caller == answer.caller)
                latest = select(answers.c.version).where(theirs).order_by(answers.c.version.desc())
                connection.execute(
                    insert(answers).values(table_id=table.id, version=table.version, **answer._asdict())
                )
                connection.execute(
                    delete(answers).where(theirs, answers.c.version.not_in(latest.limit(ANSWERS_KEPT)))
                )

    def answer(self, table_id: str, caller: str, request_id: str) -> str | None:
        """What this request was told before, if it has been seen."""
        asked = select(answers.c.answer).filter_by(table_id=table_id, caller=caller, request_id=request_id)
        with self._database.reading() as connection:
            return connection.execute(asked).scalar_one_or_none()

    def listings(self, caller: str) -> list[Listing]:
        """The games that a visitor started or has a seat in, the latest first."""
        seated = tables.c.id.in_(select(seats.c.table_id).where(seats.c.holder == caller))
        theirs = select(tables.c.listing).where(seated | (tables.c.host == caller))
        with self._database.reading() as connection:
            return list(
                map(
                    Listing.model_validate_json,
                    connection.scalars(theirs.order_by(tables.c.played_at.desc())),
                )
            )

    def delete(self, table_id: str) -> None:
        """Remove a table and all that belongs to it."""
        with self._database.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))


def _state(table: Table) -> dict[str, Any]:
    listed = listing(table)
    return {
        "version": table.version,
        "record": table.game.record(),
        "listing": listed.model_dump_json(),
        "played_at": listed.played_at.timestamp(),
    }
