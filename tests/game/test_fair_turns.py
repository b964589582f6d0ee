"""Everyone hosts, and goes first, equally often, whoever wins."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import GiveUp, Guess, HandOver, Hide
from bullscows_qt.game.players import named_players
from bullscows_qt.game.series import champions, goes_on, next_round, tally
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, PARTY, RACE
from bullscows_qt.text.match_wording import entering, progress_text
from tests.support.matches import MISSES, SECRET, arranged, code, play, ready


def played_out(match):
    """Each move cracks the code, misses it or gives up, by chance."""
    while not match.over:
        if match.phase is not Phase.GUESS:
            match = play(match, Hide(code(SECRET)) if match.phase is Phase.HIDE else HandOver())
        else:
            miss = MISSES[len(match.board.turns)]
            match = play(match, random.choice([Guess(match.board.secret), miss, miss, GiveUp()]))
    return match


def series(match):
    rounds = [played_out(match)]
    while goes_on(rounds[-1]):
        rounds.append(played_out(next_round(rounds[-1])))
    return rounds


@pytest.mark.parametrize("guessers", range(2, 9))
@pytest.mark.parametrize(("way", "hosted"), [(PARTY, False), (PARTY, True), (RACE, False)])
def test_in_a_groups_series_everyone_has_each_place_equally_often(way, hosted, guessers):
    players = named_players("ABCDEFGHI"[: guessers + hosted])
    for laps in (1, 2, 3):
        first = arranged(way, players=players, typed_secret=hosted, laps=laps)
        for _ in range(2):  # Play again is as fair.
            rounds, each = series(first), dict.fromkeys(range(len(players)), laps)
            for place in range(guessers):
                assert Counter(match.seats[place].player for match in rounds) == each
            if hosted:
                assert Counter(match.board.host for match in rounds) == each
            first = next_round(rounds[-1])


@pytest.mark.parametrize("best_of", [1, 3, 5, 7])
def test_the_sides_of_a_duel_go_first_by_turns_from_one_series_into_the_next(best_of):
    rounds = series(arranged(DUEL_WITH_FRIEND, best_of=best_of))
    for _ in range(3):
        rounds += series(next_round(rounds[-1]))
    assert [match.seats[0].player for match in rounds] == [n % 2 for n in range(len(rounds))]


@pytest.mark.parametrize("size", range(1, 9))
def test_each_member_of_a_team_opens_a_duel_equally_often(size):
    teams = named_players(["Reds", "Blues"], ["ABCDEFGH"[:size], "abcdefgh"[:size]])
    rounds = [ready(DUEL_WITH_FRIEND, players=teams, round=n) for n in range(2 * size)]
    assert len({entering(match) for match in rounds}) == 2 * size


def test_a_series_that_was_begun_to_a_number_of_wins_still_ends_there():
    last = ready(PARTY, SECRET, best_of=3, wins=(1, 0, 0), round=3)
    assert (goes_on(last), champions(last)) == (False, (0,))


def test_those_level_after_the_last_lap_are_all_champions():
    last = ready(PARTY, SECRET, laps=1, round=2, wins=(1, 0, 0))
    assert (tally(last), champions(last), champions(replace(last, round=1))) == (
        (1, 0, 1),
        (0, 2),
        (),
    )


def test_a_list_of_games_names_whoever_is_ahead():
    assert progress_text(ready(PARTY, wins=(0, 0, 1))).endswith("In the lead: Cy (1 win)")
    assert progress_text(ready(PARTY, wins=(2, 2, 2))).endswith("All level (2 wins)")
