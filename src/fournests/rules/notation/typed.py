"""From colours and steps as people type and paste them, to the notation that the parsers read."""

import re
from collections.abc import Iterator

from fournests.rules.notation.places import PLACE
from fournests.rules.state.board import COLOURS
from fournests.rules.state.step import WRITTEN_STEP
from fournests.text.vocabulary import WORD, in_english, meanings

POSITION_KEYWORDS = ("turn", "doubles", "tries", "last", "later", "places", "rules")
ENGLISH = {*COLOURS, *POSITION_KEYWORDS, "nest", "home", "h", "x", "b", "to", "and", "bonus", "no", "move"}
COLOUR = "|".join(COLOURS)

CLEAN_STEP = rf"(?:{PLACE})(?:-home)?[-x](?:{PLACE})b?(?:@(?:{PLACE}))?"
CLEAN_STEPS = re.compile(rf"(?:{CLEAN_STEP}(?: |$))*")
NO_MOVE = re.compile(r"-+|(?:-+ )?(?:no|none|nothing|pas+(?:a|es|ed)?|skips?|can ?(?:no)?t)\b\D*")
ASIDES = re.compile(r"""["'`*()\[\]{}]|\b(?:out of|from|the)\b""")
BETWEEN_STEPS = re.compile(r"[,;.!?|&+]|\b(?:and|then)\b")
MARK_BETWEEN_STEPS = re.compile(rf"([-x](?:{PLACE})b?)(?: [-/>]+ |/)(?=(?:{PLACE})[-x])")
JOINER = re.compile(r" ?(?:[-=]*>+|-+|/|(?<![a-z])to(?![a-z])) ?")
SPACED_MARK = re.compile(r" ?(@|(?<![a-z])x(?![a-gi-z])) ?")
BONUS = re.compile(r" ?(?:with )?(?<![a-z])b(?:onus)?\b")
STOP = rf"(?:{PLACE})b?(?:@(?:{PLACE}))?"
CHAIN = re.compile(rf"(?:{PLACE})(?:[-x]{STOP})+")
LINK_OF_CHAIN = re.compile(rf"(?:-home(?=[-x]))?[-x]({PLACE})b?(?:@(?:{PLACE}))?")


def plain_colours(text: str) -> str:
    """Tidied text with its colours in English."""
    return text if text in COLOURS else in_english(text, ENGLISH)


def plain_steps(text: str) -> list[str] | None:
    """The steps in tidied text, one to an item; None if it says that there is no move.

    What is no step is left as an item, for the parser to refuse.
    """
    if CLEAN_STEPS.fullmatch(text):
        return text.split()
    text = in_english(" ".join(ASIDES.sub(" ", text).split()), ENGLISH)
    if NO_MOVE.fullmatch(text):
        return None
    text = MARK_BETWEEN_STEPS.sub(r"\1,", text)
    parts = BETWEEN_STEPS.split(text.replace(" / ", ",") if "-" in text else text)
    return [step for part in parts for word in _step_words(part.strip()) for step in _unchained(word)]


def _step_words(part: str) -> Iterator[str]:
    """Each step or chain of steps, without spaces."""
    part = BONUS.sub("b", SPACED_MARK.sub(r"\1", JOINER.sub("-", part)))
    part = WORD.sub(_nest_or_home, part)
    if WRITTEN_STEP.fullmatch(part):
        yield part.replace(" ", "-")
        return
    words = part.split()[::-1]
    while words:
        word = words.pop()
        is_pair = words and re.fullmatch(PLACE, word) and re.fullmatch(STOP, words[-1])
        yield f"{word}-{words.pop()}" if is_pair else word


def _nest_or_home(word: re.Match[str]) -> str:
    """Settle a word that is either, by its end of the step: none leaves home, or goes to the nest."""
    name = word[0].removesuffix("x")
    if word[0] in ENGLISH or meanings(name) != {"nest", "home"}:
        return word[0]
    before, after = word.string[: word.start()], word.string[word.end() :]
    is_target = before.endswith("-") or (before.endswith(" ") and not after)
    return word[0].replace(name, "home" if is_target else "nest")


def _unchained(word: str) -> Iterator[str]:
    """``nest-5-8`` is two steps of one pawn, but ``H5-home-H7`` is one that bounces."""
    if not CHAIN.fullmatch(word):
        yield word
        return
    origin = re.split("[-x]", word)[0]
    for link in LINK_OF_CHAIN.finditer(word):
        yield origin + link[0]
        origin = link[1]
