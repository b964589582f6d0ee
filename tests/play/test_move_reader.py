"""What a key means depends on what the person is doing."""

import pytest

from bullscows_qt.game import ways
from bullscows_qt.play.state import Task
from bullscows_qt.rules import Score, parse_rules
from tests.support.matches import SECRET, alone, arranged, code


@pytest.fixture
def helper(ann):
    """Ann has copied two rows from a game that she plays elsewhere."""
    ann.start(arranged(ways.HELPER, limit=10))
    for guess in ("1234", "5678"):
        ann.enter(guess)
        ann.score_truly(SECRET)
    return ann.play.reader


def test_an_empty_row_is_refused_unless_enter_was_pressed_twice(ann):
    ann.start(alone())
    ann.enter("1234")
    ann.play.reader.submit()
    assert not ann.refusals
    ann.clock.advance(1)
    ann.play.reader.submit()
    assert len(ann.refusals) == 1


def test_only_a_row_that_a_person_scored_can_be_corrected(ann, helper):
    helper.correct(2)
    assert (ann.shown.entry.row, ann.shown.can_cancel) == (None, False)
    assert ann.prompt.startswith("Enter the guess that you played.")
    helper.correct(1)
    assert (ann.prompt[:15], ann.shown.can_cancel) == ("Change guess 2,", True)
    ann.start(alone("1234"))
    helper.correct(0)
    assert ann.shown.entry.row is None


def test_a_hint_that_is_on_its_way_does_not_overwrite_a_correction(ann, helper):
    ann.play.adviser.hint(lambda hint: None)
    helper.correct(0)
    ann.settle()
    assert (ann.shown.draft.symbols, ann.match.hints_taken) == (code("1234"), 0)


def test_a_guess_that_waits_for_its_score_takes_no_keys_and_can_be_taken_back(ann, helper):
    ann.enter("9012")
    helper.type_text("3")
    assert ann.shown.draft.symbols == ()
    helper.cancel()
    ann.settle()
    assert (ann.view.board.pending, ann.shown.draft.symbols) == (None, code("9012"))


def test_the_computers_guess_cannot_be_taken_back(ann):
    ann.start(arranged(ways.COMPUTER_GUESSES))
    ann.play.reader.cancel()
    assert ann.shown.task is Task.SCORE


def test_a_crack_that_contradicts_an_earlier_score_is_not_cheered(ann, helper):
    ann.enter("1235")
    helper.score(Score(4, 0))
    uncounted = ann.play.state
    assert (uncounted.view.over, uncounted.is_good_news) == (True, None)


@pytest.mark.parametrize(("word", "unlisted"), [("TEAL", False), ("XQZJ", True)])
def test_a_code_from_the_head_is_shown_even_if_the_list_lacks_it(ann, word, unlisted):
    rules, shown = parse_rules("words"), []
    ann.play.reader.revealed.connect(lambda *news: shown.append(news))
    ann.play.chooser.play_as(ways.COMPUTER_GUESSES, rules.kind)
    ann.settle()
    ann.play.reader.begin_reveal()
    assert (ann.prompt[:19], ann.shown.can_cancel) == ("Enter the real code", True)
    ann.enter(word)
    assert shown == [(rules.read(word), unlisted)]
