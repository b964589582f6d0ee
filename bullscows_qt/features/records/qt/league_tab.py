"""The player chooses a face, and sees how they stand against that opponent."""

from functools import partial
from itertools import zip_longest
from sqlite3 import Connection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.people import Role
from bullscows_qt.game.players import Level
from bullscows_qt.game.reactions import Moment
from bullscows_qt.qt.kit.animals import RIVALS
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.widgets import (
    GAP,
    Button,
    Card,
    ElidedLabel,
    Label,
    column,
    holder,
    row,
    scrolling,
)
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.game_rows import Loaded
from bullscows_qt.text.joining import as_sentences, labelled, with_commas
from bullscows_qt.text.language import number, tr
from bullscows_qt.text.match_wording import for_now, level_name
from bullscows_qt.text.person_wording import person_name
from bullscows_qt.text.rival_wording import remark, rival_name

from .. import league_wording as words
from ..league import (
    LATEST,
    Contest,
    Opponent,
    Result,
    Rivalry,
    rematch,
    rivalries,
    with_provisional,
)
from .faces import Face, FaceList, FacePicture
from .store_reader import StoreReader

_WITHOUT_HELP = {Result.WON_WITH_HELP: Result.WON, Result.LOST_TO_HELP: Result.LOST}


def _one_line(scale: float, bold: bool = False) -> ElidedLabel:
    """A long name is cut short, so that all the faces keep one size."""
    label = ElidedLabel(bold=bold, scale=scale)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class Corner(QWidget):
    """Each of the two has a face and a name, with their wins under them."""

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._name = FacePicture(56, 180), _one_line(1.2, bold=True)
        self.wins = Label(bold=True, scale=3, centred=True, wrap=False, focusable=True)
        self._caption = Label(tone="muted", centred=True)
        parts = (self._picture, 99), self._name, row(1, self.wins, 1), self._caption
        self.setLayout(column(1, *parts, 1, spacing=2))

    def show_face(self, face: Face) -> None:
        self._picture.show_face(face)
        self._name.say(face.name)
        self.wins.hide()
        self._caption.hide()

    def show_wins(self, wins: int, helped: int) -> None:
        self.wins.setText(number(wins))
        self._caption.setText(words.wins_caption(wins, helped))
        self.wins.setAccessibleName(words.wins_text(self._name.accessibleName(), wins, helped))
        self.wins.show()
        self._caption.show()


class LastGame(QWidget):
    """It shows the face of whoever won."""

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._result = FacePicture(36, 56), _one_line(0.9, bold=True)
        self._remark = _one_line(0.9)
        self.setLayout(column((self._picture, 1), self._result, self._remark, 0, spacing=0))

    def show_game(self, result: Result, is_provisional: bool, own: Face, other: Face) -> None:
        plain = _WITHOUT_HELP.get(result, result)
        winner = {Result.WON: own, Result.LOST: other}.get(plain)
        self._picture.show_face(winner, result is Result.DRAWN)
        self._result.say(words.result_text(plain, other.name))
        remarks = {tr("for now"): is_provisional, tr("with help"): plain is not result}
        self._remark.say(with_commas(remark for remark, holds in remarks.items() if holds))


class LastGames(Card):
    def __init__(self) -> None:
        self.title = Label(tr("Last games"), bold=True, wrap=False, focusable=True)
        self.run = Label(tone="good", bold=True, focusable=True)
        self.run.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._games = [LastGame() for _ in range(LATEST)]
        games = row(*((game, 1) for game in self._games), spacing=4)
        super().__init__(row(self.title, (self.run, 1)), (games, 1), margin=10, look="tinted")

    def show_games(self, rivalry: Rivalry, own: Face, other: Face) -> None:
        texts = []
        for game, result, row_id in zip_longest(self._games, rivalry.latest, rivalry.latest_games):
            game.setVisible(result is not None)
            if result:
                is_provisional = row_id in rivalry.provisional
                game.show_game(result, is_provisional, own, other)
                text = words.result_text(result, other.name)
                texts.append(for_now(text) if is_provisional else text)
        self.title.setAccessibleName(labelled(tr("Last games, oldest first"), with_commas(texts)))
        self.run.setText(words.run_text(rivalry, other.name))
        self.run.setVisible(bool(self.run.text()))


