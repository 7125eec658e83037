"""The presets, as their changes from ``classic``, and the variants that are offered up front."""

from typing import Any

from fournests.errors import InvalidRules
from fournests.rules.switches.validation import SwitchValue
from fournests.text import Message
from fournests.text.spelling import quoted, unknown

_NO_CLASSIC_EXTRAS = {"total_move": False, "last_resort": False, "bottoms": "off"}
_SPANISH = _NO_CLASSIC_EXTRAS | {
    "stacking": "two",
    "entry_capture": "full",
    "blockade_stops": "everyone",
    "open_blockade": True,
    "third_doubles": "last_moved",
    "capture_bonus": 20,
    "home_bonus": 10,
    "bonus_order": "first",
}

PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "american": {
        "total_move": False,
        "shared_safeties": False,
        "entry_capture": "lone",
        "blockade_stops": "everyone",
        "last_resort": False,
        "bottoms": "all",
        "use_dice": "most",
        "capture_bonus": 20,
        "home_bonus": 10,
        "bonus_order": "last",
        "third_doubles": "leader",
    },
    "parchis": _SPANISH | {"dice": 1, "six_counts": 7},
    "parchis2": _SPANISH,
    "ludo": _NO_CLASSIC_EXTRAS
    | {
        "track": "ludo",
        "dice": 1,
        "entry_face": 6,
        "forced_entry": False,
        "stacking": "any",
        "blockade_stops": "nobody",
        "third_doubles": "skip",
        "capture_throws_again": True,
        "home_throws_again": True,
    },
    "maedn": _NO_CLASSIC_EXTRAS
    | {
        "track": "circles",
        "safeties": False,
        "dice": 1,
        "entry_face": 6,
        "head_start": 1,
        "stacking": "one",
        "blockade_stops": "nobody",
        "clear_entry": True,
    },
}
USUAL_HOUSE_RULES: dict[str, dict[str, SwitchValue]] = {
    "classic": {"capture_bonus": 20, "third_doubles": "leader", "also_enters": "doubles"},
    "american": {"bonus_order": "bottoms", "third_doubles": "play", "use_dice": "playable"},
    "parchis": {"six_counts": 12, "bounce": True, "must_capture": True},
    "parchis2": {"also_enters": "doubles", "bounce": True, "must_capture": True},
    "ludo": {"also_enters": "one", "blockade_stops": "rivals", "capture_pairs": True, "three_tries": True},
    "maedn": {"three_tries": True, "must_capture": True, "no_jumping": True, "safeties": True},
}
"""By preset, the changes that its players most often make, the commonest first."""
COUNTRIES = {
    "american": "US CA",
    "parchis": "ES AD MA",
    "parchis2": "CO VE MX PR DO CU",
    "ludo": "IN PK BD NP LK GB IE AU NZ NG GH JM BR PT SE NO DK AR",
    "maedn": "DE AT CH LU NL BE CZ SK PL HU",
}
"""Where a preset is the game, of ours, that people know best."""
PRESET_ALIASES = {"mädn": "maedn", "boxed": "american", "parchís": "parchis", "parchís2": "parchis2"}
VARIANTS: dict[str, dict[str, SwitchValue]] = {
    "teams": {"teams": True},
    "bonus": {"home_bonus": 10},
    "short": {"pawn_count": 2, "head_start": 1},
}
"""The changes that every way of starting a game offers up front."""


def preset_name(typed: object) -> str:
    """The preset that a person means."""
    name = str(typed).strip().lower()
    name = PRESET_ALIASES.get(name, name)
    if name not in PRESETS:
        raise InvalidRules(
            unknown("preset", typed, [*PRESETS, "boxed"]),
            reason=Message("rules.unknown_game", name=quoted(typed)),
        )
    return name
