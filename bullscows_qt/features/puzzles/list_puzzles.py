"""These puzzles rest on a short word list: just one of its words fits their clues."""

import random
from collections.abc import Sequence

from bullscows_qt.game.match import Match
from bullscows_qt.game.starting import puzzle
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Turn, score

from .grades import grade_with_list
from .guesses import GuessDrawer

_WORDS_TRIED = 24
_FEWEST_CLUES = 3


def resting_on_the_list(
    rules: Rules, secret: Code, rng: random.Random, progress: Progress
) -> Match:
    """Give clues that no other of these rules' secrets fits, and a few that say much about it."""
    drawer, turns = GuessDrawer(rules, rng), list[Turn]()
    others = [rules.read(word) for word in rules.sorted_secret_words]
    others.remove(secret)

    def fitting(guess: Code) -> Sequence[Code]:
        progress(0)
        wanted = score(secret, guess)
        return [word for word in others if score(word, guess) == wanted]

    def worth(guess: Code) -> tuple[int, int]:
        bulls, cows = score(secret, guess)
        return -len(fitting(guess)), 2 * bulls + cows

    while others or len(turns) < _FEWEST_CLUES:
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
