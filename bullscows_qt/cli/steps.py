"""This words steps of reasoning as `explain` prints them. Rows, places and steps count from 1."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..engine.reasoning.steps import Step
from ..features.coach.sentences import Explainer
from ..rules import Rules, Turn


def step_fields(rules: Rules, turns: Sequence[Turn], steps: Sequence[Step]) -> list[dict[str, Any]]:
    explainer = Explainer(rules, turns)
    numbers = {step: number for number, step in enumerate(steps, 1)}
    return [
        {
            "technique": step.technique.value,
            "text": " ".join(explainer.sentences(step)),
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
            "moves": [" ".join(explainer.sentences(move)) for move in step.moves],
        }
        for step in steps
    ]


def step_lines(steps: Sequence[dict[str, Any]]) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        yield f"{number}. {step['technique'].capitalize()}: {step['text']}"
        yield from (f"     - {move}" for move in step["moves"])


def _sources(step: Step) -> set[Step]:
    """`facts` cannot state a number of copies, so a step that builds on one cites its sources."""
    return {step}.union(*map(_sources, step.counts_from))
