"""A check reads pixels from this private X screen, and sends keys and clicks to it."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PySide6.QtGui import QImage

WIDTH, HEIGHT = 1366, 768
# Wider than any stroke of text or outline, so that only filled shapes are found.
PATCH = 5
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
KEY_CODES = {key: first + i for first, row in _ROWS.items() for i, key in enumerate(row)}
KEY_CODES |= {
    "Escape": 9,
    "Return": 36,
    "ctrl": 37,
    "shift": 50,
    "alt": 64,
    "Tab": 23,
    "Right": 114,
    "Down": 116,
}


class Point(NamedTuple):
    """A point is a pixel's position, from the top left of the screen."""

    x: int
    y: int


@dataclass(frozen=True)
class Screen:
    """This is a running Xvfb. Pixels come from its framebuffer file, and input from xdotool."""

    display: str
    framebuffer: Path

    @property
    def variables(self) -> dict[str, str]:
        """Return the variables that tell a program to open its window here."""
        return {"DISPLAY": self.display}

    def focus(self, title: str, process: int | None = None) -> bool:
        """Raise and focus a window as a window manager would. Return whether there is one."""
        owner = ("--pid", str(process)) if process else ()
        search = ("search", "--all", "--onlyvisible", *owner, "--name", title)
        try:
            self._xdotool(*search, "windowraise", "windowfocus", "--sync")
        except subprocess.CalledProcessError:
            return False
        return True

    def windows(self, process: int) -> set[str]:
        """Return the windows that are on show, menus among them."""
        command = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
        environment = {**os.environ, "DISPLAY": self.display}
        found = subprocess.run(command, env=environment, capture_output=True, text=True)
        return set(found.stdout.split())

    def has_window_of_class(self, name: str) -> bool:
        try:
            self._xdotool("search", "--onlyvisible", "--class", f"^{name}$")
        except subprocess.CalledProcessError:
            return False
        return True

    def is_painted(self, point: Point) -> bool:
        """Return whether anything but the black desktop is there. This is cheap to ask."""
        with self.framebuffer.open("rb") as dump:
            dump.seek(_first_pixel(dump.read(80)) + 4 * (point.y * WIDTH + point.x))
            return any(dump.read(3))

    def press(self, *keys: str) -> None:
        self._xdotool("key", *keys)

    def set_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", "-display", self.display, layout], check=True, timeout=30)

    def strike(self, *keys: str) -> None:
        """Press keys by their place, as an American keyboard labels them, whatever the layout."""
        self.press(*("+".join(str(KEY_CODES[part]) for part in key.split("+")) for key in keys))

    def has_keyboard(self, process: int) -> bool:
        command = ["xdotool", "getwindowfocus", "getwindowpid"]
        said = subprocess.run(command, env=os.environ | self.variables, capture_output=True)
        return said.stdout.strip() == b"%d" % process

    def click(self, point: Point) -> None:
        self._xdotool("mousemove", str(point.x), str(point.y), "click", "1")

    def lowest(self, colour: str, within: tuple[range, range] | None = None) -> Point | None:
        """Return a point inside the lowest shape of this colour, or the rightmost of equals."""
        across, down = within or (range(WIDTH), range(HEIGHT))
        pixels, filled = self._pixels(), np.zeros((HEIGHT, WIDTH), bool)
        filled[down.start : down.stop, across.start : across.stop] = True
        for channel, level in enumerate(bytes.fromhex(colour.lstrip("#"))):
            filled &= np.abs(pixels[:, :, channel].astype(np.int16) - level) <= 4
        for axis in (0, 1):
            shifted = np.moveaxis(sliding_window_view(filled, PATCH, axis=axis), 2, 0)
            filled = reduce(np.logical_and, shifted)
        rows, columns = np.nonzero(filled)
        if not rows.size:
            return None
        return Point(int(columns[-1]) + PATCH // 2, int(rows[-1]) + PATCH // 2)

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        pixels = self._pixels().tobytes()
        QImage(pixels, WIDTH, HEIGHT, 3 * WIDTH, QImage.Format.Format_RGB888).save(str(path))

    def _pixels(self) -> NDArray[np.uint8]:
        dump = self.framebuffer.read_bytes()
        pixels = np.frombuffer(dump, np.uint8, HEIGHT * WIDTH * 4, _first_pixel(dump))
        return pixels.reshape(HEIGHT, WIDTH, 4)[:, :, 2::-1]

    def _xdotool(self, *arguments: str) -> None:
        environment = {**os.environ, "DISPLAY": self.display}
        command = ["xdotool", *arguments]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True, timeout=30)


def _first_pixel(dump: bytes) -> int:
    # An XWD file: a header, a colour table of 12-byte entries, then blue-green-red-pad pixels.
    header: tuple[int, ...] = struct.unpack_from(">20I", dump)
    return header[0] + 12 * header[19]


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    # Xvfb prints the free display that it took once it is ready for clients.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    command += ["-fbdir", str(folder), "-nolisten", "tcp", "-nocursor", "-noreset"]
    log = folder / "xvfb.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise OSError(f"Xvfb did not start:\n{log.read_text()}")
            yield Screen(f":{number}", folder / "Xvfb_screen0")
        finally:
            server.terminate()
