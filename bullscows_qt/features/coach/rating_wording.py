"""Skill, luck and the puzzle rating, in a word or two."""

from bullscows_qt.play.grading.rating import THREE_STARS, TWO_STARS, Rating
from bullscows_qt.text.language import number, tr

_GOOD = 0.2


def skill_word(rating: Rating) -> str:
    if rating.cost is None:
        return tr("No choices to judge")
    words = (
        (0.005, tr("Perfect")),
        (THREE_STARS, tr("Excellent")),
        (_GOOD, tr("Good")),
        (TWO_STARS, tr("Getting there")),
    )
    return next((word for most, word in words if rating.cost <= most), tr("Room to grow"))


def luck_word(rating: Rating) -> str:
    words = (
        (1.5, tr("Very lucky")),
        (0.5, tr("Lucky")),
        (-0.5, tr("About even")),
        (-1.5, tr("Unlucky")),
    )
    return next((word for least, word in words if rating.luck >= least), tr("Very unlucky"))


def signed(change: float) -> str:
    return ("−" if round(change) < 0 else "+") + number(abs(round(change)))


def rating_move_text(before: float, after: float, provisional: bool) -> str:
    text = tr("Puzzle rating: {rating} ({change})")
    if provisional:
        text += "\n" + tr("Provisional: it moves a lot at first.")
    return text.format(rating=number(round(after)), change=signed(round(after) - round(before)))


def provisional_text() -> str:
    return tr("The first few puzzles move it a lot, while the game finds your level.")
