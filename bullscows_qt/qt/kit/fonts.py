"""The shipped fonts for scripts that Inter lacks. What they lack, Qt finds in the system's."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from bullscows_qt.resources import resource
from bullscows_qt.text.languages import Language


@cache
def load_font(language: Language) -> None:
    """Called when text in the language is about to show, so that no other start pays for it."""
    if language.font:
        QFont.insertSubstitution("Inter", language.font)
        for weight in ("Regular", "Bold"):
            path = resource("fonts", f"{language.font}-{weight}.otf")
            QFontDatabase.addApplicationFont(str(path))
