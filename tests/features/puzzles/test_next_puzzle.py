"""A puzzle is followed by another of its grade."""

import random

import pytest

from bullscows_qt.features.puzzles.guesses import GuessDrawer
from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.features.puzzles.training import Training
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.rules import Kind, Reason, parse_rules
from tests.support.spellings import FEW, keep_list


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


def test_a_short_list_keeps_its_chosen_length_at_my_level(ann):
    keep_list(ann.data.store, ["BECAUSE", "FRIEND", "RABBIT"])
    ann.play.chooser.remember(Setup(parse_rules("words:7@week", ann.data.lists), None, PUZZLE))
    ann.play.part(Puzzles).start(None, Kind.WORDS)
    ann.settle()
    assert ann.match.rules.write(ann.match.board.secret) == "BECAUSE"


@pytest.mark.parametrize("difficulty", [None, Difficulty.EASY])
def test_a_whole_list_gives_every_word_before_the_missed_ones_come_back(ann, difficulty):
    keep_list(ann.data.store, FEW)
    rules = parse_rules("words:5@week", ann.data.lists)
    ann.play.chooser.remember(Setup(rules, None, PUZZLE, whole_list=True))
    ann.play.part(Puzzles).start(difficulty, Kind.WORDS)
    seen = []
    for number in range(len(FEW) + 2):
        ann.settle()
        seen.append(ann.match.rules.write(ann.match.board.secret))
        if number > 1:
            ann.enter(seen[-1])
        else:
            ann.give_up()
        ann.play.occasion.go_on()
    assert (sorted(seen[:-2]), seen[-2:]) == (sorted(FEW), seen[:2])


@pytest.mark.parametrize(
    ("word", "wrong", "is_loose"), [("BEAUTIFUL", "BEUATIFUL", True), ("WATER", "EIGHT", False)]
)
def test_an_answer_that_is_not_on_the_list_costs_nothing(ann, word, wrong, is_loose):
    keep_list(ann.data.store, [word], guesses="en")
    rules = parse_rules(f"words:{len(word)}@week", ann.data.lists)
    ann.play.part(Puzzles)
    ann.start(make_puzzle(rules, Difficulty.EASY, random.Random(1)))
    assert ("loose letters" in ann.prompt) is is_loose
    ann.enter(wrong)
    assert (ann.refusals, ann.view.over) == ([Reason.NOT_A_LISTED_ANSWER], False)
    ann.play.reader.edit(Draft.of(len(word), ()))
    ann.enter(word)
    assert ann.view.board.turns[-1].score.bulls == len(word)


@pytest.mark.parametrize(
    ("word", "unwanted"),
    [("SCHOOL", "VALOUR SAVIOR CENTRE CENTER"), ("TOGETHER", "FAVORITE NEIGHBOR ORGANISE")],
)
def test_clues_to_a_list_have_no_word_with_two_spellings(ann, word, unwanted):
    keep_list(ann.data.store, [word], guesses="en")
    rules = parse_rules(f"words:{len(word)}@week", ann.data.lists)
    drawer = GuessDrawer(rules, random.Random(1))
    drawn = {rules.write(drawer.guess(rules.read(word), [])) for _ in range(10_000)}
    assert len(drawn) > 300 and drawn.isdisjoint(unwanted.split())


@pytest.mark.parametrize(("notation", "rated"), [("words:5@week", 0), ("words:5", 1)])
def test_a_puzzle_from_a_short_list_moves_no_rating(ann, notation, rated):
    keep_list(ann.data.store, ["WATER"], guesses="en")
    training, rules = ann.play.part(Training), parse_rules(notation, ann.data.lists)
    ann.start(make_puzzle(rules, Difficulty.EASY, random.Random(1)))
    ann.enter(rules.write(ann.match.board.secret))
    ann.settle()
    assert (ann.view.over, len(training.record.ratings)) == (True, rated)
