"""What the page needs before any game: the boards, the choices, and house rules."""

from fournests.draw.artwork import Artwork
from fournests.draw.layout import SeatLayout
from fournests.kernel.switch import Control
from fournests.rules.switches.ruleset import Rules
from fournests.table.shapes.base import Shape, StrictBool, described
from fournests.table.shapes.common import RuleChoice, RuleSet, Switches, Text, Word


class LayoutShown(Shape):
    """Where things lie, about the middle of the board. Each seat's share is the first one's, turned."""

    edge: float
    is_round: bool
    seat_angle: float
    nest_radius: float
    home_pawn_radius: float
    first_seat: SeatLayout


class BoardShown(Shape):
    """The board as data."""

    colours: tuple[str, ...]
    safeties: list[int]
    last_ring: int
    finish: int = described(description="Where pawns count as home: there, or on the first goal square.")
    home: int
    squares: list[list[int | None]] = described(description="By seat and progress; null off the ring.")
    layout: LayoutShown


class SwitchShown(Shape):
    """A switch and its values, each with the rule that it makes."""

    name: str
    values: list[StrictBool | int | str]
    texts: list[Text]
    control: Control = described(description="How a form offers it: a sentence for each value, or a number.")
    applies: bool = described(
        description="False where the other switches leave it no part, as one die does doubles."
    )


class Length(Shape):
    """How long games between ``careful`` computers were: the median, and the middle 80%."""

    preset: str
    variants: list[str] = described(description="In the order of the setup's variants.")
    players: int = described(description="On the smallest board that seats them.")
    rolls: int
    fewest: int
    most: int


class Relative(Shape):
    """The board that a game other than Parcheesi is known by."""

    board: str
    artwork: Artwork


class UsualHouseRule(Shape):
    """A change that the players of a preset often make."""

    switch: str
    value: bool | int | str
    text: Text


class Setup(Shape):
    """All that never changes while the server runs."""

    board: BoardShown = described(description="The usual one.")
    boards: dict[str, BoardShown] = described(description="By name.")
    presets: dict[str, Switches]
    relatives: dict[str, Relative] = described(description="By preset.")
    variants: dict[str, Switches] = described(
        description="teams, bonus and short: each goes with any preset."
    )
    countries: dict[str, list[str]] = described(description="By preset: where it is the best known.")
    usual_house_rules: dict[str, list[UsualHouseRule]]
    switches: list[SwitchShown]
    lengths: list[Length]
    computers: list[str] = described(description="The levels from the weakest up, and then the yardsticks.")
    usual_computer: str
    usual_seats: dict[int, tuple[int, ...]] = described(description="By the number of players.")
    longest_name: int
    languages: dict[str, str] = described(description="Each code, with the language's own name for itself.")


class Preview(Shape):
    """What a choice of rules comes to; without rules if its switches do not go together."""

    rules: RuleSet | None
    players: list[int] = described(description="The numbers of players that it allows.")
    problem: Text | None = None
    clashing: list[str] = described(
        default_factory=list, description="The two switches that the problem is about."
    )
    switches: list[SwitchShown] | None = described(
        default=None, description="The setup's, worded to fit these rules."
    )


class NewHouseRules(RuleChoice):
    """Rules to keep under a name. They replace any of the caller's with that name."""

    name: Word


class HouseRules(Shape):
    """Rules kept under a name."""

    id: int
    name: str
    preset: str
    switches: Switches

    @staticmethod
    def of(number: int, name: str, rules: Rules) -> "HouseRules":
        """The rules as they are sent."""
        return HouseRules(id=number, name=name, preset=rules.name, switches=rules.changes)
