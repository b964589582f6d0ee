"""Worksheets and score sheets, to a PDF and to a stand-in for a printer."""

import re
import time
from itertools import islice, permutations
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QDesktopServices, QPdfWriter
from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.features.printing.qt import output, printer
from bullscows_qt.features.printing.qt.order import Paper, usual_paper
from bullscows_qt.features.printing.qt.pages import set_paper
from bullscows_qt.features.printing.qt.pen import Pen
from bullscows_qt.game.ids import open_id
from bullscows_qt.rules import score
from tests.support.access import unnamed
from tests.support.spellings import FEW, WEEK, keep_list

A4, LETTER = (595, 842), (612, 792)


def pages_of(path):
    """The size of each, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\s*\]", path.read_bytes())
    return [tuple(round(float(side)) for side in box) for box in boxes]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def save(game, monkeypatch):
    def save(path, wait=True):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        game.click("Save as PDF…")
        if wait:
            game.settle()

    return save


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, and whether its box is on the page."""
    texts, write = [], Pen._write

    def watch(pen, box, text, *style):
        device, placed = pen.painter.device(), pen.painter.transform().mapRect(box)
        texts.append(
            (text, placed.right() < device.width() + 9 and placed.bottom() < device.height() + 9)
        )
        write(pen, box, text, *style)

    monkeypatch.setattr(Pen, "_write", watch)
    return texts


def test_a_worksheet_by_mouse_has_its_answers_on_a_page_of_their_own(game, save, folder, written):
    game.go_to("puzzles")
    game.click("Colours", "Print puzzles")
    dialog = QApplication.activeModalWidget()
    assert unnamed(dialog) == []
    game.pick(dialog.difficulty, "Easy to hard")
    game.pick(dialog.paper, "A4")
    game.fill(dialog.count, 3)
    save(folder / "class")
    assert pages_of(folder / "class.pdf") == [A4, A4]
    assert (game.shell.notices.text.text(), QApplication.activeModalWidget()) == (
        f"Saved class.pdf in the folder “{folder.name}”.",
        None,
    )
    questions, answers = "|".join(text for text, _ in written).split("Answers · Colours")
    puzzles = [open_id(found) for found in re.findall(r"BC1-[\w-]+", answers)]
    assert [puzzle.setup.origin.difficulty for puzzle in puzzles] == ["easy", "medium", "hard"]
    assert "BC1" not in questions
    for puzzle in puzzles:
        assert "|".join(puzzle.rules.write(puzzle.board.secret)) in answers
        for guess, scored in puzzle.board.turns:
            assert "|".join([*puzzle.rules.write(guess), *map(str, scored)]) in questions


@pytest.mark.parametrize(("kind", "length"), [("Numbers", 10), ("Colours", 8), ("Words", 4)])
def test_the_largest_score_sheets_stay_on_one_page(game, save, folder, written, kind, length):
    dialog = game.dialog(game.commands["print_sheets"])
    game.pick(dialog.sheet, "Score sheets")
    game.pick(dialog.paper, "US Letter")
    game.pick(dialog.sizes.kind, kind)
    game.fill(dialog.sizes.length, length)
    game.fill(dialog.sizes.limit, 30)
    save(folder / "blank.pdf")
    assert pages_of(folder / "blank.pdf") == [LETTER]
    assert ("30", True) in written
    assert [text for text, on_page in written if not on_page] == []


def test_a_target_that_must_not_or_cannot_be_written_is_refused(game, save, folder):
    dialog = game.dialog(game.commands["print_sheets"])
    game.fill(dialog.count, 1)
    (folder / "taken.pdf").mkdir()
    for target, words in (
        (game.store.path, "where the game keeps your saved games"),
        (folder / "missing" / "sheet.pdf", "written"),
        (folder / "taken.pdf", "written"),
    ):
        save(target)
        assert words in dialog.message.text()
    assert [path.name for path in folder.iterdir()] == ["taken.pdf"]
    game.answer("Cancel")


def test_cancelling_leaves_the_old_file_as_it_was(game, save, folder, monkeypatch, qtbot):
    def endless(order, progress):
        while True:
            progress(0.5)
            time.sleep(0.005)

    monkeypatch.setattr(output, "pdf_of", endless)
    (target := folder / "sheet.pdf").write_text("old")
    dialog = game.dialog(game.commands["print_sheets"])
    save(target, wait=False)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget().bar.value() == 500)
    game.click("Cancel")
    qtbot.waitUntil(lambda: list(folder.iterdir()) == [target])
    assert (target.read_text(), QApplication.activeModalWidget()) == ("old", dialog)
    game.answer("Cancel")


def test_printing_sends_the_pages_or_says_that_there_is_no_printer(game, folder, monkeypatch):
    def choose_printer(parent, paper, chosen):
        set_paper(device := QPdfWriter(str(folder / "tray")), paper)
        chosen(device)

    monkeypatch.setattr(printer, "choose_printer", choose_printer)
    monkeypatch.setattr(printer, "has_printer", lambda: False)
    game.press("Ctrl+Shift+P")
    dialog = QApplication.activeModalWidget()
    game.pick(dialog.paper, "US Letter")
    game.fill(dialog.count, 2)
    game.click("Print…")
    assert "No printer was found" in dialog.message.text()
    monkeypatch.setattr(printer, "has_printer", lambda: True)
    game.click("Print…")
    game.settle()
    assert pages_of(folder / "tray") == [LETTER, LETTER]
    assert game.shell.notices.text.text() == "Sent to the printer."


