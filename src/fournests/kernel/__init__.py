"""The rules, written once, as plain functions over flat buffers of integers.

These functions referee a person's move in the interpreter, and Numba compiles the same ones for
simulation. So they import no Numba, allocate nothing, never recurse and raise nothing. They share four
arguments:

``rules``   the switches and the board, never written to (fields in `switch` and `geometry`)
``state``   a position and the throw that is being played in it (fields in `field`)
``moment``  how far that throw has been played, as one integer (see `moment`)
``search``  scratch room for looking ahead through a roll (see `search`)

A roll is `turn.begin_roll`, then `steps.after_step` for one of `plays.offered_steps` until none is left,
then `turn.finish_roll`. Only the first and the last write to ``state``.
"""
