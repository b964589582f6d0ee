"""A feature is one folder and one line, tried on a copy of the package in a process of its own."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.features.journey.occasion import Journey

ROOT = Path(__file__).parents[2]
OPEN = """
from bullscows_qt.app import launch
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
app = launch.make_application()
data = launch.PlayerData(launch.store_path())
window = launch.make_window(data)
window.show()
shell, play = window.shell, window.play
play.preferences.set(muted=True)

def guess(text):
    play.reader.type_text(text)
    play.reader.submit()
    while play.controller.awaiting_save or any(worker.busy for worker in play.workers.all):
        app.processEvents()
"""
CLOSE = """
window.shut_down()
data.close()
"""


@pytest.fixture
def features(tmp_path):
    shutil.copytree(ROOT / "bullscows_qt", tmp_path / "bullscows_qt")
    shutil.copytree(ROOT / "resources", tmp_path / "resources")
    return tmp_path / "bullscows_qt" / "features"


def edit_list(features, old, new):
    listed = features / "__init__.py"
    listed.write_text(listed.read_text("utf-8").replace(old, new), "utf-8")


def run(features, script):
    command = [sys.executable, "-c", OPEN + script + CLOSE]
    ran = subprocess.run(command, cwd=features.parents[1], capture_output=True, text=True)
    assert "Traceback" not in ran.stderr
    return ran.stdout.splitlines()


def test_the_game_runs_without_the_journey_even_with_a_lesson_on_the_board(game, features):
    game.play.part(Journey).open(BY_ID["three-digits"])
    secret = game.match.rules.write(game.match.board.secret)
    game.settle()
    shutil.rmtree(features / "journey")
    edit_list(features, '    "journey",\n', "")
    script = f"""
guess("{secret}")
print(play.state.view.setup.origin.lesson, play.state.view.outcome)
play.occasion.go_on()
for section in shell.rail.buttons:
    shell.commands.run(section)
print(*shell.rail.buttons)
"""
    assert run(features, script) == [
        "three-digits won",
        "board play daily puzzles players record settings",
    ]


def test_the_feature_on_the_architecture_page_works(features):
    page = (ROOT / "docs" / "maintaining" / "architecture.md").read_text("utf-8")
    declaration, its_page = re.findall(r"```python\n(from .*?)```", page, re.DOTALL)
    folder = features / "guesses" / "qt"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    (folder / "__init__.py").write_text(declaration, "utf-8")
    (folder / "guesses_page.py").write_text(its_page, "utf-8")
    edit_list(features, '    "journey",\n', '    "journey",\n    "guesses",\n')
    script = """
play.chooser.start(solo(parse_rules("numbers"), (4, 2, 7, 1)))
guess("4271")
shell.rail.buttons["guesses"].click()
print(window.page.guesses.text())
"""
    assert run(features, script) == ["4 2 7 1: 4 bulls, 0 cows"]
