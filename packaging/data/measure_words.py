"""This prints how much of each language's most frequent words its shipped list accepts."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from wordfreq import top_n_list

from bullscows_qt.word_lists.lists import REPEATS, SHIPPED
from data.word_building.editions import EDITIONS, Edition
from data.word_building.spelling import playable

MOST_FREQUENT = 5000


def measure(edition: Edition) -> None:
    """Print the playable, offensive, name, accepted and refused counts, and the share."""
    language = edition.language
    shipped = SHIPPED.named(language + REPEATS)
    assert shipped
    frequent = playable(top_n_list(language, MOST_FREQUENT), language)
    missed = {word for word in frequent if word not in shipped.accepted[len(word)]}
    accepted, aside = len(frequent - missed), []
    for words in (edition.blocked, edition.labelled("names")):
        found = missed & playable(words, language)
        aside.append(len(found))
        missed -= found
    share = accepted / (accepted + len(missed))
    counts = " | ".join(f"{count:,}" for count in (len(frequent), *aside, accepted, len(missed)))
    print(f"| `{language}` | {counts} | {share:.1%} |")
    print("Refused:", *sorted(missed), file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="the folder that build_words was given")
    cache = parser.parse_args().cache
    for edition in EDITIONS:
        measure(replace(edition, cache=cache))


if __name__ == "__main__":
    main()
