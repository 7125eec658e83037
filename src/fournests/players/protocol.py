"""What it takes to be a player."""

from typing import Protocol, runtime_checkable

from fournests.rules.state.roll import Play, Roll


@runtime_checkable
class Player(Protocol):
    """Any object with `choose`. It is shown the roll and nothing else, so it cannot know a future throw."""

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        ...
