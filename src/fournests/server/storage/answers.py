"""The answers that are kept for actions, in case one is sent again."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import delete, select

from fournests.server.refusals import Overtaken, Refusal
from fournests.server.storage.database import Database
from fournests.server.storage.schema import answers, tables

LIFETIME = 24 * 3600
"""For how long after its last change a table keeps them."""
ROUND_SECONDS = 600
TABLES_AT_ONCE = 10
PAUSE_SECONDS = 0.1


class AnswerStore:
    """Answers are written with the change that they tell of. Here they are found, and in the end deleted."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, table_id: str, caller: str, request_id: str | None) -> str:
        """What a request that has been seen was told."""
        asked = select(answers.c.answer).filter_by(table_id=table_id, caller=caller, request_id=request_id)
        with self._database.reading() as connection:
            if (answer := connection.scalar(asked)) is None:
                raise Overtaken
        return str(answer)

    async def make_rounds(self) -> None:
        """For ever, delete the old ones: a few at a time, since games wait for the same lock."""
        while True:
            with suppress(Refusal):
                while await asyncio.to_thread(self._delete_some, time.time() - LIFETIME):
                    await asyncio.sleep(PAUSE_SECONDS)
            await asyncio.sleep(ROUND_SECONDS)

    def _delete_some(self, before: float) -> bool:
        idle = select(tables.c.id).where(tables.c.played_at < before)
        with self._database.reading() as connection:
            answered = idle.where(tables.c.id.in_(select(answers.c.table_id)))
            some = connection.scalars(answered.limit(TABLES_AT_ONCE)).all()
        if some:
            still_idle = idle.where(tables.c.id.in_(some))
            with self._database.writing() as connection:
                connection.execute(delete(answers).where(answers.c.table_id.in_(still_idle)))
        return bool(some)
