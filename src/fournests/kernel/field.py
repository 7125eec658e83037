"""Where each fact stands in the ``state`` buffer."""

from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT, PLACES

NOBODY = -1

# The position. While a roll is played, these still say how things stood at the throw.
IN_PLAY = 0  # the set of seats
TURN = 1
DOUBLES = 2
WINNER = 3  # a seat of the winning side, or NOBODY
IN_BLOCKADE = 4  # the set of pawns in blockades on the ring
PAWNS = 5  # progress, by pawn
OCCUPANTS = PAWNS + MAX_SEATS * PAWNS_PER_SEAT  # the set of pawns, by ring square

# The throw, as `turn.begin_roll` sets it out.
MOVER = OCCUPANTS + PLACES  # the seat whose pawns move: the partner's, once the thrower's are home
PARTNERS = MOVER + 1  # the set of the mover's partner's pawns
RIVALS = PARTNERS + 1  # the set of pawns of other sides
WINNING_PAWNS = RIVALS + 1  # the mover's pawns as they stand in a moment that wins
WALLS = WINNING_PAWNS + 1  # the set of other colours' pawns whose blockades stop the mover
DICE_TO_SPARE = WALLS + 1  # the most dice that a play may leave unspent
FORFEIT = DICE_TO_SPARE + 1  # the fault that voids the whole roll, if one does
DISTANCE = FORFEIT + 1  # squares, by count
STATE_SIZE = DISTANCE + 6
