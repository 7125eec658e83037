"""A request, with what is known of its circumstances."""

from collections.abc import Callable
from typing import NamedTuple

from fournests.table.shapes.actions import ActionRequest


class Command(NamedTuple):
    """Who asks for what, and when."""

    caller: str
    request: ActionRequest
    now: float
    is_connected: Callable[[str], bool]
    """Whether a visitor has the table open."""
