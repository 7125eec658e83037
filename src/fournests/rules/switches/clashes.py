"""Switches that make no sense together."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fournests.text import Message


class Clash(NamedTuple):
    """Two switches, and the values of theirs that cannot go together."""

    key: str
    first: str
    second: str
    happens: Callable[[Any, Any], bool]

    @property
    def reason(self) -> Message:
        """Why not, for people."""
        return Message(f"problem.{self.key}")


def _needs_blockades(value: object, stops: str) -> bool:
    return value in (True, "safeties") and stops == "nobody"


CLASHES = (
    Clash("head_start", "head_start", "pawn_count", lambda out, racing: out > racing),
    Clash("teams", "teams", "seats", lambda teams, seats: teams and seats % 2 == 1),
    Clash("total_move", "total_move", "dice", lambda total, dice: total and dice == 1),
    Clash("bottoms", "bottoms", "dice", lambda bottoms, dice: bottoms != "off" and dice == 1),
    Clash("six_counts", "six_counts", "dice", lambda six, dice: six != 6 and dice == 2),
    Clash("entry_capture", "entry_capture", "stacking", lambda when, room: when == "full" and room != "two"),
    Clash("stacking", "blockade_stops", "stacking", lambda who, room: who == "everyone" and room == "any"),
    Clash("last_resort", "last_resort", "blockade_stops", _needs_blockades),
    Clash("open_blockade", "open_blockade", "blockade_stops", _needs_blockades),
    Clash("blockade_squares", "blockade_squares", "blockade_stops", _needs_blockades),
    Clash("safeties", "blockade_squares", "safeties", lambda where, exist: where == "safeties" and not exist),
)


def first_clash(switches: Mapping[str, object]) -> Clash | None:
    """What is wrong with a value for every switch, each of which is sound by itself."""
    return next((each for each in CLASHES if each.happens(switches[each.first], switches[each.second])), None)
