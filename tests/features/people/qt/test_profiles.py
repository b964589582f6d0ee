"""A family shares the window."""

import pytest
from bullscows_qt.game.profiles import Profile
from bullscows_qt.storage.profiles import add_profile
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.people import MOST_PLAYERS, Avatar
from bullscows_qt.qt.board_page.player_card import PlayerCard
from bullscows_qt.qt.board_page.roster import Chip
from bullscows_qt.resources import resource
from bullscows_qt.storage.paths import store_path
from bullscows_qt.storage.settings import Appearance
from tests.support.headless import write_lock
from tests.support.legibility import faults
from tests.support.scenes import SIZES


def names(game):
    return [each.name for each in game.data.people.players]


def players(game):
    return [each.name for each in game.match.players]


def options(game, way):
    dialog = game.dialog(game.commands["set_up"])
    game.pick(dialog.players.way, way)
    return dialog


def edit(game, name):
    game.click(game.shell.rail.buttons["players"], f"{name}: Edit")
    return QApplication.activeModalWidget()


def test_every_face_is_drawn(app):
    assert all(QSvgRenderer(str(resource("art", "faces", f"{f}.svg"))).isValid() for f in Avatar)


def test_a_second_player_is_added_by_keyboard_and_only_then_is_anyone_on_the_rail(game):
    assert not game.shell.rail.buttons["players"].isVisible()
    game.press("Ctrl+Shift+L", "Tab", "Tab", "Return")
    game.qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    game.type("Ann")
    game.press("Tab")
    game.type("<b>Bo")
    game.press("Tab", "Right", "Return")
    game.settle()
    assert game.data.people.players == [(1, "Ann", Avatar.CAT), (2, "<b>Bo", Avatar.RABBIT)]
    assert "<b>Bo" in game.text()
    assert game.button("Ann is playing. Change player").isChecked()


def test_each_has_their_own_game_record_and_settings_and_the_last_one_opens(game):
    game.start("numbers", "4271").win()
    game.start("numbers", "4271").guess("1234")
    game.type("56")
    game.set(appearance=Appearance.DARK)
    game.add_player("Bo")
    game.window.resize(790, 560)
    game.switch_to("Bo")
    assert (game.history, game.play.preferences.now.appearance) == ([], Appearance.SYSTEM)
    assert (game.window.size().toTuple(), game.data.profile) == ((790, 560), 2)
    game.start("colours", "GBBR").guess("RRYG")
    game.reopen()
    assert (game.window.windowTitle(), len(game.history)) == ("Bo – Bulls and Cows", 1)
    assert game.table("Past games") == []
    game.switch_to("Ann")
    assert (game.history, game.row) == (["1234: 1 bull, 2 cows"], "56__")
    assert (game.play.preferences.now.appearance, game.figures()[:1]) == (Appearance.DARK, ["1"])


def test_switching_loses_nothing_while_the_store_is_locked(game):
    game.add_player("Bo")
    with write_lock(store_path()):
        game.start("numbers", "4271").guess("1234")
        game.set(clock=True)
        game.switch_to("Bo")
        game.start("numbers", "4271").guess("5678")
        game.switch_to("Ann")
        assert (game.history, game.play.preferences.now.clock) == (["1234: 1 bull, 2 cows"], True)
        assert game.data.games.unsaved == 2
    game.reopen()
    assert {(1, "1234=1,2"), (2, "5678=1,0")} <= set(game.stored("profile, turns"))
    assert (game.data.profile, game.play.preferences.now.clock) == (1, True)


def test_a_name_that_is_taken_or_cannot_be_saved_stays_in_the_dialog(game):
    game.add_player("Bo")
    dialog = edit(game, "Bo")
    game.fill(dialog.name, " ann")
    assert (dialog.message.text(), dialog.save.isEnabled()) == (
        "Two players are called “ann”.",
        False,
    )
    game.fill(dialog.name, "Bob")
    with write_lock(store_path()):
        game.click("Save")
        game.settle()
        assert "locked" in dialog.message.text()
    game.click("Panda", "Save")
    game.settle()
    assert game.data.people.players[1] == (2, "Bob", Avatar.PANDA)


def test_a_new_name_reaches_the_duel_on_the_board_and_the_next_one(game):
    game.add_player("Bo")
    game.set_up("versus").guess("1234", "5678", "9012")
    game.fill(edit(game, "Bo").name, "Bob")
    game.click("Save")
    game.settle()
    assert (players(game), game.match.moves) == (["Ann", "Bob"], 1)
    game.run(game.commands["versus"])
    assert (players(game), game.match.moves) == (["Ann", "Bob"], 0)


