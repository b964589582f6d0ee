"""At the foot of an ending stand three figures from the player's record."""

from sqlite3 import Connection

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.match import Outcome
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.way import Extra, Tally
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.widgets import Label, column, holder, row
from bullscows_qt.storage.renamed_list import rules_as_named_now
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.wording import time_text

from ..statistics import Figures, every_length, figures


class EndingFigures(QWidget):
    """It appears once they have been read, for a game that counts in them."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self._found: Figures | None = None
        self.figures = [Label(scale=1.6, bold=True, centred=True, wrap=False) for _ in range(3)]
        self._captions = [Label(tone="muted", scale=0.9, centred=True) for _ in range(3)]
        pairs = zip(self.figures, self._captions, strict=True)
        self._columns = [holder(column(*pair, 1, spacing=0)) for pair in pairs]
        self.setLayout(row(*((each, 1) for each in self._columns), spacing=4))
        play.controller.on(Change.MOVED, self._read)
        play.judge.changed.connect(self._show)
        self._read()

    def _read(self) -> None:
        view, worker = self._play.state.view, self._play.workers.reading
        self._found, counted = None, category(view)
        self.hide()
        worker.cancel("ending")
        real = counted in (Category.UNAIDED, Category.ASSISTED)
        # A daily's ending has the day's results here, and a streak of its own.
        if (
            not (view.over and view.way.tally is Tally.STATISTICS and real)
            or view.setup.origin.daily
        ):
            return
        among = counted if counted is Category.UNAIDED else None

        def query(connection: Connection) -> Figures:
            rules = rules_as_named_now(connection, view.rules)
            rules = every_length(rules) if view.setup.whole_list else rules
            return figures(connection, way=view.way, rules=rules, category=among)

        worker.start("ending", lambda _: self._play.data.read_saved(query), self._keep)

    def _keep(self, found: Figures) -> None:
        self._found = found
        self._show()

    def _show(self) -> None:
        if not self._found:
            return
        found, best, play = self._found, self._found.best_time, self._play
        view, judged = play.state.view, play.judge.now
        shown = [
            (number(found.streak), tr("in a row")),
            (number(found.won), tr_n("won", "won", found.won)),
        ]
        if view.allows(Extra.REVIEW):
            missed = found.won < found.played
            name = tr("average, with misses") if missed else tr("your average")
            shown.insert(1, (number(found.average, 1), name))
        # Perfect play is known for this word's length, and so not for a whole list.
        if judged and shows_judgement(view) and judged.assessment.par and not view.setup.whole_list:
            shown[-1] = number(judged.assessment.par, 1), tr("perfect play")
        if play.preferences.now.clock and best is not None:
            is_best = view.outcome is Outcome.WON and best == play.controller.seconds
            shown[-1] = time_text(best), tr("new best time!") if is_best else tr("best time")
        for index, (figure, caption) in enumerate(zip(self.figures, self._captions, strict=True)):
            text, name = shown[index] if index < len(shown) else ("", "")
            figure.setText(text)
            caption.setText(name)
            self._columns[index].setVisible(bool(text))
        self.show()
