"""A rival cracks the code of a finished game, a guess at a time, and says why it plays each."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.players import Level
from bullscows_qt.play.computer import computer_guess
from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Code, Rules, Turn, score
from bullscows_qt.rules.known_words import with_known_words
from bullscows_qt.rules.verdicts import Grade, GradedTurn
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.rival_wording import rival_name
from bullscows_qt.text.tiles import row_badge
from bullscows_qt.text.wording import score_text

from .story import Story, picture


def real_rival(match: Match) -> tuple[Level, int] | None:
    """Give the level and the board of a rival that made guesses in the game itself."""
    seats = ((match.players[seat.player].level, seat.board) for seat in match.seats)
    return next(((level, b) for level, b in seats if level and match.boards[b].turns), None)


def rival_turns(
    rules: Rules, secret: Code, level: Level, progress: Progress = unwatched
) -> tuple[Turn, ...]:
    """Play the rival's whole game. It is told only the scores, and plays only known words."""
    win = Turn(secret, score(secret, secret))
    rules, turns = with_known_words(rules, (win,)), list[Turn]()
    while win not in turns:
        guess = computer_guess(rules, turns, level, 0, progress)
        turns.append(Turn(guess, score(secret, guess)))
    return tuple(turns)


def rival_story(level: Level, turn: GradedTurn, row: int) -> Story:
    grade, name = turn.grade, rival_name(level)
    outcome = tr_n(
        "It scores “{score}”, which leaves {n} code.",
        "It scores “{score}”, which leaves {n} codes.",
        turn.after,
    )
    text = paragraph(_why(level, grade, row), tr("That cracks it!") if turn.won else outcome)
    return Story(
        tr_n("Cracked in {n}", "Cracked in {n}", row + 1) if turn.won else name,
        tr("Row {number}").format(number=row + 1),
        text.format(name=name, score=score_text(turn.score), row=row_badge(grade.contradicts or 0)),
        (picture(tr("Played", "a guess"), grade, turn.score),),
        grade.codes,
    )


def _why(level: Level, grade: Grade, row: int) -> str:
    if not row:
        return tr("Nothing is known yet, so {name} just makes a start.")
    if grade.codes == (grade.guess,):
        return tr("Only one code fits every row, so {name} plays it.")
    if grade.contradicts is not None and level is Level.BEGINNER:
        return tr("{name} overlooks {row}, and plays a guess that cannot be the code.")
    if grade.contradicts is not None:
        return tr("{name} plays a guess that cannot win, to tell the codes apart.")
    if level is Level.PERFECT:
        return tr("{name} thinks ahead, and picks the code that should finish soonest.")
    if level is Level.FAIR:
        return tr("Of the codes that fit, {name} picks the one that should leave the fewest.")
    return tr("{name} picks any code that fits every row.")
