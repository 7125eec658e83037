"""The language in which this run of the command speaks."""

from typing import Annotated

import typer

from fournests.errors import InvalidValue
from fournests.text import Message, Param, languages
from fournests.text.message import DEFAULT_LANGUAGE
from fournests.text.spelling import unknown

_chosen = DEFAULT_LANGUAGE


def choose_language(code: str) -> str:
    """Speak this language from now on."""
    global _chosen
    if code.lower() not in languages():
        raise InvalidValue(unknown("language", code, languages()))
    _chosen = code.lower()
    return _chosen


Language = Annotated[
    str,
    typer.Option(
        metavar="CODE",
        envvar="FOURNESTS_LANGUAGE",
        callback=choose_language,
        help=f"One of {', '.join(languages())}.",
    ),
]


def worded(text: Param) -> str:
    """A message in the chosen language; anything else as it is."""
    return text.text(_chosen) if isinstance(text, Message) else str(text)


def t(key: str, /, **params: Param) -> str:
    """The wording of a key in the chosen language."""
    return worded(Message(key, **params))


def sentence(words: str) -> str:
    """With a capital and a full stop."""
    return f"{words[0].upper()}{words[1:].rstrip('.')}."
