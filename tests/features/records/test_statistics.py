"""The figures, from games played through the flow."""

from bullscows_qt.features.records.statistics import (
    Figures,
    played_sets,
    with_whole_lists,
)
from bullscows_qt.game import ways
from bullscows_qt.game.moves import GiveUp, Guess, TakeHelp
from bullscows_qt.game.standing import Category
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.game_rows import past_games
from tests.support.matches import OTHER, SECRET, a_puzzle, alone, ready, won_in

HINT, NUDGE = TakeHelp(Help.HINT), TakeHelp(Help.NUDGE)


def record(game, *matches):
    for match in matches:
        game.flow.start(match)
    game.settle()


def test_no_games(game):
    game.start(alone(), "1234")
    assert game.figures() == Figures(0, 0, 0, 0, 0, {}, [], 0)
    assert game.read(played_sets) == {}


def test_figures(game):
    record(game, won_in(5), won_in(3), won_in(3), alone(GiveUp()), alone(GiveUp()), won_in(4))
    figures = game.figures()
    assert figures == Figures(6, 4, (5 + 3 + 3 + 11 + 11 + 4) / 6, 1, 3, {3: 2, 4: 1, 5: 1}, [], 0)
    assert list(figures.wins_by_guesses) == [3, 4, 5]


def test_a_loss_counts_as_worse_than_the_longest_win(game):
    misses = [f"{first}56{last}" for first in "012" for last in "3478"]
    record(game, alone(GiveUp()), alone(*misses, SECRET, limit=None))
    assert game.figures().average == (14 + 13) / 2


def test_ways_rules_and_categories_are_counted_apart(game):
    record(game, won_in(1, practice=True), won_in(2, replayed=True))
    assert game.read(played_sets)[ways.SOLO, "numbers"] == [Category.PRACTICE, Category.REPLAYED]
    record(game, won_in(3), won_in(4, HINT), won_in(3), alone(GiveUp(), practice=True))
    game.start(a_puzzle(), SECRET)
    game.start(solo(parse_rules("colours")), GiveUp())
    game.start(ready(ways.DUEL_WITH_FRIEND), GiveUp())
    assert {each: (game.figures(each).played, game.figures(each).streak) for each in Category} == {
        Category.UNAIDED: (2, 2),
        Category.ASSISTED: (1, 1),
        Category.PRACTICE: (2, 0),
        Category.REPLAYED: (1, 1),
    }
    assert list(game.read(played_sets)) == [
        (ways.SOLO, "colours"),
        (ways.SOLO, "numbers"),
        (ways.PUZZLE, "numbers"),
    ]


def test_a_hint_before_giving_up_does_not_save_the_streak(game):
    record(game, won_in(1), won_in(1, HINT), alone(HINT, GiveUp()), alone(GiveUp()))
    unaided, assisted = game.figures(), game.figures(Category.ASSISTED)
    assert (unaided.played, unaided.streak, assisted.played, assisted.streak) == (3, 0, 2, 0)


def test_a_streak_goes_by_the_order_in_which_games_ended(game):
    first = game.start(alone(secret=OTHER), "1234")
    game.win()
    game.flow.resume(first)
    game.play(GiveUp())
    assert (game.figures().streak, game.figures().best_streak) == (0, 1)
    assert [row["id"] for row in game.read(past_games, None, 9)] == [1, 2]


def test_a_game_left_open_counts_as_lost_once_a_later_one_ends_and_until_it_is_finished(game):
    game.win()
    hard = game.start(alone(secret=OTHER), "1234")
    assert game.figures() == Figures(1, 1, 1, 1, 1, {1: 1}, [], 0)
    game.win()
    flattering_nothing = Figures(3, 2, 13 / 3, 1, 1, {1: 2}, [], 1)
    assert game.figures() == flattering_nothing
    game.flow.resume(hard)
    assert game.figures() == flattering_nothing
    game.play(OTHER)
    assert game.figures() == Figures(3, 3, 4 / 3, 3, 3, {1: 2, 2: 1}, [], 0)


def test_every_game_left_open_is_counted(game):
    record(game, alone("1234"), alone("5678"), won_in(1))
    assert game.figures().left_open == 2


def test_a_game_with_no_guesses_never_counts(game):
    game.start(ready(ways.SOLO, wins=(1,)))
    game.win()
    assert (game.outcomes(), game.figures().played) == ([None, "won"], 1)


def test_the_trend_is_of_the_last_thirty_wins_of_the_category(game):
    for number in range(32):
        game.flow.start(won_in(1, HINT) if number == 31 else won_in(1))
        game.saved.save_cost(game.flow.game, float(number))
    assert game.figures().costs == list(range(1, 31))


def test_past_games_come_a_page_at_a_time(game):
    game.win(3)
    game.start(alone(), "1234")
    page = game.read(past_games, None, 2)
    rest = game.read(past_games, page[-1]["sequence"], 2)
    assert [[row["id"] for row in rows] for rows in (page, rest)] == [[3, 2], [1]]


def test_only_an_own_list_played_at_several_lengths_also_has_figures_for_them_all(game):
    game.add_list("week", "cat\nfarm\n")
    for notation, moves in {
        "words:3@week": [],
        "words@week": [NUDGE],
        "words:3@de": [],
        "words@de": [],
        "numbers": [],
        "colours": [],
    }.items():
        match = solo(parse_rules(notation, game.lists))
        game.start(match, *moves, Guess(match.board.secret))
    played = game.read(played_sets)
    both = {(ways.SOLO, "words*@week"): [Category.UNAIDED, Category.ASSISTED]}
    assert with_whole_lists(played) == played | both
    assert game.figures(None, rules="words*@week").won == 2
