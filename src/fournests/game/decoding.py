"""From a file's bytes to its numbered lines, however an editor saved it."""

import codecs
from collections.abc import Iterator

from fournests.errors import InvalidRecord
from fournests.game.record import MOST_BYTES

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
LONGEST_LINE = 2000
INVISIBLE = "\ufeff\u200b\x1a"


def decoded(record: str | bytes) -> str:
    """The text of a record in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(record) > MOST_BYTES:
        raise InvalidRecord(f"A record is at most {MOST_BYTES // 1_000_000} MB, and this is larger.")
    if isinstance(record, str):
        return record
    for mark, encoding in MARKS:
        if record.startswith(mark):
            return record.decode(encoding, errors="replace")
    if b"\0" in record[:2]:
        # With no mark, the zeros around the first letter tell its width and the order of its bytes.
        bits = 32 if record[:4].count(0) == 3 else 16
        return record.decode(f"utf-{bits}-{'le' if record[0] else 'be'}", errors="replace")
    try:
        return record.decode("utf-8")
    except UnicodeDecodeError:
        return record.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is neither blank nor only a comment, with its number and single spaces."""
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        if line and (tidy := " ".join(line.strip(INVISIBLE).split())) and not tidy.startswith("#"):
            if len(tidy.partition("#")[0]) > LONGEST_LINE:
                raise InvalidRecord(f"A line is at most {LONGEST_LINE} characters long.", number)
            yield number, tidy
