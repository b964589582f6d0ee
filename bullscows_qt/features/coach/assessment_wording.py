"""Skill and luck are each told in a word or two."""

from bullscows_qt.play.grading.assessment import THREE_STARS, TWO_STARS, Assessment
from bullscows_qt.text.language import tr

_GOOD = 0.2


def skill_word(assessment: Assessment) -> str:
    if assessment.cost is None:
        return tr("No choices to judge")
    words = (
        (0.005, tr("Perfect")),
        (THREE_STARS, tr("Excellent")),
        (_GOOD, tr("Good")),
        (TWO_STARS, tr("Getting there")),
    )
    return next((word for most, word in words if assessment.cost <= most), tr("Room to grow"))


def luck_word(assessment: Assessment) -> str:
    words = (
        (1.5, tr("Very lucky")),
        (0.5, tr("Lucky")),
        (-0.5, tr("About even")),
        (-1.5, tr("Unlucky")),
    )
    return next((word for least, word in words if assessment.luck >= least), tr("Very unlucky"))
