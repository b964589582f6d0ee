"""This synthesises the game's sounds into resources/sounds/. Nothing in them is random."""

import math
import wave
from array import array
from collections.abc import Callable, Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 48_000  # The player expects this rate, with one channel of 16 bits.

# A signal's height at a time in seconds.
Signal = Callable[[float], float]
# For each overtone: its multiple of the pitch, its level, and the seconds it takes to fade to 1/e.
Timbre = Sequence[tuple[float, float, float]]

TAP: Timbre = ((1, 1, 0.007), (2.4, 0.3, 0.004))
# A cowbell clanks because its overtones are not whole multiples.
COWBELL: Timbre = ((1, 1, 0.04), (1.48, 0.55, 0.03), (2.31, 0.22, 0.018), (3.17, 0.1, 0.01))
# Small speakers cannot play the bull's own pitch, so its overtones are strong.
MOO: Timbre = ((1, 0.8, 0.09), (2, 1, 0.08), (3, 0.75, 0.06), (4, 0.35, 0.04), (5, 0.12, 0.03))
KNOCK: Timbre = ((1, 1, 0.012), (2.3, 0.4, 0.006))
HUM: Timbre = ((1, 1, 0.035), (3, 0.1, 0.02))
MARIMBA: Timbre = ((1, 1, 0.16), (2, 0.15, 0.1), (4, 0.16, 0.035))
CHIME: Timbre = ((1, 1, 0.24), (2, 0.2, 0.14), (3, 0.05, 0.08))

C4, E4, G4, A4 = 261.63, 329.63, 392.0, 440.0
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5


def ramp(share: float) -> float:
    """Rise smoothly from 0 to 1. A sound that starts or ends with a corner clicks."""
    return math.sin(math.pi / 2 * min(max(share, 0), 1)) ** 2


def note(
    pitch: float,
    timbre: Timbre,
    at: float = 0,
    level: float = 1,
    attack: float = 0.003,
    slide: float = 0,
) -> Signal:
    """Return a struck note. `slide` is how fast its pitch changes, in hertz a second."""

    def height(time: float) -> float:
        if (age := time - at) <= 0:
            return 0
        angle = math.tau * (pitch + slide * age / 2) * age
        overtones = (
            strength * math.exp(-age / fade) * math.sin(multiple * angle)
            for multiple, strength, fade in timbre
        )
        return level * ramp(age / attack) * math.fsum(overtones)

    return height


def render(seconds: float, peak: float, *notes: Signal) -> "array[int]":
    """Mix the notes, fade out their last third, and scale them to `peak` of full volume."""
    times = [frame / RATE for frame in range(round(seconds * RATE))]
    heights = [
        math.fsum(signal(time) for signal in notes) * ramp(3 * (1 - time / seconds))
        for time in times
    ]
    scale = peak * 32767 / max(map(abs, heights))
    return array("h", (round(height * scale) for height in heights))


def sounds() -> "dict[str, array[int]]":
    """The peaks leave room for a win to sound over a score without clipping."""
    rising = (note(pitch, MARIMBA, at=0.1 * i) for i, pitch in enumerate((C5, E5, G5)))
    chord = (note(pitch, CHIME, 0.32, level) for pitch, level in ((C6, 0.9), (G5, 0.3), (E5, 0.4)))
    return {
        "key": render(0.035, 0.06, note(620, TAP, attack=0.002)),
        "bull": render(
            0.135, 0.45, note(175, MOO, attack=0.008, slide=-220), note(330, KNOCK, level=0.9)
        ),
        "cow": render(0.135, 0.28, note(1175, COWBELL, attack=0.002)),
        # Two falling notes, pitched between the animals so that it is taken for neither.
        "refusal": render(
            0.22, 0.2, note(466, HUM, attack=0.008), note(G4, HUM, at=0.09, attack=0.008)
        ),
        "win": render(1.1, 0.36, *rising, *chord),
        # It steps down and settles on a major chord: "never mind", not "you failed".
        "loss": render(
            1.1,
            0.24,
            note(A4, MARIMBA, attack=0.012),
            note(G4, MARIMBA, at=0.2, attack=0.012),
            note(E4, CHIME, at=0.42, level=0.8, attack=0.02),
            note(C4, CHIME, at=0.42, level=0.5, attack=0.02),
        ),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
