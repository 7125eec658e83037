"""Where each fact stands in the ``state`` buffer."""

from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT

NOBODY = -1

# The throw, as `turn.begin_roll` sets it out.
MOVER = 0  # the seat whose pawns move: the partner's, once the thrower's are home
PARTNERS = 1  # the set of the mover's partner's pawns
RIVALS = 2  # the set of pawns of other sides
WINNING_PAWNS = 3  # the mover's pawns as they stand in a moment that wins
AT_THROW = 4  # the mover's pawns as they stood at the throw
DISTANCES = 5  # of all the counts, as `counts` packs them
IS_DOUBLES = 6  # two equal dice
ENTERING = 7  # the set of counts that can bring a pawn out
OTHERS_MATTER = 8  # whether another colour's pawn that is no wall could forbid a landing
DICE_TO_SPARE = 9  # the most dice that a play may leave unspent
FORFEIT = 10  # the fault that voids the whole roll, if one does
PATH = 11  # where the mover's squares begin in the ``rules`` buffer
OTHERS = 12  # the set of partners and rivals
LONGEST = 13  # of the counts
HAD_PAIR = 14  # whether two of the mover's pawns shared a square at the throw
FIRST_MOMENT = 15
FIRST_STEPS = 16  # the steps that are legal in it, which most rolls ask for more than once
HAS_WALLS = 17
REPEATS = 18  # doubles, or a six with one die
MUST_OPEN = 19  # whether the roll has to open a blockade of the mover's, if there is one
PUNISHABLE = 20  # if the pawn last moved has to be known: the progress from which it is spared; else 0
WALLS = 21  # the blockades of other colours that stop the mover, as `path.add_wall` keeps them
WALL_WORDS = 4

# The position. While a roll is played, these still say how things stood at the throw.
IN_PLAY = WALLS + WALL_WORDS  # the set of seats that are still racing
TURN = IN_PLAY + 1
DOUBLES = TURN + 1  # how many throws in a row have repeated
WINNER = DOUBLES + 1  # a seat of the winning side, or NOBODY
LAST_MOVED = WINNER + 1  # the progress of the pawn that a third repeat would send back, or NEST
ARRIVED_LAST = LAST_MOVED + 1  # by the seat whose entry square it is, a seat; packed as in `history`
PLACED = ARRIVED_LAST + 1  # the set of seats that have a place, in a game played on for places
PLACES = PLACED + 1  # a seat of each of their sides, in finishing order; packed likewise
PAIRED = PLACES + 1  # the set of pawns on the ring that share a square with another of their side
PAWNS = PAIRED + 1  # progress, by pawn
OCCUPANTS = (
    PAWNS + MAX_SEATS * PAWNS_PER_SEAT
)  # the set of pawns, by ring square; the buffer ends with the ring
