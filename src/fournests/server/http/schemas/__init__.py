"""The shapes of what is sent and received. A seat is a number, and a pawn's place is its progress."""
