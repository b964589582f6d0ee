"""Choosing a game loses neither the one in progress nor one that is finished."""

import pytest

from bullscows_qt.game.ways import SET_UP_BY_PLAYERS
from tests.support.matches import OTHER, alone


@pytest.mark.parametrize("way", SET_UP_BY_PLAYERS, ids=lambda way: way.name)
def test_any_way_of_playing_puts_the_present_game_aside(ann, way):
    ann.start(alone("1234"))
    ann.play.chooser.play_as(way)
    ann.restart()
    assert (ann.view.way, ann.view.moves) == (way, 0)
    ann.play.chooser.resume(ann.play.chooser.in_progress[-1])
    assert ann.match == alone("1234")


def test_an_id_that_is_opened_twice_is_one_game_and_the_game_in_progress_waits(ann):
    ann.start(alone("1234"))
    for guess in ("5678", OTHER):
        ann.play.start_shared(alone(secret=OTHER))
        ann.enter(guess)
    assert (ann.view.moves, ann.view.over) == (2, True)
    ann.go_on()
    assert ann.view.moves == 0
    assert [game.match for game in ann.play.chooser.in_progress] == [alone("1234")]
