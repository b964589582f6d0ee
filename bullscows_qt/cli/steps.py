"""This words steps of reasoning as `explain` prints them. Rows, places and steps count from 1."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..engine.reasoning.steps import Step
from ..features.coach.sentences import Explainer
from ..rules import Rules, Turn
from ..text.tiles import in_words


def step_fields(rules: Rules, turns: Sequence[Turn], steps: Sequence[Step]) -> list[dict[str, Any]]:
    explainer = Explainer(turns)

    def plain(*lines: str) -> str:
        return " ".join(in_words(rules, line, rules.alphabet.__getitem__) for line in lines)

    def text(step: Step) -> str:
        reasons = explainer.reasons(step)
        if step.moves:  # Its moves have a field of their own.
            reasons = [reasons[0], reasons[-1]]
        return plain(*reasons, explainer.conclusion(step))

    numbers = {step: number for number, step in enumerate(steps, 1)}
    return [
        {
            "technique": step.technique.value,
            "text": text(step),
            "rows": sorted({row + 1 for each in _sources(step) for row in each.rows}),
            "uses": sorted({numbers[used] for each in _sources(step) for used in each.uses}),
            "facts": [
                {
                    "symbol": rules.alphabet[symbol],
                    "place": None if place is None else place + 1,
                    "present": present,
                }
                for symbol, place, present in step.facts
            ],
            "groups": [
                {
                    "symbols": [rules.alphabet[s] for s in sorted(group.symbols)],
                    "count": group.count,
                }
                for group in step.groups
            ],
            "moves": [plain(move) for move in explainer.reasons(step)[1:] if step.moves],
        }
        for step in steps
    ]


def step_lines(steps: Sequence[dict[str, Any]]) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        yield f"{number}. {step['technique'].capitalize()}: {step['text']}"
        yield from (f"     - {move}" for move in step["moves"])


def _sources(step: Step) -> set[Step]:
    """`facts` cannot state a group or a number of copies, so a step cites the sources of one."""
    return {step}.union(*map(_sources, step.counts_from))
