"""This module chooses the address at which a room listens, and says who may reach it there."""

import os
import re
import socket
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from bullscows_qt.reasons import Illegal, Reason
from bullscows_qt.text.language import tr

USUAL_PORT = 8642
OVERRIDE = "BULLSCOWS_INTERFACE"
"""This environment variable names the only address on offer. It may be a loopback one."""


class AdapterKind(IntEnum):
    """An adapter is of one of these kinds. Phones are likeliest to be on the first."""

    WIFI = 0
    ETHERNET = 1
    OTHER = 2
    VIRTUAL = 3
    VPN = 4
    LOOPBACK = 5


# The first pattern that fits decides. Linux and macOS give a name, and Windows a description too.
_KINDS = {
    AdapterKind.VPN: r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|cscotun|gpd|nordlynx|proton|ham\d)|tap-|vpn"
    r"|wireguard|tailscale|zerotier|wintun|tunnel|anyconnect|pangp|fortinet|juniper|hamachi|warp",
    AdapterKind.VIRTUAL: r"^(docker|br-|veth|virbr|lx[cd]|incus|podman|cni|flannel|cali|vm|vbox"
    r"|bridge|vnic|waydroid|mpqemu)|virtual|vmnet|hyper-v (?!network)|loopback|bluetooth",
    AdapterKind.WIFI: r"^wl|wi-?fi|wireless|wlan|802\.11",
    # A Mac calls its Wi-Fi en0 and its cable en1, or the other way round.
    AdapterKind.OTHER: r"^en\d+ ",
    AdapterKind.ETHERNET: r"^(en|eth|em\d|bond|br\d)|ethernet|gbe|gigabit",
}


class LocalAddress(NamedTuple):
    """This computer has this IPv4 address on one of its networks."""

    address: str
    network: IPv4Network
    adapter: str
    kind: AdapterKind

    @property
    def is_public(self) -> bool:
        """Some schools have such addresses on their own network. None is ever chosen unasked."""
        return IPv4Address(self.address).is_global

    @property
    def is_real(self) -> bool:
        """No phone is on a container's network, and a VPN leads to people who are not here."""
        return self.kind < AdapterKind.VIRTUAL and self.network.prefixlen <= 30

    @property
    def name(self) -> str:
        """The host knows the network by this, as in “Wi-Fi (wlan0)”."""
        name = {
            AdapterKind.WIFI: tr("Wi-Fi"),
            AdapterKind.ETHERNET: tr("Ethernet"),
            AdapterKind.OTHER: tr("Network"),
            AdapterKind.VIRTUAL: tr("Virtual network"),
            AdapterKind.VPN: tr("VPN"),
            AdapterKind.LOOPBACK: tr("This computer only"),
        }[self.kind]
        name = tr("Public address") if self.is_public else name
        return name if self.adapter == name else f"{name} ({self.adapter})"

    def admits(self, peer: str) -> bool:
        """A private network may have several parts, but of a public one only this part counts."""
        return IPv4Address(peer) in self.network or not IPv4Address(peer).is_global


def local_addresses() -> list[LocalAddress]:
    """List the addresses that phones might reach, best first. With no network there are none."""
    if only := os.environ.get(OVERRIDE):
        return [each for each in _all_addresses() if each.address == only]
    return sorted(
        (each for each in _all_addresses() if each.kind is not AdapterKind.LOOPBACK), key=_rank
    )


def best_address() -> str:
    """Return the address to use unless the host chooses, or raise a `Refusal` if none will do."""
    found = [each for each in local_addresses() if os.environ.get(OVERRIDE) or each.is_real]
    if not found:
        raise Illegal(Reason.NO_NETWORK)
    if found[0].is_public:
        raise Illegal(Reason.ONLY_PUBLIC_NETWORK, text=found[0].address)
    return found[0].address


def own_address(address: str) -> LocalAddress:
    """Refuse all but one of this computer's addresses, so never 0.0.0.0 or a name."""
    for each in _all_addresses():
        if each.address == address:
            return each
    raise Illegal(Reason.NOT_OWN_ADDRESS, text=address)


def check_still_own(address: str) -> None:
    """Listing the adapters is slow on Windows, and binding a socket that never listens is not."""
    try:
        with socket.socket() as probe:
            probe.bind((address, 0))
    except OSError:
        own_address(address)


def short_address(address: str, port: int) -> str:
    """Write it as a guest types it, and as their browser then sends it."""
    return address if port == 80 else f"{address}:{port}"


def _all_addresses() -> list[LocalAddress]:
    return [
        LocalAddress(
            each.ip,
            IPv4Network((each.ip, each.network_prefix), strict=False),
            each.nice_name,
            _kind_of(each.ip, f"{each.nice_name} {adapter.nice_name}"),
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_unspecified
    ]


def _kind_of(address: str, names: str) -> AdapterKind:
    if IPv4Address(address).is_loopback:
        return AdapterKind.LOOPBACK
    fitting = (kind for kind, pattern in _KINDS.items() if re.search(pattern, names.lower()))
    return next(fitting, AdapterKind.OTHER)


def _rank(found: LocalAddress) -> tuple[bool, bool, bool, bool, AdapterKind]:
    address = IPv4Address(found.address)
    # An adapter gives itself a link-local address when it finds no network. The first address of
    # a network is its router's, so a computer that has it has probably made that network itself.
    is_router = address == found.network.network_address + 1
    return found.is_public, not found.is_real, address.is_link_local, is_router, found.kind
