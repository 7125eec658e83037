"""What tables need of whatever carries them: somewhere to be kept, and somewhere to do long work."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from fournests.resumable import Resumable
from fournests.rules.switches.ruleset import Rules
from fournests.table.log import Checkpoint
from fournests.table.shapes.coach import Work
from fournests.table.shapes.setup import HouseRules

Result = TypeVar("Result")
Outcome_co = TypeVar("Outcome_co", covariant=True)

WorkKind: TypeAlias = Literal["turn", "history", "coach"]
"""Computers' turns; reading and showing long games; and the coach. None waits for another."""


class Head(NamedTuple):
    """What is looked up about a table without reading its log, as of its latest version."""

    id: str
    version: int
    host: str
    holders: Mapping[int, str | None]
    code: str | None
    due_at: float | None
    played_at: float
    listing: str
    is_over: bool


class Update(NamedTuple):
    """A table's next version."""

    head: Head
    entry: str
    people_changed: bool
    """Whether the host, the holders or the code are new."""
    rematch: tuple[Head, Checkpoint] | None
    """A table to be added with it."""


class Stored(NamedTuple):
    """A table's log from some version on; without one, its checkpoint and all of its log."""

    entries: list[str]
    checkpoint: Checkpoint | None = None
    answered: Sequence[tuple[str, str, int]] = ()
    """The caller, id and version of each request from before the checkpoint that has a `stored_answer`."""


class Listed(NamedTuple):
    """A table's `Head.listing`, with one visitor's part in it."""

    id: str
    listing: str
    played_at: float
    is_host: bool
    seats: Sequence[int]


class Storage(Protocol):
    """Each method does all or nothing, returns once that is durable, and raises `Refusal` if it fails."""

    is_shared: bool
    """Whether others may write to it too."""

    async def add(self, head: Head, checkpoint: Checkpoint, request_id: str | None) -> str:
        """Keep a new table and return its id; for a resent request, the id of the table that it made."""

    async def append(self, update: Update) -> None:
        """Raises `VersionConflict` unless the stored version is the one before."""

    async def read(self, table_id: str, after: int | None) -> Stored: ...

    async def has(self, table_id: str) -> bool: ...

    async def stored_answer(self, table_id: str, caller: str, request_id: str) -> str | None: ...

    async def delete(self, table_id: str, version: int) -> None: ...

    async def discard(self, table_id: str, caller: str) -> None:
        """Take a table that cannot be read off a visitor's list, and delete it if it is on no other."""

    async def listed(self, caller: str) -> list[Listed]:
        """The tables that a visitor hosts or has a seat at, the latest first."""

    async def findings(self, table_ids: Sequence[str], edition: str) -> dict[str, str]:
        """What the coach has found in those of these games that it has reviewed."""

    async def keep_findings(self, table_id: str, edition: str, found: str) -> None: ...


class HouseRuleStorage(Protocol):
    """Rule sets that each visitor keeps under a name."""

    async def all_of(self, holder: str) -> list[HouseRules]:
        """By name."""

    async def keep(self, holder: str, name: str, rules: Rules) -> HouseRules:
        """In place of any with that name."""

    async def delete(self, holder: str, number: int) -> None: ...


class Job(Protocol[Outcome_co]):
    """Work that goes on while its asker comes back for the progress."""

    async def result(self) -> Outcome_co: ...

    async def progress(self) -> Work[Outcome_co]: ...


class Workers(Protocol):
    """Processor time, as one asker may use it."""

    async def run(self, kind: WorkKind, work: Callable[[], Result]) -> Result:
        """For what takes a moment."""

    def reading(self) -> AbstractAsyncContextManager[None]:
        """The turn to read a whole log and work on it, so that few of an asker's are in memory at once."""

    def job(
        self, key: Hashable, work: Callable[[], Resumable[Result]], *, compiles: bool = True
    ) -> Job[Result]:
        """For what takes a while. The key must name all that the result depends on."""
