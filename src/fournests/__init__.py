"""Four Nests: the cross-and-circle race game, to play and to study."""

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
from fournests.rules.position import Position
from fournests.rules.roll import Play, Roll
from fournests.rules.ruleset import Rules
from fournests.rules.step import Step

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
