"""These sentences tell of grades, skill and luck. Nothing here names the better guess."""

from collections.abc import Iterable, Sequence

from bullscows_qt.play.grading.assessment import THREE_STARS, TWO_STARS, Assessment, Basis
from bullscows_qt.rules import Rules, Turn, score
from bullscows_qt.rules.verdicts import Cause, Grade, GradedTurn, Verdict
from bullscows_qt.text.joining import listed, paragraph
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.wording import score_text, symbol_name

_NOTHING = 0.005
"""Anything less than this rounds to 0.00."""
_GOOD = 0.2


def verdict_text(grade: Grade, won: bool = False) -> str:
    """Sum up a grade, as in “A slip: it asked too little”."""
    if grade.verdict is Verdict.PERFECT:
        text = {
            Cause.ANY_OPENING: tr("Any opening is as good"),
            Cause.FOUND_LAST_CODE: tr("Found the only code left"),
        }.get(grade.cause, tr("Best move") if grade.exact else tr("Looks best"))
    elif won:
        text = tr("It won, though {fault}").format(fault=_fault(grade))
    else:
        text = {
            Verdict.CLOSE: tr("Good, but {fault}"),
            Verdict.FAIR: tr("A slip: {fault}"),
            Verdict.COSTLY: tr("A big slip: {fault}"),
        }[grade.verdict].format(fault=_fault(grade))
    proven = grade.exact or grade.cause is Cause.ANY_OPENING
    return text if proven else tr("{verdict} (estimate)").format(verdict=text)


def _fault(grade: Grade) -> str:
    if grade.cause is Cause.CANNOT_WIN and grade.contradicts is not None:
        return tr("it contradicted guess {number}").format(number=grade.contradicts + 1)
    if grade.cause is Cause.FEW_SCORES and grade.verdict is Verdict.CLOSE:
        return tr("it could have asked more")
    return {
        Cause.MISSED_LAST_CODE: tr("only one code was left"),
        Cause.SCORE_KNOWN: tr("it could tell nothing new"),
        Cause.CANNOT_WIN: tr("it could not be the code"),
        Cause.FEW_SCORES: tr("it asked too little"),
        Cause.BIG_GROUP: tr("it risked leaving more"),
        Cause.SLOWER_FINISH: tr("another guess tends to finish sooner"),
    }.get(grade.cause, tr("it tested what was known"))


def fitted_text(grade: Grade, row: int) -> str:
    text = tr_n(
        "Before guess {number}: {n} possible code",
        "Before guess {number}: {n} possible codes",
        grade.before,
    )
    return text.format(number=row + 1)


def cause_text(rules: Rules, turns: Sequence[Turn], grade: Grade) -> str:
    """Give the reasons for the verdict. `turns` need only go as far as the guess."""
    cause, split, better = grade.cause, grade.split, grade.best_split
    sentences = [_facts(rules, grade)]
    if cause in (Cause.MISSED_LAST_CODE, Cause.CANNOT_WIN):
        sentences.append(_why_not_the_code(turns, grade))
    if cause is Cause.CANNOT_WIN:
        sentences.append(tr("A better guess had a 1 in {codes} chance of winning at once."))
    elif cause in (Cause.KNOWN_OUT, Cause.KNOWN_PLACE, Cause.KNOWN_TOTAL):
        sentences.append(_fewer_scores(grade) if len(split) < len(better) else _bigger_group(grade))
    return paragraph(*sentences).format(
        codes=number(grade.before),
        better_scores=len(better),
        worst=number(max(split.values())),
        better_worst=number(max(better.values())),
        score=score_text(next(iter(split))),
        total=sum(next(iter(split))),
        symbols=symbols_text(rules, grade.symbols),
    )


def _facts(rules: Rules, grade: Grade) -> str:
    return {
        Cause.ANY_OPENING: tr(
            "Nothing is known yet, so every first guess splits the codes in the same way."
        ),
        Cause.FOUND_LAST_CODE: tr("Only one code was still possible, and this was it."),
        Cause.TELLS_ALL_APART: tr(
            "Each possible code would give it a different score, so its score was sure to show "
            "which was right."
        ),
        Cause.BEST_TEST: tr_n(
            "It does not fit every score, but it is a fine test. It can get {n} different score, "
            "and leave at most {worst} of the {codes} codes.",
            "It does not fit every score, but it is a fine test. It can get {n} different scores, "
            "and leave at most {worst} of the {codes} codes.",
            len(grade.split),
        ),
        Cause.BEST: tr_n(
            "It fits every score so far, and it is a fine test too. It can get {n} different "
            "score, and leave at most {worst} of the {codes} codes.",
            "It fits every score so far, and it is a fine test too. It can get {n} different "
            "scores, and leave at most {worst} of the {codes} codes.",
            len(grade.split),
        ),
        Cause.MISSED_LAST_CODE: tr("Only one code was still possible, and this was not it."),
        Cause.SCORE_KNOWN: tr(
            "Every possible code would give it the same score ({score}), so it could rule out "
            "none of them."
        ),
        Cause.CANNOT_WIN: tr("It had no chance of winning."),
        Cause.KNOWN_OUT: tr("It used {symbols}, which no possible word had.")
        if rules.words
        else tr("It used {symbols}, which the earlier scores had already ruled out."),
        Cause.KNOWN_PLACE: tr("It kept {symbols} in place, where a bull was already certain."),
        Cause.KNOWN_TOTAL: tr(
            "Its bulls and cows were sure to add up to {total}, so only the bulls could be news."
        ),
        Cause.FEW_SCORES: paragraph(
            _fewer_scores(grade), tr("More scores split the codes into smaller groups.")
        ),
        Cause.BIG_GROUP: _bigger_group(grade),
        Cause.SLOWER_FINISH: tr(
            "It could get as many scores as a better guess, but on average the codes that it "
            "leaves take longer to tell apart."
        ),
    }[grade.cause]


