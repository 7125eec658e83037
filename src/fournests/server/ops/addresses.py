"""This machine's addresses on local networks. Finding them opens no connection and sends nothing."""

import ctypes
import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

# Unix names an adapter by a prefix and a number; Windows describes it.
TUNNELS = re.compile(r"^(u?tun|wg|ppp|ipsec)|VPN|WireGuard|Wintun|TAP-|Tunnel")
VIRTUAL_MACHINES = re.compile(
    r"^(docker|podman|br-|veth|virbr|lx.br|vboxnet|vmnet)|VirtualBox|VMware|Hyper-V"
)
LINUX_ROUTES = Path("/proc/net/route")
ON_NO_NETWORK = "192.0.2.1"
"""Kept for documentation, so only the default route leads to it."""


def local_addresses() -> list[str]:
    """The private addresses that other devices may reach: the default route's first, then home routers'."""
    default, ranked = default_adapter(), []
    for adapter in ifaddr.get_adapters():
        is_default = default is not None and default in (adapter.name, adapter.index)
        # A virtual switch that has the default route has taken over the real adapter. A VPN has not.
        if TUNNELS.search(adapter.nice_name) or (
            VIRTUAL_MACHINES.search(adapter.nice_name) and not is_default
        ):
            continue
        for ip in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if ip.is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                ranked.append((not is_default, not str(ip).startswith("192.168."), str(ip)))
    return [address for *_, address in sorted(ranked)]


def default_adapter() -> str | int | None:
    """The name of the adapter that has the default route, or on Windows its index."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "win32":
            index, address = (
                ctypes.c_uint32(),
                ctypes.c_uint32.from_buffer_copy(socket.inet_aton(ON_NO_NETWORK)),
            )
            failed = ctypes.windll.iphlpapi.GetBestInterface(address, ctypes.byref(index))
            return None if failed else index.value
        return _default_on_linux() if sys.platform == "linux" else _default_on_bsd()
    return None


def _default_on_linux() -> str | None:
    routes = map(str.split, LINUX_ROUTES.read_text().splitlines()[1:])
    defaults = [(int(metric), name) for name, _, _, _, _, _, metric, mask, *_ in routes if not int(mask, 16)]
    return min(defaults)[1] if defaults else None


def _default_on_bsd() -> str | None:
    """And on macOS. With ``-n``, no name is looked up."""
    command = ["/sbin/route", "-n", "get", "default"]
    told = subprocess.run(command, capture_output=True, text=True, timeout=2, check=False).stdout
    found = re.search(r"interface: (\S+)", told)
    return found[1] if found else None
