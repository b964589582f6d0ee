"""The puzzle rating, slips and techniques, through the window."""

from datetime import timedelta

from bullscows_qt import today
from bullscows_qt.features.puzzles.record import RATINGS_KEPT, Rated, TrainingRecord
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.game.setup import Difficulty
from tests.support.journey_pupil import answer, open_step

CARELESS = ("1234", "5678", "1357", "9012", "9054", "3172")


def record(game):
    return game.data.record(TrainingRecord)


def next_puzzle(game):
    game.go_to("puzzles")
    game.click("Next puzzle")
    game.settle()


def test_puzzles_move_the_rating_and_it_is_kept(game):
    next_puzzle(game)
    game.win()
    game.settle()
    risen = record(game).strength.rating
    assert f"Puzzle rating: {risen:,.0f} (+{round(risen) - 800})" in game.text()
    game.click("Next puzzle")
    game.settle()
    game.miss()
    game.settle()
    fallen = record(game).strength
    assert fallen.rating < risen > 800
    game.reopen()
    game.settle()
    assert (record(game).strength, len(record(game).ratings)) == (fallen, 2)


def test_a_skip_says_what_it_costs_and_the_puzzle_can_wait_instead(game):
    next_puzzle(game)
    first = game.match
    game.click("Skip this puzzle")
    assert "count as missed" in game.question()
    game.answer("Keep playing")
    for choice in ("Keep playing", "Skip it"):
        game.press("Ctrl+2")
        game.go_to("puzzles")
        game.click("Carry on")
        assert (game.match, record(game).ratings) == (first, [])
        game.go_to("puzzles")
        game.click("New puzzle")
        assert "still waiting" in game.question()
        game.answer(choice)
        game.settle()
    assert (game.match != first, record(game).strength.rating < 800) == (True, True)


def test_a_nudge_says_what_it_costs_and_the_ending_says_why(game):
    next_puzzle(game)
    game.click("Coach")
    assert "counts as missed" in game.question()
    game.answer("Help me")
    game.settle()
    game.win()
    game.settle()
    assert "You had help, so your rating counts it as missed." in game.text()


def test_a_puzzle_met_before_is_not_rated_again(game):
    next_puzzle(game)
    puzzle = game.match
    game.run(game.commands["copy_id"])
    game.win()
    game.play.start_shared(puzzle)
    game.win()
    game.settle()
    assert len(record(game).ratings) == 1


def test_a_chosen_grade_is_kept_until_my_level_is_chosen(game):
    game.start_puzzle("hard")
    game.settle()
    game.abandon()
    game.settle()
    assert game.match.setup.origin.difficulty is Difficulty.HARD
    game.go_to("puzzles")
    game.click("My level", "New puzzle")
    game.answer("Skip it")
    game.settle()
    game.abandon()
    game.settle()
    assert game.match.setup.origin.difficulty is not Difficulty.HARD


def test_slips_come_back_until_they_are_got_right(game, clock):
    clock("2026-03-01T12:00")
    game.start("numbers", "3172").guess(*CARELESS)
    game.settle()
    assert [len(slip.turns) for slip in record(game).slips] == [4, 3]
    for day, right, due in ((1, False, 2), (2, True, 2), (4, True, 0), (5, True, 2), (12, True, 2)):
        clock(f"2026-03-{day:02}T12:00")
        game.reopen()
        game.go_to("puzzles")
        assert game.button("Retry slips").isEnabled() == bool(due)
        game.click("Retry slips")
        for _ in range(due):
            assert answer(game, right) == right
            game.press("Return")
        assert game.window.page.title.text() == "Puzzles"
    assert record(game).slips == []


def test_the_code_that_was_just_revealed_does_not_answer_a_slip(game):
    game.start("numbers", "3172").guess("1234", "5678", "1357", "2173", "9054", "8096", "3172")
    game.settle()
    game.go_to("puzzles")
    game.click("Retry slips")
    game.settle()
    assert "swapped round" in game.text()
    game.guess("3172")
    game.settle()
    assert "Not quite." in game.text()


def test_good_play_and_hints_leave_no_slips(game):
    game.start("colours", "GBBR")
    while not game.match.over:
        game.hint()
        game.press("Return")
    game.settle()
    assert record(game).slips == []


def test_the_record_names_the_weakest_technique_and_leads_to_practice_of_it(game):
    for step, right in (("nothing", True), ("count-up", False)):
        open_step(game, step)
        for _ in range(3):
            answer(game, right)
            game.press("Return")
    game.reopen()
    tab = game.record_tab("Techniques")
    assert tab.verdict.text() == "Strongest: “A score of nothing”. Weakest: “Count them up”."
    game.click("Practise “Count them up”")
    assert game.window.page.title.text() == "Practice · Count them up"
    for _ in range(3):
        assert answer(game)
        game.press("Return")
    game.settle()
    assert "3 of 6 right" in game.text()


def test_the_weeks_change_is_right_after_more_puzzles_than_are_charted(game):
    day = today.now().date()
    record(game).rate(Rated(0, day - timedelta(8), Strength(1200, 80)))
    for started in range(1, RATINGS_KEPT + 1):
        record(game).rate(Rated(started, day, Strength(1150, 80)))
    game.reopen()
    game.go_to("puzzles")
    assert "−50 this week" in game.text()
