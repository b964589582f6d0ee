"""A game with a friend far away is played live, or by sending links to and fro."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.ending_wording import EndingWords, board_title, ending_detail
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change, PlayState
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from . import by_message, friend_line, friend_wording
else:
    by_message = OnFirstUse(".by_message", __package__)
    friend_line = OnFirstUse(".friend_line", __package__)
    friend_wording = OnFirstUse(".friend_wording", __package__)


class Friends(Occasion):
    """This occasion covers each game that has a player on another computer."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.reply_wanted = Broadcast[Match]()
        play.controller.on(Change.OPENED, self._find_friend)
        play.chooser.resumed.connect(lambda: self.line.connect_now() if play.state.friend else None)
        self._find_friend()

    @property
    def line(self) -> "friend_line.FriendLine":
        return self.play.part(friend_line.FriendLine)

    def covers(self, match: Match) -> bool:
        return bool(match.friends)

    def new_game(self) -> None:
        """Whoever leaves a live game is first shown how it has ended."""
        game = self.play.data.flow.game
        if game.logs and not game.match.over:
            self.play.chooser.give_up(game, for_good=True)
        else:
            super().new_game()

    def go_on(self) -> None:
        match = self.play.data.flow.game.match
        if match.awaits_reply:
            self.reply_wanted.emit(match)
        elif match.over and match.setup.origin.in_return:
            returned = by_message.challenge_in_return(match, self.play.data.lists)
            self.play.chooser.choose(lambda flow: by_message.start_challenge(flow, returned))
        else:
            super().go_on()

    def prompt(self, state: PlayState) -> str:
        if state.entry.pencil or state.view.finisher:
            return super().prompt(state)
        return friend_wording.friend_prompt(state)

    def status(self, state: PlayState, player: int) -> str:
        if state.friend and not (state.view.over or state.view.finisher):
            return friend_wording.live_status(state, player, self.line.friend_is_there)
        return "" if state.is_provisional else super().status(state, player)

    def ending(self, state: PlayState) -> EndingWords:
        view = state.view
        if not view.over or state.is_doubted:
            return super().ending(state)
        detail = ending_detail(view, friend_wording.friend_ending(state))
        title = friend_wording.provisional_title if state.is_provisional else board_title
        return EndingWords(title(view), detail, friend_wording.friend_next_step(state))

    def new_game_question(self, game: Game) -> tuple[str, str]:
        if game.logs:
            return friend_wording.leaving_question(game), tr("&Leave")
        return super().new_game_question(game)

    def _find_friend(self) -> None:
        """The line is made for the first live game, and then follows the board by itself."""
        if self.play.state.friend:
            self.play.part(friend_line.FriendLine)
