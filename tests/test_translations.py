import ast
import importlib.util
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def builder():
    spec = importlib.util.spec_from_file_location(
        "builder", ROOT / "packaging/build_translations.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def messages(builder):
    return builder.source_messages()


def test_lupdate_finds_every_marked_text(builder, messages):
    marked = {
        ast.literal_eval(node.args[0])
        for path in (ROOT / "bullscows_qt").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "QT_TR_NOOP")
    }
    assert marked == {builder.key(message)[0] for message in messages}


def test_the_english_plurals_are_up_to_date(builder, messages, tmp_path):
    builder.build_english(tmp_path, messages)
    assert (tmp_path / "en.qm").read_bytes() == (builder.FOLDER / "en.qm").read_bytes()
