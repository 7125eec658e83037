"""The static app, and a plain host for it."""

import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from filelock import FileLock

SUB_PATH = "/games/four%20nests"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Built once by the real command, for all the test processes."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "service-worker.js").exists():
            subprocess.run([sys.executable, "-m", "fournests", "site", folder], check=True, timeout=900)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        wasm = "application/wasm" if host.knows_wasm else "application/octet-stream"
        self.extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": wasm}
        with suppress(ConnectionError):
            super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        self._host.asked.append(self.path)
        if not self.path.startswith(f"{SUB_PATH}/"):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH)
        if self._host.cuts(self.path):
            return self.connection.shutdown(socket.SHUT_RDWR)
        del self.headers["If-Modified-Since"]  # two builds can be written within a second
        return super().send_head()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class StaticHost:
    """Serves `folder` at `url`, which ends with a slash. It hangs up on the paths that it `cuts`."""

    def __init__(self, folder, *, knows_wasm=False):
        self.knows_wasm = knows_wasm
        self.folder, self.asked, self.cuts = folder, [], lambda _path: False
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}{SUB_PATH}/"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
