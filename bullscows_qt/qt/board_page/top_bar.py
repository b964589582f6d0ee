"""The top bar has the kinds of code or whose turn it is, the game's name and the clock."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from bullscows_qt.play.state import Change
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name, turn_text
from bullscows_qt.text.wording import kind_name, time_text

from ..kit.tabs import Tabs
from ..kit.widgets import ActionButton, ElidedLabel, Label, row, shortcut_text
from ..shell import Shell
from ..spots import Spot
from .badges import badges
from .turn_signs import TurnBanner


class TopBar(QWidget):
    """Its timer runs only while the clock is both shown and going."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._play, commands = shell.play, shell.commands
        self._controller = controller = shell.play.controller
        self.tabs = Tabs(((kind_name(kind), kind) for kind in Kind), controller.state.rules.kind)
        for kind, button in self.tabs.buttons.items():
            button.setToolTip(shortcut_text(commands[kind]))
        self.tabs.chosen.connect(lambda kind: commands.run(kind))
        self.heading = ElidedLabel(bold=True, scale=1.2)
        self.banner = TurnBanner()
        self._has_turns = False
        self.clock = Label(bold=True, scale=1.2, wrap=False, focusable=True)
        self.new_game = ActionButton(tr("New game"), commands["new_game"])
        more = shell.spots.fill(Spot.TOP_BAR, row(spacing=14))
        parts = (self.tabs, (self.banner, 5), (self.heading, 4), self.clock, more, self.new_game)
        self.setLayout(row(*parts, spacing=14))
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        controller.on(Change.TASK | Change.FRIEND, self._show_game)
        controller.clock_changed.connect(self._show_time)
        shell.play.preferences.changed.connect(self._show_time)
        self._show_game()

    def minimumSizeHint(self) -> QSize:
        """The bar keeps the banner's height when a round ends, so that nothing below it moves."""
        return super().minimumSizeHint().expandedTo(self.banner.sizeHint() * int(self._has_turns))

    def _show_game(self) -> None:
        view = self._controller.state.view
        self.tabs.choose(view.rules.kind)
        occasion, friend = self._play.occasion, self._controller.state.friend
        # With others playing, a stray click on a kind would take their game off the board.
        alone = len(view.players) == 1
        self.tabs.setHidden(occasion.is_detour or not (alone and occasion.offers_kinds))
        self.new_game.setHidden(occasion.is_detour or bool(friend and friend.parted and view.over))
        self.new_game.setText(tr("Leave") if friend else occasion.new_game_name(view))
        self.heading.say(occasion.heading(view))
        self._show_turn(wanted=len(view.seats) > 1 and not (view.friends or occasion.is_detour))
        self._show_time()

    def _show_turn(self, wanted: bool) -> None:
        """At the end of a race, the banner says whose board is on show."""
        state = self._controller.state
        view, player, words = state.view, state.to_play, ""
        if wanted and player is not None:
            words = turn_text(view, player)
        elif wanted and view.passes_the_screen:
            player = view.guesser(state.board, 0)
            words = tr("{name}'s board").format(name=player_name(view.players[player]))
        self.banner.setVisible(bool(words))
        if player is not None:
            self.banner.show_sign(badges(view)[player], words)
        self._has_turns = wanted
        self.updateGeometry()

    def _show_time(self) -> None:
        seconds = self._controller.seconds
        shown = self._play.preferences.now.clock and seconds is not None
        self.clock.setVisible(shown)
        self._tick.stop()
        if shown and seconds is not None:
            self.clock.setText(time_text(seconds))
            self.clock.setAccessibleName(tr("Time: {time}").format(time=self.clock.text()))
            if self._controller.clock_runs:
                self._tick.start(round(1005 - seconds % 1 * 1000))
