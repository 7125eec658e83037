"""Throws and steps, by people and by computers."""

from math import inf

from fournests.rules.notation.attempt import Attempt
from fournests.rules.state.roll import Play, Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import checked_dice
from fournests.table.commands.command import Command
from fournests.table.refusals import Refusal
from fournests.table.shapes.actions import EndTurn, Move, Retract, Throw, Turn, Undo
from fournests.table.shapes.seating import Pause, Resume
from fournests.table.table import Table
from fournests.text import Message

LONGEST_ONLINE_HOLD = 5
LITTLE_TIME = 10
THROW, END_TURN, UNDO = Throw(type="throw"), EndTurn(type="end_turn"), Undo(type="undo")


def offered(table: Table) -> dict[str, list[Turn]]:
    """By visitor: the throw and the undo that may be sent now. The steps are those of the roll."""
    actions: dict[str, list[Turn]] = {}
    if table.game.roll is None and not table.game.is_endless and (mover := table.mover):
        actions[mover] = [THROW]
    if undoer := table.undoer:
        actions.setdefault(undoer, []).extend([END_TURN, UNDO] if _waits_for_undo(table) else [UNDO])
    return actions


def move_for(step: Step, may_bounce: bool) -> Move:
    """The action that takes a step."""
    return Move(
        type="step",
        origin=step.origin,
        target=step.target,
        bonus=step.is_bonus,
        came_from=step.came_from,
        bounce=step.bounces if may_bounce else None,
    )


def throw(table: Table, action: Throw, command: Command) -> None:
    """Throw, or take down what real dice showed."""
    _check_turn(table, command.caller)
    if table.game.roll:
        raise Refusal("illegal_action", "The dice are thrown, and must be played first.")
    if table.has_typed_dice and not action.dice:
        raise Refusal("illegal_action", "This table has real dice: send what they show.")
    if action.dice and not table.has_typed_dice:
        raise Refusal("illegal_action", "The server throws the dice at this table.")
    table.state.drop_votes(_thrown(table, command.now, *action.dice or ()))


def step(table: Table, action: Move, command: Command) -> None:
    """Take one step."""
    _check_turn(table, command.caller)
    found = table.validate(
        Attempt(action.origin, action.target, action.bonus, action.came_from, action.bounce)
    )
    if isinstance(found, Message):
        raise Refusal("illegal_action", found)
    game, state, request, seat = table.game, table.state, command.request, table.game.turn
    table.change_game("move", found)
    state.drop_votes(seat)
    hold = min(request.hold, LONGEST_ONLINE_HOLD) if state.online else request.hold
    state.ready_at, state.undo_until = command.now, round(command.now + hold, 3)
    if request.confirm and game.roll is None and not game.is_over:
        state.held_by = seat


def undo(table: Table, _action: Undo, command: Command) -> None:
    """Take back the last step. Once a roll, if little time is left, there is some again to play it in."""
    _check_undoer(table, command.caller)
    state, clock, now = table.state, table.state.options.clock or inf, table.state.paused_at or command.now
    left = state.thrown_at + clock - now
    is_over = table.game.roll is None and state.held_by is None
    if left < LITTLE_TIME and is_over and state.undone_throw != table.game.throw_count:
        unused = state.thrown_at + clock - min(state.ready_at, now)
        state.thrown_at = now - max(clock - max(unused, LITTLE_TIME), 0)
        state.undone_throw = table.game.throw_count
    elif left <= 0:
        raise Refusal("illegal_action", Message("online.too_late"))
    table.change_game("undo")
    state.held_by = None


def pause(table: Table, _action: Pause, command: Command) -> None:
    """Stop the clock. Any player may, since any may start it again, and calls for a stand-in go on."""
    _check_clock(table)
    table.state.paused_at = table.state.paused_at or command.now


def resume(table: Table, _action: Resume, command: Command) -> None:
    """Start the clock again, with the time that was left."""
    _check_clock(table)
    state = table.state
    if (paused_at := state.paused_at) is not None:
        state.ready_at, state.thrown_at = (
            command.now - max(paused_at - began, 0) for began in (state.ready_at, state.thrown_at)
        )
        state.paused_at = None


def _check_clock(table: Table) -> None:
    if not table.state.options.clock or table.state.in_lobby:
        raise Refusal("illegal_action", "No clock is running at this table.")


def retract(table: Table, _action: Retract, command: Command) -> None:
    """Take back a mistyped throw."""
    table.check_host(command.caller)
    if not table.has_typed_dice:
        raise Refusal("illegal_action", "Only a throw of real dice can be taken back.")
    if table.game.given_up:
        table.check_not_over()
    table.change_game("retract")
    table.state.rematch = None
    table.state.imported_rolls = min(table.state.imported_rolls, len(table.game.rolls))
    release(table, command.now)


def end_turn(table: Table, _action: EndTurn, command: Command) -> None:
    """Let the game go on."""
    _check_undoer(table, command.caller)
    if not _waits_for_undo(table):
        raise Refusal("illegal_action", "Nobody is waiting for the turn to end.")
    release(table, command.now)


def release(table: Table, now: float) -> None:
    """Make the last roll final."""
    table.state.held_by, table.state.undo_until, table.state.ready_at = None, None, now


def coming_roll(table: Table) -> Roll | None:
    """What the computer that is next will have to play, so that it can think first; None in the opening."""
    game = table.game
    if game.in_opening:
        return None
    return game.roll or game.position.throw(*game.next_throw())


def play_computer(table: Table, now: float, play: Play | None) -> None:
    """Make the coming roll, with the play that was chosen for it."""
    game = table.game
    stand_in = None if game.in_opening else table.stand_in_at(game.turn)
    if game.roll is None:
        _thrown(table, now)
    if play:
        table.change_game("move", *play.steps)
    if stand_in:
        table.change_game("stand_in", stand_in)
    release(table, now)


def _thrown(table: Table, now: float, *dice: int) -> int:
    """Throw, and return the seat that did."""
    game, seat = table.game, table.game.turn
    game.check_can_throw()
    table.change_game("throw", *(checked_dice(dice, game.rules.dice) if dice else game.next_throw()))
    table.state.thrown_at = table.state.ready_at = now
    return seat


def _waits_for_undo(table: Table) -> bool:
    return table.state.held_by is not None or table.computer_is_next or table.game.is_endless


def _check_turn(table: Table, caller: str) -> None:
    if table.mover != caller:
        if not table.is_under_way:
            raise Refusal("illegal_action", "The game has not started.")
        raise Refusal("not_your_seat", "It is not your turn.")


def _check_undoer(table: Table, caller: str) -> None:
    if table.undoer != caller:
        _check_turn(table, caller)
        raise Refusal("illegal_action", "There is no step of yours to take back or to confirm.")
