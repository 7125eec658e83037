"""Commands that we print for people to paste into their own shell."""

import re
import shlex
import sys

PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")


def shell_word(word: str) -> str:
    """One argument. On Windows it gets double quotes, the only kind that both cmd and PowerShell know."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
