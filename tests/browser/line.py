"""One device's way to the server, which can fail as real networks do."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._is_up = True
        self._ends, self._websockets, self._deadened = [], [], set()
        _in_background(self._accept)

    def cut(self):
        """Every connection breaks, and no new one gets through."""
        self._is_up = False
        while self._ends:
            _hang_up(self._ends.pop())

    def mend(self):
        self._is_up = True

    def deaden(self):
        """The open WebSockets carry nothing more, and neither end is told: a phone has slept."""
        self._deadened.update(self._websockets)

    def close_deadened(self):
        """The server at last learns that they are gone."""
        for end in self._deadened:
            _hang_up(end)

    def _accept(self):
        while True:
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            _in_background(self._serve, near)

    def _serve(self, near):
        with suppress(OSError), near, socket.create_connection(("127.0.0.1", self._port)) as far:
            self._ends += [near, far]
            if self._is_up:
                for end in (near, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                back = _in_background(self._carry, far, near)
                self._carry(near, far)
                back.join()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self._websockets += [source, target]
                if source not in self._deadened:
                    target.sendall(data)
        if source not in self._deadened:
            _hang_up(target)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()
        self.cut()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
