"""Plays the game's short sounds. Without a sound card, or on any failure, there is silence."""

import atexit
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from bullscows_qt.resources import resource

from .sound import Sound

_RATE = 48_000
# Each period is mixed in Python. A shorter one leaves gaps if a 16 ms paint holds the interpreter.
_PERIOD_MS = 30
# The null backend plays to nowhere, and JACK writes to standard error when it has no server.
_BACKENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa", "sndio", "oss")

# These are in seconds.
_TOGETHER = 0.05  # Calls this close together count their delays from the same sample.
_TOO_LATE = 1.0  # A sound that has waited this long for a device no longer means anything.
_LINGER = 1.5  # A device is closed when it has been given no sound for this long.
_RETRY = 2.0  # A missing device is looked for no more often than this.
_EXIT_WAIT = 0.5


class SoundPlayer:
    """Takes requests from one thread, and plays them from another. No call waits or raises.

    The device is open only while there is something to play, so an idle player uses no CPU and
    the next sound goes to whichever device is then the default.
    """

    def __init__(self) -> None:
        self._mixer = _Mixer()
        self._cue: _Cue | None = None
        self._thread: threading.Thread | None = None
        self._wanted = threading.Event()
        self._closed = threading.Event()

    def play(self, sound: Sound, volume: float, delay_ms: int = 0) -> None:
        """Mix a sound in after `delay_ms`. Volume runs from 0 to 1, and 0.5 is 12 dB down.

        Sounds that are asked for together, earliest first, keep their spacing to the sample.
        """
        if not volume > 0 or self._closed.is_set():
            return
        now = time.monotonic()
        if self._cue is None or delay_ms <= 0 or now - self._cue.asked > _TOGETHER:
            self._cue = _Cue(now)
        delay = round(max(delay_ms, 0) * _RATE / 1000)
        self._mixer.add(_Voice(sound, min(volume, 1) ** 2, self._cue, delay, self._mixer.stops))
        self._wanted.set()
        if self._thread is None:
            self._start_thread()

    def stop(self) -> None:
        """Drop the sounds that have not started. Those that have ring out, to avoid a click."""
        self._mixer.stops += 1
        self._cue = None

    def close(self) -> None:
        """Fall silent for good. The player's thread releases the device and ends."""
        self.stop()
        self._closed.set()
        self._wanted.set()

    def _start_thread(self) -> None:
        thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        with suppress(RuntimeError):
            thread.start()
            self._thread = thread

    def _serve(self) -> None:
        atexit.register(self._finish)
        while self._wanted.wait() and not self._closed.is_set():
            self._wanted.clear()
            try:
                self._play_until_quiet()
            except Exception:  # No device, library or file: the game goes on without sound.
                self._closed.wait(_RETRY)
                self._mixer.drop_late()
            if self._mixer.has_requests or self._closed.is_set():
                self._wanted.set()
        atexit.unregister(self._finish)

    def _play_until_quiet(self) -> None:
        mixer = self._mixer
        mixer.drop_late()
        if not mixer.has_requests:
            return
        mixer.prepare()
        with _playing(mixer):
            # A device that has vanished stops asking for sound, and so is closed here too.
            mixer.last_busy = time.monotonic()
            while (left := mixer.last_busy + _LINGER - time.monotonic()) > 0:
                if self._closed.wait(left):
                    break
            mixer.taking = False  # A sound that is asked for now must wait for the next device.

    def _finish(self) -> None:
        """At exit: the device must not call into an interpreter that is shutting down."""
        self.close()
        if self._thread:
            self._thread.join(_EXIT_WAIT)


@dataclass
class _Cue:
    """The moment that delays count from: on the clock, and then in the device's frames."""

    asked: float
    frame: int | None = None


@dataclass
class _Voice:
    """One playing of a sound."""

    sound: Sound
    gain: float
    cue: _Cue
    delay: int
    stops: int
    start: int = 0


