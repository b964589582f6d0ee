"""The window works in each language, with Qt's locale, Qt's own texts and the shipped fonts."""

import random
from datetime import datetime

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QRawFont, QTextLayout
from PySide6.QtWidgets import QMenu

from bullscows_qt.features.friends.result_wording import share_text
from bullscows_qt.qt.kit.theme import scaled_font
from bullscows_qt.qt.language import date_and_time, install_language
from bullscows_qt.resources import resource
from bullscows_qt.text.language import number, speaking, tr
from bullscows_qt.text.languages import LANGUAGES, TRANSLATED, Language
from tests.support.catalogues import each_of, mnemonic, translations


@pytest.fixture
def translated(game, language):
    game.set(language=language)
    game.qtbot.waitUntil(game.window.isHidden)
    assert game.window.wants_reopening
    game.reopen()
    return game


@each_of(TRANSLATED)
def test_qt_has_the_locale_and_the_catalogue(game, language):
    install_language(language)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
    assert QLocale().name() == language.locale
    install_language(Language.ENGLISH)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


@each_of(LANGUAGES)
def test_the_usual_marks_for_numbers_are_those_of_qt(language):
    locale, rng = QLocale(language.locale), random.Random(1)
    with speaking(language):
        for _ in range(300):
            value = rng.randrange(-(10 ** rng.randint(1, 10)), 10**5) / rng.choice((1, 8, 1000))
            decimals = rng.randrange(3)
            assert number(value, decimals) == locale.toString(value, "f", decimals)


@pytest.mark.parametrize(
    ("system", "language", "figure", "day"),
    [
        ("en_IN", Language.ENGLISH, "12,34,567.5", "04/03/26"),
        ("en_US", Language.ENGLISH, "1,234,567.5", "3/4/26"),
        ("es_MX", Language.SPANISH, "1,234,567.5", "04/03/26"),
        ("es_MX", Language.GERMAN, "1.234.567,5", "04.03.26"),
    ],
)
def test_the_window_follows_a_country_that_shares_its_language(
    game, monkeypatch, system, language, figure, day
):
    with monkeypatch.context() as patch:
        patch.setattr(QLocale, "system", lambda: QLocale(system))
        install_language(language)
    assert number(1234567.5, 1) == figure
    assert date_and_time(datetime(2026, 3, 4, 12).timestamp()).startswith(day)


@each_of(TRANSLATED)
def test_the_shipped_fonts_have_every_character(app, language):
    catalogue = translations(language)
    locale = QLocale(language.locale)
    dates = [*map(locale.standaloneMonthName, range(1, 13)), *map(locale.dayName, range(1, 8))]
    words = [language.own_name, *dates, *(form for forms in catalogue.values() for form in forms)]
    characters = set("".join(words)) - {"\n"}
    for weight in ("Regular", "Bold"):
        families = filter(None, ("Inter", language.font))
        fonts = [QRawFont(str(resource("fonts", f"{name}-{weight}.otf")), 12) for name in families]
        missing = {c for c in characters if not any(f.supportsCharacter(ord(c)) for f in fonts)}
        assert missing == set(), "see Fonts in docs/maintaining/translating.md"


def test_settings_can_draw_each_name(game):
    game.go_to("settings")
    for language in LANGUAGES:
        layout = QTextLayout(language.own_name, scaled_font())
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        assert all(0 not in run.glyphIndexes() for run in layout.glyphRuns()), language


@each_of(TRANSLATED)
def test_each_kind_can_be_played(translated):
    for kind in ("Colours", "Words", "Numbers"):
        translated.click(kind)
        assert translated.match.rules.kind == kind.lower()
    assert translated.window.windowTitle() == tr("Bulls and Cows")


@each_of([Language.SPANISH])
def test_a_game_in_spanish(translated):
    game = translated
    game.start("numbers", "4271").guess("1234", "1123")
    assert game.history == ["1234: 1 toro, 2 vacas"]
    assert "repeated" not in game.message
    assert game.window.locale().monthName(1) == "enero"
    game.click("Palabras")
    assert str(game.match.rules) == "words@es"


def test_a_shared_result_takes_the_name_and_the_short_scores_of_its_language(game):
    game.start("numbers", "4271").guess("1234", "4271")
    with speaking(Language.CHINESE):
        title, _, first, *_ = share_text(game.match).splitlines()
    assert (title.split()[0], first) == ("1A2B", "1A2B 🐂🐄🐄")


@each_of(LANGUAGES)
def test_no_menu_has_a_mnemonic_twice(translated):
    bar = translated.window.menuBar()
    for menu in [bar, *bar.findChildren(QMenu)]:
        letters = list(filter(None, (mnemonic(action.text()) for action in menu.actions())))
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]
