"""Undoing what keyboards, word processors, mail and chat do to text, before any of it is parsed."""

import re
import unicodedata
from functools import lru_cache

UNUSUAL = re.compile(r"[^\x00-\x19\x1b-\x7f]")
INVISIBLE = re.compile(
    r"[\x1a\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u20e3\u3164\ufe00-\ufe0f\uffa0\ufffc"
    r"\U000e0100-\U000e01ef]"
)
"""What shows nothing, and is not in Unicode's category of format characters."""
ARROW = re.compile(r"ARROW\b|ARROWHEAD|HARPOON|RIGHT-POINTING (?:SMALL )?(?:TRIANGLE|POINTER)")
"""In a character's name. One that points left is not read, since it may turn a step round."""
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,30}m")
"""Which comes with text that is copied from a terminal."""
LOOKALIKES = {
    "-": "\u02d7\u2043\u2053\u207b\u208b\u2212\u23af\u2500\u2501\u2796\u30fc\uff70",
    "x": "\u00d7\u2715\u2716\u2a2f\u274c",
    "'": "`\u00b4\u02bc\u2032\u2035\uff40",
    '"': "\u02ba\u02dd\u2033\u2036\u3003\u300a\u300b\u300c\u300d\u300e\u300f\uff62\uff63",
    ",": "\u00b7\u2022\u060c\u3001\uff64",
    ".": "\u3002\uff61",
    ":": "\u2236\ua789",
    "/": "\u2044\u2215",
    " ": "\u2800",
}
MARGIN = " \t>|\u00a0\u200b\u200e\u200f\ufeff\uff1e\u2502\u258e"
"""What mail and chat put before a line that they quote."""
DIVIDER = re.compile(r"(?:```+|~~~+) ?[\w-]*|[-_=*~ ]{2,}")
"""A code fence, a rule across the page, or the dashes above a signature."""


def tidied(text: str) -> str:
    """One line in lower case, with single spaces and plain marks. Never for a person's name."""
    if not text.isascii() or "\x1a" in text:
        text = UNUSUAL.sub(lambda found: plain_mark(found[0]), unicodedata.normalize("NFC", text))
    return " ".join(COLOUR_CODE.sub("", text).lower().split())


@lru_cache(maxsize=4096)
def plain_mark(mark: str) -> str:
    """What a character is on a plain keyboard: nothing if it is invisible, and itself if there is none."""
    category, name = unicodedata.category(mark), unicodedata.name(mark, "")
    if category == "Cf" or INVISIBLE.match(mark):
        return ""
    for plain, lookalikes in LOOKALIKES.items():
        if mark in lookalikes:
            return plain
    if category == "Pd" or (ARROW.search(name) and "LEFT" not in name):
        return "-"
    if "QUOTATION MARK" in name:
        return "'" if "SINGLE" in name else '"'
    if category == "Nd":
        return str(unicodedata.decimal(mark))
    # A raised or circled number is a footnote, and must not join the digits beside it.
    return mark if category == "No" else unicodedata.normalize("NFKC", mark)
