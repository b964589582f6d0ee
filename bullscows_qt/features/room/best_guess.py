"""The podium shows a guest one guess of their own to be proud of."""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows_qt.rules import Turn
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import score_text

from .room import Room
from .terms import RoomWay


class OwnGuess(NamedTuple):
    round: int
    row: int
    turn: Turn


def best_guess(room: Room, guest: int) -> OwnGuess | None:
    """It has the most bulls, then the most cows, and came soonest. It earned something."""
    scoring = [each for each in _own_guesses(room, guest) if any(each.turn.score)]
    return max(scoring, key=lambda each: (each.turn.score, -each.row), default=None)


def best_guess_text(room: Room, best: OwnGuess) -> str:
    if best.turn.score.bulls < len(best.turn.guess):
        text = tr("In round {number} it scored {score}.")
        return text.format(number=best.round + 1, score=score_text(best.turn.score))
    text = tr("It cracked round {number} at guess {row}.")
    cracks = [len(each.turns) for each in room.rounds[best.round].boards.values() if each.cracked]
    unbeaten = len(cracks) > 1 and min(cracks) == best.row + 1
    return paragraph(
        text.format(number=best.round + 1, row=best.row + 1),
        tr("Nobody needed fewer guesses.") if unbeaten else "",
    )


def _own_guesses(room: Room, guest: int) -> Iterator[OwnGuess]:
    racing = room.terms.way is RoomWay.RACE
    for index, played in enumerate(room.rounds):
        for row, turn in enumerate((played.board(guest) if racing else played.board()).turns):
            if racing or played.guessers[row] == guest:
                yield OwnGuess(index, row, turn)
