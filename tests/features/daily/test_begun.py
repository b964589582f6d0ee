"""A game that can be opened again keeps the help that was taken, and a daily keeps its day."""

from datetime import date

import pytest

from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.daily.occasion import Daily
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.features.friends.by_message import open_link
from bullscows_qt.features.friends.links import Attempt, Link
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import SOLO
from tests.support.matches import NUMBERS, SECRET, alone, code


def challenge(*guesses):
    link = Link(alone(), Attempt("Bo", guesses or None))
    return lambda ann: ann.play.chooser.choose(
        lambda flow: open_link(flow, ann.data.lists, link, "Ann")
    )


def open_daily(ann, number=9):
    ann.play.start_shared(daily(NUMBERS, date(2026, 5, number)))


def open_by_id(ann):
    ann.play.start_shared(alone())


def new_game(ann):
    ann.play.occasion.new_game()


def another_game(ann):
    ann.play.chooser.play_as(SOLO)


def win(ann):
    ann.settle()
    ann.enter(ann.match.board.secret)


def streak(ann):
    return ann.play.part(Daily).streaks("numbers", ann.read(daily_results, "numbers"))[0]


@pytest.mark.parametrize("open_it", [open_daily, open_by_id, challenge(), challenge(code(SECRET))])
@pytest.mark.parametrize(
    ("kind", "leave"), list(zip(Help, [new_game, another_game] * 2, strict=True))
)
def test_help_before_any_guess_still_counts_when_the_game_is_opened_again(
    ann, open_it, kind, leave
):
    open_it(ann)
    ann.play.controller.take_help(kind)
    leave(ann)
    ann.restart()
    open_it(ann)
    win(ann)
    assert category(ann.match) is Category.ASSISTED
    assert ann.match.was_helped(ann.match.seat_here.player)


def test_help_is_not_wiped_out_by_giving_up_for_good(ann):
    open_by_id(ann)
    ann.play.controller.take_help(Help.HINT)
    new_game(ann)
    ann.play.chooser.give_up(ann.data.flow.put_aside[0], for_good=True)
    open_by_id(ann)
    assert (category(ann.match), ann.outcomes()[0]) == (Category.REPLAYED, "abandoned")


def test_help_is_not_wiped_out_by_opening_the_code_in_another_way(ann):
    challenge()(ann)
    ann.play.controller.take_help(Help.HINT)
    open_by_id(ann)
    assert category(ann.match) is Category.REPLAYED


@pytest.fixture(params=[[], ["0123"]], ids=["untouched", "with a guess"])
def begun(ann, clock, request):
    """Ann has won eight days, and began the ninth just before the midnight that has now passed."""
    for number in range(1, 9):
        clock(f"2026-05-0{number} 12:00")
        open_daily(ann, number)
        win(ann)
    clock("2026-05-09 23:59")
    open_daily(ann)
    ann.enter(*request.param)
    clock("2026-05-10 00:05")


@pytest.mark.usefixtures("begun")
def test_yesterdays_daily_holds_the_streak_even_while_todays_is_played(ann):
    assert streak(ann) == 8
    open_daily(ann, 10)
    win(ann)
    ann.restart()
    assert (streak(ann), list(ann.play.part(Daily).begun("numbers"))) == (9, [date(2026, 5, 9)])
    open_daily(ann, 9)
    win(ann)
    assert streak(ann) == 10


@pytest.mark.usefixtures("begun")
def test_it_holds_the_streak_no_longer_once_it_is_overdue(ann, clock):
    for number, days in ((10, 9), (11, 10), (12, 3)):
        clock(f"2026-05-{number} 12:00")
        open_daily(ann, number)
        win(ann)
        assert streak(ann) == days


@pytest.mark.usefixtures("begun")
def test_giving_it_up_ends_the_streak(ann):
    another_game(ann)
    ann.play.chooser.give_up(ann.data.flow.put_aside[0], for_good=True)
    assert streak(ann) == 0
