"""Finding a record's lines in whatever was pasted, and tidying them for the reader."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from fournests.errors import InvalidRecord
from fournests.game.record import FORMAT_VERSION, TITLE
from fournests.rules.notation.places import PLACE
from fournests.rules.notation.typed import CLEAN_STEPS, COLOUR, POSITION_KEYWORDS, plain_colours
from fournests.rules.state.board import COLOURS
from fournests.rules.switches.presets import PRESETS
from fournests.text import Message
from fournests.text.tidy import COLOUR_CODE, DIVIDER, MARGIN, tidied

LONGEST_LINE = 2000
MOST_OTHER_LINES = 2000
KEYWORDS = (
    *("rules", "rules-version", "seat", "start", "first"),
    *("dice", "contribution", "secret", "opening", "winner", "abandoned"),
)
FIRST_WORDS = (*KEYWORDS, *COLOURS)

CLEAN_ROLL = re.compile(rf"(?:{COLOUR}) [1-6](?:-[1-6])?:(?: [-0-9a-zH@]*[0-9a-z])*")
BEFORE = re.compile(r"""^(?:[-+>|*_`"',\u25e6 ]|\(?\d{1,5}(?:[.)](?!\d)|:? (?=[a-z]+ \d)))+""")
AFTER = "*_`\"'.,;! "
FIRST_WORD = re.compile(r"([^\W\d]+(?:-version)?)(?:[-:=,;|>*_ ]+|$|(?=[\d(]))(.*)")
A_TITLE = re.compile(r"four[- ]?nests record[:,]? (?:v|version )?(\d+)$")
BEFORE_TITLE = re.compile(rf"(?i)([^#]{{1,100}}?){TITLE} \d")
SENDER = re.compile(r"(?=.*[\w/:]).*(?:[^\w\s]|\d)\s*")
RESTS = {
    "rules": re.compile(r"\w+=\w+(?:,? \w+=\w+)*"),
    "start": re.compile(rf"(?:{COLOUR}|{'|'.join(POSITION_KEYWORDS)}):[\w,@]+(?: \w+:[\w,@]+)*"),
    **dict.fromkeys(("dice", "contribution", "secret"), re.compile(r"[0-9a-f]{32,64}(?: [0-9a-f]+)?")),
    **dict.fromkeys(COLOURS, CLEAN_STEPS),
}
"""By a line's first word, what can only be more of it."""
SENTENCE = re.compile(r"[^\W\d]+(?:[ ,']+[^\W\d]+){2,}\??")
OF_A_RECORD = re.compile(
    rf"(?:{COLOUR}) \(?\d(?:[-+,/ ]*\d)?\)?(?: ?:(?!\d)|$| (?:{PLACE})\b)"
    rf"|(?:opening|seat|start) (?:{COLOUR})\b"
    rf"|(?:first|winner)(?:,? (?:{COLOUR}|and))+$|rules (?:(?:{'|'.join(PRESETS)})$|.*=)|rules-version"
    rf"|dice (?:typed|seeded|committed)|(?:secret|contribution) [0-9a-f]{{8}}|abandoned$"
)
DAMAGED = re.compile(
    rf"(?:\S+ ){{0,2}}\d(?:-\d(?![-\d])|[ ,+]?\d? ?:(?!\d))"
    rf"|(?:{PLACE})(?: ?[-x>] ?| to )(?:{PLACE})(?!\d|-\d{{3}})"
    rf"|.*\b(?:{COLOUR}) \d-\d ?:|(?:{COLOUR})\b.*\d|(?:\S+ )?[0-9a-f]{{32}}"
    r"|seat |by \w+$|.*\0\0"
)
"""What has a throw, a step, a hash or a crash's zeros where a record would, and so is never passed over."""


class Line(NamedTuple):
    """A line that is neither blank nor only a comment."""

    number: int
    text: str
    """Tidied, with no comment, and with its first word in English."""
    typed: str
    """As it came, for the sake of a name."""


def record_lines(text: str) -> Iterator[Line]:
    """The title, and then each line of the record. Text above and below it is left out."""
    lines = _unwrapped(_lines(text))
    above, title, read_ahead = _find_title(lines)
    yield title
    if misplaced := next(filter(_is_of_a_record, above), None):
        raise InvalidRecord(Message("record.above_title", line=title.number), misplaced.number)
    stray, others, is_divided, last = None, 0, False, title
    for line in chain(read_ahead, lines):
        if not line.text:
            is_divided = True
        elif A_TITLE.match(line.text):
            if last is not title or A_TITLE.sub(rf"{TITLE} \1", line.text) != title.text:
                raise InvalidRecord(Message("record.second"), line.number)
            line, stray = line._replace(text=""), None  # the first was only a heading
        elif _belongs(line, last, is_divided=is_divided):
            # Text that the record goes on after was not below it, so the reader must see it.
            if stray:
                yield _checked(stray)
            stray, is_divided, last = None, False, line
            yield _checked(line)
            continue
        stray, others = stray or (line if line.text else None), others + 1
        if others > MOST_OTHER_LINES:
            raise InvalidRecord(Message("record.other_text", most=f"{MOST_OTHER_LINES:,}"), line.number)


def _without_sender(lines: list[str]) -> Iterable[str]:
    """What stands before the title, such as a time and a name in a chat, may stand before every line."""
    heads = (BEFORE_TITLE.match(line) for line in lines[:MOST_OTHER_LINES])
    if (head := next(filter(None, heads), None)) is None or not SENDER.fullmatch(head[1]):
        return lines
    sender = re.compile("^" + r"\d{1,6}(?!\d)".join(map(re.escape, re.split(r"\d+", head[1].rstrip()))))
    if sum(bool(sender.match(line)) for line in lines[:MOST_OTHER_LINES]) < 3:
        return lines
    return (sender.sub("", line) for line in lines)


def _lines(text: str) -> Iterator[Line]:
    """A divider is a line with no text."""
    for number, whole in enumerate(_without_sender(COLOUR_CODE.sub("", text).splitlines()), start=1):
        if not (typed := whole.lstrip(MARGIN)) or typed[0] == "#":
            continue
        if len(typed) <= LONGEST_LINE and CLEAN_ROLL.fullmatch(typed):
            yield Line(number, typed.lower(), typed)
            continue
        typed = " ".join(typed.split())[: 2 * LONGEST_LINE]
        line = tidied(typed).partition("#")[0].strip()
        if line and DIVIDER.fullmatch(line):
            yield Line(number, "", typed)
            continue
        line = BEFORE.sub("", line).rstrip(AFTER)
        if words := FIRST_WORD.fullmatch(line):
            first = words[1] if words[1] in (*FIRST_WORDS, "four") else plain_colours(words[1])
            line = f"{first} {words[2]}".strip()
        yield Line(number, line, typed)


def _unwrapped(lines: Iterator[Line]) -> Iterator[Line]:
    """Mail breaks a long line at a space."""
    held = None
    for line in lines:
        if held and (rest := _rest_of(held, line)):
            held = _checked(Line(held.number, f"{held.text} {rest}", f"{held.typed} {rest}"))
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _rest_of(held: Line, line: Line) -> str | None:
    if not (pattern := RESTS.get(held.text.partition(" ")[0])):
        return None
    rest = tidied(line.typed).partition("#")[0].rstrip(AFTER)
    return rest if pattern.fullmatch(rest) else None


def _find_title(lines: Iterator[Line]) -> tuple[list[Line], Line, list[Line]]:
    """The lines above the title, the title, and those after it that had to be read to be sure of it."""
    above: list[Line] = []
    for line in lines:
        if title := A_TITLE.match(line.text):
            return above, line._replace(text=f"{TITLE} {title[1]}"), []
        above.append(line)
        # After a sender's name, or damaged, a title counts only if the record goes on from it.
        if len(above) > 1 and TITLE in (text := above[-2].text) and _is_of_a_record(line):
            return above[:-2], above[-2]._replace(text=text[text.index(TITLE) :]), [line]
        if len(above) > MOST_OTHER_LINES:
            break
    if (first := next((line for line in above if line.text), None)) is None:
        raise InvalidRecord(Message("record.empty"))
    if first.text.startswith(TITLE):
        if " seat " in first.text:
            raise InvalidRecord(Message("record.one_line"), first.number)
        return [], first, above[above.index(first) + 1 :]
    raise InvalidRecord(Message("record.no_title", title=f"{TITLE} {FORMAT_VERSION}"), first.number)


def _is_of_a_record(line: Line) -> bool:
    text = line.text
    if OF_A_RECORD.match(text):
        return True
    return text.partition(" ")[0] in KEYWORDS and bool(OF_A_RECORD.match(plain_colours(text)))


def _belongs(line: Line, last: Line, *, is_divided: bool) -> bool:
    """Whether a line below the title is the record's, whole or damaged. In doubt it is, and gets an error."""
    first, _, rest = line.text.partition(" ")
    is_sentence = line.typed[:2].istitle() and line.typed[1:2].islower()
    if line.number > last.number + 1 and last.text.startswith((*COLOURS, "secret", "winner", "abandoned")):
        is_sentence = is_sentence or bool(SENTENCE.fullmatch(line.text))
    if first == "abandoned" and not is_divided:
        return True
    if first in FIRST_WORDS and not (is_sentence or is_divided):
        return True
    if _is_of_a_record(line) or DAMAGED.match(line.text):
        return True
    if is_divided:
        return False
    if not rest:
        is_cut_short = not is_sentence and any(word.startswith(first) for word in FIRST_WORDS)
        return is_cut_short or bool(get_close_matches(first[:20], ["abandoned"], cutoff=0.7))
    return rest.split()[0] in COLOURS and bool(get_close_matches(first[:20], KEYWORDS, cutoff=0.7))


def _checked(line: Line) -> Line:
    if len(line.typed.partition("#")[0]) > LONGEST_LINE:
        raise InvalidRecord(Message("record.long_line", most=LONGEST_LINE), line.number)
    return line
