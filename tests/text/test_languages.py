"""Every language says all that English does, and the page asks only for wordings that exist."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import fournests
from fournests.text import languages
from fournests.text.message import CATALOGUES, DEFAULT_LANGUAGE

PACKAGE = Path(fournests.__file__).parent


def wordings_of(language: str) -> dict[str, str]:
    """A language's own file, without English in its gaps."""
    return json.loads((CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))


def params_of(wording: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(wording) if name is not None}


ENGLISH = wordings_of(DEFAULT_LANGUAGE)
every_language = pytest.mark.parametrize("language", languages())


def test_seven_languages_are_there():
    assert {"en", "it", "es", "de", "fr", "pt", "hi"} <= set(languages())


@every_language
def test_a_language_has_exactly_the_keys_of_english(language):
    assert wordings_of(language).keys() == ENGLISH.keys()


@every_language
def test_a_wording_has_the_params_of_its_english(language):
    wrong, wordings = {}, wordings_of(language)
    for key, wording in wordings.items():
        optional = {"count"} if key.endswith(".one") else set()
        if params_of(wording) - optional != params_of(ENGLISH[key]) - optional:
            wrong[key] = wording
        # Where 0 takes the singular too, "one pawn" would be untrue.
        plural = ENGLISH.get(key.removesuffix(".one") + ".other", "")
        if (
            optional
            and "0" in wordings["language.singular"]
            and "{count}" in plural
            and "{count}" not in wording
        ):
            wrong[key] = wording
    assert not wrong


@every_language
def test_a_loss_ends_with_its_reason(language):
    """The move list leaves the reason out, and what remains has to be a sentence."""
    losses = [wording for key, wording in wordings_of(language).items() if key.startswith("lost.")]
    assert losses
    assert [wording for wording in losses if not wording.endswith(" {reason}")] == []


def test_every_key_that_the_page_names_exists():
    groups = "|".join({key.split(".")[0] for key in ENGLISH})
    # Whatever is handed straight to t(), and any other string that looks like a key of a known group.
    key = re.compile(rf'\bt\(\s*"([^"]+)"|"((?:{groups})\.[a-z_.]+)"')
    named = {
        direct or indirect
        for path in PACKAGE.rglob("*.js")
        for direct, indirect in key.findall(path.read_text(encoding="utf-8"))
    }
    plurals = {key.removesuffix(".other") for key in ENGLISH if key.replace(".other", ".one") in ENGLISH}
    assert len(named) > 100
    assert named - ENGLISH.keys() - plurals == {"position.png"}  # a file's name
