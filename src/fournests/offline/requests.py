"""A request's JSON as its dataclasses. Pydantic does this on a server, but would double the app's start.

Only our own page sends requests here. So types are trusted, and limits are kept for what people type.
"""

from dataclasses import fields
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from fournests.table.refusals import Refusal
from fournests.table.shapes.base import Request

Kind = TypeVar("Kind", bound=Request)


def request_of(kind: type[Kind], sent: dict[str, Any]) -> Kind:
    """The request, with those that it holds."""
    types = {each.name: each.type for each in fields(kind)}
    try:
        return kind(**{name: _value(types[name], value) for name, value in sent.items()})
    except (KeyError, TypeError, AttributeError, StopIteration) as error:
        raise Refusal("invalid_request", f"That is no {kind.__name__}: {error!r}") from None


def _value(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if value is None:
        return None
    if origin is Annotated:
        if (most := parts[-1].limits.get("max_length")) and len(value) > most:
            raise Refusal("invalid_value", f"It is longer than {most:,}.")
        return _value(parts[0], value)
    if origin in (Union, UnionType):
        return _value(next(each for each in parts if _fits(each, value)), value)
    if origin is list:
        return [_value(parts[0], each) for each in value]
    if origin is dict:
        return {key: _value(parts[1], each) for key, each in value.items()}
    return request_of(kind, value) if _is_request(kind) else value


def _fits(kind: Any, value: object) -> bool:
    """An object is a request, and of several, the one with its ``type``."""
    if not _is_request(kind) or not isinstance(value, dict):
        return _is_request(kind) == isinstance(value, dict)
    return all(value["type"] in get_args(each.type) for each in fields(kind) if each.name == "type")


def _is_request(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Request)
