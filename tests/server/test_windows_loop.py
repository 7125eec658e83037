"""The loop that serves on Windows, run on this system."""

import socket
import struct
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from fournests.server.ops import lan, windows_loop
from tests.server_support import ok, wait_until


@pytest.fixture
def address_and_visitor(serve, monkeypatch):
    monkeypatch.setattr(lan, "LOOP", lan.WINDOWS_LOOP)
    monkeypatch.setattr(windows_loop, "MOST_CONNECTIONS", 10)
    server = serve()
    visitor = server.visitor()
    ok(visitor.get("/healthz"))
    return (lan.LOOPBACK, urlsplit(server.url).port), visitor


def is_served(connection):
    try:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return connection.recv(1000).startswith(b"HTTP/1.1 200")
    except ConnectionError:
        return False


def is_served_anew(address):
    with socket.create_connection(address) as connection:
        return is_served(connection)


def test_an_aborted_connection_leaves_the_server_listening(address_and_visitor):
    address, visitor = address_and_visitor
    with socket.create_connection(address) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert is_served_anew(address)
    assert visitor.act(visitor.create(seats={"red": "human", "yellow": "human"}))["version"] > 1


def test_connections_past_what_select_can_hold_are_turned_away_until_others_end(address_and_visitor):
    address, _ = address_and_visitor
    with ExitStack() as held:
        served = [is_served(held.enter_context(socket.create_connection(address))) for _ in range(10)]
    assert (served[0], served[-1]) == (True, False)
    wait_until(lambda: is_served_anew(address))
