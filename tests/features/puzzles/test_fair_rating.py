"""Neither help nor leaving a puzzle can raise the rating, or spare it a miss."""

import random

import pytest

from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.features.puzzles.training import Training
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import SOLO
from bullscows_qt.rules import Kind
from tests.support.matches import NUMBERS, a_puzzle


@pytest.fixture
def puzzle(ann):
    """Ann has this rated puzzle on the board, and has not touched it."""
    ann.play.part(Training)
    ann.play.part(Puzzles).start(Difficulty.EASY)
    ann.settle()
    return ann.data.flow.game


def moves_of_the_rating(ann):
    ann.settle()
    ratings = [800, *(each.strength.rating for each in ann.play.part(Training).record.ratings)]
    return ["up" if after > ratings[i] else "down" for i, after in enumerate(ratings[1:])]


def open_puzzles(ann):
    return [game.started for game in ann.data.flow.unfinished if game.match.setup.origin.difficulty]


@pytest.mark.parametrize(("nudges", "move"), [(0, "up"), (1, "down"), (31, "down")])
def test_only_a_puzzle_solved_alone_raises_the_rating(ann, puzzle, nudges, move):
    for _ in range(nudges):
        ann.play.adviser.nudge(set(), lambda nudge: None)
        ann.settle()
    ann.enter(puzzle.match.board.secret)
    assert moves_of_the_rating(ann) == [move]


def test_new_game_is_a_miss(ann, puzzle):
    ann.play.occasion.new_game()
    assert moves_of_the_rating(ann) == ["down"]


@pytest.mark.parametrize("put_aside", [False, True])
def test_giving_up_for_good_is_a_miss_at_once(ann, puzzle, put_aside):
    if put_aside:
        ann.play.chooser.play_as(SOLO)
        ann.settle()
    ann.play.chooser.give_up(puzzle, for_good=True)
    assert moves_of_the_rating(ann) == ["down"]


@pytest.mark.parametrize(
    "leave",
    [
        lambda ann: None,
        lambda ann: ann.play.chooser.play_as(SOLO),
        lambda ann: ann.play.chooser.choose_kind(Kind.WORDS),
        lambda ann: ann.play.start_shared(a_puzzle()),
        lambda ann: ann.restart(),
    ],
)
@pytest.mark.parametrize("wanted", [(None, Kind.NUMBERS), (Difficulty.MEDIUM, Kind.COLOURS)])
def test_asking_for_another_brings_back_the_one_that_waits(ann, puzzle, leave, wanted):
    leave(ann)
    offers, puzzles = [], ann.play.part(Puzzles)
    puzzles.skip_offered.connect(lambda question, skip: offers.append(skip))
    puzzles.start(*wanted)
    assert (moves_of_the_rating(ann), ann.match) == ([], puzzle.match)
    assert puzzles.usual_difficulty is Difficulty.EASY
    offers.pop()()
    assert moves_of_the_rating(ann) == ["down"]
    assert puzzle.started not in open_puzzles(ann)
    assert (puzzles.usual_difficulty, ann.match.rules.kind) == wanted


def test_a_puzzle_from_an_id_is_not_rated_and_is_no_way_round(ann, puzzle):
    ann.play.start_shared(open_id(game_id(a_puzzle())))
    ann.enter(ann.match.board.secret)
    ann.play.occasion.go_on()
    assert (moves_of_the_rating(ann), ann.match) == ([], puzzle.match)


def test_its_own_id_does_not_open_a_copy_to_peep_at(ann, puzzle):
    ann.play.chooser.play_as(SOLO)
    ann.play.start_shared(open_id(game_id(puzzle.match)))
    assert open_puzzles(ann) == [puzzle.started] == [ann.data.flow.game.started]


def test_playing_on_while_the_next_is_made_does_not_bring_a_second(ann, puzzle):
    ann.play.occasion.new_game()
    ann.play.controller.take_help(Help.NUDGE)
    ann.settle()
    assert open_puzzles(ann) == [puzzle.started]


def test_puzzles_that_were_left_unrated_are_all_rated_at_the_next_start(ann):
    for _ in range(2):
        ann.start(make_puzzle(NUMBERS, Difficulty.EASY, random.Random()))
        ann.give_up()
    ann.restart()
    ann.play.part(Training)
    assert moves_of_the_rating(ann) == ["down", "down"]
