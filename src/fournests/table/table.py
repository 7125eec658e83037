"""A table: a game, who holds its seats, and whom it is waiting for."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from fournests.game.events import last_throw
from fournests.game.history import History
from fournests.game.seats import Seat
from fournests.players import USUAL_COMPUTER
from fournests.rules.explanations.reasons import why_stuck
from fournests.rules.notation.attempt import Attempt, attempted_step
from fournests.rules.state.step import Step
from fournests.table.refusals import Refusal
from fournests.table.rolls import CompactRolls
from fournests.table.shapes.actions import TableOptions
from fournests.table.shapes.tables import Status, Summary
from fournests.text import Message

ANSWERS_KEPT = 20
"""For how many of a caller's actions a resend gets its first answer. An older one is refused as stale."""
ANSWER_SECONDS = 24 * 3600
"""And for how long after the table's last change."""
ANSWER_A_CALL = 30
"""Seconds that a person has, once told, before a stand-in or a claim goes ahead without them."""
HOSTING = -1
"""Among seats' numbers, it stands for being the host."""


class Claim(NamedTuple):
    """Somebody's request for a seat that is not open."""

    visitor: str
    seat: int
    name: str
    at: float


@dataclass
class State:
    """What there is to a table besides its game. Times are in seconds since 1970."""

    host: str
    holders: dict[int, str | None] = field(default_factory=dict)
    """The visitor for each person's seat, or None while it is open."""
    code: str | None = None
    options: TableOptions = field(default_factory=TableOptions)
    online: bool = False
    in_lobby: bool = False
    removed: list[str] = field(default_factory=list)
    """The visitors who may not sit."""
    pledges: dict[str, str] = field(default_factory=dict)
    """By visitor, while in the lobby."""
    mixing_until: float | None = None
    away: set[int] = field(default_factory=set)
    votes: dict[int, list[str]] = field(default_factory=dict)
    """By seat, the visitors who want a stand-in for it."""
    ready_at: float = 0
    """When the next throw fell due."""
    thrown_at: float = 0
    undo_until: float | None = None
    """Until when a computer leaves a person's last step open to undo; None once they have ended the turn."""
    held_by: int | None = None
    rematch: str | None = None
    imported_rolls: int = 0
    """How many of the first rolls came in a record, and so may be anybody's."""
    rules_name: str = ""
    called_at: dict[int, float] = field(default_factory=dict)
    """By seat, when the first of its ``votes`` came."""
    claims: list[Claim] = field(default_factory=list)
    replaced: dict[int, list[str]] = field(default_factory=dict)
    """By seat or `HOSTING`: who lost it to a claim unasked, and so may take it back. The earliest first."""
    left: list[str] = field(default_factory=list)
    """The visitors who left the game, which stays in their lists."""
    earlier_names: list[tuple[int, int, str]] = field(default_factory=list)
    """For each seat that changed hands in the game: the newcomer's first throw, and the name till then."""
    paused_at: float | None = None
    undone_throw: int | None = None
    """The latest in which an undo gave time back."""
    is_rematch: bool = False
    first_host: str | None = None
    """Who began this run of games, once another is the host. A server may allow rematches on their right."""

    def copy(self) -> "State":
        """One that later changes leave as it is. What is not copied is replaced, never changed."""
        twin = object.__new__(State)
        vars(twin).update(vars(self))
        twin.holders, twin.pledges = self.holders.copy(), self.pledges.copy()
        twin.away, twin.votes = self.away.copy(), self.votes.copy()
        return twin

    def read(self, stored: Mapping[str, Any]) -> None:
        """Take the values of some fields from their JSON."""
        for name, value in stored.items():
            if name not in vars(self):
                raise KeyError(name)
            setattr(self, name, FROM_JSON[name](value) if name in FROM_JSON else value)

    def drop_votes(self, seat: int) -> None:
        """Forget that a stand-in was asked for."""
        if self.votes.pop(seat, None) is not None:
            self.called_at = {each: at for each, at in self.called_at.items() if each != seat}

    def hand_to(self, host: str) -> None:
        """Make somebody the host."""
        self.first_host, self.host = self.first_host or self.host, host

    def rename(self, old: str, new: str) -> None:
        """Give one identity's places to another."""
        self.host = new if self.host == old else self.host
        self.holders = {seat: new if holder == old else holder for seat, holder in self.holders.items()}
        self.left = [new if visitor == old else visitor for visitor in self.left]


def _by_seat(stored: Mapping[str, Any]) -> dict[int, Any]:
    return {int(seat): value for seat, value in stored.items()}


