"""A finished game in numbers: each player's throws against fair dice, and the dice check."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from statistics import fmean

from fournests.game.dice import Dice
from fournests.game.game import Game
from fournests.game.verify import check_dice, overall
from fournests.kernel.counts import ENTERING_FACE
from fournests.server.schemas.common import Text
from fournests.server.schemas.tables import ContributionShown, PlayerFigures, SegmentShown, Summary, Tally

FACES = range(1, 7)
ALL_THROWS: list[Dice] = list(product(FACES, repeat=2))


def summarise(game: Game) -> Summary:
    """The figures of a game that is over, and whose secrets are therefore public."""
    findings = check_dice(game.segments)
    segments = [
        SegmentShown(
            kind=segment.kind,
            commitment=segment.commitment,
            secret=segment.revealed.hex() if segment.revealed else None,
            contributions=contributions_shown(segment.contributions),
            throws=len(segment.throws),
        )
        for segment in game.segments
    ]
    return Summary(
        players=[_figures(game, seat) for seat in game.seats],
        segments=segments,
        dice_verdict=overall(findings),
        dice_findings=[Text.of(finding.message) for finding in findings],
    )


def contributions_shown(contributions: Mapping[str, bytes | None]) -> list[ContributionShown]:
    """Pledges, with the values that are revealed. Without the server's secret they tell nothing."""
    return [
        ContributionShown(pledge=pledge, value=value.hex() if value else None)
        for pledge, value in contributions.items()
    ]


def _figures(game: Game, seat: int) -> PlayerFigures:
    own = [roll for roll in game.rolls if roll.position.turn == seat]
    throws = [roll.dice for roll in own]
    return PlayerFigures(
        seat=seat,
        throws=len(throws),
        faces=[_face_tally(throws, face) for face in FACES],
        doubles=_tally(throws, lambda dice: len(set(dice)) == 1),
        fives=_tally(throws, lambda dice: ENTERING_FACE in (*dice, sum(dice))),
        mean_total=Tally(
            actual=fmean(map(sum, throws)) if throws else 0, expected=fmean(map(sum, ALL_THROWS))
        ),
        captures=sum(len(step.captures) for roll in own for step in roll.played),
        captured=sum(step.captures.count(seat) for roll in game.rolls for step in roll.played),
    )


def _face_tally(throws: Sequence[Dice], face: int) -> Tally:
    return _tally(throws, lambda dice: dice.count(face))


def _tally(throws: Sequence[Dice], measure: Callable[[Dice], int]) -> Tally:
    return Tally(actual=sum(map(measure, throws)), expected=len(throws) * fmean(map(measure, ALL_THROWS)))
