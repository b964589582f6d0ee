"""Each way of playing has rules of its own, and its ending says who won and why."""

from contextlib import closing
from itertools import permutations

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.moves import Abandon, HandOver, apply_move
from bullscows_qt.game.players import Level, named_players
from bullscows_qt.game.setup import HeadStart, Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.way import Cast
from bullscows_qt.play import computer
from bullscows_qt.play.best_clue import ClueFinder, Narrowing
from bullscows_qt.play.flow import can_give_up
from bullscows_qt.play.own_side import own_result
from bullscows_qt.play.state import Tool
from bullscows_qt.rules import parse_rules
from tests.support.family import Family
from tests.support.matches import MISSES, NUMBERS, OTHER, PLAYERS, SECRET, arranged, code, ready


@pytest.mark.parametrize(("kind", "secret"), [("colours", "WWRB"), ("words", "TEAL")])
def test_the_computer_breaks_a_code_kept_in_the_head(ann, kind, secret):
    ann.play.chooser.play_as(ways.COMPUTER_GUESSES, parse_rules(kind).kind)
    ann.settle()
    assert "Think of" in ann.prompt
    ann.score_truly(secret)
    asked = ann.prompt
    ann.restart()
    assert ann.prompt == asked
    while not ann.view.over:
        ann.score_truly(secret)
    assert ann.view.rules.write(ann.view.board.turns[-1].guess) == secret
    assert "The computer cracked it in" in ann.ending


def test_the_computer_breaks_a_typed_code_without_being_given_it(ann, monkeypatch):
    asked, real = [], computer.computer_guess
    monkeypatch.setattr(computer, "computer_guess", lambda *a: asked.append(a) or real(*a))
    ann.play.preferences.set(motion=False)
    ann.start(arranged(ways.COMPUTER_GUESSES, limit=10, typed_secret=True))
    ann.enter("9876")
    turns = ann.view.board.turns
    assert (turns[-1].guess, len(asked)) == (code("9876"), len(turns))
    assert "9, 8, 7, 6" not in repr(asked)


@pytest.mark.parametrize(("kind", "secret"), [("colours", "WWPB"), ("words", "TEAL")])
def test_a_duel_against_the_computer_outlasts_a_restart(ann, kind, secret):
    ann.play.preferences.set(motion=False)
    ann.play.chooser.play_as(ways.DUEL_WITH_COMPUTER, parse_rules(kind).kind)
    ann.enter(secret)
    ann.restart()
    own, rivals = ann.view.boards
    assert (own.secret, ann.view.rules.write(rivals.secret)) == (None, secret)
    ann.enter(ann.match.boards[0].secret)
    assert [len(board.turns) for board in ann.view.boards] == [1, 1]
    assert ann.view.over
    assert ann.view.winners == (() if ann.view.boards[1].cracked else (0,))


def test_cracking_in_the_same_round_is_a_draw(ann):
    ann.play.preferences.set(motion=False)
    ann.play.chooser.duel(Level.FAIR)
    opening = computer.computer_guess(NUMBERS, [], Level.FAIR, ann.match.seed)
    ann.enter(opening, ann.match.boards[0].secret)
    assert "A draw" in ann.ending


def test_giving_up_a_duel_loses_it(ann):
    ann.start(ready(ways.DUEL_WITH_COMPUTER))
    ann.give_up()
    assert "Mabel wins" in ann.ending


def test_walking_out_before_the_computers_last_turn_wins_nothing(ann):
    ann.start(ready(ways.DUEL_WITH_COMPUTER))
    ann.enter(SECRET)
    assert not can_give_up(ann.view)
    assert apply_move(ann.match, Abandon()).winners == (1,)


@pytest.mark.parametrize(
    ("guesses", "told"),
    [
        ([SECRET], "Ann cracked it at guess 1."),
        ([*MISSES[:2], SECRET, OTHER], "A head start of 2 guesses is not counted"),
    ],
)
def test_a_duels_result_names_the_winner_and_explains_a_head_start(ann, guesses, told):
    ann.start(ready(ways.DUEL_WITH_FRIEND, head_start=HeadStart(0, 2)))
    ann.enter(*guesses)
    assert told in ann.ending


