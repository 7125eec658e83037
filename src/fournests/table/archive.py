"""Moving all of a visitor's games and house rules to another device, in one file."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from itertools import count
from typing import Literal, TypeAlias

from fournests.errors import FourNestsError
from fournests.game.files import SECRET_SUFFIX, secret_lines, secrets_in
from fournests.game.seats import LONGEST_NAME, checked_name
from fournests.game.writer import write_record
from fournests.rules.switches.ruleset import Rules
from fournests.table import archive_file
from fournests.table.archive_file import ArchiveFile, Entry, damaged_part, time_in
from fournests.table.creation import archived_table, key_of
from fournests.table.protocols import HouseRuleStorage, Workers
from fournests.table.refusals import Refusal, as_refusal
from fournests.table.registry import Registry
from fournests.table.shapes.base import Shape, described
from fournests.table.shapes.common import Problem
from fournests.table.shapes.setup import HouseRules
from fournests.table.table import Table
from fournests.table.views.listing import line_of
from fournests.text import Message

FILE_NAME = "four-nests.zip"
COPY_NUMBER = re.compile(r" \(\d+\)$")
LONGEST_STEM = LONGEST_NAME - len(" (999)")
LONGEST_SHOWN = 100

Outcome: TypeAlias = Literal["added", "updated", "present"]


class NotImported(Shape):
    """A game or house rules, and why not."""

    name: str = described(description="That of the game's file, or of the house rules; it may be empty.")
    played_at: datetime | None
    problem: Problem


class Imported(Shape):
    """What came of the games, or of the house rules."""

    added: int
    updated: int = described(description="Games that were here, and had been played further in the file.")
    present: int = described(description="Those that were here already.")
    failed: list[NotImported]

    def count(self, outcome: Outcome) -> None:
        """One more."""
        setattr(self, outcome, getattr(self, outcome) + 1)

    def fail(self, stored: object, name_field: str, error: FourNestsError) -> None:
        """Name an item of the index, as far as it can be read."""
        name = stored.get(name_field) if isinstance(stored, dict) else None
        shown = "".join(filter(str.isprintable, name[:LONGEST_SHOWN])) if isinstance(name, str) else ""
        self.failed.append(
            NotImported(name=shown, played_at=time_in(stored), problem=as_refusal(error).problem)
        )


class ArchiveImported(Shape):
    """What came of importing an archive."""

    games: Imported
    house_rules: Imported


async def write_archive(
    registry: Registry, house_rules: HouseRuleStorage, caller: str, workers: Workers, *, with_secrets: bool
) -> bytes:
    """The caller's games that have begun, and their house rules. The index names any damaged game."""
    games: list[dict[str, object]] = []
    left_out: list[dict[str, object]] = []
    files: dict[str, bytes] = {}
    for listed in await registry.storage.listed(caller):
        if (line := line_of(listed)) and line.status == "waiting":
            continue
        try:
            table = await _copy_of(listed.id, registry, workers)
        except _Deleted:
            continue
        if table is None:
            left_out.append({"played_at": line and line.played_at})
            continue
        if table.state.in_lobby and not table.game.is_over:
            continue
        entry = _entry_of(table, caller, len(games) + 1)
        games.append(entry._asdict())
        files[entry.file] = (await workers.run("history", partial(write_record, table.game))).encode()
        if with_secrets and (secrets := table.game.secrets()):
            files[entry.file + SECRET_SUFFIX] = secret_lines(secrets).encode()
    rules = [{"name": each.name, "rules": str(_rules_of(each))} for each in await house_rules.all_of(caller)]
    lists = {"games": games, "left_out": left_out, "house_rules": rules}
    content = await workers.run("history", partial(archive_file.pack, lists, files))
    # Better refused now than on the other device, when this one may be gone.
    await workers.run("history", partial(ArchiveFile, content))
    return content


async def read_archive(
    content: bytes,
    registry: Registry,
    house_rules: HouseRuleStorage,
    caller: str,
    workers: Workers,
    *,
    count_game: Callable[[], None] = lambda: None,
) -> ArchiveImported:
    """Add what the caller lacks. ``count_game`` comes before each new table, and may refuse."""
    archive = await workers.run("history", partial(ArchiveFile, content))
    return ArchiveImported(
        games=await _GameImport(archive, registry, caller, workers, count_game).run(),
        house_rules=await _import_house_rules(archive, house_rules, caller),
    )


class _Deleted(Exception):
    """A game has gone since it was listed."""


async def _copy_of(table_id: str, registry: Registry, workers: Workers) -> Table | None:
    """None if it is damaged."""
    try:
        return (await registry.look(registry.channel(table_id), workers)).copy()
    except Refusal as refusal:
        if refusal.code == "not_found":
            raise _Deleted from None
        if refusal.code != "invalid_record":
            raise
    return None


def _entry_of(table: Table, caller: str, number: int) -> Entry:
    played_at, colours = datetime.fromtimestamp(table.played_at, UTC), table.game.rules.board.colours
    own_seats = [colours[seat] for seat in table.seats_of(caller)]
    file = f"games/{played_at:%Y-%m-%d}-{number}.nests"
    return Entry(
        file,
        key_of(table.id),
        played_at,
        own_seats,
        table.has_typed_dice,
        table.state.imported_rolls,
        table.state.rules_name,
    )


