"""Chooses who plays, and how."""

import re
from collections.abc import Set

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from ...game.levels import average_guesses
from ...game.players import LONGEST_NAME, Level, Player, clean_name, named_players
from ...game.setup import Setup
from ...game.way import Cast, Option, Way
from ...game.ways import SET_UP_BY_PLAYERS
from ...rules import Kind, Rules
from ..kit.forms import Choice, Form
from ..kit.widgets import Label
from ..text.language import number, tr
from ..text.match_wording import level_name, way_description, way_name


class PlayersForm(QWidget):
    changed = Signal()

    def __init__(self, like: Setup, way: Way) -> None:
        super().__init__()
        self._kind = like.rules.kind
        self.way = Choice((way_name(each), each) for each in SET_UP_BY_PLAYERS)
        self.about = Label(tone="muted")
        self.level = Choice((level_name(level), level) for level in Level)
        self.strength = Label(tone="muted")
        self.secret = Choice(
            [(tr("In my head: I give the scores"), False), (tr("I type it, and watch"), True)]
        )
        self.host = Choice([(tr("The computer"), False), (tr("Each player in turn"), True)])
        self.you = _name_field(tr("Optional, for the league table"))
        self.sides = [_name_field(tr("Player {number}").format(number=n)) for n in (1, 2)]
        self.teams = [
            QLineEdit(placeholderText=tr("Optional: its members, with commas")) for _ in (1, 2)
        ]
        self.party = QLineEdit(placeholderText=tr("Names, with commas"))
        series = [(tr("Best of {number}").format(number=games), games) for games in (3, 5, 7)]
        self.series = Choice([(tr("One game"), 1), *series])
        self.hints = QCheckBox(tr("Allow &hints"))
        computers, sides = {Cast.COMPUTER, Cast.PERSON_AND_COMPUTER}, {Cast.TWO_SIDES}
        # Each row shows for a way of playing that has one of these casts or options.
        self._rows: list[tuple[str, QWidget, Set[Cast | Option]]] = [
            (tr("&Play"), self.way, set(Cast)),
            ("", self.about, set(Cast)),
            (tr("Le&vel"), self.level, computers),
            ("", self.strength, computers),
            (tr("&My code"), self.secret, {Option.TYPED_CODE}),
            (tr("&Your name"), self.you, {Cast.PERSON_AND_COMPUTER}),
            (tr("&First side"), self.sides[0], sides),
            (tr("First team"), self.teams[0], sides),
            (tr("S&econd side"), self.sides[1], sides),
            (tr("Second team"), self.teams[1], sides),
            (tr("Pla&yers"), self.party, {Cast.GROUP}),
            (tr("Hos&t"), self.host, {Option.ROTATING_HOST}),
            (tr("Ser&ies"), self.series, {Option.SERIES}),
            ("", self.hints, {Option.HINTS}),
        ]
        self._form = Form()
        for label, field, _ in self._rows:
            self._form.add(label, field)
        self.setLayout(self._form)
        self._fill(like)
        self.way.choose(way)
        self._refresh()
        for choice in (self.way, self.level, self.host):
            choice.currentIndexChanged.connect(self._refresh)
        for line in (self.you, self.party, *self.sides, *self.teams):
            line.textChanged.connect(self._refresh)

    def show_kind(self, kind: Kind) -> None:
        self._kind = kind
        average = number(average_guesses(kind, self.level.value), 2)
        text = tr("{style} It averages {average} guesses at the classic size.")
        self.strength.setText(text.format(style=_style(self.level.value), average=average))

    def focus_on_names(self) -> None:
        for field in (self.party, self.sides[0]):
            if self._offers(field):
                field.setFocus()

    def setup(self, rules: Rules, limit: int | None) -> Setup:
        """Raises a `Refusal` for names that will not do."""
        way, computer = self.way.value, Player(level=self.level.value)
        players: tuple[Player, ...] = (Player(),)
        if way.cast is Cast.COMPUTER:
            players = (computer,)
        elif way.cast is Cast.PERSON_AND_COMPUTER:
            players = (Player(clean_name(self.you.text())), computer)
        elif way.cast is Cast.TWO_SIDES:
            names = [side.text().strip() or side.placeholderText() for side in self.sides]
            players = named_players(names, [_names(team) for team in self.teams])
        elif way.cast is Cast.GROUP:
            players = named_players(_names(self.party))
        typed = any(self._offers(choice) and choice.value for choice in (self.secret, self.host))
        best_of = self.series.value if self._offers(self.series) else 1
        hints = self.hints.isChecked() or not self._offers(self.hints)
        return Setup(rules, limit, way, players, typed, best_of, hints)

    def _offers(self, field: QWidget) -> bool:
        has = {self.way.value.cast, *self.way.value.options}
        return any(each is field and has & shown_for for _, each, shown_for in self._rows)

    def _fill(self, like: Setup) -> None:
        self.level.choose(next((p.level for p in like.players if p.level), Level.CAREFUL))
        self.hints.setChecked(like.hints)
        self.series.choose(like.best_of)
        self.secret.choose(like.typed_secret)
        self.host.choose(like.typed_secret)
        people = [player for player in like.players if player.name]
        self.you.setText(people[0].name if people else "")
        self.party.setText(", ".join(player.name for player in people))
        for side, team, player in zip(self.sides, self.teams, people, strict=False):
            side.setText(player.name)
            team.setText(", ".join(player.members))

    def _refresh(self) -> None:
        for _, field, _ in self._rows:
            self._form.setRowVisible(field, self._offers(field))
        self.about.setText(way_description(self.way.value))
        self.show_kind(self._kind)
        self.changed.emit()


def _name_field(placeholder: str) -> QLineEdit:
    return QLineEdit(placeholderText=placeholder, maxLength=LONGEST_NAME * 2)


def _names(field: QLineEdit) -> list[str]:
    return [name for name in re.split(r"[,;，、،\n]", field.text()) if name.strip()]


def _style(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Overlooks some clues."),
        Level.CAREFUL: tr("Plays any code that fits."),
        Level.FAIR: tr("Plays as the fair Hint does."),
        Level.PERFECT: tr("Plays the best guess that it can find."),
    }[level]
