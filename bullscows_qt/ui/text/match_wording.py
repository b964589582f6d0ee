"""Who is playing, whose turn it is and how it ended, in words."""

from collections.abc import Sequence
from datetime import date

from ...game.daily import daily_number
from ...game.match import Match, Outcome
from ...game.players import Level, Player
from ...game.series import goes_on, tally, winner
from ...game.setup import Difficulty, Mode
from ...game.standing import Record
from ...rules import Code, Rules, Turn
from .language import tr
from .wording import rows_text, score_text, spoken_code


def mode_name(mode: Mode) -> str:
    return {
        Mode.SOLO: tr("Alone"),
        Mode.COMPUTER: tr("The computer breaks your code"),
        Mode.HELPER: tr("Helper for a game played elsewhere"),
        Mode.DUEL: tr("Duel against the computer"),
        Mode.VERSUS: tr("Duel for two people or teams"),
        Mode.PARTY: tr("Party"),
        Mode.EVASIVE: tr("Evasive host"),
        Mode.PUZZLE: tr("Puzzle"),
    }[mode]


def game_name(match: Match) -> str:
    """What sets this game apart from an everyday one, if anything."""
    if day := match.setup.origin.daily:
        return daily_name(day)
    return "" if match.mode is Mode.SOLO else mode_name(match.mode)


def daily_name(day: date) -> str:
    return tr("Daily {number}").format(number=daily_number(day))


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.MEDIUM: tr("Medium"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def record_name(record: Record) -> str:
    return {
        Record.UNAIDED: tr("unaided"),
        Record.ASSISTED: tr("assisted"),
        Record.PRACTICE: tr("practice"),
        Record.REPLAYED: tr("replayed"),
    }[record]


def level_name(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.CAREFUL: tr("Careful"),
        Level.FAIR: tr("Fair"),
        Level.PERFECT: tr("Perfect"),
    }[level]


def player_name(player: Player) -> str:
    return tr("Computer") if player.level else player.name or tr("You")


def player_board(match: Match) -> int:
    """The board that the person at the keyboard is working on. Against the computer, their own."""
    return 0 if match.mode is Mode.DUEL else match.seat.board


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


def ending_title(match: Match) -> str:
    if match.outcome is Outcome.ABANDONED:
        return tr("Left unfinished")
    if match.mode is Mode.PUZZLE:
        return tr("Solved") if match.outcome is Outcome.WON else tr("Not this time")
    if len(match.setup.players) > 1:
        won = winner(match)
        if won is None:
            return tr("Nobody cracked it") if match.mode is Mode.PARTY else tr("A draw")
        player = match.setup.players[won]
        if player.level:
            return tr("The computer wins")
        return tr("{name} wins").format(name=player.name) if player.name else tr("You win")
    if match.outcome is not Outcome.WON:
        return tr("Out of guesses") if match.outcome is Outcome.LOST else tr("Not this time")
    text = (
        tr("The computer cracked it in {number}")
        if match.player.level
        else tr("Cracked in {number}")
    )
    return text.format(number=match.moves)


def ending_detail(match: Match) -> str:
    sentences = [_what_happened(match)]
    if match.setup.best_of > 1:
        text = (
            tr("The series stands at {one}–{other}.")
            if goes_on(match)
            else tr("The series ends {one}–{other}.")
        )
        sentences.append(text.format(one=tally(match)[0], other=tally(match)[1]))
    return " ".join([*filter(None, sentences), tr("Press Enter to go on.")])


def _what_happened(match: Match) -> str:
    cracked = [board for board in match.boards if board.cracked]
    if len(cracked) > 1:
        return tr("Both codes fell in round {number}.").format(number=len(match.board.turns))
    secret = match.boards[player_board(match)].secret
    if len(match.setup.players) > 1 and cracked:
        return tr("Cracked at guess {number}.").format(number=len(cracked[0].turns))
    if not cracked and secret and match.mode is not Mode.VERSUS:
        text = (
            tr("One code that fits is {code}.")
            if match.mode is Mode.EVASIVE
            else tr("The code was {code}.")
        )
        return text.format(code=spoken_code(match.rules, secret))
    if not cracked or match.mode in (Mode.COMPUTER, Mode.HELPER):
        return ""
    if match.setup.origin.replayed:
        return tr("You had met this code before, so it is counted apart.")
    if match.setup.origin.practice:
        return tr("That was practice, so your record stays as it was.")
    if match.hinted_at:
        return tr("Well done, with %n hint(s).", None, len(match.hinted_at))
    return tr("Well done.") if match.aided else tr("Well done, and all by yourself.")
