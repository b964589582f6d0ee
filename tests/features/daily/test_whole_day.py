"""Each daily's ending leads to the next, and the last to the day's four."""

from datetime import date

import pytest

from bullscows_qt.features.daily.codes import series_of
from bullscows_qt.features.daily.daily_wording import day_text
from bullscows_qt.features.daily.occasion import Daily
from bullscows_qt.game.way import Help
from bullscows_qt.text.languages import Language
from tests.support.household import add
from tests.support.spellings import keep_list

TODAY, TOMORROW = date(2026, 3, 2), date(2026, 3, 3)


@pytest.fixture
def dailies(ann, clock):
    clock(f"{TODAY} 23:59")
    return ann.play.part(Daily)


def win(ann):
    ann.settle()
    ann.enter(ann.match.board.secret)


def button(ann):
    return ann.play.occasion.ending(ann.shown).next_step


def go_on(ann):
    """Press the main button, and give its words and the daily that is then on the board."""
    words = button(ann)
    ann.go_on()
    return words, series_of(ann.match), ann.match.setup.origin.daily


def test_wins_help_and_losses_all_lead_on_to_one_text(ann, dailies):
    shown = []
    dailies.share_wanted.connect(shown.append)
    dailies.start("words@de", TODAY)
    ann.give_up()
    assert go_on(ann) == ("Next: Puzzle", "puzzle", TODAY)
    win(ann)
    assert go_on(ann) == ("Next: Numbers", "numbers", TODAY)
    ann.play.controller.take_help(Help.HINT)
    win(ann)
    assert go_on(ann) == ("Next: Colours", "colours", TODAY)
    ann.miss()
    ann.miss()
    win(ann)
    assert (go_on(ann)[0], shown) == ("Share your day", [TODAY])
    assert day_text(TODAY, dailies.four_results(TODAY)).splitlines() == [
        "Bulls and Cows · Daily 61",
        "🐂 Numbers: Cracked in 1, with help",
        "🐄🐄🐂 Colours: Cracked in 3",
        "❌ Words, German: Not cracked",
        "🧩 Puzzle: Solved",
    ]


def test_a_replay_changes_no_result_and_leads_past_what_was_played(ann, dailies):
    for series in ("numbers", "colours"):
        dailies.start(series, TODAY)
        ann.give_up()
    dailies.start("numbers", TODAY)
    win(ann)
    assert (button(ann), dailies.four_results(TODAY)["numbers"].won) == ("Next: Words", False)


def test_the_next_one_carries_on_if_it_was_begun(ann, dailies):
    dailies.start("colours", TODAY)
    ann.miss()
    dailies.start("numbers", TODAY)
    win(ann)
    ann.go_on()
    assert (series_of(ann.match), ann.match.moves) == ("colours", 1)


def test_after_midnight_what_was_begun_comes_first_and_then_the_new_day(ann, dailies, clock):
    dailies.start("puzzle", TODAY)
    dailies.start("colours", TODAY)
    clock(f"{TOMORROW} 00:05")
    win(ann)
    assert go_on(ann) == ("Finish yesterday's", "puzzle", TODAY)
    win(ann)
    assert go_on(ann) == ("Next: Numbers", "numbers", TOMORROW)


def test_a_day_that_is_completed_after_midnight_can_still_be_shared(ann, dailies, clock):
    shown = []
    dailies.share_wanted.connect(shown.append)
    dailies.start("numbers", TODAY)
    for _ in range(3):
        win(ann)
        ann.go_on()
    clock(f"{TOMORROW} 00:05")
    win(ann)
    assert (go_on(ann)[0], shown) == ("Share your day", [TODAY])


def test_an_earlier_day_leads_through_its_own_four(ann, dailies):
    dailies.start("numbers", date(2026, 2, 1))
    win(ann)
    assert go_on(ann) == ("Next: Colours", "colours", date(2026, 2, 1))


def test_the_ending_counts_before_the_disk_has_it(ann, dailies):
    dailies.start("numbers", TODAY)
    with ann.slow_disk():
        win(ann)
        assert dailies.four_results(TODAY)["numbers"].won


@pytest.mark.parametrize(
    ("language", "words", "series"),
    [
        (Language.GERMAN, "Next: Words", "words@de"),
        (Language.CHINESE, "Next: Words, English", "words"),
    ],
)
def test_the_word_is_in_the_players_language_or_else_says_so(ann, dailies, language, words, series):
    ann.play.preferences.set(language=language)
    dailies.start("colours", TODAY)
    win(ann)
    assert go_on(ann) == (words, series, TODAY)


def test_each_player_has_their_own_day(ann, dailies):
    for series in ("colours", "words@de"):
        dailies.start(series, TODAY)
        win(ann)
    bo = add(ann.data)
    ann.play.close()
    ann.data.switch_to(bo.id)
    ann.attach()
    dailies = ann.play.part(Daily)
    dailies.start("numbers", TODAY)
    win(ann)
    assert (button(ann), dailies.language) == ("Next: Colours", "en")


def test_the_daily_word_never_comes_from_a_players_own_list(ann, dailies):
    keep_list(ann.store)
    ann.play.chooser.play_list("week")
    assert dailies.language == "en"
