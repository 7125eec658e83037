"""Why a request is turned down: a status, a stable code and a message."""

import math

from fournests.errors import FourNestsError, InvalidNotation, InvalidPosition, InvalidRecord
from fournests.server.schemas.common import Problem, Text
from fournests.text import Message

STATUS = {
    "bad_request": 400,
    "unknown_host": 400,
    "foreign_origin": 403,
    "not_your_seat": 403,
    "not_host": 403,
    "not_owner": 403,
    "creating_is_off": 403,
    "removed": 403,
    "hints_are_off": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_version": 409,
    "too_many_house_rules": 409,
    "no_network": 409,
    "too_large": 413,
    "invalid_request": 422,
    "invalid_value": 422,
    "invalid_record": 422,
    "illegal_action": 422,
    "too_much_work": 422,
    "too_many_requests": 429,
    "too_many_tables": 429,
    "unavailable": 503,
    "storage_full": 507,
    "storage_failed": 507,
}


class Refusal(FourNestsError):
    """A request that is not carried out."""

    def __init__(
        self,
        code: str,
        message: str | Message,
        *,
        line: int | None = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(str(message))
        reason = Text.of(message) if isinstance(message, Message) else None
        self.problem = Problem(code=code, message=str(message), reason=reason, line=line)
        self.status, self.headers = STATUS[code], headers


class Overtaken(Refusal):
    """Another process stored its version of the table first."""

    def __init__(self) -> None:
        super().__init__("stale_version", "The table was changed from somewhere else.")


def too_many(limit: str, wait: float, code: str = "too_many_requests") -> Refusal:
    """A 429, with the seconds to wait."""
    seconds = max(math.ceil(wait), 1)
    advice = f" Try again in {seconds} s." if code == "too_many_requests" else ""
    return Refusal(code, limit + advice, headers={"Retry-After": str(seconds)})


def as_refusal(error: FourNestsError) -> Refusal:
    """How an error of the engine's is told over HTTP."""
    match error:
        case Refusal():
            return error
        case InvalidRecord():
            return Refusal("invalid_record", str(error), line=error.line)
        case InvalidPosition(reason=Message() as reason) | InvalidNotation(args=(Message() as reason,)):
            return Refusal("invalid_value", reason)
    return Refusal("invalid_value", str(error))