def test_the_current_player_is_removed_and_brought_back(game):
    game.start("numbers", "4271").guess("1234")
    game.add_player("Bo")
    game.click("Ann: Remove")
    game.settle()
    assert game.question().startswith("Remove Ann, with their 0 finished games and 1 game in")
    game.answer("Remove")
    game.settle()
    assert (names(game), game.data.profile, game.match.moves) == (["Bo"], 2, 0)
    assert not game.shell.rail.buttons["players"].isVisible()
    game.click("Undo")
    game.settle()
    game.switch_to("Ann")
    assert game.history == ["1234: 1 bull, 2 cows"]


def test_erasing_says_whose_games_go(game):
    game.start("numbers", "4271").win()
    game.add_player("Bo")
    game.switch_to("Bo")
    game.start("numbers", "4271").guess("1234")
    game.run(game.commands["erase"])
    game.settle()
    assert game.question().startswith("Erase Bo's 0 finished games and 1 game in progress?")
    game.answer("Erase")
    game.settle()
    assert game.stored("profile, outcome") == [(1, "won")]


def test_players_are_picked_by_a_click_beside_guests_and_show_their_faces(game):
    game.add_player("Bo, Jr", "Frog")
    game.add_player("Cy", "Bear")
    dialog = options(game, "Party")
    game.fill(dialog.players.party, "Player 1, Guest, cy")
    assert [each.isChecked() for each in dialog.players.picker.buttons.values()] == [0, 0, 1]
    game.click("Bo, Jr", "Cy", "Ann")
    game.answer("Start")
    assert players(game) == ["Guest", "Bo, Jr", "Ann"]
    assert [c.avatar for c in game.window.findChildren(Chip)] == [None, Avatar.FROG, Avatar.CAT]
    options(game, "Play a friend")
    game.click("Ann", "Cy")
    game.answer("Start")
    assert players(game) == ["Cy", "Bo, Jr"]
    faces = [card.face.avatar for card in game.window.findChildren(PlayerCard)]
    assert faces == [Avatar.BEAR, Avatar.FROG]


def test_a_duel_with_the_computer_has_the_current_players_name(game):
    game.set_up("duel", you="Somebody")
    game.add_player("Bo")
    game.run(game.commands["duel"])
    assert players(game) == ["Ann", ""]


def test_a_head_start_is_shown_played_across_a_restart_and_remembered(game):
    game.set_up("versus", sides=["Ann", "Bo"], head_start=("Bo", 2)).guess("1234", "5678", "9012")
    game.reopen()
    assert "Bo: head start of 2 guesses" in game.text()
    order = []
    for guess in ("9013", "9014", "9015"):
        order.append(game.match.player.name)
        game.guess(guess)
    assert order == ["Bo", "Ann", "Bo"]
    assert [len(board.turns) for board in game.match.boards] == [1, 3]
    assert options(game, "Play a friend").players.head_start.value == (1, 2)
    game.answer("Cancel")
    game.set_up("party", party="Ann, Bo")
    assert "head start" not in game.text()


def test_the_computer_plays_its_head_start_first(game):
    game.set(motion=False)
    game.set_up("duel", length=8, head_start=("Mabel", 2)).guess("12345678")
    game.settle()
    assert [len(board.turns) for board in game.match.boards] == [0, 2]


@pytest.mark.parametrize("size", ["smallest", "200-per-cent"])
def test_a_full_house_fits(game, monkeypatch, size):
    with game.store.exclusive() as connection:
        for number in range(MOST_PLAYERS - 1):
            add_profile(
                connection, f"Wolfgang-Alexander {number}", Avatar.DOG, Profile(1, "W" * 20)
            )
    room, text_size = SIZES[size]
    game.set(text_size=text_size)
    game.reopen()
    game.window.resize(*room)
    game.click(game.shell.rail.buttons["players"])
    assert "no room for more players" in game.text()
    assert faults(game.window, monkeypatch) == []
    rail = game.shell.rail
    assert (game.window.size().toTuple(), rail.sizeHint().height() <= rail.height()) == (room, True)
    dialog = options(game, "Play a friend")
    assert (faults(dialog, monkeypatch), dialog.height() <= room[1]) == ([], True)
    game.answer("Cancel")
