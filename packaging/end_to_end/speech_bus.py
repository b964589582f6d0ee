"""A private desktop where a check can type keys and receive what a screen reader would."""

import importlib
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from end_to_end import DEAD_RELAY

TIMEOUT = 15  # seconds
LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
TOOLS = ("Xvfb", "xdotool", "dbus-daemon", "dbus-monitor", "dbus-send", LAUNCHER)
ANNOUNCEMENT, FOCUS = "object:announcement", "object:state-changed:focused"

T = TypeVar("T")


class Failure(Exception):
    """The program gave a screen reader too little, something wrong, or a secret."""


class Heard(NamedTuple):
    """One event that a screen reader would speak: an announcement or a change of focus."""

    kind: str
    text: str
    """What was announced, or the name of what took the focus."""
    source: Any


def introspected(name: str) -> Any:
    """Imports a GObject library. It is done by name because mypy cannot find these in .venv."""
    try:
        importlib.import_module("gi").require_version(name, "2.0")
    except (ImportError, ValueError) as error:
        raise Failure(f"{error}: use a Python with python3-gi and gir1.2-atspi-2.0") from None
    return importlib.import_module(f"gi.repository.{name}")


def until(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting for {what}")
        time.sleep(0.01)
    return found


@contextmanager
def started(command: Sequence[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """In a process group of its own, so that whatever it starts ends with it."""
    with subprocess.Popen(command, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


class Desktop:
    """What a screen reader has: the events on the bus, and the tree of names behind them."""

    def __init__(self, environment: dict[str, str], address: str, traffic: Path) -> None:
        self.environment = environment
        self.heard: list[Heard] = []
        self._traffic = traffic
        self._forgotten = 0
        # libatspi finds its bus only through the environment.
        os.environ["AT_SPI_BUS_ADDRESS"] = self._address = address
        self._atspi = introspected("Atspi")
        self._events = introspected("GLib").MainContext.default()
        self._atspi.init()
        self._listener = self._atspi.EventListener.new(self._hear)
        # Qt sends only the kinds of event that someone has asked for.
        for family in ("object:", "window:", "focus:"):
            self._listener.register(family)

    def listen(self) -> None:
        while self._events.iteration(False):
            pass

    def press(self, *keys: str) -> None:
        subprocess.run(["xdotool", "key", *keys], env=self.environment, check=True)

    def activate(self, title: str) -> bool:
        """Give a window the keyboard, as a window manager would. False if there is none yet."""
        command = ["xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "--sync"]
        return not subprocess.run(command, env=self.environment, capture_output=True).returncode

    def tree(self, node: Any = None) -> Iterator[Any]:
        node = node or self._atspi.get_desktop(0)
        node.clear_cache()
        yield node
        for index in range(node.get_child_count()):
            if child := node.get_child_at_index(index):
                yield from self.tree(child)

    def read(self, node: Any) -> list[str]:
        """Every text that a screen reader can get from one object."""
        node.clear_cache()
        texts = [node.get_name(), node.get_description()]
        if "Text" in node.get_interfaces():
            texts.append(self._atspi.Text.get_text(node, 0, -1))
        return texts

    def forget(self) -> None:
        self._forgotten += len(self.traffic())
        self.listen()
        self.heard.clear()

    def traffic(self) -> str:
        """Every message on the bus since `forget`, whoever it was for."""
        mark = f"Mark{self._traffic.stat().st_size}"
        bus = f"--bus={self._address}"
        subprocess.run(["dbus-send", bus, "/", f"org.example.{mark}"], check=True)
        until("the bus monitor", lambda: mark in self._traffic.read_text(errors="replace"))
        return self._traffic.read_text(errors="replace")[self._forgotten :]

    def _hear(self, event: Any) -> None:
        if event.type == ANNOUNCEMENT:
            self.heard.append(Heard(ANNOUNCEMENT, event.any_data, event.source))
        elif event.type == FOCUS and event.detail1:
            event.source.clear_cache()
            self.heard.append(Heard(FOCUS, event.source.get_name(), event.source))


@contextmanager
def desktop(folder: Path, size: str = "1366x768") -> Iterator[Desktop]:
    """Nothing of the caller's own desktop is inherited, so a real one is never disturbed."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "GSETTINGS_BACKEND": "memory",
        "LC_ALL": "C.UTF-8",
        **DEAD_RELAY,
    }
    log, traffic = folder / "desktop.log", folder / "traffic.log"
    with ExitStack() as stack:
        errors = stack.enter_context(log.open("w"))

        def start(*command: str, output: Any = errors) -> "subprocess.Popen[str]":
            return stack.enter_context(
                started(command, env=environment, stdout=output, stderr=errors)
            )

        def serve(*command: str) -> str:
            """Start a server that prints where it is once it is ready."""
            output = start(*command, output=subprocess.PIPE).stdout
            if not (where := output.readline().strip() if output else ""):
                raise Failure(f"{command[0]} did not start:\n{log.read_text()}")
            return where

        def ask(name: str, path: str, *call: str) -> str:
            command = ["dbus-send", "--print-reply=literal", f"--dest={name}", path, *call]
            return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

        screen = ("-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset")
        environment["DISPLAY"] = ":" + serve("Xvfb", "-displayfd", "1", *screen)
        environment["DBUS_SESSION_BUS_ADDRESS"] = serve(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"
        )
        start(LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        # Asking for the address any sooner would start a second launcher.
        names = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
        until("the accessibility bus", lambda: "org.a11y.Bus" in ask(*names))
        address = ask("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress").strip()
        start("dbus-monitor", "--address", address, output=stack.enter_context(traffic.open("w")))
        until("the bus monitor", lambda: "NameLost" in traffic.read_text())
        yield Desktop(environment, address, traffic)
