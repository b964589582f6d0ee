"""The About page shows the notices of all that the game is built from."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from bullscows_qt import __version__
from bullscows_qt.resources import resource
from bullscows_qt.text.language import app_name, tr
from bullscows_qt.text.wording import list_title

from ..kit.forms import Choice, Form
from ..kit.widgets import Card, Label, readable
from ..page import Page


class AboutPage(Page):
    def __init__(self) -> None:
        super().__init__(f"{app_name()} {__version__}", "settings", back=True)
        about = tr(
            "The code-breaking game. It is free software under the MIT licence, built with "
            "Qt and PySide6 under the LGPL. Every language but English is model-translated, "
            "and the choice of familiar and of offensive words is model-labelled."
        )
        self.notice = Choice(_notices())
        self.text = QPlainTextEdit()
        readable(self.text, tr("The notice's text"))
        form = Form()
        form.add(tr("&Licences and notices"), self.notice)
        words = Label(about, focusable=True)
        self.body.addWidget(Card(words, form, self.text, spacing=10))
        self.first = words
        self.notice.currentIndexChanged.connect(self._show_notice)
        self._show_notice()

    def _show_notice(self) -> None:
        self.text.setPlainText(self.notice.value.read_text("utf-8", "replace"))


def _notices() -> list[tuple[str, Path]]:
    libraries = sorted(
        resource("licences").glob("*.txt"),
        key=lambda path: (path.stem != "Bulls-and-Cows", path.stem.lower()),
    )
    lists = sorted(resource("words").glob("*/copyright"))
    return [
        *((path.stem, path) for path in libraries),
        (tr("The Inter font"), resource("fonts", "copyright")),
        (tr("The Noto Sans CJK font"), resource("fonts", "copyright-noto")),
        *((_list_name(path.parent), path) for path in lists),
    ]


def _list_name(folder: Path) -> str:
    language, _, version = folder.name.partition("-")
    text = tr("Word list: {language}, version {version}")
    return text.format(language=list_title(language), version=version)
