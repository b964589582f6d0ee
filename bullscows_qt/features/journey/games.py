"""Some lessons are whole games."""

import operator
import random
from dataclasses import replace

from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.match import Match
from bullscows_qt.game.moves import Guess, apply_move
from bullscows_qt.game.players import Player
from bullscows_qt.game.setup import Origin, Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER, JOURNEY_GAME

from .lessons import BY_ID, MOST_STARS, Lesson


def lesson_game(lesson: Lesson, language: str, name: str = "") -> Match:
    """`name` is for a duel. A small game is given a row, or luck would often win it at once."""
    rules = lesson.rules(language)
    origin = Origin(lesson.rows, lesson=lesson.id)
    setup = Setup(rules, usual_limit(rules), JOURNEY_GAME, origin=origin)
    if lesson.rival:
        players = Player(name), Player(level=lesson.rival)
        setup = replace(setup, way=DUEL_WITH_COMPUTER, players=players, hints=False)
    match = arrange(setup)
    while match.moves < lesson.rows:
        guess = rules.random_code(random.Random())
        played = apply_move(match, Guess(guess))
        earned = (sum(turn.score) for turn in played.board.turns)
        if not played.over and all(map(operator.eq, earned, lesson.animals)):
            match = played
    return match


def lesson_of(match: Match) -> Lesson | None:
    return BY_ID.get(match.setup.origin.lesson)


def is_passed(match: Match) -> bool:
    return bool(match.setup.origin.lesson) and match.seat_here.player in match.winners


def misfit_count(match: Match) -> int:
    """Count the player's own guesses that did not fit a row above them."""
    turns = match.board.turns
    return sum(
        not all(turn.fits(turns[index].guess) for turn in turns[:index])
        for index in range(match.setup.origin.given, len(turns))
    )


def stars_for_fitting(match: Match) -> int:
    """One guess that does not fit is free, since the coach may teach such a test."""
    return max(1, MOST_STARS - misfit_count(match) // 2)
