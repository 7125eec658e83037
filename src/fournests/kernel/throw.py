"""The ``throw`` buffer: what the dice settle for one roll, which `turn.begin_roll` sets out."""

from fournests.kernel import switch
from fournests.kernel.geometry import ENTRY, FURTHEST, HOME, MAX_SEATS, PAWNS_PER_SEAT
from fournests.kernel.layout import Layout
from fournests.kernel.moment import (
    ALL_COUNTS,
    BOTTOM,
    CAPTURE_BONUS,
    COUNTS_SHIFT,
    FIRST,
    HOME_BONUS,
    SECOND,
    TOTAL,
    UNSPENT_SETS,
)
from fournests.kernel.packed import BYTE, BYTE_BITS, ONES, packed_progress, short_of
from fournests.kernel.types import CountNumber, CountSet, Moment, RulesBuffer, ThrowBuffer

ANY_DICE = 4
"""DICE_TO_SPARE when no rule cares how many dice a play spends."""

_layout = Layout()
# Who moves.
MOVER = _layout.field()  # the seat whose pawns move: the partner's, once the thrower's are home
PATH = _layout.field()  # where the mover's squares begin in the ``rules`` buffer
PARTNERS = _layout.field()  # the set of the mover's partner's pawns
RIVALS = _layout.field()  # the set of pawns of other sides
OTHERS = _layout.field()  # the set of partners and rivals
AT_THROW = _layout.field()  # the mover's pawns as they stood at the throw
WINNING_PAWNS = _layout.field()  # these three are for `steps.is_won`
WIN_OFFSET = _layout.field()
WIN_MASK = _layout.field()

# What the dice give, and what they demand.
FIRST_MOMENT = _layout.field()
DISTANCES = _layout.field()  # a byte for each count
IS_DOUBLES = _layout.field()  # two equal dice
ENTERING = _layout.field()  # the set of counts that can bring a pawn out
REPEATS = _layout.field()  # doubles, or a six with one die
MUST_OPEN = _layout.field()  # whether the roll has to open a blockade of the mover's, if there is one
PUNISHABLE = _layout.field()  # if the pawn last moved matters: the progress from which it is spared; else 0
DICE_TO_SPARE = _layout.field()  # the most dice that a play may leave unspent
MUST_CAPTURE = _layout.field()  # whether only the plays that capture remain
FORFEIT = _layout.field()  # the fault that voids the whole roll, if one does

# The fixed blockades: those of other colours that stop the mover, and so stand for the whole roll.
BLOCKADERS = _layout.field()  # the set of paired pawns that could make one
BLOCKADE_COUNT = _layout.field()
FIXED_BLOCKADES = _layout.field(MAX_SEATS * PAWNS_PER_SEAT // 2)  # their progress

# Kept only for speed.
LIMITS = _layout.field()  # packed: how far each pawn can go, short of a fixed blockade
HAD_PAIR = _layout.field()  # whether two of the mover's pawns shared a square at the throw
ROLL_CHECKS = _layout.field()  # the set of checks that this throw adds to the rules' own
FIRST_STEPS = _layout.field()  # the steps that are legal in the first moment
THROW_SIZE = _layout.size


def set_counts(rules: RulesBuffer, throw: ThrowBuffer, first: int, second: int, bottom: int) -> None:
    """Set out the counts of a throw. ``second`` is 0 with one die, and ``bottom`` if those do not count."""
    capture_bonus, home_bonus, total = rules[switch.CAPTURE_BONUS], rules[switch.HOME_BONUS], first + second
    throw[DISTANCES] = (
        first << FIRST * BYTE_BITS
        | second << SECOND * BYTE_BITS
        | bottom << BOTTOM * BYTE_BITS
        | total << TOTAL * BYTE_BITS
        | capture_bonus << CAPTURE_BONUS * BYTE_BITS
        | home_bonus << HOME_BONUS * BYTE_BITS
    )
    throw[IS_DOUBLES] = int(first == second)
    face = rules[switch.ENTRY_FACE]
    throw[ENTERING] = (first == face) << FIRST | (second == face) << SECOND | (total == face) << TOTAL
    if rules[switch.ALSO_ENTERS] == switch.ALSO_ENTERS_ONE:
        throw[ENTERING] |= (first == 1) << FIRST
    elif rules[switch.ALSO_ENTERS] == switch.ALSO_ENTERS_DOUBLES:
        throw[ENTERING] |= (first == second != face) << TOTAL


def unpacked_distance(distances: int, count: CountNumber) -> int:
    return distances >> count * BYTE_BITS & BYTE


def distance_of(throw: ThrowBuffer, count: CountNumber) -> int:
    return throw[DISTANCES] >> count * BYTE_BITS & BYTE


def spendable_counts(throw: ThrowBuffer, moment: Moment) -> CountSet:
    """The set of counts that are unspent. Of two equal dice, the first stands for both."""
    counts = UNSPENT_SETS[(moment & ALL_COUNTS) >> COUNTS_SHIFT]
    return counts & ~((counts >> FIRST & throw[IS_DOUBLES]) << SECOND)


def punishable_below(rules: RulesBuffer, throw: ThrowBuffer) -> int:
    """PUNISHABLE, read so that code for other rules can drop what depends on it."""
    return throw[PUNISHABLE] if rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED else 0


def can_enter_with(throw: ThrowBuffer, count: CountNumber) -> bool:
    return throw[ENTERING] >> count & 1 != 0


def clear_fixed_blockades(rules: RulesBuffer, throw: ThrowBuffer) -> None:
    throw[BLOCKADE_COUNT], throw[LIMITS] = 0, rules[FURTHEST] * ONES


def add_fixed_blockade(throw: ThrowBuffer, progress: int) -> None:
    throw[FIXED_BLOCKADES + throw[BLOCKADE_COUNT]] = progress
    throw[BLOCKADE_COUNT] += 1
    if progress > ENTRY:  # whether a pawn can come out is a matter of landing
        throw[LIMITS] = short_of(throw[LIMITS], packed_progress(throw[AT_THROW]), progress)


def fixed_blockade_ahead(rules: RulesBuffer, throw: ThrowBuffer, origin: int) -> int:
    """The first one, or else home."""
    reach = rules[HOME]
    for index in range(throw[BLOCKADE_COUNT]):
        if origin < throw[FIXED_BLOCKADES + index] < reach:
            reach = throw[FIXED_BLOCKADES + index]
    return reach
