"""Tables and house rules in IndexedDB, by way of ``browser/store.js``, which describes the stored format."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

from fournests.rules.switches.ruleset import Rules
from fournests.table.log import Checkpoint
from fournests.table.protocols import Head, Listed, Stored, Update
from fournests.table.refusals import NO_SUCH_GAME, Refusal, VersionConflict, damaged
from fournests.table.shapes.base import to_json
from fournests.table.shapes.setup import HouseRules
from fournests.table.views.listing import line_of

Store: TypeAlias = Callable[[str, str], Awaitable[str]]
"""Runs one of the store's operations, by name. Its arguments and its answer are JSON."""

VISITOR = "device"
"""The app's one visitor. Stored tables name it, so it never changes."""


async def _run(store: Store, operation: str, *arguments: object) -> Any:
    answer = json.loads(await store(operation, to_json(arguments)))
    match answer.get("code"):
        case None:
            return answer.get("result")
        case "stale_version":
            raise VersionConflict
        case "not_found":
            raise Refusal("not_found", NO_SUCH_GAME)
    raise Refusal(answer["code"], answer["message"])


class TableStore:
    """The `Storage` of `fournests.table`."""

    is_shared = True  # with the app's other tabs

    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, head: Head, checkpoint: Checkpoint, request_id: str | None) -> str:
        return str(await _run(self._store, "add", _row(head), checkpoint._asdict(), request_id))

    async def append(self, update: Update) -> None:
        rematch = update.rematch and [_row(update.rematch[0]), update.rematch[1]._asdict()]
        await _run(self._store, "append", _row(update.head), update.entry, rematch)

    async def read(self, table_id: str, after: int | None) -> Stored:
        found = await _run(self._store, "read", table_id, after)
        try:
            checkpoint = Checkpoint(**found["checkpoint"]) if after is None else None
        except (KeyError, TypeError):
            raise damaged("Its record is missing.") from None
        if len(found["entries"]) < found["version"] - (checkpoint.version if checkpoint else after):
            raise damaged("A part of its log is missing.")
        return Stored(found["entries"], checkpoint)

    async def has(self, table_id: str) -> bool:
        return any(row["id"] == table_id for row in await _run(self._store, "tables"))

    async def stored_answer(self, table_id: str, caller: str, request_id: str) -> str | None:
        """Only a server has tables from before there were logs."""
        return None

    async def delete(self, table_id: str, version: int) -> None:
        await _run(self._store, "delete", table_id, version)

    async def discard(self, table_id: str, caller: str) -> None:
        await self.delete(table_id, (await _run(self._store, "read", table_id, None))["version"])

    async def listed(self, caller: str) -> list[Listed]:
        return list(map(_listed, await _run(self._store, "tables")))

    async def findings(self, table_ids: Sequence[str], edition: str) -> dict[str, str]:
        wanted, rows = set(table_ids), await _run(self._store, "findings")
        return {row["id"]: row["found"] for row in rows if row["id"] in wanted and row["edition"] == edition}

    async def keep_findings(self, table_id: str, edition: str, found: str) -> None:
        await _run(self._store, "keepFindings", {"id": table_id, "edition": edition, "found": found})


def _listed(row: dict[str, Any]) -> Listed:
    try:
        line = row["listing"]
        seats = [seat["seat"] for seat in line["seats"] if seat["mine"]]
        return Listed(row["id"], to_json(line), row["played_at"], line["is_host"], seats)
    except (KeyError, TypeError):
        return Listed(row["id"], "", 0, is_host=True, seats=[])


def _row(head: Head) -> dict[str, object]:
    """The listing is stored as it is shown, so that the first screen need not wait for Python."""
    seats = [seat for seat, holder in head.holders.items() if holder == VISITOR]
    listing = line_of(Listed(head.id, head.listing, head.played_at, head.host == VISITOR, seats))
    return {"id": head.id, "version": head.version, "played_at": head.played_at, "listing": listing}


class HouseRuleStore:
    """The `HouseRuleStorage` of `fournests.table`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def all_of(self, holder: str) -> list[HouseRules]:
        return [HouseRules(**row) for row in await _run(self._store, "houseRules")]

    async def keep(self, holder: str, name: str, rules: Rules) -> HouseRules:
        row = {"name": name, "preset": rules.name, "switches": rules.changes}
        return HouseRules.of(await _run(self._store, "keepHouseRules", row), name, rules)

    async def delete(self, holder: str, number: int) -> None:
        await _run(self._store, "deleteHouseRules", number)
