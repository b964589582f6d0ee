"""This module holds the colours of each theme, and the scale at which everything is drawn."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication

from bullscows_qt.resources import resource
from bullscows_qt.storage.settings import Appearance

from .style_sheet import style_sheet

STYLE_ARGUMENTS = ["-style", "Fusion"]
"""Fusion obeys a palette everywhere. `setStyle` would have PySide build QStyle's many enums."""
_LEAST_POINTS = 10.5


class Theme(NamedTuple):
    """Any of the inks (text, muted, accent, good, costly) is legible on any of the grounds."""

    window: str
    card: str
    tile: str
    active: str
    text: str
    muted: str
    accent: str
    good: str
    costly: str
    line: str
    edge: str
    """This shades the underside of a tile."""
    hollow: str
    """This fills the places of a row that is still to come."""
    bar: str
    pen: str
    """A score's animals stand on this. It is pale in every theme, so that their outlines show."""
    pen_text: str
    rail: str
    rail_active: str
    rail_text: str
    far_hill: str
    near_hill: str
    strike: str
    """This strikes a symbol out, and says that a row does not fit."""
    pretend: str
    lit: str
    """This lies behind the pegs that a step of reasoning uses."""
    outlined: bool = False
    """This says that shapes need a rim, because their fill alone would not stand out."""


LIGHT = Theme(
    window="#F7F2E6",
    card="#FFFEFA",
    tile="#F3ECD9",
    active="#E5F0E5",
    text="#2A2220",
    muted="#665F54",
    accent="#2C6E4F",
    good="#2C6E4F",
    costly="#935400",
    line="#E2DAC2",
    edge="#D9CDAE",
    hollow="#FAF6EA",
    bar="#CFC5A9",
    pen="#DDEBD0",
    pen_text="#3F5239",
    rail="#24493A",
    rail_active="#4A6A5C",
    rail_text="#F7F2E6",
    far_hill="#D9E9C7",
    near_hill="#C6DEAF",
    strike="#A63A28",
    pretend="#6B3FB0",
    lit="#FFE5A0",
)
DARK = Theme(
    window="#161C1B",
    card="#202826",
    tile="#323C39",
    active="#263A30",
    text="#F2EFE6",
    muted="#AEB9B2",
    accent="#8FD4A5",
    good="#8FD4A5",
    costly="#F0B45A",
    line="#38433F",
    edge="#171D1C",
    hollow="#252E2C",
    bar="#56645E",
    pen="#C2D5B2",
    pen_text="#33442F",
    rail="#0F1513",
    rail_active="#353C39",
    rail_text="#F2EFE6",
    far_hill="#1B2823",
    near_hill="#203229",
    strike="#F2917F",
    pretend="#C9AEFF",
    lit="#54461C",
)
HIGH_CONTRAST = Theme(
    window="#000000",
    card="#000000",
    tile="#1A1A1A",
    active="#00264D",
    text="#FFFFFF",
    muted="#FFFFFF",
    accent="#FFE600",
    good="#6BFF9C",
    costly="#FFB366",
    line="#FFFFFF",
    edge="#FFFFFF",
    hollow="#1A1A1A",
    bar="#FFFFFF",
    pen="#FFFFFF",
    pen_text="#000000",
    rail="#1A1A1A",
    rail_active="#0050A0",
    rail_text="#FFFFFF",
    far_hill="#000000",
    near_hill="#000000",
    strike="#FFB366",
    pretend="#E3B8FF",
    lit="#4D4200",
    outlined=True,
)

_current = LIGHT
_usual_points = _LEAST_POINTS
_growth = 1.0


def theme() -> Theme:
    return _current


def px(size: float) -> int:
    """Return a length that grows with a large window, but not with the text size alone."""
    return round(size * _growth)


def line_height() -> int:
    return QFontMetrics(QApplication.font()).height()


def scaled_font(scale: float = 1, *, bold: bool = False) -> QFont:
    """At large text sizes headings grow less than body text, which is what must be read."""
    font = QApplication.font()
    enlarged = font.pointSizeF() / (_usual_points * _growth)
    font.setPointSizeF(font.pointSizeF() * min(scale, 1 + (scale - 1) / enlarged))
    font.setBold(bold)
    return font


def install_look(app: QApplication) -> None:
    """The shipped font takes the size that the system asks."""
    global _usual_points
    for name in ("Inter-Regular.otf", "Inter-Bold.otf"):
        QFontDatabase.addApplicationFont(str(resource("fonts", name)))
    font = app.font()
    _usual_points = max(font.pointSizeF(), _LEAST_POINTS)
    font.setFamilies(["Inter", font.family()])
    font.setPointSizeF(_usual_points)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    app.setFont(font)


def apply_scale(text: float, growth: float) -> bool:
    """Return whether the scale changed. If so, call `apply_theme`, and `rescale` each window."""
    global _growth
    font, points = QApplication.font(), _usual_points * text * growth
    if abs(font.pointSizeF() - points) < 0.01 and growth == _growth:
        return False
    _growth = growth
    font.setPointSizeF(points)
    QApplication.setFont(font)
    return True


def apply_theme(appearance: Appearance) -> None:
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    themes = {Appearance.LIGHT: LIGHT, Appearance.DARK: DARK, Appearance.CONTRAST: HIGH_CONTRAST}
    _current = themes.get(appearance) or _systems_theme(app.styleHints())
    sheet = style_sheet(_current._asdict(), px, app.font().pointSizeF())
    if sheet != app.styleSheet():
        app.setStyleSheet("")  # Replacing a sheet takes twice as long as removing and adding one.
        app.setPalette(_palette(_current))
        app.setStyleSheet(sheet)


def _systems_theme(hints: QStyleHints) -> Theme:
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return HIGH_CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (colours.text, texts),
        (colours.card, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (colours.tile, (role.AlternateBase,)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.muted))
    return palette
