"""Why a step is refused. The check that forbids a step returns its code, and people are told that."""

from itertools import count

_codes = count()

NONE = next(_codes)

# The pawn and the count.
COUNT_IS_SPENT = next(_codes)
NO_TOTAL_MOVE = next(_codes)
ALREADY_HOME = next(_codes)
CANNOT_ENTER = next(_codes)
BONUS_CANNOT_ENTER = next(_codes)

# The way, and where it ends.
OVERSHOOTS_HOME = next(_codes)
PASSES_BLOCKADE = next(_codes)
LANDS_ON_BLOCKADE = next(_codes)
CARRIES_BLOCKADE = next(_codes)
SAFETY_IS_TAKEN = next(_codes)
SQUARE_IS_FULL = next(_codes)
BOUNCES_TOO_FAR = next(_codes)
LANDS_ON_OWN = next(_codes)
JUMPS_OWN = next(_codes)

# Another step comes first.
MUST_ENTER = next(_codes)
BONUS_WAITS = next(_codes)
BONUS_FIRST = next(_codes)
MUST_OPEN = next(_codes)
MUST_CLEAR = next(_codes)

# The roll as a whole.
WASTES_DICE = next(_codes)
SPARES_A_RIVAL = next(_codes)
NEEDS_ALL_FOUR = next(_codes)
THIRD_DOUBLES = next(_codes)
