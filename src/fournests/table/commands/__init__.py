"""What can be done at a table. Each function checks before it changes, so a refusal leaves all as it was."""

from collections.abc import Callable
from typing import Any

from fournests.table.commands import claims, contributions, lobby, playing, seats, stand_ins
from fournests.table.commands.command import Command
from fournests.table.creation import rematch_of
from fournests.table.refusals import Refusal
from fournests.table.shapes.actions import Offered, Retract
from fournests.table.shapes.seating import AnswerClaim, AskForSeat, Rematch, Return, Sit, Start
from fournests.table.table import Table

AT_ANY_VERSION = (
    "leave",
    "stand_in",
    "return",
    "pledge",
    "reveal",
    "rematch",
    "pause",
    "resume",
    "ask_for_seat",
    "answer_claim",
)
"""These mean the same whatever has happened meanwhile, and are often sent while others act."""


def seating_offered(table: Table, caller: str) -> list[Offered]:
    """What moves the game on, of all that this visitor may do about the seats."""
    state = table.state
    if not (state.in_lobby or state.away or None in state.holders.values()) or table.game.is_over:
        return []
    actions: list[Offered] = []
    mine = table.seats_of(caller)
    if (state.in_lobby or not mine) and caller not in state.removed:
        actions += [
            Sit(type="sit", seat=seat) for seat in sorted(state.holders) if state.holders[seat] is None
        ]
    if caller == table.host and lobby.can_start(table):
        actions.append(Start(type="start"))
    if state.away.intersection(mine):
        actions.append(Return(type="return"))
    return actions


def carry_out(table: Table, command: Command) -> None:
    """Do what a visitor asks, or refuse it."""
    action = command.request.action
    if not isinstance(action, Sit | AskForSeat | AnswerClaim) and command.caller != table.host:
        table.check_holder(command.caller)
    if command.request.version != table.version and action.type not in AT_ANY_VERSION:
        raise Refusal("stale_version", f"The table has moved on, to version {table.version}.")
    if not isinstance(action, Rematch | Return | Retract):  # a stand-in or a typo may have ended the game
        table.check_not_over()
    is_answer = table.state.in_lobby and action.type != "pledge"  # which a page sends by itself
    HANDLERS[action.type](table, action, command)
    if is_answer:
        for seat in table.seats_of(command.caller):
            table.state.drop_votes(seat)


def give_up(table: Table, now: float, caller: str) -> None:
    """End the game at the host's wish."""
    table.check_host(caller)
    table.check_not_over()
    stop(table, now)


def stop(table: Table, _now: float) -> None:
    """End the game as it stands."""
    table.state.mixing_until = table.state.held_by = None
    table.change_game("give_up")


def _rematch(table: Table, _action: Rematch, command: Command) -> None:
    if not table.game.is_over:
        raise Refusal("illegal_action", "The game is not over.")
    if table.state.rematch is None:
        table.successor = rematch_of(table, command.now)
        table.state.rematch, table.state.code = table.successor.id, None


HANDLERS: dict[str, Callable[[Table, Any, Command], None]] = {
    "throw": playing.throw,
    "step": playing.step,
    "undo": playing.undo,
    "retract": playing.retract,
    "end_turn": playing.end_turn,
    "start": lobby.start,
    "rename": lobby.rename,
    "swap": lobby.swap,
    "set_seat": lobby.set_seat,
    "set_options": lobby.set_options,
    "sit": seats.sit,
    "remove": seats.remove,
    "leave": seats.leave,
    "stand_in": stand_ins.ask,
    "return": stand_ins.come_back,
    "pledge": contributions.pledge,
    "reveal": contributions.reveal,
    "rematch": _rematch,
    "pause": playing.pause,
    "resume": playing.resume,
    "ask_for_seat": claims.ask,
    "answer_claim": claims.answer,
}
