"""These sentences say why a hint was chosen."""

from typing import TYPE_CHECKING

from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import number, tr, tr_n

if TYPE_CHECKING:
    from bullscows_qt.engine import Hint


def hint_title(strategy: Strategy, hint: "Hint") -> str:
    if strategy is Strategy.PERFECT:
        return tr("Perfect guess") if hint.exact else tr("Best guess found")
    return tr("Knuth's guess") if strategy is Strategy.KNUTH else tr("Hint")


def hint_reason(strategy: Strategy, hint: "Hint", opening: bool, left: int = 0) -> str:
    """`left` is the guesses before the limit, for a hint that was chosen to finish within them."""
    if hint.remaining == 1:
        return tr("This is the only code that fits every score.")
    if strategy is Strategy.FAIR:
        sentences = [_fair(hint, opening)]
    elif left and not (hint.total and hint.cracked == hint.remaining):
        sentences = _in_time(hint, left)
    else:
        sentences = _perfect(hint) if strategy is Strategy.PERFECT else _knuth(hint)
    return paragraph(*sentences).format(
        cracked=number(hint.cracked or 0),
        left=number(hint.average_left, 1 if hint.average_left < 100 else 0),
        most=number(hint.most_left),
        guesses=number((hint.total or 0) / hint.remaining, 2),
    )


def _fair(hint: "Hint", opening: bool) -> str:
    if not hint.exact:
        return tr_n(
            "This guess fits every score so far, and leaves {left} of the {n} code standing on "
            "average. It is an estimate of the best: there are too many codes to try them all.",
            "This guess fits every score so far, and leaves {left} of the {n} codes standing on "
            "average. It is an estimate of the best: there are too many codes to try them all.",
            hint.remaining,
        )
    if opening:
        return tr_n(
            "No opening leaves fewer codes standing: {left} of {n} on average.",
            "No opening leaves fewer codes standing: {left} of {n} on average.",
            hint.remaining,
        )
    return tr_n(
        "This guess fits every score so far. On average it leaves {left} of the {n} code "
        "standing, the fewest of any that fit.",
        "This guess fits every score so far. On average it leaves {left} of the {n} codes "
        "standing, the fewest of any that fit.",
        hint.remaining,
    )


def _knuth(hint: "Hint") -> list[str]:
    sentences = [
        tr_n(
            "Whatever it scores, at most {most} of the {n} code will be left.",
            "Whatever it scores, at most {most} of the {n} codes will be left.",
            hint.remaining,
        )
    ]
    if not hint.exact:
        sentences.append(tr("It is an estimate of the best: there are too many to try them all."))
    elif hint.fits:
        sentences.append(tr("No guess promises fewer."))
    if not hint.fits:
        sentences.append(tr("It cannot be the answer, but it tells the codes apart better."))
    return sentences


def _in_time(hint: "Hint", left: int) -> list[str]:
    if left == 1:
        return [
            tr_n(
                "This is your last guess, so it must be one that could win. It is the {n} code "
                "that fits.",
                "This is your last guess, so it must be one that could win. It is one of the {n} "
                "codes that fit.",
                hint.remaining,
            )
        ]
    sentences = [
        tr_n(
            "With {n} guess left, what matters is finishing in time.",
            "With {n} guesses left, what matters is finishing in time.",
            left,
        )
    ]
    if hint.cracked == hint.remaining:
        text = tr_n(
            "Starting with this one, you can crack the {n} code before the limit.",
            "Starting with this one, you can crack any of the {n} codes before the limit.",
            hint.remaining,
        )
        return [*sentences, text]
    return [
        *sentences,
        tr_n(
            "Starting with this one, you can crack {cracked} of the {n} code before the limit.",
            "Starting with this one, you can crack {cracked} of the {n} codes before the limit.",
            hint.remaining,
        ),
        tr("No guess gives a better chance.")
        if hint.exact
        else tr("There was no time to prove that no guess does better."),
    ]


def _perfect(hint: "Hint") -> list[str]:
    if not hint.exact:
        sentences = [
            tr_n(
                "It leaves {left} of the {n} code standing on average.",
                "It leaves {left} of the {n} codes standing on average.",
                hint.remaining,
            ),
            tr("There was no time to prove that no guess does better."),
        ]
        return sentences + (
            [] if hint.fits else [tr("It cannot be the answer, but it tells you much.")]
        )
    sentences = [tr("From here, perfect play takes {guesses} more guesses on average.")]
    if hint.fits:
        return [*sentences, tr("No guess does better, and this one could be the answer.")]
    return [
        *sentences,
        tr_n(
            "This one cannot be the answer, but it splits the {n} code so well that you finish "
            "sooner than with any that could.",
            "This one cannot be the answer, but it splits the {n} codes so well that you finish "
            "sooner than with any that could.",
            hint.remaining,
        ),
    ]
