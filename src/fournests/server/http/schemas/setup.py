"""What the page needs before any game: the board, the choices, and who is asking."""

from pydantic import BaseModel, Field, StrictBool

from fournests.draw.artwork import Artwork
from fournests.kernel.switch import Control
from fournests.server.http.schemas.boards import BoardShown
from fournests.server.storage.site import Settings
from fournests.table.shapes.base import Request
from fournests.table.shapes.common import RuleChoice, RuleSet, Switches, Text, Word


class SwitchShown(BaseModel):
    """A switch and its values, each with the rule that it makes."""

    name: str
    values: list[StrictBool | int | str]
    texts: list[Text]
    control: Control = Field(description="How a form offers it: a sentence for each value, or a number.")
    applies: bool = Field(
        description="False where the other switches leave it no part, as one die does doubles."
    )


class Length(BaseModel):
    """How long games between ``careful`` computers were: the median, and the middle 80%."""

    preset: str
    variants: list[str] = Field(description="In the order of the setup's variants.")
    players: int = Field(description="On the smallest board that seats them.")
    rolls: int
    fewest: int
    most: int


class Relative(BaseModel):
    """The board that a game other than Parcheesi is known by."""

    board: str
    artwork: Artwork


class Setup(BaseModel):
    """All that never changes while the server runs."""

    board: BoardShown = Field(description="The usual one.")
    boards: dict[str, BoardShown] = Field(description="By name.")
    presets: dict[str, Switches]
    relatives: dict[str, Relative] = Field(description="By preset.")
    variants: dict[str, Switches] = Field(description="teams, bonus and short: each goes with any preset.")
    switches: list[SwitchShown]
    lengths: list[Length]
    computers: list[str] = Field(description="The levels from the weakest up, and then the yardsticks.")
    usual_computer: str
    usual_seats: dict[int, tuple[int, ...]] = Field(description="By the number of players.")
    longest_name: int
    languages: dict[str, str] = Field(description="Each code, with the language's own name for itself.")


class Preview(BaseModel):
    """What a choice of rules comes to; without rules if its switches do not go together."""

    rules: RuleSet | None
    players: list[int] = Field(description="The numbers of players that it allows.")
    problem: Text | None = None
    clashing: list[str] = Field(default=[], description="The two switches that the problem is about.")
    switches: list[SwitchShown] | None = Field(
        default=None, description="The setup's, worded to fit these rules."
    )


class NewHouseRules(RuleChoice):
    """Rules to keep under a name. They replace any of the caller's with that name."""

    name: Word


class SettingsChange(Request):
    """The settings to change."""

    open_to_network: StrictBool | None = None
    visitors_may_create: StrictBool | None = None


class Session(BaseModel):
    """Who the caller is to this server."""

    owner: bool
    may_create: bool
    settings: Settings | None = Field(description="For the owner only.")
    addresses: list[str] = Field(description="For the owner only: where other devices can reach the game.")
    fixed_host: bool = Field(description="Whether --host opened it, so that settings cannot close it.")
    offline: bool = Field(
        default=False, description="True in the static app, which no other device can reach."
    )
