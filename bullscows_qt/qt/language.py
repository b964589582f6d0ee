"""The window's language also sets Qt's locale, Qt's own texts and the fonts."""

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, QTranslator

from ..text.language import set_default_language
from ..text.languages import LANGUAGES, Language
from .kit.fonts import load_font

_installed: list[QTranslator] = []


def spoken_language(chosen: Language) -> Language:
    """Give the player's choice, or else the first of the system's languages that the game has."""
    wanted = [chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())]
    return next((Language(name) for name in wanted if name in LANGUAGES), Language.ENGLISH)


def install_language(chosen: Language) -> None:
    """Make a language the default of the process, and of Qt."""
    language, system = spoken_language(chosen), QLocale.system()
    # Numbers and dates follow the system's country where it shares the language.
    usual = QLocale(language.locale)
    same = system.language() == usual.language()
    QLocale.setDefault(
        QLocale(usual.language(), usual.script(), system.territory()) if same else usual
    )
    set_default_language(language, _write_number)
    load_font(language)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if language.qt_catalogue:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        translator = QTranslator()
        if translator.load(language.qt_catalogue, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def date_and_time(timestamp: float) -> str:
    """Write a moment briefly, in this computer's time zone."""
    when = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(when, QLocale.FormatType.ShortFormat)


def _write_number(value: float, decimals: int) -> str:
    """Sentences write numbers as Qt's widgets do."""
    return QLocale().toString(float(value), "f", decimals)