def test_a_party_whose_host_rotates(ann):
    ann.start(arranged(ways.PARTY, limit=2, typed_secret=True))
    assert ann.prompt.startswith("Ann, hide")
    ann.play.reader.hide("9876")
    ann.enter("0123", "1234")
    assert "Ann wins" in ann.ending
    ann.go_on()
    assert ann.prompt.startswith("Bo, hide")
    ann.play.reader.hide("9876")
    ann.settle()
    assert ann.prompt.startswith("Cy: your turn")


def test_racers_who_tie_share_the_win_and_the_next_player_starts_the_next_round(ann):
    ann.start(ready(ways.RACE, players=named_players(["Ann", "Bo"])))
    assert ann.ending.startswith("Ann's turn\nAnn, take the screen where the others cannot see")
    ann.play.controller.uncover()
    ann.enter(SECRET)
    ann.play.reader.hand_over()
    ann.enter(SECRET)
    assert "Ann and Bo share the win" in ann.ending
    ann.go_on()
    assert (ann.shown.hands_over, ann.ending[:9], ann.view.wins) == (True, "Bo's turn", (1, 1))


def test_a_racer_who_runs_out_is_told_the_last_score(ann):
    ann.start(ready(ways.RACE, limit=1))
    ann.play.controller.uncover()
    ann.enter("1234")
    assert "Ann's last guess: 1 bull, 2 cows.\nBo, take the screen" in ann.ending


def test_a_racer_who_gives_up_does_not_show_the_code_to_those_still_to_play(ann):
    ann.start(ready(ways.RACE, "1234"))
    ann.play.controller.uncover()
    ann.give_up()
    assert [board.secret for board in ann.view.boards] == [None] * 3
    assert (ann.shown.clues[1], ann.shown.hands_over) == ((), True)
    assert ann.ending.startswith("Bo's turn\nBo, take the screen")


def test_a_racers_board_is_covered_when_it_is_resumed(ann):
    ann.start(ready(ways.RACE))
    ann.play.controller.uncover()
    ann.enter("1234")
    ann.restart()
    assert (ann.shown.on_boards.moves, ann.ending[:10]) == (0, "Ann's turn")
    ann.play.controller.uncover()
    assert ann.shown.on_boards.moves == 1


@pytest.mark.parametrize("way", [ways.PARTY, ways.DUEL_WITH_FRIEND])
def test_the_best_clue_ruled_out_the_largest_share_without_cracking_the_code(ann, way):
    finder = ann.play.part(ClueFinder)
    ann.start(ready(way, limit=10))
    ann.enter("5678", "1256", "1234", "3478", SECRET)
    if not ann.view.over:
        assert finder.now is None
        ann.enter("8901")
    view, clues = ann.view, []
    for index, board in enumerate(view.boards):
        codes = list(permutations(range(10), 4))
        for row, turn in enumerate(board.turns[: len(board.turns) - board.cracked]):
            before, codes = len(codes), [each for each in codes if turn.fits(each)]
            clues.append(Narrowing(view.guesser(index, row), row, turn.guess, before, len(codes)))
    assert finder.now == min(clues, key=lambda clue: clue.after / clue.before)
    assert finder.now.row > 0


def test_a_rounds_ending_is_told_apart_from_that_of_the_series(ann):
    ann.start(ready(ways.PARTY, laps=1, round=1, wins=(0, 1, 0)))
    ann.enter(SECRET)
    assert ann.ending == "Bo wins the round!\nBo cracked it at guess 1.\nIn the lead: Bo (2 wins)"
    ann.go_on()
    ann.enter(ann.match.board.secret)
    assert ann.ending == "Champion: Bo!\nLast round: Cy cracked it at guess 1."


