"""The screen on which a list is pasted, imported or edited."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from bullscows_qt.features.records.qt.ending_figures import EndingFigures
from bullscows_qt.features.word_lists.qt.word_table import FATE, TICK, WORD
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.word_lists.list_text import own_words
from tests.support.list_dialogs import front, import_file, paste_words, picking


def rows(editor):
    model = editor.preview.table.model()
    return {
        model.index(row, WORD).data(): model.index(row, FATE).data()
        for row in reversed(range(model.rowCount()))
    }


def kept(editor):
    return sorted(word for word, fate in rows(editor).items() if fate.startswith("Kept"))


def click_word(editor, word, column):
    table = editor.preview.table
    [index] = table.model().match(table.model().index(0, WORD), Qt.DisplayRole, word)
    table.scrollTo(index)
    middle = table.visualRect(index.siblingAtColumn(column)).center()
    QTest.mouseClick(table.viewport(), Qt.LeftButton, pos=middle)


def click_column(game, editor, number):
    strip = editor.preview.columns
    middle = strip.visualItemRect(strip.item(number)).center()
    QTest.mouseClick(strip.viewport(), Qt.LeftButton, pos=middle)
    game.settle()


def save(game, editor):
    game.click(editor.start)
    game.settle()
    return front(game)


def stored(game, name):
    return own_words(game.lists.named(name).text)


def edit(game):
    game.dialog(game.commands["word_lists"])
    game.click("Edit or rename…")
    game.settle()
    return front(game)


def test_a_teacher_pastes_spellings_and_starts_with_one_more_press(game):
    game.go_to("play")
    game.click("Words")
    editor = paste_words(game, "because, friend, little, people\nschool, said, accidentally")
    assert editor.guesses.currentText() == "Any word: English"
    assert editor.message.text().startswith("7 words will be kept.")
    assert "12 letters there is no dictionary" in editor.message.text()
    assert not editor.accents.isVisible()
    save(game, editor)
    game.press("Return")
    words = game.match.rules.words
    assert (words.name, words.guesses, len(stored(game, "my-words"))) == ("my-words", "en", 7)


def test_corrections_outlast_every_other_choice(game, tmp_path):
    path = tmp_path / "Fruit.csv"
    path.write_text("english,french\npeach,pêche\nbery,mûre\nplum,prune\n", "utf-8")
    game.dialog(game.commands["word_lists"])
    editor = import_file(game, path)
    assert kept(editor) == ["BERY", "PEACH", "PLUM"]
    assert rows(editor)["MÛRE"] == "In another column"
    click_word(editor, "PLUM", TICK)
    click_word(editor, "MÛRE", TICK)
    click_word(editor, "BERY", WORD)
    game.type("berry")
    game.press("Return")
    game.settle()
    game.pick(editor.guesses, "Any letters")
    assert kept(editor) == ["BERRY", "MÛRE", "PEACH"]
    click_column(game, editor, 2)
    assert kept(editor) == ["MÛRE", "PRUNE", "PÊCHE"]
    game.click("More options", editor.accents)
    game.settle()
    click_column(game, editor, 1)
    assert rows(editor)["PLUM"] == "Left out by you"
    game.click(editor.header)
    game.settle()
    assert game.lists.imported() == {}
    path.unlink()
    save(game, editor)
    assert stored(game, "fruit") == ["BERRY", "ENGLISH", "MURE", "PEACH"]
    assert game.lists.named("fruit").guesses == "any"


def test_the_keys_correct_words_and_those_left_out_can_be_seen_alone(game):
    game.dialog(game.commands["word_lists"])
    editor = paste_words(game, "heat\nox\ncoin\nHeat\nteal\n")
    game.click("Left out: 2")
    assert rows(editor) == {"ox": "Not 3 to 12 letters long", "HEAT": "Already in the list"}
    game.fill(editor.name, "Year 4")
    editor.preview.table.setFocus()
    game.press("Space")
    game.type("oxen")
    game.press("Return")
    game.settle()
    assert rows(editor)["OXEN"] == "Kept"
    game.click("Found: 5")
    game.press("Down", "Down", "Down", "Delete", "Space", "Down", "Down", "Space")
    assert kept(editor) == ["COIN", "HEAT", "OXEN"]
    game.press("Up", "Up", "Up", "Up", "F2")
    game.type("meat")  # It is still being typed when the button is clicked.
    save(game, editor)
    assert stored(game, "year-4") == ["COIN", "MEAT", "OXEN"]
    game.press("Return")
    assert game.match.rules.words.name == "year-4"


def test_a_first_click_far_down_takes_the_word_under_it(game):
    game.dialog(game.commands["word_lists"])
    editor = paste_words(game, "\n".join(a + b + "ing" for a in "bcdfgh" for b in "aeioulrw"))
    click_word(editor, "HRING", TICK)
    assert rows(editor)["HRING"] == "Left out by you"


def test_the_encoding_is_found_and_can_be_overruled(game, tmp_path):
    (tmp_path / "a.txt").write_text("дом\nкот\nвода\n", "cp1251")
    game.dialog(game.commands["word_lists"])
    editor = import_file(game, tmp_path / "a.txt")
    assert editor.guesses.currentText() == "Any word: Russian"
    click_word(editor, "КОТ", TICK)
    game.click("More options")
    game.pick(editor.encoding, "UTF-8")
    game.settle()
    assert "cannot be read in the encoding" in editor.message.text()
    assert not editor.start.isEnabled()
    game.pick(editor.encoding, "Cyrillic (Windows")
    game.settle()
    assert kept(editor) == ["ВОДА", "ДОМ"]


def test_no_slip_loses_what_was_typed(game, imported):
    imported("haus\n", "obst")
    game.dialog(game.commands["word_lists"])
    editor = paste_words(game, "plum, fig, pear")
    QApplication.clipboard().setText("plum " * 200_000)
    game.press("Ctrl+V")
    assert "too much to paste" in editor.message.text()
    game.press("Escape")
    assert "without saving" in game.question()
    front(game)
    game.press("Escape")
    assert front(game) is editor
    for name, refusal in (("", "name is 1 to 24"), ("de", "comes with the game")):
        game.fill(editor.name, name)
        game.click("Import")
        assert refusal in editor.message.text()
    game.fill(editor.name, "Mrs O'Neil's Y3 and Y4: Week 12")
    assert "stops at 24 characters" in editor.message.text()
    game.fill(editor.name, "Obst")
    game.click("Import", "Cancel")
    assert game.lists.imported() == {"obst": 1}
    with game.store.exclusive() as connection:
        connection.execute(
            "CREATE TRIGGER full BEFORE INSERT ON word_lists BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
    game.click("Import", "Replace")
    game.settle()
    assert "full" in editor.message.text()
    with game.store.exclusive() as connection:
        connection.execute("DROP TRIGGER full")
    game.click("Import", "Replace")
    game.settle()
    assert game.lists.imported() == {"obst": 3}


def test_an_edit_keeps_games_ids_sizes_and_records_and_can_be_undone(game, imported):
    imported("heat\ncoin\nteal\n", "wörter")
    imported("plum\n", "zoo")
    game.set(sizes={"words": ["words@wörter", 9]})
    game.start("words@wörter", "HEAT").guess("heat")
    game.start("words@wörter", "COIN").guess("teal")
    shared = game_id(game.match)
    editor = edit(game)
    click_word(editor, "COIN", TICK)
    game.fill(editor.typed, "horse heat")
    game.qtbot.waitUntil(editor.start.isEnabled)
    game.pick(editor.guesses, "Only these")
    game.fill(editor.name, "zoo")
    game.click("Save")
    assert "already have a list called" in editor.message.text()
    game.fill(editor.name, "Week 2")
    save(game, editor)
    assert game.lists.imported() == {"week-2": 3, "zoo": 1}
    assert stored(game, "week-2") == ["HEAT", "HORSE", "TEAL"]
    assert game.lists.named("week-2").guesses == "own"
    assert game.data.settings.now.sizes["words"] == ["words@week-2", 9]
    assert ("words@week-2",) in game.stored("rules")
    assert open_id(shared, game.lists).board.secret == game.match.board.secret
    game.click("Undo")
    game.settle()
    assert stored(game, "wörter") == ["COIN", "HEAT", "TEAL"]
    assert game.data.settings.now.sizes["words"] == ["words@wörter", 9]


def test_the_lobby_and_the_board_follow_a_rename(game, imported):
    imported("heat\ncoin\nteal\n")
    version = game.lists.named("mine").version
    game.start("words@mine", "COIN").guess("teal")
    panel = game.lobby("solo")
    game.pick(panel.words, panel.words.count() - 1)
    game.click("Import or manage…", "Edit or rename…")
    game.settle()
    editor = front(game)
    game.fill(editor.name, "ours")
    save(game, editor)
    game.answer("Close")
    assert (panel.words.value, game.lists.named("ours").version) == ("ours", version)
    game.go_to("board")
    game.guess("coin")
    game.settle()
    streak, average, _ = game.window.findChild(EndingFigures).figures
    assert (streak.text(), average.text()) == ("1", "2.0")
    game.press("Return")
    assert game.match.rules.words.name == "ours"
    assert not [rules for (rules,) in game.stored("rules") if "mine" in rules]


def test_a_list_that_a_release_stored_is_edited_with_its_twin(game):
    with game.store.exclusive() as connection, connection:
        for row in (("old", "0a", 1, "HEAT\n"), ("old+repeats", "0b", 2, "BOOK\nHEAT\n")):
            connection.execute(
                """INSERT INTO word_lists VALUES (?, ?, 1, ?, '{"4": 2}', ?, '', '')""", row
            )
    editor = edit(game)
    assert (kept(editor), editor.guesses.currentText()) == (["BOOK", "HEAT"], "Only these words")
    game.pick(editor.guesses, "Any word: English")
    game.fill(editor.name, "new")
    save(game, editor)
    assert (stored(game, "new"), game.lists.named("new").guesses) == (["BOOK", "HEAT"], "en")
    game.click("Undo")
    game.settle()
    assert (stored(game, "old"), stored(game, "old+repeats")) == (["HEAT"], ["BOOK", "HEAT"])


def test_exporting(game, imported, tmp_path):
    imported("Fuß\nbücher\n")
    dialog = game.dialog(game.commands["word_lists"])
    for path, said in (("no/out.txt", "cannot be written"), ("out.txt", "Saved as")):
        with picking(tmp_path / path):
            game.click("Export…")
        game.settle()
        assert said in dialog.message.text()
    assert (tmp_path / "out.txt").read_text("utf-8") == "FUẞ\nBÜCHER\n"


@pytest.mark.parametrize("name", ["", "one"])
def test_joining_lists(game, imported, name):
    imported("plum\n", "one")
    imported("pera\nlima\n", "two")
    game.dialog(game.commands["word_lists"])
    game.click("Join two lists…")
    dialog = front(game)
    game.pick(dialog.first, dialog.second.currentIndex())
    game.click("Join")
    assert "two different" in dialog.message.text()
    game.pick(dialog.first, dialog.second.currentIndex() - 1)
    game.fill(dialog.name, name)
    game.click("Join")
    game.settle()
    assert game.lists.imported() == {"one": 1, "two": 2} | ({} if name else {"one-two": 3})


def test_undo_goes_back_through_every_removal(game, imported):
    for name in ("one", "two"):
        imported("plum\n", name)
    dialog = game.dialog(game.commands["word_lists"])
    for button, left in (("Remove", 1), ("Remove", 0), ("Undo", 1), ("Undo", 2)):
        dialog.lists.setCurrentRow(0)
        game.click(button)
        game.settle()
        assert len(game.lists.imported()) == left


def test_wide_gaps_divide_words_and_an_unknown_word_is_kept_but_marked(game):
    game.go_to("play")
    game.click("Words")
    text = (
        "becuase\nfriend\nice cream\nsaid   were  where\npeople\nlittle\tschool\nneccessary\ncafé"
    )
    editor = paste_words(game, text)
    assert rows(editor)["ice cream"] == "Not only letters"
    assert rows(editor)["BECUASE"] == "Kept, but check the spelling"
    words = ("SAID", "WERE", "WHERE", "LITTLE", "SCHOOL", "NECCESSARY", "CAFÉ")
    assert {rows(editor)[word] for word in words} == {"Kept"}
    game.pick(editor.guesses, "Any letters")
    assert rows(editor)["BECUASE"] == "Kept"
    game.pick(editor.guesses, "Any word: English")
    save(game, editor)
    assert "BECUASE" in stored(game, "my-words")


def test_a_list_keeps_its_name_as_typed_and_its_order_through_edits_and_undo(game):
    dialog = game.dialog(game.commands["word_lists"])
    editor = paste_words(game, "water, said, house, because")
    game.fill(editor.name, "Week 12: Oak class")
    save(game, editor)
    game.click("Edit or rename…")
    game.settle()
    editor = front(game)
    assert editor.name.text() == "Week 12: Oak class"
    editor.typed.setPlainText("once, apple")
    game.qtbot.waitUntil(lambda: "APPLE" in rows(editor))
    click_word(editor, "SAID", TICK)
    game.fill(editor.name, "Week 13")
    save(game, editor)
    assert game.items_of(dialog.lists) == ["Week 13: 5 words"]
    assert game.lists.named("week-13").typed_order == "WATER HOUSE BECAUSE ONCE APPLE"
    game.click("Undo")
    game.settle()
    game.click("Edit or rename…")
    game.settle()
    assert [*rows(front(game))][::-1] == ["WATER", "SAID", "HOUSE", "BECAUSE"]
    game.click("Cancel", dialog.play)
    assert any("Week 12: Oak class" in label.text() for label in game.window.findChildren(QLabel))


def test_undo_brings_back_a_list_whose_name_another_had_meanwhile(game, imported):
    imported("plum\n", "one")
    imported("pera\n", "two")
    dialog = game.dialog(game.commands["word_lists"])
    game.click("Remove")
    game.settle()
    dialog.lists.setCurrentRow(0)
    game.click("Edit or rename…")
    game.settle()
    game.fill(front(game).name, "one")
    save(game, front(game))
    for _ in range(2):
        game.click("Undo")
        game.settle()
    assert (stored(game, "one"), stored(game, "two")) == (["PLUM"], ["PERA"])


def test_undo_never_takes_away_a_new_list_that_has_a_removed_ones_name(game, imported):
    imported("plum\n", "one")
    dialog = game.dialog(game.commands["word_lists"])
    game.click("Remove")
    game.settle()
    editor = paste_words(game, "pear, lime")
    game.fill(editor.name, "one")
    save(game, editor)
    assert not dialog.undo.isEnabled()


def test_a_joined_list_keeps_greek_accents_while_they_are_said_to_matter(game, imported):
    imported("νερό\n", "one", "--accents", "matter")
    imported("σπίτι\n", "two", "--accents", "matter")
    game.dialog(game.commands["word_lists"])
    game.click("Join two lists…")
    game.pick(front(game).first, front(game).second.currentIndex() - 1)
    game.click("Join")
    game.settle()
    assert stored(game, "one-two") == ["ΝΕΡΌ", "ΣΠΊΤΙ"]
