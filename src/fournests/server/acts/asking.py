"""A request, with what is known of its circumstances."""

from collections.abc import Callable
from typing import NamedTuple

from fournests.server.schemas.actions import ActionRequest


class Asking(NamedTuple):
    """Who asks for what."""

    caller: str
    request: ActionRequest
    is_connected: Callable[[str], bool]
    """Whether a visitor has the table open."""
