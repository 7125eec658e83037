import pytest
from playwright.sync_api import expect

from fournests.offline.site.build import assembled
from fournests.offline.site.folder import write_site
from tests.browser.support.device import ENDGAME

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state === "installing") await new Promise(next => { worker.onstatechange = next; });
  return worker.state !== "redundant";
}"""
HAS_TAKEN_OVER = """async url => {
  const { waiting, active } = await navigator.serviceWorker.getRegistration(url);
  return !waiting && active.state === "activated";
}"""
ENGLISH = "api/languages/en.json"


@pytest.fixture(scope="module")
def next_site(site_folder, tmp_path_factory):
    """It has other words for playing and for a review."""
    [folder] = site_folder.glob("app-*")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    files[ENGLISH] = files[ENGLISH].replace(b'"Play now"', b'"Play anew"')
    files["web/coach/review/screen.js"] += b"window.isNext = true;"
    write_site(site := tmp_path_factory.mktemp("next"), assembled(files))
    return site


def test_an_update_comes_in_the_background_and_each_tab_takes_it_between_games(new_app, host, next_site):
    playing = new_app()
    playing.install()
    playing.scenario(ENDGAME, "red 3-1:")
    old, before = playing.build, playing.table()
    host.folder, host.asked = next_site, []
    assert playing.page.evaluate(UPDATE)
    fetched = {path.rpartition("/")[2] for path in host.asked}
    assert fetched == {"service-worker.js", "en.json", "screen.js"}
    host.stop()
    playing.page.reload()
    playing.phase()
    assert playing.build == old

    other = playing.new_tab()
    other.open()
    expect(other.button("Play anew")).to_be_visible()
    other.installed()
    playing.call("web/coach/review/screen.js", "() => {}")
    assert (playing.build, playing.page.evaluate("window.isNext"), playing.table()) == (old, None, before)

    playing.open()
    expect(playing.button("Play anew")).to_be_visible()
    playing.open_game(before["id"])
    assert playing.table() == before
    playing.page.reload()
    playing.until(lambda: playing.page.evaluate("caches.keys()") == [playing.url, playing.installed()])


def test_an_update_that_is_cut_off_or_damaged_leaves_the_old_app_working(new_app, host, next_site):
    device = new_app()
    device.install()
    device.errors.allow("Failed to fetch|is not this build's")
    host.folder, host.cuts = next_site, lambda path: path.endswith("en.json")
    assert not device.page.evaluate(UPDATE)
    [english] = next_site.glob(f"*/{ENGLISH}")
    host.cuts, whole = lambda _path: False, english.read_bytes()
    english.write_bytes(whole.replace(b"anew", b"oops"))
    try:
        assert not device.page.evaluate(UPDATE)
        device.page.reload()
        device.button("Play now").click()
        device.phase()
    finally:
        english.write_bytes(whole)
    assert device.page.evaluate(UPDATE)
    device.open()
    expect(device.button("Play anew")).to_be_visible()

    device.errors.allow("404")
    device.page.goto(f"{host.origin}/outside-the-app")
    device.until(lambda: device.page.evaluate(HAS_TAKEN_OVER, device.url))
    host.stop()
    device.open()
    device.button("Play anew").click()
    device.phase()