FROM_JSON: dict[str, Callable[[Any], Any]] = {
    "holders": _by_seat,
    "votes": _by_seat,
    "called_at": _by_seat,
    "replaced": _by_seat,
    "claims": lambda claims: [Claim(*claim) for claim in claims],
    "earlier_names": lambda names: list(map(tuple, names)),
    "away": set,
    "options": lambda options: TableOptions(**options),
}


def _reseat(game: History, players: Mapping[str, Sequence[str]]) -> None:
    """The dice stay as they are, since their commitment has been published."""
    fresh = History.begin(game.rules, {colour: Seat(*seat) for colour, seat in players.items()})
    game.seats, game.start, game.position, game.opening = fresh.seats, fresh.start, fresh.start, fresh.opening


def _name(game: History, seat: int, name: str) -> None:
    game.seats[seat] = replace(game.seats[seat], name=name)


def _open_seat(game: History, seat: int) -> None:
    """The computer's rolls so far become a stand-in's, so that the coach blames no person for them."""
    computer, game.seats[seat] = game.seats[seat], Seat()
    played = (index for index, roll in enumerate(game.rolls) if roll.position.turn == seat)
    game.stand_ins |= dict.fromkeys(played, computer.player)
    game.settled_lines.clear()


def _contribute(game: History, values: Mapping[str, str | None]) -> None:
    game.segments[-1].contributions = {
        pledge: bytes.fromhex(value) if value else None for pledge, value in values.items()
    }


GAME_CHANGES: dict[str, Callable[..., object]] = {
    "throw": lambda game, *dice: game.add_throw(dice),
    "move": lambda game, *steps: game.move(steps),
    "undo": History.undo,
    "retract": History.retract_throw,
    "stand_in": History.mark_stand_in,
    "give_up": History.give_up,
    "seats": _reseat,
    "name": _name,
    "open_seat": _open_seat,
    "contributions": _contribute,
}
"""All that is ever done to a table's game. Logs hold these names and arguments, so they never change."""


class Answered(NamedTuple):
    """The version that a request made, and the first throw that its answer told of."""

    version: int
    since: int | None
    is_stored: bool = False
    """A database from before there were logs has its answers whole."""


@dataclass
class Cache:
    """What is slow to work out, and stays true. A table's copies add to it too."""

    parts: dict[int, bytes] = field(default_factory=dict)
    summary: Summary | None = None
    listing: tuple[object, str] = None, ""
    """The part of its line in the list that seldom changes, after what it was made from."""


