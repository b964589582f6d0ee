"""The strip down the left that reaches every page."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QFrame

from ..game.profiles import Profile
from ..text.language import tr
from ..text.profile_wording import profile_name
from .kit.avatars import paint_avatar
from .kit.keys import is_enter
from .kit.painting import CENTRE, paint_box, paint_text, square
from .kit.theme import px, scaled_font, theme
from .kit.widgets import column, pad, shortcut_text
from .pages.page import Section

# SVG paths, 24 units square.
_ICONS = {
    Section.BOARD: "M7 4l13 8-13 8z",
    Section.PLAY: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
    Section.DAILY: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    Section.JOURNEY: "M6 21V4h13l-3 4.5 3 4.5H6",
    Section.RECORD: "M6 20v-8M12 20V4M18 20V9",
    Section.SETTINGS: "M4 8h16M4 16h16M9 5v6M15 13v6",
}


class RailButton(QAbstractButton):
    """A picture over its name."""

    def __init__(self, text: str, action: QAction) -> None:
        super().__init__()
        self.setText(text)
        self.setToolTip(shortcut_text(action))
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action.trigger())

    def nextCheckState(self) -> None:
        """The page on show decides which button is checked, not the click."""

    def sizeHint(self) -> QSize:
        name = QFontMetrics(scaled_font(0.86, bold=True)).size(0, self.text())
        return QSize(max(px(64), name.width() + px(10)), name.height() + px(46))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            fill = colours.rail_active if self.isChecked() else None
            rim = colours.rail_active if self.underMouse() else None
            paint_box(painter, box, px(13), fill, colours.rail_text if self.hasFocus() else rim, 2)
            self._paint_picture(painter, QPointF(box.center().x(), px(21)))
            name = box.adjusted(0, px(36), 0, -px(6))
            font = scaled_font(0.86, bold=True)
            paint_text(painter, name, self._caption(), colours.rail_text, CENTRE, font)

    def _caption(self) -> str:
        return self.text()

    def _paint_picture(self, painter: QPainter, centre: QPointF) -> None:
        raise NotImplementedError


class SectionButton(RailButton):
    """Opens the first page of a section."""

    def __init__(self, section: Section, text: str, action: QAction) -> None:
        super().__init__(text, action)
        self._section = section

    def _paint_picture(self, painter: QPainter, centre: QPointF) -> None:
        icon = (
            f'<svg viewBox="0 0 24 24"><path d="{_ICONS[self._section]}" fill="none" '
            f'stroke="{theme().rail_text}" stroke-width="2" stroke-linecap="round" '
            'stroke-linejoin="round"/></svg>'
        )
        QSvgRenderer(QByteArray(icon.encode())).render(painter, square(centre, px(24)))


class PlayerButton(RailButton):
    """The current player. A long name is cut short, so that it never widens the rail."""

    def __init__(self, action: QAction) -> None:
        super().__init__("", action)
        self._profile: Profile | None = None
        self.setToolTip(" · ".join((tr("Who is playing?"), shortcut_text(action))))
        self.hide()

    def show_player(self, profile: Profile | None) -> None:
        self._profile = profile
        self.setVisible(profile is not None)
        if profile:
            spoken = tr("{name} is playing. Change player")
            self.setAccessibleName(spoken.format(name=profile_name(profile)))
            self.update()

    def _caption(self) -> str:
        name = profile_name(self._profile) if self._profile else ""
        metrics = QFontMetrics(scaled_font(0.86, bold=True))
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, self.width() - px(6))

    def _paint_picture(self, painter: QPainter, centre: QPointF) -> None:
        if self._profile:
            paint_avatar(painter, square(centre, px(33)), self._profile.face)


class Rail(QFrame):
    """The button of the page on show is checked."""

    def __init__(self, actions: Mapping[Section, QAction], players: QAction) -> None:
        super().__init__()
        self.setObjectName("rail")
        names = {
            Section.BOARD: tr("Board"),
            Section.PLAY: tr("Play", "the page of ways to play"),
            Section.DAILY: tr("Daily"),
            Section.JOURNEY: tr("Journey"),
            Section.RECORD: tr("Record"),
            Section.SETTINGS: tr("Settings"),
        }
        self.buttons = {
            each: SectionButton(each, name, actions[each]) for each, name in names.items()
        }
        self.player = PlayerButton(players)
        *upper, settings = self.buttons.values()
        self.setLayout(pad(column(*upper, 1, self.player, settings, spacing=6), 8, 10))
        self.show_section(Section.BOARD)

    def show_player(self, profile: Profile | None) -> None:
        """None is for someone who plays alone, and has no use for the button."""
        self.player.show_player(profile)

    def show_section(self, section: Section | None) -> None:
        """None is for the players' page."""
        self.player.setChecked(section is None)
        for each, button in self.buttons.items():
            button.setChecked(each is section)
