"""A second start hands its game to the first window."""

import os
import stat
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bullscows_qt.app import activation, one_window
from bullscows_qt.app.one_window import OneWindow
from bullscows_qt.storage.paths import data_folder
from tests.support.known import ID

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks in the runtime folder")
A_DAY = 86_400  # As the time of a file, it is long ago.
# It prints whether it handed over.
START = """
import sys
from PySide6.QtCore import QCoreApplication
from bullscows_qt.app import one_window
from bullscows_qt.storage.paths import data_folder
one_window._ANSWER_MS = 60_000
one = one_window.OneWindow(data_folder())
print(handed := one.hand_over(sys.argv[1]), flush=True)
"""
# If it did not hand over, it prints what it is asked until it is killed.
STAY = f"""{START}
if not handed:
    app = QCoreApplication([])
    one.listen(lambda game, token: print(game, flush=True))
    app.exec()
"""


@pytest.fixture(autouse=True)
def runtime(monkeypatch):
    # pytest's own folders have names too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        for name in ("XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"):
            monkeypatch.delenv(name, raising=False)
        yield Path(folder)


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*arguments):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = stack.enter_context(subprocess.Popen([sys.executable, *arguments], **pipes))
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def asked(app):
    """This lists what a first window, which listens in this process, has been asked."""
    asked = []
    with closing(OneWindow(data_folder())) as first:
        assert not first.hand_over("")
        first.listen(lambda *request: asked.append(request))
        yield asked


@pytest.fixture
def hand_over(start, qtbot):
    def hand_over(game):
        second = start("-c", START + "sys.exit(not handed)", game)
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
        assert second.stderr.read() == ""
        return second.returncode == 0

    return hand_over


@pytest.mark.parametrize("variable", ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"])
def test_a_second_start_hands_its_game_and_token_to_the_first(
    asked, start, qtbot, monkeypatch, variable
):
    monkeypatch.setenv(variable, "launcher_TIME42")
    second = start("-m", "bullscows_qt", "--game", ID)
    qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
    assert (second.returncode, second.stderr.read(), asked) == (0, "", [(ID, "launcher_TIME42")])


@pytest.mark.parametrize("game", ["", "two\nlines, ñ 牛", "x" * 30_000], ids=len)
def test_any_text_arrives_whole(asked, hand_over, game):
    assert hand_over(game)
    assert asked == [(game, "")]


def test_of_four_starts_at_once_one_opens_and_is_given_the_other_three_links(start):
    starts = {link: start("-c", STAY, link) for link in "abcd"}
    answers = {link: process.stdout.readline().strip() for link, process in starts.items()}
    assert sorted(answers.values()) == ["False", "True", "True", "True"]
    first = min(answers, key=answers.get)
    assert {starts[first].stdout.readline().strip() for _ in range(3)} == set("abcd") - {first}


def test_a_killed_window_is_replaced(start, hand_over):
    for _ in range(2):
        window = start("-c", STAY, "")
        assert window.stdout.readline() == "False\n"
        assert hand_over("link")
        assert window.stdout.readline() == "link\n"
        window.kill()
        window.wait()


def test_another_data_folder_or_display_has_its_own_window(asked, hand_over, tmp_path, monkeypatch):
    same = data_folder() / "below" / ".."
    monkeypatch.setenv("BULLSCOWS_HOME", str(tmp_path / "other"))
    assert not hand_over("link")
    monkeypatch.setenv("BULLSCOWS_HOME", str(same))
    assert hand_over("same")
    monkeypatch.setenv("WAYLAND_DISPLAY", "another")
    assert not hand_over("link")
    assert asked == [("same", "")]


def test_a_window_that_does_not_answer_is_left_alone(asked, hand_over, monkeypatch):
    assert hand_over("")
    monkeypatch.setattr(one_window, "_ANSWER_MS", 50)
    # The first window's event loop cannot run during this call.
    assert not OneWindow(data_folder()).hand_over("link")


@on_linux
def test_only_the_same_user_may_connect(asked, hand_over, runtime):
    assert hand_over("")
    (socket,) = filter(Path.is_socket, runtime.iterdir())
    assert stat.S_IMODE(socket.stat().st_mode) == 0o700


@on_linux
def test_an_old_lock_holds_while_its_window_lives(asked, hand_over, runtime):
    os.utime(next(runtime.glob("*.lock")), (A_DAY, A_DAY))
    assert hand_over("link")


@on_linux
@pytest.mark.parametrize("content", ["", "4242\nbullscows\nanother-host\n"])
def test_a_lock_that_no_window_holds_goes_stale(runtime, content):
    with closing(OneWindow(data_folder())) as earlier:
        earlier.hand_over("")
        (lock,) = runtime.iterdir()
    lock.write_text(content)
    os.utime(lock, (A_DAY, A_DAY))
    with closing(OneWindow(data_folder())) as window:
        assert not window.hand_over("")
        assert lock.read_text().split()[0] == str(os.getpid())


def test_on_windows_the_first_process_is_allowed_the_foreground(start, monkeypatch):
    first = start("-c", STAY, "")
    assert first.stdout.readline() == "False\n"
    allowed = []
    user32 = SimpleNamespace(AllowSetForegroundWindow=allowed.append)
    monkeypatch.setattr(activation, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(activation, "sys", SimpleNamespace(platform="win32"))
    assert OneWindow(data_folder()).hand_over("")
    assert allowed == [first.pid]
