"""The line that says whose turn it is and what they should do."""

from ...game.daily import daily_number
from ...game.draft import Draft
from ...game.match import Match, Step
from ...game.setup import Mode
from ..control.hand import Hand, Task
from .language import tr
from .match_wording import difficulty_name, entering, player_name
from .wording import code_description, spoken_code


def prompt(match: Match, hand: Hand, draft: Draft, stuck: bool) -> str:
    """`stuck` says that the scores conflict."""
    code, task = code_description(match.rules), hand.task
    if task is Task.HIDE_MASKED:
        host = match.boards[match.unhidden or 0].host or 0
        text = tr("{name}, hide a code while the others look away: {code}.")
        return text.format(name=player_name(match.setup.players[host]), code=code)
    if task is Task.HIDE:
        return tr("Hide a code for the computer: {code}.").format(code=code)
    if task is Task.REVEAL:
        return tr("Enter the real code, to check each score against it.")
    if task is Task.SCORE:
        return _scoring(match, hand)
    if hand.row is not None:
        return tr("Change guess {number}, then press Enter for its score.").format(
            number=hand.row + 1
        )
    if stuck:
        return tr("No code fits. Choose a row, by click or Enter, to correct it.")
    if task is Task.WAIT:
        scoring = match.step is Step.COMPUTER_SCORE
        return (
            tr("The host is scoring…")
            if scoring
            else tr("The computer is guessing. Enter hurries it.")
        )
    return _guessing(match, None not in draft.cells).format(code=code, name=entering(match))


def _scoring(match: Match, hand: Hand) -> str:
    if hand.row is not None:
        text = tr("What should {guess} score?")
    elif match.mode is Mode.HELPER:
        text = tr("What did {guess} score?")
    elif match.moves:
        text = tr("The computer guesses {guess}. Give its bulls, then its cows.")
    else:
        text = tr("Think of {code}. Then score the computer's guess, {guess}.")
    guess = spoken_code(match.rules, hand.to_score or ())
    return text.format(guess=guess, code=code_description(match.rules))


def _guessing(match: Match, full: bool) -> str:
    last_chance = any(board.cracked for board in match.boards)
    if match.mode in (Mode.VERSUS, Mode.PARTY):
        return (
            tr("{name}: last turn! Crack it to draw.")
            if last_chance
            else tr("{name}: your turn. Guess {code}.")
        )
    if match.mode is Mode.HELPER:
        return tr("Enter the guess that you played. Choose a row to change it.")
    if full:
        return tr("Press Enter or Guess to play it.")
    if match.mode is Mode.DUEL:
        return tr("Last turn! Crack it to draw.") if last_chance else tr("Your turn. Guess {code}.")
    if difficulty := match.setup.origin.difficulty:
        text = tr("{difficulty} puzzle: just one code fits these scores. You have one try.")
        return text.format(difficulty=difficulty_name(difficulty))
    if day := match.setup.origin.daily:
        return tr("Daily {number}: guess {code}.").format(number=daily_number(day), code="{code}")
    if match.setup.origin.practice:
        return tr("Practice: try another way, with {code}.")
    if match.mode is Mode.EVASIVE:
        return tr("The host dodges while it can. Corner it: {code}.")
    return tr("Crack the code: type or click {code}.")
