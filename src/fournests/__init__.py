"""Four Nests: the cross-and-circle race game, to play and to study."""

from fournests import moved as _moved  # noqa: F401 (importing it installs its hook)

# The names load at their first use: the command cannot catch Ctrl-C until this module has run.
TYPE_CHECKING = False
if TYPE_CHECKING:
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
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES.get(name, 'errors')}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})


_MODULES = {
    "Game": "game.game",
    "Play": "rules.state.roll",
    "Player": "players",
    "Position": "rules.state.position",
    "Roll": "rules.state.roll",
    "Rules": "rules.switches.ruleset",
    "Seat": "game.seats",
    "Step": "rules.state.step",
    "bot": "players",
    "win_chances": "players",
}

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