def test_a_duel_that_is_started_afresh_passes_the_first_move_on_too(ann):
    ann.start(ready(ways.DUEL_WITH_FRIEND, SECRET, OTHER))
    setup = ann.match.setup
    ann.play.chooser.start_as_set_up(setup)
    assert ann.match.player.name == "Bo"
    for _ in range(2):
        ann.play.reader.hide(SECRET)
    ann.enter(SECRET, SECRET)
    ann.play.occasion.new_game()
    assert ann.match.player.name == "Ann"


def test_a_party_whose_first_round_nobody_won_waits_when_another_game_starts(ann):
    ann.start(ready(ways.PARTY, "1234", limit=1, laps=1))
    ann.go_on()
    ann.start(ready(ways.SOLO))
    assert [game.match.round for game in ann.play.chooser.in_progress] == [1]


def test_a_racer_who_cracks_it_hands_over_with_no_last_score_and_no_pencil(ann):
    ann.start(ready(ways.RACE))
    ann.play.pencil.take(Tool.SYMBOL)
    assert ann.shown.entry.pencil is None
    ann.play.controller.uncover()
    ann.enter(SECRET)
    assert ann.ending.startswith("Ann cracked it in 1\nBo, take the screen")


@pytest.mark.parametrize(
    ("way", "guesses", "cheered"),
    [
        (ways.DUEL_WITH_COMPUTER, [SECRET, "1234"], True),
        (ways.DUEL_WITH_COMPUTER, ["1234", OTHER], False),
        (ways.DUEL_WITH_COMPUTER, [SECRET, OTHER], None),
        (ways.COMPUTER_GUESSES, [SECRET], True),
    ],
)
def test_the_computers_win_is_cheered_only_if_it_beat_nobody(ann, way, guesses, cheered):
    ann.start(ready(way, *guesses, typed_secret=True))
    assert ann.shown.is_good_news is cheered


def test_the_best_clue_may_leave_one_code_and_a_lone_player_has_none(ann):
    finder, guesses = ann.play.part(ClueFinder), ["4217", "4721", "1274", SECRET]
    ann.start(ready(ways.SOLO, *guesses, limit=10))
    assert finder.now is None
    ann.start(arrange(Setup(parse_rules("colours:2x2"), 10, ways.PARTY, PLAYERS[Cast.GROUP])))
    secret = ann.match.board.secret
    ann.enter(tuple(1 - colour for colour in secret), secret)
    assert (finder.now.before, finder.now.after) == (4, 1)


def test_a_past_game_says_who_won_from_each_players_own_side():
    race = ready(ways.RACE, SECRET, HandOver(), SECRET, HandOver(), "1234", SECRET)
    assert [own_result(race, side) for side in range(3)] == [
        "You shared the win with Bo",
        "You shared the win with Ann",
        "Ann and Bo shared the win",
    ]
    assert own_result(ready(ways.DUEL_WITH_COMPUTER, "1234", Abandon()), 0) == "Left unfinished"


def test_a_game_that_waits_follows_a_players_new_name(path):
    with closing(Family(path)) as family:
        ids = [family.id_of(name) for name in ("Ann", "Bo")]
        family.start(ready(ways.PARTY, "1234", players=named_players(["Ann", "Bo"], people=ids)))
        family.start(ready(ways.SOLO))
        family.rename(ids[1], "Bob")
        (waiting,) = family.data.flow.put_aside
        assert [player.name for player in waiting.match.players] == ["Ann", "Bob"]


def test_the_computer_is_not_praised_for_cracking_a_code_all_by_itself(ann):
    ann.start(ready(ways.COMPUTER_GUESSES, SECRET, typed_secret=True))
    assert "Well done" not in ann.ending


def test_a_computer_that_stands_in_hides_a_code_and_plays_the_duel_out(ann):
    ann.play.preferences.set(motion=False)
    ann.start(arranged(ways.DUEL_WITH_COMPUTER))
    ann.play.computer.stand_in(Level.CAREFUL)
    ann.settle()
    assert ann.match.over
