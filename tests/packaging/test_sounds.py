import wave
from array import array

from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.resources import resource
from data.build_sounds import sounds


def test_the_shipped_sounds_are_what_the_script_makes():
    made = sounds()
    assert set(made) == set(Sound)
    for name, samples in made.items():
        with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
            shipped = array("h", file.readframes(file.getnframes()))
        # Another system's sine may round the other way.
        assert max(abs(a - b) for a, b in zip(samples, shipped, strict=True)) <= 1
