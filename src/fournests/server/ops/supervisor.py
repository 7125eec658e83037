"""Runs a program, and ends it with all that it started once our standard input closes.

That happens however the server ends, even by a kill or a closed terminal. It is run as a script, in a
session of its own, and imports nothing of ours.
"""

import os
import signal
import subprocess
import sys
from threading import Thread
from typing import NoReturn


def supervise(command: list[str]) -> None:
    """The program writes to our own output."""
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))

    def end() -> NoReturn:
        # Asked nicely, cloudflared would wait half a minute for our sockets. It may be behind a wrapper.
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(program.pid)], capture_output=True)
        else:
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)

    def end_with_the_server() -> None:
        sys.stdin.buffer.read()
        end()

    Thread(target=end_with_the_server, daemon=True).start()
    try:
        program.wait()
    finally:  # on Windows, Ctrl-C comes here too
        end()


if __name__ == "__main__":
    supervise(sys.argv[1:])
