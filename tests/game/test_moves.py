"""What each move does, and who may make it when."""

from dataclasses import replace

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.match import HelpTaken, Outcome, Phase
from bullscows_qt.game.moves import (
    Abandon,
    Correct,
    GiveScore,
    GiveUp,
    Guess,
    HandOver,
    Hide,
    TakeBack,
    TakeHelp,
    apply_move,
)
from bullscows_qt.game.players import Location, Player
from bullscows_qt.game.way import Extra, Help
from bullscows_qt.rules import Reason, Score, Turn
from tests.support.matches import (
    OTHER,
    SECRET,
    a_puzzle,
    alone,
    arranged,
    code,
    play,
    ready,
    refusal,
)

HERE, COMPUTER, REMOTE = Location.HERE, Location.COMPUTER, Location.REMOTE
FAR_APART = (Player("Ann"), Player("Bo", remote=True))
GUESS, NOTHING = Guess(code("8901")), GiveScore(Score(0, 0))


def turn(text, bulls, cows):
    return Turn(code(text), Score(bulls, cows))


def test_a_stored_secret_scores_a_guess_at_once():
    match = alone("1234")
    assert (match.board.turns, match.board.pending) == ((turn("1234", 1, 2),), None)
    assert (match.phase, match.outcome, match.winners) == (Phase.GUESS, None, ())


def test_the_last_guess_can_still_win():
    assert alone("1234", SECRET, limit=2).outcome is Outcome.WON
    assert alone("1234", "5678", limit=2).outcome is Outcome.LOST
    assert alone("1234", "5678", limit=None).outcome is None


def test_a_guess_must_be_legal_and_new():
    with refusal(Reason.REPEATED_DIGIT):
        alone("1123")
    with refusal(Reason.ALREADY_PLAYED, number=2):
        alone("1234", "5678", "5678")


@pytest.mark.parametrize("move", [GUESS, GiveUp(), TakeHelp(Help.HINT), NOTHING, HandOver()])
def test_nothing_is_played_after_the_end(move):
    with refusal(Reason.GAME_OVER):
        alone(SECRET, move)


@pytest.mark.parametrize("move", [Hide(code(OTHER)), NOTHING, TakeBack(), HandOver()])
def test_a_move_for_another_step_is_out_of_turn(move):
    with refusal(Reason.OUT_OF_TURN):
        alone(move)


def test_abandoning_ends_only_a_game_that_is_not_over():
    assert alone(GiveUp()).outcome is Outcome.GAVE_UP
    assert play(arranged(ways.DUEL_WITH_FRIEND), Abandon()).outcome is Outcome.ABANDONED
    assert alone(SECRET, Abandon()) == alone(SECRET)


def far_duel(*moves):
    return play(arranged(ways.DUEL_WITH_FRIEND, players=FAR_APART), *moves)


HIDDEN = (Hide(code(OTHER)), Hide(code(SECRET)))
TURNS = {
    "a person guesses": (alone, GUESS, HERE),
    "a person asks for help": (alone, TakeHelp(Help.HINT), HERE),
    "a person gives up": (alone, GiveUp(), HERE),
    "the computer guesses": (lambda: ready(ways.DUEL_WITH_COMPUTER, "1234"), GUESS, COMPUTER),
    "a person scores": (lambda: ready(ways.COMPUTER_GUESSES, "1234"), NOTHING, HERE),
    "a person takes back": (lambda: ready(ways.HELPER, "1234"), TakeBack(), HERE),
    "the evasive host scores": (lambda: ready(ways.EVASIVE_HOST, "1234"), NOTHING, COMPUTER),
    "an outsider hides": (
        lambda: arranged(ways.COMPUTER_GUESSES, typed_secret=True),
        HIDDEN[0],
        HERE,
    ),
    "the near side hides": (far_duel, HIDDEN[0], HERE),
    "the far side hides": (lambda: far_duel(HIDDEN[0]), HIDDEN[1], REMOTE),
    "the near side guesses": (lambda: far_duel(*HIDDEN), GUESS, HERE),
    "the far side guesses": (lambda: far_duel(*HIDDEN, "1234"), GUESS, REMOTE),
    "the far side gives up": (lambda: far_duel(*HIDDEN, "1234"), GiveUp(), REMOTE),
    "the far side is helped": (lambda: far_duel(*HIDDEN, "1234"), TakeHelp(Help.NUDGE), REMOTE),
    "the far side scores": (lambda: play(far_duel(*HIDDEN).view_for(0), "1234"), NOTHING, REMOTE),
}


@pytest.mark.parametrize("case", TURNS)
def test_a_move_is_taken_only_from_where_it_is_awaited(case):
    make, move, awaited = TURNS[case]
    match = make()
    assert match.waits_for is awaited
    assert apply_move(match, move, awaited) == apply_move(match, move) != match
    for source in set(Location) - {awaited}:
        with refusal(Reason.OUT_OF_TURN):
            apply_move(match, move, source)


def test_an_ending_waits_for_the_person_here():
    assert ready(ways.EVASIVE_HOST, GiveUp()).waits_for is HERE
    assert far_duel(*HIDDEN, GiveUp()).waits_for is HERE


def test_each_side_hides_the_code_that_the_other_guesses_at():
    match = arranged(ways.DUEL_WITH_FRIEND)
    assert (match.phase, match.board_to_hide) == (Phase.HIDE, 1)
    with refusal(Reason.OUT_OF_TURN):
        play(match, "1234")
    with refusal(Reason.REPEATED_DIGIT):
        play(match, Hide(code("1123")))
    match = play(match, *HIDDEN)
    assert [(board.host, board.secret) for board in match.boards] == [
        (1, code(SECRET)),
        (0, code(OTHER)),
    ]
    assert match.phase is Phase.GUESS


