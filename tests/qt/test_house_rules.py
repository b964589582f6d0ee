"""Words with repeated letters, and the digits 1 to 9, through every feature."""

import pytest
from PySide6.QtGui import QGuiApplication

from bullscows_qt.features.friends.terms import Terms
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game import ways
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.rules import parse_rules
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.friends import terms

GAMES = [
    ("words:5+repeats", "SPEED", "GEESE", "1 bull, 2 cows"),
    ("numbers:4x9", "9182", "1289", "1 bull, 3 cows"),
]
NOTATIONS = [game[0] for game in GAMES]


@pytest.mark.parametrize(("notation", "secret", "guess", "scored"), GAMES)
def test_a_game_with_help_a_restart_a_review_and_an_id(game, notation, secret, guess, scored):
    game.start(notation, secret).guess(guess)
    game.reopen()
    assert game.history == [f"{guess}: {scored}"]
    game.click("Nudge")
    game.settle()
    while not game.match.over:
        game.hint()
        game.press("Return")
    assert game.match.board.cracked
    game.run(game.commands["copy_id"])
    assert open_id(QGuiApplication.clipboard().text()) == game.match.unplayed()
    game.click("Review")
    game.settle()
    assert len(game.play.reviewer.rows(*game.match.clues(0))) == game.match.moves
    game.press("Escape", "Ctrl+N")
    assert (str(game.match.rules), game.match.moves) == (notation, 0)


def test_they_are_chosen_in_the_options_and_the_defaults_stay(game):
    assert game.match.rules.alphabet == "0123456789"
    game.set_up("solo", no_zero=True)
    assert str(game.match.rules) == "numbers:4x9"
    assert "from 1 to 9" in game.message
    game.type("0")
    assert "Use 1 to 9" in game.message
    assert len(game.page.pad.keys.pegs) == 9
    game.press("Ctrl+3")
    game.guess("SEED")
    assert "E is repeated" in game.message
    game.set_up("duel", "Words", repeats=True, preset="5 letters").guess("SPEED", "GEESE")
    game.settle()
    assert (str(game.match.rules), game.match.moves) == ("words:5+repeats", 2)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_puzzles(game, notation):
    rules = parse_rules(notation)
    game.chooser.remember(Setup(rules, None, PUZZLE))
    game.play.part(Puzzles).start(Difficulty.MEDIUM, rules.kind)
    game.settle()
    assert (game.match.way, str(game.match.rules)) == (ways.PUZZLE, notation)
    assert open_id(game_id(game.match)) == game.match
    game.activate()
    game.win()
    game.click("Solution")
    game.settle()
    assert "\n1 of " in game.text()


@pytest.mark.parametrize(("notation", "secret", "guess", "scored"), GAMES)
def test_the_command_line(ask, notation, secret, guess, scored):
    given = ask("score", notation, secret, guess)
    turn = f"{guess}={given['bulls']},{given['cows']}"
    assert f"{given['bulls']} bull, {given['cows']} cows" == scored
    hint = ask("hint", notation, turn)["guess"]
    assert ask("score", notation, hint, guess) == given
    for step in ask("explain", notation, turn)["steps"]:
        for fact in step["facts"]:
            where = secret if fact["place"] is None else secret[fact["place"] - 1]
            assert (fact["symbol"] in where) == fact["present"]
    assert ask("measure", notation)["codes"] == parse_rules(notation).count
    assert str(open_id(ask("daily", notation)["id"]).rules) == notation


@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_friend_far_away_gets_the_same_rules(notation):
    setup = Terms.of(terms(notation)).guests_setup("Bo", "Ann", SHIPPED)
    assert setup.rules == parse_rules(notation)


def test_the_first_release_is_told_that_an_id_without_zero_is_newer():
    assert parse_rules("numbers:4x9").count == 9 * 8 * 7 * 6
    assert game_id(solo(parse_rules("numbers:4x9"))).startswith("BC2-")
    assert game_id(solo(parse_rules("numbers"))).startswith("BC1-")
