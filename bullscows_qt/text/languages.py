"""A new language for the interface needs its lines here, and a catalogue."""

from enum import StrEnum
from typing import Self

from .number_marks import NumberMarks


class Language(StrEnum):
    """The value is what is stored. It also names the catalogue, and the word list if any."""

    own_name: str
    """The name is in the language itself, so that it can be found from any other."""
    locale: str
    """This names the language's usual country."""
    qt_catalogue: str
    """This catalogue holds Qt's own texts, such as those of the file dialog."""
    font: str
    """This family in `resources/fonts` draws a script that Inter lacks."""

    SYSTEM = "system"
    ENGLISH = "en", "English", "en_GB"
    GERMAN = "de", "Deutsch (KI-übersetzt)", "de_DE", "qtbase_de"
    SPANISH = "es", "Español (traducido por IA)", "es_ES", "qtbase_es"
    FRENCH = "fr", "Français (traduit par IA)", "fr_FR", "qtbase_fr"
    PORTUGUESE = "pt", "Português (traduzido por IA)", "pt_BR", "qtbase_pt_BR"
    RUSSIAN = "ru", "Русский (перевод ИИ)", "ru_RU", "qtbase_ru"
    CHINESE = "zh", "简体中文（AI 翻译）", "zh_CN", "qtbase_zh_CN", "BullsCowsSC"

    def __new__(
        cls, code: str, own_name: str = "", locale: str = "", qt_catalogue: str = "", font: str = ""
    ) -> Self:
        member = str.__new__(cls, code)
        member._value_ = code
        member.own_name, member.locale = own_name, locale
        member.qt_catalogue, member.font = qt_catalogue, font
        return member


LANGUAGES = tuple(language for language in Language if language is not Language.SYSTEM)
TRANSLATED = tuple(language for language in LANGUAGES if language is not Language.ENGLISH)

NUMBER_MARKS = {
    Language.ENGLISH: NumberMarks(",", "."),
    Language.GERMAN: NumberMarks(".", ","),
    Language.SPANISH: NumberMarks(".", ",", 5),
    Language.FRENCH: NumberMarks("\u202f", ","),
    Language.PORTUGUESE: NumberMarks(".", ","),
    Language.RUSSIAN: NumberMarks("\u00a0", ","),
    Language.CHINESE: NumberMarks(",", "."),
}
