"""Bringing a game up to a record that another process has added to, without replaying all of it."""

from fournests.errors import FourNestsError
from fournests.game.game import Game, history_of


def catch_up(game: Game, record: str) -> bool:
    """Whether the game now has this record. If not, it is spoilt, and the record must be read afresh."""
    known, lines = game.record().splitlines(), record.splitlines()
    if known == lines:
        return True
    if not game.rolls or game.is_over or lines[: len(known) - 1] != known[:-1]:
        return False
    try:
        while game.can_undo:
            game.undo()
        for index, line in enumerate(lines[len(known) - 1 :]):
            if index:
                game.throw()
            steps, _, stand_in = line.partition(":")[2].partition(" by ")
            if steps:
                game.move(*steps.split())
            if stand_in:
                history_of(game).mark_stand_in(stand_in)
    except FourNestsError:
        return False
    return game.record() == record
