"""At the foot of a daily's ending stand the day's four results."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.widgets import Label, column, row
from bullscows_qt.text.joining import as_sentences, labelled

from ..daily_wording import day_result, result_sign, series_name
from ..occasion import Daily
from .countdown import Countdown


class DayStrip(QWidget):
    """Once all four are played, it also gives the time until the next."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self.signs = [Label(scale=1.3, bold=True, centred=True, wrap=False) for _ in range(4)]
        self._names = [Label(tone="muted", scale=0.9, centred=True, wrap=False) for _ in range(4)]
        self.countdown = Countdown()
        pairs = zip(self.signs, self._names, strict=True)
        four = row(*((column(*pair, spacing=2), 1) for pair in pairs), spacing=6)
        self.setLayout(column(four, self.countdown, spacing=6))
        self.countdown.ticked.connect(self._refresh)
        play.controller.on(Change.MOVED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._play.state.view
        if not (view.over and (day := view.setup.origin.daily)):
            return
        results = self._play.part(Daily).four_results(day)
        for sign, name, (series, result) in zip(
            self.signs, self._names, results.items(), strict=True
        ):
            name.setText(series_name(series))
            sign.say(result_sign(series, result), "turn" if result and result.won else "seat")
            sign.setAccessibleName(day_result(series, result))
        # Tab reaches only the last line, so it reads out the four as well.
        said = (labelled(series_name(each), day_result(each, results[each])) for each in results)
        self.countdown.setAccessibleDescription(as_sentences(*said))
        self.countdown.count_from(day)
        self.countdown.setVisible(all(results.values()))
