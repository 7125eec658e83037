"""How a stored network's numbers are laid out, and moving them into this version's rows."""

from typing import NamedTuple, TypeAlias

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.errors import InvalidNetwork
from fournests.players.network.features import index
from fournests.text.spelling import quoted

Blocks: TypeAlias = dict[str, Floats]
"""One array of a network by the names of its blocks, each as rows and columns."""


class Layout(NamedTuple):
    """An array is its blocks one after another, and a block is its rows, each ``width`` numbers long."""

    width: int
    rows: dict[str, int]
    """By block, in order."""

    @property
    def size(self) -> int:
        """How many numbers one array has."""
        return self.width * sum(self.rows.values())

    def split(self, array: Floats) -> Blocks:
        """One array, cut into its blocks."""
        *ends, _ = np.cumsum(list(self.rows.values()))
        return dict(zip(self.rows, np.split(array.reshape(-1, self.width), ends), strict=True))


CURRENT = Layout(WIDTH, {name: len(rows) for name, rows in index.BLOCKS.items()})


def in_current_layout(blocks: Blocks) -> Floats:
    """One array, with zeros for any blocks, rows and columns that it lacks. Zeros change no chance."""
    array = np.zeros((index.ROWS, WIDTH), np.float32)
    for name, block in blocks.items():
        rows, columns = block.shape
        if columns > WIDTH:
            raise InvalidNetwork(f"it is {columns} units wide, and this version plays up to {WIDTH}")
        if name not in index.BLOCKS:
            if name.startswith(index.SWITCH_PREFIX):
                continue  # no rules here can change that switch, so its rows would never be used
            raise InvalidNetwork(f"it has a block of weights, {quoted(name)}, that this version lacks")
        if rows > (most := CURRENT.rows[name]):
            raise InvalidNetwork(f"its block {quoted(name)} has {rows} rows, and this version knows {most}")
        array[index.BLOCKS[name][0] :][:rows, :columns] = block
    return array.ravel()


# Format 1 names no blocks, so its two layouts are written out here. They never change.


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


def format_1_arrays(numbers: Floats) -> list[Blocks]:
    """The arrays in a file of format 1, whose length tells its layout."""
    if len(numbers) % FORMAT_1.size == 0:
        return [FORMAT_1.split(array) for array in numbers.reshape(-1, FORMAT_1.size)]
    arrays = [FORMAT_1_NARROW.split(array) for array in numbers.reshape(-1, FORMAT_1_NARROW.size)]
    # A checkpoint's last two arrays are the optimiser's moments.
    return [_widened(blocks, are_weights=number < 2) for number, blocks in enumerate(arrays)]


def _widened(narrow: Blocks, *, are_weights: bool) -> Blocks:
    """It knows pairs only by stretch, rivals behind only for any standing, and no table above four."""
    pairs, free = narrow["paired"].repeat(4, axis=0), narrow["free_to_move"]
    if are_weights:
        # It counted a paired pawn as free to move. An average step of that count makes up for it, nearly.
        pairs += (free[4] - free[0]) / 4 / index.PAIRED_AMOUNT
    return narrow | {
        "paired": np.pad(pairs, ((1, 0), (0, 0))),  # the first row is the nest's
        "all_behind": np.tile(narrow["all_behind"], (3, 1)),
        **{name: narrow[name][[0, 1, 2, 2, 3]] for name in ("players", "second_layer.players")},
    }
