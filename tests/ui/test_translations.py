"""Catches text that is not marked for translation, not translated, or translated unsafely."""

import ast
import importlib.util
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QMenu

from bullscows_qt.storage.settings import Language
from bullscows_qt.ui.text.language import install_language

ROOT = Path(__file__).resolve().parents[2]
SHOWS_TEXT = """Label Button ActionButton QCheckBox QAction Advice Tile setText setToolTip addMenu
    setWindowTitle setAccessibleName setAccessibleDescription setPlaceholderText say tell warn
    announce emit confirm _ask _switch add Switch Measure EmptyCard _card _show_tip offer"""


def calls(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


@pytest.fixture(scope="module")
def builder():
    path = ROOT / "packaging/data/build_translations.py"
    spec = importlib.util.spec_from_file_location("builder", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def texts(builder):
    return builder.source_texts()


@pytest.fixture(scope="module")
def spanish(builder):
    return builder.read(builder.CATALOGUES / "es.ts")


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


def test_every_text_is_translated(texts, spanish):
    assert list(spanish) == texts, "run packaging/run.py data.build_translations"
    assert [text for text, forms in spanish.items() if len(forms) != 1 + text.plural] == []


def test_translations_keep_their_placeholders_and_mnemonics(spanish):
    def slots(text):
        return set(re.findall(r"\{[^}]*\}?|%L?n|&", text))

    assert [
        t for t, forms in spanish.items() if any(slots(f) != slots(t.source) for f in forms)
    ] == []


def test_the_compiled_catalogues_are_up_to_date(app, builder, texts, tmp_path):
    def said(path):
        translator = QTranslator()
        assert translator.load(str(path))
        return [
            translator.translate("bullscows", t.source, t.meaning, n) for t in texts for n in (1, 2)
        ]

    builder.compile_all(texts, tmp_path)
    for name in ("en.qm", "es.qm"):
        assert said(tmp_path / name) == said(builder.COMPILED / name)


@pytest.fixture
def in_spanish(game):
    game.set(language=Language("es"))
    game.qtbot.waitUntil(game.window.isHidden)
    assert game.window.wants_reopening
    game.reopen()
    yield game
    install_language("en")


def test_a_game_in_spanish(in_spanish):
    game = in_spanish
    game.start("numbers", "4271").guess("1234", "1123")
    assert game.history == ["1234: 1 toro, 2 vacas"]
    assert "repeated" not in game.message
    assert game.window.locale().monthName(1) == "enero"
    game.click("Palabras")
    assert str(game.match.rules) == "words@es"


@pytest.mark.parametrize("language", ["game", "in_spanish"])
def test_no_menu_has_a_mnemonic_twice(request, language):
    bar = request.getfixturevalue(language).window.menuBar()
    for menu in [bar, *bar.findChildren(QMenu)]:
        letters = [m[1].lower() for a in menu.actions() if (m := re.search("&(.)", a.text()))]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]
