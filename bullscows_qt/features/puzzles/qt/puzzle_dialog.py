"""The player chooses a puzzle's size and difficulty in this dialog."""

from functools import partial

from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.ways import PUZZLE, RACE
from bullscows_qt.qt.board.way_pictures import scene_of
from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.widgets import Button, Label, row
from bullscows_qt.qt.pages.ways_page import WaysPage
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import difficulty_name

from ..occasion import Puzzles


class PuzzleDialog(Dialog):
    """The difficulty that was last played is the main button."""

    def __init__(self, shell: Shell, kind: Kind | None) -> None:
        super().__init__(shell.window, tr("Puzzles"))
        self._play, self._puzzles = shell.play, shell.play.part(Puzzles)
        last = self._puzzles.usual_difficulty
        self.sizes = SizeForm(shell.play.data.lists, self._puzzles.rules(kind), None, graded=False)
        self.sizes.offer_limit(False)
        grades = {
            each: Button(
                difficulty_name(each) if each else tr("My level"),
                partial(self._choose, each),
                "primary" * (each is last),
            )
            for each in (*Difficulty, None)
        }
        for each, needs in (
            (Difficulty.EASY, tr("Read one row at a time.")),
            (Difficulty.MEDIUM, tr("Count up or compare rows.")),
            (Difficulty.HARD, tr("Suppose something, and see whether it fails.")),
            (None, tr("The length and the grade follow your puzzle rating.")),
        ):
            grades[each].setToolTip(needs)
            grades[each].setAccessibleDescription(needs)
        to_print = Button(tr("Print…"), self._print)
        self._need_rules = [to_print, *grades.values()]
        self.body.addWidget(self.sizes, 1)
        self.body.addWidget(self.message)
        self.body.addLayout(row(*((grades[each], 1) for each in Difficulty)))
        own = tr("Or let your puzzle rating choose both the length and the difficulty.")
        self.body.addLayout(row((Label(own, tone="muted"), 2), (grades[None], 1)))
        foot = row(Button(tr("Cancel"), self.reject), to_print, 1)
        if riddle := shell.commands.get("riddle"):
            own_riddle = Button(tr("Your own riddle") + " ›", self.accept, "link")
            own_riddle.clicked.connect(riddle.trigger)
            foot.addWidget(own_riddle)
        self.body.addLayout(foot)
        self.sizes.changed.connect(self._check)
        self._check()
        grades[last].setDefault(True)
        grades[last].setFocus()

    def _check(self) -> None:
        with self.trying(*self._need_rules):
            self.sizes.rules()
            self.tell(
                tr("Just one code fits the scores that you are given. How hard should it be?")
            )

    def _choose(self, difficulty: Difficulty | None) -> None:
        rules = self.sizes.rules()
        self.accept()
        self._play.chooser.remember(Setup(rules, None, PUZZLE))
        self._puzzles.start(difficulty, rules.kind)

    def _print(self) -> None:
        rules = self.sizes.rules()
        self.accept()
        self._puzzles.print_wanted.emit(rules)


def show_options(shell: Shell, kind: Kind | None = None) -> None:
    PuzzleDialog(shell, kind).open()


def add_card(shell: Shell, page: WaysPage) -> None:
    puzzles = shell.play.part(Puzzles)
    start = partial(puzzles.start, puzzles.usual_difficulty)
    options = tr("Options"), partial(show_options, shell)
    words = tr("Puzzles"), tr("One code fits. You have one try.")
    page.add_card(scene_of(PUZZLE), words, start, options, after=RACE)
