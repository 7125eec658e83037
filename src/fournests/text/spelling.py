"""Help with words that were mistyped, and safe quoting of whatever was typed."""

import re
from collections.abc import Collection
from difflib import get_close_matches

LONGEST_QUOTE = 40
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Escapes, the ends of lines, what turns the direction of text, and halves of a surrogate pair."""
UNPRINTABLE = re.compile(rf"{CONTROL.pattern}|[\ufffe\uffff]")
"""Also the two characters that XML forbids."""


def escaped(text: str) -> str:
    """The text on one line, with control characters spelled out so that none acts on a terminal."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(typed: object) -> str:
    """A value fit to repeat in an error: short, and with control characters spelled out."""
    if isinstance(typed, int) and typed.bit_length() > 64:
        return "a huge number"
    shown = repr(typed)
    return shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "..."


def nearest(typed: object, known: Collection[str]) -> str | None:
    """The known word that was probably meant, if any is close."""
    return next(iter(get_close_matches(str(typed)[:LONGEST_QUOTE].lower(), known, n=1)), None)


def unknown(kind: str, typed: object, known: Collection[str]) -> str:
    """Say that there is no such thing, and suggest the nearest or else list them all."""
    meant = nearest(typed, known)
    advice = f"Choose from {', '.join(known)}." if meant is None else f"Did you mean {meant}?"
    return f"There is no {kind} {quoted(typed)}. {advice}"
