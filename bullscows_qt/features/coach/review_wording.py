"""These sentences tell of grades, skill and luck. Nothing here names the better guess."""

from collections.abc import Iterable, Sequence

from bullscows_qt.play.grading.assessment import THREE_STARS, TWO_STARS, Assessment, Basis
from bullscows_qt.rules import Rules, Turn, score
from bullscows_qt.rules.verdicts import Cause, Grade, GradedTurn, Verdict, lacks_scores
from bullscows_qt.text.joining import listed, paragraph
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.tiles import row_badge, tiles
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
        return tr("The winning guess")
    else:
        text = {
            Verdict.CLOSE: tr("Good, but {fault}"),
            Verdict.FAIR: tr("A slip: {fault}"),
            Verdict.COSTLY: tr("A big slip: {fault}"),
        }[grade.verdict].format(fault=_fault(grade))
    proven = grade.exact or grade.cause is Cause.ANY_OPENING
    return text if proven else tr("{verdict} (estimate)").format(verdict=text)


def short_verdict(turn: GradedTurn) -> str:
    if turn.won and turn.grade.verdict is not Verdict.PERFECT:
        return tr("It won")
    if turn.grade.cause is Cause.ANY_OPENING:
        return tr("Opening")
    return {
        Verdict.PERFECT: tr("Best move") if turn.grade.exact else tr("Looks best"),
        Verdict.CLOSE: tr("Good"),
        Verdict.FAIR: tr("A slip"),
        Verdict.COSTLY: tr("A big slip"),
    }[turn.grade.verdict]


def _fault(grade: Grade) -> str:
    if grade.cause is Cause.CANNOT_WIN and grade.contradicts is not None:
        return tr("it contradicted row {number}").format(number=grade.contradicts + 1)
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


def cause_text(rules: Rules, turns: Sequence[Turn], grade: Grade) -> str:
    """Give the reason for the verdict in two sentences. `turns` need only reach the guess."""
    return paragraph(*_reason(rules, turns, grade)).format(
        codes=number(grade.before),
        better_scores=len(grade.best_split),
        worst=number(max(grade.split.values())),
        better_worst=number(max(grade.best_split.values())),
        total=sum(next(iter(grade.split))),
        symbols=tiles(grade.symbols),
    )


def _reason(rules: Rules, turns: Sequence[Turn], grade: Grade) -> tuple[str, str]:
    by_scores = lacks_scores(grade.split, grade.best_split)
    coarser = _fewer_scores(grade) if by_scores else _bigger_group(grade)
    fine_test = tr_n(
        "It could get {n} different score, and leave at most {worst} of the {codes} codes.",
        "It could get {n} different scores, and leave at most {worst} of the {codes} codes.",
        len(grade.split),
    )
    one_left = tr("Only one code was still possible.")
    return {
        Cause.ANY_OPENING: (tr("Nothing was known yet."), tr("Every first guess asks as much.")),
        Cause.FOUND_LAST_CODE: (one_left, tr("This guess was the right one.")),
        Cause.TELLS_ALL_APART: (
            tr("Each code that was left would give this guess a different score."),
            tr("So its score was sure to show which was right."),
        ),
        Cause.BEST_TEST: (tr("This guess could not win, but it was a fine test."), fine_test),
        Cause.BEST: (tr("This guess fitted every row, and was a fine test too."), fine_test),
        Cause.MISSED_LAST_CODE: (one_left, _why_not_the_code(rules, turns, grade)),
        Cause.SCORE_KNOWN: (
            tr("Every code that was left would give this guess the same score."),
            tr("So it could rule out none of them."),
        ),
        Cause.CANNOT_WIN: (
            _why_not_the_code(rules, turns, grade),
            tr("A better guess had a 1 in {codes} chance of winning at once."),
        ),
        Cause.KNOWN_OUT: (
            tr("This guess used {symbols}, which no code that was left had."),
            coarser,
        ),
        Cause.KNOWN_PLACE: (
            tr("It kept {symbols} in place, where a bull was already certain."),
            coarser,
        ),
        Cause.KNOWN_TOTAL: (
            tr(
                "Its bulls and cows were sure to add up to {total}, so only the bulls could be "
                "news."
            ),
            coarser,
        ),
        Cause.FEW_SCORES: (coarser, tr("More scores split the codes into smaller groups.")),
        Cause.BIG_GROUP: (
            _bigger_group(grade),
            tr("A good guess tells a lot, whatever it scores."),
        ),
        Cause.SLOWER_FINISH: (
            tr("This guess could get as many scores as a better one."),
            tr("But the codes that it leaves take longer to tell apart."),
        ),
    }[grade.cause]


def _fewer_scores(grade: Grade) -> str:
    return tr_n(
        "This guess could get {n} different score, and a better one {better_scores}.",
        "This guess could get {n} different scores, and a better one {better_scores}.",
        len(grade.split),
    )


def _bigger_group(grade: Grade) -> str:
    return tr_n(
        "At worst it would leave {n} code, and a better guess only {better_worst}.",
        "At worst it would leave {n} codes, and a better guess only {better_worst}.",
        max(grade.split.values()),
    )


def _why_not_the_code(rules: Rules, turns: Sequence[Turn], grade: Grade) -> str:
    if grade.contradicts is None and rules.hides_own_words:
        return tr("This guess fits the scores, but it is not on the list.")
    if grade.contradicts is None:
        return tr("This guess fits the scores, but it is a rare word.")
    turn = turns[grade.contradicts]
    text = tr("Had this guess been the code, {row} would have scored “{would}”, not “{did}”.")
    would, did = score_text(score(grade.guess, turn.guess)), score_text(turn.score)
    return text.format(row=row_badge(grade.contradicts), would=would, did=did)


def comparison_text(tried: Grade, played: Grade) -> str:
    """Say how another guess compares with the one that was played."""
    saved = tried.saves_over(played)
    if abs(saved) < 1e-9:
        text = tr("As good as the guess that was played")
    elif saved > 0:
        text = tr("Better than the guess that was played")
    else:
        text = tr("Weaker than the guess that was played")
    return text if tried.exact and played.exact else tr("{verdict} (estimate)").format(verdict=text)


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
