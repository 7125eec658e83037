"""The ``throw`` buffer: what the dice settle for one roll, which `turn.begin_roll` sets out."""

from fournests.kernel import switch
from fournests.kernel.bits import lowest_bit
from fournests.kernel.geometry import HOME, PATH_SIZE
from fournests.kernel.layout import Layout
from fournests.kernel.moment import BOTTOM, CAPTURE_BONUS, FIRST, HOME_BONUS, SECOND, TOTAL, unspent_set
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
DISTANCES = _layout.field()  # of all the counts, packed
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
WORD_SPAN = 32
FIXED_BLOCKADES = _layout.field(PATH_SIZE // WORD_SPAN)  # their progress, as `add_fixed_blockade` keeps it

# Kept only for speed.
HAD_PAIR = _layout.field()  # whether two of the mover's pawns shared a square at the throw
ROLL_CHECKS = _layout.field()  # the set of checks that this throw adds to the rules' own
FIRST_STEPS = _layout.field()  # the steps that are legal in the first moment
THROW_SIZE = _layout.size


ALL_SIX = 0b111111

# DISTANCES has a slot of seven bits for each count, of which the top one is left free.
SLOT = 7
SLOT_VALUE = 0b111111
EACH_SLOT = sum(1 << count * SLOT for count in range(6))
SLOT_TOPS = EACH_SLOT << SLOT - 1
GATHER_AT = 5 * (SLOT - 1)
GATHER = sum(1 << GATHER_AT - count * (SLOT - 1) for count in range(6))
"""Multiplying by this brings the lowest bits of the six slots side by side, at GATHER_AT."""


def set_counts(rules: RulesBuffer, throw: ThrowBuffer, first: int, second: int, bottom: int) -> None:
    """Set out the counts of a throw. ``second`` is 0 with one die, and ``bottom`` if those do not count."""
    capture_bonus, home_bonus, total = rules[switch.CAPTURE_BONUS], rules[switch.HOME_BONUS], first + second
    throw[DISTANCES] = (
        first << FIRST * SLOT
        | second << SECOND * SLOT
        | bottom << BOTTOM * SLOT
        | total << TOTAL * SLOT
        | capture_bonus << CAPTURE_BONUS * SLOT
        | home_bonus << HOME_BONUS * SLOT
    )
    throw[IS_DOUBLES] = int(first == second)
    face = rules[switch.ENTRY_FACE]
    throw[ENTERING] = (first == face) << FIRST | (second == face) << SECOND | (total == face) << TOTAL
    if rules[switch.ALSO_ENTERS] == switch.ALSO_ENTERS_ONE:
        throw[ENTERING] |= (first == 1) << FIRST
    elif rules[switch.ALSO_ENTERS] == switch.ALSO_ENTERS_DOUBLES:
        throw[ENTERING] |= (first == second != face) << TOTAL


def unpacked_distance(distances: int, count: CountNumber) -> int:
    return distances >> count * SLOT & SLOT_VALUE


def distance_of(throw: ThrowBuffer, count: CountNumber) -> int:
    return throw[DISTANCES] >> count * SLOT & SLOT_VALUE


def counts_within(throw: ThrowBuffer, limit: int) -> CountSet:
    """The set of counts of at most ``limit``: those that, taken from it, leave the top of their slot set."""
    tops = (
        (limit if limit < SLOT_VALUE else SLOT_VALUE) * EACH_SLOT + SLOT_TOPS - throw[DISTANCES]
    ) & SLOT_TOPS
    return (tops >> SLOT - 1) * GATHER >> GATHER_AT & ALL_SIX


def spendable_counts(throw: ThrowBuffer, moment: Moment) -> CountSet:
    """The set of counts that are unspent. Of two equal dice, the first stands for both."""
    counts = unspent_set(moment)
    return counts & ~((counts >> FIRST & throw[IS_DOUBLES]) << SECOND)


def can_enter_with(throw: ThrowBuffer, count: CountNumber) -> bool:
    return throw[ENTERING] >> count & 1 != 0


def clear_fixed_blockades(throw: ThrowBuffer) -> None:
    at = FIXED_BLOCKADES
    throw[at] = throw[at + 1] = throw[at + 2] = throw[at + 3] = 0


def add_fixed_blockade(throw: ThrowBuffer, progress: int) -> None:
    """Each word is a set of progresses, starting WORD_SPAN further on than the last.

    They overlap, so all that a pawn can reach with any count is in one word.
    """
    word, offset = divmod(progress, WORD_SPAN)
    throw[FIXED_BLOCKADES + word] |= 1 << offset
    if word and offset < WORD_SPAN - 1:
        throw[FIXED_BLOCKADES + word - 1] |= 1 << WORD_SPAN + offset


def fixed_blockade_ahead(rules: RulesBuffer, throw: ThrowBuffer, origin: int) -> int:
    """The first one that any count could reach, or else home."""
    ahead = throw[FIXED_BLOCKADES + origin // WORD_SPAN] >> origin % WORD_SPAN & ~1
    return origin + lowest_bit(ahead) if ahead else rules[HOME]
