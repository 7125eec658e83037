"""Messages and their catalogues."""

import json
import pickle
import re
import shutil
from pathlib import Path

import pytest

import fournests
from fournests.text import Message, colour, joined, languages, message


@pytest.fixture
def with_spanish(tmp_path, monkeypatch):
    shutil.copy(message.CATALOGUES / "en.json", tmp_path)
    (tmp_path / "es.json").write_text(json.dumps({"colour.red": "Rojo"}))
    monkeypatch.setattr(message, "CATALOGUES", tmp_path)
    languages.cache_clear()
    message.catalogue.cache_clear()
    yield
    languages.cache_clear()
    message.catalogue.cache_clear()


def test_a_message_words_the_messages_inside_it():
    assert str(Message("reason.no_pawn", colour=colour("red"), place="14")) == "Red has no pawn on 14"


def test_a_count_chooses_the_singular_or_the_plural():
    said = [str(Message("rule.pawn_count", count=count)) for count in (1, 2)]
    assert said == ["Each player races one pawn.", "Each player races 2 pawns."]


def test_parts_are_joined_in_order():
    assert str(joined("and", [colour("red")])) == "Red"
    assert str(joined("comma", map(colour, ("red", "blue", "green")))) == "Red, Blue, Green"


def test_braces_in_a_part_are_not_read_as_a_template():
    assert str(Message("step.captures", colour="{colour}")) == "captures {colour}"


def test_a_message_is_a_value():
    said = Message("step.captures", colour=colour("red"))
    assert {said, pickle.loads(pickle.dumps(said))} == {Message("step.captures", colour=colour("red"))}


def test_an_unknown_language_gets_english():
    assert colour("red").text("../en") == colour("red").text("xx") == "Red"


@pytest.mark.usefixtures("with_spanish")
def test_a_language_falls_back_to_english_where_it_has_no_wording():
    assert languages() == ("en", "es")
    assert Message("step.captures", colour=colour("red")).text("es") == "captures Rojo"


def test_every_key_that_the_rules_name_is_in_the_catalogue():
    source = "".join(path.read_text() for path in (Path(fournests.__file__).parent / "rules").rglob("*.py"))
    keys = set(re.findall(r'"((?:reason|step|lost)\.\w+)"', source))
    assert len(keys) > 30
    assert keys <= set(message.catalogue("en"))
