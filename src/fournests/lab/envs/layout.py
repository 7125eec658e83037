"""Where each feature stands in an observation. A change of meaning here needs a new version of the names."""

from math import prod

import numpy as np

from fournests.compiled import Floats
from fournests.errors import InvalidValue
from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT
from fournests.lab.envs.actions import ACTIONS, COUNTS

# The features of each of the mover's pawns, and of each action.
PAWN_PROGRESS, PAWN_PAIRED_AT, PAWN_IS_SAFE, PAWN_DANGER, PAWN_FEATURES = range(5)
IS_LEGAL, TARGET, CAPTURED, TARGET_IS_SAFE, TARGET_DANGER, ACTION_FEATURES = range(6)

SHAPES: dict[str, tuple[int, ...]] = {
    "progress": (MAX_SEATS, PAWNS_PER_SEAT),
    "in_play": (MAX_SEATS,),
    "turn": (MAX_SEATS,),
    "doubles": (),
    "last_moved": (),
    "for_partner": (),
    "last_resort": (),
    "dice_owed": (),
    "distances": (COUNTS,),
    "unspent": (COUNTS,),
    "pawns": (PAWNS_PER_SEAT, PAWN_FEATURES),
    "actions": (ACTIONS, ACTION_FEATURES),
}
_STARTS: list[int] = np.cumsum([0, *map(prod, SHAPES.values())]).tolist()
(
    PROGRESS,
    IN_PLAY,
    TURN,
    DOUBLES,
    LAST_MOVED,
    FOR_PARTNER,
    LAST_RESORT,
    DICE_OWED,
    DISTANCES,
    UNSPENT,
    BY_PAWN,
    BY_ACTION,
    OBSERVATION_SIZE,
) = _STARTS

# By count: what its distance, and the number left of it, are divided by.
LONGEST = (12, 12, 6, 12, 30, 30)
MOST_UNSPENT = (2, 2, 2, 1, 7, 7)


def split_observation(observation: Floats) -> dict[str, Floats]:
    """The parts of an observation by name, as views. Any leading axes are kept."""
    if np.shape(observation)[-1:] != (OBSERVATION_SIZE,):
        raise InvalidValue(
            f"An observation has {OBSERVATION_SIZE} numbers, so its shape cannot be {np.shape(observation)}."
        )
    parts = np.split(np.asarray(observation), _STARTS[1:-1], axis=-1)
    return {
        name: part.reshape(part.shape[:-1] + shape)
        for (name, shape), part in zip(SHAPES.items(), parts, strict=True)
    }
