"""A riddle is solved on the board as a puzzle is, but it counts for nothing."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.ways import RIDDLE
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.play import Play
from bullscows_qt.play.prompts import prompt
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.language import tr


class Riddles(Occasion):
    """The game cannot make another riddle, so a new game is an everyday one."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.editor_wanted = Broadcast[()]()

    def covers(self, match: Match) -> bool:
        return match.way is RIDDLE

    def new_game(self) -> None:
        self.play.chooser.choose(lambda flow: flow.new_game(flow.fresh(self.play.chooser.kind)))

    def go_on(self) -> None:
        if self.play.state.view.over:
            self.editor_wanted.emit()

    def prompt(self, state: PlayState) -> str:
        return prompt(state, tr("Just one code fits these clues: {code}. You have one try."))

    def ending(self, state: PlayState) -> EndingWords:
        return super().ending(state)._replace(next_step=tr("Another riddle"))
