"""This dialog sets the terms of a live game with a friend on another computer."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.setup import HeadStart, Setup
from bullscows_qt.game.way import Option
from bullscows_qt.game.ways import LIVE
from bullscows_qt.qt.dialogs.duel_fields import HeadStartField, series_choice
from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Label, column, row
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import way_description, way_name


class InviteDialog(Dialog):
    def __init__(self, parent: QWidget, lists: StoredLists, like: Setup) -> None:
        super().__init__(parent, tr("Options"))
        self._players = like.players
        self.way = Choice((way_name(way), way) for way in LIVE)
        self._about = Label(tone="muted")
        self.series = series_choice()
        self.head_start = HeadStartField()
        self.head_start.name_sides([tr("You"), tr("Your friend")])
        self.hints = Switch(tr("Allow hints"))
        self.sizes = SizeForm(lists, like.rules, like.limit)
        self._form = Form()
        self._form.add(tr("&Play", "which way of playing"), self.way)
        self._form.add("", self._about)
        self._form.add(tr("Ser&ies"), self.series)
        self._form.add(tr("Head start"), self.head_start)
        self._form.add("", self.hints)
        self.way.choose(like.way)
        self.series.choose(like.best_of)
        self.head_start.choose(like.head_start)
        self.hints.setChecked(like.hints)
        forms = row((column(self._form, 1), 1), (column(self.sizes, 1), 1), spacing=24)
        self.body.addLayout(forms)
        self.done_button = self.add_foot(tr("Done"), self.accept, in_line=True)
        self.way.currentIndexChanged.connect(self._check)
        self.sizes.changed.connect(self._check)
        self._check()
        room = parent.window().size() - QSize(20, 20)
        self.resize(QSize(line_height() * 44, line_height() * 22).boundedTo(room))

    def setup(self) -> Setup:
        way = self.way.value
        return Setup(
            self.sizes.rules(),
            self.sizes.guess_limit(),
            way,
            self._players,
            best_of=self.series.value,
            hints=self.hints.isChecked(),
            head_start=self.head_start.value if Option.HEAD_START in way.options else HeadStart(),
        )

    def _check(self) -> None:
        self._about.setText(way_description(self.way.value))
        self._form.setRowVisible(self.head_start, Option.HEAD_START in self.way.value.options)
        with self.trying(self.done_button):
            self.setup()
            self.tell("")
