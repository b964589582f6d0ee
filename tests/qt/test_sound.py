"""The sounds, and the player as it is heard through a real sound server."""

import shutil
import signal
import subprocess
import sys
import threading
import time
import wave
from types import SimpleNamespace

import numpy as np
import pytest

from bullscows_qt.qt.kit import sound_player
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.sound_player import SoundPlayer
from bullscows_qt.resources import resource
from tests.support.sound_server import RATE, SoundServer, private_audio
from tests.support.waiting import wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="hides the machine's sound cards")
MS = RATE // 1000


def shipped(sound):
    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def pitch(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


def peak(samples):
    return np.abs(samples).max()


def separate(samples):
    """The stretches of sound that have at least 20 ms of silence between them."""
    loud = np.flatnonzero(samples)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > 20 * MS) + 1)
    return [samples[run[0] : run[-1] + 1] for run in runs if len(run)]


def animals(samples):
    return ["bull" if pitch(part) < 600 else "cow" for part in separate(samples)]


def player_threads():
    return [thread for thread in threading.enumerate() if thread.name == "sound"]


def run_python(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.fixture(autouse=True)
def no_sound_card(tmp_path, monkeypatch):
    for name, value in private_audio(tmp_path).items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def stopped_server(tmp_path):
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio")
    server = SoundServer(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def server(stopped_server):
    stopped_server.start()
    return stopped_server


@pytest.fixture
def player(stopped_server, monkeypatch):
    # On a busy machine a short period leaves gaps in the recording, and calls may come late.
    monkeypatch.setattr(sound_player, "_PERIOD_MS", 250)
    monkeypatch.setattr(sound_player, "_TOO_LATE_SECONDS", 60)
    others = player_threads()
    player = SoundPlayer()
    yield player
    player.close()
    wait_for(lambda: set(player_threads()) <= set(others))


def listen(server):
    """The recording, once something has played and the player has let go of the device."""
    wait_for(lambda: server.heard().any())
    wait_for(lambda: not server.has_player())
    return server.heard()


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_soft_and_starts_and_ends_without_a_click(sound):
    samples = shipped(sound)
    assert 1000 < peak(samples) < 32768 / 2
    assert peak(samples[:4]) < peak(samples) / 100
    assert peak(samples[-MS:]) < peak(samples) / 100


def test_the_animals_are_short_and_far_apart_and_the_key_is_quiet():
    bull, cow = shipped(Sound.BULL), shipped(Sound.COW)
    assert max(len(bull), len(cow)) < 150 * MS
    assert pitch(cow) > 3 * pitch(bull)
    assert peak(shipped(Sound.KEY)) < min(peak(bull), peak(cow)) / 4


def test_a_score_can_be_counted_by_ear(server, player):
    score = ["bull", "bull", "cow", "cow", "cow"]
    for place, animal in enumerate(score):
        player.play(Sound(animal), 0.8, 170 * place)
    assert animals(listen(server)) == score


def test_half_volume_is_a_quarter_of_the_height_and_none_is_above_full(server, player):
    for place, volume in enumerate([1, 0.5, 0, -1, float("nan"), 7]):
        player.play(Sound.COW, volume, 170 * place)
    heights = [peak(part) / peak(shipped(Sound.COW)) for part in separate(listen(server))]
    assert heights == pytest.approx([1, 0.25, 1], abs=0.01)


def test_overlapping_sounds_add_up_at_their_exact_samples(server, player):
    parts = [(Sound.WIN, 0), (Sound.COW, 33), (Sound.COW, 101), (Sound.KEY, 707)]
    for sound, delay in parts:
        player.play(sound, 1, delay)
    expected = np.zeros(len(shipped(Sound.WIN)))
    for sound, delay in parts:
        expected[delay * MS :][: len(shipped(sound))] += shipped(sound)
    heard = listen(server)
    start = np.argmax(np.abs(heard) > 500) - np.argmax(np.abs(expected) > 500)
    assert peak(heard[start : start + len(expected)] - expected) <= 2


def test_stop_drops_only_what_has_not_started(server, player):
    player.play(Sound.LOSS, 1)
    player.play(Sound.COW, 1, 10_000)
    wait_for(lambda: server.heard().any())
    player.stop()
    player.play(Sound.BULL, 1, 1500)
    loss, bull = separate(listen(server))
    assert len(loss) == pytest.approx(len(shipped(Sound.LOSS)), rel=0.05)
    assert animals(bull) == ["bull"]


def test_close_releases_the_device_and_nothing_more_is_played(server, player):
    others = set(player_threads())
    player.play(Sound.BULL, 1, 600_000)
    wait_for(server.has_player)
    player.close()
    player.play(Sound.COW, 1)
    wait_for(lambda: set(player_threads()) <= others and not server.has_player())
    assert not server.heard().any()


def test_a_device_may_appear_vanish_and_return(stopped_server, player):
    server = stopped_server

    def is_heard():
        player.play(Sound.KEY, 1)
        return server.heard().any()

    player.play(Sound.KEY, 1)
    for _ in range(2):
        server.start()
        wait_for(is_heard)
        server.kill()


def test_sounds_that_waited_too_long_for_a_device_are_not_played(server, player, monkeypatch):
    server.process.send_signal(signal.SIGSTOP)
    player.play(Sound.BULL, 1)
    monkeypatch.setattr(
        sound_player, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 61)
    )
    server.process.send_signal(signal.SIGCONT)
    wait_for(server.has_player)
    wait_for(lambda: not server.has_player())
    assert not server.heard().any()


def test_an_idle_player_waits_with_no_time_limit(server, player):
    others = set(player_threads())
    player.play(Sound.KEY, 1)
    (thread,) = set(player_threads()) - others
    listen(server)

    def sleeps_until_woken():
        frame = sys._current_frames()[thread.ident]
        return frame.f_code.co_name == "wait" and frame.f_locals["timeout"] is None

    wait_for(sleeps_until_woken)


PLAYER = """
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.sound_player import SoundPlayer
from tests.support.sound_server import SoundServer, wait_for
player = SoundPlayer()
"""
IN_MID_SOUND = f"""{PLAYER}
player.play(Sound.WIN, 1, 600_000)
wait_for(SoundServer.has_player)
player.play(Sound.WIN, 1)
"""


def test_the_program_may_end_in_the_middle_of_a_sound(server):
    run_python(IN_MID_SOUND)


def test_a_server_that_hangs_holds_up_nothing(server):
    run_python(IN_MID_SOUND + f"import os; os.kill({server.process.pid}, {int(signal.SIGSTOP)})")
    run_python(PLAYER + "player.play(Sound.WIN, 1); player.stop(); player.close()")


@on_linux
def test_no_sound_card_is_silence_and_nothing_else():
    run_python(PLAYER + "player.play(Sound.WIN, 1); wait_for(lambda: not player._voices)")


def test_a_muted_player_loads_and_starts_nothing():
    run_python(
        """
import sys, threading
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.sound_player import SoundPlayer
player = SoundPlayer()
player.play(Sound.WIN, 0)
player.stop()
assert threading.active_count() == 1
assert not {"miniaudio", "ctypes", "numpy"} & sys.modules.keys()
"""
    )
