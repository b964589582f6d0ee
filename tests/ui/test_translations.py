"""Catches text that is not marked for translation, not translated, or translated unsafely.

For one language alone: pytest tests/ui/test_translations.py -k russian
"""

import ast
import random
import re
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QRawFont, QTextLayout
from PySide6.QtWidgets import QMenu

from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.features.coach.step_wording import stages
from bullscows_qt.features.friends.result_wording import share_text
from bullscows_qt.qt.kit.theme import scaled_font
from bullscows_qt.resources import resource
from bullscows_qt.rules import Refusal, Score, parse_rules
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import install_language, number, tr
from bullscows_qt.text.languages import LANGUAGES, TRANSLATED, Language
from bullscows_qt.text.wording import refusal_text, score_lines
from tests.support.reasoning import half_random_positions

ROOT = Path(__file__).resolve().parents[2]
SHOWS_TEXT = """Label Button ActionButton QCheckBox QAction Advice Tile setText setToolTip addMenu
    setWindowTitle setAccessibleName setAccessibleDescription setPlaceholderText say tell warn
    announce emit confirm _ask _switch add Switch Measure EmptyCard _card _show_tip offer"""


def calls(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


def each_of(languages):
    return pytest.mark.parametrize("language", languages, ids=lambda each: each.name.lower())


@pytest.fixture(scope="module")
def builder():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging")
        from data import build_translations
    return build_translations


@pytest.fixture(scope="module")
def texts(builder):
    return builder.source_texts()


@pytest.fixture
def catalogue(builder, language):
    return builder.read(builder.catalogue_path(language))


@pytest.fixture
def speaking(game, language):
    game.set(language=language)
    game.qtbot.waitUntil(game.window.isHidden)
    assert game.window.wants_reopening
    game.reopen()
    return game


def test_lupdate_finds_every_marked_text(texts):
    marking = (node for name, node in calls("bullscows_qt") if name in ("tr", "QT_TR_NOOP"))
    assert {ast.literal_eval(node.args[0]) for node in marking} == {text.source for text in texts}


def test_no_words_reach_a_widget_unmarked():
    def literals(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.JoinedStr | ast.BinOp | ast.IfExp):
            for child in ast.iter_child_nodes(node):
                yield from literals(child)

    shown = [
        text
        for name, node in calls("bullscows_qt/ui")
        if name in SHOWS_TEXT.split()
        for argument in node.args
        for text in literals(argument)
    ]
    # One lower-case word is the name of a tone or a setting.
    assert shown
    assert [t for t in shown if re.search(r"[A-Z][a-z]|[a-z] [a-z]", t) and "Ctrl+" not in t] == []


def test_the_notes_explain_every_placeholder_and_no_text_that_is_gone(builder, texts):
    from data.translator_notes import all_notes

    assert set(all_notes()["texts"]) - {text.source for text in texts} == set()
    unexplained = [
        (name, text.source)
        for text, note in builder.notes(texts).items()
        for name in re.findall(r"\{\w+\}", text.source)
        if name not in note
    ]
    assert unexplained == [], "see packaging/translations/notes.toml"


@each_of(TRANSLATED)
def test_every_text_is_translated(texts, catalogue):
    assert list(catalogue) == list(texts), "run packaging/run.py data.build_translations"
    unfinished = [text.source for text, forms in catalogue.items() if not forms]
    assert not unfinished, f"{len(unfinished)} are unfinished, such as {unfinished[:20]}"


@each_of(TRANSLATED)
def test_plurals_have_the_forms_of_their_language(builder, catalogue, language):
    wanted = {True: builder.plural_forms(language), False: 1}
    assert [t for t, forms in catalogue.items() if forms and len(forms) != wanted[t.plural]] == []


@each_of(LANGUAGES)
def test_a_count_too_large_for_qt_is_given_whole(app, language):
    with pytest.raises(Refusal) as refused:
        parse_rules("numbers:10+repeats")
    install_language(language)
    try:
        assert number(10**10) in refusal_text(refused.value)
    finally:
        install_language(Language.ENGLISH)


@pytest.mark.parametrize(
    ("code", "forms"),
    [("de", "101111"), ("fr", "001111"), ("pt", "001111"), ("ru", "201201"), ("zh", "000000")],
)
def test_the_form_that_each_count_takes(app, builder, tmp_path, code, forms):
    language, source, compiled = Language(code), tmp_path / "one.ts", tmp_path / "one.qm"
    numbered = list(map(str, range(builder.plural_forms(language))))
    builder.write(source, language, {builder.Text("%n", "", True): numbered}, {})
    builder.run_tool("lrelease", source, "-qm", compiled)
    translator = QTranslator()
    assert translator.load(str(compiled))
    said = [translator.translate("bullscows", "%n", "", n) for n in (0, 1, 2, 11, 21, 22)]
    assert "".join(said) == forms


@each_of(TRANSLATED)
def test_translations_keep_their_placeholders_and_mnemonics(builder, catalogue):
    slots = builder.slots
    assert [
        t for t, forms in catalogue.items() if any(slots(f) != slots(t.source) for f in forms)
    ] == []


@each_of(LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(app, builder, texts, language, tmp_path):
    def said(folder):
        translator = QTranslator()
        assert translator.load(str(folder / f"{language}.qm"))
        counts = (1, 2, 5)
        return [
            translator.translate("bullscows", t.source, t.meaning, n) for t in texts for n in counts
        ]

    builder.compile_catalogue(language, texts, tmp_path)
    assert said(tmp_path) == said(builder.COMPILED)


@each_of(TRANSLATED)
def test_qt_has_the_locale_and_the_catalogue(app, language):
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    assert Path(folder, f"{language.qt_catalogue}.qm").exists()
    assert QLocale(language.locale).name() == language.locale


@each_of(TRANSLATED)
def test_the_shipped_fonts_have_every_character(app, catalogue, language):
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
def test_each_kind_can_be_played(speaking):
    for kind in ("Colours", "Words", "Numbers"):
        speaking.click(kind)
        assert speaking.match.rules.kind == kind.lower()
    assert speaking.window.windowTitle() == tr("Bulls and Cows")


@each_of([Language.SPANISH])
def test_a_game_in_spanish(speaking):
    game = speaking
    game.start("numbers", "4271").guess("1234", "1123")
    assert game.history == ["1234: 1 toro, 2 vacas"]
    assert "repeated" not in game.message
    assert game.window.locale().monthName(1) == "enero"
    game.click("Palabras")
    assert str(game.match.rules) == "words@es"


def test_a_language_can_have_its_own_name_scores_and_spacing(game):
    class Compact(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, meaning=None, n=-1):
            return {
                "Bulls and Cows": "猜数字",
                "%n bull(s)": "%nA",
                "%n cow(s)": "%nB",
                "{bulls}, {cows}": "{bulls}{cows}",
                "{sentence} {next}": "{sentence}{next}",
            }.get(text, text)

    game.start("numbers", "4271").guess("1234", "4271")
    QCoreApplication.installTranslator(translator := Compact())
    try:
        assert score_lines(Score(1, 2)) == ("1A2B",)
        assert paragraph("对。", "", "好。") == "对。好。"
        title, _, first, *_ = share_text(game.match).splitlines()
        assert (title.split()[0], first) == ("猜数字", "1A2B 🐂🐄🐄")
    finally:
        QCoreApplication.removeTranslator(translator)


def mnemonic(text):
    return found[1].lower() if (found := re.search("&(.)", text)) else None


@each_of(LANGUAGES)
def test_no_menu_has_a_mnemonic_twice(speaking):
    bar = speaking.window.menuBar()
    for menu in [bar, *bar.findChildren(QMenu)]:
        letters = list(filter(None, (mnemonic(action.text()) for action in menu.actions())))
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]


@each_of(TRANSLATED)
def test_no_dialog_has_a_mnemonic_twice(builder, texts, catalogue):
    """Texts of one file, with its forms, may share a letter only if they do in English."""
    marked = {t: {file for file, _ in texts[t]} for t in texts if "&" in t.source and catalogue[t]}
    clashes = set()
    for path in builder.PACKAGE.glob("**/qt/**/*.py"):
        forms = re.findall(r"from \.(\w+_form) import", path.read_text("utf-8"))
        paths = [path, *(path.with_stem(form) for form in forms)]
        files = {each.relative_to(builder.PACKAGE).as_posix() for each in paths}
        together = [t for t in marked if marked[t] & files and path.name != "menus.py"]
        clashes |= {
            (catalogue[one][0], catalogue[other][0])
            for one, other in combinations(together, 2)
            if mnemonic(catalogue[one][0]) == mnemonic(catalogue[other][0])
            and mnemonic(one.source) != mnemonic(other.source)
        }
    assert clashes == set()


@each_of(TRANSLATED)
def test_no_sentence_of_the_coach_falls_back_to_english(app, language):
    def sentences():
        rng = random.Random(1)
        return {
            line
            for rules in map(parse_rules, ("numbers", "colours") * 4)
            for turns in half_random_positions(rules, rng)
            for step in reason(rules, turns)
            for stage in stages(rules, turns, step)
            for line in stage.text.splitlines()
        }

    try:
        install_language(language)
        assert not [line for line in sentences() if re.search(r"\b(Guess|the|twice)\b", line)]
    finally:
        install_language(Language.ENGLISH)
