"""Players that a user might write, and ways to compare results and to drive processes."""

import os
import signal
import sys
import time
from contextlib import suppress
from dataclasses import replace

import pexpect
import psutil
import pytest

OWN_PLAYERS = """
import random, sys
import numpy

class First:
    def choose(self, roll):
        return roll.plays()[0]

class Chancy:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, roll):
        plays = roll.plays()
        number = self.chance.randrange(99) + random.randrange(99) + numpy.random.randint(99)
        return plays[number % len(plays)]

class Chatty(First):
    def choose(self, roll):
        print("thinking")
        return super().choose(roll)

class Raises:
    def choose(self, roll):
        return 1 / 0

class Exits:
    def choose(self, roll):
        sys.exit(0)

class Forgets:
    def choose(self, roll):
        roll.plays()

class Cheats:
    def choose(self, roll):
        return roll.position.throw(5, 5).plays()[0]
"""


def untimed(result):
    return replace(result, seconds=0)


def in_a_terminal(*arguments, redirect="", **settings):
    """The real command. It gets Ctrl-C even if the tests are a background job, which ignores it."""
    if os.name == "nt":
        pytest.skip("needs a pseudo-terminal")
    return pexpect.spawn(
        "sh",
        ["-c", f'exec "$@" {redirect}', "sh", sys.executable, "-P", "-m", "fournests", *arguments],
        env=os.environ | {"TERM": "xterm-256color"} | settings,
        encoding="utf-8",
        timeout=120,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def eventually(condition, seconds=120):
    """The condition's first true value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
