"""A step of reasoning is shown in one stage or several."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from bullscows_qt.engine.reasoning.steps import Pattern, Step, Technique
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.joining import as_sentences, labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import group_text
from bullscows_qt.text.tiles import in_words, tile

from .phrases import badges
from .sentences import Explainer

Pegs: TypeAlias = frozenset[tuple[int, int]]
"""Each peg on the board is given by its row and its place."""


class Stage(NamedTuple):
    """A stage is as much of the reasoning as is on show at one time. Its card has no buttons."""

    advice: Advice
    completes: tuple[Step, ...] = ()


def stages(rules: Rules, turns: Sequence[Turn], step: Step) -> list[Stage]:
    """Most steps have one stage. A supposition has one for its start, and one for each move."""
    explainer = Explainer(turns)
    lines, so = explainer.reasons(step), explainer.conclusion(step)
    if not step.moves:
        advice = card(rules, title_of(step), lines, so)
        if step.pattern is Pattern.NO_BULLS:
            key = tr("{symbol} means “not here”. It may be in another place, or out.")
            example = tile(step.ruled_out[0].symbol, Mark.NOT_HERE)
            advice = advice._replace(conclusion=f"{so}\n{key.format(symbol=example)}")
        known = Notes().showing(step.given)
        return [Stage(advice._replace(lit=_pegs(turns, step), known=known), (step,))]
    (symbol, place, times), known = step.named[0], Notes().showing(step.given)
    pretend = [Fact(symbol, place, bool(step.ruled_out))] if times == 1 or step.ruled_out else []
    start = card(rules, title_of(step), [lines[0], tr("Can every row still be right?")])
    shown = [Stage(start._replace(known=known, pretend=Notes().showing(pretend)))]
    for number, move in enumerate(step.moves, 1):
        is_last = number == len(step.moves)
        # A screen reader has heard the earlier lines.
        advice = card(rules, title_of(step), [lines[number]], so * is_last)
        pretend += [f for f in (*move.given, *move.conclusions) if not known.shows(f)]
        advice = advice._replace(
            text="\n".join(lines[: number + 1]),
            subtitle=tr("Move {number} of {count}").format(number=number, count=len(step.moves)),
            known=known,
            pretend=Notes().showing(pretend),
            lit=() if is_last else whole_rows(turns, move.rows),
            broken=explainer.broken(move),
        )
        shown.append(Stage(advice, (step,) * is_last))
    return shown


def card(rules: Rules, title: str, lines: Iterable[str], conclusion: str = "") -> Advice:
    text = "\n".join(lines)
    spoken = as_sentences(title, in_words(rules, text), in_words(rules, conclusion))
    return Advice(title, text, spoken, conclusion=conclusion, rules=rules)


def where_to_look(rules: Rules, turns: Sequence[Turn], step: Step) -> Stage:
    """Point to a step and leave the finding to the player. It must not be a supposition."""
    symbol, place, _ = (step.left.claims if step.left else step.ruled_out or step.found)[0]
    adds_up = any(quota.is_the_code for quota in step.added + step.taken)
    technique = Technique.COUNT_UP if adds_up else step.technique
    question = {
        Technique.NOTHING: tr("What does a score of nothing tell you about the whole row?"),
        Technique.NO_BULLS: tr("Count the bulls. What does that say about the places?"),
        Technique.ALL_FOUND: tr("Count what you have found. Is there room for anything else?"),
        Technique.USED_UP: tr("Look at what you have found. Does it explain the whole score?"),
        Technique.WHAT_IS_LEFT: tr("Leave out what you have ruled out. What could still score?"),
        Technique.LAST_PLACE: tr("Look at {symbol}. Where can it still go?"),
        Technique.NO_PLACE: tr("Look at {symbol}. Where can it still go?"),
        Technique.LAST_SYMBOL: tr("Look at place {place}. What can still go there?"),
        Technique.NO_MORE_COWS: tr("Count the cows. Could anything more move to another place?"),
        Technique.REPEATS: tr("Look at {symbol}. Would it work with more of them, or with fewer?"),
        Technique.COUNT_UP: tr("Add up the bulls and cows. How much of the code is that?"),
        Technique.COMPARE: tr("See what changed between them. What did that do to the score?"),
        Technique.GROUPS: tr("Count the bulls and cows in each. Which tiles do they share?"),
        Technique.WORD_LIST: tr("The scores alone tell no more. Think of words that fit them."),
        Technique.EVERY_CODE: tr("This one is hard. Try writing down the codes that still fit."),
    }[technique].format(symbol=tile(symbol), place=(place or 0) + 1)
    lit, lines = _pegs(turns, step), [question]
    if step.is_direct and step.rows:
        lit = whole_rows(turns, step.rows)
        lines.insert(0, tr("Look at {row}.").format(row=badges(step.rows)))
    advice = card(rules, title_of(step), lines)
    return Stage(advice._replace(lit=lit, known=Notes().showing(step.given)))


def wrong_note(rules: Rules, turns: Sequence[Turn], note: Fact) -> Stage:
    text = {
        (True, True): tr("Your notes say that {symbol} is in the code."),
        (True, False): tr("Your notes say that {symbol} is out."),
        (False, True): tr("Your notes say that {symbol} is in place {place}."),
        (False, False): tr("Your notes say that {symbol} is not in place {place}."),
    }[note.place is None, note.present]
    text = text.format(symbol=tile(note.symbol), place=(note.place or 0) + 1)
    advice = card(rules, tr("Check a note"), (text, tr("That cannot be right.")))
    return Stage(advice._replace(lit=_copies(turns, range(len(turns)), {note.symbol})))


def wrong_group(rules: Rules, turns: Sequence[Turn], group: Group) -> Advice:
    lines = labelled(tr("Notes"), group_text(group)), tr("That cannot be right.")
    advice = card(rules, tr("Check a note"), lines)
    return advice._replace(lit=_copies(turns, range(len(turns)), set(group.symbols)))


def title_of(step: Step) -> str:
    some_cows = step.pattern is Pattern.COWS_USED_UP and step.given_true
    return tr("No more cows") if some_cows else technique_name(step.technique)


def technique_name(technique: Technique) -> str:
    return {
        Technique.NOTHING: tr("A score of nothing"),
        Technique.NO_BULLS: tr("No bulls"),
        Technique.ALL_FOUND: tr("All found"),
        Technique.USED_UP: tr("The score is used up"),
        Technique.WHAT_IS_LEFT: tr("What is left"),
        Technique.LAST_PLACE: tr("The last place left"),
        Technique.LAST_SYMBOL: tr("The last one left"),
        Technique.NO_PLACE: tr("No place left"),
        Technique.NO_MORE_COWS: tr("No cows"),
        Technique.REPEATS: tr("Count the repeats"),
        Technique.COUNT_UP: tr("Count them up"),
        Technique.COMPARE: tr("Compare two rows"),
        Technique.GROUPS: tr("Think in groups"),
        Technique.SUPPOSE: tr("Let's pretend"),
        Technique.WORD_LIST: tr("From the word list"),
        Technique.EVERY_CODE: tr("From every code"),
    }[technique]


def _pegs(turns: Sequence[Turn], step: Step) -> Pegs:
    if not step.is_direct:
        concluded = {claim.symbol for claim in step.found + step.ruled_out}
        return _copies(turns, range(len(turns)), concluded)
    if step.pattern is Pattern.COMPARE:
        old, new = (turns[row].guess for row in step.rows)
        return frozenset(
            (row, place)
            for row, guess, other in zip(step.rows, (old, new), (new, old), strict=True)
            for place, symbol in enumerate(guess)
            if (
                other[place] != symbol
                if step.of_bulls
                else guess.count(symbol) > other.count(symbol)
            )
        )
    if step.added:
        return whole_rows(turns, [s.row for s in step.added + step.taken if s.is_a_row])
    if step.technique is Technique.REPEATS or not step.rows:
        claims = step.given_true if step.pattern is Pattern.CODE_FULL else step.found
        symbols = {claim.symbol for claim in claims or step.ruled_out or step.given_true}
        return _copies(turns, step.rows or range(len(turns)), symbols)
    return whole_rows(turns, step.rows)


def whole_rows(turns: Sequence[Turn], rows: Sequence[int]) -> Pegs:
    return frozenset((row, place) for row in rows for place in range(len(turns[row].guess)))


def _copies(turns: Sequence[Turn], rows: Sequence[int], symbols: set[int]) -> Pegs:
    return frozenset(
        (row, place)
        for row in rows
        for place, symbol in enumerate(turns[row].guess)
        if symbol in symbols
    )
