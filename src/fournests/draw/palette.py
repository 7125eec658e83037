"""The board's colours, read from the page's style sheet. Pictures take its light theme."""

import re
from pathlib import Path
from typing import NamedTuple

PAGE_BOARD = Path(__file__).parent.parent / "web" / "board"
"""The page has no build step, so what it shares with these pictures is kept in its own formats."""


class Paint(NamedTuple):
    """One seat's colour in three strengths."""

    full: str
    dark: str
    pale: str
    ink: str
    """For words on the full colour."""


class BoardColours(NamedTuple):
    """One artwork's colours. Each is the style sheet's `--board-NAME`."""

    frame: str
    table: str
    paper: str
    line: str
    ink: str
    faint_ink: str
    safety: str
    safety_disc: str
    safety_ink: str


def _read_rules() -> dict[str, dict[str, str]]:
    """Each selector's custom properties, where they are written as `#rrggbb`."""
    sheet = re.sub(r"(?s)/\*.*?\*/", "", (PAGE_BOARD / "palette.css").read_text(encoding="utf-8"))
    rules: dict[str, dict[str, str]] = {}
    for selectors, body in re.findall(r"([^{}]+)\{([^}]*)\}", sheet):
        for selector in selectors.split(","):
            rules.setdefault(selector.strip(), {}).update(re.findall(r"--([\w-]+): (#[0-9a-f]{6});", body))
    return rules


_RULES = _read_rules()

SEAT_PAINTS = tuple(
    Paint(
        _RULES[":root"][selector.removeprefix(".paint-")],
        own["paint-dark"],
        own["paint-tint"],
        own["on-paint"],
    )
    for selector, own in _RULES.items()
    if selector.startswith(".paint-")
)


def board_colours(artwork: str) -> BoardColours:
    """The usual colours, with those that this artwork replaces."""
    colours = _RULES[":root"] | _RULES.get(f".art-{artwork}", {})
    return BoardColours(*(colours[f"board-{name.replace('_', '-')}"] for name in BoardColours._fields))
