"""A puzzle is followed by another of its grade."""

import pytest

from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.way import Help


@pytest.fixture
def key(ann):
    """This is the key of the medium puzzle that Ann has on the board."""
    ann.play.part(Puzzles).start(Difficulty.MEDIUM)
    ann.settle()
    return ann.data.flow.game.key


def test_new_game_replaces_a_puzzle_once_the_next_is_ready(ann, key):
    ann.play.controller.take_help(Help.NUDGE)
    ann.play.occasion.new_game()
    assert ann.data.flow.game.key == key
    ann.settle()
    assert ann.view.setup.origin.difficulty is Difficulty.MEDIUM
    assert (ann.outcomes()[-2:], ann.data.flow.put_aside) == (["abandoned", None], [])


def test_going_on_waits_for_the_ending(ann, key):
    ann.play.occasion.go_on()
    ann.settle()
    assert ann.data.flow.game.key == key
    ann.enter(ann.match.board.secret)
    ann.play.occasion.go_on()
    ann.settle()
    assert (ann.view.over, ann.view.setup.origin.difficulty) == (False, Difficulty.MEDIUM)
