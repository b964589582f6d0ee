"""The editor takes a riddle a clue at a time: first its row, and then its score."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bullscows_qt.game.draft import Draft, Edit
from bullscows_qt.game.limits import MOST_CLUES
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Code, Kind, Refusal, Rules, Score, parse_rules
from bullscows_qt.rules.notation import parse_symbols, rules_with_version
from bullscows_qt.storage.stored_json import shaped
from bullscows_qt.storage.word_lists import keep_carried
from bullscows_qt.word_lists.list_text import CARRIED
from bullscows_qt.word_lists.lists import ListSource

from .finding import Finding, judge
from .pasting import read_riddle
from .riddle import Clue, Riddle, WrittenClue

_USUAL_LENGTH = 3
_JOB = "riddle"


class _Kept(NamedTuple):
    """The settings have one of these for each kind."""

    rules: str
    clues: list[WrittenClue]
    typed: str
    carried: tuple[int, str] | None = None
    """Words that came in the riddle's ID have no name, so they go by length and version."""

    def read_rules(self, lists: ListSource) -> Rules:
        return (
            rules_with_version(*self.carried, lists)
            if self.carried
            else parse_rules(self.rules, lists)
        )


class Editor:
    """Each kind has a riddle of its own, which is saved as it is typed.

    A method that raises a `Refusal` has changed nothing.
    """

    riddle: Riddle
    at: int
    """This row is in play. It is one past the clues while a new one is typed."""
    draft: Draft
    scoring: bool
    """This is true once the row in play is typed, and its score is wanted."""
    _typed: Code
    """The half-typed new clue waits here while another is changed."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.changed = Broadcast[()]()
        self.judged = Broadcast[()]()
        self.finding: Finding | None = None
        """This is None while the answers are being counted."""
        play.reloaded.connect(self._reload)
        self._begin()

    @property
    def is_adding(self) -> bool:
        """This is true if the row in play is a new clue."""
        return self.at == len(self.riddle.clues)

    @property
    def is_full(self) -> bool:
        return self.at == MOST_CLUES

    @property
    def sets_length(self) -> bool:
        """This is true if there is no other clue, so that this one grows as it is typed."""
        return len(self.riddle.clues) == (0 if self.is_adding else 1)

    @property
    def shown_rules(self) -> Rules:
        """These have the length of the row in play."""
        return replace(self.riddle.rules, length=len(self.draft.cells))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def likely_score(self) -> Score | None:
        return self.riddle.clues[self.at].score

    @property
    def goes_on_with_bulls_only(self) -> bool:
        """This is true of a clue with no score yet, if those that have one all give only bulls."""
        given = {turn.score.bulls_only for turn in self.riddle.turns.values()}
        return given == {True} and not self.likely_score

    def choose_kind(self, kind: Kind) -> None:
        riddle, self._typed = self._recall(kind)
        self._take(riddle)

    def choose_rules(self, symbols: int | str, repeats: bool) -> None:
        self._change(self.riddle.ruled(symbols, repeats, self._play.data.lists))

    def choose_row(self, row: int) -> None:
        """Any row past the clues stands for the next one to be typed."""
        self.at, self.scoring = min(row, len(self.riddle.clues)), False
        self._show_row(self._typed if self.is_adding else self.riddle.clues[self.at].row)
        if not self.is_adding:  # Typing then replaces the clue, from its start.
            self.draft = self.draft.move_to(0)
        self.changed.emit()

    def edit(self, edit: Edit) -> None:
        self.draft = edit(self.draft)
        if self.sets_length:
            cells = self.draft.cells
            filled = max((n + 1 for n, cell in enumerate(cells) if cell is not None), default=0)
            length = self._room_for(filled)
            resized = cells[:filled] + (None,) * (length - filled)
            self.draft = Draft(resized, min(self.draft.cursor, length))
        if self.is_adding:
            self._typed = self.draft.symbols
            self._save()
        self.changed.emit()

    def put(self, symbol: int) -> None:
        if self.draft.at_end:
            self.shown_rules.check_row((*self.draft.symbols, symbol))
        self.edit(lambda draft: draft.put(symbol))

    def type(self, text: str) -> None:
        """An equals sign or a colon ends the row, as Enter does."""
        if text in ("=", ":"):
            self.end_row()
            return
        for symbol in parse_symbols(self.riddle.rules, text):
            self.put(symbol)

    def end_row(self) -> None:
        """Take the row, and ask for its score."""
        row, at, rules = self.draft.symbols, self.at, self.riddle.rules
        score = None if self.is_adding else self.likely_score
        if self.sets_length and row and len(row) != rules.length:
            rules, score = replace(rules, length=len(row)), None
        riddle = Riddle(rules, self._clues_with(Clue(row, score)))
        self._change(riddle, () if self.is_adding else None, scoring=at)

    def give_score(self, score: Score) -> None:
        clues = self._clues_with(self.riddle.clues[self.at]._replace(score=score))
        self._change(replace(self.riddle, clues=clues))

    def remove_row(self) -> None:
        self._change(replace(self.riddle, clues=self._clues_with()))

    def clear(self) -> None:
        self._change(Riddle(self.riddle.rules), ())

    def paste(self, text: str) -> None:
        """One clue joins those that there are. Several take their place."""
        lists, now = self._play.data.lists, self.riddle
        pasted = read_riddle(text, lambda kind: self._recall(kind)[0], now.rules.kind, lists)
        kind = pasted.rules.kind
        before = self._recall(kind)[0].written if len(pasted.clues) == 1 else []
        riddle = Riddle.read(pasted.rules, [*before, *pasted.written])
        if kind is not now.rules.kind:
            self.choose_kind(kind)
        self._change(riddle, ())

    def undo(self) -> None:
        if self._earlier:
            riddle, self._typed = self._earlier.pop()
            self._take(riddle)

    def _reload(self, replaced: bool) -> None:
        if replaced:
            self._begin()

    def _begin(self) -> None:
        self._earlier: list[tuple[Riddle, Code]] = []
        self.choose_kind(self._play.chooser.kind)

    def _clues_with(self, *clues: Clue) -> tuple[Clue, ...]:
        """Return the clues, with these in the place of the row in play."""
        return (*self.riddle.clues[: self.at], *clues, *self.riddle.clues[self.at + 1 :])

    def _change(
        self, riddle: Riddle, typed: Code | None = None, scoring: int | None = None
    ) -> None:
        """Without `typed`, the half-typed row stays if it still makes sense."""
        old = self.riddle.rules
        if typed is None:
            typed = self._typed if riddle.rules.alphabet == old.alphabet else ()
        if (riddle, typed) != (self.riddle, self._typed):
            self._earlier.append((self.riddle, self._typed))
        self._typed = typed
        self._take(riddle, scoring)

    def _take(self, riddle: Riddle, scoring: int | None = None) -> None:
        """Go on to the row whose score is wanted, or else to a new one."""
        self.riddle, clues = riddle, riddle.clues
        unscored = (row for row, clue in enumerate(clues) if not clue.score)
        self.at = next(unscored, len(clues)) if scoring is None else scoring
        self.scoring = not self.is_adding
        self._show_row(clues[self.at].row if self.scoring else self._typed)
        self._save()
        self._judge()
        self.changed.emit()

    def _show_row(self, row: Code) -> None:
        grows = self.sets_length and not self.scoring
        length = self._room_for(len(row)) if grows else self.riddle.rules.length
        self.draft = Draft.of(length, row[:length])

    def _room_for(self, typed: int) -> int:
        """A row that sets the length has a place to spare, for as long as it may grow."""
        lengths = self.riddle.lengths
        return next((n for n in lengths if n >= max(typed + 1, _USUAL_LENGTH)), lengths[-1])

    def _judge(self) -> None:
        riddle, other_way, self.finding = self.riddle, None, None
        with suppress(Refusal):
            other_way = riddle.ruled(
                riddle.symbols, not riddle.rules.repeats, self._play.data.lists
            )

        def judged(finding: Finding) -> None:
            self.finding = finding
            self.judged.emit()

        self._play.workers.pages.start(_JOB, partial(judge, riddle, other_way), judged)

    def _save(self) -> None:
        rules, preferences = self.riddle.rules, self._play.preferences
        carried = None
        if (words := rules.words) and words.name == CARRIED:
            carried = rules.length, words.version
            self._play.data.store.write(
                ("words", words.version), partial(keep_carried, words=words)
            )
        kept = _Kept(str(rules), self.riddle.written, rules.write(self._typed), carried)
        preferences.remember(riddles=preferences.now.riddles | {rules.kind: kept})

    def _recall(self, kind: Kind) -> tuple[Riddle, Code]:
        """What can no longer be read, as when its word list has gone, gives way to a new riddle."""
        data = self._play.data
        kept: _Kept | None = shaped(self._play.preferences.now.riddles.get(kind), _Kept, None)
        with suppress(Refusal):
            if kept and (rules := kept.read_rules(data.lists)).kind is kind:
                return Riddle.read(rules, kept.clues), parse_symbols(rules, kept.typed)
        usual = data.flow.usual(kind).rules if kind is Kind.WORDS else parse_rules(kind)
        return Riddle(usual), ()
