"""Shapes that several routes share."""

from functools import lru_cache
from typing import Annotated, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny, StrictBool, StrictInt, StrictStr

from fournests.draw.artwork import Artwork, artwork_of
from fournests.rules.explanations.rulebook import describe_rules
from fournests.rules.switches.ruleset import Rules
from fournests.server.schemas.boards import board_name
from fournests.text import Message

Word: TypeAlias = Annotated[str, Field(max_length=100)]
RequestId: TypeAlias = Annotated[
    str | None, Field(pattern=r"^[!-~]{1,100}$", description="With it, a resend gets the first answer.")
]
Switches: TypeAlias = dict[str, StrictBool | StrictInt | StrictStr]


def is_none(value: object) -> bool:
    """For an optional field that is not sent while it is None, so that an offered action stays bare."""
    return value is None


class Request(BaseModel):
    """A body in which nothing unknown is let through."""

    model_config = ConfigDict(extra="forbid")


class Text(BaseModel):
    """A message to be worded from a language's catalogue; see `Catalogue`."""

    key: str
    # Trying each member of the union in turn takes eight times as long.
    params: SerializeAsAny[dict[str, "int | str | Text"]]

    @staticmethod
    @lru_cache(4096)
    def of(message: Message) -> "Text":
        """The message as it is sent."""
        params = {name: Text.of(part) if isinstance(part, Message) else part for name, part in message.params}
        return Text(key=message.key, params=params)


Catalogue: TypeAlias = dict[str, str]
"""Wordings by key, with ``{name}`` for each param. Where a key is missing, it is there with ``.one`` and
``.other`` added, and the param ``count`` chooses."""


class Problem(BaseModel):
    """Every error."""

    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="In English.")
    reason: Text | None = Field(None, description="The same for any language, where the engine has it.")
    line: int | None = Field(None, description="The line to blame, in an imported record.")


class RuleChoice(Request):
    """A preset, and the switches changed from it."""

    preset: Word = "classic"
    switches: Switches = Field(default_factory=dict)

    def rules(self) -> Rules:
        """The rule set that is meant."""
        return Rules.preset(self.preset, **self.switches)


class RuleInForce(BaseModel):
    """One rule as a sentence. Its topic is the name of its switch, or ``pair_ends_apart``."""

    topic: str
    text: Text


class RuleSet(BaseModel):
    """A rule set in full."""

    preset: str
    switches: Switches
    changes: Switches = Field(description="The switches that differ from the preset.")
    in_force: list[RuleInForce]
    board: str = Field(description="One of the setup's boards.")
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
