"""Random actions on the real window. BULLSCOWS_ACTIONS and BULLSCOWS_SEED make a longer run."""

import ctypes
import faulthandler
import gc
import os
import re
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.features.printing.qt import printer
from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.resources import resource
from tests.support.monkey import Monkey

ACTIONS = int(os.environ.get("BULLSCOWS_ACTIONS", 500))
LONG = ACTIONS >= 20_000
SEED = int(os.environ.get("BULLSCOWS_SEED", 1))
PLACES = """DailyPage RecordPage ReviewPage CodesPage GuidePage HelpPage AboutPage QMessageBox
    OptionsDialog WordListsDialog ChallengeDialog InProgressPage
    PlayPage SettingsPage ShareDialog PuzzlesPage JourneyPage LessonPage PlayersPage PersonDialog
    MeetingPage PrintDialog"""


class MallocInfo(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


def empty_caches():
    """They are bounded, but a run fills them at no set time, which would look like a leak."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("bullscows_qt.engine", "bullscows_qt.word_lists")):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()
    # Qt keeps the glyphs of every size that it has drawn, until a font is removed.
    font = QFontDatabase.addApplicationFont(str(resource("fonts", "Inter-Bold.otf")))
    assert QFontDatabase.removeApplicationFont(font)


def memory():
    """What is in use. Resident size would also count what the allocator has freed but kept."""
    gc.collect()
    found = {"objects": len(gc.get_objects()), "widgets": len(QApplication.allWidgets())}
    if sys.platform == "linux" and (mallinfo := getattr(ctypes.CDLL(None), "mallinfo2", None)):
        mallinfo.restype = MallocInfo
        _, _, _, _, mapped, _, _, allocated, _, _ = mallinfo().counts
        found["heap MB"] = (mapped + allocated) >> 20
    return found


@pytest.fixture
def warnings(pytestconfig):
    """pytest-qt would keep the ignored messages too, which looks like a leak."""
    heard, ignored = [], "|".join(pytestconfig.getini("qt_log_ignore"))

    def hear(kind, _, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not re.search(ignored, text):
            heard.append(text)

    before = qInstallMessageHandler(hear)
    yield heard
    qInstallMessageHandler(before)


@pytest.fixture
def monkey(relay, game, tmp_path, monkeypatch):
    game.add_player("Bo")  # Random typing does not always get as far as a second profile.
    monkey = Monkey(game, SEED, tmp_path)
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, monkey.pick_file)
    monkeypatch.setattr(printer, "has_printer", lambda: False)
    yield monkey
    monkey.closer.stop()
    monkey.friend.close()
    faulthandler.cancel_dump_traceback_later()


@pytest.mark.no_qt_log
def test_no_exception_hang_or_warning(warnings, game, monkey, capfd):
    with capfd.disabled():
        terminal = os.dup(2)
    samples = []
    for done in range(1, ACTIONS + 1):
        faulthandler.dump_traceback_later(120, exit=True, file=terminal)
        monkey.act()
        if done % (ACTIONS // 10) == 0:
            monkey.reopen()
            if LONG:
                empty_caches()
            samples.append(memory())
            print(done, samples[-1])
    print(dict(monkey.seen))
    assert warnings == []
    assert game.store.read(lambda db: db.execute("PRAGMA integrity_check").fetchone()[0]) == "ok"
    assert game.store.trouble is None
    # Threads run in no set order, so only a long run is sure to have been everywhere.
    if LONG:
        assert {*PLACES.split(), *BY_NAME, "another profile"} <= monkey.seen.keys()
        for name in samples[0]:
            sizes = [sample[name] for sample in samples]
            assert min(sizes[-3:]) < 1.15 * max(sizes[:4]), name


def test_a_repeated_tour_of_one_window_leaves_nothing_behind(game):
    """The first tours fill the caches. After them, anything that a tour keeps is a leak."""
    game.set(motion=False)
    pages = ("review", "in_progress", "keys", "about", "how_to_play")

    def after_tours(count):
        for _ in range(count):
            for kind, secret in (("colours", "RRYG"), ("numbers", "4271")):
                game.start(kind, secret).guess("1234", secret)
            for name in pages:
                game.run(game.commands[name])
                game.press("Escape")
            for section in ("play", "daily", "puzzles", "record", "settings", "board"):
                game.go_to(section)
            game.lobby("solo")
            game.change()
            game.answer("Cancel")
            game.settle()
            QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        return memory()

    before, after = after_tours(3), after_tours(8)
    assert after["widgets"] <= before["widgets"]
    assert after["objects"] - before["objects"] < 8 * 50
    assert after.get("heap MB", 0) - before.get("heap MB", 0) <= 4
