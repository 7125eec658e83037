"""The notation's words in every language that has a catalogue. Only a word that is not English opens them."""

import re
from collections.abc import Collection
from functools import cache

from fournests.text.message import catalogue, languages
from fournests.text.tidy import tidied

WORD = re.compile(r"[^\W\d]+")
KEYS = {
    "study.place.nest": "nest",
    "study.place.home": "home",
    "coach.no_move": "no move",
    "lost.roll": "no move",
    "terminal.bonus": "bonus",
    "join.and": "and",
    "line.turn": "turn",
}
READ_BACK = (*KEYS, "colour.", "step.move", "player.", "computer.", "line.human")
"""How each key begins whose wording may come back in typed text."""


def in_english(text: str, english: Collection[str]) -> str:
    """Tidied text with our other languages' words put into English, unless all its words are ``english``.

    A word that two languages use differently follows the language of the rest, and else stays as it is.
    """
    if all(word in english for word in WORD.findall(text)):
        return text
    words, pattern = _vocabulary()
    found = [words[word] for word in pattern.findall(text) if word not in english]
    spoken = set(languages()).intersection(*found)

    def translated(match: re.Match[str]) -> str:
        meant = {word for language, word in words[match[0]].items() if language in spoken or not spoken}
        return meant.pop() if len(meant) == 1 and match[0] not in english else match[0]

    return " ".join(pattern.sub(translated, text).split())


def meanings(word: str) -> set[str]:
    """All that a word means in our languages: ``casa`` is the nest in Spanish, and home in Italian."""
    return set(_vocabulary()[0].get(word, {}).values())


def key_of(label: str, keys: Collection[str]) -> str | None:
    """Which of these keys has this tidied label in some language, after any heading and its colon."""
    for language in languages():
        for key in keys:
            if tidied(catalogue(language)[key].rpartition(":")[2]) == label:
                return key
    return None


@cache
def _vocabulary() -> tuple[dict[str, dict[str, str]], re.Pattern[str]]:
    """For each word, its English by language; and a pattern that finds any of them."""
    words: dict[str, dict[str, str]] = {}
    for language in languages():
        wordings = catalogue(language)
        colours = {key: key.removeprefix("colour.") for key in wordings if key.startswith("colour.")}
        pairs = [(wordings[key], english) for key, english in (KEYS | colours).items()]
        before, _, between = wordings["step.move"].partition("{origin}")
        for wording, english in (*pairs, (before, ""), (between, "to")):
            if word := tidied(re.sub(r"{\w+}|\.", " ", wording)):
                words.setdefault(word, {})[language] = english
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return words, re.compile(rf"(?<![^\W\d])(?:{longest_first})(?=x\d|[\W\d]|$)")
