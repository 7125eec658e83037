"""Every error that Four Nests raises."""

from fournests.text import Message


class FourNestsError(Exception):
    """The base of all our errors. Its text is meant for people."""


class InvalidValue(FourNestsError, ValueError):
    """The base of the errors for a bad value. If the page can lead to it, `reason` is for any language."""

    reason: Message | None = None

    def __init__(self, *args: object, reason: Message | None = None) -> None:
        super().__init__(*args)
        self.reason = args[0] if args and isinstance(args[0], Message) else reason


class InvalidRules(InvalidValue):
    """An unknown preset or switch, or a value that a switch cannot take."""


class InvalidPosition(InvalidValue):
    """A position that no game can be in."""

    def __str__(self) -> str:
        text = super().__str__()
        return text if text.endswith(".") else f"{text}."


class InvalidNotation(InvalidValue):
    """Text that cannot be read as a place, a step or a position."""


class IllegalStep(InvalidValue):
    """A step that the rules forbid. `reason` says why, and `position` and `dice` say where."""

    reason: Message

    def __init__(self, reason: Message, position: str, dice: tuple[int, ...]) -> None:
        super().__init__(reason, position, dice)
        self.position, self.dice = position, dice
        self.add_note(f"with {'-'.join(map(str, dice))} in {position}")

    def __str__(self) -> str:
        return str(self.reason)


class OutOfOrder(InvalidValue):
    """Something done at the wrong time, such as a second throw before moving or any throw after the win."""


class InvalidRecord(InvalidValue):
    """A record that is damaged, illegal, too large or too new. `line` counts from 1, if one is to blame."""

    def __init__(
        self, cause: str | Message, line: int | None = None, *, reason: Message | None = None
    ) -> None:
        super().__init__(cause, line, reason=reason)
        self.cause, self.line = str(cause), line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"Line {self.line}: {self.cause}"


class InvalidNetwork(InvalidValue):
    """A network file that is damaged, too large or too new."""


class FileError(FourNestsError, OSError):
    """A file that cannot be read or written."""


class EndlessGame(FourNestsError):
    """A game between computers that went on so long that it was stopped."""


class PlayerError(FourNestsError):
    """A user's own player that cannot be made, raises an error, or returns an illegal play."""


class WorkerError(FourNestsError):
    """Workers that cannot be reached or that stopped."""


class MissingExtra(FourNestsError, ImportError):
    """A feature whose packages are not installed. The text has the command that installs them."""