def _fewer_scores(grade: Grade) -> str:
    return tr_n(
        "It could get {n} different score, where a better guess could get {better_scores}.",
        "It could get {n} different scores, where a better guess could get {better_scores}.",
        len(grade.split),
    )


def _bigger_group(grade: Grade) -> str:
    return tr_n(
        "At worst it would leave {n} code, and a better guess only {better_worst}.",
        "At worst it would leave {n} codes, and a better guess only {better_worst}.",
        max(grade.split.values()),
    )


def _why_not_the_code(turns: Sequence[Turn], grade: Grade) -> str:
    if grade.contradicts is None:
        return tr("It fits the scores, but the game hides only familiar words.")
    turn = turns[grade.contradicts]
    text = tr("Had it been the code, guess {number} would have scored “{would}”, not “{did}”.")
    would, did = score_text(score(grade.guess, turn.guess)), score_text(turn.score)
    return text.format(number=grade.contradicts + 1, would=would, did=did)


def advice(rules: Rules, row: int, grade: Grade) -> str:
    """Say what went wrong in a slip, and what to do next time."""
    fits = (
        tr("Guess {number} was too rare a word to be the code. Try familiar words first.")
        if grade.contradicts is None
        else tr(
            "Guess {number} contradicted guess {other}, so it could not win. Check each guess "
            "against the scores above it."
        )
    )
    text = {
        Cause.MISSED_LAST_CODE: tr(
            "Only one code was left at guess {number}. Near the end, stop and work it out."
        ),
        Cause.SCORE_KNOWN: tr(
            "Guess {number} could get only one score. Try a new symbol, or move one to a new place."
        ),
        Cause.CANNOT_WIN: fits,
        Cause.KNOWN_OUT: tr(
            "Guess {number} used {symbols}, already ruled out. Use the notes to keep track."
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


def comparison_text(tried: Grade, played: Grade, row: int) -> str:
    """Say how another guess compares with the one that was played."""
    saved, proven = tried.saves_over(played), tried.exact and played.exact
    if tried.guess == played.guess:
        text = tr("That is guess {number} itself")
    elif abs(saved) < 1e-9:
        text = tr("As good as guess {number}") if proven else tr("Looks as good as guess {number}")
    elif saved > 0:
        text = (
            tr("Better than guess {number}!") if proven else tr("Looks better than guess {number}")
        )
    else:
        text = (
            tr("Weaker than guess {number}") if proven else tr("Looks weaker than guess {number}")
        )
    return text.format(number=row + 1)


def cost_text(grade: Grade) -> str:
    if grade.verdict is Verdict.PERFECT:
        return tr("The choice cost nothing.")
    text = tr("On average this choice makes the game {cost} guesses longer.")
    return text.format(cost=number(max(grade.cost, 0.01), 2))


def luck_text(luck: float) -> str:
    if abs(luck) < _NOTHING:
        return tr("Luck made no difference.")
    text = tr("Good luck saved {luck}.") if luck > 0 else tr("Bad luck added {luck}.")
    return text.format(luck=number(abs(luck), 2))


def totals_text(rows: Sequence[GradedTurn], with_luck: bool) -> str:
    """An average is over hidden codes, and so means nothing where the scores are not by chance."""
    cost, exact = sum(row.grade.cost for row in rows), all(row.exact for row in rows)
    sentences = [
        tr("Perfect play averages {average} guesses.")
        if exact
        else tr("Good play needs about {average} guesses."),
        tr("The choices added {cost}.") if cost >= _NOTHING else tr("The choices added nothing."),
        luck_text(sum(row.luck for row in rows)),
    ]
    return paragraph(*sentences if with_luck else sentences[1:2]).format(
        average=number(rows[0].grade.expected, 2), cost=number(cost, 2)
    )


def skill_word(assessment: Assessment) -> str:
    if assessment.cost is None:
        return tr("With help") if assessment.basis is Basis.HELPED else tr("Not judged")
    words = (
        (_NOTHING, tr("Perfect")),
        (THREE_STARS, tr("Excellent")),
        (_GOOD, tr("Good")),
        (TWO_STARS, tr("Getting there")),
    )
    return next((word for most, word in words if assessment.cost <= most), tr("Room to grow"))


def luck_word(luck: float) -> str:
    words = (
        (1.5, tr("Very lucky")),
        (0.5, tr("Lucky")),
        (-0.5, tr("About even")),
        (-1.5, tr("Unlucky")),
    )
    return next((word for least, word in words if luck >= least), tr("Very unlucky"))


def symbols_text(rules: Rules, symbols: Iterable[int]) -> str:
    return listed([symbol_name(rules, symbol) for symbol in symbols])
