"""Network files of format 1, which names no blocks. So its two layouts are written out, and never change."""

from fournests.compiled import Floats
from fournests.players.network.features import index
from fournests.players.network.layout import Layout, in_current_layout


def _switches(names: str) -> dict[str, int]:
    return {f"switch.{name}": 2 for name in names.split()}


_NARROW_SWITCHES = _switches(
    "forced_entry total_move shared_safeties entry_capture blockade_stops last_resort bottoms use_dice "
    "capture_bonus home_bonus bonus_order third_doubles teams pawn_count head_start"
)
_OTHER_SWITCHES = _switches(
    "track seats safeties dice entry_face six_counts stacking blockade_squares open_blockade "
    "capture_throws_again home_throws_again bounce play_on"
)
_COUNTS = {"turns_to_wait": 4, "doubles_so_far": 3, "in_nest": 5, "at_home": 5, "free_to_move": 5}
_DISTANCES = {"rearmost": 19, "distance_done": 1, "distance_squared": 1}
_SECOND_LAYER = {f"second_layer.{quarter}": 32 for quarter in range(4)}

FORMAT_1 = Layout(
    32,
    {"players": 5, **_NARROW_SWITCHES, **_OTHER_SWITCHES, **_COUNTS, "entry_barred": 10, **_DISTANCES}
    | {"totals": 12, "progress": 72, "paired": 72, "risk_first": 16, "risk_later": 16, "bonus_behind": 16}
    | {"near_behind": 48, "far_behind": 48, "all_behind": 48, "blockade_ahead": 12}
    | {**_SECOND_LAYER, "second_layer.players": 5, "own_score": 1, "score": 4},
)
FORMAT_1_NARROW = Layout(
    32,
    {"players": 4, **_NARROW_SWITCHES, **_COUNTS, **_DISTANCES}
    | {"totals": 6, "progress": 72, "risk_first": 16, "risk_later": 16, "paired": 16}
    | {"near_behind": 48, "far_behind": 48, "all_behind": 16, "blockade_ahead": 12}
    | {**_SECOND_LAYER, "second_layer.players": 4, "own_score": 1, "score": 4},
)
"""It knows only the board of four arms, with two dice."""


def format_1_arrays(numbers: Floats) -> list[Floats]:
    """The arrays in a file, whose length tells its layout, each in the current layout."""
    if len(numbers) % FORMAT_1.size == 0:
        return [in_current_layout(FORMAT_1, array) for array in FORMAT_1.arrays(numbers)]
    # A checkpoint's last two arrays are the optimiser's moments.
    return [_widened(array, are_weights=at < 2) for at, array in enumerate(FORMAT_1_NARROW.arrays(numbers))]


def _widened(array: Floats, *, are_weights: bool) -> Floats:
    """It knows pairs only by stretch, rivals behind only for any standing, and no table above four."""
    import numpy as np

    narrow = FORMAT_1_NARROW.split(array)
    pairs, free = narrow["paired"].repeat(4, axis=0), narrow["free_to_move"]
    if are_weights:
        # It counted a paired pawn as free to move. An average step of that count makes up for it, nearly.
        pairs += (free[4] - free[0]) / 4 / index.PAIRED_AMOUNT
    blocks = narrow | {
        "paired": np.pad(pairs, ((1, 0), (0, 0))),  # the first row is the nest's
        "all_behind": np.tile(narrow["all_behind"], (3, 1)),
        **{name: narrow[name][[0, 1, 2, 2, 3]] for name in ("players", "second_layer.players")},
    }
    layout = Layout(FORMAT_1_NARROW.width, {name: len(block) for name, block in blocks.items()})
    return in_current_layout(layout, np.concatenate(list(blocks.values())).ravel())
