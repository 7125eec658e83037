"""Logs, as one JSON object a line on standard error. They hold no link, token or table id."""

import logging
from hashlib import sha256

from pythonjsonlogger.json import JsonFormatter


def log_as_json(level: str) -> None:
    """The level is for our own lines. Libraries give only warnings, since their others quote links."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        JsonFormatter(
            ["levelname", "name", "message"],
            rename_fields={"levelname": "level", "name": "logger"},
            timestamp=True,
        )
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("fournests").setLevel(level.upper())


def table_tag(table_id: str) -> str:
    """What tells one table's lines from another's. The id itself is an invitation."""
    return sha256(table_id.encode(errors="replace")).hexdigest()[:12]
