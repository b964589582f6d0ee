"""The player is asked before a game is ended."""

from collections.abc import Callable
from functools import partial

from ..game.game import Game
from ..game.match import Match
from ..game.way import Cast
from ..text.joining import paragraph
from ..text.language import tr
from ..text.match_wording import player_name
from .kit.confirm import confirm
from .shell import Shell


def ask_for_new_game(shell: Shell) -> None:
    flow, occasion = shell.play.data.flow, shell.play.occasion
    asked_about = flow.game

    def replace_it() -> None:
        if flow.game.key == asked_about.key:
            occasion.new_game()

    if asked_about.has_work and not asked_about.waits_when_left:
        question, yes = occasion.new_game_question(asked_about)
        together = asked_about.match.way.cast in (Cast.GROUP, Cast.TWO_SIDES)
        lobby = (tr("&Change players…"), shell.commands["set_up"].trigger) if together else None
        confirm(shell.window, question, yes, tr("&Keep playing"), replace_it, instead=lobby)
    else:
        replace_it()


def ask_to_give_up(shell: Shell) -> None:
    game = shell.play.data.flow.game
    match, question = game.match, tr("Give up and see the code?")
    if match.friends and len(match.seats) > 1:
        text = tr("Give up and see the code? {name} wins this game.")
        question = text.format(name=player_name(match.friends[0]))
    elif match.passes_the_screen and match.seat != match.seats[-1]:
        question = tr("Give up your turn? The code stays hidden until everyone has played.")
    _confirm_giving_up(shell, match, question, partial(shell.play.chooser.give_up, game))


def ask_to_give_up_for_good(shell: Shell, game: Game, then: Callable[[], None]) -> None:
    def give_up() -> None:
        shell.play.chooser.give_up(game, for_good=True)
        then()

    match = game.match
    name = shell.play.occasion_of(match).title_with_rules(match)
    _confirm_giving_up(shell, match, tr("Give up “{game}” for good?").format(game=name), give_up)


def _confirm_giving_up(shell: Shell, match: Match, question: str, act: Callable[[], None]) -> None:
    question = paragraph(question, shell.play.occasion_of(match).stakes(match))
    confirm(shell.window, question, tr("&Give up"), tr("&Keep playing"), act)
