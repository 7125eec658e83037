"""Players of a user's own, for the processes that import them."""

import os
import random
import subprocess
import sys
import time

from fournests import Play


class Dicey:
    def choose(self, roll):
        print("thinking")
        os.write(1, b"from C")
        return random.choice(roll.plays())


class Raises:
    def choose(self, roll):
        raise KeyError("no idea")


class Dies:
    def choose(self, roll):
        os._exit(3)


class Sleeps:
    def choose(self, roll):
        time.sleep(1000)


class SleepsWithAHelper:
    def choose(self, roll):
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(1000)"])
        print("hanging")
        helper.wait()


class HoldsTheLock:
    def choose(self, roll):
        print("hanging")
        sum(range(10**12))


class Passes:
    def choose(self, roll):
        return Play((), roll.position)


class Unmade:
    def __init__(self):
        raise ValueError("no weights")
