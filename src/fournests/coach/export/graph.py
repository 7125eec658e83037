"""The graph of each side's chance to win, as SVG."""

from collections.abc import Iterator
from html import escape

from fournests.coach.export.tables import sides
from fournests.coach.reviews.review import Review
from fournests.draw.artwork import INK, LINE, SEAT_PAINTS, WHITE, Disc, Words
from fournests.draw.plane import Point
from fournests.draw.svg import shape_svg
from fournests.text import Message

WIDTH, HEIGHT = 640, 280
LEFT, RIGHT, TOP, BOTTOM = 50, 14, 14, 30
DASHES = ("none", "9 3", "none", "3 3", "12 3 3 3", "1 4")
"""By seat, so that lines differ by more than colour. Yellow's is the palest, and stays whole."""


def graph_svg(review: Review, language: str) -> str:
    """A line for each side, with the turning points numbered."""
    label = escape(Message("review.chances").text(language))
    parts = "".join(_parts(review, language))
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{label}">{parts}</svg>'


def line_svg(seat: int, points: list[Point]) -> str:
    """A line in this seat's style."""
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{SEAT_PAINTS[seat].full}" stroke-width="2.2" stroke-dasharray="{DASHES[seat]}"'
    return f'<polyline points="{path}" fill="none" {style}/>'


def _parts(review: Review, language: str) -> Iterator[str]:
    rolls, chances = max(len(review.rolls), 1), review.chances

    def at(roll: float, chance: float) -> Point:
        return LEFT + roll / rolls * (WIDTH - LEFT - RIGHT), TOP + (1 - chance) * (HEIGHT - TOP - BOTTOM)

    for quarter in range(5):
        x, y = at(0, quarter / 4)
        yield f'<path d="M{x},{y}H{WIDTH - RIGHT}" stroke="{LINE}" stroke-width="0.5"/>'
        yield shape_svg(Words(f"{25 * quarter}%", (LEFT / 2, y), 15, INK))
    for roll in sorted({round(rolls * share) for share in (0.1, 0.5, 0.9)} - {0}):
        words = Message("review.roll", number=roll).text(language)
        yield shape_svg(Words(words, (min(at(roll, 0)[0], WIDTH - 50), HEIGHT - BOTTOM / 2), 15, INK))
    for seat, *_ in sides(review):
        yield line_svg(seat, [at(roll, chance) for roll, chance in enumerate(chances[seat])])
    for number, point in enumerate(review.turning_points, start=1):
        centre = at(point.index + 1, point.after)
        yield shape_svg(Disc(centre, 10, SEAT_PAINTS[point.seat].dark, WHITE))
        yield shape_svg(Words(str(number), centre, 13, WHITE, bold=True))
