"""An ending gives one tip."""

from collections.abc import Callable

from bullscows_qt.game.match import Match
from bullscows_qt.game.presets import smaller_preset
from bullscows_qt.game.starting import solo
from bullscows_qt.play.grading.assessment import costliest_slip
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Rules
from bullscows_qt.rules.verdicts import Cause, Grade
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr, tr_n

from .review_wording import symbols_text


def tip(play: Play, match: Match, review: Callable[[], None]) -> Advice | None:
    """After a loss, offer something easier. Otherwise point to the guess that cost the most."""
    if match.is_lone_loss and (smaller := smaller_preset(match.rules)):
        text = tr("A smaller code is a good way to learn the tricks.")
        offer = tr("Try a smaller one ›"), lambda: play.chooser.deal(solo(smaller))
        return Advice(tr("Everyone misses some"), text, offer=offer)
    now = play.judge.now
    if not now or not shows_judgement(match):
        return None
    # The tip keeps to what the stars were given for.
    any_slip = play.occasion_of(match).judges_skill(match)
    among = [i for i, row in enumerate(now.rows) if any_slip or row.grade.contradicts is not None]
    if (costliest := costliest_slip(match, now.board, now.rows, among)) is None:
        return None
    text = _advice(match.rules_of(now.board), costliest, now.rows[costliest].grade)
    return Advice(tr("One thing to try"), text, offer=(tr("See why ›"), review))


def _advice(rules: Rules, row: int, grade: Grade) -> str:
    """Say what went wrong in a slip, and what to do next time."""
    never_hidden = (
        tr("Guess {number} is not on the list, so it could not win. Try the list's words first.")
        if rules.hides_own_words
        else tr("Guess {number} was too rare a word to be the code. Try familiar words first.")
    )
    fits = (
        never_hidden
        if grade.contradicts is None
        else tr(
            "Guess {number} contradicted guess {other}, so it could not win. Check each guess "
            "against the scores above it."
        )
    )
    one_left = (
        tr("Only one code was left at guess {number}. Near the end, stop and work it out.")
        if row
        else tr("Only one word on the list has that many letters. Count them before you guess.")
    )
    text = {
        Cause.MISSED_LAST_CODE: one_left,
        Cause.SCORE_KNOWN: tr(
            "Guess {number} could get only one score. Try a new symbol, or move one to a new place."
        ),
        Cause.CANNOT_WIN: fits,
        Cause.KNOWN_OUT: tr(
            "Guess {number} used {symbols}, already ruled out. Use Pencil to keep track."
        ),
        Cause.KNOWN_PLACE: tr(
            "Guess {number} tested a bull that was already certain. Use that place for a new test."
        ),
        Cause.KNOWN_TOTAL: tr(
            "Guess {number} could tell only about places. Swap in something that you are unsure of."
        ),
        Cause.FEW_SCORES: tr_n(
            "Guess {number} could get only {n} different score. Look for a guess whose score is "
            "harder to predict.",
            "Guess {number} could get only {n} different scores. Look for a guess whose score is "
            "harder to predict.",
            len(grade.split),
        ),
        Cause.BIG_GROUP: tr_n(
            "Guess {number} risked leaving {n} code. Ask what its worst score would tell you.",
            "Guess {number} risked leaving {n} codes. Ask what its worst score would tell you.",
            max(grade.split.values()),
        ),
    }.get(
        grade.cause, tr("Guess {number} left codes that are hard to tell apart. Think one ahead.")
    )
    return text.format(
        number=row + 1,
        other=(grade.contradicts or 0) + 1,
        symbols=symbols_text(rules, grade.symbols),
    )
