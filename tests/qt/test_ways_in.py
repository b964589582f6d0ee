"""The rail, the Play page and Settings, by mouse alone."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.switch import Switch
from tests.support.access import unnamed


@pytest.mark.parametrize("section", ["play", "daily", "puzzles", "journey", "record", "settings"])
def test_the_rail_reaches_each_page_and_shows_where_you_are(game, section):
    game.type("12")
    game.go_to(section)
    game.settle()
    checked = [each for each, button in game.shell.rail.buttons.items() if button.isChecked()]
    assert (checked, unnamed(game.window)) == ([section], [])
    game.go_to("board")
    game.type("3")
    assert game.row == "123_"


def test_games_in_progress_are_listed_to_carry_on(game):
    game.start("numbers", "4271").guess("1234")
    game.start("colours", "RRYY").guess("RYGB", "WWWW")
    game.go_to("play")
    game.click("Numbers. Guess 2 of 10")
    assert game.history == ["1234: 1 bull, 2 cows"]
    game.go_to("play")
    assert "Guess 3 of 10" in game.text()
    game.click("See all 2 ›", "Give up")
    assert "“Crack the code · Numbers”" in game.question()
    game.answer("Give up")
    game.click("Back")
    assert game.button("Details ›")


def test_an_empty_record_says_what_will_appear_and_leads_to_a_game(game):
    game.go_to("record")
    game.settle()
    assert "Your record starts with your first game" in game.text()
    game.press("Return")
    assert "Who is playing?" in game.text()


def test_every_setting_on_the_page_changes_and_is_kept(game):
    before = game.play.preferences.now
    fields = game.go_to("settings").fields
    changed = [name for name in fields if name not in ("language", "volume", "relay")]
    for name in changed:
        if isinstance(fields[name], Choice):
            game.pick(fields[name], 1)
        else:
            assert isinstance(fields[name], Switch)
            QTest.mouseClick(fields[name], Qt.LeftButton, pos=QPoint(12, 12))
    game.reopen()
    after = game.data.settings.now
    # The driver mutes every window that it opens.
    assert [name for name in changed if getattr(after, name) == getattr(before, name)] == ["muted"]
