"""The static app's weight, start, response times and memory in Chromium, beside their targets.

python -m benchmarks.app [--slow 4]

Chromium's own throttling leaves workers at full speed. So ``--slow`` stops all of the browser's processes for
most of every few milliseconds, and the run reports how much slower that made a worker.
"""

import argparse
import gzip
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Process
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from fournests.offline.site import pyodide
from fournests.offline.site.build import site_files
from fournests.offline.site.folder import write_site
from tests.browser.support.app import AppDevice
from tests.browser.support.device import PHONE
from tests.browser.support.site import SUB_PATH, StaticHost
from tests.study_support import played_game

STARTS = 4
ACTIONS = 100
RUNNING_SECONDS = 0.003
SEATS = {"red": "human", "blue": "expert", "yellow": "expert", "green": "expert"}

BARE = {
    "bare.html": b"""<script>
      new Worker("bare.js", { type: "module" }).onmessage = () => { window.ready = performance.now(); };
    </script>""",
    "bare.js": b"""import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
PLAY_AT_ONCE = """new MutationObserver(() => {
  const play = document.querySelector(".home button.primary");
  if (play && !window.isAsked) window.isAsked = !play.click();
  if (document.querySelector(".table")?.dataset.phase === "throw") window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
TIME_THE_WORKER = """{
  window.times = { actions: [], rolls: [] };
  let sentAt = 0, changedAt = 0;
  const { postMessage } = Worker.prototype, timed = new WeakSet();
  Worker.prototype.postMessage = function (message) {
    if (message.text?.includes('"action"')) sentAt = performance.now();
    if (!timed.has(this)) this.addEventListener("message", ({ data: { text = "" } }) => {
      const now = performance.now();
      if (text.includes('"done"')) times.actions.push(now - sentAt);
      else if (text.includes('"type":"change"')) times.rolls.push(now - changedAt);
      if (text.includes('"version"')) changedAt = now;
    });
    timed.add(this);
    postMessage.call(this, message);
  };
}"""
TIMED_GET = """async (api, path) => {
  const began = performance.now();
  await api.get(path);
  return performance.now() - began;
}"""
WORKER_LOOP = """() => {
  const began = performance.now();
  for (let n = 0, x = 1; n < 2e6; n++) self.x = x = (x * 31 + n) | 0;
  return performance.now() - began;
}"""


def report(what: str, measured: str, target: str = "") -> None:
    print(f"{what:<62}{measured:>22}   {target and 'at most '}{target}", flush=True)


def weights(playwright: Playwright, host: Any) -> None:
    """What the host is asked for: with the service worker held back, and then in all."""

    def sizes() -> tuple[int, int]:
        names = {path.removeprefix(f"{SUB_PATH}/") or "index.html" for path in host.asked}
        files = [
            (host.folder / name).read_bytes() for name in names if released.is_set() or "service-" not in name
        ]
        return sum(len(gzip.compress(each, 6)) for each in files), sum(map(len, files))

    released = Event()
    host.cuts = lambda path: "service-worker" in path and not released.wait()
    with playwright.chromium.launch(executable_path=chromium()) as browser:
        device = AppDevice.at(browser, host, PHONE)
        device.open()
        device.link("New game").click()
        device.button("Start game").wait_for()
        compressed, plain = sizes()
        report(
            "the first screen and New game, with all fetched meanwhile",
            f"{compressed / 1e3:.0f} KB",
            "250 KB",
        )
        report("  from a host that does not compress", f"{plain / 1e3:.0f} KB")
        released.set()
        device.installed()
        compressed, plain = sizes()
        report("everything, compressed", f"{compressed / 1e6:.2f} MB", "8 MB")
        report("  from a host that does not compress", f"{plain / 1e6:.2f} MB")


def starts(context: BrowserContext, app: str, bare: str) -> None:
    """In turns, each in a new tab. The app's tab presses Play now as soon as it shows."""

    def seconds(url: str) -> float:
        with context.new_page() as page:
            page.add_init_script(PLAY_AT_ONCE)
            page.goto(url)
            return float(page.wait_for_function("() => window.ready", polling=200).json_value()) / 1000

    pairs = [(seconds(app), seconds(bare)) for _ in range(STARTS + 1)][1:]
    ours, theirs = (median(each) for each in zip(*pairs, strict=True))
    report("from opening it offline to the first throw; bare Pyodide", f"{ours:.2f} s; {theirs:.2f} s")
    report("  their ratio", f"{ours / theirs:.2f}x", "1.5x")


def play(device: Any) -> None:
    """A person against three computers, with a hint at every choice."""
    hints = []
    device.open(f"game/{new_game(device, SEATS)}")
    for _ in range(ACTIONS):
        if device.phase() == "choose":
            hints.append(device.call("web/shell/api.js", TIMED_GET, f"/api/tables/{device.table_id}/hint"))
        device.play(1)
    report(
        "an action, from the page to the disk and back: median; most",
        spread(times(device.page, "actions")),
        "30 ms",
    )
    report("a hint: median; most", spread(hints), "500 ms")


def masters(device: Any) -> None:
    """A whole game of four, in which each change is one roll."""
    table_id = new_game(device, dict.fromkeys(SEATS, "master"))
    times(device.page, "rolls")
    device.open("nowhere")
    device.call(
        "web/shell/transport.js",
        """({ transport }, id) => new Promise(over => {
          const socket = transport.openSocket(`/api/tables/${id}/socket?changes=true`);
          socket.onmessage = ({ data }) => JSON.parse(data).status === "won" && over(socket.close());
        })""",
        table_id,
    )
    report("a master's roll, stored: median; most", spread(times(device.page, "rolls")), "500 ms")


def review(device: Any) -> None:
    record = played_game(("human", "careful", "careful", "careful"), "classic")
    table_id, began = device.import_record(record), time.perf_counter()
    device.open(f"review/{table_id}")
    device.page.locator(".graph").wait_for()
    seconds, rolls = time.perf_counter() - began, device.page.get_by_role("slider").get_attribute("max")
    report(f"the review of a four-player game of {rolls} rolls, until drawn", f"{seconds:.1f} s", "10 s")


def megabytes() -> float:
    """The proportional set size of the page's process, with its workers. A shared page counts in part."""
    renderers = [each for each in browser_processes() if "--type=renderer" in " ".join(each.cmdline())]
    return sum(each.memory_full_info().pss for each in renderers) / 1e6


@contextmanager
def launched(playwright: Playwright, host: Any, profile: Path) -> Iterator[Any]:
    """With a profile on disk, since otherwise IndexedDB stays in memory."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium(), args=["--disable-gpu"], locale="en-GB", **PHONE
    ) as context:
        device = AppDevice.within(context, host)
        context.pages[0].close()
        context.add_init_script(TIME_THE_WORKER)
        device.install()
        device.open_game(new_game(device, SEATS))
        yield device


def new_game(device: Any, seats: dict[str, str]) -> str:
    return str(
        device.call("web/shell/api.js", "(api, seats) => api.send('POST', '/api/tables', { seats })", seats)[
            "id"
        ]
    )


def times(page: Page, kind: str) -> list[float]:
    """Those noted since the last call."""
    return list(page.evaluate(f"times.{kind}.splice(0)"))


def loop_milliseconds(device: Any) -> float:
    return float(min(device.page.workers[0].evaluate(WORKER_LOOP) for _ in range(3)))


def spread(milliseconds: list[float]) -> str:
    return f"{median(milliseconds):.0f} ms; {max(milliseconds):.0f} ms"


def chromium() -> str | None:
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def browser_processes(parent: int | None = None) -> list[psutil.Process]:
    return [each for each in psutil.Process(parent).children(recursive=True) if "chrom" in each.name()]


@contextmanager
def slowed(times_slower: float) -> Iterator[None]:
    stopper = Process(target=stop_and_go, args=[psutil.Process().pid, times_slower], daemon=True)
    stopper.start()
    try:
        yield
    finally:
        stopper.terminate()
        stopper.join()
        for process in browser_processes():
            process.resume()


def stop_and_go(parent: int, times_slower: float) -> None:
    while times_slower > 1:
        with suppress(psutil.Error):
            processes = browser_processes(parent)
            for _ in range(20):
                time.sleep(RUNNING_SECONDS)
                try:
                    for process in processes:
                        process.suspend()
                    time.sleep(RUNNING_SECONDS * (times_slower - 1))
                finally:
                    for process in processes:
                        with suppress(psutil.Error):
                            process.resume()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", type=float, default=1, help="how many times slower the processor is to be")
    slow = parser.parse_args().slow
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site, bare = Path(temporary, "site"), Path(temporary, "bare")
        write_site(site, site_files())
        write_site(bare, pyodide.package() | BARE)
        with StaticHost(site) as host, StaticHost(bare, knows_wasm=True) as bare_host:
            weights(playwright, host)
            with launched(playwright, host, Path(temporary, "profile")):
                report("memory at the first throw of the first visit", f"{megabytes():.0f} MB", "300 MB")
            host.stop()
            with launched(playwright, host, Path(temporary, "profile")) as device:
                usual, sizes = loop_milliseconds(device), []
                device.shorten_timers()
                with slowed(slow):
                    report(
                        "a loop in the worker, against full speed",
                        f"{loop_milliseconds(device) / usual:.1f}x",
                    )
                    for part in play, masters, review:
                        part(device)
                        sizes.append(megabytes())
                    report("memory, the most after any of those", f"{max(sizes):.0f} MB", "300 MB")
                    device.page.goto("about:blank")
                    starts(device.page.context, host.url, f"{bare_host.url}bare.html")


if __name__ == "__main__":
    main()
