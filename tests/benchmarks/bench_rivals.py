"""Whether racing wins duels, and whether any secret is harder for a rival than another."""

import random
import statistics
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

from bullscows_qt.engine import Strategy, hint
from bullscows_qt.engine.position import Position
from bullscows_qt.game import ways
from bullscows_qt.game.moves import Guess, Hide, apply_move
from bullscows_qt.game.players import Level, Player
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.play import computer
from bullscows_qt.play.chase import Chase
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Turn, parse_rules, score

DUELS, SEEDS, SECRETS = 20_000, 300, 12
NUMBERS = parse_rules("numbers")
PLAYERS = (Player("Average"), Player(level=Level.PERFECT))

# Both depend on the position alone, and the same positions come up again and again.
computer.best_guesses = cache(computer.best_guesses)
computer.chase_worth = cache(computer.chase_worth)
perfect_guess = cache(lambda rules, turns: hint(rules, turns, Strategy.PERFECT).guess)


def duel(rules, seed, racing):
    """The top rival's points against the perfect strategy. They take turns to go first."""
    rng = random.Random(f"secrets {seed}")
    match = arrange(Setup(rules, 10, ways.DUEL_WITH_COMPUTER, PLAYERS), round=seed)
    boards = (replace(match.boards[0], secret=rules.random_code(rng)), match.boards[1])
    match = apply_move(replace(match, boards=boards), Hide(rules.random_code(rng)))
    while not match.over:
        clues = match.clues(match.seat.board)
        if match.player.is_computer:
            chase = Chase.of(match) if racing else None
            guess = computer.computer_guess(*clues, Level.PERFECT, seed, chase=chase)
        else:
            guess = perfect_guess(*clues)
        match = apply_move(match, Guess(guess))
    return {(1,): 1, (): 0, (0,): -1}[match.winners]


def guesses_taken(secret, level, seed):
    turns = []
    while not turns or turns[-1].guess != secret:
        guess = computer.computer_guess(NUMBERS, turns, level, seed)
        turns.append(Turn(guess, score(secret, guess)))
    return len(turns)


@cache
def outcomes(rules, turns, guess):
    """The turns after each score that the guess can get, and how many codes give that score."""
    return [(each.turns, each.count) for each in Position.of(rules, turns).outcomes(guess)]


def perfect_games(rules, turns=()):
    for after, _ in outcomes(rules, turns, perfect_guess(rules, turns)):
        yield from [after] if after[-1].score.bulls == rules.length else perfect_games(rules, after)


@cache
def lead(rules, turns, count, worths):
    """Wins less losses over the codes that fit. The other side ends in the last of the rounds."""
    if count == 1:
        return int(len(worths) > 1)
    guesses, total = computer.best_guesses(rules, turns, Level.PERFECT, worths[0], unwatched), 0
    for after, size in (each for guess in guesses for each in outcomes(rules, turns, guess)):
        if after[-1].score.bulls == rules.length:
            total += len(worths) > 1
        else:
            total += lead(rules, after, size, worths[1:]) if worths[1:] else -size
    return total / len(guesses)


def every_duel(notation):
    """The margin with no luck in it: every secret against every secret, going first and second."""
    rules, total = parse_rules(notation), 0
    for game in perfect_games(rules):
        for spare in (0, 1):
            chases = (Chase(rules, game[: n + spare], spare, 10 - n) for n in range(len(game)))
            total += lead(rules, (), rules.count, tuple(map(computer.chase_worth, chases)))
    print(f"{notation}: over all pairs of secrets {total / 2 / rules.count**2:+.2%}", flush=True)


def seeded_duels(notation):
    """Luck swamps the margin, so each duel is also played without racing, and the two compared."""
    rules = parse_rules(notation)
    results = [duel(rules, seed, racing=True) for seed in range(DUELS)]
    tally, error = Counter(results), statistics.stdev(results) / DUELS**0.5
    print(
        f"{notation}: won {tally[1]:,}, drew {tally[0]:,}, lost {tally[-1]:,}; wins less losses "
        f"{statistics.mean(results):+.2%} of duels, standard error {error:.2%}",
        flush=True,
    )
    gains = [result - duel(rules, seed, racing=False) for seed, result in enumerate(results)]
    print(
        f"{notation}: racing gains {statistics.mean(gains):+.2%} on the same duels, "
        f"standard error {statistics.stdev(gains) / DUELS**0.5:.2%}",
        flush=True,
    )


def secrets(level):
    """If all secrets are alike, their averages differ by no more than chance makes them."""
    rng = random.Random(1)
    chosen = [(0, 1, 2, 3), (9, 8, 7, 6), *(NUMBERS.random_code(rng) for _ in range(SECRETS - 2))]
    taken = [[guesses_taken(s, level, rng.getrandbits(32)) for _ in range(SEEDS)] for s in chosen]
    averages = list(map(statistics.mean, taken))
    chance = (statistics.mean(map(statistics.variance, taken)) / SEEDS) ** 0.5
    print(
        f"{level}: {SECRETS} secrets average {min(averages):.2f} to {max(averages):.2f} guesses; "
        f"spread {statistics.stdev(averages):.3f}, and chance alone gives {chance:.3f}",
        flush=True,
    )


for part in sys.argv[1:] or ("numbers", "secrets", "colours"):
    if part == "secrets":
        for each in computer.STRATEGIES:
            secrets(each)
    else:
        every_duel(part)
        seeded_duels(part)
