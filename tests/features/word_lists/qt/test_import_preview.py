"""The preview of an import, pasting words, and joining lists."""

import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture
def opened(game):
    def open_by(button, path=""):
        game.fill(game.dialog(game.commands["word_lists"]).file, path)
        game.click(button)
        dialog = QApplication.activeModalWidget()
        game.qtbot.waitUntil(dialog.isActiveWindow)
        game.settle()
        return dialog

    return open_by


def report(game, preview):
    game.qtbot.waitUntil(lambda: not preview.pause.isActive())
    game.settle()
    return preview.report.toPlainText()


def test_the_preview_follows_each_choice_and_saves_what_it_shows(game, opened, tmp_path):
    path = tmp_path / "Fruit.csv"
    path.write_text("ours,leur\npeach,pêche\nberry,mûre\n", "utf-8")
    preview = opened("Preview", path)
    assert "will be kept.\nOURS  PEACH" in report(game, preview)
    assert "outside this column, such as “leur”" in report(game, preview)
    game.pick(preview.column, "Column 2")
    assert "LEUR  MÛRE  PÊCHE" in report(game, preview)
    game.click(preview.header)
    assert "kept.\nMÛRE  PÊCHE" in report(game, preview)
    game.click(preview.accents)
    assert "kept.\nMURE\n" in report(game, preview)
    assert game.lists.imported() == {}
    path.unlink()
    game.click("Import")
    game.settle()
    assert game.lists.named("fruit").accepted[4] == {"MURE"}
    assert game.lists.named("fruit+repeats").accepted[5] == {"PECHE"}


def test_the_encoding_is_found_and_can_be_overruled_in_the_preview(game, opened, tmp_path):
    (tmp_path / "a.txt").write_text("дом\nкот\nвода\n", "cp1251")
    preview = opened("Preview", tmp_path / "a.txt")
    assert "ВОДА  ДОМ  КОТ" in report(game, preview)
    game.pick(preview.encoding, "UTF-8")
    assert "cannot be read in the encoding" in report(game, preview)
    assert not preview.start.isEnabled()
    game.pick(preview.encoding, "Cyrillic (Windows")
    assert "ВОДА  ДОМ  КОТ" in report(game, preview)


def test_pasting_words(game, opened):
    preview = opened("Paste words…")
    QApplication.clipboard().setText("plum " * 200_000)
    game.press("Ctrl+V")
    assert "too much to paste" in preview.message.text()
    QApplication.clipboard().setText("plum, fig, <b>pear</b>, lime")
    game.press("Ctrl+V")
    assert "<b>pear</b>" in report(game, preview)
    game.fill(preview.name, "")
    game.click("Import")
    assert "name is 1 to 24" in preview.message.text()
    game.type("Obst")
    game.press("Return")
    game.settle()
    assert game.lists.imported() == {"obst": 3}


def test_joining_lists(game, opened, imported):
    imported("plum\n", "one")
    imported("pera\nlima\n", "two")
    dialog = opened("Join two lists…")
    game.pick(dialog.first, dialog.second.currentIndex())
    game.click("Join")
    assert "two different" in dialog.message.text()
    game.pick(dialog.first, dialog.second.currentIndex() - 1)
    game.click("Join")
    game.settle()
    assert game.lists.imported() == {"one": 1, "one-two": 3, "two": 2}


def test_pasted_rows_are_all_read_and_can_be_played_at_once(game, opened):
    opened("Paste words…")
    game.type("cat, dog, pig")
    game.press("Return")
    game.type("hen, fox, cow")
    preview = QApplication.activeModalWidget()
    assert "6 words will be kept" in report(game, preview)
    game.fill(preview.name, "Year 4 Farm")
    game.click("Import")
    game.settle()
    game.answer("Play")
    assert str(game.match.rules) == "words:3@year-4-farm"
    assert "year-4-farm" in game.page.top_bar.heading.accessibleName()
    game.guess("hat")
    assert "Only this list's own words" in game.message


def test_undo_goes_back_through_every_removal(game, imported):
    for name in ("one", "two"):
        imported("plum\n", name)
    dialog = game.dialog(game.commands["word_lists"])
    for button, left in (("Remove", 1), ("Remove", 0), ("Undo", 1), ("Undo", 2)):
        dialog.lists.setCurrentRow(0)
        game.click(button)
        game.settle()
        assert len(game.lists.imported()) == left
