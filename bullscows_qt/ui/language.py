"""Translation. All text shares one context, so a sentence is translated once."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from ..resources import resource

CONTEXT = "bullscows"


def tr(text: str, meaning: str | None = None, n: int = -1) -> str:
    """`lupdate` finds calls by this name, and only with a literal text."""
    return QCoreApplication.translate(CONTEXT, text, meaning, n)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def install_language(app: QCoreApplication) -> None:
    """English needs a catalogue too: it holds the plural forms."""
    if QLocale().language() == QLocale.Language.C:
        QLocale.setDefault(QLocale("en_GB"))
    translator = QTranslator(app)
    translator.load(str(resource("translations", "en.qm")))
    app.installTranslator(translator)
