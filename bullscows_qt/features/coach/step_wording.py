"""A step of reasoning is shown in one stage or several."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from bullscows_qt.engine.reasoning.steps import Pattern, Step, Technique
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.facts import Fact
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import rows_text, symbol_name

from .sentences import Explainer

Pegs: TypeAlias = frozenset[tuple[int, int]]
"""Each peg on the board is given by its row and its place."""


class Stage(NamedTuple):
    """A stage is as much of a step as is on show at one time."""

    title: str
    subtitle: str
    text: str
    lit: Pegs
    given: tuple[Fact, ...] = ()
    """The board should show these facts, which the stage takes as known or supposes."""
    found: Step | None = None
    """Only the stage that completes a step has it here."""

    def advice(self, rules: Rules) -> Advice:
        """Put it on a card that has no buttons yet."""
        spoken = f"{self.title}. {self.text}".replace("\n", " ")
        pegs = (rules, self.found.conclusions) if self.found else None
        return Advice(
            self.title, self.text, spoken, subtitle=self.subtitle, lit=self.lit, pegs=pegs
        )


def stages(rules: Rules, turns: Sequence[Turn], step: Step) -> list[Stage]:
    """Most steps have one stage. A supposition has its start, each move, and its end."""
    *earlier, (_, last) = Explainer(rules, turns, partial(symbol_name, rules)).walk(step)
    title, shown = _title(step), []
    supposed = tuple(fact.opposite for fact in step.conclusions)
    for number, (part, sentences) in enumerate(earlier):
        heading, subtitle = title, _rows(step)
        if number:
            heading = tr("What if? {number} of {count}")
            heading = heading.format(number=number, count=len(step.moves))
            subtitle = earlier[0][1][0]
        given = given_facts(part) + supposed
        shown.append(Stage(heading, subtitle, "\n".join(sentences), _pegs(turns, part), given))
    return [
        *shown,
        Stage(title, _rows(step), "\n".join(last), _pegs(turns, step), given_facts(step), step),
    ]


def where_to_look(rules: Rules, turns: Sequence[Turn], step: Step) -> Stage:
    """Point to a step and leave the finding to the player. It must not be a supposition."""
    claim = (step.ruled_out or step.found)[0]
    text = {
        Technique.NOTHING: tr("Look at the score. What does it tell you about that whole guess?"),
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
        Technique.WORD_LIST: tr("The scores alone tell no more. Think of words that fit them."),
        Technique.EVERY_CODE: tr("This one is hard. Try writing down the codes that still fit."),
    }[step.technique].format(symbol=symbol_name(rules, claim.symbol), place=(claim.place or 0) + 1)
    lit = whole_rows(turns, step.rows) if step.is_direct and step.rows else _pegs(turns, step)
    return Stage(_title(step), _rows(step), text, lit, given_facts(step))


def wrong_note(rules: Rules, turns: Sequence[Turn], note: Fact) -> Stage:
    text = {
        (True, True): tr("Your notes say that {symbol} is in the code."),
        (True, False): tr("Your notes say that {symbol} is out."),
        (False, True): tr("Your notes say that {symbol} is in place {place}."),
        (False, False): tr("Your notes say that {symbol} is not in place {place}."),
    }[note.place is None, note.present]
    text = text.format(symbol=symbol_name(rules, note.symbol), place=(note.place or 0) + 1)
    lit = _copies(turns, range(len(turns)), {note.symbol})
    return Stage(tr("Check a note"), "", "\n".join((text, tr("That cannot be right."))), lit)


def given_facts(step: Step) -> tuple[Fact, ...]:
    true = (Fact(symbol, place, True) for symbol, place, _ in step.given_true)
    false = (Fact(symbol, place, False) for symbol, place, times in step.given_false if times == 1)
    return (*true, *false)


def _title(step: Step) -> str:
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
        Technique.COMPARE: tr("Compare two guesses"),
        Technique.SUPPOSE: tr("What if?"),
        Technique.WORD_LIST: tr("From the word list"),
        Technique.EVERY_CODE: tr("From every code"),
    }[technique]


def _rows(step: Step) -> str:
    if not (step.is_direct or step.moves):
        return tr("All the guesses")
    if not step.rows:
        return tr("From what you know")
    text = tr("Guesses {rows}") if step.rows[1:] else tr("Guess {rows}")
    return text.format(rows=rows_text(sorted(step.rows)))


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