def test_the_usual_paper_follows_the_country():
    names = ("en_US", "es_MX", "fr_CA", "en_GB", "es_ES", "C")
    assert [usual_paper(QLocale(name)) for name in names] == [Paper.LETTER] * 3 + [Paper.A4] * 3


def test_the_folder_is_remembered_and_a_free_name_is_offered(game, folder, monkeypatch):
    offered = []

    def accept(parent, title, usual, kinds):
        offered.append(Path(usual))
        return str(folder / offered[-1].name), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", accept)
    for _ in range(2):
        game.dialog(game.commands["print_sheets"])
        game.click("Save as PDF…")
        game.settle()
        game.reopen()
    assert (offered[1].parent, len(list(folder.iterdir()))) == (folder, 2)


def test_a_saved_pdf_opens_from_its_notice(game, save, folder, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()))
    game.run(game.commands["print_sheets"])
    game.pick(QApplication.activeModalWidget().sheet, "Score sheets")
    save(folder / "class")
    game.click("Open")
    assert opened == [(folder / "class.pdf").as_posix()]
    assert "class.pdf could not be opened." in game.text()  # No viewer said that it took it.


def print_a_list(game, words, guesses):
    keep_list(game.data.store, words, guesses=guesses)
    game.run(game.commands["print_sheets"])
    dialog = QApplication.activeModalWidget()
    game.pick(dialog.sizes.kind, "Words")
    game.pick(dialog.sizes.words, "week")
    return dialog


@pytest.mark.parametrize("has_bank", [False, True])
def test_a_short_list_gives_each_word_a_puzzle_that_only_it_fits(
    game, save, folder, written, has_bank
):
    dialog = print_a_list(game, FEW, "en")
    game.fill(dialog.count, 9)
    assert dialog.message.text().startswith("You will get 6 puzzles")
    if has_bank:
        game.click("Word bank")
    save(folder / "week")
    assert all(on_page for _, on_page in written)
    assert any("CAT,  SAID,  HOUSE" in text for text, _ in written) is has_bank
    questions, key = "|".join(text for text, _ in written).split("Answers")
    answers = re.findall(r"\|\d+\|([A-Z]+)", key)
    assert sorted(answers) == sorted(FEW) and "ID" not in key.replace("SAID", "")
    assert "Some guesses are loose letters" in questions
    assert "right letter" in questions and not re.search("symbol|code", questions)
    for answer, grid in zip(answers, questions.split("|Puzzle ")[1:], strict=True):
        rows = re.findall(r"((?:[A-Z]\|)+)(\d+)\|(\d+)", grid.split("The word")[0])
        clues = [(guess.replace("|", ""), (int(bulls), int(cows))) for guess, bulls, cows in rows]
        words = (each for each in FEW if len(each) == len(answer))
        fitting = [w for w in words if all(score(w, guess) == scored for guess, scored in clues)]
        assert len(clues) >= 2 and fitting == [answer]


def test_a_weeks_spellings_fill_their_pages_and_the_count_is_told_first(
    game, save, folder, written
):
    dialog = print_a_list(game, WEEK, "en")
    game.pick(dialog.paper, "A4")
    game.click("Word bank")
    assert "About 3 pages" in dialog.message.text()
    save(folder / "week")
    assert len(pages_of(folder / "week.pdf")) == 3 and all(on_page for _, on_page in written)


def test_an_id_too_long_to_type_is_left_out(game, save, folder, written):
    dialog = game.dialog(game.commands["print_sheets"])
    game.pick(dialog.sizes.kind, "Words")
    game.pick(dialog.difficulty, "Easy")
    game.fill(dialog.sizes.length, 8)
    game.fill(dialog.count, 3)
    save(folder / "long")
    ids = [text for text, _ in written if text.startswith("BC")]
    assert all(len(each) <= 64 for each in ids)
    assert any("type the ID" in text for text, _ in written) == bool(ids)


def test_a_list_with_no_words_for_clues_says_so(game):
    dialog = print_a_list(game, ["CAT", "HOUSE"], "own")
    assert "no other words of the same length" in dialog.message.text()
    assert not game.button("Print…", dialog).isEnabled()


def test_a_long_word_bank_has_a_page_of_its_own(game, save, folder, written):
    words = ["".join(each) for each in islice(permutations("ABCDEGHMNOUW"), 200)]
    dialog = print_a_list(game, words, "any")
    game.pick(dialog.sheet, "Score sheets")
    game.click("Word bank")
    save(folder / "week")
    texts = [text for text, _ in written]
    [bank] = (text for text in texts if words[0] in text)
    assert (len(pages_of(folder / "week.pdf")), bank.replace(",", "").split()) == (2, words)
    assert texts[1] == bank and any("The word bank is on page 1." in text for text in texts)
    assert texts.count("Score sheet") <= 4 and all(on_page for _, on_page in written)
