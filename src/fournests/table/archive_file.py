"""The file of "Save all my games": a zip of records, with an index. `docs/records.md` has the format."""

import json
import re
import zlib
from collections.abc import Mapping
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, NamedTuple, Self

from fournests.errors import InvalidRecord
from fournests.game.decoding import decoded
from fournests.table.refusals import Refusal
from fournests.table.shapes.base import to_json
from fournests.text import Message

TITLE = "four nests archive"
FORMAT_VERSION = 1
INDEX = "four-nests.json"
MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED = 60 * MEGABYTE
MOST_GAMES = 5000
MOST_HOUSE_RULES = 1000
MOST_FILES = 5 * MOST_GAMES
"""A record and its secret, and the twin that macOS gives each."""
KEY = re.compile(r"[0-9a-f]{16}")
FILE_HEADER, DIRECTORY_HEADER = b"PK\x03\x04", b"PK\x01\x02"


class Entry(NamedTuple):
    """What the index knows of a game besides its record."""

    file: str
    key: str
    """The same in every copy of the game."""
    played_at: datetime
    own_seats: list[str]
    real_dice: bool
    imported_rolls: int = 0
    """As in `State`."""
    rules_name: str = ""

    @classmethod
    def read(cls, stored: object) -> Self:
        """From its JSON."""
        match stored:
            case {
                "file": str(file),
                "key": str(key),
                "own_seats": list(own_seats),
                "real_dice": bool(real_dice),
                **others,
            } if KEY.fullmatch(key) and (played_at := time_in(stored)):
                if isinstance(imported := others.get("imported_rolls", 0), int) and imported >= 0:
                    return cls(
                        file,
                        key,
                        played_at,
                        own_seats,
                        real_dice,
                        imported,
                        str(others.get("rules_name", "")),
                    )
        raise damaged_part()


def key_in(table_id: str) -> str | None:
    """The key that a table's id begins with, if it came from an archive."""
    key, _, rest = table_id.partition("-")
    return key if rest and KEY.fullmatch(key) else None


def time_in(stored: object) -> datetime | None:
    """When a game of the index was last played, if that can be read."""
    try:
        time = datetime.fromisoformat(stored["played_at"])  # type: ignore[index]
        return time.astimezone(UTC) if time.tzinfo and time.year >= 1970 else None
    except (TypeError, LookupError, ValueError, OverflowError):
        return None


def damaged_part() -> Refusal:
    """For one game or rule set, which does not keep the others from being read."""
    return Refusal("invalid_record", Message("archive.damaged_part"))


def too_large() -> Refusal:
    """For a file past any of the limits."""
    limits = {"size": MOST_BYTES // MEGABYTE, "unpacked": MOST_UNPACKED // MEGABYTE, "games": MOST_GAMES}
    return Refusal("too_large", Message("archive.too_large", **limits))


def pack(lists: Mapping[str, object], files: Mapping[str, bytes]) -> bytes:
    """The index comes first and uncompressed, so that the page can say what was saved."""
    import zipfile

    index = json.loads(to_json({"format": TITLE, "version": FORMAT_VERSION, **lists}))
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(INDEX, json.dumps(index, indent=1), zipfile.ZIP_STORED)
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


class ArchiveFile:
    """An opened archive, however it was packed again. The items of its three lists are not checked yet."""

    def __init__(self, content: bytes) -> None:
        import zipfile

        # Counted in the bytes, since listing a flood of empty files would itself take seconds.
        if len(content) > MOST_BYTES or content.count(DIRECTORY_HEADER) > MOST_FILES:
            raise too_large()
        try:
            self._zip = zipfile.ZipFile(BytesIO(content))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise _unreadable("damaged" if content.startswith(FILE_HEADER) else "other_kind") from None
        if sum(file.file_size for file in self._zip.infolist()) > MOST_UNPACKED:
            raise too_large()
        self._files = {file.filename.replace("\\", "/").lower(): file for file in self._zip.infolist()}
        indexes = [name for name in self._files if name.rpartition("/")[2] == INDEX]
        if not indexes:
            raise _unreadable("other_kind")
        self._folder = min(indexes, key=len).removesuffix(INDEX)
        self.games, self.left_out, self.house_rules = self._read_index()

    def take(self, name: str) -> bytes | None:
        """None if the file is missing or damaged. Each is given once, which bounds the work."""
        import zipfile

        file = self._files.pop(self._folder + name.lower(), None)
        # Other methods unpack without regard to the size that was declared.
        if file is None or file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return None
        try:
            with self._zip.open(file) as opened:
                return opened.read(file.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
            return None

    def _read_index(self) -> tuple[list[Any], list[Any], list[Any]]:
        try:
            index = json.loads(decoded(self.take(INDEX) or b"").lstrip("\ufeff"))
        except (InvalidRecord, ValueError, RecursionError):
            raise _unreadable("damaged") from None
        if not isinstance(index, dict) or index.get("format") != TITLE:
            raise _unreadable("other_kind")
        match index:
            case {"version": int(version)} if version > FORMAT_VERSION:
                raise _unreadable("newer")
            case {"version": 1, "games": list(games), "left_out": list(left_out), "house_rules": list(rules)}:
                if max(len(games), len(left_out)) > MOST_GAMES or len(rules) > MOST_HOUSE_RULES:
                    raise too_large()
                return games, left_out, rules
        raise _unreadable("damaged")


def _unreadable(cause: str) -> Refusal:
    return Refusal("invalid_record", Message(f"archive.{cause}"))
