"""The shipped languages in the window: keyboards, dailies and repeated letters."""

import pytest

from bullscows_qt.game.key_lines import key_lines
from bullscows_qt.rules import parse_rules


@pytest.mark.parametrize(
    ("language", "begins"),
    [("en", "QWERTY"), ("pt", "QWERTY"), ("de", "QWERTZ"), ("fr", "AZERTY"), ("ru", "ЙЦУКЕН")],
)
@pytest.mark.parametrize("twin", ["", "+repeats"])
def test_each_language_has_its_keyboard(language, begins, twin):
    rules = parse_rules(f"words@{language}{twin}")
    assert rules.write(key_lines(rules)[0]).startswith(begins)


@pytest.mark.parametrize(
    ("notation", "secret", "typed"),
    [("words@de", "GROẞ", "groß"), ("words@fr", "CAFE", "café"), ("words@ru", "ЕЛКА", "ёлка")],
)
def test_a_word_is_typed_as_it_is_spelt(game, notation, secret, typed):
    game.start(notation, secret).guess(typed)
    assert game.match.outcome == "won"


def words_card(game, language=None):
    game.go_to("daily")
    if language:
        game.pick(game.window.page.language, language)
    return game.window.page.cards["words"]


def win_daily(game, language):
    game.click(words_card(game, language).main)
    game.win()


def test_each_language_has_its_own_daily_and_streak(game, clock):
    for day, languages in ((1, ["English"]), (2, ["English", "German"])):
        clock(f"2026-03-0{day} 12:00")
        for language in languages:
            win_daily(game, language)
    assert str(game.match.rules) == "words@de"
    assert "Your Words streak is 1 day" in game.text()
    assert words_card(game).streak.text() == "1 day in a row"
    assert game.window.page.language.currentText() == "German"
    assert words_card(game, "English").streak.text() == "2 days in a row"
    assert words_card(game, "Russian").status.text() == "Not played"
