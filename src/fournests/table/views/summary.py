"""A finished game in numbers: each player's throws against fair dice, and the dice check."""

from collections.abc import Callable, Mapping
from itertools import product
from operator import methodcaller
from statistics import fmean

from fournests.game.dice import Dice
from fournests.game.history import History
from fournests.game.verify import check_dice, overall
from fournests.rules.switches.ruleset import Rules
from fournests.table.rolls import Outline
from fournests.table.shapes.common import Text
from fournests.table.shapes.tables import ContributionShown, PlayerFigures, SegmentShown, Summary, Tally
from fournests.table.table import Table

FACES = range(1, 7)


def summary_of(table: Table) -> Summary:
    """The figures of a game that is over, and whose secrets are therefore public."""
    table.cache.summary = table.cache.summary or _summarise(table.game, table.rolls.outlines())
    return table.cache.summary


def _summarise(game: History, rolls: list[Outline]) -> Summary:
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
        players=[_figures(game.rules, rolls, seat) for seat in game.seats],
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


def _figures(rules: Rules, rolls: list[Outline], seat: int) -> PlayerFigures:
    own = [roll for roll in rolls if roll.seat == seat]
    throws, fair = [roll.dice for roll in own], list(product(FACES, repeat=rules.dice))

    def tally(measure: Callable[[Dice], int]) -> Tally:
        return Tally(
            actual=float(sum(map(measure, throws))), expected=len(throws) * fmean(map(measure, fair))
        )

    enters_by_fives = rules.dice == 2 and rules.entry_face == 5
    return PlayerFigures(
        seat=seat,
        throws=len(throws),
        faces=[tally(methodcaller("count", face)) for face in FACES],
        doubles=tally(lambda dice: len(set(dice)) == 1) if rules.dice == 2 else None,
        fives=tally(lambda dice: 5 in (*dice, sum(dice))) if enters_by_fives else None,
        mean_total=Tally(actual=fmean(map(sum, throws)) if throws else 0.0, expected=fmean(map(sum, fair))),
        captures=sum(len(step.captures) for roll in own for step in roll.played),
        captured=sum(step.captures.count(seat) for roll in rolls for step in roll.played),
    )
