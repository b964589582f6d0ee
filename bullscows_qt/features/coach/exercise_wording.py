"""These sentences ask an exercise's question, and reply to the answer."""

from collections import Counter
from collections.abc import Collection, Set
from typing import Any, NamedTuple

from bullscows_qt.rules import Code, Kind, Rules, Score
from bullscows_qt.rules.verdicts import Grade
from bullscows_qt.text.joining import listed, paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import capitalised
from bullscows_qt.text.wording import code_description, score_text, spoken_code, symbol_name

from .phrases import nth
from .questions import (
    GuessQuestion,
    MarkQuestion,
    PickQuestion,
    Question,
    ScoreQuestion,
    SolveQuestion,
)
from .review_wording import cause_text, symbols_text
from .solution_wording import solution_pages, why_not
from .step_wording import Pegs, Stage, stages


class Reply(NamedTuple):
    """A reply has the coach's first words on an answer, and `more` reasoning to walk through."""

    text: str
    lit: Collection[tuple[int, int]] = ()
    more: tuple[Stage, ...] = ()


def question_text(question: Question) -> str:
    match question:
        case ScoreQuestion(bulls_only=True):
            return tr("How many bulls does the guess earn?")
        case ScoreQuestion():
            return tr("How many bulls and cows does the guess earn?")
        case MarkQuestion(place=place, present=present):
            return {
                (False, True): tr("Mark all that cannot be in the code."),
                (True, True): tr("Mark all that must be in the code."),
                (False, False): tr("Mark all that cannot be in {place} place."),
                (True, False): tr("Mark what must be in {place} place."),
            }[present, place is None].format(place=nth(place or 0))
        case PickQuestion(grades=grades):
            return tr("Which is the best guess now?") if grades else tr("Which could be the code?")
        case SolveQuestion():
            text = tr("Find the one code that fits: {code}.")
        case _:
            text = tr("Find a good guess: {code}.")
    return text.format(code=code_description(question.rules))


def known_text(question: MarkQuestion) -> str:
    """Say what is given, for those who cannot see the marks or do not know them yet."""
    groups: dict[tuple[int, bool], list[str]] = {}
    for symbol, place, present in sorted(question.given.facts, key=lambda fact: fact.symbol):
        name = symbol_name(question.rules, symbol)
        groups.setdefault((-1 if place is None else place, present), []).append(name)
    texts = {
        (True, True): tr("Already in: {symbols}."),
        (True, False): tr("Already out: {symbols}."),
        (False, True): tr("In {place} place: {symbols}."),
        (False, False): tr("Not in {place} place: {symbols}."),
    }
    sentences = (
        texts[place < 0, present].format(symbols=listed(names), place=nth(max(place, 0)))
        for (place, present), names in sorted(groups.items())
    )
    return paragraph(*sentences)


def wrong_answer_text(question: Question, answer: Any) -> str:
    rules = question.rules
    if isinstance(question, ScoreQuestion):
        given = _score(question, answer)
    elif isinstance(question, MarkQuestion):
        given = symbols_text(rules, sorted(answer))
    else:
        given = code_on_one_line(rules, answer)
    return "✗ " + tr("Your answer: {answer}").format(answer=given)


def reply_to(question: Question, answer: Any) -> Reply:
    match question:
        case ScoreQuestion():
            return _reply_to_score(question)
        case MarkQuestion():
            return _reply_to_marks(question, answer or frozenset())
        case PickQuestion():
            return _reply_to_pick(question, answer)
        case SolveQuestion():
            return _reply_to_code(question, answer)
    assert isinstance(question, GuessQuestion)
    return _reply_to_guess(question, answer)


def _reply_to_score(question: ScoreQuestion) -> Reply:
    secret, guess = question.secret, question.guess
    unmatched = Counter(s for s, g in zip(secret, guess, strict=True) if s != g)
    lines = []
    for place, symbol in enumerate(guess):
        if secret[place] == symbol:
            text = tr("{symbol} is in the right place: a bull.")
        elif unmatched[symbol]:
            unmatched[symbol] -= 1
            text = tr("{symbol} belongs in another place: a cow.")
        elif symbol in secret:
            text = tr("{symbol} has nothing left in the code to pair with.")
        else:
            text = tr("{symbol} is not in the code.")
        line = text.format(symbol=symbol_name(question.rules, symbol))
        lines.append(capitalised(line))
    lines.append(tr("That makes {score}.").format(score=_score(question, question.answer)))
    return Reply("\n".join(lines))


