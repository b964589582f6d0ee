"""A missed puzzle gets the row that the answer breaks, and a short solution."""

import random
import re
from itertools import islice

import pytest

from bullscows_qt.engine.explaining import explain, solution
from bullscows_qt.engine.reasoning.choosing import most_telling
from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.coach.solution_wording import solution_pages, why_missed
from bullscows_qt.features.coach.step_wording import stages
from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import puzzle
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Turn, parse_code, parse_rules, score
from bullscows_qt.rules.notation import parse_clue
from tests.support.matches import code, play


def test_a_wrong_answer_is_shown_the_row_that_it_breaks():
    clues = [code(clue) for clue in ("5680", "1234", "2719")]
    unplayed = puzzle(parse_rules("numbers"), code("4271"), clues, Difficulty.EASY)
    missed = why_missed(play(unplayed, "4127"))
    assert "Row 2 has one bull and two cows. If 4 1 2 7 were the code" in missed.spoken
    assert missed.spoken.endswith("it would have three cows.")
    assert why_missed(play(unplayed, "4271")) is None


@pytest.mark.parametrize("grade", Difficulty)
def test_a_solution_has_every_step_on_few_pages(grade):
    rules, rng = parse_rules("numbers"), random.Random(1)
    for _ in range(4):
        _, turns = make_puzzle(rules, grade, rng).clues(0)
        steps = solution(rules, turns)
        pages = solution_pages(rules, turns, steps)
        assert [step for page in pages for step in page.completes] == steps
        assert len(pages) <= 10


def test_a_symbol_that_a_clue_repeats_can_earn_only_once_in_a_code_without_repeats():
    rules = parse_rules("numbers")
    turns = [parse_clue(rules, clue) for clue in ("0998=1,1", "1584=1,?", "2787=0,1", "8150=0,2")]
    cards = [stage.advice for step in explain(rules, turns) for stage in stages(rules, turns, step)]
    broken = next(card for card in cards if card.broken == (0, "Needs two; one left"))
    assert "only 9 is left to earn that" in broken.spoken


def test_no_sentence_about_a_long_word_has_an_empty_part():
    rules = parse_rules("words:8+repeats")
    words = ("PROVIDER", "ELEPHANT", "CHILDREN", "TEACHERS", "DINOSAUR")
    secret, *guesses = (parse_code(rules, word) for word in words)
    turns = [Turn(guess, score(secret, guess)) for guess in guesses]
    steps = list(islice(explain(rules, turns, unwatched, most_telling), 12))
    assert Technique.NO_BULLS in {step.technique for step in steps}
    for step in steps:
        assert step.given_true or step.technique is not Technique.USED_UP
        for stage in stages(rules, turns, step):
            assert not re.search(r"  | [.,]|\{", stage.advice.text + stage.advice.conclusion)
