"""Short codes, to be read out over the telephone."""

import re
import secrets

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
LENGTH = 9


def new_code() -> str:
    """45 random bits, as ``K7Q-M3X-PDA``."""
    return tidy_code("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def tidy_code(typed: str) -> str:
    """A code as it is stored, however it was typed."""
    marks = re.sub(r"[^0-9A-Z]", "", typed.upper()).translate(LOOKALIKES)
    return "-".join(marks[start : start + 3] for start in range(0, len(marks), 3))
