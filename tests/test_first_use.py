"""An import that is put off is written twice, and only the first is seen by the type checker."""

import ast
import linecache
from importlib.util import resolve_name
from pathlib import Path

import bullscows_qt
from bullscows_qt.first_use import OnFirstUse

PACKAGE = Path(bullscows_qt.__file__).parent


def checked_and_loaded(block, package):
    checked = {}
    for line in block.body:
        source = ""
        if isinstance(line, ast.ImportFrom):
            source = resolve_name("." * line.level + (line.module or ""), package) + "."
        checked |= {each.asname or each.name: source + each.name for each in line.names}
    loaded = {
        line.targets[0].id: resolve_name(line.value.args[0].value, package) for line in block.orelse
    }
    return {name: checked.get(name) for name in loaded}, loaded


def test_the_module_that_is_loaded_is_the_one_that_was_checked():
    pairs = [
        checked_and_loaded(block, ".".join(path.parent.relative_to(PACKAGE.parent).parts))
        for path in PACKAGE.rglob("*.py")
        for block in ast.parse(path.read_text("utf-8")).body
        if isinstance(block, ast.If) and ast.unparse(block.test) == "TYPE_CHECKING" and block.orelse
    ]
    assert len(pairs) > 20
    assert [pair for pair in pairs if pair[0] != pair[1]] == []


def test_the_sources_that_an_import_read_are_let_go(tmp_path, monkeypatch):
    source = tmp_path / "read_on_import.py"
    source.write_text("import linecache\nlines = linecache.getlines(__file__)\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert len(OnFirstUse("read_on_import").lines) == 2
    source.write_text("changed\n")
    assert linecache.getlines(str(source)) == ["changed\n"]
