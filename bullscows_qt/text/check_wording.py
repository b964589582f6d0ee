"""These words give the rows' answers to the guess that is being typed."""

from collections.abc import Sequence

from ..game.checking import RowCheck
from ..rules import Code, Rules, Score
from .joining import listed, with_commas
from .language import tr, tr_n
from .note_wording import row_says
from .wording import bulls_text, cows_text, rows_text, short_score, symbol_name

_MOST_NAMED = 3


def check_wordings(check: RowCheck) -> tuple[str, ...]:
    """Give the whole answer first, and then shorter ones for a narrow board."""
    if check.fits:
        return (tr("Fits"),)
    would = _earned(check.would)
    return (
        tr("Yours would get {score}").format(score=would),
        tr("Yours: {score}").format(score=would),
    )


def misfits_text(checks: Sequence[RowCheck]) -> str:
    """This is empty if every row fits. The rows that it names may have scrolled out of sight."""
    rows = [row for row, check in enumerate(checks) if not check.fits]
    if len(rows) > _MOST_NAMED:
        return tr_n(
            "Your guess does not fit {n} row. Choose it to see why.",
            "Your guess does not fit {n} rows. Choose one to see why.",
            len(rows),
        )
    if len(rows) > 1:
        text = tr("Your guess does not fit rows {rows}. Choose one to see why.")
        return text.format(rows=rows_text(rows))
    text = tr("Your guess does not fit row {number}. Choose the row to see why.")
    return text.format(number=rows[0] + 1) if rows else ""


def spoken_checks(checks: Sequence[RowCheck]) -> str:
    rows = [row for row, check in enumerate(checks) if not check.fits]
    if len(rows) == 1:
        return row_says(rows[0], check_wordings(checks[rows[0]])[0])
    return misfits_text(checks) or tr("Fits every row.")


def pairs_text(rules: Rules, row: int, played: Code, check: RowCheck) -> str:
    """Name the symbols that make the score which the row would have had."""
    parts = []
    for is_bull, count_text in ((True, bulls_text), (False, cows_text)):
        places = [pair.in_row for pair in check.pairs if pair.is_bull is is_bull]
        if names := [symbol_name(rules, played[place]) for place in places]:
            part = tr("{score} ({symbols})")
            parts.append(part.format(score=count_text(len(names)), symbols=listed(names)))
    text = tr("If yours were the code, row {number} would get {score}.")
    return text.format(number=row + 1, score=listed(parts) or _earned(check.would))


def _earned(score: Score) -> str:
    bulls = bulls_text(score.bulls) if score.bulls else ""
    cows = cows_text(score.cows) if score.cows > 0 else ""
    return short_score(score) or with_commas((bulls, cows)) or tr("nothing", "as a score")
