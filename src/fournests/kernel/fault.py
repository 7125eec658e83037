"""Why a step is refused. The check that forbids a step returns its code, and people are told that."""

NONE = 0

# The pawn and the count.
COUNT_IS_SPENT = 1
NO_TOTAL_MOVE = 2
ALREADY_HOME = 3
CANNOT_ENTER = 4
BONUS_CANNOT_ENTER = 5

# The way, and where it ends.
OVERSHOOTS_HOME = 6
PASSES_BLOCKADE = 7
LANDS_ON_BLOCKADE = 8
CARRIES_BLOCKADE = 9
SAFETY_IS_TAKEN = 10
SQUARE_IS_FULL = 11
BOUNCES_TOO_FAR = 12

# Another step comes first.
MUST_ENTER = 13
BONUS_WAITS = 14
BONUS_FIRST = 15
MUST_OPEN = 16

# The roll as a whole.
WASTES_DICE = 17
NEEDS_ALL_FOUR = 18
THIRD_DOUBLES = 19
