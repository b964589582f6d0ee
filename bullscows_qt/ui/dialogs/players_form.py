"""Chooses who plays, and how."""

import re

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from ...game.levels import average_guesses
from ...game.players import LONGEST_NAME, Level, Player, clean_name, named_players
from ...game.setup import WAYS, Mode, Setup
from ...rules import Kind, Rules
from ..kit.forms import Choice, Form
from ..kit.widgets import Label
from ..text.language import number, tr
from ..text.match_wording import level_name, mode_name


class PlayersForm(QWidget):
    changed = Signal()

    def __init__(self, like: Setup, mode: Mode) -> None:
        super().__init__()
        self._kind = like.rules.kind
        self.mode = Choice((mode_name(each), each) for each in WAYS)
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
        duels, computers = (Mode.DUEL, Mode.VERSUS), (Mode.COMPUTER, Mode.DUEL)
        self._rows: list[tuple[str, QWidget, tuple[Mode, ...]]] = [
            (tr("&Play"), self.mode, WAYS),
            ("", self.about, WAYS),
            (tr("Le&vel"), self.level, computers),
            ("", self.strength, computers),
            (tr("&My code"), self.secret, (Mode.COMPUTER,)),
            (tr("&Your name"), self.you, (Mode.DUEL,)),
            (tr("&First side"), self.sides[0], (Mode.VERSUS,)),
            (tr("First team"), self.teams[0], (Mode.VERSUS,)),
            (tr("S&econd side"), self.sides[1], (Mode.VERSUS,)),
            (tr("Second team"), self.teams[1], (Mode.VERSUS,)),
            (tr("Pla&yers"), self.party, (Mode.PARTY,)),
            (tr("Hos&t"), self.host, (Mode.PARTY,)),
            (tr("Ser&ies"), self.series, duels),
            ("", self.hints, (*duels, Mode.PARTY, Mode.EVASIVE)),
        ]
        self._form = Form()
        for label, field, _ in self._rows:
            self._form.add(label, field)
        self.setLayout(self._form)
        self._fill(like)
        self.mode.choose(mode)
        self._refresh()
        for choice in (self.mode, self.level, self.host):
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
        mode, computer = self.mode.value, Player(level=self.level.value)
        players: tuple[Player, ...] = (Player(),)
        if mode is Mode.COMPUTER:
            players = (computer,)
        elif mode is Mode.DUEL:
            players = (Player(clean_name(self.you.text())), computer)
        elif mode is Mode.VERSUS:
            names = [side.text().strip() or side.placeholderText() for side in self.sides]
            players = named_players(names, [_names(team) for team in self.teams])
        elif mode is Mode.PARTY:
            players = named_players(_names(self.party))
        typed = any(self._offers(choice) and choice.value for choice in (self.secret, self.host))
        best_of = self.series.value if self._offers(self.series) else 1
        hints = self.hints.isChecked() or not self._offers(self.hints)
        return Setup(rules, limit, mode, players, typed, best_of, hints)

    def _offers(self, field: QWidget) -> bool:
        return any(each is field and self.mode.value in modes for _, each, modes in self._rows)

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
        self.about.setText(_about(self.mode.value))
        self.show_kind(self._kind)
        self.changed.emit()


def _name_field(placeholder: str) -> QLineEdit:
    return QLineEdit(placeholderText=placeholder, maxLength=LONGEST_NAME * 2)


def _names(field: QLineEdit) -> list[str]:
    return [name for name in re.split(r"[,;，、،\n]", field.text()) if name.strip()]


def _about(mode: Mode) -> str:
    return {
        Mode.SOLO: tr("The computer hides a code, and you crack it."),
        Mode.COMPUTER: tr("You hide a code, and the computer cracks it."),
        Mode.HELPER: tr("Enter your guesses and their scores, and ask for hints."),
        Mode.DUEL: tr("Each side hides a code. Fewer guesses wins."),
        Mode.VERSUS: tr("Each side hides a code. Fewer guesses wins."),
        Mode.PARTY: tr("Two to eight players take turns at one code."),
        Mode.EVASIVE: tr("The host keeps changing its code, but never lies."),
    }[mode]


def _style(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Overlooks some clues."),
        Level.CAREFUL: tr("Plays any code that fits."),
        Level.FAIR: tr("Plays as the fair Hint does."),
        Level.PERFECT: tr("Plays the best guess that it can find."),
    }[level]