class Table:
    """Its game changes only through `change_game`, so that the log misses nothing."""

    def __init__(
        self, table_id: str, game: History, state: State, version: int = 1, played_at: float = 0
    ) -> None:
        self.id, self.game, self.state, self.version, self.played_at = (
            table_id,
            game,
            state,
            version,
            played_at,
        )
        self.rolls = game.rolls = CompactRolls(game.rolls)
        self.unlogged: list[list[object]] = []
        """The changes to the game since the last entry."""
        self.answered: dict[str, dict[str, Answered]] = {}
        """By visitor and request id, the oldest first."""
        self.rewrites: list[tuple[int, int]] = []
        """For each change to earlier events: the version before, and the first throw that it can affect."""
        self.successor: Table | None = None
        """A rematch that is to be stored with this version."""
        self.cache = Cache()
        self.view: Any = None
        """The latest that `views.view` has made."""

    def change_game(self, name: str, *arguments: Any) -> None:
        """Make one of the GAME_CHANGES."""
        GAME_CHANGES[name](self.game, *arguments)
        self.unlogged.append([name, *(map(str, arguments) if name == "move" else arguments)])
        if name in ("retract", "open_seat"):
            # Opening a computer's seat marks all its rolls as a stand-in's.
            self.rewrites.append((self.version, last_throw(self.game) if name == "retract" else 0))
            self.cache = Cache()

    def next_version(self, now: float, asked: Sequence[Any] | None) -> None:
        """Note that the changes so far make a version, and who asked for it."""
        if now > self.played_at + ANSWER_SECONDS:
            self.answered = {}
        self.version, self.played_at = self.version + 1, now
        if asked:
            caller, request_id, since = asked
            theirs = self.answered.setdefault(caller, {})
            theirs[request_id] = Answered(self.version, since)
            if len(theirs) > ANSWERS_KEPT:
                del theirs[next(iter(theirs))]

    def answer_to(self, caller: str, request_id: str, now: float) -> Answered | None:
        """What came of a request, if it has been carried out and can still be answered."""
        theirs = self.answered.get(caller)
        return theirs.get(request_id) if theirs and now <= self.played_at + ANSWER_SECONDS else None

    def copy(self) -> Self:
        """The table as it is now, for a worker to read while this one plays on."""
        twin, game = copy(self), self.game
        twin.state, twin.rolls, twin.rewrites = (
            self.state.copy(),
            self.rolls.copy(),
            self.rewrites.copy(),
        )
        twin.game = replace(
            game,
            seats=game.seats.copy(),
            opening=deepcopy(game.opening),
            segments=[replace(segment, throws=segment.throws.copy()) for segment in game.segments],
            rolls=twin.rolls,
            stand_ins=game.stand_ins.copy(),
            settled_lines=[],
        )
        return twin

    @property
    def host(self) -> str:
        """The visitor who arranges the table."""
        return self.state.host

    @property
    def holders(self) -> dict[int, str | None]:
        """As in `State`."""
        return self.state.holders

    @property
    def status(self) -> Status:
        """Whether the game waits for players, goes on, or has ended."""
        if self.game.is_over:
            return "abandoned" if self.game.winner is None else "won"
        return "waiting" if self.state.in_lobby else "playing"

    @property
    def is_under_way(self) -> bool:
        """Whether throws and steps can be made."""
        return not self.state.in_lobby and self.state.mixing_until is None and not self.game.is_over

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
        if self.player_at(self.awaited) or not self.is_under_way or self.is_resting:
            return False
        return not self.has_typed_dice or self.game.roll is not None

    @property
    def deadline(self) -> float | None:
        """When the turn clock runs out, if it is running."""
        clock = self.state.paused_at is None and self.state.options.clock
        if clock and self.is_under_way and self.player_at(self.awaited) and not self.game.is_endless:
            return self.awaited_since + clock
        return None

    @property
    def due_at(self) -> float | None:
        """When the server next has something to do here by itself."""
        if not self.state.called_at or self.game.is_over:
            return self.play_due_at
        unanswered = min(self.state.called_at.values()) + ANSWER_A_CALL
        return min(unanswered, self.play_due_at or unanswered)

    @property
    def play_due_at(self) -> float | None:
        """When a computer plays, the mixing ends or the clock runs out."""
        if self.computer_is_next or self.game.is_endless:
            return (self.undoer and self.state.undo_until) or self.state.ready_at
        due = self.state.mixing_until or self.deadline
        return None if due and self.game.is_over else due

    @property
    def undoer(self) -> str | None:
        """The visitor whose last step can still be taken back."""
        if self.state.undo_until is None or not self.game.can_undo:
            return None
        return self.player_at(self.game.rolls[-1].position.turn)

    def player_at(self, seat: int) -> str | None:
        """The visitor who plays a seat, unless a computer does."""
        return None if seat in self.state.away else self.state.holders.get(seat)

    def stand_in_at(self, seat: int) -> str | None:
        """The computer that plays a person's seat for now."""
        is_empty = seat in self.holders and not self.player_at(seat)
        return USUAL_COMPUTER if is_empty and self.status == "playing" else None

    def seats_of(self, visitor: str) -> list[int]:
        """The seats that a visitor holds."""
        return sorted(seat for seat, holder in self.holders.items() if holder == visitor)

    @property
    def mover(self) -> str | None:
        """The visitor who throws or moves next. Real dice are thrown for the computers by the host."""
        if self.state.held_by is not None or not self.is_under_way:
            return None
        seat = self.game.turn
        if seat not in self.state.holders and self.has_typed_dice:
            return self.host if self.game.roll is None else None
        return self.player_at(seat)

    @property
    def host_is_away(self) -> bool:
        """Whether the host leaves the deciding to the players, connected or not."""
        own = self.seats_of(self.host)
        return self.state.away.issuperset(own) if own else self.state.is_rematch or not self.state.in_lobby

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

    def check_hints(self) -> None:
        """Refuse all help where the players have not agreed to it, until the game is over."""
        if not self.allows_hints:
            raise Refusal("hints_are_off", "The coach keeps quiet at this table until the game is over.")

    def why_not(self, origin: int, target: int | None) -> Message | None:
        """Why a pawn cannot go to ``target`` now, or without one, why it cannot move at all."""
        if target is None and self.game.roll:
            return why_stuck(self.game.roll, origin)
        found = self.validate(Attempt(origin, target or 0))
        return found if isinstance(found, Message) else None

    def validate(self, attempt: Attempt) -> Step | Message:
        """The step that an attempt means, or the reason why it would be refused."""
        roll = self.game.roll
        return Message("reason.not_thrown") if roll is None else attempted_step(roll, attempt)
