"""The fair Hint's average and worst case in each preset, from playing every code."""

from bullscows_qt.engine import measure
from bullscows_qt.game.presets import PRESETS
from bullscows_qt.rules import parse_rules
from bullscows_qt.word_lists.lists import SHIPPED

others = [f"{notation}@{name}" for name in SHIPPED.names()[1:] for notation in PRESETS["words"]]
for notation in [*(notation for kind in PRESETS.values() for notation in kind), *others]:
    played = measure(parse_rules(notation))
    average = played.total / played.codes
    print(f"| `{notation}` | {played.codes:,} | {average:.2f} | {played.worst} |", flush=True)
