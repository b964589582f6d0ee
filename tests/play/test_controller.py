"""A score is shown only once its guess is on the disk."""

from bullscows_qt.play.state import Change
from tests.support.matches import alone


def test_a_score_waits_for_a_slow_disk_and_is_then_told_with_what_came_since(ann):
    ann.start(alone())
    told = []
    with ann.slow_disk():
        ann.enter("1234")
        ann.play.controller.changed.connect(told.append)
        ann.play.reader.type_text("56")
        assert (ann.view.moves, told) == (0, [])
    (change,) = told
    assert Change.SCORED in change
    assert (ann.view.moves, ann.shown.draft.symbols) == (1, (5, 6))


def test_a_disk_that_does_not_answer_is_reported_and_play_goes_on(ann):
    ann.start(alone())
    stalls = []
    ann.play.controller.stalled.connect(lambda: stalls.append(ann.view.moves))
    with ann.slow_disk():
        ann.enter("1234")
        ann.clock.advance(1)
        assert (stalls, ann.view.moves) == ([], 0)
        ann.clock.advance(1)
        assert (stalls, ann.view.moves) == ([0], 1)
    ann.restart()
    assert ann.match == alone("1234")


def test_opening_a_game_that_has_rows_is_not_told_as_a_score(ann):
    told = []
    ann.play.controller.on(Change.SCORED, lambda: told.append(ann.view.moves))
    ann.start(alone("1234"))
    ann.enter("5678")
    assert told == [2]