class _Mixer:
    """Adds up the voices. It takes no lock, so the device and the window never wait on one."""

    def __init__(self) -> None:
        self.stops = 0
        self.last_busy = 0.0
        self.taking = False
        # The limit matters only while no device is taking them.
        self._requests: deque[_Voice] = deque(maxlen=256)
        self._voices: list[_Voice] = []
        self._samples: dict[Sound, array[int]] = {}
        self._frame = 0

    @property
    def has_requests(self) -> bool:
        return bool(self._requests)

    def add(self, voice: _Voice) -> None:
        self._requests.append(voice)

    def drop_late(self) -> None:
        while self._requests and time.monotonic() - self._requests[0].cue.asked > _TOO_LATE:
            self._requests.popleft()

    def prepare(self) -> None:
        """Before a device opens: load the sounds, and forget what the last one left unplayed."""
        self._samples = self._samples or {sound: _read(sound) for sound in Sound}
        self._voices = []
        self.taking = True

    def mix(self, count: int) -> bytes:
        """The next `count` frames as 32-bit floats, or nothing if there are no voices."""
        self._take_requests()
        first, self._frame = self._frame, self._frame + count
        self._voices = [
            voice
            for voice in self._voices
            if first < voice.start + len(self._samples[voice.sound])
            and (voice.start < first or voice.stops == self.stops)
        ]
        if not self._voices:
            return b""
        self.last_busy = time.monotonic()
        mixed = [0.0] * count
        for voice in self._voices:
            if voice.start < self._frame:
                at, played = max(voice.start - first, 0), max(first - voice.start, 0)
                part = self._samples[voice.sound][played : played + count - at]
                place, gain = slice(at, at + len(part)), voice.gain / 32768
                mixed[place] = [a + b * gain for a, b in zip(mixed[place], part, strict=True)]
        return array("f", mixed).tobytes()

    def _take_requests(self) -> None:
        self.drop_late()
        while self.taking and self._requests:
            voice = self._requests.popleft()
            if voice.cue.frame is None:
                voice.cue.frame = self._frame
            voice.start = max(voice.cue.frame + voice.delay, self._frame)
            self._voices.append(voice)


def _read(sound: Sound) -> "array[int]":
    import wave

    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


@contextmanager
def _playing(mixer: _Mixer) -> Iterator[None]:
    """Keeps the default device open, and fed by the mixer."""
    ffi, lib = _miniaudio()

    def check(result: int) -> None:
        if result != lib.MA_SUCCESS:
            raise OSError(f"miniaudio failed with {result}")

    # C holds pointers to these, so each needs a name until the device is closed.
    name, handle = ffi.new("char[]", b"Bulls and Cows"), ffi.new_handle(mixer)
    context, device = ffi.new("ma_context *"), ffi.new("ma_device *")

    backends = [getattr(lib, f"ma_backend_{backend}") for backend in _BACKENDS]
    system = lib.ma_context_config_init()
    system.pulse.pApplicationName = name
    stream = lib.ma_device_config_init(lib.ma_device_type_playback)
    stream.sampleRate = _RATE
    stream.periodSizeInMilliseconds = _PERIOD_MS
    stream.noFixedSizedCallback = True  # Fixed sizes would cost another period of latency.
    stream.playback.format = lib.ma_format_f32
    stream.playback.channels = 1
    stream.dataCallback = lib._internal_data_callback
    stream.pUserData = handle

    with ExitStack() as undo:
        check(lib.ma_context_init(backends, len(backends), ffi.addressof(system), context))
        undo.callback(lib.ma_context_uninit, context)
        check(lib.ma_device_init(context, ffi.addressof(stream), device))
        undo.callback(lib.ma_device_uninit, device)
        check(lib.ma_device_start(device))
        undo.callback(lib.ma_device_stop, device)
        yield


@cache
def _miniaudio() -> tuple[Any, Any]:
    """miniaudio's C interface. Its Python wrapper would also load NumPy and urllib: 30 MB."""
    from _miniaudio import ffi, lib

    def fill(device: Any, output: Any, _input: Any, count: int) -> None:
        frames = ffi.from_handle(device.pUserData).mix(count)
        ffi.memmove(output, frames, len(frames))  # The output starts as silence.

    ffi.def_extern("_internal_data_callback")(fill)
    if sys.platform == "linux":
        _silence_alsa()
    return ffi, lib


@cache
def _silence_alsa() -> object:
    """Stops ALSA reporting each missing card on standard error. The cache keeps the handler."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
