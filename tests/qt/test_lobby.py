"""The Play page asks who is playing."""

from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from bullscows_qt.game.people import Role
from bullscows_qt.game.ways import PARTY, SET_UP_BY_PLAYERS
from bullscows_qt.qt.board_page.roster import Chip
from tests.support.access import unnamed


def add(game, name, *clicks):
    game.click("Add someone")
    dialog = QApplication.activeModalWidget()
    game.fill(dialog.name, name)
    game.click(*clicks)
    return dialog


def names(game):
    return [player.name for player in game.match.players]


def test_a_new_user_sets_up_a_party_of_three_and_repeats_it_with_one_click(game):
    game.go_to("play")
    game.click("Us, at this computer", "Start the party")
    assert "Tap at least 2 faces" in game.text()
    add(game, "Bo", "Frog")
    game.answer("Add")
    dialog = add(game, "Cy", "Not just a guest: keep their progress here")
    assert not dialog.save.isEnabled()
    game.fill(dialog.own_name, "Ann")
    game.answer("Add")
    assert unnamed(game.window) == []
    game.click("Colours", "Start the party")
    party = game.match.setup
    assert (party.way, names(game)) == (PARTY, ["Ann", "Bo", "Cy"])
    assert [chip.badge.face for chip in game.window.findChildren(Chip)] == ["cat", "frog", "dog"]
    assert [each.name for each in game.data.people.in_role(Role.GUEST)] == ["Bo"]
    game.set_up("duel", "Words")
    game.reopen()
    game.go_to("play")
    game.click("Us, at this computer", "Start the party")
    assert game.match.setup == party


def test_a_mistyped_name_is_mended_and_the_lobby_is_as_it_was_left(game):
    game.lobby("party")
    for name in ("Bo", "Cyy"):
        add(game, name)
        game.answer("Add")
    game.click("Colours", "Edit names")
    game.settle()
    game.click("Cyy: Edit")
    game.fill(QApplication.activeModalWidget().name, "Cy")
    game.answer("Save")
    game.go_to("play")
    game.click("Start the party")
    assert (names(game), game.match.rules.kind) == (["Player 1", "Bo", "Cy"], "colours")


def test_the_cards_stay_where_they_are_when_a_game_is_in_progress(game):
    def places():
        page = game.go_to("play")
        game.settle()
        return [card.geometry() for card in page.cards]

    before = places()
    game.go_to("board")
    game.guess("1234")
    assert (places(), "Guess 2 of 10" in game.text()) == (before, True)


def test_each_way_is_a_tile_that_enter_starts(game):
    game.set_up("party", party="Ann, Bo")
    for way in SET_UP_BY_PLAYERS:
        game.lobby(way.name)
        game.press("Return")
        assert (game.match.way, game.window.page) == (way, None)


def test_a_duel_is_set_up_by_keyboard_alone(game):
    game.guess("1234")
    game.press("Ctrl+Shift+N", "Down", "Down", "Tab", "Tab", "Return")
    game.qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    game.press("Return")
    game.activate()
    game.press("Tab", "Tab", "Right", "Right", "Return")
    assert (game.match.way.name, names(game)) == ("versus", ["Player 1", "Player 2"])


def test_a_name_may_have_spaces_and_one_that_is_refused_is_told_why(game):
    game.lobby("party")
    dialog = add(game, "Annabel Bo Cyprian Dee")
    assert ("20" in dialog.message.text(), dialog.save.isEnabled()) == (True, False)
    game.fill(dialog.name, "Mary Ann")
    game.answer("Add")
    game.click("Start the party")
    assert names(game) == ["Player 1", "Mary Ann"]


def test_only_one_field_sets_the_length(game):
    game.lobby("solo")
    for kind, numbers in (("Numbers", 2), ("Colours", 3), ("Words", 2)):
        game.click(kind)
        dialog = game.change()
        shown = [sum(f.isVisible() for f in dialog.findChildren(t)) for t in (QSpinBox, QComboBox)]
        assert (dialog.sizes.length.isVisible(), shown) == (True, [numbers, 0])
        game.answer("Cancel")
