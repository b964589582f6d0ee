import subprocess
import sys

import pytest

from bullscows_qt import __version__, cli
from bullscows_qt.features import FEATURES
from bullscows_qt.game.ids import open_id


def run_python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=120)


def test_score(ask, capsys):
    assert ask("score", "colors", "RYGB", "rryy") == {"bulls": 1, "cows": 1}
    assert cli.main(["score", "numbers", "4271", "1234"]) == 0
    assert capsys.readouterr().out == "1 bull, 2 cows\n"


def test_hint_takes_turns_on_either_side_of_a_flag(ask):
    answer = ask("hint", "numbers", "1368=0,2", "--strategy", "fair", "5706=0,0")
    assert answer == {"guess": "2143", "remaining": 126, "exact": True}


def test_measure(ask):
    answer = ask("measure", "colours")
    assert (answer["codes"], answer["total"], answer["worst"]) == (1296, 5722, 6)
    assert answer["distribution"]["2"] == 13


def test_an_id_keeps_a_leading_zero(ask):
    assert open_id(ask("id", "numbers", "0395")["id"]).board.secret == (0, 3, 9, 5)
    assert len({ask("id", "numbers")["id"] for _ in range(8)}) > 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score", "numbers", "1123", "1234"], "1 is repeated"),
        (["score", "numbers", "395", "1234"], "needs 4 digits; this has 3"),
        (["score", "chess\n", "1", "2"], "not a set of rules"),
        (["hint", "numbers", "1234=3,1"], "cannot occur"),
        (["hint", "numbers", "0123=0,0", "4567=0,0"], "No code fits"),
        (["hint", "numbers", "--strategy", "psychic"], "invalid choice"),
        (["id", "numbers", ""], "needs 4 digits"),
        (["score"], "required"),
        ([], "required"),
    ],
)
def test_a_refusal_names_its_cause(refused, words, cause):
    assert cause in refused(*words)


def test_the_command_line_never_loads_qt():
    script = "from bullscows_qt import cli; import sys; cli.main(['hint', 'numbers'])"
    done = run_python("-c", script + "; print('PySide6' in sys.modules)")
    assert done.stdout.startswith("0123\n")
    assert done.stdout.endswith("\nFalse\n")


def test_the_window_does_not_import_what_is_slow_before_it_shows():
    slow = {"numpy", "miniaudio", "hashlib", "PySide6.QtNetwork"}
    slow |= {"bullscows_qt.qt.board.tile_text", "bullscows_qt.qt.kit.forms"}
    modules = ", ".join(f"bullscows_qt.features.{name}.qt" for name in FEATURES)
    script = f"import bullscows_qt.app.launch, {modules}, sys; print({slow} & sys.modules.keys())"
    assert run_python("-c", script).stdout == "set()\n"


def test_the_command_line_starts_without_the_slow_libraries():
    slow = {"numpy", "sqlite3", "chardet", "spylls", "twisted"}
    script = f"import bullscows_qt.cli, sys; print(sorted({slow} & sys.modules.keys()))"
    assert run_python("-c", script).stdout == "[]\n"


def test_version():
    assert run_python("-m", "bullscows_qt", "--version").stdout == f"bullscows {__version__}\n"


def test_the_self_test_passes_and_leaves_the_players_data_alone(home):
    done = run_python("-m", "bullscows_qt", "--self-test")
    assert done.returncode == 0, done.stderr
    assert "colours: cracked in" in done.stdout
    assert not home.exists()


def test_a_bad_game_id_is_refused():
    done = run_python("-m", "bullscows_qt", "--game", "BC1-3G89-3MA0-NMD6")
    assert (done.returncode, "mistyped" in done.stderr) == (2, True)
