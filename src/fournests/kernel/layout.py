"""Numbering the fields of a buffer. It is done on import, so compiled code sees only constants."""


class Layout:
    """Fields, one after another."""

    def __init__(self, start: int = 0) -> None:
        self.size = start

    def field(self, length: int = 1) -> int:
        """Add a field of this length, and return where it begins."""
        self.size += length
        return self.size - length
