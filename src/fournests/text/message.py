"""A sentence as a key and its parts, put into words by a language's catalogue when it is shown."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import TypeAlias

CATALOGUES = Path(__file__).parent / "languages"
DEFAULT_LANGUAGE = "en"

Param: TypeAlias = "str | int | Message"


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """Something to tell a person. `key` is stable, for programs; `str()` gives it in English."""

    key: str
    params: tuple[tuple[str, Param], ...]

    def __init__(self, key: str, /, **params: Param) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "params", tuple(params.items()))

    def text(self, language: str = DEFAULT_LANGUAGE) -> str:
        """The message in one of `languages()`, or in English for any other."""
        parts = {
            name: part.text(language) if isinstance(part, Message) else part for name, part in self.params
        }
        wordings = catalogue(language if language in languages() else DEFAULT_LANGUAGE)
        key = self.key
        if key not in wordings:
            key += ".one" if str(parts.get("count")) in wordings["language.singular"].split() else ".other"
        return wordings[key].format_map(parts)

    def __str__(self) -> str:
        return self.text()


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a catalogue."""
    return tuple(sorted(path.stem for path in CATALOGUES.glob("*.json")))


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every wording of a language by its key, with English where it has none."""
    own: dict[str, str] = json.loads((CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))
    return own if language == DEFAULT_LANGUAGE else catalogue(DEFAULT_LANGUAGE) | own


def colour(name: str) -> Message:
    """A colour as the name of a player."""
    return Message(f"colour.{name}")


def with_names(text: Param, names: Mapping[str, str]) -> Param:
    """With players' names, given by colour, in place of colours. A shared name keeps its colour beside it."""
    shown: dict[str, Param] = {}
    for own, name in names.items():
        if name:
            is_shared = list(names.values()).count(name) > 1
            shown[f"colour.{own}"] = (
                Message("player.named", name=name, colour=colour(own)) if is_shared else name
            )

    def replaced(part: Param) -> Param:
        if not isinstance(part, Message) or part.key == "player.named":
            return part
        return shown.get(part.key) or Message(part.key, **{key: replaced(each) for key, each in part.params})

    return replaced(text)


def joined(how: str, parts: Iterable[Message]) -> Message:
    """One or more parts in a row, with a joining word or mark: ``and``, ``comma`` or ``sentence``."""
    return reduce(lambda first, second: Message(f"join.{how}", first=first, second=second), parts)
