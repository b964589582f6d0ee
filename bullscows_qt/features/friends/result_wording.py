"""This module writes a result as text that gives nothing away."""

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.standing import Category, category
from bullscows_qt.rules import Score
from bullscows_qt.text.language import app_name, tr, tr_n
from bullscows_qt.text.match_wording import category_name, difficulty_name, way_name
from bullscows_qt.text.wording import rules_name, short_score

from ..daily.daily_wording import daily_name


def share_text(match: Match) -> str:
    rows = [_row(turn.score) for turn in match.board.turns]
    title = f"{app_name()} · {shared_game_name(match)}"
    return "\n".join([title, result_line(match), *rows, how_to_play_it(), game_id(match)])


def _row(score: Score) -> str:
    animals = "🐂" * score.bulls + ("❔" if score.bulls_only else "🐄" * score.cows) or "➖"
    return f"{short_score(score)} {animals}".lstrip()


def shared_game_name(match: Match) -> str:
    origin, parts = match.setup.origin, [rules_name(match.rules)]
    if origin.daily:
        parts.append(daily_name(origin.daily))
    if origin.difficulty:
        text = tr("Puzzle: {difficulty}")
        parts.append(text.format(difficulty=difficulty_name(origin.difficulty)))
    elif match.way.one_try:
        parts.append(way_name(match.way))
    return " · ".join(parts)


def result_line(match: Match) -> str:
    won = match.outcome is Outcome.WON
    if match.way.one_try:
        result = tr("Solved") if won else tr("Not solved")
    else:
        result = tr_n("Cracked in {n}", "Cracked in {n}", match.moves) if won else tr("Not cracked")
    unaided = category(match) is Category.UNAIDED
    return result if unaided else f"{result} ({category_name(category(match))})"


def how_to_play_it() -> str:
    return tr("To play the same code, paste this on the Play page:")
