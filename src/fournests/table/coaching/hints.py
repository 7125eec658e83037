"""Help during a game: hints, danger and the tutor."""

from fournests.table.coaching.shown import dangers_shown, mistake_shown, play_shown
from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal
from fournests.table.shapes.coach import DangerShown, PlayShown, Verdict
from fournests.table.table import Table


async def hint(table: Table, caller: str, workers: Workers) -> list[PlayShown]:
    """The best ways to play the rest of the caller's roll, the best first."""
    table.check_hints()
    if table.mover != caller:
        raise Refusal("not_your_seat", "It is not your turn.")
    if (roll := table.game.roll) is None:
        raise Refusal("illegal_action", "Throw the dice first.")

    def work() -> list[PlayShown]:
        from fournests import coach

        coach.warm_up()
        return list(map(play_shown, coach.hint(roll)))

    return await workers.run("coach", work)


async def danger(table: Table, workers: Workers) -> list[DangerShown]:
    """The pawns that a rival's next throw could capture, as they stand now."""
    table.check_hints()
    where = table.game.roll or table.game.position

    def work() -> list[DangerShown]:
        from fournests import coach

        coach.warm_up()
        return dangers_shown(coach.danger(where))

    return await workers.run("coach", work)


async def verdict(table: Table, caller: str, workers: Workers) -> Verdict:
    """Whether the roll that the caller has just finished was a costly one."""
    table.check_hints()
    if not table.game.rolls or (roll := table.game.rolls[-1]).steps():
        raise Refusal("illegal_action", "No roll has just been finished.")
    if table.holders.get(roll.position.turn) != caller:
        raise Refusal("not_your_seat", "The last roll was not yours.")

    def work() -> Verdict:
        from fournests import coach

        coach.warm_up()
        mistake = coach.tutor(roll)
        return Verdict(mistake=mistake_shown(mistake) if mistake else None)

    return await workers.run("coach", work)
