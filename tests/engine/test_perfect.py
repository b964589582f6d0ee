"""Perfect play, against brute force and the published totals."""

import random
import time

import pytest
from hypothesis import given, settings

from bullscows_qt.engine import Strategy, book, hint, measure
from bullscows_qt.engine.perfect import Solver
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.space import all_codes, code_at
from bullscows_qt.engine.symmetry import Symmetry
from bullscows_qt.resources import resource
from bullscows_qt.rules import Kind, Rules, parse_rules, parse_turn
from bullscows_qt.word_lists.lists import WordList
from tests.support.known import KNOWN, NUMBERS, fitting, games, position
from tests.support.oracles import brute_force

OPENING = parse_turn(NUMBERS, "0123=0,1")


def check_against_brute_force(rules, turns):
    codes = tuple(fitting(rules, turns))
    totals = brute_force(rules, codes)
    found = hint(rules, turns, Strategy.PERFECT)
    assert found.exact
    assert found.total == totals[found.guess] == min(totals.values())
    assert found.fits == any(totals[code] == found.total for code in codes)


def total_with(start, guess, solver):
    rest = [o for o in start.outcomes(guess) if o.turns[-1].score.bulls < start.rules.length]
    return start.count + sum(solver.choose(outcome).total for outcome in rest)


def few_codes(game):
    return len(fitting(game[0], game[2])) <= 24


TINY = ["colours:3x3", "colours:2x6", "colours:3x4+distinct", "colours:4x4+distinct", "colours:5x2"]


@given(games(TINY))
def test_whole_small_games(game):
    check_against_brute_force(game[0], game[2])


@settings(max_examples=20)
@given(games(["colours:3x5", "colours:4x3", "colours:3x6+distinct"], least=1).filter(few_codes))
def test_positions_in_larger_games(game):
    check_against_brute_force(game[0], game[2])


def test_words_are_searched_without_symmetry_and_with_every_accepted_word():
    secrets = "BAT\nCAT\nFAT\nHAT\nMAT\nPAT\nRAT\nTAB\n"
    words = WordList.of("tiny", secrets + "BCF\nHMP\nCHR\n", secrets)
    check_against_brute_force(Rules(Kind.WORDS, 3, words.alphabet, False, words), [])


@pytest.mark.parametrize("case", KNOWN["positions"], ids=lambda case: case["turns"][0])
def test_known_positions_by_search_and_by_book(case):
    rules, turns = position(case)
    searched = Solver(seconds=None, use_book=False).choose(Position.of(rules, turns))
    assert searched.total == hint(rules, turns, Strategy.PERFECT).total == case["perfect_total"]


def test_colours_from_nothing(ask):
    answer = ask("measure", "colours", "--strategy", "perfect", "--no-book")
    assert (answer["total"], answer["worst"], answer["exact"]) == (5625, 6, True)


@pytest.mark.parametrize(
    ("given", "total"), KNOWN["numbers_perfect_total_after_first_score"].items()
)
def test_the_book_after_any_first_guess(ask, given, total):
    answer = ask("hint", "numbers", f"9071={given}", "--strategy", "perfect")
    assert (answer["total"], answer["exact"]) == (total, True)


@settings(max_examples=60)
@given(games(list(book.BOOKS), least=1, most=2))
def test_the_book_has_every_position_and_its_guess_earns_its_total(game):
    rules, _, turns = game
    start = Position.of(rules, turns)
    if start.count > 2:
        total, guess = book.look_up(rules, start.informative)
        assert total_with(start, guess, Solver(seconds=None)) == total


@pytest.mark.parametrize("name", book.BOOKS)
def test_a_sample_of_the_book_is_derived_again(name):
    rules = parse_rules(name)
    quick = sorted(key for key, (total, _) in book.entries(name).items() if total < 700)
    for key in random.Random(4).sample(quick, 40):
        start = Position.of(rules, [parse_turn(rules, turn) for turn in key.split()])
        choice = Solver(seconds=None, use_book=False).choose(start)
        assert [choice.total, rules.write(choice.guess)] == book.entries(name)[key]


def test_the_books_two_levels_agree():
    codes = all_codes(NUMBERS)
    seconds = Symmetry.of(NUMBERS, [(0, 1, 2, 3)]).lowest(codes, 10).nonzero()[0][1:]
    for start in Position.of(NUMBERS, ()).outcomes((0, 1, 2, 3)):
        if start.count > 2:
            totals = [total_with(start, code_at(codes, index), Solver()) for index in seconds]
            assert min(totals) == book.look_up(NUMBERS, start.turns)[0]


def test_the_book_is_small():
    assert 0 < sum(path.stat().st_size for path in resource("book").iterdir()) < 1_000_000


def test_wasted_guesses_do_not_hide_a_position_from_the_book():
    assert Solver(seconds=0).choose(Position.of(NUMBERS, [OPENING] * 3)).total == 6495


@pytest.mark.parametrize("notation", ["numbers:6", "words:5", "colours:7x10"])
def test_out_of_reach_is_not_called_perfect(notation):
    choice = Solver(seconds=0.05).choose(Position.of(parse_rules(notation), ()))
    parse_rules(notation).check(choice.guess)
    assert not choice.exact


def test_a_large_game_is_exact_only_where_no_untried_guess_could_do_better():
    rules = parse_rules("colours:7x10")
    turns = [parse_turn(rules, turn) for turn in ("RYGBPWO=6,0", "RYGBPWC=6,0")]
    found = hint(rules, turns, Strategy.PERFECT)
    assert (found.remaining, found.exact) == (8, False)
    turns += [parse_turn(rules, turn) for turn in ("RRRYYYG=1,2", "BBBPPPW=1,2")]
    assert hint(rules, turns, Strategy.PERFECT).exact


def test_the_search_stops_when_asked():
    calls = []

    def progress(done):
        calls.append(done)
        if len(calls) == 300:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        measure(NUMBERS, Strategy.PERFECT, book=False, progress=progress)
    assert calls == sorted(calls)


def test_time_spent_waiting_does_not_count_against_a_proof(monkeypatch):
    waits = []
    for clock in (time.time, time.monotonic, time.perf_counter):
        monkeypatch.setattr(time, clock.__name__, lambda real=clock: real() + 60 * len(waits))
    position = Position.of(parse_rules("colours:3x4"), ())
    assert Solver(waits.append, seconds=0.5).choose(position).exact
    assert waits


@pytest.mark.parametrize(("notation", "total"), [("colours:4x5", 2463), ("colours:5x3", 816)])
def test_the_totals_that_ville_published_in_2013(ask, notation, total):
    answer = ask("measure", notation, "--strategy", "perfect", "--no-book")
    assert (answer["total"], answer["exact"]) == (total, True)
