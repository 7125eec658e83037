"""Why a step is refused. The check that forbids a step returns its code, and people are told that."""

NONE = 0

# The pawn and the count.
COUNT_IS_SPENT = 1
NO_TOTAL_MOVE = 2
ALREADY_HOME = 3
NEEDS_A_FIVE = 4
BONUS_CANNOT_ENTER = 5

# The way, and where it ends.
OVERSHOOTS_HOME = 6
PASSES_BLOCKADE = 7
LANDS_ON_BLOCKADE = 8
CARRIES_BLOCKADE = 9
SAFETY_IS_TAKEN = 10

# Another step comes first.
MUST_ENTER = 11
BONUS_WAITS = 12

# The roll as a whole.
WASTES_DICE = 13
NEEDS_ALL_FOUR = 14
THIRD_DOUBLES = 15
