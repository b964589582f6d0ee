"""This prints how much of each language's most frequent words its shipped list accepts."""

import sys

from wordfreq import top_n_list

from bullscows_qt.word_lists.lists import REPEATS, SHIPPED
from data.word_building.editions import EDITIONS, Edition
from data.word_building.spelling import playable, repeats

MOST_FREQUENT = 5000
LEAST_SHARE = 0.98


def measure(edition: Edition, twin: bool) -> float:
    """Print a row of the table in docs/maintaining/word-lists.md, and return the share accepted."""
    language, name = edition.language, edition.language + REPEATS * twin
    shipped = SHIPPED.named(name)
    assert shipped
    frequent = playable(top_n_list(language, MOST_FREQUENT), language)
    frequent = {word for word in frequent if twin or not repeats(word)}
    missed = {word for word in frequent if word not in shipped.accepted[len(word)]}
    accepted, aside = len(frequent - missed), []
    for words in (edition.blocked, edition.listed("names")):
        found = missed & playable(words, language)
        aside.append(len(found))
        missed -= found
    share = accepted / (accepted + len(missed))
    counts = " | ".join(f"{count:,}" for count in (len(frequent), *aside, accepted, len(missed)))
    print(f"| `{name}` | {counts} | {share:.1%} |")
    if twin:
        print("Refused:", *sorted(missed), file=sys.stderr)
    return share


def main() -> None:
    shares = [measure(edition, twin) for edition in EDITIONS for twin in (False, True)]
    if min(shares) < LEAST_SHARE:
        sys.exit(f"A list accepts less than {LEAST_SHARE:.0%}.")


if __name__ == "__main__":
    main()
