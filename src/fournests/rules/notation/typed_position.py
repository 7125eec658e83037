"""From a position as people type and paste it, to the line that the parser reads."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from fournests.errors import InvalidNotation
from fournests.rules.notation.places import PLACE
from fournests.rules.notation.typed import COLOUR, ENGLISH, POSITION_KEYWORDS
from fournests.rules.state.board import COLOURS
from fournests.rules.switches.presets import PRESETS
from fournests.text import Message
from fournests.text.spelling import nearest, quoted
from fournests.text.tidy import DIVIDER, MARGIN, tidied
from fournests.text.vocabulary import WORD, in_english, meanings

KEYWORD, PRESET = "|".join(POSITION_KEYWORDS), "|".join(PRESETS)
WRAPPED = r"(?<=[+:,=])\s+|(?<=\d)\s+(?=\d)|\s+(?=[\w@]*[+:,=]\w)"
"""A gap after which a link goes on, as when mail has wrapped it."""
LINK = re.compile(rf"#/?analyse/((?:[^/?&\s]|{WRAPPED})*)")
LABEL = re.compile(r"^(?:position(?:\.parse)?|start|(?:fournests )?analyse)\b ?:?")
LIST_MARK = re.compile(r"(\d{1,2})[.)] (?=([^\W\d]+ ?:)?)")
SENTENCE_END = re.compile(r"""(?<=[.!?"']) (?=[^\W\d])|(?<!\S)(?=#)""")
BEFORE_PAWNS = re.compile(r"(?m)^[^\d\n]*?(?=\b[^\W\d]+: ?(?:\d|[^\W\d]\w*,))")
AROUND = re.compile(r"""["'`*(){}<>\[\]]|[.!?]+(?![a-z0-9])|(?<!\w)[-_](?!\d)|[-_](?!\w)""")
NEXT_PART = rf"(?=(?:{COLOUR}|{KEYWORD}):)"
BETWEEN_PARTS = re.compile(rf"[;|+&]|\band\b|(?<!\d)/|/(?!\d)|-{NEXT_PART}")
TO_PLAY = re.compile(rf"\b({COLOUR}) (?:to (?:move|play|throw|roll)|s turn)\b")
WITHOUT_COLON = re.compile(
    rf"\b((?:{COLOUR}|last|doubles)(?=[- =]+(?:{PLACE})\b)"
    rf"|turn(?=[- =]+(?:{COLOUR})\b)|rules(?=[ =]+\w))[- =]+"
)
OF_A_POSITION = re.compile(
    rf"\b(?:{COLOUR}|{KEYWORD})(?: ?[:=@]|\W+(?:{PLACE}|{COLOUR})\b)|\b(?:{PRESET})\b|^(?:{COLOUR})\W*$"
    rf"|(?:^\W*|\D: ?|, ?)(?:{PLACE})\b(?!:)|[^\W\d]:\w|\w ?= ?\w"
)
NUMBER_IN_BRACKETS = re.compile(r"\w+ ?[(\[]\d[)\]]")


def plain_position(text: str) -> str:
    """A position's line, out of the link, message or punctuation that it came in."""
    # A link that went through a mail filter is escaped twice.
    text = "\n".join(tidied(line.lstrip(MARGIN)) for line in unquote(unquote(text)).splitlines())
    if links := dict.fromkeys(LINK.findall(text)):
        text = " ".join("".join(link.split()) if "+" in link else link for link in links)
    lines = [line for line in text.split("\n") if not DIVIDER.fullmatch(line)]
    text = LABEL.sub("", "\n".join(_without_list_marks(lines)))
    # The names of rules are not translated, so they are no reason to open the catalogues.
    if not ENGLISH.issuperset(WORD.findall(re.sub(r"rules:\S*", "", text))):
        text = in_english(_without_prose(text), ENGLISH)
        for word in WORD.findall(text):
            if word not in ENGLISH and meanings(word) == {"nest", "home"}:
                raise InvalidNotation(Message("line.nest_or_home", word=quoted(word)))
    for counted in NUMBER_IN_BRACKETS.findall(text):
        if re.match(PLACE, counted):
            raise InvalidNotation(Message("line.count_or_square", text=quoted(counted)))
    # Where commas part the pawns, a slash between numbers is something else: a throw, or a date.
    text = AROUND.sub(" ", text if "," in text else text.replace("/", " "))
    text = TO_PLAY.sub(r"turn:\1", " ".join(BETWEEN_PARTS.sub(" ", text).split()))
    return WITHOUT_COLON.sub(r"\1:", text).strip(" ,")


def _without_list_marks(lines: list[str]) -> Iterator[str]:
    """A number that starts a line is a pawn's place, unless it comes before a part or continues a list."""
    next_item = None
    for line in lines:
        if (mark := LIST_MARK.match(line)) and (mark[2] or int(mark[1]) == next_item):
            next_item = int(mark[1]) + 1
            yield line[mark.end() :]
        else:
            yield line


def _without_prose(text: str) -> str:
    """Leave out the sentences before and after that say nothing which a position could."""
    text = BEFORE_PAWNS.sub("\\g<0>\n", SENTENCE_END.sub("\n", text), count=1)
    typed = [piece.strip() for piece in text.split("\n") if piece.strip()]
    pieces = [" ".join(in_english(AROUND.sub(" ", piece), ENGLISH).split()) for piece in typed]
    # Unless the position gives the turn, a colour in a sentence may be meant to.
    has_turn = re.search(rf"\bturn[ :=]+(?:{COLOUR})", " ".join(pieces))
    kept = [
        number
        for number, piece in enumerate(pieces)
        if _is_of_a_position(piece) or (not has_turn and re.search(rf"\b(?:{COLOUR})\b", piece))
    ]
    if not kept:
        return " ".join(typed)
    is_cut = pieces[kept[-1]].endswith((":", ",", "="))
    return " ".join(typed[kept[0] : kept[-1] + 1 + is_cut])


def _is_of_a_position(piece: str) -> bool:
    """Whole or misspelt: in doubt it is, and gets an error."""
    if OF_A_POSITION.search(piece) or len(meanings(piece.partition(",")[0])) > 1:
        return True
    first, second, *_ = (*re.findall(r"\w+", piece), "", "")
    is_value = re.fullmatch(PLACE, second) or len(meanings(second)) > 1 or nearest(second, COLOURS)
    return bool(is_value and nearest(first, (*COLOURS, *POSITION_KEYWORDS)))
