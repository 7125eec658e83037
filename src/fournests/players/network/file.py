"""Networks on disk: a title line, a checksum, a line of JSON and raw numbers. Nothing in one can run.

Format 2 has four parts:

1. The line ``four nests network 2``.
2. A line with the SHA-256 of the rest, in hex.
3. A line of JSON: ``rules``, ``width``, ``notes``, and ``blocks``, which gives each block's name and number
   of rows, in stored order.
4. Little-endian 32-bit floats: one array for a network, and four for a checkpoint (averaged weights, weights
   and two moments). An array is its blocks in order, with ``width`` numbers in each row.

Each switch has a block of its own. A row keeps its meaning for good, so a feature with another meaning takes
a new name. Missing blocks, rows and columns are zeros, which change no chance. The block of an unknown switch
is skipped; any other unknown block, more rows or a greater width needs a newer version. See `format_1` too.
"""

import json
import sys
from array import array
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any

from fournests.compiled import Floats
from fournests.errors import InvalidNetwork, InvalidRules
from fournests.game.files import explained, write_whole
from fournests.players.network.format_1 import FORMAT_1, format_1_arrays
from fournests.players.network.layout import CURRENT, Layout, in_current_layout
from fournests.players.network.preparing import differences
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES

TITLE = b"four nests network "
FORMAT_VERSION = 2
NETWORK_SUFFIX = ".network"
MOST_BYTES = 10_000_000
LARGEST_NUMBER = 1e6
"""Far above any that training makes, and low enough that no sum overflows."""
MOST_ARRAYS = 4
WEIGHTS = CURRENT.size
SHIPPED = Path(__file__).with_name("trained")


@dataclass(frozen=True, eq=False)
class Network:
    """Trained weights, the rules that they were trained around, and notes on how."""

    rules: Rules
    weights: Floats
    notes: dict[str, Any] = field(default_factory=dict)
    extra: tuple[Floats, ...] = ()
    """What a checkpoint needs besides, each the size of the weights."""
    axes: Floats | None = None
    """A checkpoint's further state. It fits only the rows that it was saved with, and can be learnt again."""

    def save(self, path: Path) -> None:
        """Write the file, whole or not at all."""
        axes = () if self.axes is None else self.axes
        numbers = _little_endian(array("f", chain(self.weights, *self.extra, axes)))
        heading = {
            "rules": str(self.rules),
            "width": CURRENT.width,
            "blocks": CURRENT.rows,
            "notes": self.notes,
        } | ({"axes": len(axes)} if len(axes) else {})
        body = json.dumps(heading).encode() + b"\n" + numbers.tobytes()
        with explained("save", path):
            write_whole(
                path, b"%s%d\n%s\n%s" % (TITLE, FORMAT_VERSION, sha256(body).hexdigest().encode(), body)
            )

    @classmethod
    def load(cls, path: Path) -> "Network":
        """Read a file, or say in words what is wrong with it."""
        with explained("read", path), path.open("rb") as file:
            stored = file.read(MOST_BYTES + 1)
        version, body = _checked_body(path, stored)
        try:
            rules, notes, (weights, *extra), axes = _read_body(version, body)
        except InvalidRules as error:
            raise InvalidNetwork(f"{path} is for rules that this version does not have. {error}") from None
        except InvalidNetwork as error:
            raise InvalidNetwork(f"{path} needs a newer Four Nests: {error}.") from None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise InvalidNetwork(f"{path} is damaged: its parts are not those of a network.") from None
        if not all(map(LARGEST_NUMBER.__ge__, map(abs, chain(weights, *extra, axes or ())))):
            raise InvalidNetwork(f"{path} is damaged: some of its weights are huge, or not numbers.")
        return cls(rules, weights, notes, tuple(extra), axes)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"layout": tuple(CURRENT)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickled player may come from a version with other rows. One that names none has format 1's."""
        layout = Layout(*state.pop("layout", FORMAT_1))
        weights, *extra = (in_current_layout(layout, each) for each in (state["weights"], *state["extra"]))
        vars(self).update(state, weights=weights, extra=tuple(extra), axes=None)


@cache
def shipped_networks() -> tuple[Network, ...]:
    """The networks that come with Four Nests."""
    return tuple(map(Network.load, sorted(SHIPPED.glob(f"*{NETWORK_SUFFIX}"))))


@lru_cache(maxsize=64)
def nearest_network(rules: Rules) -> Network:
    """The shipped network whose own rules are closest to these. It is told how they differ."""
    return min(shipped_networks(), key=lambda network: _distance(network.rules, rules))


def _read_body(version: int, body: bytes) -> tuple[Rules, dict[str, Any], list[Floats], Floats | None]:
    line, _, stored = body.partition(b"\n")
    heading, numbers = json.loads(line), _little_endian(array("f", stored))
    if not isinstance(written := heading.pop("rules"), str):
        raise TypeError("rules")
    rules = Rules.parse(written)
    if version < 2:
        notes = {"plan" if key == "course" else key: note for key, note in heading.items()}
        return rules, notes, format_1_arrays(numbers), None
    layout = Layout(heading["width"], heading["blocks"])
    end = len(numbers) - heading.get("axes", 0)
    numbers, axes = numbers[:end], numbers[end:]
    sizes_fit = all(
        type(size) is int and 0 < size <= len(numbers) for size in (layout.width, *layout.rows.values())
    )
    if not sizes_fit or len(numbers) > MOST_ARRAYS * layout.size:
        raise ValueError("layout")
    arrays = [in_current_layout(layout, each) for each in layout.arrays(numbers)]
    is_current = layout.width == CURRENT.width and list(layout.rows.items()) == list(CURRENT.rows.items())
    return rules, {**heading["notes"]}, arrays, axes if axes and is_current else None


def _little_endian(numbers: "array[float]") -> Any:
    """From this machine's order of bytes to a file's, or back."""
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _distance(own: Rules, rules: Rules) -> tuple[int, float]:
    unlike = sum(
        getattr(own, name) != getattr(rules, name)
        for name, switch in SWITCHES.items()
        if switch.options.another_game
    )
    return unlike, sum(differences(own, rules).values())


def _checked_body(path: Path, stored: bytes) -> tuple[int, bytes]:
    title, checksum, body = [*stored.split(b"\n", 2), b"", b""][:3]
    version = title.removeprefix(TITLE).strip()
    if not title.startswith(TITLE) or not version.isdigit() or len(version) > 9:
        raise InvalidNetwork(f"{path} is no Four Nests network.")
    if int(version) > FORMAT_VERSION:
        raise InvalidNetwork(f"{path} has format version {int(version)}, which is newer. Update Four Nests.")
    if len(stored) > MOST_BYTES:
        raise InvalidNetwork(f"{path} is larger than a network can be, which is {MOST_BYTES // 10**6} MB.")
    if sha256(body).hexdigest().encode() != checksum:
        raise InvalidNetwork(f"{path} is damaged: it was cut short or changed, as by saving it as text.")
    return int(version), body
