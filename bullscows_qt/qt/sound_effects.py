"""Each key, animal, refusal and ending has a sound."""

from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..play.play import Play
from ..play.state import Change
from .board.history_view import ANIMAL_MS
from .kit.sound import Sound

if TYPE_CHECKING:
    from .kit import sound_player
else:
    sound_player = OnFirstUse(".kit.sound_player", __package__)

_BEFORE_ENDING_MS = 150


class SoundEffects:
    """A score sounds as it looks: its bulls and then its cows, one by one."""

    def __init__(self, play: Play) -> None:
        self._controller, self._preferences = play.controller, play.preferences
        self._cells = play.state.draft.cells
        self._player: sound_player.SoundPlayer | None = None
        self._provisional = False
        play.controller.changed.connect(self._follow)
        play.reader.refused.connect(lambda _: self.play(Sound.REFUSAL))

    @property
    def player(self) -> "sound_player.SoundPlayer":
        if not self._player:
            self._player = sound_player.SoundPlayer()
        return self._player

    def close(self) -> None:
        if self._player:
            self._player.close()

    def play(self, sound: Sound, delay_ms: int = 0) -> None:
        settings = self._preferences.now
        if settings.volume and not settings.muted:
            self.player.play(sound, settings.volume / 100, delay_ms)

    def _follow(self, change: Change) -> None:
        state, before = self._controller.state, self._cells
        self._cells = state.draft.cells
        was_provisional, self._provisional = self._provisional, state.is_provisional
        if Change.MOVED not in change:
            if state.draft.cells != before:
                self.play(Sound.KEY)
            if was_provisional and state.is_good_news:
                self.play(Sound.WIN)
            return
        turns, sounds = state.view.boards[state.scored_board].turns, []
        if Change.SCORED in change and turns:
            sounds = [Sound.BULL] * turns[-1].score.bulls + [Sound.COW] * turns[-1].score.cows
        if sounds or Change.OPENED in change:
            self.player.stop()  # Two scores at once could not be counted.
        for index, sound in enumerate(sounds):
            self.play(sound, index * ANIMAL_MS)
        if Change.OPENED not in change and state.is_good_news is not None:
            ending = Sound.WIN if state.is_good_news else Sound.LOSS
            self.play(ending, len(sounds) * ANIMAL_MS + _BEFORE_ENDING_MS)
