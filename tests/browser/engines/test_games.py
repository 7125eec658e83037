"""A game and its review in Firefox and in WebKit, on the server's page and in the app."""

import re

import pytest

from tests.browser.engines.drivers import Firefox, WebKit
from tests.browser.engines.tab import Tab
from tests.browser.support.board import HOME
from tests.browser.support.site import StaticHost
from tests.study_support import COMPILING_SECONDS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.sweep,
    # Selenium's WebKit driver warns of its own call.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


@pytest.fixture(params=[Firefox, WebKit])
def tab(request, tmp_path):
    with request.param.start(tmp_path) as driver:
        tab = Tab(driver)
        yield tab
        assert tab.errors() == []


def start_short_game(tab):
    tab.click("a", "New game")
    tab.click("label", "Short game")
    tab.click("button", "Start game")
    tab.phase()
    assert tab.count(f'[data-pawn][data-progress="{HOME}"]') == 4


def finish_and_review(tab):
    while tab.phase() != "over":
        tab.act()
    assert re.search(r"You win!|\w+ wins", tab.text("dialog h2"))
    tab.click("dialog summary", "The dice were checked")
    assert re.match(
        r"Checked\. This browser worked out all \d+ throws", tab.text("dialog .finding", "worked out")
    )

    tab.click("dialog a", "Was it luck?")
    tab.text("main", "Judged by the expert computer", seconds=COMPILING_SECONDS)
    assert tab.count(".graph-line") == 2


def test_a_game_on_the_servers_page_is_played_checked_and_reviewed(server, tab):
    tab.open(server.url)
    tab.reload()
    start_short_game(tab)
    finish_and_review(tab)


def test_a_game_in_the_app_is_played_through_a_reload_with_the_host_stopped(site_folder, tab):
    with StaticHost(site_folder) as host:
        tab.open(host.url)
        tab.until("return document.documentElement.dataset.installed")
    tab.reload()
    start_short_game(tab)
    at_the_start = tab.pawns_and_dice()
    for _ in range(6):
        tab.act()
    while tab.phase() != "choose":
        tab.act()
    in_mid_roll = tab.pawns_and_dice()
    tab.reload()
    assert tab.phase() == "choose"
    assert tab.pawns_and_dice() == in_mid_roll != at_the_start
    finish_and_review(tab)
