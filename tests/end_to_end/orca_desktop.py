"""This module runs the real Orca on a private desktop, and logs what it says there."""

import os
import pty
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.frozen_game import Failure
from tests.end_to_end.processes import started, until
from tests.end_to_end.virtual_screen import Screen

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
TOOLS = ("openbox", "speech-dispatcher", "dbus-daemon", "dbus-monitor", "dbus-send", LAUNCHER)
KEY = "<key>"
"""Stands in the log for each key press or change of program. Orca always stops for those."""
CUT = "<cut>"
"""Stands wherever Orca stopped speaking for any other reason."""

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*)'(?: voice=\w+)? ?(?:\{.*\}|None)$")
_SILENT_VOICE = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
"""
# For its log alone, Orca would ask for every property of each event's source.
_BRIEF_LOG = """
from orca import debug
debug.printDetails = debug.printObjectEvent = lambda *arguments, **options: None
"""


class SpeechLog:
    """This is Orca's debug file. It is a terminal, as Orca would hold back a plain file's lines."""

    def __init__(self, copy: Path) -> None:
        self.said: list[str] = []
        self._reading, self._writing = pty.openpty()
        self.path = os.ttyname(self._writing)
        threading.Thread(target=self._read, args=(copy,), daemon=True).start()

    def close(self) -> None:
        os.close(self._writing)

    def _read(self, copy: Path) -> None:
        with (
            os.fdopen(self._reading, encoding="utf-8", errors="replace") as lines,
            copy.open("w", buffering=1, encoding="utf-8") as kept,
            suppress(OSError),  # That is how a terminal ends.
        ):
            entry, pressing = "", False
            for line in lines:
                kept.write(line)
                # A text with line breaks goes on in indented lines.
                entry = f"{entry} {line.strip()}" if entry and line[0] == " " else line.strip()
                if speech := _SPEECH.search(entry):
                    self.said.append(speech[1].strip())
                elif "PROCESS ATSPI_KEY_PRESSED_EVENT" in line:
                    if pressing := line.startswith("vvv"):
                        self.said.append(KEY)
                elif "Interrupting presentation" in line and not pressing:
                    self.said.append(CUT)
                if speech or "SPEECH OUTPUT" not in entry:
                    entry = ""


class Desktop:
    """This knows what Orca has said, and everything that it was sent."""

    def __init__(self, environment: dict[str, str], said: list[str], traffic: Path) -> None:
        self.environment = environment
        self.said = said
        self.needed: list[int] = []
        """The places in `said` of what the player could not have done without."""
        self._traffic = traffic

    def traffic(self) -> str:
        """Return every message so far on the accessibility bus, whoever it was for."""
        mark = f"Mark{self._traffic.stat().st_size}"
        bus = f"--bus={_bus_address(self.environment)}"
        subprocess.run(["dbus-send", bus, "/", f"org.example.{mark}"], check=True)
        until("the bus monitor", lambda: mark in self._traffic.read_text(errors="replace"))
        return self._traffic.read_text(errors="replace")

    def read_everything(self) -> None:
        """Ask for every text, hidden ones too, so that it crosses the bus."""
        script = Path(__file__).with_name("read_every_text.py")
        command = ["/usr/bin/python3", "-I", str(script)]
        subprocess.run(command, env=self.environment, check=True, capture_output=True)


def _ask(environment: dict[str, str], name: str, path: str, method: str) -> str:
    command = ["dbus-send", "--print-reply=literal", f"--dest={name}", path, method]
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


def _bus_address(environment: dict[str, str]) -> str:
    return _ask(environment, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress").strip()


@contextmanager
def orca_desktop(screen: Screen, folder: Path, orca: str, debug: Path) -> Iterator[Desktop]:
    """Nothing of the caller's own desktop is inherited, so a real one is never disturbed."""
    voice, traffic, log = folder / "voice", folder / "traffic.log", folder / "desktop.log"
    environment = {
        "PATH": os.environ["PATH"],
        "DISPLAY": screen.display,
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "GSETTINGS_BACKEND": "memory",
        "LC_ALL": "C.UTF-8",
        "SPEECHD_ADDRESS": f"unix_socket:{voice}",
        **DEAD_RELAY,
    }
    (folder / "speechd.conf").write_text(_SILENT_VOICE)
    (folder / ".libao").write_text("default_driver=null\n")
    settings = folder / ".local" / "share" / "orca"
    settings.mkdir(parents=True)
    (settings / "orca-customizations.py").write_text(_BRIEF_LOG)
    with ExitStack() as stack:
        errors = stack.enter_context(log.open("w"))

        def start(*command: str, output: Any = errors) -> "subprocess.Popen[str]":
            return stack.enter_context(
                started(command, env=environment, stdout=output, stderr=errors)
            )

        start("openbox", "--sm-disable")
        start("speech-dispatcher", "-s", "-l", "1", "-t", "0", "-C", str(folder), "-S", str(voice))
        session = ("--session", "--print-address", f"--address=unix:dir={folder}")
        output = start("dbus-daemon", *session, output=subprocess.PIPE).stdout
        if not (address := output.readline().strip() if output else ""):
            raise Failure(f"dbus-daemon did not start:\n{log.read_text()}")
        environment["DBUS_SESSION_BUS_ADDRESS"] = address
        start(LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        # Asking for the address any sooner would start a second launcher.
        names = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
        until("the accessibility bus", lambda: "org.a11y.Bus" in _ask(environment, *names))
        monitor = ("dbus-monitor", "--address", _bus_address(environment))
        start(*monitor, output=stack.enter_context(traffic.open("w")))
        until("the bus monitor", lambda: "NameLost" in traffic.read_text())
        until("the voice", voice.exists)

        debug.parent.mkdir(exist_ok=True)
        speech = SpeechLog(debug)
        stack.callback(speech.close)
        # Never with --replace: if this user has an Orca running, the new one says so and ends.
        reader = start(orca, "--disable", "braille", "--debug-file", speech.path)
        until("Orca", lambda: reader.poll() is not None or "Screen reader on." in speech.said)
        if reader.poll() is not None:
            raise Failure(f"Orca did not start:\n{log.read_text()}")
        yield Desktop(environment, speech.said, traffic)
