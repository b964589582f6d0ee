"""Host a room in one network namespace, among decoy adapters, and join it from another.

usage, as root on Linux, with iproute2 and Chromium:
    uv run python -m tests.end_to_end.room_across_networks
Both namespaces are this script's own, and lead nowhere else.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

HOST, PHONE = f"bullscows-host-{os.getpid()}", f"bullscows-phone-{os.getpid()}"
DECOYS = {"docker0": "172.17.0.1/16", "tun0": "10.8.0.6/24", "wg0": "10.9.0.2/32"}
WIFI, PHONES = "192.168.77.23", "192.168.77.50"
OUTSIDER = "131.111.9.1"
"""The phone's namespace also has this public address, as a source only."""
CLI = [sys.executable, "-c", "import sys; from bullscows_qt.cli import main; sys.exit(main())"]
ROOM = ["room", "numbers", "--players", "1", "--rounds", "1", "--json"]
PATIENCE = 60


def _ip(words: str) -> None:
    subprocess.run(["ip", *words.split()], check=True)


def _inside(namespace: str, *command: str) -> list[str]:
    return ["ip", "netns", "exec", namespace, *command]


def _check(holds: bool, what: str) -> None:
    print("ok    " if holds else "FAILED", what, flush=True)
    if not holds:
        sys.exit(1)


@contextmanager
def _namespace(name: str) -> Iterator[None]:
    _ip(f"netns add {name}")
    try:
        _ip(f"-n {name} link set lo up")
        yield
    finally:
        _ip(f"netns delete {name}")


def _add_decoys() -> None:
    for name, address in DECOYS.items():
        _ip(f"-n {HOST} link add {name} up type veth peer name {name}-end")
        _ip(f"-n {HOST} link set {name}-end up")
        _ip(f"-n {HOST} address add {address} dev {name}")


def _add_wifi() -> None:
    _ip(f"-n {HOST} link add wlan0 up type veth peer name wlan0 netns {PHONE}")
    _ip(f"-n {HOST} address add {WIFI}/24 dev wlan0")
    _ip(f"-n {HOST} route add {OUTSIDER} dev wlan0")
    _ip(f"-n {PHONE} link set wlan0 up")
    for address in (f"{PHONES}/24", f"{OUTSIDER}/32"):
        _ip(f"-n {PHONE} address add {address} dev wlan0")
    _ip(f"-n {PHONE} route add default via {WIFI} src {PHONES}")


def _listeners() -> list[str]:
    lines = subprocess.check_output(_inside(HOST, "ss", "-Hltun"), text=True).splitlines()
    return [line.split()[4] for line in lines]


def _host(home: str) -> None:
    environment = {**os.environ, "BULLSCOWS_HOME": home, "BULLSCOWS_INTERFACE": ""}
    command = _inside(HOST, *CLI, *ROOM)
    _add_decoys()
    alone = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    _check("not on a network" in alone.stderr, "with only the decoys, it says there is no network")
    _add_wifi()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as host:
        try:
            assert host.stdout
            link = host.stdout.readline().strip()
            _check(link.startswith(f"http://{WIFI}:8642/?pin="), f"it chooses the Wi-Fi: {link}")
            _check(_listeners() == [f"{WIFI}:8642"], "it listens nowhere else")
            phone = _inside(PHONE, sys.executable, "-m", __spec__.name, link, HOST)
            subprocess.run(phone, check=True, timeout=3 * PATIENCE)
            (player,) = json.loads(host.communicate(timeout=PATIENCE)[0])["players"]
        finally:
            host.kill()
    _check(player["name"] == "Ann", f"it prints the results: {player}")
    _check(_listeners() == [], "nothing listens afterwards")


def _is_served(address: str, source: str) -> bool:
    try:
        with socket.create_connection((address, 8642), PATIENCE, (source, 0)) as connection:
            connection.sendall(f"GET / HTTP/1.1\r\nHost: {address}:8642\r\n\r\n".encode())
            return bool(connection.recv(1))
    except ConnectionError:
        return False


def _phone(link: str, host: str) -> None:
    _check(_is_served(str(urlsplit(link).hostname), PHONES), "the phone is served")
    _check(not _is_served(WIFI, OUTSIDER), "a public address is not")
    for name, address in DECOYS.items():
        _check(not _is_served(address.partition("/")[0], PHONES), f"nothing answers on {name}")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        with playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"]) as it:
            page = it.new_page(viewport={"width": 360, "height": 640}, locale="en-GB")
            page.goto(link)
            page.get_by_role("textbox", name="Your name").fill("Ann")
            page.get_by_role("button", name="Join", exact=True).click()
            expect(page.get_by_role("button", name="Guess", exact=True)).to_be_visible()
            rows = page.get_by_role("list", name="Your guesses").get_by_role("listitem")
            for row in range(10):
                if row == 2:
                    _ip(f"-n {host} address delete {WIFI}/24 dev wlan0")
                    page.wait_for_timeout(3000)
                    _ip(f"-n {host} address add {WIFI}/24 dev wlan0")
                page.keyboard.type("".join(str((row + place) % 10) for place in range(4)) + "\n")
                expect(rows.filter(has_text="bull")).to_have_count(row + 1)
            _check(True, "Chromium joins and plays, though the host's address goes for a while")


if __name__ == "__main__":
    if sys.argv[1:]:
        _phone(*sys.argv[1:])
    else:
        with _namespace(HOST), _namespace(PHONE), TemporaryDirectory() as folder:
            _host(folder)
