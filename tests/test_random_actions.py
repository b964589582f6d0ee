"""Any exception or Qt warning fails this. BULLSCOWS_ACTIONS and BULLSCOWS_SEED make it longer."""

import faulthandler
import gc
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.game.setup import Mode

from .monkey import Monkey

ACTIONS = int(os.environ.get("BULLSCOWS_ACTIONS", 2_000))
SEED = int(os.environ.get("BULLSCOWS_SEED", 1))
PLACES = """DailyPage StatisticsPage ReviewPage CodesPage GuidePage HelpPage AboutPage QMessageBox
    NewGameDialog WordListsDialog OpenGameDialog ChallengeDialog"""


def live_objects():
    gc.collect()
    return len(gc.get_objects()), len(QApplication.allWidgets())


def test_random_actions(game, tmp_path, monkeypatch, capfd, request):
    with capfd.disabled():
        terminal = os.dup(2)
    monkey = Monkey(game, SEED, tmp_path)
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, monkey.pick_file)
    sizes = []
    request.addfinalizer(faulthandler.cancel_dump_traceback_later)
    request.addfinalizer(monkey.closer.stop)
    for done in range(1, ACTIONS + 1):
        faulthandler.dump_traceback_later(120, exit=True, file=terminal)  # A hang.
        monkey.act()
        if done % (ACTIONS // 10) == 0:
            sizes.append(live_objects())
            print(done, sizes[-1], resident_megabytes(), flush=True)
    monkey.reopen()
    assert game.store.connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    assert game.store.trouble is None
    # Secrets and threads are not seeded, so only a long run is sure to have been everywhere.
    missed = {*PLACES.split(), *Mode} - monkey.seen.keys()
    assert len(missed) <= (0 if ACTIONS >= 20_000 else 8), missed
    for early, late in zip(
        map(max, zip(*sizes[:5], strict=True)), map(min, zip(*sizes[-3:], strict=True)), strict=True
    ):
        assert late < early * 1.25


def resident_megabytes():
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 2**20
