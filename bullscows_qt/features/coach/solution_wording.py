"""A solution is told in few pages, so short steps share one."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bullscows_qt.engine.reasoning.steps import Step
from bullscows_qt.game.match import Match
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Code, Rules, Score, Turn
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.tiles import code_tiles, row_badge

from .phrases import animals
from .sentences import Explainer
from .step_wording import Stage, card, stages, whole_rows

_STEPS_ON_A_PAGE = 3


def solution_pages(rules: Rules, turns: Sequence[Turn], steps: Sequence[Step]) -> list[Stage]:
    """Each page has the marks of all that is found by its end."""
    pages, notes = [], Notes()
    for advice, completes in _pages(rules, turns, steps):
        before, notes = notes, notes.showing(f for step in completes for f in step.facts)
        # A supposition's own marks would be hidden by those of its result.
        known = before if advice.pretend.facts else notes
        pages.append(Stage(advice._replace(known=known), completes))
    return pages


def why_missed(puzzle: Match) -> Advice | None:
    """Show the clue that a wrong answer to a puzzle breaks."""
    given = puzzle.setup.origin.given
    answers = puzzle.board.turns[given:]
    return why_not(puzzle.rules, puzzle.board.turns[:given], answers[-1].guess) if answers else None


def why_not(rules: Rules, turns: Sequence[Turn], code: Code) -> Advice | None:
    """Show the first row that a code would have scored differently."""
    row = next((row for row, turn in enumerate(turns) if not turn.fits(code)), None)
    if row is None:
        return None

    def earned(score: Score) -> str:
        return animals(score) if any(score) else tr("nothing", "as a score")

    text = tr("{row} has {score}. If {code} were the code, it would have {would}.").format(
        row=row_badge(row),
        score=earned(turns[row].score),
        code=code_tiles(code),
        would=earned(turns[row].score_from(code)),
    )
    return card(rules, tr("Why not?"), [text])._replace(lit=whole_rows(turns, [row]))


def _pages(rules: Rules, turns: Sequence[Turn], steps: Sequence[Step]) -> Iterator[Stage]:
    explainer = Explainer(turns)
    for is_short, run in groupby(steps, lambda step: not (step.added or step.moves)):
        together, size = list(run), _STEPS_ON_A_PAGE if is_short else 1
        for start in range(0, len(together), size):
            first, *others = page = tuple(together[start : start + size])
            if others:
                lines = (explainer.briefly(step) for step in page)
                yield Stage(card(rules, tr("One thing leads to another"), lines), page)
            else:
                last = stages(rules, turns, first)[-1].advice
                whole = card(rules, last.title, explainer.reasons(first), last.conclusion)
                yield Stage(last._replace(text=whole.text, spoken=whole.spoken, subtitle=""), page)
