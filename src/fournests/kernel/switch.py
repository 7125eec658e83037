"""Every switch, declared once, and its place in the ``rules`` buffer.

`Rules`, validation, the forms and the network all follow from the fields of `Switches`. So do this module's
constants, which the kernel reads: ``switch.STACKING`` is the index of ``stacking`` in the buffer,
``switch.STACKING_ANY`` is the code of its value ``"any"``, and ``switch.END`` is the first index after them.

Records, house rules, networks and pickles name only the switches that they change. So a new switch goes
last, with the game as it is already played for its default, and a new value goes last in its list.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar, get_args

SwitchValue: TypeAlias = bool | int | str
Value = TypeVar("Value", bound=SwitchValue)
Control: TypeAlias = Literal["sentences", "number"]

YES_NO = (False, True)
LAST = 1_000_000


class ClashWith(NamedTuple):
    """Values of a switch that cannot go with values of another. The reason is worded as ``problem.KEY``."""

    key: str
    other: str
    happens: Callable[[Any, Any], bool]
    """Given the switch's own value, and the other's."""
    rank: int = LAST
    """Of several at once, the lowest is reported."""
    given: Callable[[Mapping[str, Any]], bool] = bool
    """Where further switches have a part: what must hold of all the values too."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a declaration can say besides a switch's type and default."""

    numbers: Sequence[int] = ()
    """The values of a switch of type `int`."""
    clashes: Sequence[ClashWith] = ()

    order: int = LAST
    """Its place in the rule book and in forms."""
    stated: Callable[["Switches"], object] | None = None
    """When the rule book has its sentence. Left out, that is when it differs from its default."""
    always_offered: bool = False
    """Otherwise a form leaves it out where it is not stated and no value that fits would change the book."""
    control: Control = "sentences"
    """A sentence to choose for each value; or a number, with the label ``switch.NAME``."""
    reworded: tuple[str, Callable[["Switches"], object]] | None = None
    """A second set of sentences, ``rule.NAME.VARIANT.VALUE``: the variant, and when it is used."""

    unit: int = 2
    """The network is told how far the value is from the one it was trained for, in steps of this size."""
    seen_on_board: bool = False
    """The network is not told, since the position shows it."""
    another_game: bool = False
    """A network is chosen by these switches first, and training leaves them alone."""
    random_in_training: bool = True
    """Whether training's games with house rules may change it."""


def declare(default: Value, **options: Any) -> Value:
    """A field of `Switches`, with any of the `Options`."""
    return field(default=default, metadata={"options": Options(**options)})


def _always(_: "Switches") -> bool:
    return True


def _two_dice(rules: "Switches") -> bool:
    return rules.dice == 2


def _needs_blockades(value: object, stops: str) -> bool:
    return value in (True, "safeties") and stops == "nobody"


def _has_pairs(rules: "Switches") -> bool:
    return rules.stacking != "one"


def _needs_a_centre(rank: int) -> ClashWith:
    return ClashWith("no_centre", "track", lambda value, track: value and track == "circles", rank)


def _needs_pairs(rank: int) -> ClashWith:
    return ClashWith(
        "no_pairs", "stacking", lambda value, most: value in (True, "safeties") and most == "one", rank
    )


_FOR_ONE_DIE = ("one_die", lambda rules: rules.dice == 1)


