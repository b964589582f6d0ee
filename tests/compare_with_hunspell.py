"""Compares an import with `hunspell`: `python -m tests.compare_with_hunspell FILE.dic...`.

Every entry that could be played is given to `hunspell`, spelled as the dictionary has it. A word
is right if `hunspell` accepts any entry that gives it.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from bullscows_qt.features.word_lists.importing import Choices, read_words
from bullscows_qt.word_lists.letters import capitals, without_final_forms


def playable_entries(dic):
    for line in dic.read_text("utf-8").splitlines()[1:]:
        entry = re.split(r"[/\t]| [a-z]{2}:", line)[0].strip().replace("ĳ", "ij").replace("Ĳ", "IJ")
        word = without_final_forms(capitals(entry))
        if word.isalpha() and 3 <= len(word) <= 6:
            yield entry, word


def compare(dic):
    entries = dict(playable_entries(dic))
    checked = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dic.with_suffix(""), "-l"],
        input="\n".join(entries),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    rejected = set(checked.stdout.split())
    right = {word for entry, word in entries.items() if entry not in rejected}
    read = read_words(dic, choices=Choices(accents=True))
    kept = {*read.words, *read.repeating}
    print(f"{dic.stem}: {len(set(entries.values())):,} listed, {len(kept):,} kept")
    for title, words in (("kept but rejected", kept - right), ("accepted but lost", right - kept)):
        print(f"  {title}: {len(words):,}", *sorted(words)[:15])


if __name__ == "__main__":
    for name in sys.argv[1:]:
        compare(Path(name))
