"""Noticing that the computer's clock has been set."""

import time

from fournests.table.due import CLOCK_TOLERANCE


class ClockWatch:
    """Holds the time of day against a clock that nobody can set."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def jump(self) -> float:
        """The seconds by which it has been set forward since the last call, or 0. A sleep may count too."""
        before, self._offset = self._offset, time.time() - time.monotonic()
        return self._offset - before if abs(self._offset - before) > CLOCK_TOLERANCE else 0
