"""The loser of a duel may finish their code, and nothing that was decided changes."""

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.moves import GiveUp, Guess, HandOver
from bullscows_qt.game.players import Location, named_players
from bullscows_qt.game.way import Help
from bullscows_qt.play.ending_wording import finishing_text
from bullscows_qt.play.flow import can_give_up
from bullscows_qt.rules import Reason
from tests.support.matches import MISSES, OTHER, SECRET, code, ready

TWO = named_players(["Ann", "Bo"])


def stored(person):
    person.play.controller.flush()
    person.settle()
    queries = (
        "SELECT setup, turns, outcome, hints, guesses, sequence, charged FROM matches",
        "SELECT * FROM seats",
    )
    return [person.store.read(lambda db, q=q: list(map(tuple, db.execute(q)))) for q in queries]


def lose(ann, **terms):
    """Bo is left with OTHER to find."""
    ann.start(ready(ways.DUEL_WITH_FRIEND, **terms))
    ann.enter(SECRET, "1234")


def test_finishing_goes_past_the_limit_and_changes_no_result_or_record(ann):
    lose(ann, limit=2, best_of=3)
    duel, ending, rows = ann.match, ann.ending, stored(ann)
    assert (ann.shown.may_finish, ann.view.boards[1].answer) == (True, None)
    ann.play.controller.finish_code()
    ann.play.controller.take_help(Help.HINT)
    ann.enter("1234")
    assert ann.refusals == [Reason.ALREADY_PLAYED]
    ann.enter(*MISSES[1:4])
    assert (ann.view.boards[1].answer, can_give_up(ann.view)) == (None, False)
    assert len(ann.shown.on_boards.boards[1].turns) == 4
    ann.enter(OTHER)
    assert finishing_text(ann.shown) == "Bo finished the code at guess 5."
    assert (ann.match, ann.view, ann.ending, stored(ann)) == (duel, duel, ending, rows)
    ann.go_on()
    assert (ann.view.wins, ann.shown.finishing) == ((1, 0), None)


@pytest.mark.parametrize("tries", [False, True])
def test_the_code_is_shown_only_when_it_is_asked_for(ann, tries):
    lose(ann, best_of=3)
    ann.restart()
    if tries:
        ann.play.controller.finish_code()
        ann.enter("5678")
    assert ann.shown.on_boards.boards[1].answer is None
    ann.play.controller.show_code()
    assert (ann.view.over, ann.view.boards[1].answer) == (True, code(OTHER))


@pytest.mark.parametrize(
    "match",
    [
        lambda: ready(ways.DUEL_WITH_FRIEND, SECRET, OTHER),
        lambda: ready(ways.DUEL_WITH_FRIEND, "1234", GiveUp()),
        lambda: ready(ways.DUEL_WITH_COMPUTER, SECRET, "1234"),
        lambda: ready(ways.RACE, "1234", HandOver(), SECRET, limit=1, players=TWO),
    ],
    ids=["a draw", "given up", "the computer lost", "a race"],
)
def test_no_other_ending_holds_a_code_back(ann, match):
    ann.start(match())
    assert (ann.view, ann.shown.finishing) == (ann.match, None)


def test_a_duel_is_judged_once_and_by_its_own_guesses_however_soon_the_loser_plays_on(ann):
    judged = []
    ann.play.judge.judged.connect(judged.append)
    ann.start(ready(ways.DUEL_WITH_COMPUTER, limit=10))
    ann.play.controller.play(Guess(code("1234")))
    ann.play.controller.play(Guess(code(OTHER)), Location.COMPUTER)
    ann.play.controller.finish_code()
    ann.enter("5678", SECRET)
    assert [len(each.rows) for each in judged] == [1]
    assert ann.play.judge.now.assessment == judged[0].assessment
