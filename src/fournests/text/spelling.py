"""Help with words that were mistyped, and safe quoting of whatever was typed."""

from collections.abc import Collection
from difflib import get_close_matches

LONGEST_QUOTE = 40


def quoted(typed: object) -> str:
    """A value fit to repeat in an error: short, and with control characters spelled out."""
    if isinstance(typed, int) and typed.bit_length() > 64:
        return "a huge number"
    shown = repr(typed)
    return shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "..."


def unknown(kind: str, typed: object, known: Collection[str]) -> str:
    """Say that there is no such thing, and suggest the nearest or else list them all."""
    nearest = get_close_matches(str(typed)[:LONGEST_QUOTE].lower(), known, n=1)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(known)}."
    return f"There is no {kind} {quoted(typed)}. {advice}"
