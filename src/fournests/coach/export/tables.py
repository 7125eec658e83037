"""The headings and tables of a review, which the terminal and the page to share lay out each in its way."""

from typing import TypeAlias

from fournests.coach.hints.mistakes import Mistake
from fournests.coach.reviews.review import Review
from fournests.coach.wording import colours, percent, points
from fournests.game.dice import write_dice
from fournests.text import Message, Param, with_names

Table: TypeAlias = list[list[Param]]
"""The first row and the first column are headings."""

SAMPLES = 8


def player_name(review: Review, seat: int) -> Message:
    """A player as "Ann (Red)", "Blue (expert)" or "Green"."""
    who, own = review.seats[seat], colours(review.start.rules.board, [seat])
    if who.name:
        return Message("player.named", name=who.name, colour=own)
    return own if who.is_human else Message("review.computer", colour=own, level=who.player)


def named(review: Review, text: Param) -> Param:
    """Text about this game, with names in place of colours."""
    board = review.start.rules.board
    return with_names(text, {board.colours[seat]: who.name for seat, who in review.seats.items()})


def sides(review: Review) -> list[tuple[int, ...]]:
    """Each side once: partners share a chance."""
    return list(dict.fromkeys(map(review.start.rules.side, review.seats)))


def sums_table(review: Review) -> Table:
    """For each player, the points that lead from the starting chance to the result."""
    names = ("player", "start", "luck", "error", "others", "remainder", "result", "per_decision")
    table: Table = [[Message(f"review.column.{name}") for name in names]]
    for each in review.players:
        changes = map(signed, (each.luck, -each.error, each.others, each.remainder))
        name, ends = colours(review.start.rules.board, [each.seat]), (points(each.start), points(each.result))
        table.append([name, ends[0], *changes, ends[1], points(each.error_per_decision, 2)])
    return table


def chances_table(review: Review) -> Table:
    """The graph in figures: each side's chance at a few moments."""
    board, chances, rolls = review.start.rules.board, review.chances, len(review.rolls)
    moments = sorted({round(rolls * sample / SAMPLES) for sample in range(SAMPLES + 1)})
    table: Table = [[Message("review.column.roll"), *(colours(board, side) for side in sides(review))]]
    for moment in moments:
        table.append([moment, *(f"{percent(chances[side[0]][moment])}%" for side in sides(review))])
    return table


def line_summary(review: Review, side: tuple[int, ...]) -> Message:
    """A side's line of the graph, in words."""
    line, name = review.chances[side[0]], colours(review.start.rules.board, side)
    return Message(
        "review.line", name=name, start=percent(line[0]), top=percent(max(line)), end=percent(line[-1])
    )


def mistake_heading(mistake: Mistake) -> Message:
    """Which roll it was, and how bad."""
    return Message(
        "review.mistake",
        number=(mistake.index or 0) + 1,
        dice=write_dice(mistake.roll.dice),
        size=Message(f"coach.size.{mistake.size}"),
        loss=points(mistake.loss),
    )


def mistake_sides(mistake: Mistake) -> list[Message]:
    """The play that was made, and the better one."""
    return [
        Message(f"review.{which}", moves=advice.moves, chance=points(advice.chance), reason=advice.reason)
        for which, advice in (("played", mistake.played), ("better", mistake.better))
    ]


def signed(share: float) -> Message:
    """Points with their sign."""
    sign = "" if abs(share) < 0.0005 else "+" if share > 0 else "-"
    return Message("review.signed", sign=sign, size=points(share))
