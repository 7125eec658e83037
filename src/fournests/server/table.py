"""A table: a game, who holds its seats, and whom it is waiting for."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from fournests.game.game import Game, history_of
from fournests.players import USUAL_COMPUTER
from fournests.rules.notation.attempt import Attempt, attempted_step
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.server.refusals import Refusal
from fournests.server.schemas.actions import TableOptions
from fournests.server.schemas.tables import Status
from fournests.text import Message


class State(BaseModel):
    """What is stored of a table besides its record and its seats. Times are in seconds since 1970."""

    options: TableOptions = Field(default_factory=TableOptions)
    online: bool = False
    in_lobby: bool = False
    removed: list[str] = []
    """The visitors who may not sit."""
    pledges: dict[str, str] = {}
    """By visitor, while in the lobby."""
    mixing_until: float | None = None
    away: set[int] = set()
    votes: dict[int, list[str]] = {}
    """By seat, the visitors who want a stand-in for it."""
    ready_at: float = 0
    """When the next throw fell due."""
    thrown_at: float = 0
    undo_until: float | None = None
    """Until when a computer leaves a person's last step open to undo; None once they have ended the turn."""
    held_by: int | None = None
    rematch: str | None = None


@dataclass
class Written:
    """The parts of a table's JSON that are kept, so that each is written once and not for every socket."""

    version: int = 0
    common: dict[int, str] = field(default_factory=dict)
    """By the first throw, at that version."""
    choices: dict[str, str] = field(default_factory=dict)
    """By caller, at that version."""
    seating: object = None
    seats: dict[str, str] = field(default_factory=dict)
    """By caller, for as long as the seating is the same."""


@dataclass
class Table:
    """``holders`` has the visitor for each person's seat, or None while it is open."""

    id: str
    host: str
    game: Game
    holders: dict[int, str | None]
    version: int = 1
    state: State = field(default_factory=State)
    code: str | None = None
    answered: dict[str, list[str]] = field(default_factory=dict)
    """By visitor, the ids of the requests whose answers are stored, the oldest first."""
    successor: "Table | None" = None
    """A rematch that is to be stored with this version."""
    written: Written = field(default_factory=Written)

    @property
    def pawns(self) -> Pawns:
        """Where they stand now, which may be in the middle of a roll."""
        return history_of(self.game).pawns

    @property
    def status(self) -> Status:
        """Whether the game waits for players, goes on, or has ended."""
        if self.game.is_over:
            return "abandoned" if self.game.position.winner is None else "won"
        return "waiting" if self.state.in_lobby else "playing"

    @property
    def is_under_way(self) -> bool:
        """Whether throws and steps can be made."""
        return self.status == "playing" and self.state.mixing_until is None

    @property
    def has_typed_dice(self) -> bool:
        """Whether the throws are those of real dice."""
        return self.state.options.dice == "typed"

    @property
    def allows_hints(self) -> bool:
        """Whether the coach may help: it was agreed, or there is nobody to agree with, or it is too late."""
        return self.state.options.hints or not self.state.online or self.game.is_over

    @property
    def awaited(self) -> int:
        """The seat that the table is waiting for."""
        return self.game.turn if self.state.held_by is None else self.state.held_by

    @property
    def awaited_since(self) -> float:
        """An undo goes back to the time of the throw, so that it buys no time."""
        in_roll = self.game.roll is not None or self.state.held_by is not None
        return self.state.thrown_at if in_roll else self.state.ready_at

    @property
    def is_resting(self) -> bool:
        """Whether all its people are away. Their stand-ins do not finish the game without them."""
        return bool(self.holders) and not any(map(self.player_at, self.holders))

    @property
    def computer_is_next(self) -> bool:
        """Whether it falls to the server to play."""
        needs_real_dice = self.has_typed_dice and self.game.roll is None
        return self.is_under_way and not (self.player_at(self.awaited) or self.is_resting or needs_real_dice)

    @property
    def deadline(self) -> float | None:
        """When the turn clock runs out, if it is running."""
        clock = self.state.options.clock
        if clock and self.is_under_way and self.player_at(self.awaited):
            return self.awaited_since + clock
        return None

    @property
    def due_at(self) -> float | None:
        """When the server next has something to do here by itself."""
        if self.computer_is_next:
            return (self.undoer and self.state.undo_until) or self.state.ready_at
        return None if self.game.is_over else self.state.mixing_until or self.deadline

    @property
    def undoer(self) -> str | None:
        """The visitor whose last step can still be taken back."""
        if self.state.undo_until is None or not self.game.can_undo:
            return None
        return self.player_at(self.game.rolls[-1].position.turn)

    def player_at(self, seat: int) -> str | None:
        """The visitor who plays a seat, unless a computer does."""
        return None if seat in self.state.away else self.holders.get(seat)

    def stand_in_at(self, seat: int) -> str | None:
        """The computer that plays a person's seat for now."""
        is_empty = seat in self.holders and not self.player_at(seat)
        return USUAL_COMPUTER if is_empty and self.status == "playing" else None

    def seats_of(self, visitor: str) -> list[int]:
        """The seats that a visitor holds."""
        return sorted(seat for seat, holder in self.holders.items() if holder == visitor)

    def has_turn(self, caller: str) -> bool:
        """Whether this visitor throws or moves next. Real dice are thrown for the computers by the host."""
        if not self.is_under_way or self.state.held_by is not None:
            return False
        if self.has_typed_dice and self.game.turn not in self.holders:
            return caller == self.host and self.game.roll is None
        return self.player_at(self.game.turn) == caller

    def check_host(self, caller: str) -> None:
        """Refuse anyone but the host."""
        if caller != self.host:
            raise Refusal("not_host", "Only the host of this game may do that.")

    def check_holder(self, caller: str, seat: int | None = None) -> None:
        """Refuse anyone who does not hold this seat, or without one, any seat."""
        if caller not in self.holders.values():
            raise Refusal("not_your_seat", "You have no seat at this table.")
        if seat is not None and self.holders.get(seat) != caller:
            raise Refusal("not_your_seat", "That is not your seat.")

    def check_lobby(self) -> None:
        """Refuse what can be done only before the start."""
        if self.status != "waiting":
            raise Refusal("illegal_action", "The game has started.")

    def check_not_over(self) -> None:
        """Refuse what cannot be done after the end."""
        if self.game.is_over:
            raise Refusal("illegal_action", "The game is over.")

    def judge(self, attempt: Attempt) -> Step | Message:
        """The step that an attempt means, or the reason why it would be refused."""
        roll = self.game.roll
        return Message("reason.not_thrown") if roll is None else attempted_step(roll, attempt)
