"""Asking for a seat that is not open: one's own from another browser, or a computer's."""

from collections.abc import Collection
from hashlib import sha256

from fournests.game.seats import checked_name
from fournests.table.commands import lobby, seats, stand_ins
from fournests.table.commands.command import OWNER, Command
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import AnswerClaim, AskForSeat
from fournests.table.table import ANSWER_A_CALL, HOSTING, Claim, Table
from fournests.text import Message

MOST_CLAIMS = 6
REPLACED_KEPT = 6


def id_of(claim: Claim) -> str:
    """It names one request, and not its visitor."""
    return sha256(f"{claim.visitor} {claim.at}".encode()).hexdigest()[:12]


def ask(table: Table, action: AskForSeat, command: Command) -> None:
    """Wait to be let in. Whoever lost the seat or the table to a claim has it back at once."""
    state, caller = table.state, command.caller
    if any(caller in state.replaced.get(each, ()) for each in (action.seat, HOSTING)):
        _take_back(table, caller, command.now)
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
        seats.check_welcome(table, claim.visitor)
        if not holder:
            _seat_newcomer(table, claim, command.now)
        elif is_own:
            seats.transfer(table, command.now, holder, claim.visitor, claim.seat)
            _settle(table, [claim.seat], command.now)
        else:
            _check_has_gone(table, claim, holder, command)
            _replace(table, holder, claim.visitor, command.now)
    state.claims = [each for each in state.claims if each != claim]


def _check_has_gone(table: Table, claim: Claim, holder: str, command: Command) -> None:
    """The table goes with the host's seat, so a host who has only lost the network gets time to object."""
    if any(command.is_here(table, seat) for seat in table.seats_of(holder)):
        raise Refusal("illegal_action", Message("online.holder_is_here"))
    if holder == table.host and (command.is_connected(holder) or command.now < claim.at + ANSWER_A_CALL):
        raise Refusal("illegal_action", Message("online.host_may_object", seconds=ANSWER_A_CALL))


def _seat_newcomer(table: Table, claim: Claim, now: float) -> None:
    lobby.check_name_is_free(table, claim.seat, claim.name)
    if claim.seat not in table.holders:
        lobby.open_computers_seat(table, claim.seat, now)
    seats.seat_visitor(table, claim.visitor, claim.seat, claim.name, now)
    lobby.start_if_full(table, now)


def _replace(table: Table, holder: str, taker: str, now: float) -> None:
    """In all that the holder has here, since it is a device that was lost."""
    state, moving = table.state, table.seats_of(holder)
    lost = [*moving, HOSTING] if holder == table.host else moving
    seats.transfer(table, now, holder, taker, None)
    _settle(table, moving, now)
    state.replaced = state.replaced | {
        each: [*state.replaced.get(each, ()), holder][:REPLACED_KEPT] for each in lost
    }


def _take_back(table: Table, visitor: str, now: float) -> None:
    """Just what the visitor lost, whoever has it now. Those who had it since have no such right."""
    state = table.state
    lost = {each: old[: old.index(visitor)] for each, old in state.replaced.items() if visitor in old}
    if HOSTING in lost:
        state.removed = [each for each in state.removed if each != visitor]
        state.hand_to(visitor)
    seats.check_welcome(table, visitor)
    own = lost.keys() - {HOSTING}
    state.holders |= dict.fromkeys(own, visitor)
    _settle(table, own, now)
    state.replaced = {each: old for each, old in (state.replaced | lost).items() if old}


def _settle(table: Table, moved: Collection[int], now: float) -> None:
    """Whoever has just asked for these seats is here to play them."""
    stand_ins.dismiss(table, moved, now)
    for seat in moved:
        table.state.drop_votes(seat)
    table.state.claims = [claim for claim in table.state.claims if claim.seat not in moved]
