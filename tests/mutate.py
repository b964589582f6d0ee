"""Mutation-tests `game` and `storage` in a scratch copy of the project. Not for Windows.

    uv run --with mutmut==3.10.0 python -m tests.mutate FOLDER

mutmut makes the mutants and notes which tests reach each one. It would then collect the tests anew
for every mutant, so this module, as a pytest plug-in, collects them once and forks instead.

The survivors are written to FOLDER/survivors.diff. Run it again to try only those against new
tests; after changing the source, use a new folder.
"""

import ast
import gc
import json
import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ("game", "storage")
# Every survivor would wait for these. What they check has quicker tests too.
SLOW = (
    "machine or fuzz or conflict or never_lies or levels_average or no_clue_to_spare "
    "or local_date or two_processes or made_now or id_holds_the_rules or no_word_comes_twice "
    "or test_line or friend_line or whole_games or test_lessons or test_word_import"
)
FOLDERS = [f"tests/{name}" for name in (*PACKAGES, "play", "features")]
SELECTION = [*FOLDERS, "--ignore-glob=*/qt", "-k", f"not ({SLOW})"]
CONFIG = f"""
[tool.pytest.ini_options]
addopts = "-p no:cacheprovider -p no:pytest-qt -p no:hypothesispytest --assert=plain --tb=no"
pythonpath = ["."]
filterwarnings = ["error"]

[tool.mutmut]
source_paths = ["bullscows_qt"]
only_mutate = {[f"bullscows_qt/{package}/*" for package in PACKAGES]}
also_copy = ["resources"]
pytest_add_cli_args_test_selection = {SELECTION}
# Nearly all of these only change the case of SQL, which SQLite ignores.
disable_mutation_types = ["string.lower", "string.upper"]
use_git_change_detection = false
"""


def without_decorators(source):
    """mutmut skips a decorated function, so `@property` becomes `name = property(name)`."""
    lines = source.splitlines()
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    for function in functions:
        for decorator in function.decorator_list:
            name, applied = function.name, ast.unparse(decorator)
            if applied != "classmethod":
                lines[decorator.lineno - 1] = ""
                indent = " " * function.col_offset
                lines[function.end_lineno - 1] += f"\n{indent}{name} = {applied}({name})"
    return "\n".join(lines) + "\n"


def main(folder):
    folder = Path(folder).resolve()
    if folder.is_relative_to(ROOT.resolve()) or ROOT.resolve().is_relative_to(folder):
        sys.exit("Choose a folder outside the project.")
    again = (folder / "verdicts.json").exists()
    for name in ("tests",) if again else ("tests", "bullscows_qt", "resources"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / name, folder / name, ignore=ignore, dirs_exist_ok=True)
    for package in () if again else PACKAGES:
        for path in (folder / "bullscows_qt" / package).glob("*.py"):
            path.write_text(without_decorators(path.read_text("utf-8")), "utf-8")
    (folder / "pyproject.toml").write_text(CONFIG)
    (folder / "mutants" / "mutmut-stats.json").unlink(missing_ok=True)
    # A mutant that ignores BULLSCOWS_HOME must not reach the data of whoever runs this.
    environment = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}

    def run(where, *command):
        subprocess.run([sys.executable, "-m", *command], cwd=where, env=environment, check=True)

    # Asking for one mutant makes mutmut prepare them all.
    run(folder, "mutmut", "run", "--max-children", "1", "*.x_verdict__mutmut_1")
    run(folder / "mutants", "pytest", "-qs", "-p", "tests.mutate", *SELECTION)
    os.chdir(folder)
    report(json.loads(Path("verdicts.json").read_text()))


def report(verdicts):
    from mutmut.mutation.diff_apply import get_diff_for_mutant

    with Path("survivors.diff").open("w", encoding="utf-8") as file:
        for name, verdict in verdicts.items():
            if verdict == "survived":
                source = Path(*name.split(".")[:-1]).with_suffix(".py")
                print(f"# {name}\n{get_diff_for_mutant(name, path=source)}", file=file)
    print(len(verdicts), "mutants:", dict(Counter(verdicts.values())))


def pytest_runtestloop(session):
    from bullscows_qt.rules import parse_rules

    parse_rules("words")  # Loaded once here, and not in every child.
    gc.freeze()
    stats, saved = json.loads(Path("mutmut-stats.json").read_text()), Path("../verdicts.json")
    verdicts = json.loads(saved.read_text()) if saved.exists() else {}
    items, seconds = {item.nodeid: item for item in session.items}, stats["duration_by_test"]
    scratch, killers = session.config._tmp_path_factory.getbasetemp(), []
    assert try_mutant("", session.items, seconds)[0] == "survived", "a test fails with no mutant"
    for meta in sorted(Path("bullscows_qt").rglob("*.meta")):
        for name in json.loads(meta.read_text())["exit_code_by_key"]:
            if verdicts.get(name) in ("killed", "timed out"):
                continue
            reach = stats["tests_by_mangled_function_name"].get(name.rpartition("__mutmut_")[0], ())
            # A test that killed the last mutant will often kill the next.
            first = [test for test in killers[:10] if test in reach]
            tests = dict.fromkeys(first + sorted(reach, key=seconds.get))
            verdicts[name], last = try_mutant(name, [items[test] for test in tests], seconds)
            if verdicts[name] == "killed":
                killers = list(dict.fromkeys([last, *killers]))
            shutil.rmtree(scratch)
            scratch.mkdir()
        saved.write_text(json.dumps(verdicts))
        print(meta.stem, dict(Counter(verdicts.values())), flush=True)
    return True


def try_mutant(name, items, seconds):
    """The verdict, and the last test that was begun."""
    from _pytest.runner import runtestprotocol
    from mutmut.mutation.trampoline import set_mutant_under_test

    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            set_mutant_under_test(name)
            for item in items:
                os.write(writing, f"{item.nodeid}\n".encode())
                signal.setitimer(signal.ITIMER_REAL, 2 + 4 * seconds[item.nodeid])
                if any(each.failed for each in runtestprotocol(item, log=False)):
                    os._exit(1)
            os._exit(0)
        finally:
            os._exit(2)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        begun = pipe.read().splitlines()
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    verdict = {0: "survived", 1: "killed", -signal.SIGALRM: "timed out"}.get(code, "crashed")
    return verdict, begun[-1] if begun else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
