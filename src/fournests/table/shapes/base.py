"""Dataclasses that Pydantic can validate and describe, though nothing here imports it."""

import json
from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from datetime import datetime
from typing import Annotated, Any, ClassVar, TypeAlias, dataclass_transform


class Checked:
    """In an annotation: limits on a value, in the words of Pydantic's core schema."""

    def __init__(self, **limits: object) -> None:
        self.limits = limits

    def __get_pydantic_core_schema__(self, source: object, handler: Callable[[object], Any]) -> Any:
        return handler(source) | self.limits


StrictBool: TypeAlias = Annotated[bool, Checked(strict=True)]
StrictInt: TypeAlias = Annotated[int, Checked(strict=True)]
StrictStr: TypeAlias = Annotated[str, Checked(strict=True)]


def described(*, default: Any = MISSING, default_factory: Any = MISSING, **about: object) -> Any:
    """A field, with arguments of Pydantic's ``Field``."""
    return field(default=default, default_factory=default_factory, metadata=about)


def is_none(value: object) -> bool:
    """As ``exclude_if``: the field is not sent while it is None."""
    return value is None


@dataclass_transform(kw_only_default=True, field_specifiers=(described,))
class Shape:
    """Each subclass is a dataclass."""

    _optional: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = fields(dataclass(kw_only=True)(cls))  # type: ignore[arg-type]
        cls._optional = tuple(each.name for each in own if "exclude_if" in each.metadata)

    def sent(self) -> dict[str, Any]:
        """Its fields, as they are sent."""
        own = vars(self)
        if optional := self._optional:
            return {name: value for name, value in own.items() if value is not None or name not in optional}
        return own


class Request(Shape):
    """A body in which nothing unknown is let through."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid"}


def _plain(value: Any) -> object:
    if isinstance(value, Shape):
        return value.sent()
    if isinstance(value, datetime):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, set):
        return sorted(value)
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} has no form in JSON.")


to_json = json.JSONEncoder(
    separators=(",", ":"), ensure_ascii=False, check_circular=False, default=_plain
).encode
"""Shapes and plain values, as compact JSON."""