def test_a_persons_score_must_be_possible():
    waiting = ready(ways.COMPUTER_GUESSES, "1234")
    assert (waiting.phase, waiting.board.pending, waiting.moves) == (Phase.SCORE, code("1234"), 0)
    with refusal(Reason.LONE_COW):
        play(waiting, GiveScore(Score(3, 1)))
    board = play(waiting, GiveScore(Score(4, 0))).board
    assert (board.pending, board.secret, board.answer) == (None, None, code("1234"))


def test_only_an_evasive_host_changes_its_code():
    evade = GiveScore(Score(0, 0), code("5678"))
    assert ready(ways.EVASIVE_HOST, "1234", evade).board.answer == code("5678")
    assert ready(ways.EVASIVE_HOST, "1234", NOTHING).board.answer == code(SECRET)
    with refusal(Reason.NOT_IN_THIS_GAME):
        ready(ways.HELPER, "1234", evade)


def test_only_the_helper_takes_a_guess_back():
    assert ready(ways.HELPER, "1234", TakeBack()) == ready(ways.HELPER)
    with refusal(Reason.NOT_IN_THIS_GAME):
        ready(ways.COMPUTER_GUESSES, "1234", TakeBack())


def test_the_helper_has_nobody_to_give_up_to():
    with refusal(Reason.NOT_IN_THIS_GAME):
        ready(ways.HELPER, GiveUp())


ONE_COW = GiveScore(Score(0, 1))
ROWS = [turn(text, 0, 1) for text in ("1234", "5678", "1256")]


def scored_by_hand(*moves):
    rows = ("1234", ONE_COW, "5678", ONE_COW, "1256", ONE_COW)
    return ready(ways.HELPER, *rows, *moves, limit=None)


@pytest.mark.parametrize(
    ("changes", "rows"),
    [
        ([(1, turn("5678", 1, 1))], [ROWS[0], turn("5678", 1, 1), ROWS[2]]),
        ([(0, None), (1, None)], [ROWS[2]]),
        ([(0, None), (2, turn("8901", 0, 2))], [ROWS[1], turn("8901", 0, 2)]),
        ([(1, turn("5678", 4, 0))], [ROWS[0], turn("5678", 4, 0)]),
    ],
    ids=["rescored", "two deleted", "deleted and changed", "cracked earlier"],
)
def test_corrections(changes, rows):
    match = apply_move(scored_by_hand("3478"), Correct(tuple(changes)), HERE)
    assert (list(match.board.turns), match.board.pending) == (rows, None)


@pytest.mark.parametrize(
    ("row", "new", "reason"),
    [
        (3, None, Reason.OUT_OF_TURN),
        (-1, None, Reason.OUT_OF_TURN),
        (0, turn("5678", 0, 0), Reason.ALREADY_PLAYED),
        (0, turn("1123", 0, 0), Reason.REPEATED_DIGIT),
        (0, turn("1234", 3, 1), Reason.LONE_COW),
    ],
)
def test_corrections_that_will_not_do(row, new, reason):
    with refusal(reason):
        scored_by_hand(Correct(((row, new),)))


def test_a_correction_reopens_a_game():
    assert scored_by_hand(Abandon(), Correct(((0, None),))).phase is Phase.GUESS


def test_only_the_person_who_scored_may_correct():
    with refusal(Reason.NOT_IN_THIS_GAME):
        alone("1234", Correct(((0, None),)))
    for source in (COMPUTER, REMOTE):
        with refusal(Reason.NOT_IN_THIS_GAME):
            apply_move(scored_by_hand(), Correct(((0, None),)), source)


def test_wrong_scores_are_given_as_they_should_have_been():
    assert scored_by_hand().board.wrong_scores(code("9035")) == {0: turn("1234", 1, 0)}


def test_help_belongs_to_a_player_and_a_move():
    hint, nudge = TakeHelp(Help.HINT), TakeHelp(Help.NUDGE)
    match = ready(ways.PARTY, hint, hint, "1234", "5678", nudge, "1256", hint, limit=9)
    assert match.helps == {
        HelpTaken(0, 0, Help.HINT),
        HelpTaken(2, 2, Help.NUDGE),
        HelpTaken(0, 3, Help.HINT),
    }
    assert [match.was_helped(player) for player in range(3)] == [True, False, True]
    assert match.hints_taken == 2


@pytest.mark.parametrize("kind", [Help.HINT, Help.FILL_NOTES, Help.LIST_CODES])
def test_a_puzzle_offers_no_help_that_would_be_the_answer(kind):
    with refusal(Reason.NOT_IN_THIS_GAME):
        play(a_puzzle(), TakeHelp(kind))
    assert play(a_puzzle(), TakeHelp(Help.NUDGE)).was_helped(0)


def test_turning_hints_off_takes_away_all_help_and_the_count():
    match = ready(ways.DUEL_WITH_FRIEND)
    strict = replace(match, setup=replace(match.setup, hints=False))
    lost = {what for what in (*Help, *Extra) if match.allows(what) and not strict.allows(what)}
    assert lost == {*Help, Extra.COUNT}


def test_what_counts_as_begun():
    assert not a_puzzle().begun
    assert not alone(TakeHelp(Help.HINT)).begun
    assert not ready(ways.COMPUTER_GUESSES, "1234").begun
    assert not ready(ways.EVASIVE_HOST).begun
    assert ready(ways.EVASIVE_HOST, "1234").begun
    assert alone("1234").begun


def test_a_match_can_be_seen_as_it_began():
    assert alone(TakeHelp(Help.HINT), "1234", GiveUp()).unplayed() == alone()
    assert play(a_puzzle(), OTHER).unplayed() == a_puzzle()
    assert ready(ways.HELPER, "1234").unplayed() == ready(ways.HELPER)
