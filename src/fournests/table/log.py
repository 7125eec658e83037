"""A table as it is stored: a checkpoint, and after it one entry for each version.

An entry is a JSON object that says what changed, not what was asked for, so it means the same whatever a
later release makes of that request. It has any of:

``at``       the time, in seconds since 1970
``game``     changes to the game, each a name from `table.GAME_CHANGES` and its arguments
``state``    the fields of `State` that have new values
``request``  the caller, their ``request_id`` and their ``since``, for answering a resend
``visitor``  an old and a new identity, when a visitor becomes the owner
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from fournests.errors import FourNestsError, InvalidRecord
from fournests.game.reader import read_record
from fournests.game.replay import replay
from fournests.game.writer import write_record
from fournests.table.archive_file import key_in
from fournests.table.refusals import damaged
from fournests.table.shapes.base import to_json
from fournests.table.table import ANSWERS_KEPT, Answered, State, Table

Asked: TypeAlias = tuple[str, str, int | None]
"""An entry's ``request``."""


class Checkpoint(NamedTuple):
    """A table as it was when its log began."""

    version: int
    played_at: float
    record: str
    state: str
    secrets: Sequence[str]
    """Those of its dice, in hex. The record never holds one that is not revealed."""

    @classmethod
    def of(cls, table: Table) -> "Checkpoint":
        secrets = [secret.hex() for secret in table.game.secrets()]
        state = to_json(vars(table.state))
        return cls(table.version, table.played_at, write_record(table.game), state, secrets)


def entry_for(
    table: Table, now: float, alter: Callable[[], None], asked: Asked | None = None
) -> dict[str, Any]:
    """Alter a table, and return the entry that takes it to its next version."""
    before = vars(table.state.copy())
    alter()
    entry: dict[str, Any] = {"at": now}
    if table.unlogged:
        entry["game"], table.unlogged = table.unlogged, []
    if state := {name: value for name, value in vars(table.state).items() if value != before[name]}:
        entry["state"] = state
    if asked:
        entry["request"] = asked
    table.next_version(now, asked)
    return entry


def renaming(old: str, new: str) -> str:
    """The entry that gives one identity's places to another."""
    return to_json({"visitor": [old, new]})


def apply(table: Table, entries: Iterable[str]) -> None:
    """Bring a table on by stored entries."""
    try:
        for entry in map(json.loads, entries):
            for change in entry.get("game", ()):
                table.change_game(*change)
            table.unlogged.clear()
            table.state.read(entry.get("state", {}))
            if "visitor" in entry:
                table.state.rename(*entry["visitor"])
            table.next_version(entry.get("at", table.played_at), entry.get("request"))
    except (FourNestsError, ValueError, LookupError, TypeError, AttributeError):
        raise damaged(f"Its log cannot be read after version {table.version}.") from None


def rebuild(
    table_id: str,
    checkpoint: Checkpoint,
    entries: Iterable[str],
    answered: Iterable[tuple[str, str, int]] = (),
) -> Table:
    """The table that these entries lead to. ``answered`` has requests from before the checkpoint."""
    try:
        game = replay(read_record(checkpoint.record))
        game.restore_secrets(map(bytes.fromhex, checkpoint.secrets))
        if game.segments[-1].lacks_secret and not game.is_over:
            raise InvalidRecord("The secret of its dice is missing.")
        stored = json.loads(checkpoint.state)
        state = State(stored["host"])
        state.read(stored)
        if "imported_rolls" not in stored and checkpoint.version == 1 and not key_in(table_id):
            state.imported_rolls = game.whole_rolls  # an earlier release did not note it
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged(str(error) if isinstance(error, InvalidRecord) else "") from None
    table = Table(table_id, game, state, checkpoint.version, checkpoint.played_at)
    for caller, request_id, version in answered:
        table.answered.setdefault(caller, {})[request_id] = Answered(version, None, is_stored=True)
    apply(table, entries)
    return table


def compress(entries: Sequence[str]) -> bytes:
    """Entries in a row, without the requests that are too old to be answered again."""
    kept, later = [], Counter[str]()
    for entry in map(json.loads, reversed(entries)):
        if "request" in entry:
            later[caller := entry["request"][0]] += 1
            if later[caller] > ANSWERS_KEPT:
                del entry["request"]
        kept.append(to_json(entry))
    return zlib.compress("\n".join(reversed(kept)).encode())


def decompress(compressed: bytes) -> list[str]:
    """The entries that `compress` kept."""
    try:
        return zlib.decompress(compressed).decode().split("\n")
    except (zlib.error, ValueError, TypeError):
        raise damaged("Its log cannot be read.") from None
