"""The ending: stars, skill and luck, the podium, the clock and the sounds."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.engine import hint
from bullscows_qt.features.coach.qt.skill_and_luck import SkillAndLuck
from bullscows_qt.features.records.qt.ending_figures import EndingFigures
from bullscows_qt.qt import clock as qt_clock
from bullscows_qt.qt.kit.sound import Sound


def ending(game):
    game.settle()
    return game.page.side.ending


def verdict(game):
    card = ending(game)
    measures = card.findChild(SkillAndLuck)
    return card.stars.earned, measures.skill.word.text(), measures.luck.word.text()


def test_a_win_shows_stars_skill_luck_and_the_costliest_guess(game, spoken):
    game.start("numbers", "3172").guess("1234", "5678", "1357", "2173", "3172")
    assert verdict(game) == (2, "Good", "Lucky")
    assert ending(game).animals.cheering
    assert [label.text() for label in ending(game).findChild(EndingFigures).figures] == [
        "1",
        "5.0",
        "5.2",
    ]
    assert (
        spoken[-1]
        == "2 stars of 3. Your own choices, but some could be better. Skill: Good. Luck: Lucky."
    )
    assert ending(game).why.text() == "Your own choices, but some could be better."
    assert "Guess 2 could get only 3 different scores." in game.text()
    game.click("See why ›")
    assert game.window.page.guesses.currentIndex().row() == 1


def test_a_fluke_is_called_lucky(game):
    game.start("numbers", "4271").guess("1234", "4271")
    assert verdict(game) == (0, "Not judged", "Very lucky")
    assert "Lucky! Too short to judge." in game.text()


def test_the_hints_choices_earn_no_stars(game):
    game.start("colours", "RRYG").hint()
    game.press("Return")
    assert verdict(game)[:2] == (0, "With help")
    assert "Choices after help earn no stars." in game.text()


def test_a_win_against_the_evasive_host_has_no_luck(game, spoken):
    game.set_up("evasive", "Colours")
    while not game.match.over:
        game.guess(game.match.rules.write(hint(*game.match.clues(0)).guess))
        game.settle()
    assert (game.match.board.cracked, ending(game).stars.earned) == (True, 3)
    assert "Skill" in game.text()
    assert "luck" not in (game.text() + spoken[-1]).lower()
    game.click("Review", "Details")
    assert "The choices added" in game.text()
    assert "luck" not in game.text().lower()
    game.start("numbers", "4271").guess("1234", "4271")
    game.settle()
    assert "Luck\n" in game.text()


def test_giving_up_earns_no_stars_and_no_praise(game):
    game.start("colours", "WWWW").guess("RRYG")
    game.give_up()
    assert not ending(game).stars.isVisible()
    assert "Skill" not in game.text()


def test_a_loss_is_kind_and_offers_an_easier_game(game):
    game.start("numbers", "4271", limit=1).guess("1234")
    assert (ending(game).animals.cheering, "Everyone misses some" in game.text()) == (False, True)
    game.click("Try a smaller one ›")
    assert (str(game.match.rules), game.history) == ("numbers:3", [])


def test_a_party_has_a_target_a_running_score_and_a_podium(game):
    game.set_up("party", party="Ann, Bo, Cy")
    assert "Party · round 1 of 3" in game.text()
    for misses in (0, 2):
        for _ in range(misses):
            game.miss()
        game.win()
        game.click("Next round")
    game.win()
    assert "Champion: Ann!" in game.text()
    assert ending(game).podium.accessibleName() == "Ann: 2 wins; Cy: 1 win; Bo: 0 wins"
    game.click("Play again")
    assert game.match.wins == (0, 0, 0)


def test_the_result_is_offered_as_a_picture(game, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    pictures = []
    for first in ("1234", "1432", "5680"):
        game.start("numbers", "4271").guess(first, "4271")
        game.click("Share", "Copy picture")
        pictures.append(QApplication.clipboard().image())
        game.click("Save picture…")
        game.settle()
        game.answer("Close")
    assert QImage(str(tmp_path / "mine.png")).size() == pictures[0].size()
    assert pictures[0] != pictures[2]


def test_the_picture_gives_no_guess_away(game):
    pictures = []
    for first in ("5680", "9368"):
        game.start("numbers", "4271").guess(first, "4271")
        game.click("Share", "Copy picture")
        pictures.append(QApplication.clipboard().image())
        game.answer("Close")
    assert pictures[0] == pictures[1]


@pytest.fixture
def time_passes(monkeypatch):
    class Clock:
        now = 0.0
        monotonic = staticmethod(lambda: Clock.now)

    def wait(seconds):
        Clock.now += seconds

    monkeypatch.setattr(qt_clock, "time", Clock)
    return wait


def test_the_clock_runs_from_the_first_key_and_only_while_the_game_is_on_show(game, time_passes):
    assert not game.page.top_bar.clock.isVisible()
    game.set(clock=True)
    game.start("numbers", "4271")
    time_passes(500)
    game.guess("1234")
    time_passes(20)
    for leave, come_back in (
        (lambda: game.go_to("settings"), lambda: game.go_to("board")),
        (lambda: game.click("Colours"), lambda: game.click("Numbers")),
        (game.window.showMinimized, lambda: (game.window.showNormal(), game.activate())),
        (game.close, game.open),
    ):
        leave()
        QApplication.processEvents()
        time_passes(500)
        come_back()
        QApplication.processEvents()
        time_passes(11)
    game.guess("4271")
    time_passes(500)
    game.settle()
    assert game.page.top_bar.clock.text() == "1:04"
    assert "new best time!" in game.text()
    game.start("numbers", "5678").guess("1234")
    time_passes(90)
    game.win()
    assert game.figures()["Best time"] == "1:04"


def test_no_timer_runs_while_the_game_waits_for_the_player(game, qtbot):
    game.start("numbers", "4271").guess("1234")
    game.type("5")
    game.settle()
    qtbot.waitUntil(lambda: not any(t.isActive() for t in game.window.findChildren(QTimer)))


@pytest.fixture
def heard(game, monkeypatch):
    played = []
    game.set(muted=False, volume=50)
    monkeypatch.setattr(game.shell.sounds.player, "play", lambda *call: played.append(call))
    return played


def test_a_score_can_be_counted_by_ear(game, heard):
    game.start("numbers", "4271").guess("1234")
    assert heard[:4] == [(Sound.KEY, 0.5, 0)] * 4
    assert heard[4:] == [(Sound.BULL, 0.5, 0), (Sound.COW, 0.5, 170), (Sound.COW, 0.5, 340)]
    game.guess("1")
    assert heard[-1][0] is Sound.REFUSAL
    game.press("Escape")
    game.win()
    assert [sound for sound, *_ in heard[-5:]] == [Sound.BULL] * 4 + [Sound.WIN]
    game.start("numbers", "4271", limit=1).guess("5680")
    assert [sound for sound, *_ in heard[-2:]] == [Sound.KEY, Sound.LOSS]


def test_mute_and_volume_are_on_the_settings_page(game, heard):
    fields = game.go_to("settings").fields
    fields["volume"].setFocus()
    game.press("Right")
    assert heard == [(Sound.COW, 0.55, 0)]
    fields["muted"].setFocus()
    game.press("Space", "Escape")
    game.guess("1234")
    assert len(heard) == 1
