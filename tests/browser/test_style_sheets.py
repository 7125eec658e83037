"""Sheets that are loaded on demand stay loaded, and so apply on every later screen."""

import re

from fournests.server.app import WEB


def classes_styled_in(folder):
    sheets = "".join(path.read_text(encoding="utf-8") for path in (WEB / folder).glob("*.css"))
    return set(re.findall(r"^ *\.([a-z-]+)", sheets, re.MULTILINE))


def test_the_coach_and_the_online_tables_style_no_class_of_each_others():
    assert classes_styled_in("coach") & classes_styled_in("online") <= classes_styled_in("styles")
