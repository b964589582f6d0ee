"""Change opens this dialog, which has just the options of the chosen way of playing."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.people import Person
from bullscows_qt.game.setup import LONGEST_HEAD_START, MOST_LAPS, HeadStart
from bullscows_qt.game.way import Option
from bullscows_qt.play.lobby import Lobby, Options, Teams
from bullscows_qt.play.lobby_wording import secret_name, side_names
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import laps_text

from ..dialogs.name_field import NameField
from ..dialogs.player_picker import PlayerPicker
from ..dialogs.size_form import SizeForm
from ..kit.forms import Choice, Dialog
from ..kit.switch import Switch
from ..kit.theme import line_height
from ..kit.widgets import Label, column, scrolling


class OptionsDialog(Dialog):
    def __init__(self, parent: QWidget, lists: StoredLists, lobby: Lobby) -> None:
        super().__init__(parent, tr("Options"))
        self._lobby, self._first_team = lobby, lobby.teams.first
        offered, options = lobby.way.options, lobby.options
        rules, limit, whole_list = lobby.size
        self.sizes = SizeForm(
            lists, rules, limit, whole_list if Option.WHOLE_LIST in offered else None
        )
        self.sizes.offer_limit(Option.LIMIT in offered)
        self.secret = Choice((secret_name(typed), typed) for typed in (False, True))
        self.host = Choice([(tr("The computer"), False), (tr("Each player in turn"), True)])
        series = [(tr_n("Best of {n}", "Best of {n}", games), games) for games in (3, 5, 7)]
        self.series = Choice([(tr("One game"), 1), *series])
        self.target = Choice((laps_text(laps), laps) for laps in (*range(1, MOST_LAPS + 1), 0))
        self.head_start = HeadStartField()
        self.hints = Switch(tr("Allow hints"))
        self.team_names = [NameField(self, tr("Optional")) for _ in lobby.teams.names]
        self.first_team = PlayerPicker(lobby.picked, self._change_team)
        form = self.sizes.form
        for label, field, shown in (
            (tr("&My code"), self.secret, Option.TYPED_CODE in offered),
            (tr("Hos&t"), self.host, Option.ROTATING_HOST in offered),
            (tr("Ser&ies"), self.series, Option.SERIES in offered),
            (tr("Rounds"), self.target, Option.TARGET in offered),
            (tr("Head start"), self.head_start, Option.HEAD_START in offered),
            ("", self.hints, Option.HINTS in offered),
            (tr("First team"), self.team_names[0], lobby.has_teams),
            (tr("Who is on it"), self.first_team, lobby.has_teams),
            (tr("Second team"), self.team_names[1], lobby.has_teams),
        ):
            form.add(label, field)
            form.setRowVisible(field, shown)
        for in_the_lobby in (self.sizes.kind, self.sizes.words):
            form.setRowVisible(in_the_lobby, False)
        for choice in (self.secret, self.host):
            choice.choose(options.typed_secret)
        self.series.choose(options.best_of)
        self.target.choose(options.laps)
        self.head_start.choose(options.head_start)
        self.hints.setChecked(options.hints)
        self.body.addWidget(scrolling(column(self.sizes, 1)), 1)
        self.save = self.add_foot(tr("Done"), self._save, in_line=True)
        for line, name in zip(self.team_names, lobby.teams.names, strict=True):
            line.setText(name)
            line.textChanged.connect(self._check)
        self._through_list = whole_list and not options.typed_secret
        self.host.currentIndexChanged.connect(self._check)
        self.sizes.changed.connect(self._check)
        self._check()
        self.ensurePolished()
        wanted = self.sizes.sizeHint() + QSize(line_height() * 4, line_height() * 6)
        room = parent.window().size() - QSize(20, 20)
        self.resize(wanted.expandedTo(QSize(line_height() * 32, 0)).boundedTo(room))
        self.sizes.focus_on_size()

    @property
    def _teams(self) -> Teams:
        return Teams(self._first_team, (self.team_names[0].text(), self.team_names[1].text()))

    def _change_team(self, person: Person) -> None:
        self._first_team ^= {person.id}
        self._check()

    def _check(self) -> None:
        self.first_team.show_picked(self._lobby.sides(self._teams)[0])
        self.head_start.name_sides(side_names(self._lobby, self._teams))
        with self.trying(self.save):
            self._lobby.players(self._teams)
            rules, _, whole_list = self.sizes.chosen()
            self._offer_rounds(whole_list and not self.host.value)
            count = len(rules.words.all_secrets) if rules.words and whole_list else rules.count
            self.tell(tr_n("{n} possible code.", "{n} possible codes.", count))

    def _offer_rounds(self, through_list: bool) -> None:
        self.target.setItemText(MOST_LAPS, laps_text(0, through_list))
        if through_list != self._through_list and Option.TARGET in self._lobby.way.options:
            self._through_list = through_list
            self.target.choose(int(not through_list))

    def _save(self) -> None:
        offered = self._lobby.way.options
        typed = self.host if Option.ROTATING_HOST in offered else self.secret
        hints, ahead = self.hints.isChecked(), self.head_start.value
        options = Options(typed.value, self.series.value, hints, ahead, self.target.value)
        self._lobby.change(self.sizes.chosen(), options, self._teams)
        self.accept()


class HeadStartField(QWidget):
    """This chooses the side with a head start and, once there is one, its length."""

    def __init__(self) -> None:
        super().__init__()
        self.side = Choice([(tr("Nobody"), None), ("", 0), ("", 1)])
        self.side.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.name(tr("Head start"))
        lengths = range(1, LONGEST_HEAD_START + 1)
        self.guesses = Choice((tr_n("{n} guess", "{n} guesses", n), n) for n in lengths)
        self.guesses.name(tr("Guesses played before the other side begins"))
        self.guesses.setToolTip(self.guesses.accessibleName())
        about = Label(tr("Extra guesses for one side, before the other begins."), tone="muted")
        self.setLayout(column(self.side, self.guesses, about, spacing=4))
        self.side.currentIndexChanged.connect(self._follow_side)
        self._follow_side()

    @property
    def value(self) -> HeadStart:
        side = self.side.value
        return HeadStart() if side is None else HeadStart(side, self.guesses.value)

    def choose(self, head_start: HeadStart) -> None:
        self.side.choose(head_start.player if head_start.guesses else None)
        self.guesses.choose(head_start.guesses)

    def name_sides(self, names: Sequence[str]) -> None:
        for index, name in enumerate(names, 1):
            self.side.setItemText(index, name)

    def _follow_side(self) -> None:
        self.guesses.setVisible(self.side.value is not None)
