"""Which pawns each throw could capture, in the kernel's style so that it compiles."""

from fournests.compiled import Words
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import copy_state
from fournests.kernel.search import MOMENT
from fournests.kernel.turn import begin_roll


def capturable(rules: Buffer, state: Buffer, search: Buffer, first: int, second: int) -> int:
    """The set of pawns that some legal play of this throw captures. The throw is left in ``state``."""
    pawns = 0
    for play in range(list_plays(rules, state, search, begin_roll(rules, state, search, first, second))):
        pawns |= captured(search[play_end(search, play) + MOMENT])
    return pawns


def capturable_by_throw(
    rules: Words, state: Words, spare: Words, search: Words, faces: Words, throws: int, found: Words
) -> None:
    """`capturable` for each throw, for a caller that has arrays."""
    rules_words, thrown = words_from(rules, 0), words_from(spare, 0)
    for throw in range(throws):
        copy_state(rules_words, words_from(state, 0), thrown)
        found[throw] = capturable(
            rules_words, thrown, words_from(search, 0), faces[2 * throw], faces[2 * throw + 1]
        )
