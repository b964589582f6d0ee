"""Party and Together are played on this board."""

from collections.abc import Sequence

from bullscows_qt.game.checking import RowCheck
from bullscows_qt.game.notes import Notes
from bullscows_qt.qt.board.board_view import BoardView
from bullscows_qt.qt.board.history_model import Row
from bullscows_qt.text.language import tr

from ..room import Room
from ..room_wording import guest_name

_USUAL_ROWS = 6
_NO_NOTES = Notes()


class SharedBoard(BoardView):
    def __init__(self) -> None:
        super().__init__(_USUAL_ROWS)
        self._shown: tuple[list[Row], str] | None = None
        self._played: int | None = None
        self.entry.hide()

    def show_room(
        self, room: Room, checks: Sequence[RowCheck] = (), known: Notes = _NO_NOTES
    ) -> None:
        played, rules = room.round, room.rules
        turns = played.board().turns

        def name(guest: int | None) -> str:
            return guest_name(room.guests[guest]) if guest else ""

        rows = [
            Row(
                rules,
                *turn,
                in_play=False,
                who=name(played.guessers[index]),
                marks=tuple(known.mark(symbol, place) for place, symbol in enumerate(turn.guess)),
                check=checks[index] if checks else None,
            )
            for index, turn in enumerate(turns)
        ]
        if not played.over:
            rows.append(Row(rules, None, None, True, name(played.turn)))
        spare = max(0, min(_USUAL_ROWS, room.terms.limit) - len(rows))
        rows += [Row(rules, None, None, False)] * spare
        caption = tr("The code") if played.over else ""
        if (rows, caption) != self._shown:
            self._shown = rows, caption
            self.show_rows(rows, played.secret, caption, spare)
        if turns and self._played == len(turns) - 1:
            self.view.reveal_score(len(turns) - 1, sum(turns[-1].score))
        elif played.over and self._played is None:
            self.header.turn_over()
        self._played = len(turns)
