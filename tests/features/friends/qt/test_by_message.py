"""Challenges and replies. Ann and Bo each have a data folder, and take turns at the window."""

import textwrap

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from bullscows_qt.app.launch import come_forward
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.qt.far_away import PasteBox
from bullscows_qt.game.ids import open_id


@pytest.fixture
def become(game, tmp_path, monkeypatch):
    def switch(name):
        monkeypatch.setenv("BULLSCOWS_HOME", str(tmp_path / name))
        game.reopen()
        game.set(own_name=name)

    switch("Ann")
    return switch


def copied():
    return QGuiApplication.clipboard().text()


def paste(game, text):
    game.run(game.commands["friends"])
    game.paste(text)


def send_reply(game, in_return=""):
    game.click("Send a reply")
    game.fill(QApplication.activeModalWidget().secret, in_return)
    game.answer("Copy the reply")
    return copied()


def league(game, friend):
    wins = game.rivalry(friend)
    game.go_to("board")
    return wins


def test_a_score_to_beat_and_its_reply(game, become):
    game.start("numbers", "4271").guess("0123", "4567", "4271")
    game.click("Share", "Challenge a friend ›")
    game.answer("Copy the challenge")
    challenge = copied()
    assert challenge.startswith("Ann challenges you")
    assert "The score to beat: 3" in challenge
    assert "4271" not in challenge
    assert open_id(challenge).board.secret == (4, 2, 7, 1)

    become("Bo")
    paste(game, textwrap.indent(textwrap.fill(challenge, 40), "> ") + " Good luck")
    assert "The score to beat is 3" in game.message
    assert game.history_of(game.page.boards[0]) == []
    game.guess("9876")
    game.reopen()
    paste(game, challenge)
    game.guess("4271")
    assert "Ann took 3. You took 2." in game.text()
    answer = send_reply(game)
    paste(game, answer)
    assert "your own reply" in game.text()
    assert league(game, "Ann") == ["You: 1 win", "Ann: 0 wins"]

    become("Ann")
    for _ in range(2):
        paste(game, answer)
        assert [len(game.history_of(board)) for board in game.page.boards] == [3, 2]
        assert all(board.isVisible() for board in game.page.boards)
        assert "You took 3. Bo took 2." in game.text()
        assert league(game, "Bo") == ["You: 0 wins", "Bo: 1 win"]
    assert "not counted" in game.text()


def test_a_chosen_code_and_one_in_return_make_a_duel(game, become):
    dialog = game.dialog(game.commands["challenge"])
    game.fill(dialog.secret, "1234")
    game.answer("Copy the challenge")
    challenge = copied()
    paste(game, challenge)
    assert "your own challenge" in game.text()

    become("Bo")
    come_forward(game.window, challenge.split()[-1])
    game.settle()
    assert "Ann has hidden" in game.message
    game.guess("0123", "1234")
    answer = send_reply(game, "5678")
    assert "a code for you in return" in answer

    become("Ann")
    paste(game, answer)
    assert "Bo cracked it in 2" in game.text()
    game.click("Play their code")
    assert "The score to beat is 2" in game.message
    game.guess("0123", "5678")
    assert "Bo took 2. You took 2." in game.text()
    last = send_reply(game)
    game.rivalry("Bo")
    assert "1 draw" in game.text()
    game.go_to("board")

    become("Bo")
    paste(game, last)
    game.rivalry("Ann")
    assert "1 draw" in game.text()


def test_a_reply_to_somebody_elses_challenge_is_shown_and_not_counted(game, become):
    dialog = game.dialog(game.commands["challenge"])
    game.fill(dialog.secret, "1234")
    game.answer("Copy the challenge")
    become("Bo")
    paste(game, copied())
    game.give_up()
    answer = send_reply(game)
    become("Cy")
    paste(game, answer[:-3])
    assert "cut short" in game.text()
    paste(game, answer)
    assert "not counted" in game.text()
    assert game.record_tab("League") is None


def test_an_invitation_link_only_fills_the_code_in(game):
    come_forward(game.window, "bullscows:7-purple-sausage")
    assert game.window.page.findChild(PasteBox).field.text() == "7-purple-sausage"
    assert "choose Open to join" in game.text()
    assert game.play.part(FriendLine).meeting is None
