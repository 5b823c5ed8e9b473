"""Where the server listens, and how a classroom finds it."""

import ipaddress
import json
import socket
from collections.abc import Iterable
from pathlib import Path

from blockladder.faults import Refusal

LOOPBACK = "127.0.0.1"

# Adapters of virtual machines, containers and VPNs, which no student's device is on.
_VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vbox", "bridge", "tun", "tap", "wg", "zt", "tailscale")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "utun")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Refusal(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Is Blockladder running already? If not, choose another port with --port."
        ) from None
    # Connections inherit this, and asyncio sets it only on sockets of its own making. Without it, an
    # answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_addresses() -> list[tuple[str, str]]:
    """Each network adapter's name and IPv4 address, from the system's own list. Nothing is sent."""
    import ifaddr

    return [(a.nice_name, ip.ip) for a in ifaddr.get_adapters() for ip in a.ips if isinstance(ip.ip, str)]


def classroom_host(adapters: Iterable[tuple[str, str]], last: str | None) -> str:
    """The address of the last lesson if this computer still has it, or else its likeliest local one."""
    local = [(name.lower(), host) for name, host in adapters if _is_local(host)]
    if not local:
        raise Refusal("This computer is not on a local network. Join the school's Wi-Fi, or use --host.")

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, host = adapter
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        return host != last, virtual, ipaddress.ip_address(host).is_link_local

    return min(local, key=unlikeliness)[1]


def _is_local(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return not (address.is_global or address.is_loopback)


def last_address(file: Path) -> tuple[str | None, int | None]:
    """The host and port of the last lesson."""
    try:
        last = json.loads(file.read_text(encoding="utf-8"))
        return str(last["host"]), int(last["port"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None, None


def remember_address(file: Path, host: str, port: int) -> None:
    file.write_text(json.dumps({"format": 1, "host": host, "port": port}), encoding="utf-8")


def url(scheme: str, host: str, port: int) -> str:
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}"
