"""The real server, as a process of its own, and a visitor who talks to it."""

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import httpx
from websockets.sync.client import connect

from fournests.server.ops.owner import OwnerKey

STAND_IN_NETWORK = "127.0.0.2"
"""A second loopback address takes the local network's place, so that no test listens beyond this machine."""


class ServerProcess:
    def __init__(self, folder, *arguments, port=0):
        self.folder, self.port, self._arguments = Path(folder), port, arguments
        self.start()

    def command(self):
        options = ["--no-browser", "--port", str(self.port), "--network-address", STAND_IN_NETWORK]
        return [sys.executable, "-m", "fournests", "serve", *options, *self._arguments]

    @property
    def environment(self):
        return os.environ | {"FOURNESTS_DATA": str(self.folder)}

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log = self.folder / "server.log"
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.log
            self.greeting += line
        self.url, self.owner_link = re.search(
            r"running at (\S+)/\n.*?(http\S+/owner/\S+)", self.greeting, re.S
        ).groups()
        self.port = int(self.url.rpartition(":")[2])

    @property
    def log(self):
        return self._log.read_text()

    def launch_again(self, *options):
        """What a second launch prints."""
        return subprocess.check_output(
            [*self.command(), *options], env=self.environment, text=True, timeout=60
        )

    def new_owner_link(self):
        return f"{self.url}/owner/{OwnerKey(self.folder).new_link()}"

    def stop(self):
        """By Ctrl-C, which Windows cannot send to one process alone."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        self.process.communicate(timeout=30)
        return self.process.returncode

    def crash(self):
        self.process.kill()
        self.process.communicate(timeout=30)

    def crash_and_restart(self):
        self.crash()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        assert "Traceback" not in self.log, self.log


class Visitor(httpx.Client):
    """One browser's cookies, and the calls that the page makes."""

    def __init__(self, url, **options):
        # Loading the certificates would take longer than most tests, and plain HTTP has no use for them.
        super().__init__(base_url=url, timeout=30, trust_env=False, **{"verify": False} | options)

    def at(self, url):
        """The same browser, reaching another of the database's servers."""
        self.get("/api/session")
        return Visitor(url, cookies=self.cookies)

    def create(self, **body):
        return ok(self.post("/api/tables", json={"seats": {"red": "human", "yellow": "careful"}} | body))

    def host(self, *guests, **options):
        """An online game that has started, with this visitor as red and the guests in the next seats."""
        seats = {"red": "human"} | dict.fromkeys(("blue", "yellow", "green")[: len(guests)], "open")
        table = self.create(seats=seats, options=options)
        for seat, guest in enumerate(guests, start=1):
            table = guest.do(table, "sit", seat=seat)
        return self.do(table, "start") if options.get("lobby") else self.table(table)

    def attempt(self, table, kind, **details):
        """An action on the table as it is now."""
        return self.try_action(self.table(table), {"type": kind, **details})

    def do(self, table, kind, **details):
        return ok(self.attempt(table, kind, **details))

    def scenario(self, position, *lines, rules="classic", yellow="careful"):
        """A table at a chosen position, with chosen dice."""
        head = ["four nests record 1", f"rules {rules}", "seat red human", f"seat yellow {yellow}"]
        return self.import_record("\n".join([*head, f"start {position}", *lines]))

    def import_record(self, record):
        return ok(self.post("/api/tables/import", content=record))

    def table(self, table, **query):
        return ok(self.get(f"/api/tables/{table['id']}", params=query))

    def record(self, table):
        return self.get(f"/api/tables/{table['id']}/record").text

    def try_action(self, table, action, **more):
        body = {"version": table["version"], "action": action} | more
        return self.post(f"/api/tables/{table['id']}/actions", json=body)

    def act(self, table, action=None, **more):
        return ok(self.try_action(table, action or table["actions"][0], **{"hold": 600} | more))

    def until(self, table, condition):
        deadline = time.monotonic() + 60
        while not condition(table := self.table(table)):
            assert time.monotonic() < deadline, table
            time.sleep(0.005)
        return table

    def my_turn(self, table):
        return self.until(table, lambda now: now["actions"] or now["summary"])

    def play_out(self, table):
        while not (table := self.my_turn(table))["summary"]:
            self.act(table)
        return table

    def socket(self, table, since=0, changes=False, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        origin = str(self.base_url).replace("http", "ws", 1).rstrip("/")
        url = f"{origin}/api/tables/{table['id']}/socket?since={since}" + "&changes=true" * changes
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, max_size=None, **options)


def pushes(socket, patience=60):
    """Its messages, for so many seconds in all: pings would keep a wait for each going for ever."""
    deadline = time.monotonic() + patience
    while True:
        yield json.loads(socket.recv(max(deadline - time.monotonic(), 0)))


def pushed(socket, wanted, patience=60):
    """The next message of this type, or the next table that meets this condition."""
    for message in pushes(socket, patience):
        kind = message.get("type")
        if kind == wanted or (kind is None and callable(wanted) and wanted(message)):
            break
    return message


def presence(socket, **wanted):
    """Waits until a socket is told of this presence."""
    next(message for message in pushes(socket) if {"type": "presence", **wanted}.items() <= message.items())


def play_on(table, *visitors, until=lambda table: table["summary"]):
    """Whoever is offered something sends the first of it, as a plain client would."""
    deadline, turn = time.monotonic() + 120, 0
    while not until(table):
        assert time.monotonic() < deadline, table
        visitor = visitors[turn % len(visitors)]
        table = visitor.table(table)
        if until(table) or not table["actions"] or table["actions"][0]["type"] == "undo":
            turn += 1
        elif (answer := visitor.try_action(table, table["actions"][0])).status_code != 409:
            table = ok(answer)
    return table


def at_once(work, each):
    """The results of some work for each of these, begun at the same instant."""
    together = Barrier(len(each))
    with ThreadPoolExecutor(len(each)) as threads:
        return list(threads.map(lambda one: (together.wait(), work(one))[1], each))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def metric(server, name):
    token = (server.folder / "metrics.token").read_text().strip()
    with Visitor(server.url) as scraper:
        lines = scraper.get("/metrics", headers={"Authorization": f"Bearer {token}"}).text
    return float(re.search(rf"^{re.escape(name)} (.+)", lines, re.M)[1])


def contribution():
    """A value for the dice, and its pledge."""
    value = os.urandom(32)
    return value.hex(), hashlib.sha256(value).hexdigest()


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def step(origin, target):
    return {"type": "step", "origin": origin, "target": target}
