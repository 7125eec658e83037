"""The invitation's address. Adapters and routes are mocked, and loopback addresses stand in for networks."""

import asyncio
import ctypes
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
from starlette.responses import PlainTextResponse

from fournests.server.ops import addresses, lan
from fournests.table.refusals import Refusal

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
LINUX_ROUTES = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
tun0	00000000	0100080A	0003	0	0	0	00000080	0	0	0
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
eth0	00000000	0101A8C0	0003	0	0	90	00000000	0	0	0
docker0	000011AC	00000000	0001	0	0	0	0000FFFF	0	0	0
"""


@pytest.mark.parametrize(
    ("adapters", "default", "expected"),
    [
        ({"eth1": "192.168.56.1", "wlan0": "10.0.0.7"}, "wlan0", ["10.0.0.7", "192.168.56.1"]),
        ({"Some Adapter": "192.168.56.1", WIFI: "192.168.8.7"}, 2, ["192.168.8.7", "192.168.56.1"]),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.7"}, None, ["192.168.1.7", "10.0.0.7"]),
        ({"vboxnet0": "192.168.56.1", "docker0": "172.17.0.1", "en0": "10.0.0.7"}, None, ["10.0.0.7"]),
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", WIFI: "10.0.0.7"}, None, ["10.0.0.7"]),
        ({"Hyper-V Virtual Ethernet Adapter": "172.20.0.1", WIFI: "10.0.0.7"}, 2, ["10.0.0.7"]),
        ({"Hyper-V Virtual Ethernet Adapter": "10.0.0.7"}, 1, ["10.0.0.7"]),
        ({"utun3": "10.8.0.2", "en0": "10.0.0.7"}, "utun3", ["10.0.0.7"]),
        ({"WireGuard Tunnel": "10.8.0.2", WIFI: "10.0.0.7"}, 1, ["10.0.0.7"]),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": "8.8.4.4", "eth2": "0.0.0.0"}, "eth1", []),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, adapters, default, expected):
    listed = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, 24, name)], index)
        for index, (name, ip) in enumerate(adapters.items(), 1)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(addresses, "default_adapter", lambda: default)
    assert addresses.local_addresses() == expected


@pytest.fixture
def default_on(monkeypatch):
    def default_adapter(platform):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            patch.setattr(socket, "socket", None)
            return addresses.default_adapter()

    return default_adapter


def test_on_linux_the_default_route_is_the_cheapest_in_the_table(default_on, monkeypatch, tmp_path):
    monkeypatch.setattr(addresses, "LINUX_ROUTES", tmp_path / "route")
    assert default_on("linux") is None
    (tmp_path / "route").write_text(LINUX_ROUTES)
    assert default_on("linux") == "eth0"


@pytest.mark.parametrize(("told", "name"), [("  gateway: 10.0.0.1\n  interface: en1\n", "en1"), ("", None)])
def test_on_macos_the_route_command_names_it(default_on, monkeypatch, told, name):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=told))
    assert default_on("darwin") == name


@pytest.mark.parametrize(("status", "index"), [(0, 12), (1231, None)])
def test_on_windows_the_system_gives_its_index(default_on, monkeypatch, status, index):
    def best_interface(address, found):
        assert bytes(address) == bytes([192, 0, 2, 1])
        found._obj.value = 12
        return status

    libraries = SimpleNamespace(iphlpapi=SimpleNamespace(GetBestInterface=best_interface))
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)
    assert default_on("win32") == index


@pytest.mark.slow
def test_an_open_server_follows_its_addresses_until_it_is_closed(monkeypatch):
    first, second, present = "127.0.0.2", "127.0.0.3", []
    monkeypatch.setattr(lan, "local_addresses", lambda: list(present))
    monkeypatch.setattr(lan, "ADDRESS_CHECK_SECONDS", 0.01)

    async def answers(address):
        try:
            reader, writer = await asyncio.open_connection(address, port)
            writer.write(b"GET / HTTP/1.0\r\n\r\n")
            answer = await reader.read()
        except ConnectionError:
            return False
        writer.close()
        return answer.endswith(b"here")

    async def change_to(*now):
        present[:] = now
        while network.urls != [lan.url_of(address, port) for address in now] or any(
            [await answers(address) != (address in now) for address in (first, second)]
        ):
            await asyncio.sleep(0.01)

    async def journey():
        app = PlainTextResponse("here")
        with pytest.raises(Refusal, match="no local network"):
            network.open(app)
        network.open(app, may_wait=True)
        for now in ([first], [second, first], [second], [], [first]):
            await change_to(*now)
        await network.close()
        await asyncio.sleep(0.05)
        assert (network.urls, await answers(first)) == ([], False)

    with lan.listen(lan.LOOPBACK, 0) as listener:
        port = listener.getsockname()[1]
        network = lan.Lan(lan.LOOPBACK, port)
        asyncio.run(asyncio.wait_for(journey(), 30))
