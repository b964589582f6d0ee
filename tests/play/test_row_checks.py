"""Every row answers the guess that is being typed."""

import random
from dataclasses import replace

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.checking import check_rows, has_checks
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Turn, parse_code, parse_rules, score
from bullscows_qt.text.check_wording import pairs_text, spoken_checks
from tests.support.matches import ready

NUMBERS = parse_rules("numbers")


def checks_of(person):
    return person.shown.row_checks(person.play.preferences.now.check_rows)


@pytest.fixture
def playing(ann):
    ann.start(solo(NUMBERS, parse_code(NUMBERS, "2859")))
    ann.enter("1234", "5678")
    return ann


@pytest.mark.parametrize("notation", ["numbers", "colours", "colours:6x3"])
def test_the_pairs_make_the_score_and_use_no_symbol_twice(notation):
    rules, rng = parse_rules(notation), random.Random(1)
    for _ in range(300):
        secret, played, typed = (rules.random_code(rng) for _ in range(3))
        turn = Turn(played, score(secret, played))
        (check,) = check_rows(rules, [turn], Draft.of(rules.length, typed))
        bulls = sum(pair.is_bull for pair in check.pairs)
        assert (bulls, len(check.pairs) - bulls) == check.would == score(typed, played)
        assert check.fits == (check.would == turn.score)
        assert all(played[pair.in_row] == typed[pair.in_guess] for pair in check.pairs)
        assert all(len(set(side)) == len(side) for side in zip(*check.pairs, strict=True))


def test_a_full_row_is_answered_and_may_be_played_all_the_same_with_no_help_counted(playing):
    playing.play.reader.type_text("259")
    assert checks_of(playing) == ()
    playing.play.reader.type_text("0")
    checks = checks_of(playing)
    assert spoken_checks(checks) == "Row 2: Yours would get 1 cow"
    assert pairs_text(NUMBERS, 1, parse_code(NUMBERS, "5678"), checks[1]) == (
        "If yours were the code, row 2 would get 1 cow (5)."
    )
    playing.enter("2590")
    assert (playing.view.moves, playing.refusals, bool(playing.match.helps)) == (3, [], False)


def test_a_forbidden_repeat_gets_no_answer(playing):
    playing.play.reader.type_text("2559")
    assert checks_of(playing) == ()


def test_the_switch_rules_at_one_computer_if_the_terms_of_a_contest_allow():
    def checked(way, switched_on, hints=True, far=False):
        match = ready(way)
        if far:
            players = match.players[0], replace(match.players[1], remote=True)
            match = replace(match, setup=replace(match.setup, players=players))
        return has_checks(replace(match, setup=replace(match.setup, hints=hints)), switched_on)

    for way in (ways.SOLO, ways.DUEL_WITH_COMPUTER):
        assert (checked(way, True), checked(way, False)) == (True, False)
    for way in (ways.DUEL_WITH_FRIEND, ways.PARTY, ways.RACE):
        assert (checked(way, True), checked(way, False)) == (True, False)
        assert not checked(way, True, hints=False)
    assert checked(ways.DUEL_WITH_FRIEND, False, far=True)
    assert not checked(ways.DUEL_WITH_FRIEND, True, hints=False, far=True)


def test_a_puzzle_gives_no_answers(playing):
    playing.play.reader.type_text("2590")
    view = playing.view
    puzzle = replace(view, setup=replace(view.setup, way=ways.PUZZLE))
    assert checks_of(playing)
    assert replace(playing.shown, view=puzzle).row_checks(True) == ()
