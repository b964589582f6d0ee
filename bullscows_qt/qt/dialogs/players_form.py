"""This form chooses who plays, and how."""

import re
from collections.abc import Sequence, Set

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bullscows_qt.game.people import Person, identified
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.setup import GROUP_GUESSERS, MOST_LAPS, HeadStart, Setup
from bullscows_qt.game.way import Cast, Option
from bullscows_qt.game.ways import SET_UP_BY_PLAYERS
from bullscows_qt.play.levels import average_guesses
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.storage.people import SavedPeople
from bullscows_qt.text.language import number, tr
from bullscows_qt.text.match_wording import laps_text, way_description, way_name
from bullscows_qt.text.person_wording import person_name
from bullscows_qt.text.rival_wording import rival_name

from ..board.rival_choice import RivalChoice
from ..kit.forms import Choice, Form
from ..kit.switch import Switch
from ..kit.widgets import Button, Label, holder, row
from .duel_fields import HeadStartField, series_choice
from .name_field import NameField
from .player_picker import PlayerPicker

_LONGEST_LIST = 400
_COMMAS = ",，、،\n"


class PlayersForm(QWidget):
    """It shows the fields that the chosen way needs. Its `terms` are for the dialog to place."""

    too_long = Signal()
    changed = Signal()

    def __init__(self, like: Setup, people: SavedPeople) -> None:
        super().__init__()
        self._people = people
        self._players = [each for each in people.players if each.name]
        self._chosen: Sequence[Person | None] = []
        """This says whom each of the typed names stands for."""
        self.picker = PlayerPicker(self._players, self._pick)
        self.way = Choice((way_name(each), each) for each in SET_UP_BY_PLAYERS)
        self.about = Label(tone="muted")
        self.level = RivalChoice()
        self.strength = Label(tone="muted")
        self.secret = Choice(
            [(tr("In my head: I give the scores"), False), (tr("I type it, and watch"), True)]
        )
        self.host = Choice([(tr("The computer"), False), (tr("Each player in turn"), True)])
        self.sides = [NameField(tr("Player {number}").format(number=n)) for n in (1, 2)]
        self.teams = [
            NameField(tr("Optional: its members, with commas"), _LONGEST_LIST) for _ in (1, 2)
        ]
        self.in_teams = Switch(tr("Play in teams"))
        self.add_player = Button(tr("Add a player to this computer ›"), look="link")
        self.party = NameField(tr("Names, with commas"), _LONGEST_LIST)
        self.series = series_choice()
        targets = [(laps_text(laps), laps) for laps in range(1, MOST_LAPS + 1)]
        self.target = Choice([*targets, (laps_text(0), 0)])
        self.head_start = HeadStartField()
        self.hints = Switch(tr("Allow hints"))
        computers, sides = {Cast.COMPUTER, Cast.PERSON_AND_COMPUTER}, {Cast.TWO_SIDES}
        shared = {*sides, Cast.GROUP}
        with_faces = shared if self.picker.buttons else set()
        # Each row shows for a way of playing that has one of these casts or options.
        self._rows: list[tuple[str, QWidget, Set[Cast | Option]]] = [
            (tr("&Play", "which way of playing"), self.way, set(Cast)),
            ("", self.about, set(Cast)),
            (tr("Rival"), self.level, computers),
            ("", self.strength, computers),
            (tr("&My code"), self.secret, {Option.TYPED_CODE}),
            (tr("Who plays"), self.picker, with_faces),
            ("", Label(tr("Click a face, or type a guest's name."), tone="muted"), with_faces),
            (tr("&First side"), self.sides[0], sides),
            (tr("First team"), self.teams[0], sides),
            (tr("S&econd side"), self.sides[1], sides),
            (tr("Second team"), self.teams[1], sides),
            (tr("Pla&yers"), self.party, {Cast.GROUP}),
            ("", self.in_teams, sides),
            ("", holder(row(self.add_player, 1)), shared),
            (tr("Hos&t"), self.host, {Option.ROTATING_HOST}),
            (tr("Ser&ies"), self.series, {Option.SERIES}),
            (tr("Head start"), self.head_start, {Option.HEAD_START}),
            (tr("Target"), self.target, {Option.TARGET}),
            ("", self.hints, {Option.HINTS}),
        ]
        who, terms = Form(), Form()
        who.setRowWrapPolicy(Form.RowWrapPolicy.WrapLongRows)  # For the narrowest window.
        are_terms = (self.series, self.head_start, self.target, self.hints)
        self._forms = {field: terms if field in are_terms else who for _, field, _ in self._rows}
        for label, field, _ in self._rows:
            self._forms[field].add(label, field)
        self.setLayout(who)
        self.terms = holder(terms)
        self.fill(like)
        for choice in (self.way, self.host):
            choice.currentIndexChanged.connect(self._refresh)
        for line in (self.party, *self.sides, *self.teams):
            line.textChanged.connect(self._refresh)
            line.refused.connect(self.too_long)
        self.level.changed.connect(self._refresh)
        self.in_teams.toggled.connect(self._refresh)

    def show_kind(self, kind: Kind) -> None:
        average = number(average_guesses(kind, self.level.value), 2)
        text = tr("{style} It averages {average} guesses at the classic size.")
        self.strength.setText(text.format(style=_style(self.level.value), average=average))

    def focus_on_names(self) -> None:
        for field in (self.party, self.sides[0]):
            if self._offers(field):
                field.setFocus()
        # A field opens with its text selected, so one key would drop the players already chosen.
        if self._offers(self.picker) and any(each in self._players for each in self._chosen):
            self.picker.buttons[self._players[0]].setFocus()

    def setup(self, rules: Rules, limit: int | None) -> Setup:
        """Raise a `Refusal` for names that will not do."""
        way, computer = self.way.value, Player(level=self.level.value)
        players: tuple[Player, ...] = (Player(),)
        names, people = self._typed(), [each.id if each else 0 for each in self._chosen]
        if way.cast is Cast.COMPUTER:
            players = (computer,)
        elif way.cast is Cast.PERSON_AND_COMPUTER:
            players = (Player(self._people.current.name), computer)
        elif way.cast is Cast.TWO_SIDES:
            members = [self._names(team) if self._offers(team) else [] for team in self.teams]
            players = named_players(names, members, people)
        elif way.cast is Cast.GROUP:
            players = named_players(names, people=people)
        typed = any(self._offers(choice) and choice.value for choice in (self.secret, self.host))
        best_of = self.series.value if self._offers(self.series) else 1
        laps = self.target.value if self._offers(self.target) else 0
        hints = self.hints.isChecked() or not self._offers(self.hints)
        ahead = self.head_start.value if self._offers(self.head_start) else HeadStart()
        return Setup(rules, limit, way, players, typed, best_of, hints, head_start=ahead, laps=laps)

    def _offers(self, field: QWidget) -> bool:
        if field in self.teams and not self.in_teams.isChecked():
            return False
        has = {self.way.value.cast, *self.way.value.options}
        return any(each is field and has & shown_for for _, each, shown_for in self._rows)

    def fill(self, like: Setup) -> None:
        self.way.choose(like.way)
        self.level.choose(next((p.level for p in like.players if p.level), Level.CAREFUL))
        self.hints.setChecked(like.hints)
        self.head_start.choose(like.head_start)
        self.series.choose(like.best_of)
        self.target.choose(like.laps)
        self.secret.choose(like.typed_secret)
        self.host.choose(like.typed_secret)
        self.in_teams.setChecked(any(player.members for player in like.players))
        people = [player for player in like.players if player.name]
        self.party.setText(", ".join(player.name for player in people))
        for side, team, player in zip(self.sides, self.teams, people, strict=False):
            side.setText(player.name)
            team.setText(", ".join(player.members))
        self._choose([self._people.find(player.person) for player in people])

    def _refresh(self) -> None:
        for _, field, _ in self._rows:
            self._forms[field].setRowVisible(field, self._offers(field))
        self.about.setText(way_description(self.way.value))
        self._chosen = identified(self._typed(), self._chosen, self._players)
        self.picker.show_picked(self._chosen)
        self.head_start.name_sides(self._side_names())
        self.changed.emit()

    def _choose(self, people: Sequence[Person | None]) -> None:
        self._chosen = people
        self._refresh()

    def _typed(self) -> list[str]:
        if self._offers(self.party):
            return self._names(self.party)
        return [side.text().strip() or side.placeholderText() for side in self.sides]

    def _side_names(self) -> list[str]:
        if self.way.value.cast is Cast.PERSON_AND_COMPUTER:
            return [self._people.current.name or tr("You"), rival_name(self.level.value)]
        if self._offers(self.party):
            return [side.placeholderText() for side in self.sides]
        known = [each for each in self._chosen if each]
        sides = zip(self._typed(), self._chosen, strict=True)
        return [person_name(each, known) if each else name for name, each in sides]

    def _names(self, field: QLineEdit) -> list[str]:
        """A player's name is kept whole, even with a comma in it."""
        known = sorted((each.name for each in self._players), key=len, reverse=True)
        name = "|".join([*map(re.escape, known), f"[^{_COMMAS}]*"])
        found = re.findall(rf" *({name}) *(?:[{_COMMAS}]|$)", field.text(), re.IGNORECASE)
        return [name.strip() for name in found if name.strip()]

    def _pick(self, person: Person) -> None:
        """A player joins or leaves, and takes the place of a stand-in such as “Player 1”."""
        stand_ins = {tr("Player {number}").format(number=n + 1) for n in range(GROUP_GUESSERS[-1])}
        stand_ins -= {each.name for each in self._players}
        seats = list(zip(self._typed(), self._chosen, strict=True))
        joins = person not in self._chosen
        if self._offers(self.party):
            seats = [(name, each) for name, each in seats if name not in stand_ins]
            seats = [seat for seat in seats if seat[1] != person] + [(person.name, person)] * joins
            self.party.setText(", ".join(name for name, _ in seats))
        else:
            free = (place for place, (name, _) in enumerate(seats) if name in stand_ins)
            # With no side free, it is the opponent's that is taken.
            place = next(free, 1) if joins else self._chosen.index(person)
            seats[place] = (person.name, person) if joins else ("", None)
            self.sides[place].setText(seats[place][0])
        self._choose([each for _, each in seats])


def _style(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Overlooks some clues."),
        Level.CAREFUL: tr("Plays any code that fits."),
        Level.FAIR: tr("Plays as the fair Hint does."),
        Level.PERFECT: tr("Plays the best guess that it can find."),
    }[level]
