"""Any position: its analysis, rollouts of its plays, and its picture."""

from fournests.draw.svg import position_svg
from fournests.game.game import Game, history_of
from fournests.resumable import Resumable
from fournests.rules.explanations.describe import blockades
from fournests.rules.state.position import Position
from fournests.table.coaching.shown import dangers_shown, play_shown
from fournests.table.protocols import Workers
from fournests.table.shapes.coach import Analysis, Arrangement, PlayShown, Question, Trial, Work
from fournests.table.shapes.events import Place
from fournests.table.views.snapshot import unkept_table

PLAYS_RANKED = 6
PLAYS_TRIED = 3
DEPTHS: dict[str, tuple[int, int | None]] = {"quick": (200, 20), "full": (60, None)}
"""The games for each play, and the rolls after which the network's chance is taken for the rest."""


async def analysis(question: Question, workers: Workers) -> Analysis:
    """Each side's chance, the pawns in danger, and with dice the ranked plays."""
    return await workers.run("coach", lambda: _analysis(question))


async def rollouts(trial: Trial, workers: Workers) -> Work[list[PlayShown]]:
    """The three best plays, each played on many times with the same dice."""
    roll = Position.parse(trial.position).throw(*trial.dice)
    games, horizon = DEPTHS[trial.depth]

    def try_plays() -> Resumable[list[PlayShown]]:
        from fournests.coach.hints.analysis import analysing

        tried = yield from analysing(roll, PLAYS_TRIED, games, horizon)
        return list(map(play_shown, tried))

    return await workers.job((roll, trial.depth), try_plays).progress()


async def svg(line: str, workers: Workers) -> str:
    """A position as an SVG picture."""
    return await workers.run("coach", lambda: position_svg(Position.parse(line)))


async def png(line: str, workers: Workers) -> bytes:
    """A position as a PNG picture."""

    def draw() -> bytes:
        from fournests.coach import position_png

        return position_png(Position.parse(line))

    return await workers.run("coach", draw)


def _analysis(question: Question) -> Analysis:
    from fournests.coach import danger, hint, warm_up
    from fournests.coach.evaluation.evaluator import chances_to_win

    warm_up()
    asked = question.position
    position = Position.parse(asked) if isinstance(asked, str) else _arranged(asked)
    rules, is_open = position.rules, position.winner is None
    plays = hint(position.throw(*question.dice), PLAYS_RANKED) if question.dice and is_open else ()
    return Analysis(
        position=str(position),
        table=unkept_table(history_of(Game(start=position))),
        blockades=[Place(seat=seat, progress=at) for seat, at in blockades(rules, position.pawns)],
        chances=chances_to_win(position),
        danger=dangers_shown(danger(position)),
        plays=list(map(play_shown, plays)),
    )


def _arranged(parts: Arrangement) -> Position:
    rules = parts.rules()
    pawns = parts.pawns or Position.start(rules, parts.seats or rules.board.seats).pawns
    # Where several sides are home, the editor has no say in their order.
    home = {seat for seat, row in enumerate(pawns[: rules.seats]) if row and min(row) >= rules.board.finish}
    finished = sorted({rules.side(seat) for seat in home if home.issuperset(rules.side(seat))})
    return Position(rules, pawns, parts.turn, places=finished)
