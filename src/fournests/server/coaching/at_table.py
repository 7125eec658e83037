"""Help during a game: hints, danger and the tutor."""

from typing import Annotated

from fastapi import APIRouter, Path

from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.server.coaching.jobs import Think
from fournests.server.coaching.schemas import DangerShown, PlayShown, Verdict
from fournests.server.coaching.shown import dangers_shown, mistake_shown, play_shown
from fournests.server.refusals import Refusal
from fournests.server.services import Caller, Server
from fournests.server.table import Table

TableId = Annotated[str, Path(alias="id")]

router = APIRouter(prefix="/tables/{id}")


def check_hints(table: Table) -> None:
    """Refuse all help where the players have not agreed to it, until the game is over."""
    if not table.allows_hints:
        raise Refusal("hints_are_off", "The coach keeps quiet at this table until the game is over.")


@router.get("/hint")
async def get_hint(table_id: TableId, server: Server, caller: Caller, think: Think) -> list[PlayShown]:
    """The best ways to play the rest of the caller's roll, the best first."""

    def own_roll(table: Table) -> Roll:
        check_hints(table)
        if not table.has_turn(caller):
            raise Refusal("not_your_seat", "It is not your turn.")
        if table.game.roll is None:
            raise Refusal("illegal_action", "Throw the dice first.")
        return table.game.roll

    def advise() -> list[PlayShown]:
        from fournests.coach import hint, warm_up

        warm_up()
        return list(map(play_shown, hint(roll)))

    roll = await server.hall.look(table_id, own_roll)
    return await think.briefly(advise)


@router.get("/danger")
async def get_danger(table_id: TableId, server: Server, think: Think) -> list[DangerShown]:
    """The pawns that a rival's next throw could capture, as they stand now."""

    def standing(table: Table) -> Position | Roll:
        check_hints(table)
        return table.game.roll or table.game.position

    def look_out() -> list[DangerShown]:
        from fournests.coach import danger, warm_up

        warm_up()
        return dangers_shown(danger(where))

    where = await server.hall.look(table_id, standing)
    return await think.briefly(look_out)


@router.get("/tutor")
async def get_verdict(table_id: TableId, server: Server, caller: Caller, think: Think) -> Verdict:
    """Whether the roll that the caller has just finished was a costly one."""

    def last_roll(table: Table) -> Roll:
        check_hints(table)
        game = table.game
        if not game.rolls or game.rolls[-1].steps():
            raise Refusal("illegal_action", "No roll has just been finished.")
        if table.holders.get(game.rolls[-1].position.turn) != caller:
            raise Refusal("not_your_seat", "The last roll was not yours.")
        return game.rolls[-1]

    def judge() -> Verdict:
        from fournests.coach import tutor, warm_up

        warm_up()
        mistake = tutor(roll)
        return Verdict(mistake=mistake_shown(mistake) if mistake else None)

    roll = await server.hall.look(table_id, last_roll)
    return await think.briefly(judge)
