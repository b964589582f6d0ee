"""A result as text that gives nothing away."""

from ... import APP_NAME
from ...game.ids import game_id
from ...game.match import Match, Outcome
from ...game.standing import Category, category
from .language import tr
from .match_wording import category_name, daily_name, difficulty_name
from .wording import rules_name


def share_text(match: Match) -> str:
    origin, won = match.setup.origin, match.outcome is Outcome.WON
    title = [APP_NAME, rules_name(match.rules)]
    if origin.daily:
        title.append(daily_name(origin.daily))
    if origin.difficulty:
        title.append(
            tr("Puzzle: {difficulty}").format(difficulty=difficulty_name(origin.difficulty))
        )
        result = tr("Solved") if won else tr("Not solved")
    else:
        result = tr("Cracked in {number}").format(number=match.moves) if won else tr("Not cracked")
    if category(match) is not Category.UNAIDED:
        result += f" ({category_name(category(match))})"
    scores = (turn.score for turn in match.board.turns)
    marks = [("●" * bulls + "○" * cows).ljust(match.rules.length, "·") for bulls, cows in scores]
    return "\n".join([" · ".join(title), result, *marks, game_id(match)])
