"""These fields set a duel's head start and its series, here or with another computer."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.setup import LONGEST_HEAD_START, HeadStart
from bullscows_qt.text.language import tr, tr_n

from ..kit.forms import Choice
from ..kit.widgets import Label, column


class HeadStartField(QWidget):
    """This chooses the side with a head start and, once there is one, its length."""

    def __init__(self) -> None:
        super().__init__()
        self.side = Choice([(tr("Nobody"), None), ("", 0), ("", 1)])
        self.side.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.name(tr("Head start"))
        lengths = range(1, LONGEST_HEAD_START + 1)
        self.guesses = Choice((tr_n("{n} guess", "{n} guesses", n), n) for n in lengths)
        self.guesses.name(tr("Guesses played before the other side begins"))
        self.guesses.setToolTip(self.guesses.accessibleName())
        about = Label(tr("Extra guesses for one side, before the other begins."), tone="muted")
        self.setLayout(column(self.side, self.guesses, about, spacing=4))
        self.side.currentIndexChanged.connect(self._follow_side)
        self._follow_side()

    @property
    def value(self) -> HeadStart:
        side = self.side.value
        return HeadStart() if side is None else HeadStart(side, self.guesses.value)

    def choose(self, head_start: HeadStart) -> None:
        self.side.choose(head_start.player if head_start.guesses else None)
        self.guesses.choose(head_start.guesses)

    def name_sides(self, names: Sequence[str]) -> None:
        for index, name in enumerate(names, 1):
            self.side.setItemText(index, name)

    def _follow_side(self) -> None:
        self.guesses.setVisible(self.side.value is not None)


def series_choice() -> Choice:
    series = [(tr_n("Best of {n}", "Best of {n}", games), games) for games in (3, 5, 7)]
    return Choice([(tr("One game"), 1), *series])
