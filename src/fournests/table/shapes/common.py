"""Shapes that several routes share."""

from typing import Annotated, Self, TypeAlias

from fournests.draw.artwork import Artwork, artwork_of
from fournests.rules.explanations.rulebook import describe_rules
from fournests.rules.state.board import Board
from fournests.rules.switches.ruleset import Rules
from fournests.table.shapes.base import (
    Checked,
    Request,
    Shape,
    StrictBool,
    StrictInt,
    StrictStr,
    described,
    is_none,
)
from fournests.text import Message

Word: TypeAlias = Annotated[str, Checked(max_length=100)]
RequestId: TypeAlias = Annotated[str, Checked(pattern=r"^[!-~]{1,100}$")] | None
Switches: TypeAlias = dict[str, StrictBool | StrictInt | StrictStr]


class Text(Shape):
    """A message to be worded from a language's catalogue; see `Catalogue`."""

    key: str
    params: dict[str, "int | str | Text"]

    @staticmethod
    def of(message: Message) -> "Text":
        """The message as it is sent."""
        params = {name: Text.of(part) if isinstance(part, Message) else part for name, part in message.params}
        return Text(key=message.key, params=params)


Catalogue: TypeAlias = dict[str, str]
"""Wordings by key, with ``{name}`` for each param. Where a key is missing, it is there with ``.one`` and
``.other`` added, and the param ``count`` chooses."""


class Problem(Shape):
    """Every error."""

    code: str = described(description="Stable, for programs.")
    message: str = described(description="In English.")
    reason: Text | None = described(
        default=None, exclude_if=is_none, description="The same for any language, where the engine has it."
    )
    line: int | None = described(
        default=None, exclude_if=is_none, description="The line to blame, in an imported record."
    )


class RuleChoice(Request):
    """A preset, and the switches changed from it."""

    preset: Word = "classic"
    switches: Switches = described(default_factory=dict)

    def rules(self) -> Rules:
        """The rule set that is meant."""
        return Rules.preset(self.preset, **self.switches)


def board_name(board: Board) -> str:
    """Its key among the setup's boards."""
    return f"{board.seats}x{board.squares_per_seat}{'' if board.safeties else '-unsafe'}"


class RuleInForce(Shape):
    """One rule as a sentence. Its topic is the name of its switch, or ``pair_ends_apart``."""

    topic: str
    text: Text


class RuleSet(Shape):
    """A rule set in full."""

    preset: str
    switches: Switches
    changes: Switches = described(description="The switches that differ from the preset.")
    in_force: list[RuleInForce]
    board: str = described(description="One of the setup's boards.")
    artwork: Artwork

    @classmethod
    def of(cls, rules: Rules) -> Self:
        """The rules as they are sent."""
        in_force = [
            RuleInForce(topic=topic, text=Text.of(text)) for topic, text in describe_rules(rules).items()
        ]
        return cls(
            preset=rules.name,
            switches=rules.switches,
            changes=rules.changes,
            in_force=in_force,
            board=board_name(rules.board),
            artwork=artwork_of(rules),
        )
