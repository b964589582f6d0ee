"""The room's address is chosen among adapters as each system names them. Nothing listens."""

import ifaddr
import pytest

from bullscows_qt.features.room.network.addresses import (
    OVERRIDE,
    best_address,
    local_addresses,
    own_address,
)
from bullscows_qt.reasons import Reason, Refusal

LINUX = [
    "lo 127.0.0.1/8",
    "docker0 172.17.0.1/16",
    "tun0 10.8.0.6/24",
    "wg0 10.9.0.2/32",
    "tailscale0 100.101.2.3/32",
    "virbr0 192.168.122.1/24",
    "br-3f2a 172.18.0.1/16",
    "enp3s0 169.254.7.7/16",
    "office 10.66.0.9/32",
]
MAC = ["lo0 127.0.0.1/8", "utun3 10.8.0.6/24", "bridge100 192.168.64.1/24", "en5 169.254.1.9/16"]
WINDOWS = [
    "vEthernet (WSL)|Hyper-V Virtual Ethernet Adapter 172.20.16.1/20",
    "Ethernet 2|VirtualBox Host-Only Ethernet Adapter 192.168.56.1/24",
    "Ethernet 3|Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter 10.1.1.9/24",
    "Ethernet 4|TAP-Windows Adapter V9 10.8.0.6/24",
    "Local Area Connection* 2|Microsoft Wi-Fi Direct Virtual Adapter 192.168.137.1/24",
    "Wi-Fi 2|Realtek Wireless LAN 802.11n USB 169.254.3.3/16",
]


@pytest.fixture
def adapters(monkeypatch):
    def adapter(line):
        names, _, place = line.rpartition(" ")
        (name, _, description), (address, bits) = names.partition("|"), place.split("/")
        ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, int(bits), name)]
        return ifaddr.Adapter(name, description or name, ips)

    monkeypatch.delenv(OVERRIDE)
    return lambda *lines: monkeypatch.setattr(ifaddr, "get_adapters", lambda: map(adapter, lines))


@pytest.mark.parametrize(
    ("decoys", "real", "name"),
    [
        (LINUX, "wlp2s0", "Wi-Fi (wlp2s0)"),
        ([*LINUX, "eth1 10.0.0.8/24"], "wlan0", "Wi-Fi (wlan0)"),
        (LINUX, "eno1", "Ethernet (eno1)"),
        (LINUX, "lan", "Network (lan)"),
        (MAC, "en0", "Network (en0)"),
        (WINDOWS, "Wi-Fi|Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"),
        (WINDOWS, "以太网|Realtek PCIe GbE Family Controller", "Ethernet (以太网)"),
    ],
)
def test_the_real_network_comes_before_the_decoys(adapters, decoys, real, name):
    adapters(*decoys, f"{real} 192.168.1.23/24")
    assert (best_address(), local_addresses()[0].name) == ("192.168.1.23", name)


def test_with_no_network_it_says_so(adapters):
    adapters("lo 127.0.0.1/8")
    with pytest.raises(Refusal) as caught:
        best_address()
    assert (caught.value.reason, local_addresses()) == (Reason.NO_NETWORK, [])


@pytest.mark.parametrize("decoy", ["docker0 172.17.0.1/16", "tun0 10.8.0.6/24"])
def test_a_network_that_no_phone_is_on_is_offered_but_never_chosen_unasked(adapters, decoy):
    adapters("lo 127.0.0.1/8", decoy)
    with pytest.raises(Refusal) as caught:
        best_address()
    assert (caught.value.reason, len(local_addresses())) == (Reason.NO_NETWORK, 1)


def test_a_public_address_must_be_chosen_and_then_admits_no_outsider(adapters):
    adapters("docker0 172.17.0.1/16", "eth0 131.111.8.40/24")
    with pytest.raises(Refusal) as caught:
        best_address()
    assert caught.value.reason is Reason.ONLY_PUBLIC_NETWORK
    school = own_address("131.111.8.40")
    assert school.name == "Public address (eth0)"
    peers = "131.111.8.99", "10.20.3.4", "131.111.9.1"
    assert [school.admits(peer) for peer in peers] == [True, True, False]


def test_the_variable_names_the_only_address(adapters, monkeypatch):
    adapters("lo 127.0.0.1/8", "wlan0 192.168.1.23/24")
    monkeypatch.setenv(OVERRIDE, "127.0.0.1")
    assert [each.address for each in local_addresses()] == [best_address()] == ["127.0.0.1"]
