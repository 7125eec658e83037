"""Asking for a seat that is not open: one's own from another browser, or a computer's."""

from hashlib import sha256

from fournests.game.seats import checked_name
from fournests.table.commands import lobby, seats, stand_ins
from fournests.table.commands.command import OWNER, Command
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import AnswerClaim, AskForSeat
from fournests.table.table import ANSWER_A_CALL, Claim, Table
from fournests.text import Message

MOST_CLAIMS = 6


def id_of(claim: Claim) -> str:
    """It names one request, and not its visitor."""
    return sha256(f"{claim.visitor} {claim.at}".encode()).hexdigest()[:12]


def ask(table: Table, action: AskForSeat, command: Command) -> None:
    """Wait to be let in. Whoever lost the seat to a claim has it back at once."""
    state, caller = table.state, command.caller
    if state.replaced.get(action.seat) == caller and table.holders.get(action.seat):
        state.removed = [each for each in state.removed if each != caller]
        _hand_over(table, action.seat, caller, command.now)
        return
    seats.check_welcome(table, caller)
    is_taken = action.seat in table.game.seats and table.holders.get(action.seat, "a computer")
    if not state.online or not is_taken or table.seats_of(caller):
        raise Refusal(
            "illegal_action", "Whoever has no seat may ask for one that is taken, at an online table."
        )
    name = (
        checked_name(action.name) if action.seat not in table.holders else table.game.seats[action.seat].name
    )
    lobby.check_name_is_free(table, action.seat, "" if action.seat in table.holders else name)
    others = [claim for claim in state.claims if claim.visitor != caller]
    state.claims = [*others, Claim(caller, action.seat, name, command.now)][-MOST_CLAIMS:]


def answer(table: Table, action: AnswerClaim, command: Command) -> None:
    """A seat's holder decides while here, and else whoever decides for the table, or the server's owner."""
    state = table.state
    claim = next((each for each in state.claims if id_of(each) == action.claim), None)
    if claim is None:
        raise Refusal("illegal_action", "Nobody is asking for that any more.")
    holder = table.holders.get(claim.seat)
    is_own = command.caller == holder
    if not is_own and command.caller != OWNER:
        command.check_decides(table)
    if action.admit:
        if holder and not is_own:
            _check_has_gone(table, claim, holder, command)
        _admit(table, claim, command.now)
        if holder and not is_own:
            state.replaced = dict.fromkeys(table.seats_of(claim.visitor), holder) | state.replaced
    state.claims = [each for each in state.claims if each != claim]


def _check_has_gone(table: Table, claim: Claim, holder: str, command: Command) -> None:
    """The table goes with the host's seat, so a host who has only lost the network gets time to object."""
    if any(command.is_here(table, seat) for seat in table.seats_of(holder)):
        raise Refusal("illegal_action", Message("online.holder_is_here"))
    if holder == table.host and (command.is_connected(holder) or command.now < claim.at + ANSWER_A_CALL):
        raise Refusal("illegal_action", Message("online.host_may_object", seconds=ANSWER_A_CALL))


def _admit(table: Table, claim: Claim, now: float) -> None:
    seats.check_welcome(table, claim.visitor)
    if table.holders.get(claim.seat):
        _hand_over(table, claim.seat, claim.visitor, now)
        return
    lobby.check_name_is_free(table, claim.seat, claim.name)
    if claim.seat not in table.holders:
        lobby.open_computers_seat(table, claim.seat, now)
    seats.seat_visitor(table, claim.visitor, claim.seat, claim.name, now)
    lobby.start_if_full(table, now)


def _hand_over(table: Table, seat: int, taker: str, now: float) -> None:
    """All that the seat's holder has here, since it is a device that was lost."""
    state, holder = table.state, table.holders[seat]
    assert holder is not None
    moving = table.seats_of(holder)
    seats.transfer(table, now, holder, taker, None)
    stand_ins.dismiss(table, moving, now)
    for each in moving:
        state.drop_votes(each)
    state.replaced = {each: old for each, old in state.replaced.items() if old != taker}
    state.claims = [claim for claim in state.claims if claim.seat not in moving]
