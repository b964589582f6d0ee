"""The named sizes of each kind, easiest first."""

from ..rules import Kind

PRESETS = {
    Kind.NUMBERS: ("numbers:3", "numbers", "numbers:5", "numbers:6"),
    Kind.COLOURS: ("colours:3x4", "colours", "colours:5x8", "colours:6x8"),
    Kind.WORDS: ("words:3", "words", "words:5", "words:6"),
}
