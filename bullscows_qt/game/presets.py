"""These are the named sizes of each kind, easiest first."""

from ..rules import Kind, Rules, parse_rules

PRESETS = {
    Kind.NUMBERS: ("numbers:3", "numbers", "numbers:5", "numbers:6"),
    Kind.COLOURS: ("colours:3x4", "colours", "colours:5x8", "colours:6x8"),
    Kind.WORDS: ("words:3", "words", "words:5", "words:6"),
}


def smaller_preset(rules: Rules) -> Rules | None:
    """Return the largest preset with fewer codes. Words has none, as short words are no easier."""
    presets = () if rules.words else map(parse_rules, reversed(PRESETS[rules.kind]))
    return next((preset for preset in presets if preset.count < rules.count), None)
