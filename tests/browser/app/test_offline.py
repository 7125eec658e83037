"""What a family does with the app, in flight mode."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from fournests import Game, Position, coach
from fournests.players import LEVELS
from fournests.rules.switches.presets import PRESETS
from tests.browser.support.coach import downloaded, open_editor, open_review, wait_for_coach
from tests.browser.support.device import PHONE, record
from tests.study_support import CAPTURE, MISSED_CAPTURE, won_after_a_blunder

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

HOLD_LONG_WAITS = """{
  const { setTimeout } = window;
  window.longWaits = [];
  window.setTimeout = (then, ms = 0) => (ms >= 10_000 ? -longWaits.push(ms) : setTimeout(then, ms));
}"""


def test_a_whole_game_is_played_and_reviewed_with_the_host_stopped_through_a_reload(new_app, host):
    phone = new_app(PHONE)
    phone.install()
    assert all(path.startswith("/games/") for path in host.asked)
    host.stop()
    phone.page.context.set_offline(True)
    phone.page.reload()
    phone.shorten_timers()
    phone.choose_short_game()
    phone.button("Start game").tap()
    phone.play(10)
    before = phone.table()
    phone.page.reload()
    phone.phase()
    assert phone.table() == before
    phone.board.expect_to_show(before)
    phone.play()
    phone.expect_checked_result()
    phone.link("Was it luck?").tap()
    wait_for_coach(phone.page.locator(".graph"))
    phone.open("games")
    saved = Game.parse(downloaded(phone, phone.page.get_by_role("listitem").get_by_label("Export"), ".nests"))
    shown = phone.get(f"/api/tables/{before['id']}/review")["result"]["chances"]
    assert shown["0"] == pytest.approx(coach.review(saved).chances[0], abs=1e-4)


def test_the_first_screens_need_no_python_and_a_game_waits_for_the_rest(new_app, host):
    host.cuts = lambda path: path.endswith((".wasm", ".zip"))
    device = new_app()
    device.errors.allow("wasm|zip|fetch|ERR_EMPTY_RESPONSE|standard library")
    device.open()
    expect(device.text("not saved on this device yet")).to_be_visible()
    device.link("New game").click()
    expect(device.page.get_by_role("alert")).to_contain_text("check your connection")
    host.cuts = lambda _path: False
    device.button("Start game").click()
    device.phase()
    device.installed()
    device.open()
    expect(device.button("Play now")).to_be_visible()
    expect(device.text("not saved on this device yet")).to_have_count(0)


@pytest.mark.parametrize("script", ["browser/status.js", "home/screen.js"])
def test_a_first_visit_that_loses_a_script_says_so_and_tries_again(new_app, host, script):
    host.cuts = lambda path: path.endswith(script)
    device = new_app()
    device.errors.allow("Failed to fetch|ERR_EMPTY_RESPONSE")
    device.open()
    expect(device.text("Trying again")).to_be_visible()
    host.cuts = lambda _path: False
    device.button("Play now").wait_for()


def test_a_download_that_fails_is_tried_less_and_less_often_and_when_the_network_returns(new_app, host):
    host.cuts = lambda path: path.endswith("icon-maskable.png")
    device = new_app()
    device.errors.allow("Failed to fetch|ERR_EMPTY_RESPONSE")
    device.page.add_init_script(HOLD_LONG_WAITS)
    device.open()
    device.until(lambda: device.page.evaluate("longWaits.length"))
    device.page.evaluate("dispatchEvent(new Event('online'))")
    device.until(lambda: device.page.evaluate("longWaits") == [10_000, 20_000])
    host.cuts = lambda _path: False
    device.page.evaluate("dispatchEvent(new Event('online'))")
    device.installed()


def test_it_can_be_put_on_a_home_screen(app):
    tools = app.page.context.new_cdp_session(app.page)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], app.url)
    size = "async url => (await createImageBitmap(await (await fetch(url)).blob())).width"
    icons = manifest["manifest"]["icons"]
    assert [f"{(width := app.page.evaluate(size, icon['url']))}x{width}" for icon in icons] == [
        icon["sizes"] for icon in icons
    ]


def test_every_level_plays_every_game(app):
    colours = dict(zip(("red", "blue", "yellow", "green"), LEVELS, strict=True))
    send = "(api, body) => api.send('POST', '/api/tables', body)"
    for preset in PRESETS:
        new = {"preset": preset, "seats": colours, "switches": {"pawn_count": 2, "head_start": 1}}
        app.open(f"game/{app.call('web/shell/api.js', send, new)['id']}")
        app.until(lambda: len({step["move"]["seat"] for step in app.events("step")}) == len(LEVELS))


def test_the_coach_does_all_that_it_does_on_a_server(app):
    page, advice = app.page, coach.hint(Position.parse(CAPTURE).throw(3, 1))
    plays = page.get_by_role("list", name="Best plays").get_by_role("button")
    app.call("web/shell/preferences.js", "({ prefer }) => prefer({ tutor: true, danger: true })")
    app.scenario(CAPTURE, "red 3-1:", yellow="human")
    app.button("Hint").click()
    expect(plays).to_contain_text([re.compile(f"{each.moves}.*{each.reason}") for each in advice])
    expect(page.locator("[data-danger]").first).to_be_visible()
    page.keyboard.press("h")
    app.press(app.choice("50 to 54"))
    expect(page.get_by_role("region", name="There was a better play")).to_be_visible()

    open_review(app, app.import_record(record(CAPTURE, MISSED_CAPTURE, "abandoned")))
    assert b"Big mistake" in downloaded(app, app.button("Review as a file"), ".html")
    app.button("Try it again from here").or_(page.get_by_role("button", name="Big mistake")).first.click()
    app.import_own_game(won_after_a_blunder())
    app.open("progress")
    wait_for_coach(app.link("Solve puzzles"))
    app.link("Solve puzzles").click()
    app.choice("50 to 54").click()
    expect(app.text("Not quite")).to_be_visible()

    open_editor(app, CAPTURE, "3-1")
    expect(plays.first).to_contain_text(f"{100 * advice[0].chance:.1f}%")
    picture = Image.open(BytesIO(downloaded(app, app.text("PNG"), ".png")))
    assert (picture.size, len(picture.getcolors(10**6)) > 20) == ((900, 900), True)
    rollouts = "(api, position) => api.send('POST', '/api/coach/rollouts', { position, dice: [3, 1] })"
    while not (tried := app.call("web/shell/api.js", rollouts, CAPTURE)["result"]):
        pass
    assert tried[0]["rollout"]["games"] == 200


def test_house_rules_and_real_dice_last_in_another_language(new_app, host):
    device = new_app(PHONE | {"locale": "it-IT"})
    device.install()
    host.stop()
    send = "(api, [path, body]) => api.send('POST', path, body)"
    for bonus in (10, 20):
        rules = {"name": "<b>Nonna", "switches": {"capture_bonus": bonus}}
        device.call("web/shell/api.js", send, ["/api/house-rules", rules])
    device.open("new")
    device.page.reload()
    expect(device.text("<b>Nonna")).to_have_count(1)
    assert [each["switches"] for each in device.get("/api/house-rules")] == [{"capture_bonus": 20}]
    device.page.get_by_role("checkbox", name="Dadi veri").check()
    device.page.locator(".start-bar button").tap()
    for throw in ("66", "11", "52"):
        device.phase("type")
        with device.acting():
            device.page.keyboard.type(throw)
    device.phase("choose")
    assert sorted(device.events("throw")[0]["dice"]) == [2, 5]


@pytest.mark.parametrize(
    ("locale", "lacking", "words"),
    [
        ("en-GB", "WebAssembly.validate = () => false", "too old"),
        ("es-ES", "delete window.Worker", "antiguo"),
    ],
)
def test_a_browser_that_is_too_old_is_told_so(new_app, locale, lacking, words):
    device = new_app(PHONE | {"locale": locale})
    device.page.add_init_script(lacking)
    device.open()
    expect(device.page.get_by_role("alert")).to_contain_text(words)


def test_a_record_from_mail_and_a_position_in_another_language_are_read(app):
    typed = (
        "four nests record 1\nseat rojo Inés\nseat giallo careful\nfirst rojo\nrojo 53: nido\u21925\u21928."
    )
    mailed = "Hola\n" + "".join(f"> {line}\n" for line in typed.splitlines()) + "-- \nBo"
    app.open("games")
    upload = {"name": "mail.txt", "mimeType": "text/plain", "buffer": mailed.encode()}
    app.page.locator("input[type=file]").first.set_input_files(upload)
    expect(app.text("Inés").first).to_be_visible()
    open_editor(app, CAPTURE)
    line = app.page.locator(".paste input")
    for pasted, read in (("«azul: casa, 30; verde: 8».", "blue:nest,30,"), (app.page.url, "red:")):
        line.fill(pasted)
        app.button("Load").click()
        expect(app.page).to_have_url(re.compile(f"analyse/{read}"))
        expect(line).to_have_value(re.compile(f"^{read}"))
