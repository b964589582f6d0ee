"""The computer breaks a code from the turns, and is never given the secret."""

import random
from collections.abc import Sequence

from ..engine import Strategy
from ..engine.deadline import best_in_time
from ..engine.deadline_search import Worth
from ..engine.effort import Effort
from ..engine.partition import group_sizes
from ..engine.perfect import Solver
from ..engine.position import Position
from ..engine.space import code_at
from ..engine.symmetry import Relabelling
from ..engine.variety import fair_guesses, perfect_guesses
from ..game.players import Level
from ..progress import Progress, unwatched
from ..rules import Code, Rules, Turn
from .chase import Chase

_OVERLOOKED = {Level.BEGINNER: 0.4, Level.CAREFUL: 0.0}
"""A level overlooks each score with this chance, anew at each turn."""
STRATEGIES = {Level.FAIR: Strategy.FAIR, Level.PERFECT: Strategy.PERFECT}

_ABOUT_TO_FINISH = 20
"""With no more codes than this left, good play nearly always ends within three guesses."""
_FURTHEST = 4
"""The top level plans at most so many guesses ahead in a race."""
_WIN = 8
"""A certain win is worth this, and a draw half of it."""
_MOST_RACED = 400
"""With more codes than this left, only a last chance changes the guess."""
_RACE_STEPS = 100


def computer_guess(
    rules: Rules,
    turns: Sequence[Turn],
    level: Level,
    seed: int,
    progress: Progress = unwatched,
    chase: Chase | None = None,
) -> Code:
    """The seed and the scores fix the guess. Only the top level heeds the race."""
    rng = random.Random(f"{seed} {[(*turn.guess, *turn.score) for turn in turns]}")
    Position.of(rules, turns, progress).check(progress)
    if level not in STRATEGIES:
        return _any_that_seems_to_fit(rules, turns, _OVERLOOKED[level], rng, progress)
    # One shuffle for the whole match, so that the strategy meets the secret as a random one.
    shuffle = Relabelling.drawn(rules, random.Random(seed))
    shuffled = tuple(Turn(shuffle.apply(turn.guess), turn.score) for turn in turns)
    worth = chase_worth(chase, progress) if chase and level is Level.PERFECT else ()
    return shuffle.undo(rng.choice(best_guesses(rules, shuffled, level, worth, progress)))


def best_guesses(
    rules: Rules, turns: tuple[Turn, ...], level: Level, worth: Worth, progress: Progress
) -> list[Code]:
    """Return the guesses that Fair or Perfect would be equally glad to play."""
    position = Position.of(rules, turns, progress)
    if level is Level.FAIR:
        return fair_guesses(position, progress)
    if not worth or position.count <= 2 or (position.count > _MOST_RACED and len(worth) > 1):
        return perfect_guesses(position, progress)
    usual = Solver(progress).choose(position).guess
    return [best_in_time(position, worth, usual, Effort(progress, steps=_RACE_STEPS)).guess]


def chase_worth(chase: Chase, progress: Progress = unwatched) -> Worth:
    """Return what cracking the code at each further guess is worth, once the end is near."""
    if chase.other_has_finished:
        return (_WIN // 2,)
    worth = [_WIN] * (chase.left or 0)
    if chances := _chances(Position.of(chase.rules, chase.turns, progress)):
        by_round = [0.0] * chase.spare + chances
        shares = (now / 2 + sum(by_round[index + 1 :]) for index, now in enumerate(by_round))
        worth = [value for share in shares if (value := round(_WIN * share))][: chase.left]
    return tuple(worth) if len(worth) <= _FURTHEST else ()


def _chances(other: Position) -> list[float]:
    """Return the chances that good play finishes at each of its next three guesses."""
    if not 0 < other.count <= _ABOUT_TO_FINISH:
        return []
    within_two = int((group_sizes(other.codes, other.codes) > 0).sum(axis=1).max())
    return [codes / other.count for codes in (1, within_two - 1, other.count - within_two)]


def _any_that_seems_to_fit(
    rules: Rules, turns: Sequence[Turn], overlooked: float, rng: random.Random, progress: Progress
) -> Code:
    """The lower levels pick at random among the codes that fit the clues they noticed this turn."""
    noticed = [turn for turn in turns if rng.random() >= overlooked]
    position, played = Position.of(rules, noticed, progress), {turn.guess for turn in turns}
    picks = rng.sample(range(position.count), min(position.count, len(turns) + 1))
    return next(code for pick in picks if (code := code_at(position.codes, pick)) not in played)
