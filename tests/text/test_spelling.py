"""Suggestions, and quoting what was typed."""

from fournests.text.spelling import escaped, quoted, unknown


def test_a_near_miss_gets_a_suggestion():
    assert unknown("colour", "BLEU", ["red", "blue"]) == "There is no colour 'BLEU'. Did you mean blue?"


def test_a_wild_miss_gets_the_whole_list():
    assert unknown("colour", 7, ["red", "blue"]) == "There is no colour 7. Choose from red, blue."


def test_control_characters_are_spelled_out():
    assert quoted("\x1b[2J\n") == r"'\x1b[2J\n'"


def test_long_values_are_cut_short():
    assert quoted("x" * 10_000) == "'" + "x" * 39 + "..."
    assert quoted(10**5000) == "a huge number"


def test_only_what_would_act_on_a_terminal_or_break_a_file_is_escaped():
    assert escaped("a\x1b[1m\n\u202e\udc80\uffff") == r"a\x1b[1m\n\u202e\udc80\uffff"
    assert escaped("Zoë 小明") == "Zoë 小明"
