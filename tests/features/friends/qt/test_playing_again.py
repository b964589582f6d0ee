"""A friend's face in the lobby starts a game, and nothing else reaches for the relay."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from bullscows_qt.features.friends import friend_line
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.kept_friends import KeptFriends
from bullscows_qt.features.friends.network.line import Line
from bullscows_qt.game.ways import LIVE_RACE
from bullscows_qt.qt.kit.animal_disc import AnimalDisc
from tests.support.friends import terms
from tests.support.person import Person


def until(qtbot, bo, holds):
    def holds_now():
        bo.clock.run_ready()
        return bool(holds())

    qtbot.waitUntil(holds_now, timeout=30_000)


@pytest.fixture
def bo(relay, game, qtbot, tmp_path):
    """He has invited Ann, and both have made one guess."""
    game.set(own_name="Ann", motion=False, told_of_relay=True)
    with closing(Person(tmp_path / "bo" / "games.sqlite3")) as bo:
        host = bo.play.part(FriendLine).invite("Bo", terms())
        until(qtbot, bo, lambda: host.code)
        game.run(game.commands["friends"])
        game.paste(host.code)
        until(qtbot, bo, lambda: "invites you" in game.text())
        game.click("Accept")
        until(qtbot, bo, lambda: bo.shown.friend)
        game.guess("1234")
        bo.enter("5678")
        until(qtbot, bo, lambda: game.play.state.friend.has_hidden and bo.shown.friend.has_hidden)
        yield bo


@pytest.fixture
def lines_made(bo, monkeypatch):
    made = []
    monkeypatch.setattr(friend_line, "Line", lambda *given: made.append(given) or Line(*given))
    return made


def tap_bo(game):
    game.run(game.commands["friends"])
    (face,) = game.window.page.panel.friends.faces.values()
    assert face.accessibleName() == "Bo"
    face.setFocus()
    game.press("Space")


def test_both_choose_the_others_face_and_the_rivalry_goes_on(game, bo, qtbot, spoken):
    tap_bo(game)
    assert "Whoever is first chooses the game" in game.text()
    (ann,) = bo.data.record(KeptFriends).by_person.values()
    bo.play.part(FriendLine).play_again("Robert", terms("colours", LIVE_RACE), ann)
    bo.clock.advance(600)
    game.click(game.window.page.panel.start)
    assert "Waiting for Bo" in game.text()
    until(qtbot, bo, lambda: "invites you to play" in game.text())
    assert not any("connection broke" in text for text in spoken)
    game.click("Accept")
    until(qtbot, bo, lambda: bo.match.way is LIVE_RACE)
    secret = bo.match.rules.write(bo.match.boards[0].secret)
    game.guess(secret)
    bo.enter(secret)
    until(qtbot, bo, lambda: game.match.over)
    game.settle()
    game.rivalry("Bo")
    assert "1 draw" in game.text()


def test_a_guest_finds_the_friend_on_the_play_page_with_the_face_from_the_board(game, bo):
    (friend,) = game.data.record(KeptFriends).by_person
    discs = [disc for disc in game.page.findChildren(AnimalDisc) if disc.isVisible()]
    assert [disc.animal for disc in discs] == [game.data.people.current.face, friend.face]
    game.go_to("play")
    assert list(game.window.page.panel.friends.faces) == [friend]


@pytest.mark.parametrize("ask", ["Connect", "a guess", "the face", "Games in progress"])
def test_nothing_reaches_for_the_relay_until_the_player_asks(game, bo, lines_made, ask):
    if ask == "Games in progress":
        game.start("numbers", "4271")
    game.reopen()
    assert bool(game.play.state.friend) == (ask != "Games in progress")
    tap_bo(game)
    game.settle()
    assert not lines_made
    if ask == "the face":
        game.click(game.window.page.panel.start)
    elif ask == "Games in progress":
        game.chooser.resume(next(each for each in game.chooser.in_progress if each.logs))
    else:
        game.go_to("board")
        assert not lines_made
        game.click(ask) if ask == "Connect" else game.guess("0123")
    game.settle()
    assert len(lines_made) == 1


def test_the_chosen_friend_stays_chosen_after_a_visit_to_another_page(game, bo):
    def on_return():
        game.go_to("board")
        game.go_to("play")
        panel = game.window.page.panel
        return [face.isChecked() for face in panel.friends.faces.values()], panel.start.text()

    (friend,) = game.data.record(KeptFriends).by_person
    for _ in range(2):  # The league's Play again never unticks.
        game.shell.friend_wanted.emit(friend.id)
        assert on_return() == ([True], "Play")
    tap_bo(game)
    assert on_return() == ([False], "Invite")


def test_a_friend_is_forgotten_only_after_a_question(game, bo):
    tap_bo(game)
    for answer, faces in (("Cancel", 1), ("Forget this friend", 0)):
        game.click("Forget this friend")
        game.answer(answer)
        QApplication.processEvents()
        assert len(game.window.page.panel.friends.faces) == faces
    assert "Tap a friend" not in game.text()
