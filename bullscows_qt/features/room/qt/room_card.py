"""The Play page has a card that opens a room."""

from functools import partial

from PySide6.QtWidgets import QLayout

from bullscows_qt.qt.kit.widgets import ActionButton, Card, Label, column, row, scrolling
from bullscows_qt.qt.lobby.panel import heading
from bullscows_qt.qt.lobby.play_page import Company, Doorway, PlayPage
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

from ..host_wording import way_words
from ..terms import RoomWay
from .way_tile import way_picture


def add_to_page(shell: Shell, page: PlayPage) -> None:
    words = tr("A whole room"), tr("Everyone joins from a phone or tablet")
    doorway = Doorway(partial(shell.commands.run, "room"), partial(_preview, shell))
    faces = ["faces/cat", "faces/dog", "faces/frog"]
    page.companies.append(Company(*words, "#F7DCE0", faces, (), doorway))


def _preview(shell: Shell) -> Card:
    about = tr(
        "This screen shows a code to scan. Guests on the same network play in their browser, "
        "with nothing to install. You can play too, from a phone."
    )
    safety = tr("The game listens on your local network only while a room is open.")
    parts = column(
        heading(tr("Everyone joins from a phone or tablet")),
        Label(about, focusable=True),
        *((_way_row(way), 1) for way in RoomWay),
        Label(safety, tone="muted", focusable=True),
        spacing=12,
    )
    start = ActionButton(tr("Open a room"), shell.commands["room"], "primary")
    return Card((scrolling(parts), 1), row(1, start), margin=18)


def _way_row(way: RoomWay) -> QLayout:
    title, text = way_words(way)
    words = column(1, heading(title), Label(text, tone="muted"), 1, spacing=2)
    return row((way_picture(way), 2), (words, 3), spacing=14)
