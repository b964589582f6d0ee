"""A check looks at and types into this private sway compositor, which has no monitor."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tests.end_to_end.frozen_game import helper, wait_for
from tests.end_to_end.virtual_screen import HEIGHT, WIDTH, Screen

TOOLS = ("sway", "swaymsg", "wtype", "grim")
NOBODY = 65534
# A program repeats keys itself, and on a busy machine it would take a tap for a held key.
SETTINGS = f"""
output * mode {WIDTH}x{HEIGHT}
input * repeat_rate 0
xwayland disable
swaybg_command -
default_border none
workspace_layout tabbed
focus_on_window_activation focus
"""


@dataclass(frozen=True)
class WaylandScreen(Screen):
    """`display` is the compositor's socket. Pixels come from grim, and keys from wtype."""

    control: Path

    @property
    def variables(self) -> dict[str, str]:
        return {
            "WAYLAND_DISPLAY": self.display,
            "XDG_SESSION_TYPE": "wayland",
            # Qt warns when a dialog opens on a text field before sway has moved the text input.
            "QT_LOGGING_RULES": "qt.qpa.wayland.textinput.warning=false",
        }

    def focus(self, title: str, process: int | None = None) -> bool:
        """This only looks, since the compositor itself gives a new window the keyboard."""
        window = self.focused()
        return process in (None, window.get("pid")) and title in (window["name"] or "")

    def has_keyboard(self, process: int) -> bool:
        return self.focused().get("pid") == process

    def focused(self) -> dict[str, Any]:
        nodes = [self.ask("get_tree")]
        for node in nodes:
            if node["focused"]:
                return dict(node)
            nodes += node["nodes"] + node["floating_nodes"]
        return {}

    def ask(self, question: str) -> Any:
        return json.loads(self._run("swaymsg", "-s", str(self.control), "-rt", question))

    def press(self, *keys: str) -> None:
        arguments: list[str] = []
        for *held, key in (each.split("+") for each in keys):
            arguments += [word for modifier in held for word in ("-M", modifier)]
            arguments += ["-k", key]
            arguments += [word for modifier in held for word in ("-m", modifier)]
        self._run("wtype", *arguments)

    def _pixels(self) -> NDArray[np.uint8]:
        picture = self._run("grim", "-t", "ppm", "-")
        return np.frombuffer(picture[-HEIGHT * WIDTH * 3 :], np.uint8).reshape(HEIGHT, WIDTH, 3)

    def _run(self, *command: str) -> bytes:
        environment = {"PATH": os.defpath, "XDG_RUNTIME_DIR": str(self.control.parent)}
        return subprocess.check_output(command, env=environment | self.variables, timeout=30)


@contextmanager
def wayland_screen(_: Path) -> Iterator[WaylandScreen]:
    """Sway does not run as root, so it has a folder of its own."""
    user = NOBODY if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "settings").write_text(SETTINGS)
        if user:
            os.chown(folder, user, user)
        screen = WaylandScreen(str(folder / "wayland-1"), Path(), folder / "control")
        environment = {
            "PATH": os.defpath,
            "HOME": name,
            "XDG_RUNTIME_DIR": name,
            "SWAYSOCK": str(screen.control),
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
        }
        with helper(["sway", "-c", "settings"], environment, folder, user) as sway:
            wait_for("sway", lambda: screen.control.exists() and screen.ask("get_outputs"), sway)
            # With no keyboard between presses, a program would miss the first key of each.
            with helper(["wtype", "-s", "3600000"], environment | screen.variables, folder) as idle:
                wait_for("a keyboard", lambda: screen.ask("get_inputs"), idle)
                yield screen
