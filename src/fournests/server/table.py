"""A table: a game, who holds its seats, and what each of them may do."""

import time
from dataclasses import dataclass, field

from fournests.game.game import Game
from fournests.players import prompt_bot
from fournests.rules.attempt import Attempt, attempted_step
from fournests.rules.step import Step
from fournests.server.refusals import Refusal
from fournests.server.schemas.actions import (
    USUAL_HOLD,
    Action,
    ActionRequest,
    EndTurn,
    Move,
    Sit,
    Throw,
    Undo,
)
from fournests.server.schemas.tables import Status
from fournests.text import Message


@dataclass
class Table:
    """``holders`` has the visitor for each person's seat, or None while it is open."""

    id: str
    host: str
    game: Game
    holders: dict[int, str | None]
    version: int = 1
    held_until: float = field(default_factory=lambda: time.monotonic() + USUAL_HOLD)
    """Until when a computer leaves a person's last step open to undo."""

    @property
    def status(self) -> Status:
        """Whether the game waits for players, goes on, or has ended."""
        if self.game.is_over:
            return "abandoned" if self.game.position.winner is None else "won"
        return "waiting" if None in self.holders.values() else "playing"

    @property
    def computer_is_next(self) -> bool:
        """Whether it falls to the server to play."""
        return self.status == "playing" and self.game.turn not in self.holders

    @property
    def computer_waits(self) -> float:
        """For how many more seconds a computer holds back."""
        return max(self.held_until - time.monotonic(), 0) if self._undoer() else 0

    def actions(self, caller: str) -> list[Action]:
        """What this visitor may do now."""
        if self.status == "waiting":
            return [Sit(type="sit", seat=seat) for seat, holder in self.holders.items() if holder is None]
        offered: list[Action] = []
        if self.has_turn(caller):
            roll = self.game.roll
            offered += map(move_for, roll.steps()) if roll else [Throw(type="throw")]
        if self._undoer() == caller:
            offered += [EndTurn(type="end_turn")] if self.computer_is_next else []
            offered.append(Undo(type="undo"))
        return offered

    def has_turn(self, caller: str) -> bool:
        """Whether this visitor throws or moves next."""
        return self.status == "playing" and self.holders.get(self.game.turn) == caller

    def act(self, caller: str, request: ActionRequest) -> None:
        """Carry out an action. If it is refused, nothing has changed."""
        action = request.action
        if not isinstance(action, Sit) and caller not in self.holders.values():
            raise Refusal("not_your_seat", "You have no seat at this table.")
        if request.version != self.version:
            raise Refusal("stale_version", f"The table has moved on, to version {self.version}.")
        self._check_allowed(caller, action)
        match action:
            case Sit(seat=seat):
                self.holders[seat] = caller
            case Throw():
                self.game.throw()
            case Move():
                self.game.move(self._step_for(action))
                self.held_until = time.monotonic() + request.hold
            case Undo():
                self.game.undo()
            case EndTurn():
                self.play_computer()

    def play_computer(self) -> None:
        """Play one whole roll for the computer that is next."""
        game = self.game
        if game.roll is None:
            game.throw()
        if game.roll is not None:
            game.move(prompt_bot(game.seats[game.turn].player).choose(game.roll))

    def give_up(self, caller: str) -> None:
        """End the game with no winner."""
        self.check_host(caller)
        if self.game.is_over:
            raise Refusal("illegal_action", "The game is over.")
        self.game.give_up()

    def check_host(self, caller: str) -> None:
        """Refuse anyone but the visitor who made the table."""
        if caller != self.host:
            raise Refusal("not_host", "Only whoever started this game may do that.")

    def judge(self, attempt: Attempt) -> Step | Message:
        """The step that an attempt means, or the reason why it would be refused."""
        roll = self.game.roll
        return Message("reason.not_thrown") if roll is None else attempted_step(roll, attempt)

    def _step_for(self, move: Move) -> Step:
        found = self.judge(Attempt(move.origin, move.target, move.bonus, move.came_from))
        if isinstance(found, Message):
            raise Refusal("illegal_action", found)
        return found

    def _undoer(self) -> str | None:
        """The visitor whose last step can still be taken back."""
        return self.holders.get(self.game.rolls[-1].position.turn) if self.game.can_undo else None

    def _check_allowed(self, caller: str, action: Action) -> None:
        if action in self.actions(caller):
            return
        if isinstance(action, Sit):
            raise Refusal("illegal_action", "That seat is not open.")
        if self.status != "playing":
            raise Refusal(
                "illegal_action", "The game is over." if self.game.is_over else "A seat is still open."
            )
        if not self.has_turn(caller):
            raise Refusal("not_your_seat", "It is not your turn.")
        if isinstance(action, Throw):
            raise Refusal("illegal_action", "The dice are thrown, and must be played first.")
        if not isinstance(action, Move):
            raise Refusal("illegal_action", "There is no step of yours to take back or to confirm.")


def move_for(step: Step) -> Move:
    """The action that takes a step."""
    return Move(
        type="step", origin=step.origin, target=step.target, bonus=step.is_bonus, came_from=step.came_from
    )