class _GameImport:
    """Takes an archive's games one at a time, so that other work gets its turn in between."""

    def __init__(
        self,
        archive: ArchiveFile,
        registry: Registry,
        caller: str,
        workers: Workers,
        count_game: Callable[[], None],
    ) -> None:
        self._archive, self._registry, self._caller = archive, registry, caller
        self._workers, self._count_game = workers, count_game
        self._copies: defaultdict[str, list[str]] = defaultdict(list)
        """The ids of the caller's tables, by their key."""
        self._no_room: Refusal | None = None
        """Once one game could not be stored, the rest are not worked on."""

    async def run(self) -> Imported:
        for listing in await self._registry.listings(self._caller, self._workers):
            self._copies[key_of(listing.id)].append(listing.id)
        imported = Imported(added=0, updated=0, present=0, failed=[])
        for stored in self._archive.games:
            try:
                imported.count(await self._import(Entry.read(stored)))
            except FourNestsError as error:
                imported.fail(stored, "file", error)
        for stored in self._archive.left_out:
            imported.fail(stored, "file", Refusal("invalid_record", Message("archive.left_out")))
        return imported

    async def _import(self, entry: Entry) -> Outcome:
        copies = await self._copies_of(entry)
        if self._no_room and not copies:
            raise self._no_room
        table, course = await self._workers.run("history", partial(self._read, entry))
        if any(_course(copy).startswith(course) for copy in copies):
            return "present"
        # With this, two imports at once add the game only once.
        request_id = f"archive-{entry.key}-{sha256(course.encode()).hexdigest()[:32]}"
        try:
            self._count_game()
            if (await self._registry.add(table, self._workers, request_id)).id != table.id:
                return "present"
        except Refusal as refusal:
            self._no_room = refusal
            raise
        self._copies[entry.key].append(table.id)
        outcome: Outcome = "added"
        for copy in copies:
            if course.startswith(_course(copy)) and await self._drop(copy, table):
                outcome = "updated"
        return outcome

    async def _copies_of(self, entry: Entry) -> list[Table]:
        """Those that can be read, so that an archive restores a game that is damaged here."""
        copies = []
        for table_id in self._copies[entry.key]:
            try:
                copies.append(await _copy_of(table_id, self._registry, self._workers))
            except _Deleted:
                continue
        return list(filter(None, copies))

    def _read(self, entry: Entry) -> tuple[Table, str]:
        if (record := self._archive.take(entry.file)) is None:
            raise damaged_part()
        secrets = secrets_in(self._archive.take(entry.file + SECRET_SUFFIX) or b"")
        table = archived_table(self._caller, record, secrets, entry, self._registry.now())
        return table, _course(table)

    async def _drop(self, earlier: Table, later: Table) -> bool:
        """Delete an earlier state of a game, unless others play there or a secret would be lost."""
        revealed = {segment.revealed for segment in later.game.segments} | {None}
        known = {each.revealed or each.unrevealed_secret() for each in earlier.game.segments if each.throws}
        if earlier.state.online or not known <= revealed:
            return False
        channel = self._registry.channel(earlier.id)
        if (await self._registry.look(channel, self._workers)).version != earlier.version:
            return False
        await self._registry.delete(channel, self._workers, self._caller)
        return True


def _course(table: Table) -> str:
    """All that has happened in a game, as text that only grows as the game goes on."""
    game = table.game
    parts = [f"{dice};" for _, dice in game.opening.throws]
    parts += [
        f"{dice};" + "".join(f"{step};" for step in played) for _, dice, played in table.rolls.outlines()
    ]
    return "".join(parts) + ("given up" if game.given_up else "")


async def _import_house_rules(archive: ArchiveFile, storage: HouseRuleStorage, caller: str) -> Imported:
    kept = {each.name: _rules_of(each) for each in await storage.all_of(caller)}
    imported = Imported(added=0, updated=0, present=0, failed=[])
    for stored in archive.house_rules:
        try:
            name, rules = _read_house_rules(stored)
            if any(theirs == rules and _stem(other) == _stem(name) for other, theirs in kept.items()):
                imported.count("present")
                continue
            if name in kept:
                name = next(free for number in count(2) if (free := f"{_stem(name)} ({number})") not in kept)
            await storage.keep(caller, name, rules)
        except FourNestsError as error:
            imported.fail(stored, "name", error)
        else:
            kept[name] = rules
            imported.count("added")
    return imported


def _read_house_rules(stored: object) -> tuple[str, Rules]:
    match stored:
        case {"name": str(typed), "rules": str(rules)} if name := checked_name(typed):
            return name, Rules.parse(rules)
    raise damaged_part()


def _rules_of(kept: HouseRules) -> Rules:
    return Rules.preset(kept.preset, **kept.switches)


def _stem(name: str) -> str:
    """A name without the number that an import gave it, and with room for one."""
    return COPY_NUMBER.sub("", name)[:LONGEST_STEM].rstrip()
