"""Where the pages are served. The machine's address is read from its interfaces: nothing is contacted."""

import ipaddress
import os
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from narrator.errors import BadInput, NarratorError
from narrator.storage.phone_record import PhoneRecord
from narrator.story.text import quoted

# Easy to say, and to type on a TV.
USUAL_PORT = 8000
# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_NOT_FOR_PHONES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "zt")
# Windows names an adapter by its description.
_DESCRIBED_AS_VIRTUAL = ("virtual", "vmware", "vpn", "wireguard", "wintun", "zerotier", "tailscale")
_HOME_NETWORKS = [ipaddress.ip_network(text) for text in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]


def read_address(text: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and parts.port is not None and parts.netloc == text.strip() and not parts.username:
            return parts.hostname, parts.port
    raise BadInput(f"--listen can't be {quoted(text)}: give an address and a port, like 192.168.1.20:8000.")


def own_addresses() -> list[tuple[str, str]]:
    """Each interface's name and address."""
    import ifaddr

    return [
        (adapter.nice_name.lower(), ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def private_address() -> str | None:
    """Wi-Fi comes first, since a Pi that is a hotspot may have a cable as well."""
    wired_last = sorted(own_addresses(), key=lambda found: not re.search("^wl|wi-?fi|wireless", found[0]))
    for name, text in wired_last:
        is_home = any(ipaddress.ip_address(text) in network for network in _HOME_NETWORKS)
        # Windows' own hotspot is a "Wi-Fi Direct Virtual Adapter".
        is_virtual = any(word in name for word in _DESCRIBED_AS_VIRTUAL) and "wi-fi" not in name
        if is_home and not (is_virtual or name.startswith(_NOT_FOR_PHONES)):
            return text
    return None


class Listener:
    """The listening socket. It is apart from the server so that a port in use is refused at the start."""

    socket: socket.socket

    def __init__(self, wanted: tuple[str, int] | None, before: PhoneRecord | None = None) -> None:
        self._wanted, self._before = wanted, before
        self._address: tuple[str, int] | None = None

    @property
    def is_bound(self) -> bool:
        return self._address is not None

    def bind(self, as_before: bool = False) -> tuple[str, int]:
        """Returns the address to give to people."""
        if self._address is None:
            host = self._bind_first(self._candidates(as_before))
            if ipaddress.ip_address(self.socket.getsockname()[0]).is_unspecified:
                host = private_address() or "127.0.0.1"
            self._address = host, self.socket.getsockname()[1]
        return self._address

    def host_names(self) -> set[str]:
        """What a browser may call this machine. Any other name is some site's, pointed at our address."""
        machine = socket.gethostname().lower().removesuffix(".local")
        names = {"localhost", machine, f"{machine}.local", *(address for _, address in own_addresses())}
        return names | {self.bind()[0]}

    def close(self) -> None:
        if self.is_bound:
            self.socket.close()

    def _candidates(self, as_before: bool) -> list[tuple[str, int]]:
        """Where any port will do, the last one is tried first, so that open pages find their way back."""
        before = self._before
        if self._wanted:
            host, port = self._wanted
            return [*([(host, before.port)] if before and not port else []), self._wanted]
        home = private_address()
        earlier = [(before.host, before.port)] if before and (as_before or before.host == home) else []
        return earlier + ([(home, USUAL_PORT), (home, 0)] if home else [])

    def _bind_first(self, candidates: list[tuple[str, int]]) -> str:
        reason = ""
        for host, port in candidates:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            try:
                self.socket = socket.create_server((host, port), family=family)
            except (OSError, OverflowError, TypeError) as error:
                number = getattr(error, "errno", None) or 0
                reason = os.strerror(number) if number > 0 else "no such address"
            else:
                return host
        if self._wanted:
            place = quoted("{}:{}".format(*self._wanted))
            raise BadInput(
                f"Can't listen on {place} ({reason.lower()}): "
                "give an address of this machine, and another port or port 0."
            )
        raise NarratorError(
            "This machine is on no home network, so phones can't reach it: "
            "join the Wi-Fi or a hotspot, or name an address with --listen."
        )
