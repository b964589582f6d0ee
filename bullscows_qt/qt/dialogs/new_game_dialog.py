"""The New game dialog sets up any way of playing."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.way import Option, Way
from bullscows_qt.rules import Reason
from bullscows_qt.storage.people import SavedPeople
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr, tr_n

from ..board.way_pictures import WayPicture, scene_of
from ..kit.forms import Dialog, align_labels
from ..kit.widgets import GAP, column, row, scrolling
from .players_form import PlayersForm
from .size_form import SizeForm


class NewGameDialog(Dialog):
    """Choosing another way of playing fills in the options that it last had."""

    chosen = Signal(object)
    players_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        lists: StoredLists,
        like: Setup,
        recall: Callable[[Way], Setup],
        people: SavedPeople,
    ) -> None:
        super().__init__(parent, tr("New game"))
        self.players = PlayersForm(like, people)
        limit = like.limit if Option.LIMIT in like.way.options else usual_limit(like.rules)
        self.sizes = SizeForm(lists, like.rules, limit)
        self.players.way.activated.connect(
            lambda: self.players.fill(recall(self.players.way.value))
        )
        too_long = tr("That is far too long for a name, so it was left out.")
        self.players.too_long.connect(lambda: self.tell(too_long, "costly"))
        self._picture = WayPicture(scene_of(like.way), like.rules.kind, least=0)
        self.players.add_player.clicked.connect(self._add_player)
        # A duel has more rows than a low window has room for.
        self._scrolled = scrolling(column(self.players, (self._picture, 1)))
        self._terms = scrolling(column(self.sizes, self.players.terms, 1, spacing=GAP))
        self.body.addLayout(row((self._scrolled, 6), (self._terms, 5), spacing=20), 1)
        self.start = self.add_foot(tr("Start"), self._start, in_line=True)
        line = self.fontMetrics().height()
        self.resize(QSize(line * 50, line * 34).boundedTo(parent.window().size() - QSize(20, 20)))
        self.sizes.changed.connect(self._check)
        self.players.changed.connect(self._check)
        self._check()
        self.players.focus_on_names()

    def _setup(self) -> Setup:
        limit = self.sizes.guess_limit() if Option.LIMIT in self.players.way.value.options else None
        return self.players.setup(self.sizes.rules(), limit)

    def _check(self) -> None:
        self.players.show_kind(self.sizes.kind.value)
        self.sizes.offer_limit(Option.LIMIT in self.players.way.value.options)
        align_labels(self.sizes, self.players.terms)
        bar = self._scrolled.verticalScrollBar().sizeHint().width()
        self._scrolled.setMinimumWidth(self.players.minimumSizeHint().width() + bar)
        widths = (form.minimumSizeHint().width() for form in (self.sizes, self.players.terms))
        self._terms.setMinimumWidth(max(widths) + bar)
        self._picture.show_scene(scene_of(self.players.way.value), self.sizes.kind.value)
        with self.trying(self.start, unfinished=Reason.PARTY_SIZE):
            rules = arrange(self._setup()).rules_of(0)
            self.tell(tr_n("{n} possible code.", "{n} possible codes.", rules.count))

    def _add_player(self) -> None:
        self.reject()
        self.players_wanted.emit()

    def _start(self) -> None:
        setup = self._setup()
        self.accept()
        self.chosen.emit(setup)