def _reply_to_marks(question: MarkQuestion, marked: Set[int]) -> Reply:
    rules, lines = question.rules, []
    if hasty := sorted(marked - question.answer):
        lines.append(_why_not_marked(question, hasty[0]))
    elif marked and marked != question.answer:
        missed = symbols_text(rules, sorted(question.answer - marked))
        lines.append(tr("You can mark {symbols} too.").format(symbols=missed))
    steps = *question.step.counts_from, question.step
    *earlier, last = (stage for step in steps for stage in stages(rules, question.turns, step))
    if not earlier:
        return Reply("\n".join((*lines, last.advice.text, last.advice.conclusion)), last.advice.lit)
    answer = symbols_text(rules, sorted(question.answer))
    lines.append(tr("The answer is {answer}.").format(answer=answer))
    return Reply("\n".join(lines), (), (*earlier, last))


def _reply_to_pick(question: PickQuestion, picked: Code | None) -> Reply:
    rules, answer = question.rules, question.answer
    lines, lit = [], Pegs()
    if picked and picked != answer and question.grades:
        lines.append(cause_text(rules, question.turns, question.grades[picked]))
    elif picked and picked != answer:
        why, lit = _why_not(question, picked)
        lines.append(why)
    if question.grades:
        cause = cause_text(rules, question.turns, question.grades[answer])
        text = paragraph(tr("The best is {code}."), cause)
    else:
        text = tr("Of these three, only {code} fits every row.")
    lines.append(text.format(code=code_on_one_line(rules, answer)))
    return Reply("\n".join(lines), lit)


def _reply_to_code(question: SolveQuestion, code: Code | None) -> Reply:
    rules, wrong = question.rules, not question.accepts(code)
    why, lit = _why_not(question, code) if code and wrong else ("", frozenset())
    answer = tr("The code is {code}.").format(code=code_on_one_line(rules, question.answer))
    steps = solution_pages(rules, question.turns, question.steps)
    return Reply("\n".join(filter(None, (why, answer))), lit, tuple(steps))


def _reply_to_guess(question: GuessQuestion, grade: Grade | None) -> Reply:
    rules, turns, best = question.rules, question.turns, question.answer
    lines = [cause_text(rules, turns, grade)] if grade else []
    if question.accepts(grade):
        lines.insert(0, tr("That is a good guess."))
    else:
        text = tr("The best is {code}.").format(code=code_on_one_line(rules, best.guess))
        lines.append(paragraph(text, cause_text(rules, turns, best)))
    return Reply("\n".join(lines))


def _score(question: ScoreQuestion, given: Score) -> str:
    return tr_n("{n} bull", "{n} bulls", given.bulls) if question.bulls_only else score_text(given)


def _why_not_marked(question: MarkQuestion, symbol: int) -> str:
    text = tr("You cannot be sure of {symbol}: the code could still be {code}.")
    if symbol in question.disproved:
        text = {
            (True, True): tr("The scores show that {symbol} is not in the code."),
            (False, True): tr("The scores show that {symbol} is in the code."),
            (True, False): tr("The scores show that {symbol} is not in {place} place."),
            (False, False): tr("The scores show that {symbol} is in {place} place."),
        }[question.present, question.place is None]
    return text.format(
        symbol=symbol_name(question.rules, symbol),
        code=code_on_one_line(question.rules, question.counterexamples[symbol]),
        place=nth(question.place or 0),
    )


def _why_not(question: Question, code: Code) -> tuple[str, Pegs]:
    if broken := why_not(question.rules, question.turns, code):
        return broken.text, frozenset(broken.lit)
    if question.rules.hides_own_words:
        return tr("It fits the scores, but it is not on the list."), frozenset()
    return tr("It fits the scores, but the game hides only familiar words."), frozenset()


def code_on_one_line(rules: Rules, code: Code) -> str:
    """A code of single characters is kept on one line."""
    text = spoken_code(rules, code)
    return text if rules.kind is Kind.COLOURS else text.replace(" ", "\u00a0")
