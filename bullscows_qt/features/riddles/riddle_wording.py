"""These sentences say how a riddle stands, and put one into words that need no game."""

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match
from bullscows_qt.rules import Kind, Score
from bullscows_qt.text.joining import labelled, paragraph, with_commas
from bullscows_qt.text.language import app_name, tr, tr_n
from bullscows_qt.text.tiles import code_tiles
from bullscows_qt.text.wording import code_description, rows_text, symbol_name

from .finding import Finding


def clue_text(score: Score) -> str:
    """Say a score as a newspaper would."""
    bulls, cows = score
    if score.bulls_only:
        some = tr_n("exactly {n} in the right place", "exactly {n} in the right places", bulls)
        return some if bulls else tr("none in the right place")
    placed = tr_n("{n} right and in its place", "{n} right and in their places", bulls)
    moved = tr_n("{n} right but in the wrong place", "{n} right but in the wrong places", cows)
    return with_commas((placed * bool(bulls), moved * bool(cows))) or tr("nothing is right")


def riddle_text(match: Match) -> str:
    """The last line is the ID, which has the answer in it but does not show it."""
    rules, clues = match.unplayed().clues(0)
    lines = [tr("Can you crack the code? Find {code}.").format(code=code_description(rules))]
    if rules.kind is Kind.COLOURS:
        key = (f"{letter} = {symbol_name(rules, n)}" for n, letter in enumerate(rules.alphabet))
        lines.append(with_commas(key))
    lines += ["", *(labelled(rules.write(row), clue_text(score)) for row, score in clues), ""]
    text = tr("To solve it in {app}, paste this message into “Your own riddle”.")
    return "\n".join([*lines, text.format(app=app_name()), game_id(match)])


def finding_words(finding: Finding) -> tuple[str, str]:
    """Return a title and a text, which never give an answer away."""
    total, rules = finding.answers.total, finding.rules
    rare = tr("No familiar word fits, so rare words are counted.")
    among = (rare if rules.any_word else tr("Only familiar words are counted.")) * bool(rules.words)
    if total == 1:
        return tr("Just one answer"), paragraph(tr("The riddle is ready. Can you solve it?"), among)
    if total:
        title = tr_n("{n} answer fits", "{n} answers fit", total)
        text = tr("Add the next clue. A riddle is ready when just one answer fits.")
        fewer = tr("If no symbol repeats, there is just one.") if finding.otherwise == 1 else ""
        return title, paragraph(text, fewer, among)
    rows = finding.answers.conflict
    text = tr("Rows {rows} cannot all be true. Choose a row to change it.")
    if len(rows) == 1:
        text = tr("Nothing fits row {rows}. Choose the row to change it.")
    with_repeats = tr_n(
        "If symbols may repeat, {n} answer fits.",
        "If symbols may repeat, {n} answers fit.",
        finding.otherwise or 0,
    )
    advice = with_repeats if finding.otherwise else ""
    unlisted = tr("The answer may also be a word that this list lacks.") if rules.words else ""
    return tr("No answer"), paragraph(text.format(rows=rows_text(rows)), advice, unlisted)


def answers_text(finding: Finding, most: int) -> str:
    codes = [code_tiles(code) for code in finding.answers.codes[:most]]
    return with_commas([*codes, "…" * (finding.answers.total > most)])
