"""The player mixes the game's short sounds. Without a sound card there is silence."""

import atexit
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from bullscows_qt import APP_NAME
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.resources import resource

from .sound import Sound

if TYPE_CHECKING:
    import ctypes

    import miniaudio
    import numpy as np
else:  # The player's thread loads them, so the window does not wait.
    ctypes = OnFirstUse("ctypes")
    miniaudio = OnFirstUse("miniaudio")
    np = OnFirstUse("numpy")

_RATE = 48_000
# Each period is mixed in Python. A shorter one leaves gaps if a 16 ms paint holds the interpreter.
_PERIOD_MS = 30
# The null backend plays to nowhere, and JACK writes to standard error when it has no server.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
_TOO_LATE_SECONDS = 1.0  # A sound that has waited this long for a device no longer means anything.
_IDLE_SECONDS = 1.0  # An idle device is closed, and a missing one sought again, after this long.
_EXIT_SECONDS = 0.5


@dataclass
class _Voice:
    """A voice is one playing of a sound. Its position, in frames, is negative until it starts."""

    sound: Sound
    gain: float
    position: int
    asked: float = field(default_factory=time.monotonic)


class SoundPlayer:
    """This plays sounds from a thread of its own, so no call waits for a device.

    The device is open only while there is something to play, so an idle player uses no CPU and
    the next sound goes to whichever device is then the default.
    """

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._voices_lock = threading.Lock()
        self._busy = False
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    def play(self, sound: Sound, volume: float, delay_ms: int = 0) -> None:
        """Mix a sound in after `delay_ms`. Volume runs from 0 to 1, and 0.5 is 12 dB down."""
        if volume > 0 and not self._closed.is_set():
            with self._voices_lock:
                self._voices.append(_Voice(sound, min(volume, 1) ** 2, -delay_ms * _RATE // 1000))
            self._wanted.set()
            if self._thread.ident is None:
                self._thread.start()

    def stop(self) -> None:
        """Drop the sounds that have not started. Those that have ring out, to avoid a click."""
        self._keep(lambda voice: voice.position > 0)

    def close(self) -> None:
        """Play nothing more. The player's thread releases the device and ends."""
        self.stop()
        self._closed.set()
        self._wanted.set()

    def _keep(self, is_kept: Callable[[_Voice], bool]) -> None:
        with self._voices_lock:
            self._voices = list(filter(is_kept, self._voices))

    def _serve(self) -> None:
        atexit.register(self._finish)
        while not self._closed.is_set():
            self._wanted.clear()
            if self._voices:
                try:
                    self._play_until_idle()
                except miniaudio.MiniaudioError:
                    self._closed.wait(_IDLE_SECONDS)
                    self._keep(lambda _: False)
            elif not self._closed.is_set():
                self._wanted.wait()
        atexit.unregister(self._finish)

    def _finish(self) -> None:
        """Close the device at exit, so that it does not call into a dying interpreter."""
        self.close()
        self._thread.join(_EXIT_SECONDS)

    def _play_until_idle(self) -> None:
        _silence_alsa()
        next(stream := self._mix())
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=_RATE,
            buffersize_msec=_PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name=APP_NAME,
        ) as device:
            self._keep(lambda voice: time.monotonic() - voice.asked < _TOO_LATE_SECONDS)
            device.start(stream)
            # A device that has vanished stops asking for sound, and so is closed here too.
            while not self._closed.wait(_IDLE_SECONDS) and self._busy:
                self._busy = False

    def _mix(self) -> Generator[bytes, int, None]:
        """Yield as many frames as the device asks for."""
        samples = {sound: _read(sound) for sound in Sound}
        count = yield b""
        while True:
            mixed = np.zeros(count, np.float32)
            with self._voices_lock:
                for voice in self._voices:
                    start, voice.position = voice.position, voice.position + count
                    part = samples[voice.sound][max(start, 0) : max(voice.position, 0)]
                    mixed[max(-start, 0) :][: len(part)] += voice.gain * part
                    self._busy = True
            self._keep(lambda voice: voice.position < len(samples[voice.sound]))
            count = yield mixed.tobytes()


@cache
def _read(sound: Sound) -> "np.typing.NDArray[np.float32]":
    wave = resource("sounds", f"{sound}.wav").read_bytes()
    return np.asarray(miniaudio.decode(wave, miniaudio.SampleFormat.FLOAT32, 1, _RATE).samples)


@cache
def _silence_alsa() -> object:
    """Stop ALSA reporting each missing card on standard error. The cache keeps the handler."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
