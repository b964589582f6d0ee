"""Above the board: the kinds of code, what is being played, the clock, and the way out."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.journey.games import is_passed
from bullscows_qt.game.series import keeps_tally, tally
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.play.state import Change
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import match_heading
from bullscows_qt.text.wording import kind_name, time_text

from ..kit.tabs import Tabs
from ..kit.widgets import ActionButton, Button, ElidedLabel, Label, row, shortcut_text
from ..menus import Commands
from ..pages.page import Section


class TopBar(QWidget):
    """Its timer runs only while the clock is both shown and going."""

    def __init__(
        self, controller: Controller, preferences: Preferences, commands: Commands
    ) -> None:
        super().__init__()
        self._controller = controller
        self._preferences = preferences
        self.tabs = Tabs(((kind_name(kind), kind) for kind in Kind), controller.state.rules.kind)
        for kind, action in commands.kinds.items():
            self.tabs.buttons[kind].setToolTip(shortcut_text(action))
        self.tabs.chosen.connect(lambda kind: commands.kinds[kind].trigger())
        self.heading = ElidedLabel(bold=True, scale=1.2)
        self.score = Label(bold=True, scale=1.7, wrap=False)
        self.clock = Label(bold=True, scale=1.2, wrap=False, focusable=True)
        self.new_game = ActionButton(tr("New game"), commands.new_game)
        self.skip = ActionButton(tr("Skip this step ›"), commands.skip_step, "link")
        self.back = Button(tr("Back"), commands.sections[Section.JOURNEY].trigger)
        ways_out = (self.skip, self.back, self.new_game)
        parts = (self.tabs, (self.heading, 1), self.score, self.clock, *ways_out)
        self._box = row(*parts, spacing=14)
        self.setLayout(self._box)
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        controller.on(Change.TASK, self._show_game)
        controller.clock_changed.connect(self._show_time)
        preferences.changed.connect(self._show_time)
        self._show_game()

    def add_before_buttons(self, widget: QWidget) -> None:
        self._box.insertWidget(self._box.indexOf(self.new_game), widget)

    def _show_game(self) -> None:
        view = self._controller.state.view
        self.tabs.choose(view.rules.kind)
        in_lesson, live = bool(view.setup.origin.lesson), self._controller.state.friend is not None
        self.tabs.setHidden(in_lesson or live)  # The state of the line needs the room.
        self.new_game.setHidden(in_lesson)
        self.new_game.setText(tr("Leave") if live else tr("New game"))
        self.back.setVisible(in_lesson)
        self.skip.setVisible(in_lesson and not is_passed(view))
        self.heading.say(match_heading(view))
        two_sides = keeps_tally(view) and len(self._controller.state.boards_on_show) == 2
        self.score.setVisible(two_sides)
        self.score.setText(" – ".join(map(str, tally(view))) if two_sides else "")
        self._show_time()

    def _show_time(self) -> None:
        seconds = self._controller.seconds
        shown = self._preferences.now.clock and seconds is not None
        self.clock.setVisible(shown)
        self._tick.stop()
        if shown and seconds is not None:
            self.clock.setText(time_text(seconds))
            self.clock.setAccessibleName(tr("Time: {time}").format(time=self.clock.text()))
            if self._controller.clock_runs:
                self._tick.start(round(1005 - seconds % 1 * 1000))
