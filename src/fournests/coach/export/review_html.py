"""A review as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from fournests.coach.export import tables
from fournests.coach.hints.mistakes import Mistake
from fournests.coach.reviews.review import Review
from fournests.draw.arrows import arrow_shapes
from fournests.draw.artwork import FRAME, INK, LINE, SEAT_PAINTS, WHITE, Disc, Shape, Words, seat_shape
from fournests.draw.plane import ORIGIN, Point
from fournests.draw.scene import scene_of
from fournests.draw.svg import shape_svg
from fournests.game.dice import write_dice
from fournests.text import Message, Param, languages
from fournests.text.message import DEFAULT_LANGUAGE

STYLES = Path(__file__).with_suffix(".css")
MOST_DIAGRAMS = 40
"""The people's mistakes come first for them, and then the costliest. The rest are told in words."""
BETTER = "#0b7a75"

WIDTH, HEIGHT = 640, 280
"""Of the graph of chances; its margins follow."""
LEFT, RIGHT, TOP, BOTTOM = 50, 14, 14, 30
DASHES = ("none", "9 3", "none", "3 3", "12 3 3 3", "1 4")
"""By seat, so that lines differ by more than colour. Yellow's is the palest, and stays whole."""


def review_html(review: Review, language: str = DEFAULT_LANGUAGE) -> str:
    """The text of the file."""
    return "\n".join(_Page(review, language if language in languages() else DEFAULT_LANGUAGE).lines())


class _Page:
    def __init__(self, review: Review, language: str) -> None:
        self._review, self._language = review, language
        first = sorted(review.mistakes, key=lambda each: (not review.seats[each.seat].is_human, -each.loss))
        self._scenes = {
            each.index: scene_of(each.roll.position, language=language).shapes
            for each in first[:MOST_DIAGRAMS]
        }
        # What all the diagrams have in common is written once.
        self._reach, board = scene_of(review.start, language=language)
        common = set(board).intersection(*self._scenes.values())
        self._board = dict.fromkeys(shape for shape in board if shape in common)

    def lines(self) -> Iterator[str]:
        title, rules = self._t("review.title"), self._review.start.rules
        players = ", ".join(self._text(tables.player_name(self._review, seat)) for seat in self._review.seats)
        yield f'<!doctype html>\n<html lang="{self._language}">\n<meta charset="utf-8">'
        yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f"<title>{title}</title>\n<style>\n{STYLES.read_text(encoding='utf-8')}</style>"
        yield '<svg width="0" height="0" aria-hidden="true">'
        yield f'<defs><g id="board">{_drawn(self._board)}</g></defs></svg>'
        yield f"<main>\n<h1>{title}</h1>\n<p>{players} · <code>{escape(str(rules))}</code></p>"
        yield from self._verdict()
        yield from self._chances()
        yield f"<h2>{self._t('review.all_mistakes')}</h2>"
        for seat in self._review.seats:
            yield from self._mistakes(seat)
        yield "</main>\n</html>\n"

    def _text(self, part: Param) -> str:
        part = tables.named(self._review, part)
        return escape(part.text(self._language) if isinstance(part, Message) else str(part))

    def _t(self, key: str, /, **params: Param) -> str:
        return self._text(Message(key, **params))

    def _verdict(self) -> Iterator[str]:
        yield f'<h2>{self._t("review.luck_and_skill")}</h2>\n<ul class="plain">'
        for player in self._review.players:
            grade = f'<span class="note">{self._text(player.grade_message)}</span>'
            yield f"<li>{_pawn(player.seat)}{self._text(player.summary)} {grade}</li>"
        yield "</ul>"
        yield self._table(tables.sums_table(self._review), "review.luck_and_skill")
        yield f'<p class="note">{self._t("review.sums")} {self._text(self._review.judge_message)}</p>'

    def _chances(self) -> Iterator[str]:
        review = self._review
        yield f"<h2>{self._t('review.chances')}</h2>"
        yield f'{_graph_svg(review, self._language)}\n<ul class="plain">'
        for side in tables.sides(review):
            sample = _line_svg(side[0], [(0, 6), (36, 6)])
            key = f'<svg class="mark" viewBox="0 0 36 12" aria-hidden="true">{sample}</svg>'
            yield f"<li>{key}{self._text(tables.line_summary(review, side))}</li>"
        yield f"</ul>\n<details><summary>{self._t('review.chances.table')}</summary>"
        yield self._table(tables.chances_table(review), "review.chances.table")
        yield f"</details>\n<h2>{self._t('review.turning_points')}</h2>"
        points = "".join(
            f"<li>{self._t('review.turning_point', number=point.index + 1, what=point.message)}</li>"
            for point in review.turning_points
        )
        yield f"<ol>{points}</ol>" if points else f"<p>{self._t('review.no_turning_points')}</p>"

    def _table(self, table: tables.Table, label: str) -> str:
        headings, *rows = ([self._text(cell) for cell in row] for row in table)
        lines = ["".join(f'<th scope="col">{cell}</th>' for cell in headings)]
        lines += [
            f'<th scope="row">{name}</th>' + "".join(f"<td>{cell}</td>" for cell in cells)
            for name, *cells in rows
        ]
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        region = f'class="wide" tabindex="0" role="region" aria-label="{self._t(label)}"'
        return f"<div {region}><table>{body}</table></div>"

    def _mistakes(self, seat: int) -> Iterator[str]:
        own = [mistake for mistake in self._review.mistakes if mistake.seat == seat]
        count = self._t("review.mistakes", name=tables.player_name(self._review, seat), count=len(own))
        if not own:
            yield f"<p>{_pawn(seat)}{count}</p>"
            return
        is_open = " open" if self._review.seats[seat].is_human else ""
        yield f"<details{is_open}><summary>{_pawn(seat)}{count}</summary>"
        for mistake in own:
            yield f'<h3>{self._text(tables.mistake_heading(mistake))}</h3>\n<div class="pair">'
            for diagram, side in zip(self._diagrams(mistake), tables.mistake_sides(mistake), strict=True):
                yield f"<figure>{diagram}<figcaption>{self._text(side)}</figcaption></figure>"
            # The page may be read on any system, and every shell knows double quotes.
            position, dice = f'"{mistake.roll.position}"', write_dice(mistake.roll.dice)
            command = escape(f"fournests play --position {position} --dice {dice}")
            yield f'</div>\n<p class="note">{self._t("review.retry")} <code>{command}</code></p>'
        yield "</details>"

    def _diagrams(self, mistake: Mistake) -> tuple[str, str]:
        """The position twice, with the arrows of each play. The captions say the same in words."""
        if mistake.index not in self._scenes:
            return "", ""
        reach, name, board = self._reach, f"roll-{mistake.index}", self._review.start.rules.board
        own = _drawn([shape for shape in self._scenes[mistake.index] if shape not in self._board])
        start = f'<svg viewBox="{-reach:g} {-reach:g} {2 * reach:g} {2 * reach:g}" aria-hidden="true">'
        played = _drawn(arrow_shapes(board, mistake.played.play.steps, FRAME))
        better = _drawn(arrow_shapes(board, mistake.better.play.steps, BETTER))
        return (
            f'{start}<g id="{name}"><use href="#board"/>{own}</g>{played}</svg>',
            f'{start}<use href="#{name}"/>{better}</svg>',
        )


