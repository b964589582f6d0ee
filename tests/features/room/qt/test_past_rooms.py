"""The host finds a room's games in the record, exports them and forgets the guests."""

from PySide6.QtWidgets import QFileDialog

from tests.support.access import unnamed
from tests.support.played_rooms import PlayedRoom, small_class


def shown(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def test_the_record_has_each_guests_rounds_and_is_read_by_keyboard(game):
    assert game.record_tab("Rooms") is None
    small_class(game.play.data).close()
    ((_, way, _, guests, podium),) = game.table("Rooms")
    assert (way, guests) == ("Race", "3")
    assert "".join(filter(str.isprintable, podium)) == "1. Wilhelmina, 2. Cy, 3. Bartholomew"
    game.press("Tab", "Return")
    game.settle()
    page = game.window.page
    assert shown(page.table) == [
        ["1", "Wilhelmina", "11", "2 of 2"],
        ["2", "Cy", "4", "1 of 1"],
        ["3", "Bartholomew", "3", "1 of 2"],
    ]
    game.press("Down")
    lines = page.rounds.toPlainText().splitlines()
    assert lines[0] == "Round 1 of 2: 0 1 2 3"
    assert lines[1].startswith("Cracked in 3, ")
    assert lines[3].strip() == "0 1 3 2: 2 bulls, 2 cows"
    assert lines[-1] == "Did not play"
    assert not unnamed(game.window)
    game.click("Back")
    game.settle()
    assert len(shown(game.window.page.stack.parts.currentWidget().table)) == 1


def test_one_click_exports_and_one_forgets(game, monkeypatch, tmp_path):
    PlayedRoom(game.play.data, "<b>Al</b>").begin().guess("<b>Al</b>", "1234").close()
    game.record_tab("Rooms")
    game.click("Results")
    game.settle()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.csv"), ""))
    game.click("Export the results…")
    game.settle()
    assert "<b>Al</b>,cracked,1" in (tmp_path / "a.csv").read_text()
    assert "<b>Al</b>" in game.text()
    assert "erased for good" in game.text()
    game.click("Forget the room's guests")
    game.settle()
    assert shown(game.window.page.table) == [["1", "Cat 1", "6", "1 of 1"]]
    assert "The guests' names were erased." in game.text()
    assert "Al</b>" not in game.text()
