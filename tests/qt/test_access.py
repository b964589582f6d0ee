"""For players who cannot see the screen, or its colours."""

import itertools

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QImage, QPainter, qGray
from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.qt.kit.painting import paint_peg
from bullscows_qt.qt.kit.scores import paint_bull_or_cow, want_animals
from bullscows_qt.qt.kit.shapes import peg_looks
from bullscows_qt.qt.kit.theme import DARK, HIGH_CONTRAST, LIGHT, apply_theme, theme
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.settings import Appearance
from tests.support.access import unnamed

SECTIONS = ("board", "play", "daily", "puzzles", "journey", "record", "settings")
BOX = QRectF(0, 0, 32, 32)


def contrast(one, other):
    def luminance(name):
        parts = QColor(name).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def greys(paint, *arguments):
    image = QImage(32, 32, QImage.Format_RGB32)
    image.fill(QColor(theme().card))
    with QPainter(image) as painter:
        paint(painter, *arguments)
    return [qGray(image.pixel(x, y)) for x in range(32) for y in range(32)]


def picture_of(widget):
    """On the ground that it really stands on, even if it is scrolled out of sight."""
    return widget.parentWidget().grab(widget.geometry()).toImage()


def test_a_score_is_announced_once(game, spoken):
    game.start("numbers", "4271").settle()
    spoken.clear()
    game.guess("1234")
    game.settle()
    game.guess("5678")
    assert spoken == [
        "1 2 3 4: 1 bull, 2 cows",
        "Row 1: Yours would get nothing",
        "5 6 7 8: 1 bull, 0 cows",
    ]


def test_pegs_refusals_hints_and_the_ending_are_announced(game, spoken):
    game.start("colours", "RRYG").settle()
    spoken.clear()
    game.guess("5")
    game.hint()
    game.press("Return")
    assert spoken[:2] == ["purple star", "A code needs 4 pegs; this has 1."]
    assert spoken[2].startswith("Hint: red dot, red dot, yellow triangle, green square.")
    assert spoken[3].endswith("green square: 4 bulls, 0 cows")
    assert spoken[4].startswith("Cracked in 1")


@pytest.mark.parametrize(("kind", "secret"), [("numbers", "4271"), ("colours", "RRYY")])
def test_every_control_and_row_has_a_name(game, kind, secret):
    game.start(kind, secret).guess("1234")
    assert unnamed(game.window) == []
    rows = QAccessible.queryAccessibleInterface(game.page.board.view)
    names = [rows.child(i).text(QAccessible.Text.Name) for i in range(rows.childCount())]
    assert names[0].startswith("Guess 1, ")
    assert "1 bull" in names[0]
    assert names[1:3] == ["Guess 2, in play", "Guess 3, not played"]


def test_erasing_and_a_repeat_are_announced(game, spoken):
    game.settle()
    spoken.clear()
    game.type("11")
    game.press("Backspace")
    assert spoken == ["1 is repeated. Every digit must be different.", "1, empty, empty, empty"]


@pytest.mark.parametrize(
    "command",
    [None, "review", "about", "keys", "set_up", "challenge", "share", "in_progress", *SECTIONS],
)
def test_tab_reaches_every_control_and_each_shows_its_focus(game, command):
    game.set(motion=False)
    game.start("numbers", "4271").guess("1234", *(["4271"] if command else []))
    if command in SECTIONS:
        game.go_to(command)
    elif command:
        game.commands[command].trigger()
    game.settle()
    window = QApplication.activeModalWidget() or game.window
    game.qtbot.waitUntil(window.isActiveWindow)
    reached = set()
    for _ in range(60):
        game.press("Tab")
        if (widget := QApplication.focusWidget()) not in reached:
            reached.add(widget)
            focused = picture_of(widget)
            widget.clearFocus()
            # A calendar and a text show their cursor whether they have the focus or not.
            assert picture_of(widget) != focused or widget.inherits("QAbstractScrollArea"), widget
            widget.setFocus()
    controls = {
        w.focusProxy() or w
        for w in window.findChildren(QWidget)
        if w.isVisible() and w.isEnabled() and w.focusPolicy() & Qt.TabFocus
    }
    # In a group of tabs the arrows move, and Tab stops once.
    assert {w for w in controls - reached if w.property("look") != "tab"} == set()


def test_arrows_move_through_the_palette(game):
    game.press("Tab", "Right", "Right", "Return", "Left", "Space")
    assert game.row == "32__"


