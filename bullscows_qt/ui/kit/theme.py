"""The light and dark palettes, and the style sheet made from them."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from ...resources import resource
from ...storage.settings import Appearance


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    tile: str
    line: str
    text: str
    muted: str
    accent: str
    active: str
    good: str
    costly: str
    bar: str


LIGHT = Theme(
    window="#F6F4EF",
    card="#FFFFFF",
    tile="#F1EEE6",
    line="#DDD8CD",
    text="#1F2430",
    muted="#626976",
    accent="#2457C5",
    active="#E9EFFC",
    good="#1B7744",
    costly="#9A5B00",
    bar="#CFC9BB",
)
DARK = Theme(
    window="#15181F",
    card="#1E222B",
    tile="#2A303C",
    line="#353B48",
    text="#ECEEF3",
    muted="#9AA3B2",
    accent="#86ABFF",
    active="#252F45",
    good="#6FD39B",
    costly="#F0B45A",
    bar="#4A5263",
)

_STYLE = """
QFrame#card {{ background: {card}; border: 1px solid {line}; border-radius: 12px; }}
QFrame#rule {{ background: {line}; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QLabel[tone="good"] {{ color: {good}; }}
QLabel[tone="costly"] {{ color: {costly}; }}
QLabel[tone="seat"], QLabel[tone="turn"] {{ border-radius: 8px; padding: 6px; font-weight: bold; }}
QLabel[tone="seat"] {{ background: {tile}; }}
QLabel[tone="turn"] {{ background: {accent}; color: {card}; }}
QPushButton {{
    background: {card}; color: {text}; border: 1px solid {line}; border-radius: 9px;
    padding: 9px 16px; font-weight: bold; outline: none;
}}
QPushButton:hover {{ background: {tile}; }}
QPushButton:pressed {{ background: {line}; }}
QPushButton[look="tab"] {{ border-color: transparent; padding: 6px 16px; }}
QPushButton[look="number"] {{ padding: 6px 0; }}
QPushButton[look="primary"], QPushButton:checked {{
    background: {accent}; color: {card}; border-color: {accent};
}}
QPushButton[look="primary"]:hover {{ border-color: {text}; }}
QPushButton:focus {{ border: 2px solid {text}; padding: 8px 15px; }}
QPushButton[look="tab"]:focus {{ padding: 5px 15px; }}
QPushButton:disabled {{ background: {tile}; color: {muted}; border-color: {tile}; }}
QLineEdit, QComboBox, QSpinBox {{ min-height: 26px; }}
QLineEdit {{ background: {card}; border: 1px solid {muted}; border-radius: 4px; padding: 0 4px; }}
QLineEdit:focus {{ border: 2px solid {accent}; padding: 0 3px; min-height: 24px; }}
QSpinBox QLineEdit, QSpinBox QLineEdit:focus {{ border: none; min-height: 0; }}
QCheckBox::indicator:unchecked {{ background: {card}; border: 1px solid {muted}; }}
QProgressBar {{ background: {tile}; border: none; border-radius: 3px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QLabel:focus {{ background: {active}; border-bottom: 2px solid {accent}; }}
QFrame#scores, QListWidget {{ border: 2px solid {line}; border-radius: 9px; }}
QFrame#scores {{ border-color: {card}; }}
QFrame#scores:focus, QListWidget:focus {{ border-color: {accent}; }}
QComboBox:focus {{ background: {active}; color: {text}; }}
QScrollArea, QFrame#card QAbstractItemView, QHeaderView {{
    background: transparent; border: none; outline: none;
    selection-background-color: {active}; selection-color: {text};
}}
QFrame#card QComboBox QAbstractItemView {{ background: {card}; }}
QTableView#texts::item:focus {{ border: 2px solid {accent}; border-radius: 4px; }}
QCalendarWidget QWidget#qt_calendar_navigationbar {{ background: {card}; }}
QCalendarWidget QToolButton {{
    color: {text}; background: {card}; font-weight: bold; padding: 6px 14px;
    border: 2px solid {card}; border-radius: 8px;
}}
QCalendarWidget QToolButton:hover {{ background: {tile}; }}
QCalendarWidget QToolButton:focus {{ border-color: {text}; }}
QCalendarWidget QToolButton:disabled {{ color: {line}; }}
QCalendarWidget QToolButton::menu-indicator {{ image: none; }}
QHeaderView::section {{ background: {card}; color: {muted}; border: none; padding: 3px 4px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{
    background: {line}; border-radius: 4px; margin: 1px; min-height: 24px; min-width: 24px;
}}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QMenuBar {{ background: {window}; padding: 2px 6px; }}
QMenuBar::item {{ padding: 4px 9px; border-radius: 5px; }}
QMenuBar::item:selected {{ background: {line}; color: {text}; }}
QTextBrowser {{ background: {card}; border: 1px solid {line}; border-radius: 12px; padding: 10px; }}
QTextBrowser:focus {{ border-color: {accent}; }}
"""

_current = LIGHT


def theme() -> Theme:
    return _current


def install_look(app: QApplication) -> None:
    """Fusion obeys a palette everywhere. The shipped font takes the size that the system asks."""
    app.setStyle("Fusion")
    for name in ("Inter-Regular.otf", "Inter-Bold.otf"):
        QFontDatabase.addApplicationFont(str(resource("fonts", name)))
    font = app.font()
    font.setFamilies(["Inter", font.family()])
    font.setPointSizeF(max(font.pointSizeF(), 10.0))
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    app.setFont(font)


def apply_theme(appearance: Appearance) -> None:
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_is_dark if appearance == Appearance.SYSTEM else appearance == Appearance.DARK
    _current = DARK if dark else LIGHT
    sheet = _STYLE.format(**asdict(_current))
    if sheet != app.styleSheet():
        app.setPalette(_palette(_current))
        app.setStyleSheet(sheet)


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


def scaled_font(scale: float = 1, *, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font
