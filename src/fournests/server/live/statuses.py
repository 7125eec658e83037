"""Refusals in HTTP's terms, which sockets use too."""

from collections.abc import Mapping
from typing import Any

from fournests.table.refusals import Refusal

STATUS = {
    "bad_request": 400,
    "unknown_host": 400,
    "foreign_origin": 403,
    "not_your_seat": 403,
    "not_host": 403,
    "not_owner": 403,
    "creating_is_off": 403,
    "wrong_password": 403,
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
PLAINER = {
    "unexpected_keyword_argument": "There is no such field",
    "dataclass_type": "Input should be an object",
}


def invalid_request(error: Mapping[str, Any]) -> Refusal:
    """For one of Pydantic's errors."""
    place, cause = ".".join(map(str, error["loc"])), PLAINER.get(error["type"], error["msg"])
    said = f"{place}: {cause}" if place else cause
    return Refusal("invalid_request", said[:300].encode(errors="replace").decode())