@pytest.mark.parametrize("colours", [LIGHT, DARK, HIGH_CONTRAST], ids=["light", "dark", "contrast"])
def test_text_contrast(colours):
    inks = (colours.text, colours.muted, colours.accent, colours.good, colours.costly)
    inks += (colours.strike, colours.pretend)
    grounds = (colours.window, colours.card, colours.tile, colours.active)
    assert min(contrast(*pair) for pair in itertools.product(inks, grounds)) >= 4.5
    pairs = [(colours.rail_text, colours.rail), (colours.rail_text, colours.rail_active)]
    pairs += [(colours.pen_text, colours.pen), (colours.card, colours.accent)]
    least = 7 if colours is HIGH_CONTRAST else 4.5
    assert min(contrast(*pair) for pair in pairs) >= least
    assert min(contrast(look.colour, look.ink) for look in peg_looks()) >= 4


@pytest.mark.parametrize("appearance", [Appearance.LIGHT, Appearance.DARK, Appearance.CONTRAST])
def test_pegs_and_marks_differ_in_greyscale(app, appearance):
    apply_theme(appearance)
    rules = parse_rules("colours:4x10")
    pegs = [greys(paint_peg, BOX, rules, symbol) for symbol in range(10)]
    for one, other in itertools.combinations(pegs, 2):
        assert sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) >= 30
    for animals in (False, True):
        want_animals(animals)
        bull, cow = (
            greys(paint_bull_or_cow, BOX.center(), 30, is_bull) for is_bull in (True, False)
        )
        assert sum(abs(a - b) > 60 for a, b in zip(bull, cow, strict=True)) >= 100


def test_the_theme_follows_the_system_unless_overridden(game, monkeypatch):
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert game.window.grab().toImage().pixelColor(3, 300) == QColor(DARK.rail)
    game.set(appearance=Appearance.LIGHT)
    assert game.window.grab().toImage().pixelColor(3, 300) == QColor(LIGHT.rail)


@pytest.mark.parametrize("size", [(1, 1), (1366, 700)])
@pytest.mark.parametrize("kind", ["Numbers", "Colours", "Words"])
def test_everything_is_reachable_on_a_small_screen(game, size, kind):
    game.click(kind)
    game.window.resize(*size)
    game.lay_out()
    assert game.window.height() <= 700
    for button in [
        *game.page.pad.keys.pegs.values(),
        *game.page.board.entry.pegs,
        game.page.pad.enter,
    ]:
        assert min(button.width(), button.height()) >= 24
        assert button.visibleRegion().boundingRect() == button.rect()
        assert game.window.rect().contains(
            QRect(button.mapTo(game.window, QPoint()), button.size())
        )


def test_tab_goes_from_the_row_to_the_keys_and_then_the_buttons(game):
    game.click("Pencil")
    stops = []
    for _ in range(8):
        game.press("Tab")
        widget = QApplication.focusWidget()
        stops.append(widget.text() or widget.accessibleName())
    assert stops == ["1", "Hint", "Coach", "Pencil", "Delete", "Guess", "Check", "Give up"]


def test_the_row_is_read_when_tab_comes_back_to_it(game, spoken):
    game.settle()
    game.type("12")
    spoken.clear()
    game.press("Tab", "Shift+Tab")
    assert spoken == ["1, 2, empty, empty"]


def test_an_ending_is_spoken_with_one_stop_after_each_sentence(game, spoken):
    game.start("numbers", "4271").guess("1234", "4271")
    assert "Cracked in 2! Well done, and all by yourself." in spoken


def test_a_journey_question_can_be_heard_again(game, spoken):
    game.play.part(Journey).start_tutorial()
    game.settle()
    game.press("Shift+Tab")
    again = QApplication.focusWidget().accessibleName()
    assert again.startswith("The code is ")
    assert spoken[-1].endswith(again)


def test_the_systems_high_contrast_is_followed_unless_a_theme_was_chosen(game, monkeypatch):
    def prefer(contrast):
        """Only the platform can set the preference, so the test answers in its place."""
        monkeypatch.setattr(hints, "contrastPreference", lambda: contrast)
        hints.contrastPreferenceChanged.emit(contrast)
        return theme()

    owner = QApplication.styleHints()  # PySide's `hints` is valid only while this is held.
    hints = owner.accessibility()
    assert prefer(Qt.ContrastPreference.HighContrast) is HIGH_CONTRAST
    game.reopen()
    assert theme() is HIGH_CONTRAST
    assert prefer(Qt.ContrastPreference.NoPreference) is LIGHT
    game.set(appearance=Appearance.DARK)
    assert prefer(Qt.ContrastPreference.HighContrast) is DARK
