"""The stand-alone program's start, against an empty PySide6 window, frozen and from source.

All three are timed from outside, in turn: from starting the process until the middle of a private
X screen is painted. It needs Xvfb, and `bootstrap.py package` to have been run.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import tools
from tests.end_to_end.virtual_screen import HEIGHT, WIDTH, Point, virtual_screen

ROOT = Path(__file__).resolve().parents[2]

PROGRAM = ROOT / "dist" / "bullscows" / "bullscows"
MIDDLE = Point(WIDTH // 2, HEIGHT // 2)
RUNS = 21
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(860, 690)
window.show()
app.exec()
"""


def freeze(script, folder):
    command = [sys.executable, "-m", "PyInstaller", "--distpath", folder, "--workpath"]
    command += [folder / "work", ROOT / "packaging" / "bullscows.spec", "--", script]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "bullscows" / "bullscows"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "the screen did not change"
        time.sleep(0.002)


def start_seconds(screen, command):
    wait_until(lambda: not screen.is_painted(MIDDLE))
    environment = {**os.environ, "DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb"}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        try:
            wait_until(lambda: screen.is_painted(MIDDLE))
            return time.perf_counter() - start
        finally:
            process.kill()


def main(folder):
    script = folder / "empty.py"
    script.write_text(EMPTY_WINDOW)
    commands = ([PROGRAM], [freeze(script, folder)], [sys.executable, script])
    with virtual_screen(folder) as screen:
        rounds = [[start_seconds(screen, each) for each in commands] for _ in range(1 + RUNS)]
    # The first round fills the disk's cache and makes the store.
    game, frozen, source = map(statistics.median, zip(*rounds[1:], strict=True))
    tools.report("start, the frozen game", 1000 * game, "ms")
    for name, empty in (("frozen", frozen), ("from source", source)):
        tools.report(f"start, an empty window, {name}", 1000 * empty, "ms")
        tools.report(f"ratio to the empty window, {name}", game / empty, "x", 2.1)


if PROGRAM.exists():
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
else:
    print("frozen: skipped; first run python3 packaging/bootstrap.py package")
