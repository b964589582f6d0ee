"""The host finds a room's games in the record, exports them and forgets the guests."""

from PySide6.QtWidgets import QFileDialog

from bullscows_qt.features.room.hosting import Hosting
from bullscows_qt.features.room.qt.result_buttons import forget_names
from bullscows_qt.features.room.room_wording import guest_name
from tests.support.access import unnamed
from tests.support.played_rooms import PlayedRoom, small_class


def shown(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def test_the_record_has_each_guests_rounds_and_is_read_by_keyboard(game):
    assert game.record_tab("Rooms") is None
    small_class(game.play.data).close()
    ((_, way, guests, podium),) = game.table("Rooms")
    assert (way, guests) == ("Race, Numbers", "3")
    assert (
        "".join(filter(str.isprintable, " ".join(podium.split())))
        == "1. Wilhelmina, 2. Cy, 3. Bartholomew"
    )
    game.press("Tab", "Return")
    game.settle()
    page = game.window.page
    assert shown(page.table) == [
        ["1", "Wilhelmina", "11", "Cracked in 2"],
        ["2", "Cy", "4", "Cracked in 3"],
        ["3", "Bartholomew", "3", "Not cracked"],
    ]
    game.press("Down", "Tab")
    assert page.result.hasFocus()
    assert page.result.text() == "Cracked in 3, 0:05, 4 points"
    assert page.result.accessibleDescription() == "Code: 0 1 2 3"
    assert page.board.view.history.index(1).data() == "0132: 2 bulls, 2 cows"
    game.press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Down")
    assert [row[3] for row in shown(page.table)] == ["Cracked in 1", "Did not play", "Cracked in 4"]
    assert (page.name.text(), page.board.header.code) == ("Cy", (5, 6, 7, 8))
    assert not any(row.guess for row in page.board.view.history.rows)
    assert not unnamed(game.window)
    game.click("Back")
    game.settle()
    assert len(shown(game.window.page.stack.parts.currentWidget().table)) == 1


def test_erasing_counts_the_rooms_apart_from_the_past_games_and_says_that_they_go(game):
    PlayedRoom(game.play.data, "Al").begin().guess("Al", "1234").close()
    game.start("numbers", "0123").win()
    assert len(game.table("Past games")) == 1
    game.run(game.commands["erase"])
    game.settle()
    assert game.question().startswith("Erase 1 finished game, 1 game in a room and 0 games in")
    assert "past rooms go" in game.question()
    game.answer("Cancel")


def test_one_click_exports_and_one_forgets(game, monkeypatch, tmp_path):
    PlayedRoom(game.play.data, "<b>Al</b>").begin().guess("<b>Al</b>", "1234").close()
    game.record_tab("Rooms")
    game.click("Results")
    game.settle()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.csv"), ""))
    game.click("Export the results…")
    game.settle()
    assert "<b>Al</b>,cracked,1" in (tmp_path / "a.csv").read_text()
    assert "Exported 1 game." in game.text()
    assert "<b>Al</b>" in game.text()
    assert "will erase their names for good" in game.text()
    game.click("Forget the room's guests")
    game.settle()
    assert shown(game.window.page.table) == [["1", "Cat 1", "6", "Cracked in 1"]]
    assert "The guests' names were erased." in game.text()
    assert "Al</b>" not in game.text()


def test_forgetting_an_open_room_takes_the_names_off_its_screen_too(game):
    played = small_class(game.play.data)
    game.settle()
    hosting = game.play.part(Hosting)
    hosting.reopen()
    game.qtbot.waitUntil(lambda: hosting.view is not None)
    forget_names(game.shell, played.room.id)
    game.qtbot.waitUntil(lambda: not any(guest.name for guest in hosting.view.seated))
    assert [guest_name(guest) for guest in hosting.view.seated] == ["Cat 1", "Dog 1", "Rabbit 1"]
    hosting.close()
