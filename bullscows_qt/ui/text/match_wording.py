"""Who is playing, and whose turn it is, in words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDateTime, QLocale

from ...game import ways
from ...game.daily import daily_number
from ...game.game import Game
from ...game.match import Match, Step
from ...game.players import Level, Player
from ...game.series import keeps_tally, tally
from ...game.setup import Difficulty
from ...game.standing import Category
from ...game.way import Way
from ...rules import Code, Rules, Turn
from .language import tr
from .wording import rows_text, score_text, spoken_code


def way_name(way: Way) -> str:
    return _way_words(way)[0]


def way_description(way: Way) -> str:
    return _way_words(way)[1]


def _way_words(way: Way) -> tuple[str, str]:
    duel = tr("Each side hides a code. Fewer guesses wins.")
    return {
        ways.SOLO: (tr("Alone"), tr("The computer hides a code, and you crack it.")),
        ways.COMPUTER_GUESSES: (
            tr("The computer breaks your code"),
            tr("You hide a code, and the computer cracks it."),
        ),
        ways.HELPER: (
            tr("Helper for a game played elsewhere"),
            tr("Enter your guesses and their scores, and ask for hints."),
        ),
        ways.DUEL_WITH_COMPUTER: (tr("Duel against the computer"), duel),
        ways.DUEL_WITH_FRIEND: (tr("Duel for two people or teams"), duel),
        ways.PARTY: (tr("Party"), tr("Two to eight players take turns at one code.")),
        ways.RACE: (
            tr("Race"),
            tr("Two to eight players each crack the same code, unseen. Fewest guesses wins."),
        ),
        ways.EVASIVE_HOST: (
            tr("Evasive host"),
            tr("The host keeps changing its code, but never lies."),
        ),
        ways.PUZZLE: (tr("Puzzle"), ""),
    }[way]


def is_plain_way(way: Way) -> bool:
    """The everyday game needs no name, and nobody in it needs telling whose turn it is."""
    return way is ways.SOLO


def game_name(match: Match) -> str:
    """What sets this game apart from an everyday one, if anything."""
    if day := match.setup.origin.daily:
        return daily_name(day)
    return "" if is_plain_way(match.way) else way_name(match.way)


def game_title(match: Match) -> str:
    """For a list of games."""
    if len(match.players) > 1:
        return ", ".join(map(player_name, match.players))
    return game_name(match) or way_name(match.way)


def started_text(game: Game) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(game.started))
    return QLocale().toString(when, QLocale.FormatType.ShortFormat)


def guess_counter(match: Match, board: int) -> str:
    """Empty unless that board is the one in play."""
    if match.step not in (Step.GUESS, Step.SCORE) or match.seat.board != board:
        return ""
    text = tr("Guess {number} of {limit}") if match.limit else tr("Guess {number}")
    return text.format(number=len(match.board.turns) + 1, limit=match.limit)


def progress_text(match: Match) -> str:
    score = "–".join(map(str, tally(match))) if keeps_tally(match) else ""
    return " · ".join(filter(None, (guess_counter(match, match.seat.board), score)))


def shown_code(view: Match, board: int) -> Code | None:
    return view.boards[board].answer if view.over else view.boards[board].secret


def code_line(view: Match, board: int) -> str:
    """The top of a board, for a screen reader."""
    code = shown_code(view, board)
    spoken = spoken_code(view.rules, code) if code else tr("hidden")
    return tr("Code: {code}. {counter}").format(code=spoken, counter=guess_counter(view, board))


def daily_name(day: date) -> str:
    return tr("Daily {number}").format(number=daily_number(day))


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.MEDIUM: tr("Medium"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def category_name(category: Category) -> str:
    return {
        Category.UNAIDED: tr("unaided"),
        Category.ASSISTED: tr("assisted"),
        Category.PRACTICE: tr("practice"),
        Category.REPLAYED: tr("replayed"),
    }[category]


def level_name(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.CAREFUL: tr("Careful"),
        Level.FAIR: tr("Fair"),
        Level.PERFECT: tr("Perfect"),
    }[level]


def player_name(player: Player) -> str:
    return tr("Computer") if player.is_computer else player.name or tr("You")


def entering(match: Match) -> str:
    """Who is to enter the guess: in a team, its members take turns."""
    player = match.player
    if not player.members:
        return player_name(player)
    member = player.members[(len(match.board.turns) + match.round) % len(player.members)]
    return tr("{member}, for {team}").format(member=member, team=player.name)


def conflict_text(match: Match, rows: Sequence[int]) -> str:
    if len(rows) == 1:
        text = tr("No code gives guess {rows} that score.")
    else:
        text = tr("The scores of guesses {rows} cannot all be true.")
    sentences = [text.format(rows=rows_text(rows))]
    if match.rules.words:
        sentences.append(tr("The cause may also be a word that is not in the list."))
    return " ".join([*sentences, tr("Choose a row to correct it.")])


def reveal_text(rules: Rules, secret: Code, wrong: dict[int, Turn], unlisted: bool) -> str:
    lines = [
        tr("Guess {number} should score {score}.").format(
            number=row + 1, score=score_text(turn.score)
        )
        for row, turn in wrong.items()
    ] or [tr("Every score is right.")]
    if unlisted:
        text = tr("{word} is not in the word list, which may be the cause: it cannot be found.")
        lines.append(text.format(word=rules.write(secret)))
    return "\n".join(lines)
