"""Translation. All text shares one context, so a sentence is translated once."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...resources import resource
from ...storage.settings import Language

CONTEXT = "bullscows"

_installed: list[QTranslator] = []


def tr(text: str, meaning: str | None = None, n: int = -1) -> str:
    """`lupdate` finds calls by this name, and only with a literal text outside an f-string."""
    return QCoreApplication.translate(CONTEXT, text, meaning, n)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def spoken_language(chosen: Language) -> Language:
    """The first of the system's languages that the game has, unless the player chose."""
    wanted = [chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())]
    shipped = (Language.ENGLISH, Language.SPANISH)
    return next((Language(name) for name in wanted if name in shipped), Language.ENGLISH)


def install_language(chosen: Language) -> None:
    """English needs a catalogue too: it holds the plural forms."""
    app, language, system = QCoreApplication.instance(), spoken_language(chosen), QLocale.system()
    assert app is not None
    # Numbers and dates follow the system's country where it shares the language.
    usual = QLocale("en_GB" if language == Language.ENGLISH else language)
    same = system.language() == usual.language()
    QLocale.setDefault(QLocale(system.language(), system.territory()) if same else usual)
    while _installed:
        app.removeTranslator(_installed.pop())
    catalogues = [str(resource("translations", f"{language}.qm"))]
    if language is not Language.ENGLISH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues.append(f"{folder}/qtbase_{language}.qm")
    for path in catalogues:
        translator = QTranslator()
        if translator.load(path):
            app.installTranslator(translator)
            _installed.append(translator)
