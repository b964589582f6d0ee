"""An ending says in one line why it has so many stars."""

from bullscows_qt.text.language import tr

from .assessment import Assessment, Basis


def why_stars(assessment: Assessment) -> str:
    stars = assessment.stars
    if assessment.basis is Basis.HELPED:
        if stars:
            return tr("One star for your good choices before help.")
        return tr("Choices after help earn no stars.")
    if assessment.basis is Basis.LUCKY:
        if stars:
            return tr("Lucky! Too short to judge, but a good start.")
        return tr("Lucky! Too short to judge.")
    if assessment.basis is Basis.SHORT:
        return tr("Too short to judge, but a good start.") if stars else tr("Too short to judge.")
    if stars == 3:
        return tr("Your own choices, and hardly a guess wasted.")
    if stars == 2:
        return tr("Your own choices, but some could be better.")
    if stars and assessment.cracked:
        return tr("You cracked it yourself, with costly slips.")
    return tr("Some good choices, but costly slips.") if stars else tr("Too many costly slips.")
