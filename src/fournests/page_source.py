"""The page's files. They are sent without block comments, which hold its types: a fifth of its weight."""

import re
from pathlib import Path

WEB = Path(__file__).with_name("web")
OPENS_A_LINE = re.compile(r"^ */\*.*?\*/", re.MULTILINE | re.DOTALL)
"""Further along a line, the same characters could be part of a string."""


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a browser's errors point into the source."""
    return OPENS_A_LINE.sub(lambda comment: "\n" * comment[0].count("\n"), source)
