"""These tests catch text that is not marked, not translated, or translated unsafely.

For one language alone: pytest tests/text -k russian
"""

import ast
import asyncio
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from gettext import GNUTranslations
from io import BytesIO
from itertools import combinations

import pytest

from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.features.coach.step_wording import stages
from bullscows_qt.rules import Refusal, Score, parse_rules
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import number, set_default_language, speaking, tr, tr_n
from bullscows_qt.text.languages import LANGUAGES, NUMBER_MARKS, TRANSLATED, Language
from bullscows_qt.text.wording import refusal_text, score_lines, score_text
from tests.support.catalogues import builder, each_of, mnemonic, translations, translator_notes
from tests.support.reasoning import half_random_positions

SHOWS_TEXT = """Label Button ActionButton QCheckBox QAction Advice RadioCard setText setToolTip
    setWindowTitle setAccessibleName setAccessibleDescription setPlaceholderText say tell warn
    announce emit confirm _ask _switch add Switch Measure EmptyCard _card _show_tip offer addMenu"""


def calls(pattern):
    for path in builder.PACKAGE.glob(pattern):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


@pytest.fixture(scope="module")
def texts():
    return builder.source_texts()


def test_babel_finds_every_marked_text(texts):
    def marked(name, node):
        assert not node.keywords, ast.unparse(node)
        if name == "tr":
            return builder.Text(*map(ast.literal_eval, node.args))
        singular, plural, *meaning = map(ast.literal_eval, node.args[:2] + node.args[3:])
        return builder.Text(singular, "".join(meaning), plural)

    found = {marked(name, node) for name, node in calls("**/*.py") if name in ("tr", "tr_n")}
    assert found == set(texts)


def test_only_a_text_with_a_count_shows_one(texts):
    assert [text for text in texts if "{n}" in text.english and not text.plural] == []


def test_nothing_is_translated_on_import():
    """It would stay in the language that was spoken at that moment."""

    def run_on_import(node):
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            yield node
            for child in ast.iter_child_nodes(node):
                yield from run_on_import(child)

    assert [
        (path.name, node.lineno)
        for path in builder.PACKAGE.rglob("*.py")
        for node in run_on_import(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("tr", "tr_n")
    ] == []


def test_no_words_reach_a_widget_unmarked():
    def literals(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.JoinedStr | ast.BinOp | ast.IfExp):
            for child in ast.iter_child_nodes(node):
                yield from literals(child)

    shown = [
        text
        for name, node in calls("**/qt/**/*.py")
        if name in SHOWS_TEXT.split()
        for argument in node.args
        for text in literals(argument)
    ]
    # One lower-case word is the name of a tone or a setting.
    assert shown
    assert [t for t in shown if re.search(r"[A-Z][a-z]|[a-z] [a-z]", t) and "Ctrl+" not in t] == []


def test_the_notes_explain_every_placeholder_and_no_text_that_is_gone(texts):
    assert set(translator_notes.all_notes()["texts"]) - {text.english for text in texts} == set()
    unexplained = [
        (name, text.english)
        for text in texts
        for name in re.findall(r"\{\w+\}", text.english)
        if name not in " ".join(translator_notes.notes_for(text.english))
    ]
    assert unexplained == [], "see packaging/translations/notes.toml"


@each_of(TRANSLATED)
def test_every_text_is_translated(texts, language):
    catalogue = translations(language)
    assert list(catalogue) == texts, "run packaging/run.py data.build_translations"
    left = [text.english for text, forms in catalogue.items() if not forms]
    assert not left, f"{len(left)} are untranslated, such as {left[:20]}"


@each_of(TRANSLATED)
def test_translations_keep_their_placeholders_and_mnemonics(language):
    def slots(text):
        return set(re.findall(r"\{[^}]*\}?|\}|&", text))

    assert [
        text
        for text, forms in translations(language).items()
        if any(slots(form) != slots(text.english) for form in (*forms, text.plural) if form)
    ] == []


@each_of(TRANSLATED)
def test_the_game_says_what_the_catalogue_holds(language):
    form_for = GNUTranslations(BytesIO(builder.as_mo(builder.read(language)))).plural
    stale = "run packaging/run.py data.build_translations"
    with speaking(language):
        for (english, meaning, plural), forms in translations(language).items():
            if forms and plural:
                for n in (0, 1, 2, 5, 21):
                    wanted = forms[form_for(n)].replace("{n}", str(n))
                    assert tr_n(english, plural, n, meaning) == wanted, stale
            elif forms:
                assert tr(english, meaning) == forms[0], stale


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "codes code codes codes codes codes codes"),
        ("de", "Codes Code Codes Codes Codes Codes Codes"),
        ("es", "códigos código códigos códigos códigos códigos códigos"),
        ("fr", "code code codes codes codes codes codes"),
        ("pt", "código código códigos códigos códigos códigos códigos"),
        ("ru", "кодов код кода кодов код кода кодов"),
    ],
)
def test_the_form_that_each_count_takes(code, said):
    with speaking(Language(code)):
        counted = [tr_n("{n} code", "{n} codes", n) for n in (0, 1, 2, 11, 21, 22, 10**6)]
    assert [text.split()[-1] for text in counted] == said.split()