class LeagueTab(QWidget):
    def __init__(self, shell: Shell, reader: StoreReader, played: list[Opponent]) -> None:
        super().__init__()
        self._shell, self._reader, self._people = shell, reader, shell.play.data.people
        self._opponents = [*(each for each in played if not isinstance(each, Level)), *Level]
        self._opponent = played[0]
        """This is whose rivalry is on show, which can lag a moment behind the list."""
        self._rivalries: dict[Contest, Rivalry] = {}
        self.faces = FaceList([self._face(each) for each in self._opponents])
        self.contests = Tabs([(words.contest_name(each), each) for each in Contest], Contest.DUELS)
        self._heading = Label(bold=True, scale=1.2, centred=True)
        self.own, self.other = Corner(), Corner()
        self.between = Label(tone="muted", scale=1.2, bold=True, centred=True, focusable=True)
        self.last = LastGames()
        self.again = Button(tr("Play again"), self._play_again, "primary")
        corners = row((self.own, 3), (holder(column(1, self.between, 1)), 2), (self.other, 3))
        parts = row(1, self.contests, 1), self._heading, (corners, 7), (self.last, 3)
        self._story = scrolling(column(*parts, spacing=6))
        card = Card((self._story, 1), row(1, self.again), margin=12, spacing=10)
        self.setLayout(row(Card(self.faces, margin=8), (card, 1), spacing=GAP))
        for part in (self._story, self.again):
            part.hide()
        self.contests.chosen.connect(self._show)
        self.faces.currentRowChanged.connect(self._choose)
        self.faces.setCurrentRow(self._opponents.index(played[0]))

    def _face(self, opponent: Opponent) -> Face:
        if isinstance(opponent, Level):
            return Face(rival_name(opponent), RIVALS[opponent], level_name(opponent))
        person = self._people.everyone[opponent]
        alike = self._people.in_role(person.role)  # The caption tells the other namesakes apart.
        return Face(person_name(person, alike), person.face, words.role_caption(person))

    @property
    def _role(self) -> Role | None:
        opponent = self._opponent
        return None if isinstance(opponent, Level) else self._people.everyone[opponent].role

    def _choose(self, index: int) -> None:
        opponent, games = self._opponents[index], self._shell.play.data.games

        def query(connection: Connection) -> dict[Contest, Rivalry]:
            found = rivalries(connection, opponent).items()
            return {contest: with_provisional(connection, games, each) for contest, each in found}

        self._reader.ask("league", query, partial(self._offer, opponent))

    def _offer(self, opponent: Opponent, found: dict[Contest, Rivalry]) -> None:
        self._opponent, self._rivalries = opponent, found
        for contest, button in self.contests.buttons.items():
            button.setVisible(contest in found)
        self.contests.choose(next(iter(found), Contest.DUELS))
        self.contests.setVisible(len(found) > 1)
        self._heading.setVisible(len(found) < 2)
        self._story.show()
        self.again.setVisible(self._role is not Role.REMOVED)
        self.again.setText(tr("Play again") if found else tr("Play"))
        self._show()

    def _show(self) -> None:
        own, other = Face(tr("You"), self._people.current.face), self._face(self._opponent)
        rivalry = self._rivalries.get(self.contests.value)
        self.last.setVisible(bool(rivalry))
        self.own.show_face(own)
        self.other.show_face(other)
        if rivalry:
            results = rivalry.results
            self._heading.setText(words.contest_name(self.contests.value))
            self.own.show_wins(results[Result.WON], results[Result.WON_WITH_HELP])
            self.other.show_wins(results[Result.LOST], results[Result.LOST_TO_HELP])
            self.last.show_games(rivalry, own, other)
            lines = words.undecided_lines(rivalry)
        else:
            self._heading.setText(words.record_against(None, other.name))
            rival = self._opponent
            lines = [remark(rival, Moment.START)] if isinstance(rival, Level) else []
        self.between.setText("\n".join(lines))
        self.between.setVisible(bool(lines))
        wins = [corner.wins.accessibleName() for corner in (self.own, self.other) if rivalry]
        announce(self, as_sentences(self._heading.text(), *wins, *lines))

    def _play_again(self) -> None:
        play, opponent = self._shell.play, self._opponent
        rivalry = self._rivalries.get(self.contests.value)
        if self._role is Role.FRIEND and not isinstance(opponent, Level):
            self._shell.friend_wanted.emit(opponent)
        elif rivalry:

            def load(connection: Connection) -> Loaded:
                query = "SELECT * FROM matches WHERE id = ?"
                return play.data.games.load(connection.execute(query, rivalry.latest_games[-1:]))

            self._reader.ask("play again", load, self._start)
        elif isinstance(opponent, Level):
            play.chooser.duel(opponent)

    def _start(self, last: Loaded) -> None:
        play = self._shell.play
        for error in last.errors:
            self._shell.errors.report(error)
        for game in last.games:
            play.chooser.start_as_set_up(rematch(play, game.match))
