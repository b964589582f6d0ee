"""A puzzle is followed by another of its grade."""

import pytest

from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.rules import Kind, parse_rules
from tests.support.spellings import keep_list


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


def test_a_list_of_only_long_words_has_a_puzzle_at_my_level(ann):
    keep_list(ann.data.store, ["BECAUSE", "FRIEND", "RABBIT"])
    ann.play.chooser.remember(Setup(parse_rules("words:7@week", ann.data.lists), None, PUZZLE))
    ann.play.part(Puzzles).start(None, Kind.WORDS)
    ann.settle()
    assert ann.match.rules.write(ann.match.board.secret) in ("FRIEND", "RABBIT")
