"""Every command has a control that can be seen, reached with Tab and read aloud."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.features.journey.lessons import LESSONS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.widgets import shortcut_text
from bullscows_qt.qt.lobby.play_page import PlayPage
from bullscows_qt.text.joining import without_mnemonic

ONLY_IN_A_MENU = {"paste", "full_screen", "quit", "larger_text", "smaller_text", "usual_text"}
"""The palette, the window's frame and the text size in Settings serve in their place."""


def playing(game):
    game.start("numbers", "4271").guess("1234")


def pretending(game):
    playing(game)
    game.press("Ctrl+E")
    game.type("5")


def won(game):
    playing(game)
    game.win()


def scoring(game):
    game.chooser.play_as(BY_NAME["helper"])
    game.guess("1234", "11")


def learning(game):
    game.play.part(Journey).open(next(each for each in LESSONS if each.is_game))


HOMES = {
    playing: {
        "board": "Board",
        "play": "Play",
        "daily": "Daily",
        "puzzles": "Puzzles",
        "journey": "Journey",
        "record": "Record",
        "players": "Players",
        "settings": "Settings",
        "numbers": "Colours > Numbers",
        "colours": "Colours",
        "words": "Words",
        "new_game": "New game",
        "give_up": "Give up",
        "hint": "Hint",
        "nudge": "Coach",
        "list codes": "List them",
        "pencil": "Pencil",
        "pretend": "Pencil > Let's pretend",
        "fill notes": "Pencil > Fill in what is certain",
        "undo_note": "Pencil > Undo",
        "redo_note": "Pencil > Redo",
        "clear_notes": "Pencil > Clear",
        "riddle": "Puzzles > Your own riddle",
        "print_sheets": "Puzzles > Print puzzles",
        "in_progress": "Play > Details ›",
        "set_up": "Play",
        "open_game": "Play",
        "friends": "Play > A friend far away",
        "challenge": "Play > A friend far away > By message > Send a code",
        "word_lists": "Settings > Word lists…",
        "export": "Settings > Export games…",
        "back_up": "Settings > Back up everything…",
        "restore": "Settings > Restore a backup…",
        "erase": "Settings > Erase all games…",
        "undo_replacing": "Settings > Undo the last change…",
        "how_to_play": "Settings > How to play",
        "keys": "Settings > Keys",
        "about": "Settings > About Bulls and Cows",
        "tutorial": "Settings > Tutorial",
        "guide": "Settings > Learn: the guide",
        "room": "Play > A whole room",
    },
    pretending: {"keep_pretend": "Keep them", "wipe_pretend": "Wipe them"},
    won: {
        "review": "Review",
        "share": "Share",
        "copy_id": "Share > Copy game ID",
        "copy_result": "Share > Copy as text",
    },
    scoring: {"reveal": "Enter the real code"},
    learning: {"skip_step": "Skip this step ›"},
}
"""From each moment of play, these clicks do what the command does."""


def in_the_menus(game):
    menus = {title.text(): title.menu().actions() for title in game.window.menuBar().actions()}
    return {title: [each for each in items if each.text()] for title, items in menus.items()}


def is_reached_by_tab(game, button):
    """Tab stops once among tabs or tiles, and the arrow keys do the rest."""
    stops = button.parent().children() if button.autoExclusive() else [button]
    stops, seen = button.group().buttons() if button.group() else stops, set()
    while (focused := QApplication.focusWidget()) not in {*stops, *seen}:
        seen.add(focused)
        game.press("Tab")
    return focused in stops


def on_show(game):
    game.settle()
    page, dialog = game.window.page, QApplication.activeModalWidget()
    place = type(page), isinstance(page, PlayPage) and page.panel.lobby.way
    return dialog.windowTitle() if dialog else place, game.shell.notices.text.text()


def begin(game, moment):
    while dialog := QApplication.activeModalWidget():
        dialog.close()
    game.activate()
    game.shell.notices.text.clear()
    for unfinished in game.chooser.in_progress:
        game.chooser.give_up(unfinished, for_good=True)
    moment(game)
    game.settle()


def test_there_are_three_short_menus_and_no_command_is_without_a_home(game):
    menus = in_the_menus(game)
    assert list(menus) == ["&Game", "&View", "&Help"]
    assert max(map(len, menus.values())) <= 11
    items = {item for menu in menus.values() for item in menu}
    listed = {name for name, action in game.commands.items() if action in items}
    housed = {name for homes in HOMES.values() for name in homes}
    assert set(game.commands) - housed == ONLY_IN_A_MENU
    assert listed >= ONLY_IN_A_MENU


@pytest.mark.parametrize("moment", HOMES, ids=lambda moment: moment.__name__)
def test_each_home_is_reached_with_no_menu_bar_and_does_what_its_command_does(
    game, monkeypatch, moment
):
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: ("", ""))
    game.set(motion=False)
    game.window.menuBar().hide()
    ran = []
    for name, action in game.commands.items():
        action.triggered.connect(lambda *_, name=name: ran.append(name))
    for name, path in HOMES[moment].items():
        begin(game, moment)
        before = on_show(game)
        ran.clear()
        for step in path.split(" > "):
            if dialog := QApplication.activeModalWidget():
                game.qtbot.waitUntil(dialog.isActiveWindow)
            button = game.button(step)
            assert QAccessible.queryAccessibleInterface(button).text(QAccessible.Name), path
            assert is_reached_by_tab(game, button), path
            game.click(button)
            game.settle()
        if name not in ran:  # A control may go straight to the same place.
            by_clicks = on_show(game)
            begin(game, moment)
            game.run(game.commands[name])
            assert on_show(game) == by_clicks != before, path


def test_a_command_in_no_menu_keeps_its_shortcut_and_its_line_on_the_keys_page(game):
    unlisted = [each for each in game.commands.at(Menu.NONE) if each.shortcuts()]
    expected = "1 2 3 P E Z H U L I R O F Shift+C"
    assert set(map(shortcut_text, unlisted)) >= {f"Ctrl+{key}" for key in expected.split()}
    game.run(game.commands["keys"])
    keys = game.window.page.text.toPlainText()
    for action in unlisted:
        assert f"{shortcut_text(action)}\n{without_mnemonic(action.text())}" in keys
        assert action in game.window.actions()
