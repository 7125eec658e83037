"""What ``help`` shows in a game."""

COMMANDS = """\
Race your pawns from the nest, round the board and up your home row.

1, 2, ...  take that choice; Enter takes the only one
14-19      move a pawn; also nest-5, 68-H3, H3-home, or 14-24b for a bonus
undo       take back a step of this roll (the dice stay as they are)
list       all the choices
board      where each pawn stands, in words
log        the last rolls
rules      the rules in force
dice       the commitment that lets you check the dice afterwards
quit       save and leave; fournests resume goes on from here
give up    end the game for everyone, and reveal the dice's secret""".splitlines()

BOARD_KEY = """
R B Y G are pawns; two of a side make a blockade. The last moved is marked.
Sky-blue squares (* without colour) are safety squares. An arrow shows each
entry square. H1 to H7 is a home row.""".splitlines()