@dataclass(frozen=True, kw_only=True, repr=False)
class Switches:
    """A value for each switch. The defaults are the usual preset, and rules are written out in this order."""

    forced_entry: bool = declare(True, order=90, stated=_always, reworded=_FOR_ONE_DIE)
    total_move: bool = declare(
        True,
        order=100,
        stated=_two_dice,
        clashes=[ClashWith("total_move", "dice", lambda total, dice: total and dice == 1, rank=3)],
    )
    shared_safeties: bool = declare(True, order=180, stated=lambda rules: rules.safeties)
    entry_capture: Literal["never", "lone", "full"] = declare(
        "never",
        order=190,
        stated=lambda rules: rules.safeties,
        clashes=[
            ClashWith(
                "entry_capture", "stacking", lambda when, most: when == "full" and most != "two", rank=6
            )
        ],
    )
    blockade_stops: Literal["rivals", "everyone", "nobody"] = declare(
        "rivals",
        order=210,
        stated=_has_pairs,
        reworded=("captured", lambda rules: rules.capture_pairs),
        clashes=[
            ClashWith("stacking", "stacking", lambda who, most: who == "everyone" and most == "any", rank=7)
        ],
    )
    last_resort: bool = declare(
        True,
        order=250,
        stated=lambda rules: rules.blockade_stops != "nobody" and _has_pairs(rules),
        clashes=[ClashWith("last_resort", "blockade_stops", _needs_blockades, rank=8)],
    )
    bottoms: Literal["off", "any", "all"] = declare(
        "any",
        order=120,
        stated=_two_dice,
        clashes=[ClashWith("bottoms", "dice", lambda bottoms, dice: bottoms != "off" and dice == 1, rank=4)],
    )
    use_dice: Literal["playable", "most"] = declare("playable", order=110, stated=_two_dice)
    capture_bonus: int = declare(0, numbers=range(31), order=150, stated=_always, control="number", unit=20)
    home_bonus: int = declare(
        0,
        numbers=range(31),
        order=260,
        stated=lambda rules: rules.track != "circles",
        clashes=[_needs_a_centre(12)],
        control="number",
        reworded=("bounce", lambda rules: rules.bounce),
        unit=20,
    )
    bonus_order: Literal["free", "last", "first", "bottoms"] = declare(
        "free",
        order=290,
        stated=lambda rules: rules.capture_bonus or rules.home_bonus,
        clashes=[
            ClashWith(
                "no_bottoms", "bottoms", lambda order, bottoms: (order, bottoms) == ("bottoms", "off"), 20
            ),
            ClashWith(
                "equal_bonuses",
                "home_bonus",
                lambda order, bonus: order == "bottoms" and bonus > 0,
                rank=21,
                given=lambda values: values["home_bonus"] == values["capture_bonus"],
            ),
        ],
    )
    third_doubles: Literal["play", "skip", "leader", "last_moved"] = declare(
        "play", order=140, stated=_always, reworded=_FOR_ONE_DIE
    )
    teams: bool = declare(
        False,
        order=10,
        stated=_always,
        clashes=[ClashWith("teams", "seats", lambda teams, seats: teams and seats % 2 == 1, rank=2)],
        seen_on_board=True,
        random_in_training=False,
    )
    pawn_count: int = declare(
        4, numbers=range(1, 5), order=50, stated=_always, control="number", seen_on_board=True
    )
    head_start: int = declare(
        0,
        numbers=range(3),
        order=60,
        stated=_always,
        control="number",
        clashes=[
            ClashWith("head_start", "pawn_count", lambda out, racing: out > racing, rank=1),
            ClashWith("one_on_entry", "stacking", lambda out, most: out > 1 and most == "one", rank=19),
        ],
        seen_on_board=True,
    )
    track: Literal["classic", "ludo", "circles"] = declare(
        "classic",
        order=30,
        another_game=True,
        clashes=[
            ClashWith(
                "goal_squares", "stacking", lambda track, most: track == "circles" and most != "one", 15
            ),
            ClashWith("four_arms", "seats", lambda track, seats: track == "circles" and seats > 4, 16),
        ],
    )
    seats: int = declare(4, numbers=range(4, 7), order=40, random_in_training=False)
    safeties: bool = declare(True, order=170)
    dice: int = declare(2, numbers=(1, 2), order=70, always_offered=True, another_game=True)
    # The sentence of forced_entry names it.
    entry_face: int = declare(5, numbers=(5, 6), order=80, stated=lambda _: False)
    six_counts: int = declare(
        6,
        numbers=(6, 7, 12),
        order=130,
        clashes=[ClashWith("six_counts", "dice", lambda six, dice: six != 6 and dice == 2, rank=5)],
        unit=6,
    )
    stacking: Literal["pairs", "two", "any", "one"] = declare("pairs", order=200)
    blockade_squares: Literal["all", "safeties"] = declare(
        "all",
        order=220,
        clashes=[
            ClashWith("blockade_squares", "blockade_stops", _needs_blockades, rank=10),
            ClashWith(
                "safeties", "safeties", lambda where, exist: where == "safeties" and not exist, rank=11
            ),
            _needs_pairs(18),
        ],
    )
    open_blockade: bool = declare(
        False,
        order=230,
        reworded=_FOR_ONE_DIE,
        clashes=[ClashWith("open_blockade", "blockade_stops", _needs_blockades, rank=9), _needs_pairs(17)],
    )
    capture_throws_again: bool = declare(False, order=160)
    home_throws_again: bool = declare(False, order=280, clashes=[_needs_a_centre(13)])
    bounce: bool = declare(False, order=270, clashes=[_needs_a_centre(14)])
    play_on: bool = declare(False, order=20, seen_on_board=True, random_in_training=False)
    clear_entry: bool = declare(False, order=95)
    three_tries: bool = declare(False, order=92)
    also_enters: Literal["nothing", "one", "doubles"] = declare(
        "nothing",
        order=85,
        clashes=[
            ClashWith("one_enters", "dice", lambda what, dice: what == "one" and dice == 2, rank=22),
            ClashWith("doubles_enter", "dice", lambda what, dice: what == "doubles" and dice == 1, rank=23),
        ],
    )
    no_jumping: bool = declare(
        False,
        order=265,
        clashes=[ClashWith("bounce_jumps", "bounce", lambda no, bounce: no and bounce, rank=24)],
    )
    must_capture: bool = declare(False, order=155)
    capture_pairs: bool = declare(
        False,
        order=215,
        clashes=[
            _needs_pairs(25),
            ClashWith(
                "pairs_block",
                "blockade_stops",
                lambda whole, stops: whole and stops != "nobody",
                rank=26,
                given=lambda values: values["blockade_squares"] == "all",
            ),
        ],
    )
    stuck_ends_turn: bool = declare(False, order=135, reworded=_FOR_ONE_DIE)


class Declaration(NamedTuple):
    """A field of `Switches`, read back."""

    name: str
    values: Sequence[SwitchValue]
    default: SwitchValue
    options: Options


def _declarations() -> Iterator[Declaration]:
    for each in fields(Switches):
        options, default = each.metadata["options"], getattr(Switches, each.name)
        values = YES_NO if each.type is bool else get_args(each.type) or options.numbers
        if default not in values:
            raise TypeError(f"The default of {each.name} is not among its values. An int needs `numbers`.")
        yield Declaration(each.name, values, default, options)


def _define(constant: str, number: int) -> None:
    if constant in globals():
        raise TypeError(f"switch.{constant} would mean two things. Choose another name.")
    globals()[constant] = number


def _define_constants() -> None:
    """They are module constants since Numba freezes those into the machine code."""
    for index, declared in enumerate(DECLARATIONS):
        _define(declared.name.upper(), index)
        for code, value in enumerate(declared.values):
            if isinstance(value, str):
                _define(f"{declared.name}_{value}".upper(), code)


DECLARATIONS = tuple(_declarations())
END = len(DECLARATIONS)
_define_constants()

if TYPE_CHECKING:
    # A type checker cannot see the constants, so tests/rules/test_new_switch.py looks for misspelt ones.
    def __getattr__(constant: str) -> int: ...
