"""A daily's ending shows the day's four results and, after the last, the time until the next."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import GAP, Label, column, holder, row
from bullscows_qt.text.joining import as_sentences

from ..daily_wording import day_result, result_lines, result_sign, series_name
from ..occasion import Daily
from .countdown import Countdown


class DayStrip(QWidget):
    """It stands at the foot of the ending's card, and has a sign for each of the four."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self._columns = [
            (
                Label(tone="tile", scale=1.1, bold=True, centred=True, wrap=False),
                Label(tone="muted", scale=0.9, centred=True, wrap=False),
            )
            for _ in range(4)
        ]
        four = [(column(*each, spacing=2), 1) for each in self._columns]
        pairs = [holder(row(*pair, spacing=GAP)) for pair in (four[:2], four[2:])]
        self.setLayout(column(CardGrid(pairs, 7)))
        play.controller.on(Change.MOVED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._play.state.view
        if not (view.over and (day := view.setup.origin.daily)):
            return
        results = self._play.part(Daily).four_results(day).items()
        for (sign, name), (series, result) in zip(self._columns, results, strict=True):
            name.setText(series_name(series))
            sign.say(result_sign(series, result), "turn" if result and result.won else "tile")
            sign.setAccessibleName(day_result(series, result))


class DayIsDone(Countdown):
    """It stands above the board, since the ending's card has no room for it."""

    def __init__(self, play: Play) -> None:
        super().__init__(wrap=False)
        self._play = play
        self.ticked.connect(self._refresh)
        play.controller.on(Change.MOVED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._play.state.view
        day = view.setup.origin.daily if view.over else None
        results = self._play.part(Daily).four_results(day) if day else {}
        self.count_from(day if all(results.values()) else None)
        # Tab does not reach the strip, so a screen reader hears the four here.
        self.setAccessibleDescription(as_sentences(*result_lines(results)))
