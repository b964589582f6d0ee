"""The Settings page has the settings, and links to the player's data and to the help."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.storage.settings import TEXT_SIZES, Appearance
from bullscows_qt.text.joining import without_mnemonic
from bullscows_qt.text.language import percent, tr
from bullscows_qt.text.languages import LANGUAGES, Language

from ..commands import Menu
from ..following import follow
from ..kit.fonts import load_font
from ..kit.forms import Choice, Form
from ..kit.grid import CardGrid
from ..kit.sound import Sound
from ..kit.switch import Switch
from ..kit.widgets import GAP, ActionButton, Card, Label, Part, column, holder, row, scrolling
from ..page import Page
from ..shell import Shell
from ..spots import Spot


class Slider(QSlider):
    """Like a `Choice`, it leaves the wheel to the page."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class SettingsPage(Page):
    """A change takes effect at once. `fields` has each setting's control, by the setting's name."""

    def __init__(self, shell: Shell, first: str = "appearance") -> None:
        super().__init__(tr("Settings"), "settings")
        self._preferences = shell.play.preferences
        self._updates: list[Callable[[], None]] = []
        self.fields: dict[str, QWidget] = {}
        cards = [
            self._look(),
            self._board(),
            self._sound(partial(shell.sounds.play, Sound.COW)),
            _card(tr("Your data"), *map(_link, shell.commands.at(Menu.DATA))),
            _card(tr("Help"), *map(_link, shell.commands.at(Menu.HELP))),
            holder(shell.spots.fill(Spot.SETTINGS, column(spacing=GAP))),
        ]
        area = scrolling(column(CardGrid(cards, 14, most=3), 1))
        self.body.addWidget(area, 1)
        self.first = self.fields[first]
        QTimer.singleShot(
            0, self, lambda: area.ensureWidgetVisible(self.focusWidget() or self.first)
        )
        follow(self, self._preferences.changed, self._follow)
        self._follow()

    def _look(self) -> Card:
        form = Form(stacked=True)
        themes = (
            (tr("Follow the system"), Appearance.SYSTEM),
            (tr("Light"), Appearance.LIGHT),
            (tr("Dark"), Appearance.DARK),
            (tr("High contrast"), Appearance.CONTRAST),
        )
        form.add(tr("Theme"), self._choice("appearance", themes))
        form.add(tr("Text size"), self._choice("text_size", ((percent(n), n) for n in TEXT_SIZES)))
        for language in LANGUAGES:
            load_font(language)  # For its name.
        languages = (
            (tr("Follow the system"), Language.SYSTEM),
            *((language.own_name, language) for language in LANGUAGES),
        )
        form.add(tr("Language"), self._choice("language", languages))
        return _card(tr("Look"), form, self._switch("motion", tr("Animation")))

    def _board(self) -> Card:
        form = Form(stacked=True)
        strategies = (
            (tr("Fair: a code that fits"), Strategy.FAIR),
            (tr("Knuth: the smallest worst case"), Strategy.KNUTH),
            (tr("Perfect: the fewest guesses"), Strategy.PERFECT),
        )
        form.add(tr("The Hint's guess"), self._choice("strategy", strategies))
        return _card(
            tr("The board"),
            self._switch("animals", tr("Animals for scores")),
            self._switch("dim_keys", tr("Dim ruled-out keys")),
            self._switch("show_count", tr("Count the codes that fit")),
            self._switch("clock", tr("Clock and best times")),
            form,
        )

    def _sound(self, try_sound: Callable[[], None]) -> Card:
        self.fields["volume"] = volume = Slider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        def set_volume(value: int) -> None:
            if value != self._preferences.now.volume:
                self._preferences.set(volume=value)
                try_sound()

        volume.valueChanged.connect(set_volume)
        self._updates.append(lambda: volume.setValue(self._preferences.now.volume))
        form = Form(stacked=True)
        form.add(tr("Volume"), volume)
        about = tr("A bull and a cow sound different, so you can count a score by ear.")
        return _card(
            tr("Sound"), form, self._switch("muted", tr("Mute")), Label(about, tone="muted")
        )

    def _choice(self, setting: str, options: Iterable[tuple[str, Any]]) -> Choice:
        self.fields[setting] = choice = Choice(options)
        choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.activated.connect(lambda: self._preferences.set(**{setting: choice.value}))
        self._updates.append(lambda: choice.choose(getattr(self._preferences.now, setting)))
        return choice

    def _switch(self, setting: str, text: str) -> Switch:
        self.fields[setting] = switch = Switch(text)
        switch.clicked.connect(lambda on: self._preferences.set(**{setting: on}))
        self._updates.append(lambda: switch.setChecked(getattr(self._preferences.now, setting)))
        return switch

    def _follow(self) -> None:
        for update in self._updates:
            update()


def _card(title: str, *parts: Part) -> Card:
    return Card(Label(title, bold=True, scale=1.2), *parts, 1, spacing=6)


def _link(action: QAction) -> Part:
    return row(ActionButton(without_mnemonic(action.text()), action, "link"), 1)
