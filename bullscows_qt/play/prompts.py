"""The prompt says whose turn it is and what they should do."""

from ..game.board import Scorer
from ..game.match import Match, Phase
from ..game.way import Cast, Extra
from ..rules import Refusal
from ..text.language import tr
from ..text.match_wording import (
    entering,
    is_last_guess,
    must_answer_a_crack,
    player_name,
)
from ..text.wording import (
    code_description,
    entry_refusal_text,
    secret_description,
    secret_refusal_text,
    spoken_code,
)
from .state import PlayState, Task, Tool


def typing_warning(state: PlayState) -> str:
    """This is said as soon as the row has a foreign letter, or a repeat that is forbidden."""
    try:
        state.rules.check_script(state.draft.symbols)
        state.rules.check_repeats(state.draft.symbols)
    except Refusal as refusal:
        return entry_refusal_text(state.rules, refusal)
    return ""


def prompt(state: PlayState, usual: str = "") -> str:
    """`usual` replaces the line that a lone player most often sees. It may have {code} in it."""
    view, task, code = state.view, state.task, code_description(state.rules)
    if state.entry.pencil:
        return {
            Tool.SYMBOL: tr("Pencil: type or click a symbol to mark it out, and again for in."),
            Tool.PLACE: tr("Pencil: click a played symbol, or choose a place and type one."),
            Tool.GROUP: tr("Pencil: pick some symbols. Enter notes that one of them is in."),
        }[state.entry.pencil]
    secret = secret_description(state.rules, view.setup.whole_list)
    if task is Task.HIDE_MASKED:
        host = view.boards[view.board_to_hide or 0].host or 0
        text = tr("{name}, hide a code while the others look away: {code}.")
        return text.format(name=player_name(view.players[host]), code=secret)
    if task is Task.HIDE:
        return tr("Hide a code for the computer: {code}.").format(code=secret)
    if task is Task.REVEAL:
        return tr("Enter the real code, to check each score against it.")
    if task is Task.SCORE:
        return _scoring(state).format(
            guess=spoken_code(state.rules, state.to_score or ()), code=code
        )
    if state.entry.row is not None:
        text = tr("Change guess {number}, then press Enter for its score.")
        return text.format(number=state.entry.row + 1)
    if state.entry.doubtful:
        return tr("No code fits. Choose a row, by click or Enter, to correct it.")
    if task is Task.WAIT and view.phase is Phase.SCORE:
        return tr("The host is scoring…")
    if task is Task.WAIT:
        return tr("The computer is guessing. Enter hurries it.")
    text = _guessing(view, None not in state.draft.cells) or usual or tr("Type or click {code}.")
    return text.format(code=code, name=entering(view))


def _scoring(state: PlayState) -> str:
    if state.entry.row is not None:
        return tr("What should {guess} score?")
    if not state.view.player.is_computer:
        return tr("What did {guess} score?")
    if state.view.moves:
        return tr("The computer guesses {guess}. Give its bulls, then its cows.")
    return tr("Think of {code}. Then score the computer's guess, {guess}.")


def _guessing(match: Match, full: bool) -> str:
    """Say what is special about this guess, if anything is."""
    last_chance, origin = must_answer_a_crack(match, match.seat.board), match.setup.origin
    if match.finisher:
        return tr("Just for fun: the result stands. Guess {code}.")
    if match.way.cast in (Cast.TWO_SIDES, Cast.GROUP):
        last, usual = (
            tr("{name}: last turn! Crack it to draw."),
            tr("{name}: your turn. Guess {code}."),
        )
        return last if last_chance else usual
    if match.allows(Extra.EDIT_GUESSES):
        return tr("Enter the guess that you played. Choose a row to change it.")
    if is_last_guess(match, match.seat.board):
        return tr("Last guess! Check it against every score.")
    if full:
        return tr("Press Enter or Guess to play it.")
    if len(match.players) > 1:
        return tr("Last turn! Crack it to draw.") if last_chance else tr("Your turn. Guess {code}.")
    if origin.practice:
        return tr("Practice: try another way, with {code}.")
    if match.board.scorer is Scorer.EVASIVE:
        return tr("The host dodges while it can. Corner it: {code}.")
    return ""


def refused_input_text(state: PlayState, refusal: Refusal) -> str:
    """Say why a key or a row was refused. A masked secret is never quoted."""
    wording = secret_refusal_text if state.task is Task.HIDE_MASKED else entry_refusal_text
    return wording(state.rules, refusal)
