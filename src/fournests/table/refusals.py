"""Why a request is turned down: a stable code and a message."""

import math

from fournests.errors import FourNestsError, InvalidRecord, InvalidValue
from fournests.table.shapes.common import Problem, Text
from fournests.text import Message

NO_SUCH_GAME = "There is no such game. It may have been deleted."


class Refusal(FourNestsError):
    """A request that is not carried out. ``retry_after`` is in seconds."""

    def __init__(
        self,
        code: str,
        message: str | Message,
        *,
        reason: Message | None = None,
        line: int | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(str(message))
        reason = message if isinstance(message, Message) else reason
        text = Text.of(reason) if reason else None
        self.problem = Problem(code=code, message=str(message), reason=text, line=line)
        self.code, self.retry_after = code, retry_after


class VersionConflict(Refusal):
    """Another process stored its version of the table first."""

    def __init__(self) -> None:
        super().__init__("stale_version", "The table was changed from somewhere else.")


def too_many(limit: str, wait: float, code: str = "too_many_requests") -> Refusal:
    """A limit that is reached, with the seconds to wait."""
    seconds = max(math.ceil(wait), 1)
    advice = f" Try again in {seconds} s." if code == "too_many_requests" else ""
    return Refusal(code, limit + advice, retry_after=seconds)


def damaged(cause: str = "") -> Refusal:
    """For a stored game that cannot be read."""
    return Refusal(
        "invalid_record", f"This stored game is damaged. {cause}".rstrip(), reason=Message("record.damaged")
    )


def as_refusal(error: FourNestsError) -> Refusal:
    """How an error of the engine's is told to a visitor."""
    match error:
        case Refusal():
            return error
        case InvalidRecord():
            return Refusal("invalid_record", str(error), reason=error.reason, line=error.line)
        case InvalidValue():
            return Refusal("invalid_value", str(error), reason=error.reason)
    return Refusal("invalid_value", str(error))
