"""The help pages explain the rules and list the keys."""

from html import escape

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTextBrowser

from bullscows_qt.text.joining import without_mnemonic
from bullscows_qt.text.language import tr

from ..kit.widgets import readable, shortcut_text
from ..page import Page


class HelpPage(Page):
    def __init__(self, title: str, html: str) -> None:
        super().__init__(title, "settings", back=True)
        self.text = QTextBrowser()
        self.text.setHtml(html)
        readable(self.text, title)
        self.body.addWidget(self.text)
        self.first = self.text


def how_to_play() -> HelpPage:
    sections = (
        (
            tr("The aim"),
            tr(
                "The computer hides a code. Find it before your guesses run out. Each guess earns"
                " a bull for each symbol in the right place, and a cow for each right "
                "symbol in the wrong place. A score says how many, not which."
            ),
        ),
        (
            tr("Numbers"),
            tr("The code is four different digits, and may begin with 0. So is each guess."),
        ),
        (
            tr("Colours"),
            tr(
                "The code is four pegs, and a colour may repeat. Each peg of the code pays only "
                "once: if it has one red and you guess two, only one of yours can score."
            ),
        ),
        (
            tr("Words"),
            tr("The code is a real word with no repeated letter. So is each guess."),
        ),
        (
            tr("Hint"),
            tr(
                "Hint fills the row with a code that fits every score so far and leaves the "
                "fewest codes standing on average. It never sees the secret."
            ),
        ),
        (
            tr("More to try"),
            tr(
                "Play has duels, parties and other sizes. Daily is the same for everyone. Puzzles "
                "has puzzles to solve or print. After a game, Review shows what each guess cost. "
                "Right-click a symbol to mark it as out or in."
            ),
        ),
        (
            tr("Saving"),
            tr(
                "Every guess is saved at once. A game that you leave waits for you on the Play "
                "page."
            ),
        ),
    )
    html = "".join(f"<h3>{escape(title)}</h3><p>{escape(text)}</p>" for title, text in sections)
    return HelpPage(tr("How to play"), html)


def keys(actions: list[QAction]) -> HelpPage:
    lines = [
        ("0–9", tr("Type a digit")),
        ("R Y G B P W O C M K, 1–9, 0", tr("Place a peg")),
        ("A–Z", tr("Type a letter")),
        (tr("Enter"), tr("Play the guess, or start the next game")),
        (tr("Backspace, Delete"), tr("Empty a place")),
        (tr("Escape"), tr("Empty the row, or leave a page")),
        (tr("←, →, Home, End"), tr("Choose a place")),
        (tr("Shift+Tab, then ↑, ↓"), tr("Go through earlier guesses")),
        (tr("Space, on a row"), tr("Show why it fits your guess, or does not")),
        (tr("↑, ↓, with the pencil"), tr("Change its tool")),
        (tr("↓, ↑, with the coach"), tr("Go to its tiles, and back")),
        *((shortcut_text(a), without_mnemonic(a.text())) for a in actions if a.shortcuts()),
    ]
    cells = "".join(
        f"<tr><td><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>" for key, text in lines
    )
    return HelpPage(tr("Keys"), f'<table cellpadding="5">{cells}</table>')