def _drawn(shapes: Iterable[Shape]) -> str:
    return "".join(map(shape_svg, shapes))


def _pawn(seat: int) -> str:
    shape = shape_svg(seat_shape(seat, ORIGIN, 10, SEAT_PAINTS[seat].full, SEAT_PAINTS[seat].dark))
    return f'<svg class="mark" viewBox="-12 -12 24 24" aria-hidden="true">{shape}</svg>'


def _graph_svg(review: Review, language: str) -> str:
    """A line for each side, with the turning points numbered."""
    label = escape(Message("review.chances").text(language))
    parts = "".join(_graph_parts(review, language))
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{label}">{parts}</svg>'


def _line_svg(seat: int, points: list[Point]) -> str:
    """A line in this seat's style."""
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{SEAT_PAINTS[seat].full}" stroke-width="2.2" stroke-dasharray="{DASHES[seat]}"'
    return f'<polyline points="{path}" fill="none" {style}/>'


def _graph_parts(review: Review, language: str) -> Iterator[str]:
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
    for seat, *_ in tables.sides(review):
        yield _line_svg(seat, [at(roll, chance) for roll, chance in enumerate(chances[seat])])
    for number, point in enumerate(review.turning_points, start=1):
        centre = at(point.index + 1, point.after)
        yield shape_svg(Disc(centre, 10, SEAT_PAINTS[point.seat].dark, WHITE))
        yield shape_svg(Words(str(number), centre, 13, WHITE, bold=True))
