"""The rules, written once, as plain functions over flat buffers of integers.

These functions referee a person's move in the interpreter, and Numba compiles the same ones for
simulation. So they import no Numba, allocate nothing, never recurse and raise nothing. They share five
arguments, each with a type in `types` and laid out in the module of its name:

``rules``     the switches and the board, never written to (in `switch` and `geometry`)
``position``  the game between two rolls; only `turn.finish_roll` moves it on
``throw``     what the dice settle for one roll; only `turn.begin_roll` writes it
``moment``    how far that roll has been played, as one integer
``search``    scratch for looking ahead through a roll

A roll is `turn.begin_roll`, then `steps.after_step` for one of `plays.offered_steps` until none is left,
then `turn.finish_roll`. The rules are in `path`, `order`, `steps`, `plays`, `carry_over` and `turn`, and
`referee` says which of them forbids a step. `checks`, `shortcuts` and `reordering` save time, and change no
answer.
"""
