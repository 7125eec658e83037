"""The browser game's weight, start-up, response time and memory, beside their targets.

python benchmarks/browser_game.py
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
from playwright.sync_api import Browser, sync_playwright

from fournests.page_source import WEB
from fournests.text import languages

LAUNCHES = 5
GAMES = 5
SEATS = {"red": "human", "blue": "careful", "yellow": "careful", "green": "careful"}


@contextmanager
def served() -> Iterator[tuple[str, int]]:
    """A server on a new database: its address, and its process id."""
    command = [sys.executable, "-m", "fournests", "serve", "--port", "0", "--no-browser"]
    with TemporaryDirectory() as folder:
        environment = os.environ | {"FOURNESTS_DATA": folder}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            try:
                yield server.stdout.readline().split()[-1], server.pid
            finally:
                server.terminate()


def seconds_until_playable(browser: Browser) -> float:
    """From the launch of the command until an open browser shows "Play now"."""
    with browser.new_context(locale="en") as context:
        page, started = context.new_page(), time.perf_counter()
        with served() as (url, _):
            page.goto(url, wait_until="commit")
            page.wait_for_function("() => document.body?.innerText.includes('Play now')", polling=10)
            return time.perf_counter() - started


def page_bytes(client: httpx.Client) -> int:
    """Every file of the page, the set-up and the largest language, as the server sends them."""
    paths = [path.relative_to(WEB).as_posix() for path in WEB.rglob("*") if path.is_file()]
    files = sum(client.get(path).raise_for_status().num_bytes_downloaded for path in paths)
    words = max(client.get(f"/api/languages/{code}").num_bytes_downloaded for code in languages())
    return files + words + client.get("/api/setup").num_bytes_downloaded


def action_seconds(client: httpx.Client) -> Iterator[float]:
    """How long each action of one game against three computers takes to be answered."""
    table = client.post("/api/tables", json={"seats": SEATS}).json()
    route = f"/api/tables/{table['id']}"
    while table["winner"] is None:
        if not table["actions"]:
            time.sleep(0.01)
            table = client.get(route).json()
            continue
        version, started = table["version"], time.perf_counter()
        body = {"version": version, "action": table["actions"][0], "request_id": str(version), "hold": 60}
        table = client.post(f"{route}/actions", json=body).raise_for_status().json()
        yield time.perf_counter() - started


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        ready = median(seconds_until_playable(browser) for _ in range(LAUNCHES))
    with served() as (url, process), httpx.Client(base_url=url, trust_env=False) as client:
        size = page_bytes(client)
        times = [seconds * 1000 for _ in range(GAMES) for seconds in action_seconds(client)]
        memory = psutil.Process(process).memory_info().rss
    print(f"page, compressed       {size / 1000:6.0f} KB  target 200")
    print(f"launch to 'Play now'   {ready:6.2f} s   target 2     median of {LAUNCHES}")
    print(f"answer to an action    {median(times):6.1f} ms  target 20    median of {len(times)}")
    print(f"  99th percentile      {quantiles(times, n=100)[-1]:6.1f} ms")
    print(f"server memory          {memory / 1e6:6.0f} MB  target 150   after {GAMES} games")


if __name__ == "__main__":
    main()
