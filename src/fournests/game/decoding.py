"""From a file's bytes to its text, however an editor saved it."""

import codecs
import re

from fournests.errors import InvalidRecord
from fournests.game.record import MOST_BYTES
from fournests.text import Message

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
PIECE = re.compile(rb"[^\r\n#]+")


def decoded(record: str | bytes) -> str:
    """The text of a record in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(record) > MOST_BYTES:
        raise InvalidRecord(Message("record.too_large", size=MOST_BYTES // 1_000_000))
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
        pass
    # Two editors may each have saved a part, so every line and comment is decoded by itself.
    record = record.removeprefix(codecs.BOM_UTF8)
    if record.decode("utf-8", errors="ignore").isascii():
        return record.decode("cp1252", errors="replace")
    return PIECE.sub(_as_utf8, record).decode("utf-8")


def _as_utf8(piece: re.Match[bytes]) -> bytes:
    is_utf8 = piece[0].decode("utf-8", errors="ignore").encode() == piece[0]
    return piece[0] if is_utf8 else piece[0].decode("cp1252", errors="replace").encode()
