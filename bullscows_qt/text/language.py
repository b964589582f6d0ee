"""Translation. All text shares one context, so a sentence is translated once."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..qt.kit.fonts import load_font
from ..resources import resource
from .languages import LANGUAGES, Language

CONTEXT = "bullscows"
_LARGEST_COUNT = 2_000_000_000  # Qt takes a count as a 32-bit integer.

_installed: list[QTranslator] = []


def tr(text: str, meaning: str | None = None, n: int = -1) -> str:
    """`lupdate` finds calls by this name, and only with a literal text outside an f-string."""
    if n > _LARGEST_COUNT:
        # A smaller number with the same last digits takes the same plural form.
        smaller = _LARGEST_COUNT + n % 100 - 100
        translated = QCoreApplication.translate(CONTEXT, text, meaning, smaller)
        return translated.replace(number(smaller), number(n))
    return QCoreApplication.translate(CONTEXT, text, meaning, n)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def percent(value: float) -> str:
    """Some languages put a space before the sign."""
    return tr("{share}%").format(share=number(value))


def app_name() -> str:
    """The game has a name of its own in most languages."""
    return tr("Bulls and Cows")


def spoken_language(chosen: Language) -> Language:
    """The first of the system's languages that the game has, unless the player chose."""
    wanted = [chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())]
    return next((Language(name) for name in wanted if name in LANGUAGES), Language.ENGLISH)


def install_language(chosen: Language) -> None:
    app, language, system = QCoreApplication.instance(), spoken_language(chosen), QLocale.system()
    assert app is not None
    # Numbers and dates follow the system's country where it shares the language.
    usual = QLocale(language.locale)
    same = system.language() == usual.language()
    QLocale.setDefault(
        QLocale(usual.language(), usual.script(), system.territory()) if same else usual
    )
    load_font(language)
    while _installed:
        app.removeTranslator(_installed.pop())
    # The English catalogue holds the plural forms, also of any text that is not yet translated.
    codes = dict.fromkeys((Language.ENGLISH, language))
    catalogues = [str(resource("translations", f"{code}.qm")) for code in codes]
    if language.qt_catalogue:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues.append(f"{folder}/{language.qt_catalogue}.qm")
    for path in catalogues:
        translator = QTranslator()
        if translator.load(path):
            app.installTranslator(translator)
            _installed.append(translator)
