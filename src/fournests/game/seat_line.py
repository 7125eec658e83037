"""Reading a record's seat line, whose words are tidied while the name in it is left as it was typed."""

import re
from difflib import get_close_matches

from fournests.errors import InvalidNotation
from fournests.game.seats import HUMAN, PLAYER, Seat
from fournests.rules.notation.typed import plain_colours
from fournests.text import Message
from fournests.text.spelling import quoted
from fournests.text.tidy import plain_mark, tidied
from fournests.text.vocabulary import key_of

OUR_PLAYERS = (HUMAN, "easy", "medium", "expert", "master", "random", "runner", "careful")
PLAYER_KEYS = {"player.person": HUMAN, "line.human": HUMAN} | {
    f"computer.{player}": player for player in OUR_PLAYERS[1:]
}
HOW = Message("record.how_to_seat")

HEAD = re.compile(
    r"""(?i)(.*?)(s\0*e\0*a\0*t)[-\0 :=,*_"'(\[]+([^ :=,"'#*)\]]+)(?:["'*)\]]+(?!\w))?[-\0 :=,]*"""
)
WORD = re.compile(r"""([^ "#]+?)(?:\0*(?=["#]|$)| [-\0 ]*)""")
FROM_A_FILE = re.compile(r"\w:\w|\.network$")
END = r"[\0 .,;*_'\"]*(?:#.*)?"
AS_WRITTEN = re.compile(r'["\u201c]((?:[^"\u201d\\]|\\.)*)["\u201d] ?(?:#.*)?')
IN_QUOTES = re.compile(rf"""(?:""?|''?|,,|<<)((?:[^\\]|\\.)*?)(?:["']|>>){END}""")
IN_BRACKETS = re.compile(r"[(\[<*]+([^()\[\]<>*]+)[)\]>*]+")
FINAL_STOP = re.compile(r"(?<!\b\w)(?<![JS]r)(?<!\.)\.$|[,;]$")
"""But not that of an initial."""
DIRECTIONS = re.compile(r"[\u202a-\u202c\u2066-\u2069]")
"""What chat programs put around a name. No name can hold them."""
UNSEEN = re.compile(r"[\x1a\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]|^[\u200c\u200d]|[\u200c\u200d]$")
"""Joiners within a name stay, since some scripts and emoji need them."""


def read_seat(typed: str, *, is_saved: bool) -> tuple[str, Seat]:
    """The colour and who sits there. ``is_saved`` says that a program wrote the record."""
    typed = DIRECTIONS.sub("", typed)
    if (head := HEAD.match(_marks(typed))) is None:
        raise InvalidNotation(HOW)
    colour = plain_colours(tidied(typed[head.start(3) : head.end(3)]).rstrip(".;"))
    rest = typed[head.end() :]
    end = _marks(rest[-1:])
    if end in ('"', "'", "_") and end in head[1] and _marks(rest).count(end) % 2:
        rest = rest[:-1]  # the whole line was in quotes
    return colour, _seat(rest, is_saved=is_saved, is_in_capitals=head[2].isupper())


def _marks(typed: str) -> str:
    """One plain mark for each that was typed, so that what is found in the one can be cut from the other."""
    return "".join((plain_mark(mark) or "\0")[0] for mark in typed)


def _seat(typed: str, *, is_saved: bool, is_in_capitals: bool) -> Seat:
    marks = _marks(typed)
    if marks[:1] in "\"'#" or (first := WORD.match(marks)) is None:
        return Seat(HUMAN, _name(typed, is_saved=is_saved))
    word, rest = typed[: first.end(1)], typed[first.end() :]
    player = tidied(word)
    bare = player.strip("().,;:!'*")
    if bare in OUR_PLAYERS:
        return Seat(bare, _name(rest, is_saved=is_saved))
    is_own_player = bool(PLAYER.fullmatch(word)) and word == word.lower()
    if is_own_player and is_saved:
        return Seat(word, _name(rest, is_saved=is_saved))
    if key_of(bare, ["player.computer"]):
        return _computer(rest, typed)
    # With a capital and nothing after it, a word such as Maestro may well be a name.
    if (key := key_of(bare, PLAYER_KEYS)) and (rest or is_own_player or PLAYER_KEYS[key] == HUMAN):
        return Seat(PLAYER_KEYS[key], _name(rest, is_saved=is_saved))
    if key or (rest and get_close_matches(bare, [HUMAN], cutoff=0.8)):
        raise _in_doubt(typed)
    has_name = _marks(rest).startswith(('"', "'"))
    if (is_own_player and (word.islower() or word.isascii())) or has_name or FROM_A_FILE.search(player):
        return Seat(player, _name(rest, is_saved=is_saved))
    name = _name(typed, is_saved=is_saved)
    words = re.findall(r"\w+", name.lower())
    if (is_in_capitals and word.isupper()) or any(
        get_close_matches(w, OUR_PLAYERS, cutoff=0.9) for w in words
    ):
        raise _in_doubt(name)
    return Seat(HUMAN, name)


def _computer(level: str, typed: str) -> Seat:
    """As the page has it: ``Computer: careful``."""
    if key := key_of(tidied(level).strip("()."), PLAYER_KEYS):
        return Seat(PLAYER_KEYS[key])
    raise _in_doubt(typed)


def _in_doubt(typed: str) -> InvalidNotation:
    return InvalidNotation(Message("record.who", text=quoted(typed)))


def _name(typed: str, *, is_saved: bool) -> str:
    """The name that the rest of a line holds."""
    marks = _marks(typed)
    if found := AS_WRITTEN.fullmatch(typed) or IN_QUOTES.fullmatch(marks):
        name = typed[found.start(1) : found.end(1)]
        if found.re is IN_QUOTES and '"' in name:
            raise InvalidNotation(HOW)
        name = re.sub(r"\\(.)", r"\1", name)
        return name if is_saved else UNSEEN.sub("", name)
    name = FINAL_STOP.sub("", UNSEEN.sub("", typed.partition("#")[0]).strip())
    if marks.startswith(('"', '\\"', "&quot;")) or _marks(name).count('"') % 2:
        raise InvalidNotation(HOW)
    return found[1] if (found := IN_BRACKETS.fullmatch(name)) else name
