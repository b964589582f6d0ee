"""These puzzles rest on a short word list: just one of its words fits their clues."""

import random
from collections.abc import Sequence

from bullscows_qt.game.match import Match
from bullscows_qt.game.starting import puzzle
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Turn, score

from .grades import grade_with_list
from .guesses import GuessDrawer, takes_loose_letters

_WORDS_TRIED = 24
_USUAL_CLUES, _FEWEST_CLUES = 3, 2


def resting_on_the_list(
    rules: Rules, secret: Code, rng: random.Random, progress: Progress
) -> Match:
    """Give clues that no other of these rules' secrets fits, and a few that say much about it."""
    wanted, loose, turns = _USUAL_CLUES, False, list[Turn]()
    if takes_loose_letters(rules):
        # The list's own words are the clues. If all the others were, the one left would stand out.
        to_spare = rules.count - 2
        loose = to_spare < _FEWEST_CLUES
        wanted = wanted if loose else min(wanted, to_spare)
    drawer = GuessDrawer(rules, rng, loose)
    others = [rules.read(word) for word in rules.sorted_secret_words]
    others.remove(secret)

    def fitting(guess: Code) -> Sequence[Code]:
        progress(0)
        scored = score(secret, guess)
        return [word for word in others if score(word, guess) == scored]

    def worth(guess: Code) -> tuple[int, int]:
        bulls, cows = score(secret, guess)
        return -len(fitting(guess)), 2 * bulls + cows

    while others or len(turns) < wanted:
        earlier = [turn.guess for turn in turns]
        drawn = [drawer.guess(secret, earlier) for _ in range(_WORDS_TRIED)]
        # A word that still fits is sure to rule itself out.
        tried = [each for each in (*drawn, *others[:1]) if each not in (secret, *earlier)]
        if not tried:
            break
        guess = max(tried, key=worth)
        turns.append(Turn(guess, score(secret, guess)))
        others = list(fitting(guess))
    rng.shuffle(turns)
    difficulty = grade_with_list(rules, turns, progress)
    return puzzle(rules, secret, [turn.guess for turn in turns], difficulty)
