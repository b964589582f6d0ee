"""This sheet styles Qt's widgets. `@name` is a colour of the theme, and every length is scaled."""

import re
from collections.abc import Callable, Mapping

_SHEET = """
QFrame#card {
    background: @card; border: 1px solid @line; border-bottom-width: 2px; border-radius: 16px;
}
QFrame#card[look="turn"] { border: 2px solid @accent; }
QFrame#card[look="tinted"] { background: @active; border-color: @active; border-radius: 12px; }
QFrame#card[look="tabs"] { border-radius: 13px; border-bottom-width: 1px; }
QFrame#card[look="flat"] { background: transparent; border: none; }
QFrame#rail { background: @rail; }
QLabel[tone="muted"] { color: @muted; }
QLabel[tone="good"] { color: @good; }
QLabel[tone="costly"] { color: @costly; }
QLabel[tone="wins"] { background: @lit; border-radius: 8px; padding: 1px 6px; }
QLabel[tone="turn"] { background: @accent; color: @card; border-radius: 9px; padding: 5px; }
QLabel[tone="tile"] { background: @tile; border-radius: 9px; padding: 5px; }
QLabel[tone="pretend"] {
    background: @pretend; color: @card; border-radius: 12px; padding: 4px 8px;
}
QLabel[focusable="true"] { border-bottom: 2px solid transparent; }
QLabel:focus { background: @active; border-bottom: 2px solid @accent; }
QPushButton {
    background: @card; color: @text; border: 2px solid @line; border-radius: 11px;
    padding: 9px 10px; font-weight: bold; outline: none;
}
QPushButton:hover { background: @tile; }
QPushButton:pressed { background: @bar; }
QPushButton[look="tab"] { border-color: transparent; padding: 6px 14px; border-radius: 10px; }
QPushButton[look="inviting"] { background: @active; border-color: @accent; }
QPushButton[look="inviting"]:hover { background: @tile; }
QPushButton[look="number"] { padding: 5px 0; }
QPushButton[look="link"], QPushButton[look="quiet"] {
    background: transparent; border-color: transparent; color: @accent;
    padding: 3px 4px; border-radius: 7px;
}
QPushButton[look="quiet"] { color: @muted; font-weight: normal; }
QPushButton[look="quiet"]:disabled { color: @line; }
QPushButton[look="link"]:hover, QPushButton[look="quiet"]:hover { background: @tile; }
QPushButton[look="primary"], QPushButton[look="tab"]:checked, QPushButton[look="number"]:checked {
    background: @accent; color: @card; border-color: @accent;
}
QPushButton[look=""]:checked, QPushButton[look="link"]:checked {
    background: @active; border-color: @accent;
}
QPushButton[verdict="wrong"] { color: @costly; border: 2px dashed @costly; }
QPushButton[look="primary"]:hover { border-color: @text; }
QPushButton:focus, QPushButton[look]:checked:focus { border-color: @text; }
QPushButton:disabled { background: transparent; color: @muted; font-weight: normal; }
QPushButton[look="primary"]:disabled { background: @tile; border-color: @tile; }
QLineEdit, QComboBox, QSpinBox {
    background: @card; color: @text; border: 1px solid @muted; border-radius: 9px;
    padding: 6px 10px;
}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {
    background: @active; border: 2px solid @accent; padding: 5px 9px;
}
QComboBox:focus, QSpinBox:focus { padding-right: 29px; }
QComboBox { padding-right: 30px; combobox-popup: 0; }
QComboBox:disabled { color: @muted; border-color: @line; }
QComboBox::drop-down { border: none; width: 28px; }
QSpinBox { padding-right: 30px; }
QSpinBox::up-button, QSpinBox::down-button { border: none; background: transparent; width: 30px; }
QSpinBox QLineEdit, QSpinBox QLineEdit:focus { border: none; padding: 0; background: transparent; }
QSlider { min-height: 26px; }
QSlider::groove { background: @bar; height: 6px; border-radius: 3px; }
QSlider::sub-page { background: @accent; border-radius: 3px; }
QSlider::handle {
    background: @accent; border: 2px solid @card; width: 18px; margin: -8px 0; border-radius: 10px;
}
QSlider::handle:focus { border-color: @text; }
QFrame#scores, QListWidget { border: 2px solid @line; border-radius: 11px; }
QFrame#scores { border-color: transparent; }
QFrame#scores:focus, QListWidget:focus { border-color: @accent; }
QScrollArea, QListView#wall, QFrame#card QAbstractItemView, QHeaderView {
    background: transparent; border: none; outline: none;
    selection-background-color: @active; selection-color: @text;
}
QWidget#scrolled, QWidget#qt_scrollarea_viewport { background: transparent; }
QComboBox QAbstractItemView, QFrame#card QComboBox QAbstractItemView, QMenu, QToolTip {
    background: @card; color: @text; border: 1px solid @muted; padding: 4px; outline: none;
    selection-background-color: @accent; selection-color: @card;
}
QComboBox QAbstractItemView::item { padding: 6px; border-radius: 6px; }
QComboBox QAbstractItemView::item:selected { background: @accent; color: @card; }
QMenu::item { padding: 6px 20px 6px 12px; border-radius: 6px; }
QMenu::item:selected { background: @accent; color: @card; }
QMenu::item:disabled { color: @muted; background: @card; font-style: italic; }
QMenu::separator { height: 1px; background: @line; margin: 4px 8px; }
QMenuBar { background: @rail; color: @rail_text; padding: 1px 6px; }
QMenuBar::item { padding: 3px 9px; border-radius: 5px; background: transparent; }
QMenuBar::item:selected { background: @rail_active; }
QTableView#words {
    background: @card; alternate-background-color: @hollow; border: 2px solid @line; outline: none;
    border-radius: 9px; padding: 3px; selection-background-color: @active; selection-color: @text;
}
QTableView#words:focus { border-color: @accent; }
QTableView#words QLineEdit { padding: 0 2px; border-radius: 4px; }
QListWidget#lists { background: @card; padding: 4px; outline: none; }
QListWidget#lists::item { padding: 6px; border-radius: 6px; }
QListWidget#lists::item:selected { background: @accent; color: @card; }
QListWidget#columns { background: transparent; border: none; outline: none; }
QListWidget#columns::item {
    background: @card; border: 2px solid @line; border-radius: 9px; padding: 3px 6px;
    margin-right: 4px;
}
QListWidget#columns::item:selected { background: @accent; color: @card; border-color: @accent; }
QListWidget#columns::item:focus { border-color: @text; }
QTableView#texts { alternate-background-color: @hollow; }
QTableView#texts::item:focus { border: 2px solid @accent; border-radius: 4px; }
QHeaderView::section { background: @card; color: @muted; border: none; padding: 3px 4px; }
QCalendarWidget QWidget#qt_calendar_navigationbar { background: @card; }
QCalendarWidget QToolButton {
    color: @text; background: @card; font-weight: bold; padding: 4px 14px;
    border: 2px solid @card; border-radius: 8px;
}
QCalendarWidget QToolButton:hover { background: @tile; }
QCalendarWidget QToolButton:focus { border-color: @text; }
QCalendarWidget QToolButton:disabled { color: @bar; }
QCalendarWidget QToolButton::menu-indicator { image: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar#outer:vertical { width: 14px; margin-left: 4px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle {
    background: @bar; border-radius: 3px; margin: 1px; min-height: 24px; min-width: 24px;
}
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QTextBrowser { background: @card; border: 1px solid @line; border-radius: 16px; padding: 14px; }
QPlainTextEdit { background: @card; border: 1px solid @line; border-radius: 9px; padding: 6px; }
QMessageBox QLabel#qt_msgbox_label { padding-bottom: 12px; }
QMessageBox QPushButton { padding: 9px 18px; }
QPlainTextEdit:focus, QTextBrowser:focus { border-color: @accent; }
QMenuBar, QMenu, QToolTip, QHeaderView, QAbstractItemView, QPushButton, QMessageBox QLabel {
    font-size: @points; font-family: Inter;
}
"""
# Where every rim is as bright as the text, the focus needs a shape. The padding makes room for it.
_OUTLINED_FOCUS = """
QPushButton:focus { border: 5px double @accent; padding: 6px 7px; }
QPushButton[look="link"]:focus, QPushButton[look="quiet"]:focus { padding: 0 1px; }
QPushButton[look="tab"]:focus { padding: 3px 11px; }
QPushButton[look="number"]:focus { padding: 2px -3px; }
QMessageBox QPushButton:focus { padding: 6px 15px; }
QPushButton[look="primary"]:focus, QPushButton[look="tab"]:checked:focus,
QPushButton[look="number"]:checked:focus { border-color: @card; }
QListWidget#columns::item:focus { border: 2px dashed @card; }
QListWidget:focus, QTableView#words:focus, QPlainTextEdit:focus, QTextBrowser:focus {
    border-style: dashed;
}
"""


def style_sheet(colours: Mapping[str, object], px: Callable[[float], int], points: float) -> str:
    values = {**colours, "points": f"{points:g}pt"}
    sheet = _SHEET + _OUTLINED_FOCUS if colours["outlined"] else _SHEET
    sheet = re.sub(r"(\d+)px", lambda found: f"{px(int(found[1]))}px", sheet)
    return re.sub(r"@(\w+)", lambda found: str(values[found[1]]), sheet)
