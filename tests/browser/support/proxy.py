"""A proxy between a device and the server, which can fail as real networks do."""

import socket
import threading
from contextlib import suppress


class FaultyProxy:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._is_up = True
        self._ends, self._websockets, self._frozen = [], [], set()
        _in_background(self._accept)

    def cut(self):
        """Every connection breaks, and no new one gets through."""
        self._is_up = False
        while self._ends:
            _shut_down(self._ends.pop())

    def restore(self):
        self._is_up = True

    def freeze_sockets(self):
        """The open WebSockets carry nothing more, and neither end is told: a phone has slept."""
        self._frozen.update(self._websockets)

    def close_frozen(self):
        """The server at last learns that they are gone."""
        for end in self._frozen:
            _shut_down(end)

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
                back = _in_background(self._forward, far, near)
                self._forward(near, far)
                back.join()

    def _forward(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self._websockets += [source, target]
                if source not in self._frozen:
                    target.sendall(data)
        if source not in self._frozen:
            _shut_down(target)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _shut_down(self._listener)
        self._listener.close()
        self.cut()


def _shut_down(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
