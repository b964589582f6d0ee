"""Skill and luck, in a word or two."""

from ...game.rating import THREE_STARS, TWO_STARS, Rating
from .language import tr


def skill_word(rating: Rating) -> str:
    if rating.cost is None:
        return tr("No choices to judge")
    words = ((0.005, tr("Perfect")), (THREE_STARS, tr("Excellent")), (TWO_STARS, tr("Good")))
    return next((word for most, word in words if rating.cost <= most), tr("Room to grow"))


def luck_word(rating: Rating) -> str:
    words = ((1.5, tr("Very lucky")), (0.5, tr("Lucky")), (-0.5, tr("Even")), (-1.5, tr("Unlucky")))
    return next((word for least, word in words if rating.luck >= least), tr("Very unlucky"))
