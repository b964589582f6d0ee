"""A private PulseAudio whose only output is recorded."""

import subprocess
from contextlib import ExitStack

import numpy as np

from tests.support.waiting import wait_for

RATE = 48_000
FORMAT = "format=s16le rate=48000 channels=1"


def private_audio(folder):
    """Environment variables that hide the machine's own sound cards and servers."""
    (folder / "alsa.conf").touch()
    (folder / "client.conf").write_text("autospawn = no\n")
    return {
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
        "PULSE_COOKIE": str(folder / "cookie"),
        "PULSE_RUNTIME_PATH": str(folder / "run"),
        "PULSE_STATE_PATH": str(folder / "state"),
        "PULSE_SERVER": f"unix:{folder / 'socket'}",
        "PULSE_SINK": "speaker",
    }


class SoundServer:
    """Needs the environment of `private_audio`, for the same folder."""

    def __init__(self, folder):
        self._folder = folder
        self._recording = folder / "recording"
        self._running = ExitStack()

    def start(self):
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        self.process = self._run(
            *("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"),
            *("--realtime=no", "--high-priority=no", "--disable-shm"),
            # A rewind would take back sound that is already in the recording.
            f"--load=module-null-sink sink_name=speaker norewinds=1 {FORMAT}",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        wait_for(socket.exists)
        with self._recording.open("wb") as file:
            options = [f"--{option}" for option in FORMAT.split()]
            self._run("parec", "-d", "speaker.monitor", "--latency-msec=10", *options, stdout=file)
        wait_for(lambda: len(self.heard()))

    def kill(self):
        self._running.close()

    def heard(self):
        """All that has been played since the start, as 16-bit samples."""
        return np.fromfile(self._recording, "<i2").astype(float)

    @staticmethod
    def has_player():
        return bool(subprocess.check_output(["pactl", "list", "short", "sink-inputs"]))

    def _run(self, *command, **options):
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
        self._running.callback(process.wait)
        self._running.callback(process.kill)
        return process
