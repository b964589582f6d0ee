"""Holds the game on the board, turns the player's intent into moves, and saves each one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from ..game.draft import Draft
from ..game.limits import MOST_GUESSES
from ..game.match import Match, Outcome, solo
from ..rules import Code, Kind, Refusal, Rules, parse_rules
from ..rules.notation import parse_symbols
from ..storage.matches import Saved, forget_match, save_match, unfinished
from ..storage.store import Store
from .keys import unshift_digits
from .language import tr
from .preferences import Preferences
from .wording import refusal_text

_DRAFT_SAVE_MS = 400


class Controller(QObject):
    moved = Signal()
    """The position is new: another game, a guess, or the end."""
    opened = Signal()
    scored = Signal(int)
    """A row was added to this board."""
    ended = Signal()
    drafted = Signal()
    refused = Signal(str)
    stored = Signal()

    def __init__(self, parent: QObject, store: Store, preferences: Preferences) -> None:
        super().__init__(parent)
        self._store = store
        self._preferences = preferences
        self._suggested = False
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

    @property
    def in_progress(self) -> bool:
        """Whether leaving this game for good would lose guesses."""
        return self.match.moves > 0 and not self.match.over

    def switch_kind(self, kind: Kind) -> None:
        if kind != self.rules.kind:
            self.flush()
            self._open(self._game_of(kind))

    def new_game(self) -> None:
        """Leave this game for good, for the one it interrupted or a new one like it."""
        self._leave()
        self._open(self._game_of(self.rules.kind))

    def start(self, match: Match) -> None:
        """Play a game set up in the New game dialog, whose size becomes the usual one."""
        size = {match.rules.kind: [str(match.rules), match.limit]}
        self._preferences.set(sizes=self._preferences.now.sizes | size)
        if match.rules.kind is self.rules.kind:
            self._leave()
        self.open_game(match)

    def open_game(self, match: Match) -> None:
        """Play a given game. One in progress is put aside, and comes back afterwards."""
        self.flush()
        for saved in self._unfinished(match.rules.kind):
            if saved.match.unplayed() == match:
                self._open(saved)
                return
            if not saved.match.moves:
                self._store.write(forget_match, saved)
        self._open(Saved.new(match))

    def edit(self, draft: Draft) -> None:
        if self.match.over:
            return
        self._suggested = False
        self.saved = replace(self.saved, draft=draft)
        self._later.start()
        self.drafted.emit()

    def put(self, symbol: int) -> None:
        # A suggestion is like selected text: typing replaces it.
        draft = Draft.of(self.rules.length) if self._suggested else self.draft
        if draft.at_end:
            self.refused.emit(tr("The row is full. Press Enter to guess, or change a place."))
        else:
            self.edit(draft.put(symbol))

    def type_text(self, text: str) -> None:
        """Take keys, a paste or an input method's text. A whole code replaces the row."""
        try:
            pasted_digits = len(text) > 1 and not self.rules.words
            symbols = parse_symbols(self.rules, unshift_digits(text) if pasted_digits else text)
            if len(symbols) > self.rules.length:
                self.rules.check(symbols)
        except Refusal as refusal:
            self.refused.emit(refusal_text(refusal))
            return
        if len(symbols) == self.rules.length:
            self.edit(Draft.of(len(symbols), symbols))
        else:
            for symbol in symbols:
                self.put(symbol)

    def suggest(self, guess: Code) -> None:
        """Put a hint in the entry row. Asking twice in one position counts once."""
        self.saved = replace(self.saved, match=self.match.hinted())
        self.edit(Draft.of(len(guess), guess))
        self._suggested = True
        self.save()

    def submit(self) -> None:
        board = self.match.seat.board
        try:
            match = self.match.play(self.draft.symbols)
        except Refusal as refusal:
            if self.draft.repeated and not self.rules.repeats:
                self.edit(self.draft.move_to(self.draft.repeated[0]))
            self.refused.emit(refusal_text(refusal))
            return
        self._advance(match)
        self.scored.emit(board)
        self._tell_ending()

    def give_up(self) -> None:
        if not self.match.over:
            self._advance(self.match.stop(Outcome.GAVE_UP))
            self._tell_ending()

    def save(self) -> None:
        self._later.stop()
        self.saved = self._store.write(save_match, self.saved) or self.saved
        self.stored.emit()

    def flush(self) -> None:
        if self._later.isActive():
            self.save()

    def _game_of(self, kind: Kind) -> Saved:
        if resumed := next(self._unfinished(kind), None):
            return resumed
        # The chosen list may have been removed since, and settings may hold nonsense.
        with suppress(LookupError, ValueError, TypeError, AttributeError):
            notation, limit = self._preferences.now.sizes[kind]
            rules = parse_rules(notation, self._store.lists)
            if rules.kind is kind and limit in (None, *range(1, MOST_GUESSES + 1)):
                return Saved.new(solo(rules, limit=limit and int(limit)))
        return Saved.new(solo(parse_rules(kind)))

    def _unfinished(self, kind: Kind) -> Iterator[Saved]:
        return unfinished(self._store.connection, self._store.lists, kind)

    def _leave(self) -> None:
        self._later.stop()
        if self.in_progress:
            self.saved = replace(self.saved, match=self.match.stop(Outcome.ABANDONED))
            self.save()
        elif not self.match.over:
            self._store.write(forget_match, self.saved)

    def _open(self, saved: Saved) -> None:
        self.saved = saved
        self._suggested = False
        self.save()
        self._preferences.set(kind=self.rules.kind)
        self.moved.emit()
        self.opened.emit()

    def _advance(self, match: Match) -> None:
        self._suggested = False
        self.saved = replace(self.saved, match=match, draft=Draft.of(match.rules.length))
        self.save()
        self.moved.emit()

    def _tell_ending(self) -> None:
        if self.match.over:
            self.ended.emit()
