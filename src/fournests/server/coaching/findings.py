"""What is kept of a finished game's review, so that progress never needs it reviewed again."""

from importlib.metadata import version

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import delete, insert, literal, select

from fournests.game.game import Game
from fournests.server.coaching.jobs import Report
from fournests.server.coaching.schemas import Puzzle
from fournests.server.storage.database import Database
from fournests.server.storage.schema import findings, tables

EDITION = version("fournests")
"""Another release may have another judge, whose figures must not be mixed with this one's."""
PUZZLES_OF_A_GAME = 5


class Finding(BaseModel):
    """One seat's choices."""

    seat: int
    error: float
    decisions: int
    puzzles: list[Puzzle]


FINDINGS = TypeAdapter(list[Finding])


def findings_in(table_id: str, game: Game, report: Report) -> list[Finding]:
    """Review a game, for its people."""
    from fournests.coach import puzzles, review

    judged = review(game, report)
    return [
        Finding(
            seat=player.seat,
            error=player.error,
            decisions=player.decisions,
            puzzles=[
                Puzzle(
                    table=table_id,
                    roll=mistake.index or 0,
                    position=str(mistake.roll.position),
                    dice=list(mistake.roll.dice),
                    loss=mistake.loss,
                )
                for mistake in puzzles(judged, [player.seat])[:PUZZLES_OF_A_GAME]
            ],
        )
        for player in judged.players
        if game.seats[player.seat].is_human
    ]


def kept_findings(database: Database, table_ids: list[str]) -> dict[str, list[Finding]]:
    """By table, for those that have any."""
    asked = select(findings).where(findings.c.table_id.in_(table_ids), findings.c.edition == EDITION)
    with database.reading() as connection:
        return {row.table_id: FINDINGS.validate_json(row.findings) for row in connection.execute(asked)}


def keep_findings(database: Database, table_id: str, found: list[Finding]) -> None:
    """Store them, unless the table has been deleted meanwhile."""
    text = FINDINGS.dump_json(found).decode()
    # The lock on the table's row makes two processes that reviewed the same game take turns.
    row = (
        select(tables.c.id, literal(EDITION), literal(text)).where(tables.c.id == table_id).with_for_update()
    )
    with database.writing() as connection:
        connection.execute(row)
        connection.execute(delete(findings).where(findings.c.table_id == table_id))
        connection.execute(insert(findings).from_select(["table_id", "edition", "findings"], row))
