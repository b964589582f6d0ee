"""Other layouts, other systems' keys, and input methods."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bullscows_qt.features.coach.qt.answer_pads import PickAnswer
from bullscows_qt.features.coach.questions import PickQuestion
from bullscows_qt.game.ids import open_id
from bullscows_qt.storage.settings import TEXT_SIZES
from tests.support.keyboards import commit, compose, native_codes, strike

ADVICE = "change your keyboard's language"


@pytest.fixture(params=["linux", "win32", "darwin"])
def system(request, game, monkeypatch):
    """Only the reading of keys is told that it is on another system."""
    other = type("sys", (), {"platform": request.param})
    monkeypatch.setattr("bullscows_qt.qt.kit.keys.sys", other)
    monkeypatch.setattr("tests.support.keyboards.sys", other)
    return request.param


@pytest.mark.parametrize("layout", ["czech", "belgian"])
def test_a_digit_row_needs_no_shift(game, system, layout):
    game.start("numbers:10", "0123456789")
    strike(layout, "1234567890")
    assert game.row == "1234567890"


@pytest.mark.parametrize("layout", ["russian", "greek"])
def test_peg_letters_need_no_latin_layout(game, system, layout):
    game.start("colours:5x10", "RRRRR")
    for keys in ("rygbp", "wocmk"):
        game.press("Escape")
        strike(layout, keys)
        assert game.row == keys.upper()


def test_a_latin_layout_types_its_own_letters(game):
    game.start("colours", "RRRR")
    strike("czech", "z")
    strike("belgian", "z")
    assert game.row == "YW__"


def test_an_on_screen_keyboard_may_send_a_letter_with_a_digits_code(game):
    game.start("colours", "RRRR").type("y", scan_code=native_codes("1")[0])
    assert game.row == "Y___"


def test_a_key_that_is_no_peg_is_refused_by_what_it_typed(game):
    game.start("colours", "RRRR")
    strike("russian", "f")
    assert (game.row, game.message[:3]) == ("____", "“а”")


@pytest.mark.parametrize(
    ("layout", "kind", "keys"),
    [("czech", "Numbers", "1680"), ("belgian", "Numbers", "1680"), ("russian", "Colours", "rygb")],
)
def test_a_masked_secret_is_typed_as_a_guess_is(game, layout, kind, keys):
    game.set_up("versus", kind, sides=["Ann", "Bo"])
    for _ in range(2):
        strike(layout, keys)
        game.press("Return")
    assert [game.match.rules.write(b.secret) for b in game.match.boards] == [keys.upper()] * 2


def test_a_code_for_a_friend_is_typed_as_a_guess_is(game):
    game.start("numbers", "4271")
    game.dialog(game.commands["challenge"])
    strike("czech", "1680")
    game.answer("Copy the challenge")
    assert open_id(QApplication.clipboard().text()).board.secret == (1, 6, 8, 0)


@pytest.mark.parametrize(
    ("layout", "words", "secret"), [("russian", "en", "COIN"), ("american", "ru", "ГОРА")]
)
def test_a_letter_of_another_alphabet_brings_advice(game, layout, words, secret):
    game.start(f"words@{words}", secret)
    strike(layout, "c")
    assert (game.row.count("_"), ADVICE in game.message) == (3, True)


def test_the_advice_stays_when_enter_follows_a_word_in_the_wrong_alphabet(game):
    game.start("words@ru", "ГОРА").guess("haus")
    assert ADVICE in game.message
    game.start("words", "COIN").press("Return")
    assert ("needs 4 letters" in game.message, ADVICE in game.message) == (True, False)


def test_the_advice_is_given_for_the_pencil_and_a_masked_word_but_not_for_a_digit(game):
    game.start("words", "COIN").type("7")
    assert "not a letter" in game.message
    assert ADVICE not in game.message
    game.press("Ctrl+P")
    strike("russian", "c")
    assert ADVICE in game.message
    game.set_up("versus", "Words", sides=["Ann", "Bo"])
    strike("russian", "coin")
    game.press("Return")
    assert (ADVICE in game.message, "“" in game.message) == (True, False)


def test_option_types_a_letter_only_on_macos_and_altgr_only_elsewhere(game, system):
    game.start("words@de", "HAUS")
    game.type("ä", Qt.AltModifier)
    game.type("ö", Qt.AltModifier | Qt.ControlModifier)
    game.type("ü", Qt.ControlModifier)
    assert game.row == ("Ä___" if system == "darwin" else "Ö___")


@pytest.mark.skipif(sys.platform == "darwin", reason="Qt reads Command's own layer there")
@pytest.mark.parametrize(
    ("layout", "key", "kind"), [("czech", "2", "colours"), ("belgian", "3", "words")]
)
def test_a_digit_shortcut_needs_no_shift(game, layout, key, kind):
    strike(layout, key, Qt.ControlModifier)
    assert game.match.rules.kind == kind


# Not on the Daily page's calendar, where Qt takes any character for the start of a date.
@pytest.mark.parametrize("section", ["board", "play", "journey", "record", "settings"])
def test_a_shortcut_by_place_gets_past_the_focused_control(game, section):
    game.go_to(section)
    size = game.play.preferences.now.text_size
    for _ in range(6):
        game.press("Tab")
        game.set(text_size=TEXT_SIZES[1])
        strike("czech", "0", Qt.ControlModifier)
        assert game.play.preferences.now.text_size == size, QApplication.focusWidget()


def test_letter_shortcuts_need_no_latin_layout_even_in_a_dialog(game):
    QApplication.clipboard().setText("0395")
    strike("russian", "v", Qt.ControlModifier)
    assert game.row == "0395"
    dialog = game.dialog(game.commands["challenge"])
    strike("russian", "v", Qt.ControlModifier)
    assert dialog.secret.text() == "0395"
    game.answer("Cancel")


@pytest.mark.parametrize(
    ("typed", "replacement", "row"),
    [
        ("an", ("ñ", -1, 1), "AÑ__"),
        ("ano", ("ñ", -2, 1), "AÑO_"),
        ("an", ("", -1, 1), "A___"),
        ("an~", ("ñ", -2, 2), "AÑ__"),
        ("solan", ("ñ", -1, 1), "SOLA"),
        ("n", ("ñ", -5, 5), "Ñ___"),
    ],
)
@pytest.mark.parametrize("by_keys", [True, False])
def test_an_input_method_replaces_what_was_typed(game, typed, replacement, row, by_keys):
    game.start("words@es", "GATO")
    for character in typed:
        (game.type if by_keys else commit)(character)
    entry = QApplication.focusWidget()
    assert entry.inputMethodQuery(Qt.ImSurroundingText) == typed
    assert entry.inputMethodQuery(Qt.ImCursorPosition) == len(typed)
    commit(*replacement)
    assert game.row == row


def test_a_replacement_goes_where_the_letter_went(game):
    game.start("words@es", "GATO").type("pato")
    game.press("Home", "Right", "Right", "Delete")
    assert QApplication.focusWidget().inputMethodQuery(Qt.ImSurroundingText) == ""
    game.type("n")
    commit("ñ", -1, 1)
    assert game.row == "PAÑO"


def test_a_replacement_after_typing_over_a_hint(game):
    game.start("words@es", "GATO").hint()
    game.type("n")
    commit("ñ", -1, 1)
    assert game.row == "Ñ___"


def test_a_replacement_in_a_masked_secret(game):
    game.set_up("versus", "Words", sides=["Ann", "Bo"])
    game.type("cain")
    commit("o", -3, 1)
    commit("l", -1, 1)
    assert game.page.pad.secret.text() == "coil"


def test_unconfirmed_text_is_shown_in_the_row_until_it_is_confirmed(game):
    entry = game.start("words@es", "GATO").page.board.entry
    commit("a")
    compose("n")
    assert (game.row, game.text(entry)) == ("A___", "n")
    commit("ñ")
    assert (game.row, game.text(entry)) == ("AÑ__", "")


def test_a_journey_question_is_answered_by_the_latin_letter_on_the_key(game, qtbot):
    rules = game.match.rules
    options = (0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 0, 1)
    pad = PickAnswer(PickQuestion(rules, (), options[0], options, {}))
    qtbot.addWidget(pad)
    pad.show()
    pad.activateWindow()
    pad.setFocus()
    qtbot.waitUntil(pad.hasFocus)
    strike("russian", "b")
    assert [button.isChecked() for button in pad.buttons] == [False, True, False]
