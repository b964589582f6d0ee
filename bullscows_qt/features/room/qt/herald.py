"""The herald sounds and speaks what happens in a room, without flooding a screen reader."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.board.history_view import ANIMAL_MS
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.sound_effects import SoundEffects
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.wording import spoken_turn

from ..host_wording import (
    away_text,
    cracked_text,
    headline,
    joined_text,
    stage_news,
    suggestions_text,
)
from ..room import Room, RoomStage, Round

_BETWEEN_NEWS_MS = 3000


class Herald(QObject):
    """Stages and shared rows are told at once. What guests do is gathered for a few seconds."""

    def __init__(self, page: QWidget, sounds: SoundEffects, room: Room) -> None:
        super().__init__(page)
        self._page, self._sounds = page, sounds
        self._room = self._told = room
        self.pause = QTimer(self, singleShot=True, interval=_BETWEEN_NEWS_MS)
        self.pause.timeout.connect(self._tell_of_guests)

    def follow(self, room: Room) -> None:
        before, self._room = self._room, room
        said, sounds = [], []
        if _same_round(before, room) and room.round.guessers != before.round.guessers:
            turn = room.round.board().turns[-1]
            said.append(spoken_turn(room.rules, turn))
            sounds += [Sound.BULL] * turn.score.bulls + [Sound.COW] * turn.score.cows
        if room.stage is not before.stage or (room.rounds and not _same_round(before, room)):
            said.append(stage_news(room))
            sounds += _stage_sounds(room)
        elif room.rounds and not room.round.over and headline(room) != headline(before):
            said.append(headline(room))
        self._tell(said, sounds)
        if not self.pause.isActive():
            self._tell_of_guests()

    def _tell_of_guests(self) -> None:
        told, room = self._told, self._room
        self._told = room
        were_here = {guest.id for guest in told.present}
        came = [guest for guest in room.present if guest.id not in were_here]
        went = [guest for guest in room.seated if guest.away and guest.id in were_here]
        said = [joined_text(came), away_text(went)]
        sounds = [Sound.COW] if len(room.guests) > len(told.guests) else []
        if room.stage is RoomStage.GUESSING:
            played = room.round
            known = told.round if _same_round(told, room) else Round(played.serial)
            if new := [each for each in played.seconds_taken if each not in known.seconds_taken]:
                cracks = [(room.guests[each], len(room.board_of(each).turns)) for each in new]
                said.append(cracked_text(cracks))
                sounds = [Sound.BULL]
            if played.suggestions and played.suggestions != known.suggestions:
                said.append(suggestions_text(room))
        if any(said):
            self._tell(said, sounds)
            self.pause.start()

    def _tell(self, said: list[str], sounds: list[Sound]) -> None:
        if any(said):
            announce(self._page, as_sentences(*said))
        for index, sound in enumerate(sounds):
            self._sounds.play(sound, index * ANIMAL_MS)


def _same_round(one: Room, other: Room) -> bool:
    return bool(one.rounds and other.rounds) and one.round.serial == other.round.serial


def _stage_sounds(room: Room) -> list[Sound]:
    if room.stage is RoomStage.REVEALED:
        return [Sound.WIN if room.round.cracked else Sound.LOSS]
    return [Sound.WIN if room.stage is RoomStage.PODIUM else Sound.KEY]
