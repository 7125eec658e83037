"""A review as one HTML file, with no script and nothing to fetch."""

import shlex
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from fournests.coach.export import tables
from fournests.coach.export.graph import graph_svg, line_svg
from fournests.coach.hints.mistakes import Mistake
from fournests.coach.reviews.review import Review
from fournests.coach.wording import faces
from fournests.draw.arrows import arrow_shapes
from fournests.draw.artwork import FRAME, SEAT_PAINTS, Shape, seat_shape
from fournests.draw.plane import ORIGIN
from fournests.draw.scene import scene_of
from fournests.draw.svg import shape_svg
from fournests.text import Message, Param, languages
from fournests.text.message import DEFAULT_LANGUAGE

STYLES = Path(__file__).with_suffix(".css")
MOST_DIAGRAMS = 40
"""The people's mistakes come first for them, and then the costliest. The rest are told in words."""
BETTER = "#0b7a75"


def review_html(review: Review, language: str = DEFAULT_LANGUAGE) -> str:
    """The text of the file."""
    return "\n".join(_Page(review, language if language in languages() else DEFAULT_LANGUAGE).lines())


class _Page:
    def __init__(self, review: Review, language: str) -> None:
        self._review, self._language = review, language
        first = sorted(review.mistakes, key=lambda each: (not review.seats[each.seat].is_human, -each.loss))
        self._scenes = {each.index: scene_of(each.roll.position).shapes for each in first[:MOST_DIAGRAMS]}
        # What all the diagrams have in common is written once.
        self._reach, board = scene_of(review.start)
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
        yield f'<h2>{self._t("review.chances")}</h2>\n{graph_svg(review, self._language)}\n<ul class="plain">'
        for side in tables.sides(review):
            sample = line_svg(side[0], [(0, 6), (36, 6)])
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
            position, dice = shlex.quote(str(mistake.roll.position)), faces(mistake.roll.dice)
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
