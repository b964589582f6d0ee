"""The history's model holds the rows played, the row in play, and the rows to come."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import starmap
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from bullscows_qt.game.checking import RowCheck
from bullscows_qt.game.limits import MOST_GUESSES, USUAL_LIMIT
from bullscows_qt.game.match import Match, Phase
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.game.pretending import broken_rows
from bullscows_qt.rules import Code, Rules, Score
from bullscows_qt.text.check_wording import check_wordings
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name
from bullscows_qt.text.note_wording import miscount_text
from bullscows_qt.text.wording import bulls_text, score_text, spoken_code

from ..kit.models import ROOT, Index

CHECK_ROLE = int(Qt.ItemDataRole.AccessibleTextRole)
"""A change names this role, and no other, when only a row's check is new."""


class Row(NamedTuple):
    rules: Rules
    guess: Code | None
    score: Score | None
    in_play: bool
    who: str = ""
    doubtful: bool = False
    marks: tuple[Mark | None, ...] = ()
    """These are the marks that the notes give to its symbols."""
    hidden: bool = False
    """This says that the row has a friend's guess, which may not be seen."""
    pretend: tuple[Mark | None, ...] = ()
    broken: str = ""
    """These words say how the pretend marks contradict its score."""
    check: RowCheck | None = None
    explained: bool = False
    """The symbols that make its check's score are pointed out."""
    picked: frozenset[int] = frozenset()
    """The pencil has picked these symbols for a group."""
    before_cows: bool = False
    """The player has not met cows yet, so its score does not speak of them."""

    def marks_at(self, place: int) -> tuple[Mark | None, Mark | None]:
        """Return the real mark and the pretend one."""
        real = self.marks[place] if self.marks else None
        return real, self.pretend[place] if self.pretend else None


class HistoryModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def show(self, rows: list[Row]) -> None:
        """Signal only the rows that changed: repainting them all is slow."""
        kept = min(len(rows), len(self.rows))
        if len(rows) < len(self.rows):
            self.beginRemoveRows(ROOT, kept, len(self.rows) - 1)
            del self.rows[kept:]
            self.endRemoveRows()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(ROOT, kept, len(rows) - 1)
            self.rows += rows[kept:]
            self.endInsertRows()
        for i in range(kept):
            if rows[i] != self.rows[i]:
                only_check = rows[i] == self.rows[i]._replace(check=rows[i].check)
                self.rows[i] = rows[i]
                self.dataChanged.emit(self.index(i), self.index(i), [CHECK_ROLE] * only_check)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        scored = score_text(row.score) if row.score else tr("not yet scored")
        if row.score and row.before_cows:
            scored = bulls_text(row.score.bulls)
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{row.rules.write(row.guess)}: {scored}" if row.guess else ""
        if role == Qt.ItemDataRole.AccessibleTextRole:
            waiting = tr("in play") if row.in_play else tr("not played")
            waiting = ": ".join((tr("hidden"), scored)) if row.hidden else waiting
            parts = [
                tr("Guess {number}").format(number=index.row() + 1),
                row.who,
                f"{spoken_code(row.rules, row.guess)}: {scored}" if row.guess else waiting,
                tr("in doubt") if row.doubtful else "",
                row.broken,
                check_wordings(row.check)[0] if row.check else "",
            ]
            return ", ".join(filter(None, parts))
        return None


# The rows are made again at every key, while the notes seldom change.
_broken_rows = lru_cache(maxsize=2)(broken_rows)


@lru_cache(maxsize=4 * MOST_GUESSES)
def _marks(notes: Notes, guess: Code) -> tuple[tuple[Mark | None, ...], tuple[Mark | None, ...]]:
    """Return a row's real marks and its pretend ones."""
    cells = [(symbol, place) for place, symbol in enumerate(guess)]
    return tuple(starmap(notes.mark, cells)), tuple(starmap(notes.pretend_mark, cells))


def board_rows(
    match: Match,
    index: int,
    doubtful: Collection[int],
    chosen: int | None,
    notes: Notes,
    has_guessed: bool,
    checks: Sequence[RowCheck],
) -> list[Row]:
    """Return a board's rows. The `chosen` one is being corrected, and so is the one in play.

    `has_guessed` is for a friend whose next guess is in, but not yet shown.
    """
    board = match.boards[index]
    notes = Notes() if match.over or board.masked else notes
    broken = _broken_rows(match.rules, board.turns, notes)
    played = len(board.turns)
    playing = match.phase in (Phase.GUESS, Phase.SCORE) and match.seat.board == index
    in_play = played if chosen is None and playing else chosen
    rows = []
    for i in range(match.limit_at(index) or max(USUAL_LIMIT, played + 1 + bool(board.pending))):
        pending = board.pending if i == played else None
        guess, score = board.turns[i] if i < played else (pending, None)
        hidden = i < played if board.masked and guess else has_guessed and i == played
        guess = None if hidden else guess
        named = len(match.guessers(index)) > 1 and (guess or i == in_play)
        who = player_name(match.players[match.guesser(index, i)]) if named else ""
        marks, pretend = _marks(notes, guess or ())
        row = Row(
            match.rules,
            guess,
            score,
            in_play=i == in_play,
            who=who,
            doubtful=i in doubtful,
            marks=marks,
            hidden=hidden,
            pretend=pretend,
            broken=miscount_text(broken[i]) if i in broken else "",
            check=checks[i] if i < len(checks) else None,
        )
        rows.append(row)
    return rows
