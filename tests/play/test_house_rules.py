"""Words with repeated letters, and the digits 1 to 9, through every feature."""

import pytest

from bullscows_qt.features.coach.coach import Coach
from bullscows_qt.features.coach.questions import to_solve
from bullscows_qt.features.friends.terms import Terms
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules
from bullscows_qt.text.wording import score_text
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.friends import terms

GAMES = [
    ("words:5+repeats", "SPEED", "GEESE", "1 bull, 2 cows"),
    ("numbers:4x9", "9182", "1289", "1 bull, 3 cows"),
]
NOTATIONS = [game[0] for game in GAMES]


@pytest.mark.parametrize(("notation", "secret", "guess", "scored"), GAMES)
def test_a_game_with_help_a_restart_a_review_and_an_id(ann, notation, secret, guess, scored):
    rules = parse_rules(notation)
    ann.start(solo(rules, rules.read(secret)))
    ann.enter(guess)
    ann.restart()
    assert [score_text(turn.score) for turn in ann.view.board.turns] == [scored]
    coach, reviewer = ann.play.part(Coach), ann.play.reviewer
    coach.climb()
    ann.settle()
    while not ann.view.over:
        coach.hint()
        ann.settle()
        ann.play.reader.submit()
        ann.settle()
    assert ann.view.board.cracked
    assert open_id(game_id(ann.match)) == ann.match.unplayed()
    assert len(reviewer.rows(*ann.shown.clues)) == ann.view.moves
    ann.play.occasion.new_game()
    assert (ann.match.rules, ann.match.moves) == (rules, 0)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_puzzles(ann, notation):
    rules = parse_rules(notation)
    ann.play.chooser.remember(Setup(rules, None, PUZZLE))
    ann.play.part(Puzzles).start(Difficulty.MEDIUM, rules.kind)
    ann.settle()
    assert (ann.view.way, str(ann.view.rules)) == (PUZZLE, notation)
    assert open_id(game_id(ann.match)) == ann.match
    assert to_solve(*ann.shown.clues, unwatched).answer == ann.match.board.secret
    ann.enter(ann.match.board.secret)
    assert ann.view.board.cracked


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
