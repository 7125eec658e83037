"""The real server, as a process of its own, and a visitor who talks to it."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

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

    def launch_again(self):
        """What a second launch prints."""
        return subprocess.check_output(self.command(), env=self.environment, text=True, timeout=60)

    def new_owner_link(self):
        return re.search(r"http\S+/owner/\S+", self.launch_again())[0]

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.communicate(timeout=30)
        return self.process.returncode

    def crash_and_restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        assert "Traceback" not in self.log, self.log


class Visitor(httpx.Client):
    """One browser's cookies, and the calls that the page makes."""

    def __init__(self, url):
        super().__init__(base_url=url, timeout=30, trust_env=False)

    def create(self, **body):
        return ok(self.post("/api/tables", json={"seats": {"red": "human", "yellow": "careful"}} | body))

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

    def socket(self, table, since=0, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        url = f"ws://{self.base_url.netloc.decode()}/api/tables/{table['id']}/socket?since={since}"
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, max_size=None, **options)


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def step(origin, target):
    return {"type": "step", "origin": origin, "target": target}
