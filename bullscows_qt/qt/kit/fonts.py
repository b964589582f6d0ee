"""The shipped fonts draw scripts that Inter lacks. Qt finds the rest in the system's fonts."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from bullscows_qt.resources import resource
from bullscows_qt.text.languages import Language


@cache
def load_font(language: Language) -> None:
    """Call this when text in the language is about to show, so no other start pays for it."""
    if language.font:
        QFont.insertSubstitution("Inter", language.font)
        for weight in ("Regular", "Bold"):
            path = resource("fonts", f"{language.font}-{weight}.otf")
            QFontDatabase.addApplicationFont(str(path))
