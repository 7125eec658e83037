"""The real application on a real port, without the seconds that a new process takes to start."""

from contextlib import ExitStack, closing
from threading import Thread

import uvicorn

from fournests.server.http.app import create_app
from fournests.server.ops.lan import LOOPBACK, Lan, listen, server_config
from fournests.server.ops.limits import Limits
from fournests.server.ops.owner import OwnerKey
from fournests.server.storage.database import Database
from tests.server_support import STAND_IN_NETWORK, Visitor


class ServerThread(ExitStack):
    def __init__(self, folder, **limits):
        super().__init__()
        listener = self.enter_context(listen(LOOPBACK, 0))
        database = self.enter_context(closing(Database(folder / "fournests.db")))
        port = listener.getsockname()[1]
        self.folder, self.url, self._key = folder, f"http://{LOOPBACK}:{port}", OwnerKey(folder)
        lan = Lan(LOOPBACK, port, [STAND_IN_NETWORK])
        server = uvicorn.Server(
            server_config(create_app(database, self._key, lan, [], Limits(**limits)), lifespan=True)
        )
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        self.callback(thread.join)
        self.callback(setattr, server, "should_exit", True)

    def visitor(self, **options):
        return self.enter_context(Visitor(self.url, **options))

    def owner(self):
        owner = self.visitor()
        assert owner.get(f"/owner/{self._key.new_link()}").status_code == 303
        return owner
