"""A result as text that gives nothing away."""

from ... import APP_NAME
from ...game.ids import game_id
from ...game.match import Match, Outcome
from ...game.standing import Category, category
from .language import tr
from .match_wording import category_name, daily_name, difficulty_name
from .wording import rules_name


def share_text(match: Match) -> str:
    scores = (turn.score for turn in match.board.turns)
    rows = ["🐂" * bulls + "🐄" * cows or "➖" for bulls, cows in scores]
    title = f"{APP_NAME} · {shared_game_name(match)}"
    return "\n".join([title, result_line(match), *rows, how_to_play_it(), game_id(match)])


def shared_game_name(match: Match) -> str:
    origin, parts = match.setup.origin, [rules_name(match.rules)]
    if origin.daily:
        parts.append(daily_name(origin.daily))
    if origin.difficulty:
        text = tr("Puzzle: {difficulty}")
        parts.append(text.format(difficulty=difficulty_name(origin.difficulty)))
    return " · ".join(parts)


def result_line(match: Match) -> str:
    won = match.outcome is Outcome.WON
    if match.setup.origin.difficulty:
        result = tr("Solved") if won else tr("Not solved")
    else:
        result = tr("Cracked in {number}").format(number=match.moves) if won else tr("Not cracked")
    unaided = category(match) is Category.UNAIDED
    return result if unaided else f"{result} ({category_name(category(match))})"


def how_to_play_it() -> str:
    return tr("To play the same code, choose Play › Open an ID, and enter:")
