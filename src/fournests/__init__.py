"""Four Nests: the cross-and-circle race game, to play and to study."""

from fournests import moved as _moved  # noqa: F401 (importing it installs its hook)
from fournests.errors import (
    EndlessGame,
    FileError,
    FourNestsError,
    IllegalStep,
    InvalidNetwork,
    InvalidNotation,
    InvalidPosition,
    InvalidRecord,
    InvalidRules,
    InvalidValue,
    MissingExtra,
    OutOfOrder,
    PlayerError,
    WorkerError,
)
from fournests.game.game import Game
from fournests.game.seats import Seat
from fournests.players import Player, bot, win_chances
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.rules.state.step import Step
from fournests.rules.switches.ruleset import Rules

__all__ = [
    "EndlessGame",
    "FileError",
    "FourNestsError",
    "Game",
    "IllegalStep",
    "InvalidNetwork",
    "InvalidNotation",
    "InvalidPosition",
    "InvalidRecord",
    "InvalidRules",
    "InvalidValue",
    "MissingExtra",
    "OutOfOrder",
    "Play",
    "Player",
    "PlayerError",
    "Position",
    "Roll",
    "Rules",
    "Seat",
    "Step",
    "WorkerError",
    "bot",
    "win_chances",
]
