"""Some lessons are whole games."""

import random
from dataclasses import replace

from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.match import Match
from bullscows_qt.game.moves import Guess, apply_move
from bullscows_qt.game.players import Player
from bullscows_qt.game.setup import Origin, Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER, JOURNEY_GAME

from .lessons import BY_ID, LESSONS, TUTORIAL_LENGTH, Lesson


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
        if guess != match.board.secret:
            match = apply_move(match, Guess(guess))
    return match


def lesson_of(match: Match) -> Lesson | None:
    return BY_ID.get(match.setup.origin.lesson)


def is_passed(match: Match) -> bool:
    return bool(match.setup.origin.lesson) and match.seat_here.player in match.winners


def ends_tutorial(match: Match) -> bool:
    return is_passed(match) and match.setup.origin.lesson == LESSONS[TUTORIAL_LENGTH - 1].id
