"""An occasion is why a game is being played: a daily, a puzzle, a lesson or a friend."""

from typing import TYPE_CHECKING

from ..game.game import Game
from ..game.match import Match
from ..game.series import keeps_tally
from ..game.ways import PARTY, RACE
from ..text.joining import paragraph
from ..text.language import tr
from ..text.match_wording import game_title, is_plain_way, match_heading, player_status, way_name
from ..text.wording import rules_name
from .ending_wording import EndingWords, ending_words
from .flow import Flow
from .grading.assessment import Assessment
from .grading.star_wording import why_stars
from .prompts import prompt
from .state import PlayState

if TYPE_CHECKING:
    from .play import Play


class Occasion:
    """This is the everyday one. A feature that starts games subclasses it to have a say in them."""

    is_detour = False
    """The board offers no other kind and no new game, because the feature has its own way out."""
    offers_kinds = True
    """The board has the tabs that lead to an everyday game of another kind."""

    def __init__(self, play: "Play") -> None:
        self.play = play

    def covers(self, match: Match) -> bool:
        return False

    def recognise(self, match: Match) -> Match:
        """A game that was opened by its ID may turn out to be one of this occasion's."""
        return match

    # What comes next

    def new_game(self) -> None:
        """Leave the game on the board for good, for another like it."""
        self.play.chooser.choose(Flow.new_game)

    def go_on(self) -> None:
        """Do what the ending's main button says."""
        self.play.chooser.choose(Flow.go_on)

    def stars(self, match: Match, assessment: Assessment) -> int:
        return assessment.stars

    def judges_skill(self, match: Match) -> bool:
        """Say whether the stars go by skill. If not, they go by guesses that fit the rows."""
        return True

    def shares_on_going_on(self, match: Match) -> bool:
        """Say whether the ending's main button shares, so that no other button need do so."""
        return False

    # Sentences

    def name(self, match: Match) -> str:
        """Say what sets the game apart from an everyday one, if anything does."""
        return "" if is_plain_way(match.way) else way_name(match.way)

    def title(self, match: Match) -> str:
        """Name the game for a list of games."""
        return game_title(match, self.name(match))

    def title_with_rules(self, match: Match) -> str:
        return f"{self.title(match)} · {rules_name(match.rules)}"

    def heading(self, match: Match) -> str:
        """Name the game for the top of the board."""
        return match_heading(match, self.name(match))

    def prompt(self, state: PlayState) -> str:
        return prompt(state)

    def status(self, state: PlayState, player: int) -> str:
        """Say what a player is doing, beside their name."""
        return player_status(state.view, player)

    def ending(self, state: PlayState) -> EndingWords:
        return ending_words(state)

    def why_stars(self, match: Match, assessment: Assessment) -> str:
        return why_stars(assessment)

    def new_game_name(self, match: Match) -> str:
        """Name the button that leaves the game on the board for another."""
        return tr("New game")

    def new_game_question(self, game: Game) -> tuple[str, str]:
        """Give the question to ask before work is lost, and the answer that agrees."""
        question = tr("Start a new game? The one in progress will end here.")
        if keeps_tally(game.match):
            ends = {
                PARTY: tr("This ends the whole party, not just this round."),
                RACE: tr("This ends the whole race, not just this round."),
            }.get(game.match.way, tr("This ends the whole series, not just this round."))
            question = paragraph(tr("Start again with the same players?"), ends)
        return paragraph(question, self.stakes(game.match)), tr("&New game")

    def stakes(self, match: Match) -> str:
        """Say what else is lost by ending the game early."""
        return ""

    def cost_of_help(self, match: Match) -> str:
        """Say what the first help would cost, if the player should be asked about it."""
        return ""
