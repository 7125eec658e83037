"""Finding, loading, adding and deleting tables."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, delete, func, select

from fournests.errors import InvalidRecord
from fournests.game.game import Game, history_of
from fournests.server.limits import Limits
from fournests.server.logs import table_tag
from fournests.server.refusals import Overtaken, Refusal, too_many
from fournests.server.schemas.tables import Listing
from fournests.server.storage.catching_up import catch_up
from fournests.server.storage.database import Database
from fournests.server.storage.rows import add_table
from fournests.server.storage.schema import answers, dice_secrets, seats, tables
from fournests.server.table import State, Table

NO_SUCH_GAME = "There is no such game. It may have been deleted."
DUE_AT_ONCE = 500
HOUR = 3600

ID = bindparam("table", type_=tables.c.id.type)
ROW = select(tables).where(tables.c.id == ID)
HOLDERS = select(seats.c.seat, seats.c.holder).where(seats.c.table_id == ID).order_by(seats.c.seat)
SECRETS = select(dice_secrets.c.secret).where(dice_secrets.c.table_id == ID)
ANSWERED = (
    select(answers.c.caller, answers.c.request_id).where(answers.c.table_id == ID).order_by(answers.c.version)
)

log = logging.getLogger(__name__)


class TableStore:
    """Every method is one transaction."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self.is_shared = database.is_shared

    def add(self, table: Table, request_id: str | None = None) -> str:
        """Store a new table and return its id; for a resent request, the id of the table that it made."""
        made = select(tables.c.id).where(tables.c.host == table.host, tables.c.request_id == request_id)
        with self._database.writing() as connection:
            if request_id and (earlier := connection.scalar(made)):
                return str(earlier)
            self._check_room(connection, table.host)
            add_table(connection, table, request_id)
        return table.id

    def check_room(self, host: str) -> None:
        """Refuse if this visitor can have no more tables."""
        with self._database.reading() as connection:
            self._check_room(connection, host)

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """A table as it was last stored: ``known`` itself if that is so, which is otherwise used up."""
        which = {"table": table_id}
        with self._database.reading() as connection:
            row = connection.execute(ROW, which).first()
            if row is None:
                raise Refusal("not_found", NO_SUCH_GAME)
            if known and known.version == row.version:
                return known
            holders = {each.seat: each.holder for each in connection.execute(HOLDERS, which)}
            secrets = connection.scalars(SECRETS, which).all()
            answered = defaultdict(list)
            for caller, request_id in connection.execute(ANSWERED, which):
                answered[caller].append(request_id)
        try:
            game = known.game if known and catch_up(known.game, row.record) else _game(row.record, secrets)
            state = State.model_validate_json(row.state)
        except ValueError as error:
            cause = f" {error}" if isinstance(error, InvalidRecord) else ""
            raise Refusal("invalid_record", f"This stored game is damaged.{cause}") from None
        table = Table(table_id, row.host, game, holders, row.version, state, row.code, dict(answered))
        if known:
            table.written = known.written
        return table

    def with_code(self, code: str) -> str:
        """The id of the table that has a short code."""
        with self._database.reading() as connection:
            if (found := connection.scalar(select(tables.c.id).where(tables.c.code == code))) is None:
                raise Refusal("not_found", "No game has that code.")
        return str(found)

    def due(self, when: float) -> list[str]:
        """The tables at which the server has had something to do since this time, the longest first."""
        overdue = select(tables.c.id).where(tables.c.due_at <= when).order_by(tables.c.due_at)
        with self._database.reading() as connection:
            return list(connection.scalars(overdue.limit(DUE_AT_ONCE)))

    def listings(self, caller: str) -> list[Listing]:
        """The games that a visitor hosts or has a seat in, the latest first."""
        held = select(seats.c.table_id, seats.c.seat).where(seats.c.holder == caller)
        hosted = select(tables.c.id).where(tables.c.host == caller)
        theirs = tables.c.id.in_(hosted.union(held.with_only_columns(seats.c.table_id)))
        listed = select(tables.c.id, tables.c.listing, tables.c.host).where(theirs)
        with self._database.reading() as connection:
            mine = {(table_id, seat) for table_id, seat in connection.execute(held)}
            rows = connection.execute(listed.order_by(tables.c.played_at.desc())).all()
        listings = []
        for table_id, stored, host in rows:
            try:
                listing = Listing.model_validate_json(stored)
            except ValidationError:
                log.warning("A damaged game is left out of a list", extra={"table": table_tag(table_id)})
                continue
            listing.is_host = host == caller
            for seat in listing.seats:
                seat.mine = (table_id, seat.seat) in mine
            listings.append(listing)
        return listings

    def delete(self, table_id: str, version: int) -> None:
        """Remove a table and all that belongs to it."""
        with self._database.writing() as connection:
            if not connection.execute(delete(tables).filter_by(id=table_id, version=version)).rowcount:
                raise Overtaken
            self._database.notify(connection, [["changed", table_id]])

    def _check_room(self, connection: Connection, host: str) -> None:
        count, limits = select(func.count()).select_from(tables), self._limits
        if connection.execute(count.where(tables.c.host == host)).scalar_one() >= limits.tables:
            raise too_many(f"You can keep {limits.tables} games. Delete some first.", HOUR, "too_many_tables")
        if connection.execute(count).scalar_one() >= limits.all_tables:
            raise too_many("This server holds as many games as its owner allows.", HOUR, "too_many_tables")


def _game(record: str, secrets: Iterable[str]) -> Game:
    game = Game.parse(record)
    history_of(game).restore_secrets(map(bytes.fromhex, secrets))
    if game.segments[-1].lacks_secret and not game.is_over:
        raise InvalidRecord("The secret of its dice is missing.")
    game.record()  # the first writing is the slow one, and here it holds up no other table
    return game