def test_an_unfinished_translation_is_shown_in_english():
    bulls, hint = builder.Text("{n} bull", "", "{n} bulls"), builder.Text("Hint")
    catalogue = builder.updated(builder.read(Language.RUSSIAN), [bulls, hint])
    catalogue["{n} bull"].string = ("{n} бык", "", "")
    catalogue["Hint"].flags.add("fuzzy")
    compiled = GNUTranslations(BytesIO(builder.as_mo(builder.updated(catalogue, [bulls, hint]))))
    assert compiled.ngettext("{n} bull", "{n} bulls", 21) == "{n} bulls"
    assert compiled.gettext("Hint") == "Hint"


def test_a_text_that_gettext_could_not_tell_from_another_is_refused():
    alike = [builder.Text("won"), builder.Text("won", "", "won")]
    with pytest.raises(SystemExit, match="“won”"):
        builder.updated(builder.read(Language.GERMAN), alike)


@each_of(LANGUAGES)
def test_a_large_count_is_given_whole(language):
    with pytest.raises(Refusal) as refused:
        parse_rules("numbers:10+repeats")
    with speaking(language):
        assert number(10**10) in refusal_text(refused.value)


def test_a_language_can_have_its_own_scores_and_spacing():
    with speaking(Language.CHINESE):
        assert score_lines(Score(1, 2)) == ("1A2B",)
        assert paragraph("对。", "", "好。") == "对。好。"


TWO_THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from bullscows_qt.rules import Score
from bullscows_qt.text.language import number, speaking
from bullscows_qt.text.languages import Language
from bullscows_qt.text.wording import score_text

both = Barrier(2, timeout=60)

def say(language):
    with speaking(language):
        both.wait()
        said = score_text(Score(1, 2)), number(5040)
        both.wait()
    return said

said = list(ThreadPoolExecutor(2).map(say, [Language.SPANISH, Language.GERMAN]))
assert said == [("1 toro, 2 vacas", "5040"), ("1 Bulle, 2 K\\u00fche", "5.040")], said
assert score_text(Score(1, 2)) == "1 bull, 2 cows"
assert not {"PySide6", "babel"} & set(sys.modules)
"""


def test_two_threads_speak_two_languages_at_once_with_no_qt():
    command = [sys.executable, "-c", TWO_THREADS]
    done = subprocess.run(command, cwd=builder.ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_two_tasks_of_one_thread_keep_their_languages():
    async def say(language, both):
        with speaking(language):
            await both.wait()
            said = score_text(Score(1, 2))
            await both.wait()
        return said

    async def room():
        both = asyncio.Barrier(2)
        return await asyncio.gather(say(Language.SPANISH, both), say(Language.CHINESE, both))

    assert asyncio.run(room()) == ["1 toro, 2 vacas", "1A2B"]


def test_a_worker_speaks_the_default_language_and_an_override_ends():
    set_default_language(Language.SPANISH, NUMBER_MARKS[Language.SPANISH].write)
    try:
        with ThreadPoolExecutor(1) as worker:
            assert worker.submit(score_text, Score(1, 2)).result() == "1 toro, 2 vacas"
        with pytest.raises(Refusal), speaking(Language.CHINESE):
            parse_rules("nonsense")
        assert score_text(Score(1, 2)) == "1 toro, 2 vacas"
    finally:
        set_default_language(Language.ENGLISH, NUMBER_MARKS[Language.ENGLISH].write)


@each_of(TRANSLATED)
def test_no_dialog_has_a_mnemonic_twice(language):
    """A dialog's texts may share a letter only if they do in English.

    A menu is filled from many files, so `test_no_menu_has_a_mnemonic_twice` opens the real ones.
    """
    marked = {
        t: forms[0] for t, forms in translations(language).items() if forms and "&" in forms[0]
    }
    clashes = set()
    for path in builder.PACKAGE.glob("**/qt/**/*.py"):
        source = path.read_text("utf-8")
        forms = [path.with_stem(form) for form in re.findall(r"from \.(\w+_form) import", source)]
        if re.search(r"\bMenu\.", source) or not (forms or "&" in source):
            continue
        together = marked.keys() & set().union(*map(builder.texts_in, [path, *forms]))
        clashes |= {
            (marked[one], marked[other])
            for one, other in combinations(together, 2)
            if mnemonic(marked[one]) == mnemonic(marked[other])
            and mnemonic(one.english) != mnemonic(other.english)
        }
    assert clashes == set()


@each_of(TRANSLATED)
def test_no_sentence_of_the_coach_falls_back_to_english(language):
    def sentences():
        rng = random.Random(1)
        return {
            line
            for rules in map(parse_rules, ("numbers", "colours") * 4)
            for turns in half_random_positions(rules, rng)
            for step in reason(rules, turns)
            for stage in stages(rules, turns, step)
            for line in stage.advice.spoken.splitlines()
        }

    with speaking(language):
        assert not [line for line in sentences() if re.search(r"\b(Row|row|the|cow)\b", line)]
