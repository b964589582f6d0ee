"""Holds the game on the board, and saves each change to it."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from ...game.daily import finished_now
from ...game.draft import Draft
from ...game.match import Match, Outcome
from ...game.notes import Notes
from ...game.seating import arrange
from ...game.series import next_round
from ...game.setup import Mode, Setup
from ...rules import Kind, Rules
from ...storage.games import Games
from ...storage.matches import Saved
from ...storage.store import Store
from ..text.language import spoken_language
from .preferences import Preferences

_DRAFT_SAVE_MS = 400


class Controller(QObject):
    moved = Signal()
    """The position is new: another game, a guess, a score or the end."""
    opened = Signal()
    scored = Signal(int)
    """A row was added to this board."""
    ended = Signal()
    settled = Signal()
    """Follows all the signals of one move."""
    drafted = Signal()
    stored = Signal()

    def __init__(self, parent: QObject, store: Store, preferences: Preferences) -> None:
        super().__init__(parent)
        self.games = Games(store)
        self._preferences = preferences
        self._later = QTimer(self, singleShot=True, interval=_DRAFT_SAVE_MS)
        self._later.timeout.connect(self.save)
        self.saved = self._game_of(preferences.now.kind)

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def rules(self) -> Rules:
        return self.saved.match.rules

    @property
    def draft(self) -> Draft:
        return self.saved.draft

    def switch_kind(self, kind: Kind) -> None:
        if kind != self.rules.kind:
            self.flush()
            self._open(self._game_of(kind))

    def new_game(self) -> None:
        """Leave this game for good, for a new one like it."""
        if self.match.mode.shareable:
            self.play_alone()
        else:
            self._leave()
            self._open(Saved.new(arrange(self.match.setup)))

    def play_alone(self) -> None:
        self._leave()
        self._open(self._game_of(self.rules.kind))

    def go_on(self) -> None:
        """From an ending: the next round, or the game that this one interrupted."""
        if self.match.mode is Mode.SOLO:
            self.new_game()
        else:
            self._leave()
            self._open(Saved.new(next_round(self.match)))

    def start(self, setup: Setup) -> None:
        """Play a game that the players set up. A solo game's size becomes the usual one."""
        if setup.mode is Mode.SOLO:
            size = {setup.rules.kind: [str(setup.rules), setup.limit]}
            self._preferences.set(sizes=self._preferences.now.sizes | size)
        if setup.rules.kind is self.rules.kind:
            self._leave()
        self.open_game(arrange(setup))

    def open_game(self, match: Match) -> None:
        """Play a given game. One in progress is put aside, and comes back afterwards."""
        self.flush()
        self._open(self.games.open(match))

    def open_shared(self, match: Match) -> None:
        """Play a daily, or a game from an ID."""
        self.flush()
        self._open(self.games.open_shared(match))

    def reload(self) -> None:
        """The store has been replaced, and with it the game on the board."""
        self._later.stop()
        self.games.start_afresh()
        self._open(self._game_of(self._preferences.now.kind))

    def edit(self, draft: Draft) -> None:
        self.saved = replace(self.saved, draft=draft)
        self._later.start()
        self.drafted.emit()

    def mark(self, match: Match) -> None:
        """Record something about the match, such as a hint taken, that is not a move."""
        self.saved = replace(self.saved, match=match)
        self.save()

    def note(self, board: int, notes: Notes) -> None:
        self.saved = replace(self.saved, notes={**self.saved.notes, board: notes})
        self._later.start()

    def advance(self, match: Match, draft: Draft | None = None) -> None:
        """Make a move. The entry row is emptied, unless there is a draft to keep in it."""
        before = self.match
        match = finished_now(match) if match.over and not before.over else match
        self.saved = replace(self.saved, match=match, draft=draft or Draft.of(match.rules.length))
        self.save()
        self.moved.emit()
        if match.moves > before.moves:
            self.scored.emit(before.seat.board)
        if match.over and not before.over:
            self.ended.emit()
        self.settled.emit()

    def give_up(self) -> None:
        self.advance(self.match.stop(Outcome.GAVE_UP))

    def save(self) -> None:
        self._later.stop()
        self.saved = self.games.save(self.saved)
        self.stored.emit()

    def flush(self) -> None:
        if self._later.isActive():
            self.save()

    def _game_of(self, kind: Kind) -> Saved:
        if waiting := self.games.waiting(kind):
            return waiting
        settings = self._preferences.now
        return Saved.new(self.games.fresh(kind, settings.sizes, spoken_language(settings.language)))

    def _leave(self) -> None:
        self._later.stop()
        self.games.leave(self.saved)

    def _open(self, saved: Saved) -> None:
        self.saved = saved
        self.save()
        self._preferences.set(kind=self.rules.kind)
        self.moved.emit()
        self.opened.emit()
        self.settled.emit()
