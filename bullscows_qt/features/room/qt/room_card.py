"""The Play page has a card that opens a room."""

from functools import partial

from bullscows_qt.qt.kit.celebration import Animals
from bullscows_qt.qt.kit.widgets import ActionButton, Card, Label, column, row, scrolling
from bullscows_qt.qt.lobby.panel import heading
from bullscows_qt.qt.lobby.play_page import Company, Doorway, PlayPage
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr


def add_to_page(shell: Shell, page: PlayPage) -> None:
    words = tr("A whole room"), tr("Everyone joins from a phone or tablet")
    doorway = Doorway(shell.commands["room"].trigger, partial(_preview, shell))
    faces = ["faces/cat", "faces/dog", "faces/frog"]
    page.companies.append(Company(*words, "#F7DCE0", faces, (), doorway))


def _preview(shell: Shell) -> Card:
    about = tr(
        "This screen shows a code to scan. Guests on the same network play in their browser, "
        "with nothing to install. You can play too, from a phone."
    )
    safety = tr("The game listens on your local network only while a room is open.")
    parts = column(
        Animals(),
        heading(tr("Everyone joins from a phone or tablet")),
        Label(about, focusable=True),
        Label(safety, tone="muted", focusable=True),
        1,
        spacing=12,
    )
    start = ActionButton(tr("Open a room"), shell.commands["room"], "primary")
    return Card((scrolling(parts), 1), row(1, start), margin=18)
