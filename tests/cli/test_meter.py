"""Only long work on a terminal shows its progress."""

import io
import subprocess
import sys

import pytest

from bullscows_qt.cli import meter


class Terminal(io.StringIO):
    def isatty(self):
        return True


def work(monkeypatch, stream, quiet_seconds):
    monkeypatch.setattr(meter, "_QUIET_SECONDS", quiet_seconds)
    monkeypatch.setattr(sys, "stderr", stream)
    with meter.meter() as progress:
        for done in (0.25, 0.5, 1):
            progress(done)
    return stream.getvalue() if stream else ""


def test_long_work_shows_its_share_and_then_wipes_the_line(monkeypatch):
    shown = work(monkeypatch, Terminal(), 0)
    assert " 25%" in shown
    assert "\n" not in shown
    assert shown.rstrip("\r").rpartition("\r")[2].isspace()


@pytest.mark.parametrize(
    ("stream", "quiet_seconds"), [(io.StringIO(), 0), (None, 0), (Terminal(), 600)]
)
def test_a_pipe_or_a_quick_command_is_shown_nothing(monkeypatch, stream, quiet_seconds):
    assert work(monkeypatch, stream, quiet_seconds) == ""


def test_a_quick_command_does_not_load_tqdm():
    script = """
import sys
from bullscows_qt.cli import main, meter
meter._QUIET_SECONDS = 600
sys.stderr.isatty = lambda: True
main(["measure", "colours:3x4"])
sys.exit("tqdm" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
