"""The board: its rows, its keys, its notes, and its size."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import Qt, QTextDocument
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.notes import Mark
from bullscows_qt.qt.appearance import USUAL_SIZE
from bullscows_qt.qt.kit import scores
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.text.languages import Language


def rows_on_show(game):
    QApplication.processEvents()
    game.settle()
    view = game.page.board.view
    return view.viewport().height() // view.delegate.row_layout.height


def dimmed(game):
    pegs = game.page.pad.keys.pegs
    return {game.match.rules.alphabet[s] for s, peg in pegs.items() if peg.mark is Mark.OUT}


def animals_drawn(game, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(
            scores, "paint_animal", lambda _, box, animal, *a: drawn.append((animal, box))
        )
        game.page.board.view.grab()
    return drawn


def test_a_scores_animals_gather_in_the_middle_of_the_pen(game, monkeypatch):
    game.set(motion=False)
    game.window.resize(USUAL_SIZE)
    game.start("numbers", "4271").guess("1234")
    game.settle()
    view = game.page.board.view
    pen = view.delegate.row_layout.pen_box(view.visualRect(view.model().index(0)).toRectF())
    (bull, left), (cow, _), (other, right) = animals_drawn(game, monkeypatch)
    assert (bull, cow, other) == (Animal.BULL, Animal.COW, Animal.COW)
    assert left.left() - pen.left() == pytest.approx(pen.right() - right.right())
    game.set(animals=False)
    assert animals_drawn(game, monkeypatch) == []


def test_how_to_play_has_animals_only_while_the_board_does(game, monkeypatch):
    drawn = []
    monkeypatch.setattr(scores, "paint_animal", lambda _, box, animal, *a: drawn.append(animal))
    game.window.resize(USUAL_SIZE)
    for rules, secret, animals in (("numbers:9", "012345678", 0), ("numbers", "4271", 5)):
        game.start(rules, secret)
        game.lay_out()
        drawn.clear()
        game.page.side.rules.grab()
        assert len(drawn) == animals


def test_large_rows_fill_the_board_and_shrink_as_the_game_runs_longer(game):
    game.window.resize(USUAL_SIZE)
    game.start("numbers", "9876")
    assert rows_on_show(game) == 6
    game.guess(*(f"01{a}{b}" for a in "23" for b in "4567"))
    assert rows_on_show(game) == 9


def test_the_last_guess_is_warned_of(game, spoken):
    game.start("numbers", "4271", limit=3).guess("1234")
    assert (game.page.board.header.counter, "Last" in game.message) == ("2 guesses left", False)
    game.guess("5678")
    assert game.page.board.header.counter == "Last guess!"
    assert spoken[-1] == game.message == "Last guess! Check it against every score."


def test_a_score_of_nothing_dims_its_keys_and_is_not_help(game):
    game.start("numbers", "4271").guess("1234", "5680")
    assert (dimmed(game), game.stored("record")) == (set("5680"), [("unaided",)])
    assert "Ruled out" in game.button("5").accessibleDescription()
    game.click("5")
    assert game.row == "5___"
    game.set(dim_keys=False)
    assert dimmed(game) == set()


def test_a_hints_text_goes_with_its_guess(game):
    game.start("numbers", "4271").guess("1234")
    game.hint()
    game.press("Left")
    assert "This guess fits every score" in game.text()
    game.press("Escape")
    assert "This guess fits" not in game.text()


def test_a_huge_paste_is_refused_whole(game):
    QApplication.clipboard().setText("1 " * 500_000)
    game.type("7")
    game.press("Ctrl+V")
    assert (game.row, "far too long" in game.message) == ("7___", True)
    game.click(game.lobby("party").add)
    dialog = QApplication.activeModalWidget()
    dialog.name.paste()
    game.settle()
    assert (dialog.name.text(), "far too long" in dialog.message.text()) == ("", True)


def test_a_second_enter_after_a_guess_is_no_mistake(game):
    game.start("numbers", "4271").hasty = True
    game.guess("1234", "")
    assert "needs 4 digits" not in game.message


def test_a_right_to_left_name_is_fenced_off(game):
    game.set_up("party", party="שרה, Bo")
    assert game.message.startswith("\u2068שרה\u2069: your turn")
    assert game.page.table.roster.chips[0].accessibleName() == "\u2068שרה\u2069 · 0 wins"


@pytest.mark.parametrize("size", [(1, 1), (1120, 720), (1500, 720)])
def test_a_duel_keeps_its_hint_and_notes_at_every_width(game, size):
    game.window.resize(*size)
    before = game.window.size()
    game.set_up("duel").guess("9876")
    game.hint()
    side = game.page.side
    assert side.advice.isVisible()
    game.click("Pencil")
    game.settle()
    assert (side.advice.isVisible(), side.notes.isVisible()) == (False, True)
    assert (game.page.board.entry.isVisible(), game.window.size()) == (True, before)
    assert "5,040" in game.text()


def test_the_keys_change_the_text_size_within_its_bounds(game):
    usual = game.page.message.font().pointSizeF()
    game.press(*["Ctrl++"] * 6)
    game.guess("1")  # A refusal restyles the line.
    assert game.page.message.font().pointSizeF() == 2 * usual
    game.press("Ctrl+-")
    game.reopen()
    assert game.page.message.font().pointSizeF() == 1.75 * usual
    game.press("Ctrl+0")
    assert game.page.message.font().pointSizeF() == usual


@pytest.mark.parametrize("kind", ["Numbers", "Colours", "Words"])
@pytest.mark.parametrize(("way", "language"), [("solo", "en"), ("solo", "es"), ("duel", "en")])
def test_at_200_per_cent_four_rows_show_on_a_small_laptop(game, kind, way, language):
    game.set(text_size=200, language=Language(language))
    game.reopen()
    game.window.resize(1366, 728)
    game.set_up(way, kind)
    assert rows_on_show(game) >= 4


def test_on_a_large_screen_everything_grows(game):
    def sizes(width, height):
        game.window.resize(width, height)
        rows_on_show(game)
        parts = (
            game.page.pad.enter,
            game.page.board.entry,
            game.shell.rail.buttons[next(iter(game.shell.rail.buttons))],
        )
        return [game.page.message.font().pointSizeF(), *(part.height() for part in parts)]

    usual, large = sizes(1120, 720), sizes(1920, 1080)
    assert all(after >= 1.4 * before for before, after in zip(usual, large, strict=True))


@pytest.mark.parametrize("name", ["<b>Ann</b>", "<img src=a.png>", "A &lt; B", "Ann <3"])
def test_a_name_stays_text_in_a_tool_tip(game, name):
    def as_drawn(widget):
        tip, document = widget.toolTip(), QTextDocument()
        (document.setHtml if Qt.mightBeRichText(tip) else document.setPlainText)(tip)
        return document.toPlainText().replace("\N{NO-BREAK SPACE}", " ")

    game.set_up("party", party=f"{name}, Bo")
    assert as_drawn(game.page.table.roster.chips[0]) == f"{name} · 0 wins"
    game.set_up("duel")
    game.window.shell.said_aside.emit(0, name)
    assert as_drawn(game.page.table.cards[0].aside) == name


def test_a_long_score_takes_one_line_in_a_low_pen():
    low, high = QRectF(0, 0, 90, 12), QRectF(0, 0, 90, 44)
    assert scores.animal_size(low, 8) > low.height() * 0.8
    assert scores.animal_size(high, 8) > high.width() / 5
