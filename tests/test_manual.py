"""The examples in the manual are run as they stand, and its links and paths lead somewhere."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fournests import Game, Position
from tests.game_support import contributed_to, play_on

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGE = ROOT / "src/fournests"
COMPILING_PAGES = ("arena", "environments")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)


def with_examples(page):
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] if page.stem in COMPILING_PAGES else [])


@pytest.mark.parametrize("page", [with_examples(page) for page in PAGES if blocks(page, "pycon")])
def test_the_python_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert tried
    assert not failed


@pytest.mark.parametrize("values", [[], [b"a" * 32, b"b" * 32]])
def test_the_dice_can_be_checked_with_the_standard_library_alone(tmp_path, values):
    [lines] = blocks("docs/dice.md", "python")
    game = play_on(contributed_to(Game(players=3), *values))
    segment = game.segments[0]

    def check():
        game.save(tmp_path / "game.nests")
        command = [sys.executable, "-I", "-S", "-c", lines]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert check().stdout == f"{len(segment.throws)} throws follow from the commitment {segment.commitment}\n"
    segment.revealed = bytes(32)
    assert "differs" in check().stderr


def test_the_record_and_the_position_in_the_manual_can_be_read():
    record, position = blocks("docs/records.md", "text")
    assert [str(step) for step in Game.parse(record).roll.played] == ["8-12"]
    assert str(Position.parse(position)) == position.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[[^]]+\]\((docs/\w+\.md)\) \|", PAGES[0].read_text(encoding="utf-8"))
    assert sorted(ROOT / page for page in listed) == PAGES[1:]


@pytest.mark.parametrize("name", ["architecture", "contributing", "figures"])
def test_the_files_and_folders_that_a_page_names_exist(name):
    text = re.sub(r"\]\([^)]*\)", "]", (ROOT / f"docs/{name}.md").read_text(encoding="utf-8"))
    paths = set(re.findall(r"(?<=[` ])(?:[a-z-]+/)+(?:[a-z_.-]+\.[a-z]+)?(?=[`\s])", text))
    assert len(paths) > 10
    assert [path for path in paths if not (PACKAGE / path).exists() and not (ROOT / path).exists()] == []


def test_the_names_that_the_recipes_place_in_a_file_are_defined_there():
    text = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    placed = re.findall(r"`(\w+)`\s+in\s+`([\w/]+\.(?:py|js))`", text)
    assert len(placed) > 10
    for name, path in placed:
        source = ((ROOT if path.startswith("tests/") else PACKAGE) / path).read_text(encoding="utf-8")
        assert re.search(rf"(def|class|const|function) {name}\b|^{name}( =|: )", source, re.M), (name, path)
