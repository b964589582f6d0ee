"""A short list is chosen in the lobby, and played with its word bank."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.features.records.qt.ending_figures import EndingFigures
from bullscows_qt.features.records.qt.figures_tab import FiguresTab
from bullscows_qt.features.room import playing
from bullscows_qt.features.word_lists.editing import store_list
from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.progress import unwatched
from bullscows_qt.qt.board.row_verdict import paint_row_verdict
from bullscows_qt.qt.board_page.list_strip import ListStrip
from bullscows_qt.text.languages import Language
from bullscows_qt.word_lists.lists import OWN_WORDS
from tests.support.access import unnamed
from tests.support.legibility import faults
from tests.support.projector import Projector
from tests.support.spellings import WEEK, keep_list


def choose_the_list(game):
    keep_list(game.data.store, WEEK)
    panel = game.lobby("solo")
    game.click("Words")
    game.pick(panel.words, "week")
    return panel


def test_the_bank_fills_the_row_by_mouse_and_by_keys_and_is_remembered(game):
    panel = choose_the_list(game)
    assert panel.options.text().startswith("The whole list: 20 words")
    game.click(panel.start, "Word bank")
    game.reopen()
    strip = game.window.findChild(ListStrip)
    bank, secret = strip.bank, game.match.rules.write(game.match.board.secret)
    assert (strip.place.text(), unnamed(strip)) == ("Cracked: 0 of 20", [])
    words = game.items_of(bank)
    assert words == sorted(WEEK, key=lambda word: (len(word), word))

    def click(word):
        bank.scrollToItem(item := bank.item(words.index(word)))
        QTest.mouseClick(bank.viewport(), Qt.LeftButton, pos=bank.visualItemRect(item).center())

    click(next(word for word in words if len(word) != len(secret)))
    assert f"{len(secret)} letters" in game.message
    click(secret)
    assert game.match.rules.write(game.play.state.draft.symbols) == secret
    game.press("Backspace")
    bank.setFocus()
    game.press("Home", *["Right"] * words.index(secret), "Return", "Return")
    assert game.match.over and not game.match.helps
    assert game.items_of(bank) == words


def test_one_length_of_a_short_list_can_still_be_chosen(game):
    panel = choose_the_list(game)
    dialog = game.change()
    assert not dialog.sizes.length.isVisible()
    game.click("Go through the whole list")
    game.fill(dialog.sizes.length, 7)
    game.click("Done", panel.start)
    assert (str(game.match.rules), game.match.place_in_list) == ("words:7@week", None)


def test_cracked_words_are_ticked_beside_the_gauge_with_no_needless_scroll_bar(game):
    game.window.resize(1120, 740)
    game.click(choose_the_list(game).start, "Word bank")
    game.guess(secret := game.match.rules.write(game.match.board.secret))
    game.play.occasion.go_on()
    game.reopen()
    game.window.resize(1120, 740)
    game.settle()
    strip = game.window.findChild(ListStrip)
    bank = strip.bank
    said = [bank.item(row).data(Qt.AccessibleTextRole) for row in range(bank.count())]
    assert list(filter(None, said)) == [f"Already cracked: {secret}"]
    assert strip.gauge.isVisible() and strip.place.text() == "Cracked: 1 of 20"
    assert not (bank.verticalScrollBar().isVisible() or bank.verticalScrollBar().maximum())


def test_in_the_smallest_window_the_board_comes_before_the_bank(game):
    game.click(choose_the_list(game).start, "Word bank")
    game.shell.notices.offer_in_passing("The room is closed.", "Export", print)
    game.set_up("party", "Words", party="Ann, Bo")
    assert game.shell.notices.isHidden()
    game.window.resize(780, 540)
    game.guess(*(letter * game.match.rules.length for letter in "AB"))
    game.shell.notices.warn("News")
    game.settle()
    game.lay_out()
    pad, view = game.page.pad, game.page.board.view
    assert pad.keys.geometry().bottom() < pad.enter.mapTo(pad, pad.enter.rect().topLeft()).y()
    assert view.viewport().height() >= 2 * view.delegate.row_layout.height


def test_printing_starts_from_the_whole_list_in_play(game):
    game.click(choose_the_list(game).start)
    game.run(game.commands["print_sheets"])
    dialog = QApplication.activeModalWidget()
    assert (dialog.sizes.words.value, dialog.count.value()) == ("week", len(WEEK))
    dialog.reject()


def test_a_tick_keeps_off_the_score_on_a_narrow_board(game):
    image = QImage(100, 40, QImage.Format_ARGB32)
    image.fill(0)
    blank = image.copy()
    with QPainter(image) as painter:
        paint_row_verdict(painter, QRectF(40, 0, 60, 40), True, "Fits")
    assert image != blank
    assert image.copy(0, 0, 39, 40) == blank.copy(0, 0, 39, 40)


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        ("en", "FREIND is not in the game's dictionary."),
        (OWN_WORDS, "Only this list's own words can be played."),
    ],
)
def test_a_refused_word_names_what_it_was_looked_up_in(game, guesses, cause):
    words = prepare_list(["FRIEND", "SCHOOL"], guesses, unwatched)
    with game.data.store.exclusive() as connection:
        store_list(connection, "week", "week", words)
    game.start("words:6@week", "SCHOOL").guess("FREIND")
    assert cause in game.message
    assert game.message.count("Check the spelling.") == 1


def test_the_figures_of_a_list_cover_all_its_lengths(game):
    for name in ("week", "week-2"):
        with game.data.store.exclusive() as connection:
            store_list(connection, name, name, prepare_list(["SAID", "FRIEND"], "en", unwatched))
    for rules, word in (("6@week-2", "FRIEND"), ("4@week", "SAID"), ("6@week", "FRIEND")):
        game.start(f"words:{rules}", word).guess(word)
    game.go_to("record")
    game.settle()
    game.click("Figures")
    game.settle()
    tab = game.window.findChild(FiguresTab)
    assert tab.rules.currentText() == "Words, week, all lengths"
    assert tab.tiles[0].figure.text() == "2"
    for one_length in ("Words, week", "Words 6, week"):
        game.pick(tab.rules, tab.rules.findText(one_length))
        game.settle()
        assert tab.tiles[0].figure.text() == "1"


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_the_smallest_review_of_twelve_letters_is_whole(game, monkeypatch, language):
    game.set(language=Language(language))
    game.reopen()
    keep_list(game.data.store, ["ACCIDENTALLY", "OCCASIONALLY"])
    game.start("words:12@week", "ACCIDENTALLY").guess("OCCASIONALLY", "ACCIDENTALLY")
    game.window.resize(1, 1)
    game.press("Ctrl+R")
    game.settle()
    game.lay_out()
    page = game.window.page
    assert page.another.width() >= page.another.minimumSizeHint().width()
    assert faults(game.window, monkeypatch) == []


def test_a_rooms_start_button_carries_on_from_the_last_game(game):
    keep_list(game.data.store, WEEK)
    screen = Projector(game).open().seat("Ann")
    screen.click("Words")
    game.pick(screen.scene.words, "week")
    screen.do(lambda room: replace(room, terms=replace(room.terms, rounds=1)))
    screen.click("Start")
    room = screen.do(lambda room: playing.guess(room, room.seated[0].id, room.round.secret, 0, 0))
    assert room.round.cracked
    screen.another_game()
    game.settle()
    screen.click("Start")
    assert screen.view.place_in_list.number == 2


def test_an_endings_streak_runs_through_words_of_every_length(game):
    keep_list(game.data.store, ["CAT", "BIRD", "HOUSE"])
    panel = game.lobby("solo")
    game.click("Words")
    game.pick(panel.words, "week")
    game.click(panel.start)
    for streak in "123":
        game.guess(game.match.rules.write(game.match.board.secret))
        game.settle()
        assert game.page.side.ending.findChild(EndingFigures).figures[0].text() == streak
        game.play.occasion.go_on()
