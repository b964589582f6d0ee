"""Build a guess leads from the groups to the symbols, and then to the places."""

import random
import statistics
from dataclasses import replace

import pytest

from bullscows_qt.features.coach.build_steps import prepare
from bullscows_qt.features.coach.build_wording import lookalikes_advice
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Rules, Score, Turn, parse_rules
from bullscows_qt.text.tiles import in_words
from bullscows_qt.word_lists.lists import ANY_LETTERS, WordList
from tests.support.pupil import Pupil


@pytest.fixture
def pupil(ann):
    return Pupil(ann)


def begin(pupil, notation, secret, *guesses):
    rules = parse_rules(notation)
    pupil.person.start(solo(rules, rules.read(secret)))
    pupil.person.enter(*guesses)
    pupil.begin()


def panels(pupil):
    rules = pupil.advice.rules
    return [
        (p.title, rules.write([c.symbol for c in p.choices]), in_words(rules, p.caption))
        for p in pupil.advice.panels
    ]


def retype(pupil, row):
    rules = pupil.advice.rules
    cells = tuple(None if each == "_" else rules.symbol(each) for each in row)
    pupil.do(pupil.person.play.reader.edit, Draft(cells))
    return pupil.text


def test_from_two_rows_to_a_guess_that_fits(pupil):
    begin(pupil, "numbers", "9165", "1234", "5678")
    assert panels(pupil) == [
        ("One of these", "1234", "From row 1"),
        ("Two of these", "5678", "From row 2"),
        ("One of these", "90", "The only digits left"),
    ]
    assert [taken.kind for taken in pupil.person.match.helps] == [Help.NUDGE]
    pupil.type("2590")
    assert [panel.met for panel in pupil.advice.panels] == [True, False, False]
    assert pupil.text == "Row 2 needs two of 5, 6, 7 and 8, and you have one."
    pupil.click(2, "0")
    assert pupil.text == "Good so far. Take one more from row 2."
    pupil.click(1, "6")
    pupil.click(0, "3")  # In a full row it replaces the 2.
    pupil.click(0, "2")
    assert pupil.row == "5962"
    pupil.press("Now the places")
    pupil.click(0, "5")
    assert pupil.text == "Row 2 has no bulls, so 5 cannot be 1st."
    assert (pupil.advice.lit, pupil.advice.spoken.endswith(pupil.text)) == ([(1, 0)], True)
    pupil.click(1, "5")
    assert pupil.row == "_5__"
    assert "no room for 7" in retype(pupil, "75__")
    assert "no bulls in row 1 and row 2" in retype(pupil, "9_5_")
    pupil.press("Choose again")
    assert (pupil.row, len(pupil.advice.panels)) == ("5962", 3)
    assert "could be the code" in retype(pupil, "2569")


def test_symbols_that_suit_every_group_may_have_no_arrangement(pupil):
    begin(pupil, "numbers", "6582", "6480", "1580")
    pupil.type("5874")
    assert False not in [panel.met for panel in pupil.advice.panels]
    assert pupil.advice.offer is None
    assert pupil.text.endswith("But you cannot have 4 in 2nd and 5 in 2nd at once.")


def test_a_refused_tile_stays_in_sight_when_there_are_more_groups_than_fit(pupil):
    begin(pupil, "numbers", "3627", "9671", "1680", "2694", "2970")
    assert retype(pupil, "6734") == "Row 4 needs two of 2, 9, 7 and 0, and you have one."
    assert [choice.symbol for choice in pupil.choices if choice.faulty] == [4]
    assert len(pupil.advice.panels) == 5


def test_each_copy_of_a_colour_is_counted(pupil):
    begin(pupil, "colours", "BRBB", "RRGG")
    assert [panel[:2] for panel in panels(pupil)] == [
        ("One of these", "RG"),
        ("Three of these", "YBPW"),
    ]
    rows = []
    for _ in range(4):
        pupil.click(1, "B")
        rows.append(pupil.row)
    assert rows == ["B___", "BB__", "BBB_", "____"]
    assert "allows only one of" in retype(pupil, "RR__")


def test_words_lead_to_a_pattern_and_the_typed_word_is_checked(pupil):
    begin(pupil, "words", "COAT", "RATE", "SOIL")
    assert retype(pupil, "QZ__") == "The rows leave room for only one of Q and Z."
    assert retype(pupil, "Q___") == "No familiar word that fits the rows has Q."
    retype(pupil, "ATO_")
    pupil.press("Now the places")
    assert pupil.text == "For its bulls, row 2 needs O in 2nd."
    assert retype(pupil, "_O__").startswith("Think of a word with O in 2nd, and A and T somewhere")
    pupil.press("Give me a letter")
    pupil.press("Give me a letter")
    assert pupil.advice.offer is None and pupil.row.count("_") == 1
    assert retype(pupil, "ZOAT") == "That is not a word that I know."
    assert "row 1" in retype(pupil, "MOTH").lower()
    assert "could be the code" in retype(pupil, "BOAT")


def test_lookalikes_are_told_apart_unless_the_player_would_rather_try_to_win(pupil):
    begin(pupil, "numbers", "1239", "1234", "1235")
    assert panels(pupil)[0][:2] == ("One of these goes 4th", "06789")
    assert "rules out only 6" in retype(pupil, "1236")
    assert "the same score" in retype(pupil, "4523")
    assert "Press Guess" in retype(pupil, "4678")
    assert [panel[:2] for panel in panels(pupil)] == [
        ("0 bulls, 0 cows", "09"),
        ("0 bulls, 1 cow", "67"),
        ("1 bull, 0 cows", "8"),
    ]
    pupil.press("Try to win")
    assert panels(pupil)[0] == ("All of these", "123", "Sure to be in")


def test_where_any_letters_may_be_guessed_any_letters_tell_lookalikes_apart():
    words = replace(WordList.of("own", "BAT\nCAT\nHAT\nHUB\nMAT\nRAT\n"), guesses=ANY_LETTERS)
    rules = Rules.of_words(3, words)
    _, lookalikes = prepare(rules, (Turn(rules.read("CAT"), Score(2, 0)),), None, unwatched)
    advice = lookalikes_advice(rules, lookalikes, Draft(rules.read("BHU")))
    assert advice.text.endswith("Press Guess.")


def test_it_stops_at_the_next_guess_and_an_opening_is_not_help(pupil):
    begin(pupil, "numbers", "9165")
    assert "no repeats" in retype(pupil, "11__")
    assert "fine start" in retype(pupil, "1234")
    pupil.person.enter("1234")
    pupil.advice = None
    pupil.type("5")
    assert (pupil.advice, bool(pupil.person.match.helps)) == (None, False)


@pytest.mark.parametrize(
    ("notation", "games", "most"), [("numbers", 30, 5.7), ("colours", 30, 4.9)]
)
def test_a_pupil_who_only_follows_the_card_plays_well(pupil, notation, games, most):
    rules, rng, lengths = parse_rules(notation), random.Random(1), []
    for _ in range(games):
        for guess, proposed in pupil.play_game(rules, rng):
            assert proposed or all(turn.fits(guess) for turn in pupil.person.view.board.turns)
            assert len(pupil.advice.panels) <= 5
        lengths.append(len(pupil.person.view.board.turns))
    assert statistics.mean(lengths) < most
